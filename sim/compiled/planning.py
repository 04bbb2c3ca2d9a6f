"""What the rewriter and the primitives ask of the translator, which calls them in turn."""

from typing import Any, Protocol

from sim.compiled.kinds import Plan
from sim.compiled.lowering import Unit
from sim.compiled.program import Program
from sim.compiled.source import Function


class Planner(Protocol):
    program: Program
    unit: Unit

    def plan_attribute(self, name: str, owner: Any) -> Plan: ...
    def plan_method(
        self, name: str, keywords: tuple[str, ...], owner: Any, *kinds: Any
    ) -> Plan: ...
    def plan_call(
        self,
        callee: Function,
        kinds: tuple[Any, ...],
        keywords: tuple[str, ...] = (),
        inline: bool = False,
    ) -> Plan: ...
