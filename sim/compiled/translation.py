"""Translate a program's call graph into one LLVM module, each function once for its arguments."""

import inspect
from collections.abc import Callable
from typing import Any

from llvmlite import ir

from sim.compiled.kinds import NOTHING, TABLE, Plan, RecordType, layout, widened
from sim.compiled.lowering import Unit
from sim.compiled.machine_code import ENTRY
from sim.compiled.primitives import Primitives, plan_register
from sim.compiled.program import Program
from sim.compiled.records import bind, constant, plan_field
from sim.compiled.rewriting import rewrite
from sim.compiled.source import Function, UnsupportedError
from sim.compiled.writer import STATUS, Writer
from sim.engine.hints import ATTRIBUTES
from sim.engine.table import METHODS


def translate(program: Program, on_function: Callable[[], None]) -> str:
    """The program as LLVM assembly, whose one public function is `ENTRY(table) -> status`."""
    translator = Translator(program, on_function)
    main = translator.plan_call(program.main, (TABLE,))
    translator.primitives.define_late_call()
    module = translator.unit.module
    entry = ir.Function(module, ir.FunctionType(STATUS, [layout(TABLE)]), ENTRY)
    builder = ir.IRBuilder(entry.append_basic_block())
    main.generate(Writer(translator.unit.context, builder), *entry.args)
    builder.ret(STATUS(0))
    return str(module)


class Translator:
    def __init__(self, program: Program, on_function: Callable[[], None]) -> None:
        self.program, self.on_function = program, on_function
        self.unit = Unit()
        self.primitives = Primitives(self)
        self.translated: dict[tuple[Function, tuple[Any, ...]], Any] = {}
        self.under_way: set[Function] = set()

    def plan_method(self, name: str, keywords: tuple[str, ...], owner: Any, *kinds: Any) -> Plan:
        methods = METHODS if owner == TABLE else vars(getattr(owner, "cls", object))
        if inspect.isfunction(method := methods.get(name)):
            return self.plan_call(method, (owner, *kinds), keywords)
        if owner == TABLE and not name.startswith("_") and hasattr(Primitives, name):
            primitive = getattr(self.primitives, name)
            if keywords:
                raise UnsupportedError(f"give `table.{name}` its arguments by position")
            bind(primitive, len(kinds), ())
            plan: Plan = primitive(*kinds)
            return plan
        raise UnsupportedError(f"{owner} has no method `{name}`")

    def plan_attribute(self, name: str, owner: Any) -> Plan:
        if owner == TABLE:
            return plan_register(name)
        if not isinstance(owner, RecordType):
            raise UnsupportedError(f"{owner} has no `{name}`; an enum member is already an int")
        if name in owner.fields:
            return plan_field(owner, name)
        if isinstance(member := getattr(owner.cls, name, None), property) and member.fget:
            return self.plan_call(member.fget, (owner,), inline=True)
        raise UnsupportedError(f"{owner} has no field `{name}`")

    def plan_call(
        self,
        callee: Function,
        kinds: tuple[Any, ...],
        keywords: tuple[str, ...] = (),
        inline: bool = False,
    ) -> Plan:
        given = tuple(map(widened, kinds))
        positions = bind(callee, len(given), keywords)
        parameters = inspect.signature(callee).parameters
        defaults = {
            name: constant(parameter.default).plan()
            for name, parameter in parameters.items()
            if name not in positions
        }
        taken = tuple(
            given[positions[name]] if name in positions else defaults[name].result
            for name in parameters
        )
        descriptor = self.descriptor(callee, taken, inline)

        def generate(writer: Writer, *values: Any) -> Any:
            arguments = [
                values[positions[name]] if name in positions else defaults[name].generate(writer)
                for name in parameters
            ]
            status, result = writer.context.call_conv.call_function(
                writer.builder,
                self.unit.module.get_global(descriptor.mangled_name),
                descriptor.restype,
                taken,
                arguments,
            )
            writer.give_up_if(writer.builder.icmp_signed("!=", status.code, STATUS(0)))
            return None if descriptor.restype == NOTHING else result

        return Plan(descriptor.restype, given, generate)

    def descriptor(self, callee: Function, kinds: tuple[Any, ...], inline: bool) -> Any:
        if (callee, kinds) not in self.translated:
            if callee in self.under_way:
                raise UnsupportedError(f"`{callee.__name__}` calls itself; write it as a loop")
            self.under_way.add(callee)
            descriptor = self.unit.lower(callee, rewrite(callee, self), kinds)
            self.under_way.remove(callee)
            function = self.unit.module.get_global(descriptor.mangled_name)
            function.linkage = "internal"
            # Greedy weighs every choice, and other players' calls must not cost it the inlining.
            inline = inline or callee is self.program.rules.worth
            for attribute in ("alwaysinline",) if inline else ATTRIBUTES.get(callee, ()):
                function.attributes.add(attribute)
            self.translated[callee, kinds] = descriptor
            self.on_function()
        return self.translated[callee, kinds]
