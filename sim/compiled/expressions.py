"""Type a function's expressions and write their code, in one pass. `subset` has checked them."""

import ast
import inspect
from contextlib import suppress

from sim.compiled import arithmetic, values
from sim.compiled.arithmetic import ONE, OPERATORS, ZERO
from sim.compiled.calls import Call
from sim.compiled.flow import Clash, DeadEndError, Flow, Local, Path
from sim.compiled.kinds import INT, NOTHING, EnumerateType, RowsType, TupleType
from sim.compiled.primitives import read_attribute
from sim.compiled.routines import Unit
from sim.compiled.source import AlreadyRefusedError, UnsupportedError
from sim.compiled.subset import UNKNOWN, Checker, unsupported
from sim.compiled.values import Value, whole
from sim.compiled.writer import FALSE, TRUE, Word

#: The paths on which a test holds, and those on which it fails.
Branches = tuple[list[Path], list[Path]]


class Expressions(Flow):
    def __init__(self, unit: Unit, checker: Checker) -> None:
        super().__init__(unit.facts)
        self.unit, self.checker, self.known = unit, checker, checker.known
        #: The line of each local's latest assignment.
        self.set_at: dict[str, int] = {}

    def value(self, node: ast.expr) -> Value:
        try:
            return self._value(node)
        except UnsupportedError as error:
            error.line = error.line or node.lineno
            raise

    def _value(self, node: ast.expr) -> Value:
        if (fixed := self.known(node)) is not UNKNOWN:
            return self.unit.constants.value(fixed)
        match node:
            case ast.Name(name):
                return self.local(name)
            case ast.Attribute(owner, name):
                return read_attribute(self.unit, self, self.value(owner), name)
            case ast.Call():
                return self.call(node)
            case ast.Constant(literal):
                return self.unit.constants.value(literal)
            case ast.BinOp(left, operator, right):
                return self.operate(operator, self.value(left), self.value(right))
            case ast.UnaryOp(operator, operand):
                return self.operate(operator, self.value(operand))
            case ast.Compare(left, [operator], [right]):
                return self.operate(operator, self.value(left), *self.operands(operator, right))
            case ast.Compare():
                yes, no = self.branches(node)
                return self.result_of([*carrying(yes, ONE), *carrying(no, ZERO)])
            case ast.BoolOp(operator, operands):
                return self.short_circuit(isinstance(operator, ast.Or), operands)
            case ast.IfExp(test, body, orelse):
                yes, no = self.branches(test)
                return self.result_of([*self.arm(yes, body), *self.arm(no, orelse)])
            case ast.Subscript(rows, index):
                return self.item(self.value(rows), self.value(index))
            case ast.Tuple(items):
                return values.packed([shared(self.value(item)) for item in items])
            case ast.NamedExpr(target, source):
                self.set_local(target, value := shared(self.value(source)))
                return value
        raise unsupported(node)

    def local(self, name: str) -> Value:
        if name not in self.locals:
            raise UnsupportedError(f"`{name}` may be read before it is set")
        held = self.locals[name]
        if held is None:
            raise AlreadyRefusedError
        if isinstance(held, Clash):
            problem = f"`{name}` holds both {held.one} and {held.other}; use two names"
            raise UnsupportedError(problem, self.set_at.get(name))
        if is_used_up(held):
            del self.locals[name]
        return held

    def set_local(self, target: ast.Name, value: Value) -> None:
        self.locals[target.id], self.set_at[target.id] = value, target.lineno

    def operate(self, operator: ast.AST, *operands: Value) -> Value:
        if type(operator) not in OPERATORS:
            raise unsupported(operator)
        return values.operate(self, OPERATORS[type(operator)], *operands)

    def operands(self, operator: ast.cmpop, node: ast.expr) -> list[Value]:
        """The right side of a comparison."""
        if not isinstance(operator, ast.In | ast.NotIn):
            return [self.value(node)]
        if isinstance(node, ast.Tuple) and node.elts:
            return [self.value(member) for member in node.elts]
        if isinstance(members := self.known(node), tuple) and members:
            return [self.unit.constants.value(member) for member in members]
        raise UnsupportedError("`in` needs a tuple written in place, or a constant one")

    def item(self, rows: Value, index: Value) -> Value:
        if not isinstance(rows.kind, RowsType) or index.kind is not INT:
            raise UnsupportedError(
                f"{rows.kind} cannot be indexed by {index.kind}; name the tuple as a constant"
            )
        return values.item(self, rows, *index.words)

    def call(self, node: ast.Call) -> Value:
        callee, method = self.known(node.func), None
        if isinstance(node.func, ast.Attribute) and (callee is UNKNOWN or inspect.ismethod(callee)):
            method = self.value(node.func.value), node.func.attr
        plain = [self.value(argument) for argument in node.args]
        named = {each.arg or "**": self.value(each.value) for each in node.keywords}
        call = Call(self.unit, self, plain, named)
        return call.of_method(*method) if method else call.of(callee)

    def truth(self, value: Value) -> Word:
        if isinstance(value.kind, RowsType):
            return arithmetic.truth(self, value.words[1])
        if value.kind is NOTHING or isinstance(value.kind, TupleType):
            return TRUE if getattr(value.kind, "items", ()) else FALSE
        return arithmetic.truth(self, *values.ints("if", [value]))

    def branches(self, test: ast.expr) -> Branches:
        yes: list[Path] = []
        no: list[Path] = []
        with suppress(DeadEndError):
            match test:
                case ast.UnaryOp(ast.Not(), operand):
                    no, yes = self.branches(operand)
                case ast.BoolOp(operator, operands):
                    onward = [self.here()]
                    settled, last = (yes, no) if isinstance(operator, ast.Or) else (no, yes)
                    for operand in operands:
                        self.join(onward)
                        holds, fails = self.branches(operand)
                        done, onward = (holds, fails) if settled is yes else (fails, holds)
                        settled += done
                    last += onward
                case ast.Compare(first, operators, [_, _, *_] as operands):
                    left, onward = self.value(first), [self.here()]
                    for comparison, operand in zip(operators, operands, strict=True):
                        self.join(onward)
                        right = self.value(operand)
                        onward, fails = self.split(
                            self.truth(self.operate(comparison, left, right))
                        )
                        left, no = right, no + fails
                    yes = onward
                case _:
                    yes, no = self.split(self.truth(self.value(test)))
        return yes, no

    def arm(self, paths: list[Path], node: ast.expr) -> list[Path]:
        """Work out an expression on these paths only."""
        with suppress(DeadEndError):
            self.join(paths)
            return [self.here(self.value(node))]
        return []

    def short_circuit(self, is_or: bool, operands: list[ast.expr]) -> Value:
        """`and` or `or`, whose value is that of the operand that settles it."""
        ends: list[Path] = []
        with suppress(DeadEndError):
            for operand in operands[:-1]:
                value = self.value(operand)
                yes, no = self.split(self.truth(value))
                if value.kind is INT and (not is_or or value.words[0].flag):
                    value = whole(ONE if is_or else ZERO)
                ends += [path.carrying(value) for path in (yes if is_or else no)]
                self.join(no if is_or else yes)
            ends.append(self.here(self.value(operands[-1])))
        return self.result_of(ends)


def is_used_up(held: Local) -> bool:
    """Whether a loop would use it up. A local that holds such a thing may be read only once."""
    return isinstance(held, Value) and isinstance(held.kind, EnumerateType)


def shared(value: Value) -> Value:
    if is_used_up(value):
        raise UnsupportedError("write `enumerate` in the `for` that uses it")
    return value


def carrying(paths: list[Path], word: Word) -> list[Path]:
    return [path.carrying(whole(word)) for path in paths]
