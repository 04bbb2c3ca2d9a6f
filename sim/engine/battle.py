"""The battle loop, for any rule system."""

from events.core.clock import Clock, Ending, Stage
from sim.engine.ending import rout_the_broken
from sim.engine.goals.queries import has_objectives
from sim.engine.goals.verdict import after_aftermath, judge
from sim.engine.hints import inlined
from sim.engine.table import Table


def is_over(table: Table) -> bool:
    return table.row(Clock).stage == Stage.OVER


@inlined
def advance(table: Table) -> None:
    """Play one step, replaying the first `table.taped` entries of the tape."""
    if table.searching:
        table.copy_state_to(table.rollout_table)
    table.rules.step(table)
    result = judge(table)
    if result.ending in (Ending.UNDECIDED, Ending.TIME) and rout_the_broken(table):
        result = judge(table)
    if result.ending != Ending.UNDECIDED:
        table.rules.aftermath(table)
        table.emit(after_aftermath(table, result) if has_objectives(table) else result)
    table.taped = 0


def finish(table: Table) -> None:
    """Play on to the end from the start of any step."""
    while not is_over(table):
        advance(table)
