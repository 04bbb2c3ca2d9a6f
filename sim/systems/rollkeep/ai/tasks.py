"""How fast someone works at a task."""

from events.rollkeep.notes import Pool
from events.rollkeep.sheets import Knack, Options
from events.rollkeep.wounds import Body
from sim.plugin import Table
from sim.systems.rollkeep.ai.estimates import chance_of
from sim.systems.rollkeep.ai.weights import WEIGHTS
from sim.systems.rollkeep.rules.checks import wound_penalty
from sim.systems.rollkeep.rules.dice import usual_total
from sim.systems.rollkeep.rules.tasks import may_try, task_knack


def task_pace(table: Table, who: int, task: int) -> int:
    """The chance of the threshold, plus that of each raise."""
    if not may_try(table, who, task):
        return 0
    options, lost = table.row(Options), wound_penalty(table, who) + table.row(Body, who).fatigue
    pool, asked = table.row(Knack, task_knack(table, who, task)).pool, options.challenges[task]
    lead, pace = usual_total(pool.plus(Pool(-lost))) - 10 * asked.threshold, 0
    for raises in range(1 + min(asked.most_raises, WEIGHTS.likely_raises)):
        pace += chance_of(lead - 10 * raises * options.raise_step)
    return pace
