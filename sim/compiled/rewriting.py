"""Settle from a function's source all that its names refer to.

What reaches Numba is control flow over locals, and calls of `Operation`s. Line numbers are kept.
"""

import ast
import copy
import inspect
from enum import EnumType
from functools import partial
from types import FunctionType, SimpleNamespace
from typing import Any, cast

import attrs

from events.records import KINDS, evolve
from sim.compiled import arithmetic, records
from sim.compiled.kinds import ClassType, Operation, Plan, constant_type
from sim.compiled.planning import Planner
from sim.compiled.primitives import plan_set_register
from sim.compiled.source import Function, SubsetError, UnsupportedError, definition_of
from sim.compiled.subset import UNKNOWN, Checker, unsupported


def rewrite(function: Function, translator: Planner) -> FunctionType:
    definition = copy.deepcopy(definition_of(function))
    parameters = inspect.signature(function).parameters
    rewriter = Rewriter(function, translator)
    for problem in rewriter.checker.problems():
        raise problem
    definition.args = ast.arguments(
        [], [ast.arg(name) for name in parameters], None, [], [], None, []
    )
    definition.decorator_list, definition.returns = [], None
    definition.body = [rewriter.visit(statement) for statement in definition.body]
    module = ast.fix_missing_locations(ast.Module([definition], []))
    exec(compile(module, function.__code__.co_filename, "exec"), rewriter.scope)
    return cast(FunctionType, rewriter.scope[definition.name])


