"""Tasks are complex checks: each try earns successes by its degree, and a fumble ends it."""

from events.alternity.notes import Purpose
from events.alternity.sheets import Character
from events.alternity.terms import Degree
from sim.plugin import Table, conditions
from sim.plugin.goals import BOTCHED
from sim.systems.alternity.rules.rolling import dodger_step, roll_check, skill_step

#: By Degree.
SUCCESSES = (BOTCHED, 0, 1, 2, 3)


def task_pace(table: Table, who: int, task: int) -> int:
    return table.row(Character, who).tasks[task].pace


def task_step(table: Table, who: int, task: int) -> int:
    own = table.row(Character, who).tasks[task]
    step = skill_step(table, who, own.check) + dodger_step(table, who)
    return step + conditions.check_modifier(table, who, own.physical, True)


def try_task(table: Table, who: int, task: int) -> int:
    check = table.row(Character, who).tasks[task].check
    degree = roll_check(
        table, who, Purpose.TASK, check.score, task_step(table, who, task), check.skill
    )
    conditions.count_roll(table, who, degree >= Degree.ORDINARY)
    return SUCCESSES[degree]
