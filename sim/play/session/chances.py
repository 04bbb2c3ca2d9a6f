"""The percentage beside a choice in a menu."""

from events.core.notes import Choice, SharedMove
from sim.engine.goals.deeds import is_deed, is_journey
from sim.engine.table import Table
from sim.interface.system import System


def chance_of(table: Table, system: System, who: int, choice: Choice) -> float | None:
    """That its own roll succeeds. None for a choice without one."""
    if choice.move == SharedMove.WORK and system.goals.task_odds:
        one_try = system.goals.task_odds(table, who, choice.option)
        return sum(share for gained, share in one_try.items() if gained > 0)
    return None if is_deed(choice) or is_journey(choice) else system.chance(table, who, choice)
