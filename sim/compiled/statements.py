"""Type a function's statements and write their code. A refused statement does not stop the rest."""

import ast
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from sim.compiled import arithmetic, iteration, values
from sim.compiled.arithmetic import ZERO
from sim.compiled.expressions import Branches, Expressions, is_used_up, shared
from sim.compiled.flow import RESULT, Clash, DeadEndError, Path, type_of_all
from sim.compiled.kinds import INT, TABLE, WORDS, RowsType, TupleType, Type, shape
from sim.compiled.layout import COUNTER_AT
from sim.compiled.registers import Registers
from sim.compiled.routines import Unit
from sim.compiled.source import AlreadyRefusedError, SubsetError, UnsupportedError
from sim.compiled.subset import Checker, unsupported
from sim.compiled.values import NONE, Value
from sim.compiled.writer import FALSE, Block, Word, number

Loop = ast.For | ast.While
#: What a local holds at the top of a loop, where that is not what it held before the loop.
Carried = dict[tuple[Loop, str], Type | Clash]


class RetypedError(Exception):
    """A loop changes the type of a local, so the function must be translated again."""


class Exits(NamedTuple):
    breaks: list[Path]
    continues: list[Path]


def names_set_in(node: ast.AST) -> set[str]:
    names = (each for each in ast.walk(node) if isinstance(each, ast.Name))
    return {name.id for name in names if isinstance(name.ctx, ast.Store)}


def effect_of(node: ast.expr) -> ast.stmt:
    return ast.copy_location(ast.Expr(node), node)


