"""What a rule's source shows to be outside the subset. Mistakes of type show in translating."""

import ast
import builtins
import inspect
import math
from collections.abc import Iterator
from enum import EnumType
from types import FunctionType
from typing import Any

import attrs

from events.records import KINDS
from sim.compiled.program import Program
from sim.compiled.source import (
    Function,
    SubsetError,
    UnsupportedError,
    definition_of,
    outer_names,
    signature_of,
)

#: Syntax that needs no more than a look at its parts.
ALLOWED = (
    *(ast.If, ast.IfExp, ast.While, ast.For, ast.Break, ast.Continue, ast.Pass, ast.Return),
    *(ast.Assign, ast.AugAssign, ast.NamedExpr, ast.Expr, ast.Tuple, ast.Subscript, ast.keyword),
    *(ast.BoolOp, ast.BinOp, ast.UnaryOp, ast.Compare, ast.expr_context),
    *(ast.boolop, ast.operator, ast.unaryop, ast.cmpop),
)
ADVICE: dict[type, str] = {
    ast.Div: "`/` makes a float; use `//`",
    ast.Pow: "`**` can make a float; multiply, or look the value up in a tuple",
    ast.Is: "use `==`, not `is`",
    ast.IsNot: "use `!=`, not `is not`",
    ast.GeneratorExp: "write a generator expression as a `for` loop",
    ast.ListComp: "rules build no lists; use a `for` loop and scratch rows",
    ast.JoinedStr: "rules have no text; narration has",
}
OWN_PACKAGES = ("sim", "events", "attr")
BUILT_IN = (range, enumerate, len, min, max, abs, int, bool, math.isqrt)
BOUND_STATICALLY = ("rules", "players")
UNKNOWN = object()


def problems_of(program: Program) -> list[SubsetError]:
    """In the program's functions that are not Battlefold's own, by file and line."""
    named = {name for each in program.reached for name in each.__code__.co_names}
    theirs = [
        each
        for each in program.reached
        if each.__module__.split(".")[0] not in OWN_PACKAGES
        # A record's method may serve only narration.
        and (each.__qualname__ == each.__name__ or each.__name__ in named)
    ]
    found = {str(error): error for each in theirs for error in Checker(each, program).problems()}
    return sorted(found.values(), key=lambda error: error.place)


def is_constant(value: Any) -> bool:
    if isinstance(value, tuple):
        return all(map(is_constant, value))
    return -(2**63) <= value < 2**63 if isinstance(value, int) else type(value) in KINDS


class Checker:
    def __init__(self, function: Function, program: Program) -> None:
        self.function, self.program = function, program
        self.locals = {*function.__code__.co_varnames, *function.__code__.co_cellvars}
        self.outer = vars(builtins) | outer_names(function)

    def known(self, node: ast.expr) -> Any:
        """What a name or a dotted name is, where that is fixed before any battle."""
        if isinstance(node, ast.Name) and node.id not in self.locals:
            if node.id not in self.outer:
                raise UnsupportedError(f"`{node.id}` is not defined")
            return self.outer[node.id]
        if not isinstance(node, ast.Attribute):
            return UNKNOWN
        owner = self.known(node.value)
        if owner is UNKNOWN and not (
            node.attr in BOUND_STATICALLY and ast.unparse(node.value) in ("table", "self")
        ):
            return UNKNOWN
        owner = self.program if owner is UNKNOWN else owner
        if not hasattr(owner, node.attr):
            raise UnsupportedError(f"`{ast.unparse(node)}` is not defined")
        return getattr(owner, node.attr)

    def problems(self) -> Iterator[SubsetError]:
        try:
            definition = definition_of(self.function)
        except SubsetError as error:
            yield error
            return
        if definition.args.vararg or definition.args.kwarg:
            yield SubsetError(self.function, None, "a rule cannot take *args or **kwargs")
        for statement in definition.body:
            yield from self.walk(statement, statement.lineno)

    def walk(self, node: ast.AST, line: int) -> Iterator[SubsetError]:
        line = getattr(node, "lineno", line)
        try:
            for part in self.parts_to_check(node):
                yield from self.walk(part, line)
        except UnsupportedError as error:
            yield SubsetError(self.function, line, str(error))
            for inner in ast.iter_child_nodes(node):
                if isinstance(inner, ast.stmt):
                    yield from self.walk(inner, line)

    def parts_to_check(self, node: ast.AST) -> list[ast.AST]:
        """Raises if the node itself is outside the subset."""
        match node:
            case ast.Raise() | ast.Expr(ast.Constant()) | ast.Constant(None):
                return []
            case ast.Assert(test):
                return [test]
            case ast.AnnAssign(target, _, value):
                return [target, value] if value else []
            case ast.Call(callee, arguments, keywords):
                return [*self.check_call(callee, arguments, keywords), *arguments, *keywords]
            case ast.Constant() | ast.Name() | ast.Attribute():
                return self.check_value(node)
        if type(node) in ADVICE or not isinstance(node, ALLOWED):
            raise unsupported(node)
        return list(ast.iter_child_nodes(node))

    def check_value(self, node: ast.expr) -> list[ast.AST]:
        value = node.value if isinstance(node, ast.Constant) else self.known(node)
        if value is UNKNOWN:
            return [node.value] if isinstance(node, ast.Attribute) else []
        is_class = isinstance(value, EnumType) or (isinstance(value, type) and value in KINDS)
        if not is_class and not is_constant(value):
            raise UnsupportedError(f"{value!r:.40} is not a 64-bit int, a record, or a tuple")
        return []

    def check_call(
        self, node: ast.expr, arguments: list[ast.expr], keywords: list[ast.keyword]
    ) -> list[ast.AST]:
        callee = self.known(node)
        if callee is UNKNOWN or inspect.ismethod(callee):
            if not isinstance(node, ast.Attribute):
                raise UnsupportedError("a function cannot be held in a variable; call it by name")
            return [node.value]
        if isinstance(callee, FunctionType) or (isinstance(callee, type) and callee in KINDS):
            try:
                signature_of(callee).bind(*arguments, **{str(k.arg): k for k in keywords})
            except TypeError as error:
                raise UnsupportedError(f"calling {callee.__qualname__}: {error}") from None
        elif not isinstance(callee, EnumType) and callee not in (*BUILT_IN, attrs.evolve):
            raise UnsupportedError(f"a rule cannot call `{ast.unparse(node)}`")
        return []


def unsupported(node: ast.AST) -> UnsupportedError:
    return UnsupportedError(
        ADVICE.get(type(node), f"`{type(node).__name__}` is outside what rule code may use")
    )
