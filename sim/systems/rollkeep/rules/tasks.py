"""Work on a task: a test that gives one success, and one more for each raise."""

from events.rollkeep.notes import Pool
from events.rollkeep.sheets import Check, Fighter, Knack, Options
from sim.plugin import Table, conditions
from sim.systems.rollkeep.rules.checks import afflicted_pool, roll_against

CHECKS = len(Check)


def task_knack(table: Table, who: int, task: int) -> int:
    return table.row(Fighter, who).knacks + CHECKS + task


def may_try(table: Table, who: int, task: int) -> bool:
    trained = table.row(Knack, task_knack(table, who, task)).rank > 0
    return trained or not table.row(Options).challenges[task].trained_only


def task_pool(table: Table, who: int, task: int) -> Pool:
    return afflicted_pool(table, who, task_knack(table, who, task), by_sight=True)


def successes_for(table: Table, task: int, margin: int) -> int:
    options = table.row(Options)
    if margin < 0:
        return 0
    return 1 + min(margin // options.raise_step, options.challenges[task].most_raises)


def try_task(table: Table, who: int, task: int) -> int:
    knack, threshold = task_knack(table, who, task), table.row(Options).challenges[task].threshold
    margin = roll_against(table, who, knack, task_pool(table, who, task), threshold)
    conditions.count_roll(table, who, margin >= 0)
    return successes_for(table, task, margin)
