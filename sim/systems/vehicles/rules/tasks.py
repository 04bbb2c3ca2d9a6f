"""Work on a task: each net success counts, and the other symbols buy nothing."""

from events.vehicles.notes import Pool, Reason
from events.vehicles.sheets import Crew, Space
from sim.plugin import Table
from sim.systems.vehicles.rules.checks import plain_pool, roll_check, strength
from sim.systems.vehicles.rules.dice import BOOST_MEAN, DIFFICULTY_MEAN, Terms

#: Hundredths of a success in one try: where the dice balance, and more for each 24th above that.
EVEN_PACE, PACE_SLOPE = 60, 3


def task_pool(table: Table, who: int, task: int) -> Pool:
    asked = table.row(Space).tasks[task]
    difficulty = table.modifier(who, Reason.DIFFICULTY, asked.difficulty)
    return plain_pool(table, who, asked.skill, Terms(difficulty), True)


def try_task(table: Table, who: int, task: int) -> int:
    skill = table.row(Space).tasks[task].skill
    return max(0, roll_check(table, who, skill, task_pool(table, who, task), True).successes)


def task_pace(table: Table, who: int, task: int) -> int:
    """Anyone may try any skill."""
    asked = table.row(Space).tasks[task]
    own = BOOST_MEAN * table.row(Crew, who).skills[asked.skill].modifier
    margin = strength(table, who, asked.skill) + own - DIFFICULTY_MEAN * asked.difficulty
    return max(1, EVEN_PACE + PACE_SLOPE * margin)
