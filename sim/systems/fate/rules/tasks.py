"""Work under fire: a skill against a difficulty, whose shifts add up from turn to turn."""

from events.fate.sheets import Character, HouseRules
from sim.plugin import Table, conditions, side_of
from sim.plugin.goals import successes_left
from sim.systems.fate.rules.invoking import ASPECT_BONUS, Stake, shifts_over
from sim.systems.fate.rules.minions import is_attached, numbers_bonus
from sim.systems.fate.rules.rolls import DICE, roll_action, ways_to_roll
from sim.systems.fate.rules.skills import IS_PHYSICAL, IS_SOCIAL, total_with_stunts


def progress_of(shifts: int) -> int:
    """A tie is a success, so it counts as one."""
    return max(1, shifts) if shifts >= 0 else 0


#: Hundredths of a success in one try, by the margin before dice, from -DICE to DICE.
PACES: tuple[int, ...] = tuple(
    sum(100 * ways * progress_of(margin + total) for total, ways in ways_to_roll(DICE).items())
    // 3**DICE
    for margin in range(-DICE, DICE + 1)
)


def task_pace(table: Table, who: int, task: int) -> int:
    """Anyone may try who could succeed with the best dice and one aspect."""
    check, character = table.row(HouseRules).tasks[task], table.row(Character, who)
    margin = character.ratings[check.skill] + character.modifiers[check.skill] - check.difficulty
    if margin + DICE + ASPECT_BONUS < 0 or is_attached(table, who):
        return 0
    return PACES[max(-DICE, min(DICE, margin)) + DICE] + 100 * max(0, margin - DICE)


def task_total(table: Table, who: int, task: int) -> int:
    """All of a try but the dice, a move and spin. Any work but talk needs eyes."""
    skill = table.row(HouseRules).tasks[task].skill
    total = total_with_stunts(table, who, skill) + numbers_bonus(table, who)
    return total + conditions.check_modifier(
        table, who, IS_PHYSICAL[skill] != 0, not IS_SOCIAL[skill]
    )


def try_task(table: Table, who: int, task: int) -> int:
    check = table.row(HouseRules).tasks[task]
    roll = roll_action(table, who, check.skill, task_total(table, who, task))
    needed = successes_left(table, task, side_of(table, who))
    shifts = shifts_over(table, who, roll, check.difficulty, Stake.WORK, needed)
    conditions.count_roll(table, who, shifts >= 0)
    return progress_of(shifts)
