"""Numba's own stages for one rewritten function: bytecode to IR, types, then LLVM code.

Numba's usual pipeline optimises each function together with all that lies below it, so a deep call
graph pays for its leaves many times. Here every function goes unoptimised into one shared module.
"""

import re
from types import FunctionType
from typing import Any

from llvmlite import ir as llvm_ir
from numba.core import (
    bytecode,
    compiler,
    errors,
    funcdesc,
    interpreter,
    ir,
    lowering,
    postproc,
    targetconfig,
    typed_passes,
    types,
)
from numba.core.analysis import compute_cfg_from_blocks
from numba.core.registry import cpu_target

from sim.compiled.kinds import Operation
from sim.compiled.source import Function, SubsetError
from sim.compiled.writer import GAVE_UP, STATUS, Writer


class Unit:
    """Stands in for a Numba code library, and keeps one module for all functions."""

    def __init__(self) -> None:
        self.module = llvm_ir.Module("battlefold")
        cpu_target.typing_context.refresh()
        cpu_target.target_context.refresh()
        self.context = cpu_target.target_context.subtarget(enable_nrt=False)

    def create_ir_module(self, name: str) -> Any:
        return self.module

    def lower(self, original: Function, rewritten: FunctionType, kinds: tuple[Any, ...]) -> Any:
        """Add a function to the module, and return its Numba descriptor."""
        try:
            with targetconfig.ConfigStack().enter(compiler.Flags()):
                return self._lower(original, read_bytecode(rewritten), kinds)
        except errors.NumbaError as error:
            line = getattr(error.loc, "line", None)
            raise SubsetError(original, line, first_sentence(error)) from None

    def _lower(self, original: Function, code: Any, kinds: tuple[Any, ...]) -> Any:
        refuse_unset_locals(original, code)
        simplify(code)
        typemap, result, calltypes, _ = typed_passes.type_inference_stage(
            cpu_target.typing_context, self.context, code, kinds, None
        )
        if isinstance(result, types.Optional):
            raise SubsetError(original, None, "it returns a value on some paths and not on others")
        descriptor = funcdesc.PythonFunctionDescriptor.from_specialized_function(
            code, typemap, result, calltypes, self.context.mangler, False, False, ()
        )
        with self.context.push_code_library(self):
            Lowerer(self.context, self, descriptor, code).lower_normal_function(descriptor)
        return descriptor


class Reader(interpreter.Interpreter):
    def _remove_unused_temporaries(self) -> None:
        """Numba's own version also removes the value of `:=` while it is still in use."""


def read_bytecode(function: FunctionType) -> Any:
    identity = bytecode.FunctionIdentity.from_function(function)
    code = Reader(identity).interpret(bytecode.ByteCode(identity))
    postproc.PostProcessor(code).run()
    return code


class Lowerer(lowering.Lower):
    def lower_static_raise(self, inst: Any) -> None:
        self.builder.ret(STATUS(GAVE_UP))

    def lower_call(self, resty: Any, expr: Any) -> Any:
        operation = self.typeof(expr.func.name)
        if not isinstance(operation, Operation):
            return super().lower_call(resty, expr)
        writer = Writer(self.context, self.builder)
        kinds = [self.typeof(argument.name) for argument in expr.args]
        plan = operation.plan(*kinds)
        values = [
            writer.cast(self.loadvar(argument.name), kind, parameter)
            for argument, kind, parameter in zip(expr.args, kinds, plan.parameters, strict=True)
        ]
        result = plan.generate(writer, *values)
        if plan.result == types.none:
            return self.context.get_dummy_value()
        return writer.cast(result, plan.result, resty)


def first_sentence(error: Exception) -> str:
    text = re.sub(r"\x1b\[[0-9;]*m", "", str(error)).strip()
    if match := re.search(r"(?:Cannot|Can't) unify (.+?) and (.+?) for '(\w+)", text):
        return f"`{match[3]}` holds both {match[1]} and {match[2]}; use two names"
    return text.splitlines()[0]


def simplify(code: Any) -> None:
    for block in code.blocks.values():
        if isinstance(block.terminator, ir.Raise):
            block.body[-1] = ir.StaticRaise(None, None, block.terminator.loc)
        # Numba gives each constant a type of its own, and would translate a callee for each.
        for statement in block.find_insts(ir.Assign):
            if isinstance(statement.value, ir.Const):
                statement.value.use_literal_type = False


def refuse_unset_locals(original: Function, code: Any) -> None:
    """Python raises where a local is read before it is set; machine code would read rubbish."""
    graph = compute_cfg_from_blocks(code.blocks)
    sets = {
        label: {statement.target.name for statement in block.find_insts(ir.Assign)}
        for label, block in code.blocks.items()
    }
    everything = set().union(*sets.values())
    entry = graph.entry_point()
    certain = {label: set() if label == entry else everything for label in graph.nodes()}
    changed = True
    while changed:
        changed = False
        for label in sorted(certain.keys() - {entry}):
            paths = [certain[before] | sets[before] for before, _ in graph.predecessors(label)]
            now = everything.intersection(*paths)
            changed |= now != certain[label]
            certain[label] = now
    for label, known in certain.items():
        check_block(original, code.blocks[label], set(known))


def check_block(original: Function, block: Any, known: set[str]) -> None:
    for statement in block.body:
        assigned = isinstance(statement, ir.Assign)
        for variable in statement.list_vars():
            name = variable.name.partition(".")[0]
            is_read = not assigned or variable is not statement.target
            if is_read and variable.name not in known and name in original.__code__.co_varnames:
                problem = f"`{name}` may be read before it is set"
                raise SubsetError(original, statement.loc.line, problem)
        if assigned:
            known.add(statement.target.name)
