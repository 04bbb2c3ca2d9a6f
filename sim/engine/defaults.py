"""The members of the `Rules` protocol that a system may leave out."""

from types import ModuleType, SimpleNamespace
from typing import cast

from sim.engine.ending import outcome
from sim.engine.protocols import Rules
from sim.engine.table import Table


def do_nothing(table: Table) -> None:
    pass


def no_distance(table: Table, who: int, other: int) -> int:
    return 0


DEFAULTS = {
    "SCRATCH": {},
    "outcome": outcome,
    "distance": no_distance,
    "begin_battle": do_nothing,
    "begin_round": do_nothing,
    "end_round": do_nothing,
    "aftermath": do_nothing,
}
MEMBERS = [*Rules.__annotations__, *(name for name in vars(Rules) if not name.startswith("_"))]


def complete(module: ModuleType) -> Rules:
    """A rules module's own members of the protocol, over the defaults."""
    own = {name: getattr(module, name) for name in MEMBERS if hasattr(module, name)}
    return cast(Rules, SimpleNamespace(**DEFAULTS | own))
