"""The one way into a fight: at the start, in a later round, or by a game master's ruling."""

from events.core.clock import Clock, Stage
from events.core.roster import NOBODY, Combatant, Force, Presence, Status
from sim.engine.combatants import set_status
from sim.engine.hints import cold
from sim.engine.table import Table


def take_the_field(table: Table) -> None:
    """Everyone who is there from the start."""
    for who in range(table.count(Combatant)):
        if table.row(Presence, who).status != Status.WAITING:
            table.rules.arrive(table, who)


def bring_reinforcements(table: Table) -> None:
    waiting = 0
    for side in range(table.count(Force)):
        waiting += table.row(Force, side).waiting
    if waiting:
        bring_in(table, NOBODY)


@cold
def bring_in(table: Table, called: int) -> None:
    """`called` and its crew, if they have yet to arrive; for NOBODY, all who are due."""
    table.queued = 0
    for who in range(table.count(Combatant)):
        combatant = table.row(Combatant, who)
        due = combatant.arrives <= table.row(Clock).round
        wanted = due if called == NOBODY else called in (who, combatant.aboard)
        if wanted and table.row(Presence, who).status == Status.WAITING:
            set_status(table, who, Status.STANDING)
            table.queue[table.queued] = who
            table.queued += 1
    # All are present first, since a ship is judged by its crew. Before the battle has begun,
    # `take_the_field` is still to come.
    for place in range(0 if table.row(Clock).stage == Stage.NOT_BEGUN else table.queued):
        table.rules.arrive(table, table.queue[place])
