"""Maneuvers: any skill can put an aspect on a foe or on the scene."""

from events.fate.notes import Measured, Move, Purpose
from events.fate.sheets import NOTHING, Character, Mark, Skill
from sim.plugin import NOBODY, Choice, Table, conditions, evolve, side_of
from sim.systems.fate.rules.aspects import place, the_scene
from sim.systems.fate.rules.defense import engage, meet_defense
from sim.systems.fate.rules.invoking import Stake, improve
from sim.systems.fate.rules.minions import numbers_bonus
from sim.systems.fate.rules.rolls import Turn, check_total, roll_action
from sim.systems.fate.rules.social import meet_resistance

SCENE_DIFFICULTY = 1
SHIFTS_TO_LAST = 3


def pick_skill(table: Table, who: int, mark: int) -> Skill:
    character = table.row(Character, who)
    if mark != Mark.RATTLED:
        for skill in character.physical_maneuvers:
            table.offer(Choice(Move.USE_SKILL, NOBODY, skill))
    if mark != Mark.OFF_BALANCE:
        for skill in character.social_maneuvers:
            table.offer(Choice(Move.USE_SKILL, NOBODY, skill))
    return Skill(table.ask(who).option)


def maneuver(table: Table, who: int, target: int, mark: int) -> None:
    """It meets the round's Defense if physical, Resolve if social, and 1 on the scene."""
    table.put(who, evolve(table.row(Turn, who), target=target, mark=mark))
    skill = pick_skill(table, who, mark)
    if mark == Mark.OFF_BALANCE:
        engage(table, who, target)
    table.rolling(who, Purpose.MANEUVER)
    base = check_total(table, who, skill) + numbers_bonus(table, who)
    roll = roll_action(table, who, skill, base)
    if mark == Mark.OFF_BALANCE:
        effort, difficulty = meet_defense(table, who, target, roll, 0, Stake.TASK, NOTHING)
    elif mark == Mark.RATTLED:
        effort, difficulty = meet_resistance(table, who, target, roll, Skill.RESOLVE, Stake.TASK)
    else:
        difficulty = SCENE_DIFFICULTY
        effort = improve(table, who, roll, difficulty, Stake.TASK)
    table.note(Measured(who, effort, difficulty))
    conditions.count_roll(table, who, effort >= difficulty)
    if effort >= difficulty:
        holder = the_scene(table) if target == NOBODY else target
        slot = side_of(table, who) if target == NOBODY else mark
        place(table, holder, slot, who, effort - difficulty < SHIFTS_TO_LAST)
