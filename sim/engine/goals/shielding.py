"""A bodyguard's rule, for a system that has none of its own. It is ours."""

from events.core.clock import Clock
from events.core.goals import Escort, SteppedIn
from events.core.roster import NOBODY
from sim.engine.combatants import are_enemies, is_standing
from sim.engine.goals.queries import has_objectives
from sim.engine.hints import cold, inlined
from sim.engine.table import Table


def is_able_to_shield(table: Table, who: int, ward: int) -> bool:
    return (
        is_standing(table, who)
        and is_standing(table, ward)
        and table.row(Escort, who).load == NOBODY
        and table.rules.can_shield(table, who, ward)
        and table.rules.is_beside(table, who, ward)
    )


def shield_of(table: Table, ward: int) -> int:
    """The bodyguard who is able to step in for `ward`, or NOBODY."""
    guard = table.row(Escort, ward).guard
    return guard if guard != NOBODY and is_able_to_shield(table, guard, ward) else NOBODY


@inlined
def step_in(table: Table, attacker: int, target: int) -> int:
    """Whom an attack is made on. A system calls this before it rolls one aimed at `target`."""
    return guard_steps_in(table, attacker, target) if has_objectives(table) else target


@cold
def guard_steps_in(table: Table, attacker: int, target: int) -> int:
    """A bodyguard takes one attack a round."""
    guard, round = shield_of(table, target), table.row(Clock).round
    if guard == NOBODY or not are_enemies(table, attacker, guard):
        return target
    if table.row(Escort, guard).stepped_in == round:
        return target
    table.emit(SteppedIn(guard, target, attacker, round))
    return guard
