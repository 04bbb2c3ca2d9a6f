"""A copy of a system in which some functions are replaced.

Nothing is patched in place. Every function that leads to a replaced one is copied with its names
bound anew, so one process can play a system with and without a house rule, on either engine.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from types import FunctionType, ModuleType, SimpleNamespace
from typing import Any

from attrs import evolve

from sim.engine.defaults import MEMBERS
from sim.interface.system import HouseRule, System

Function = Callable[..., Any]


@cache
def variant_of(system: System, rules: tuple[HouseRule, ...]) -> tuple[System, list[Function]]:
    """The system under these rules, and those of the replaced functions that it never calls."""
    binder = Binder({old: new for rule in rules for old, new in rule.replaces.items()})
    module, ai = binder.rules(system.module), system.ai and binder.rules(system.ai)
    # Exact odds are worked out from the usual rules, so they would be wrong here.
    goals = evolve(system.goals, task_odds=None)
    variant = evolve(system, module=module, ai=ai, attack_odds=None, goals=goals)
    return variant, [old for old in binder.replacements if old not in binder.reached]


class Binder:
    def __init__(self, replacements: Mapping[Function, Function]) -> None:
        self.replacements = replacements
        self.reached: set[Function] = set()
        self.copies: dict[Function, Function] = {}

    def rules(self, module: ModuleType) -> ModuleType:
        """Shared code may call any function of a member that is a module, such as `host`."""
        bound = {
            name: self.bound(each, dir(each), None)
            for name, each in vars(module).items()
            if name in MEMBERS
        }
        return changed_module(module, bound)

    def bound(self, thing: Any, names: Sequence[str], caller: Function | None) -> Any:
        """What `caller`, whose code uses `names`, should see in place of `thing`."""
        if isinstance(thing, ModuleType | SimpleNamespace):
            functions = {name: each for name in names if callable(each := getattr(thing, name, 0))}
            changes = self.changes(functions, names, caller)
            return changed_module(thing, changes) if changes else thing
        if not isinstance(thing, FunctionType):
            return thing
        if thing in self.replacements and self.replacements[thing] is not caller:
            self.reached.add(thing)
            return self.function(self.replacements[thing])
        return self.function(thing)

    def changes(
        self, scope: Mapping[str, Any], names: Sequence[str], caller: Function | None
    ) -> dict[str, Any]:
        seen = {name: self.bound(scope[name], names, caller) for name in names if name in scope}
        return {name: thing for name, thing in seen.items() if thing is not scope[name]}

    def function(self, function: Function) -> Function:
        if function not in self.copies:
            code, scope = function.__code__, function.__globals__
            # Made first and filled later, since a name that it uses may lead back to it.
            copy = FunctionType(code, {}, None, function.__defaults__, function.__closure__)
            copy.__kwdefaults__ = function.__kwdefaults__
            self.copies[function] = copy
            if changes := self.changes(scope, code.co_names, function):
                copy.__globals__.update(scope | changes)
                copy.__module__ = function.__module__
            else:
                self.copies[function] = function
        return self.copies[function]


def changed_module(module: object, changes: Mapping[str, Any]) -> ModuleType:
    copy = ModuleType("")
    vars(copy).update({**vars(module), **changes})
    return copy