class Statements(Expressions):
    def __init__(self, unit: Unit, checker: Checker, carried: Carried) -> None:
        super().__init__(unit, checker)
        self.carried = carried
        self.returns: list[Path] = []
        self.loops: list[Exits] = []
        self.problems: list[SubsetError] = []

    def run(self, paths: Sequence[Path], body: Sequence[ast.stmt]) -> list[Path]:
        """The path that comes out at the end of some statements, if one does."""
        with suppress(DeadEndError):
            self.join(paths)
            for node in body:
                try:
                    self.statement(node)
                except (UnsupportedError, AlreadyRefusedError) as error:
                    self.refuse(error, node)
            return [self.here()]
        return []

    def refuse(self, error: Exception, node: ast.stmt | ast.expr) -> None:
        if isinstance(error, UnsupportedError):
            line = error.line or node.lineno
            self.problems.append(SubsetError(self.checker.function, line, str(error)))
        self.locals = self.locals | dict.fromkeys(names_set_in(node))
        if isinstance(node, ast.Return):
            self.returns.append(Path(self.block, {RESULT: None}))
            raise DeadEndError

    def test(self, node: ast.expr) -> Branches:
        try:
            return self.branches(node)
        except (UnsupportedError, AlreadyRefusedError) as error:
            self.refuse(error, node)
            return self.split(self.new_word("i1"))

    def statement(self, node: ast.stmt) -> None:
        match node:
            case ast.Pass() | ast.Expr(ast.Constant()) | ast.AnnAssign(value=None):
                pass
            case ast.Expr(ast.IfExp(test, chosen, other)):  # whose arms may differ in type
                self.statement(ast.If(test, [effect_of(chosen)], [effect_of(other)]))
            case ast.Expr(ast.BoolOp() as test):
                self.join([path for paths in self.test(test) for path in paths])
            case ast.Expr(source):
                self.value(source)
            case ast.Assign(targets, source):
                value = self.value(source)
                for each in targets:
                    self.assign(each, shared(value) if len(targets) > 1 else value)
            case ast.AnnAssign(target, _, ast.expr() as source):
                self.assign(target, self.value(source))
            case ast.AugAssign(ast.Subscript(owner, place), operator, source):
                rows, index = self.value(owner), self.value(place)
                new = self.operate(operator, self.item(rows, index), self.value(source))
                self.set_item(rows, index, new)
            case ast.AugAssign(target, operator, source):
                self.assign(target, self.operate(operator, self.value(target), self.value(source)))
            case ast.If(test, body, orelse):
                yes, no = self.test(test)
                self.join([*self.run(yes, body), *self.run(no, orelse)])
            case ast.While(test):
                self.loop(node, lambda: self.test(test), lambda: None)
            case ast.For():
                self.count_through(node)
            case ast.Assert(test):
                yes, no = self.test(test)
                self.run(no, [ast.Raise()])
                self.join(yes)
            case _:
                self.leave(node)
                raise DeadEndError

    def leave(self, node: ast.stmt) -> None:
        match node:
            case ast.Return(source):
                result = self.value(source) if source else NONE
                self.returns.append(Path(self.block, {RESULT: result}))
            case ast.Break():
                self.loops[-1].breaks.append(self.here())
            case ast.Continue():
                self.loops[-1].continues.append(self.here())
            case ast.Raise():  # the interpreter will raise the real error
                self.give_up()
            case _:
                raise unsupported(node)

    def assign(self, target: ast.expr, value: Value) -> None:
        match target:
            case ast.Name():
                self.set_local(target, value)
            case ast.Tuple(targets):
                for pair in zip(targets, self.unpacked(value, len(targets)), strict=True):
                    self.assign(*pair)
            case ast.Subscript(rows, index):
                self.set_item(self.value(rows), self.value(index), value)
            case ast.Attribute(source, name):
                owner = self.value(source)
                if (owner.kind, value.kind) != (TABLE, INT) or name not in COUNTER_AT:
                    raise UnsupportedError(
                        f"`{name}` cannot be assigned to; state changes only by events"
                    )
                Registers(self.unit, self, owner).write(name, *value.words)

    def unpacked(self, value: Value, count: int) -> list[Value]:
        match value:
            case Value(TupleType(kinds), words) if len(kinds) == count:
                return values.split(kinds, words)
            case Value(RowsType(), (_, length)):
                self.give_up_if(arithmetic.unequal(self, length, number(count)))
                return [values.item(self, value, number(at), check=False) for at in range(count)]
        raise UnsupportedError(f"{value.kind} cannot be unpacked into {count} names")

    def set_item(self, rows: Value, index: Value, new: Value) -> None:
        if (rows.kind, index.kind, new.kind) != (WORDS, INT, INT):
            raise UnsupportedError("only the table's own buffers can be assigned to; emit an event")
        values.store(self, new.words[0], values.checked_address(self, rows, index.words[0], 1))

    def count_through(self, node: ast.For) -> None:
        over, before = iteration.over(self, self.value(node.iter)), self.block
        if over.goes_on(self, over.start) is FALSE:
            self.join(self.run([self.here()], node.orelse))
            return
        count = inside = ZERO

        def begin() -> Branches:
            nonlocal count, inside
            count = self.phi("i64")
            self.arrive(count, over.start, before)
            more, done = self.split(over.goes_on(self, count))
            if not more:
                return more, done
            self.join(more)
            inside = self.compute("i64", "add i64 {}, 0", count, bounds=over.bounds)
            self.assign(node.target, over.item(inside))
            return [self.here()], done

        def repeat() -> None:
            self.arrive(count, arithmetic.add(self, inside, over.step), self.block)

        self.loop(node, begin, repeat)

    def loop(self, node: Loop, begin: Callable[[], Branches], repeat: Callable[[], None]) -> None:
        """`begin` writes the test at the top, and `repeat` what comes before going back to it."""
        top, changing = self.open_loop(node)
        more, done = begin()
        self.loops.append(exits := Exits([], []))
        ends = self.run(more, node.body)
        self.loops.pop()
        with suppress(DeadEndError):
            self.join([*ends, *exits.continues])
            repeat()
            self.close_loop(node, top, changing)
        self.join([*self.run(done, node.orelse), *exits.breaks])

    def open_loop(self, node: Loop) -> tuple[Block, dict[str, Value]]:
        """The loop's first block, and what it holds of each local that the loop changes."""
        self.locals = {name: held for name, held in self.locals.items() if not is_used_up(held)}
        before, top, changing = self.here(), self.new_block(), {}
        for name in sorted(names_set_in(node) & self.locals.keys()):
            if not isinstance(held := self.locals[name], Value):
                continue
            if isinstance(kind := self.carried.get((node, name), held.kind), Clash):
                self.locals[name] = kind
                continue
            first = self.words_on(before, name, kind)
            self.block = top
            changing[name] = Value(kind, tuple(self.phi(type) for type in shape(kind)))
            self.arrive_all(changing[name], first, before.block)
        self.block = before.block
        self.jump(top)
        self.block, self.locals = top, self.locals | changing
        return top, changing

    def close_loop(self, node: Loop, top: Block, changing: dict[str, Value]) -> None:
        for name, at_top in changing.items():
            if (kind := type_of_all([at_top, self.locals[name]])) is None:
                continue
            if isinstance(kind, Clash) or kind != at_top.kind:
                self.carried[node, name] = kind
                raise RetypedError
            self.arrive_all(at_top, self.words_on(self.here(), name, kind), self.block)
        self.jump(top)

    def arrive_all(self, phis: Value, words: Sequence[Word], origin: Block) -> None:
        for phi, word in zip(phis.words, words, strict=True):
            self.arrive(phi, word, origin)
