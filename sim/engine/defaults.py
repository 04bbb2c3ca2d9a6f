"""The members of the `Rules` protocol that a system may leave out."""

from types import ModuleType, SimpleNamespace
from typing import cast

from events import State
from events.core.notes import Choice
from sim.engine.ending import outcome
from sim.engine.protocols import Rules
from sim.engine.table import Table


def do_nothing(table: Table) -> None:
    pass


def arrive_as_is(table: Table, who: int) -> None:
    pass


def no_distance(table: Table, who: int, other: int) -> int:
    return 0


def usual_good_attack(table: Table, who: int) -> int:
    return 1000


def is_within_one(table: Table, who: int, other: int) -> bool:
    return table.rules.distance(table, who, other) <= 1


def always_go(table: Table, who: int, journey: Choice) -> bool:
    return True


def never(table: Table, who: int, other: int) -> bool:
    return False


def never_led(table: Table, who: int) -> bool:
    return False


def leave_in_place(table: Table, who: int, carrier: int) -> None:
    pass


def no_progress(table: Table, who: int, task: int) -> int:
    return 0


def no_reach(table: Table, who: int) -> int:
    return 0


def no_cues(table: Table, who: int, choice: Choice) -> int:
    return 0


def no_estimates(sheets: State) -> State:
    return {}


DEFAULTS = {
    "good_attack": usual_good_attack,
    "cues": no_cues,
    "estimates": no_estimates,
    "arrive": arrive_as_is,
    "SCRATCH": {},
    "outcome": outcome,
    "distance": no_distance,
    "distance_to": no_distance,
    "is_beside": is_within_one,
    "may_go": always_go,
    "task_pace": no_progress,
    "try_task": no_progress,
    "can_carry": never,
    "can_shield": never,
    "is_led": never_led,
    "bring_along": leave_in_place,
    # Errands look for locked doors, so even a system with no maps compiles calls of these.
    "map_host": SimpleNamespace(attack_range=no_reach, shoots=no_reach),
    "begin_battle": do_nothing,
    "begin_round": do_nothing,
    "end_round": do_nothing,
    "aftermath": do_nothing,
}
MEMBERS = [*Rules.__annotations__, *(name for name in vars(Rules) if not name.startswith("_"))]


def complete(*modules: ModuleType | None) -> Rules:
    """The modules' own members of the protocol, over the defaults."""
    scopes = [vars(module) for module in modules if module]
    own = {name: scope[name] for scope in scopes for name in MEMBERS if name in scope}
    return cast(Rules, SimpleNamespace(**DEFAULTS | own))