class Rewriter(ast.NodeTransformer):
    def __init__(self, function: Function, translator: Planner) -> None:
        self.function, self.translator = function, translator
        self.checker = Checker(function, translator.program)
        self.known = self.checker.known
        self.scope: dict[str, Any] = {"__name__": function.__module__}
        self.temporaries = 0
        self.line = function.__code__.co_firstlineno

    def visit(self, node: ast.AST) -> Any:
        outer, self.line = self.line, getattr(node, "lineno", self.line)
        try:
            return ast.copy_location(super().visit(node), node)
        except UnsupportedError as error:
            raise SubsetError(self.function, self.line, str(error)) from None
        finally:
            self.line = outer

    def named(self, value: Any) -> ast.Name:
        name = f"_known_{len(self.scope)}"
        self.scope[name] = value
        return ast.Name(name, ast.Load())

    def typed(self, kind: Any) -> ast.Name:
        return self.named(SimpleNamespace(_numba_type_=kind))

    def call(self, operation: Any, *arguments: ast.expr) -> ast.Call:
        return ast.Call(self.typed(self.located(operation)), list(arguments), [])

    def located(self, operation: Operation) -> Operation:
        """The operation, with its complaints naming this function and line."""
        line = self.line

        def plan(*kinds: Any) -> Plan:
            try:
                return operation.plan(*kinds)
            except UnsupportedError as error:
                raise SubsetError(self.function, line, str(error)) from None

        return Operation(operation.name, plan)

    def operate(self, operator: ast.AST, *arguments: ast.expr) -> ast.Call:
        if type(operator) not in arithmetic.OPERATORS:
            raise unsupported(operator)
        return self.call(arithmetic.OPERATORS[type(operator)], *arguments)

    def once(self, value: ast.expr) -> tuple[ast.expr, ast.expr]:
        """An expression that works `value` out, and one that reads it again."""
        if isinstance(value, ast.Name | ast.Constant):
            return value, value
        self.temporaries += 1
        name = f"_value_{self.temporaries}"
        return ast.NamedExpr(ast.Name(name, ast.Store()), value), ast.Name(name, ast.Load())

    def value(self, value: Any) -> ast.expr:
        if isinstance(value, EnumType):
            value = tuple(value)
        if isinstance(value, type) and value in KINDS:
            return self.typed(ClassType(value))
        if isinstance(value, int):
            constant_type(value)
            return ast.Constant(int(value))
        return self.call(records.constant(value))

    def visit_Constant(self, node: ast.Constant) -> ast.expr:
        return node if node.value is None else self.value(node.value)

    def visit_Name(self, node: ast.Name) -> ast.expr:
        return node if node.id in self.checker.locals else self.value(self.known(node))

    def visit_Attribute(self, node: ast.Attribute) -> ast.expr:
        if not isinstance(node.ctx, ast.Load):
            raise UnsupportedError("assign to the table's counters one at a time")
        if (value := self.known(node)) is not UNKNOWN:
            return self.value(value)
        plan = partial(self.translator.plan_attribute, node.attr)
        return self.call(Operation(node.attr, plan), self.visit(node.value))

    def visit_Subscript(self, node: ast.Subscript) -> ast.expr:
        if not isinstance(node.ctx, ast.Load):
            raise UnsupportedError("assign to the table's buffers one at a time")
        return self.call(records.ITEM, self.visit(node.value), self.visit(node.slice))

    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        return self.operate(node.op, self.visit(node.left), self.visit(node.right))

    def visit_UnaryOp(self, node: ast.UnaryOp) -> ast.expr:
        return self.operate(node.op, self.visit(node.operand))

    def visit_Compare(self, node: ast.Compare) -> ast.expr:
        if isinstance(node.ops[0], ast.In | ast.NotIn) and len(node.ops) == 1:
            among = self.operate(
                ast.In(), self.visit(node.left), *self.members(node.comparators[0])
            )
            return among if isinstance(node.ops[0], ast.In) else self.operate(ast.Not(), among)
        links: list[ast.expr] = []
        left = self.visit(node.left)
        for operator, operand in zip(node.ops[:-1], node.comparators, strict=False):
            right, again = self.once(self.visit(operand))
            links.append(self.operate(operator, left, right))
            left = again
        last = self.operate(node.ops[-1], left, self.visit(node.comparators[-1]))
        return ast.BoolOp(ast.And(), [*links, last]) if links else last

    def members(self, node: ast.expr) -> list[ast.expr]:
        if isinstance(node, ast.Tuple) and node.elts:
            return [self.visit(member) for member in node.elts]
        if isinstance(value := self.known(node), tuple) and value:
            return [self.value(member) for member in value]
        raise UnsupportedError("`in` needs a tuple written in place, or a constant one")

    def visit_Call(self, node: ast.Call) -> ast.expr:
        keywords = tuple(keyword.arg or "**" for keyword in node.keywords)
        arguments = [self.visit(each) for each in (*node.args, *(k.value for k in node.keywords))]
        callee = self.known(node.func)
        if callee is range or callee is enumerate:
            return ast.Call(self.named(callee), arguments, [])
        if isinstance(node.func, ast.Attribute) and (callee is UNKNOWN or inspect.ismethod(callee)):
            plan = partial(self.translator.plan_method, node.func.attr, keywords)
            owner = self.visit(node.func.value)
            return self.call(Operation(node.func.attr, plan), owner, *arguments)
        return self.call(self.operation_for(callee, keywords), *arguments)

    def operation_for(self, callee: Any, keywords: tuple[str, ...]) -> Any:
        if callee is evolve or callee is attrs.evolve:
            return records.evolve(keywords)
        if callee in KINDS:
            return records.construct(callee, keywords)
        if isinstance(callee, EnumType):
            return arithmetic.enum_member(callee)
        if callee is len:
            return records.LENGTH
        if callee in arithmetic.FUNCTIONS and not keywords:
            return arithmetic.FUNCTIONS[callee]
        if isinstance(callee, FunctionType):
            plan = partial(self.translator.plan_call, callee, keywords=keywords)
            return Operation(callee.__name__, lambda *kinds: plan(kinds))
        raise UnsupportedError(f"a rule cannot call `{getattr(callee, '__name__', callee)}`")

    def visit_Expr(self, node: ast.Expr) -> ast.stmt:
        is_docstring = isinstance(node.value, ast.Constant)
        return ast.Pass() if is_docstring else ast.Expr(self.visit(node.value))

    def visit_Assign(self, node: ast.Assign) -> ast.stmt:
        value, target = self.visit(node.value), node.targets[0]
        if isinstance(target, ast.Attribute) and len(node.targets) == 1:
            setter = Operation(target.attr, partial(plan_set_register, target.attr))
            return ast.Expr(self.call(setter, value, self.visit(target.value)))
        if isinstance(target, ast.Subscript) and len(node.targets) == 1:
            place = self.visit(target.value), self.visit(target.slice)
            return ast.Expr(self.call(records.SET_ITEM, value, *place))
        return ast.Assign([self.visit(each) for each in node.targets], value, lineno=node.lineno)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.stmt:
        if node.value is None:
            return ast.Pass()
        return self.visit_Assign(ast.Assign([node.target], node.value, lineno=node.lineno))

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.stmt:
        target = node.target
        if isinstance(target, ast.Subscript):
            rows, rows_again = self.once(self.visit(target.value))
            index, index_again = self.once(self.visit(target.slice))
            new = self.operate(
                node.op, self.call(records.ITEM, rows, index), self.visit(node.value)
            )
            return ast.Expr(self.call(records.SET_ITEM, new, rows_again, index_again))
        old = copy.copy(target)
        old.ctx = ast.Load()
        total = ast.copy_location(ast.BinOp(old, node.op, node.value), node)
        return self.visit_Assign(ast.Assign([target], total, lineno=node.lineno))

    def visit_Raise(self, node: ast.AST) -> ast.stmt:
        """A bare `raise` gives the battle up, and the interpreter raises the real error."""
        return ast.Raise()

    def visit_Assert(self, node: ast.Assert) -> ast.stmt:
        return ast.If(self.visit(node.test), [ast.Pass()], [self.visit_Raise(node)])
