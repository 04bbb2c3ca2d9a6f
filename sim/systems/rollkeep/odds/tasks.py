"""The exact chance of each number of successes in one try at a task."""

from collections import defaultdict

from events.rollkeep.sheets import Options
from sim.plugin import Table
from sim.systems.rollkeep.odds.second_tries import final_totals
from sim.systems.rollkeep.rules.checks import attempt_at, dice_for
from sim.systems.rollkeep.rules.tasks import successes_for, task_knack, task_pool


def task_odds(table: Table, who: int, task: int) -> dict[int, float]:
    dice = dice_for(table, task_knack(table, who, task), task_pool(table, who, task))
    threshold = table.row(Options).challenges[task].threshold
    chances: dict[int, float] = defaultdict(float)
    attempt = attempt_at(table, who, task_knack(table, who, task))
    for total, chance in enumerate(final_totals(table, attempt, dice, threshold).tolist()):
        if chance:
            chances[successes_for(table, task, total - threshold)] += chance
    return dict(chances)
