"""The exact chance of each choice on offer, for whoever plays at the table."""

from icepool import Die

from events.core.notes import Choice
from events.fate.notes import Move
from events.fate.sheets import (
    NOTHING,
    Character,
    Mark,
    Skill,
)
from sim.engine.table import Table
from sim.systems.fate.attack_odds import (
    margins_over_defense,
    margins_over_skill,
    resistance,
    social_margins,
    weapon_margins,
)
from sim.systems.fate.maneuvers import SCENE_DIFFICULTY
from sim.systems.fate.minions import (
    numbers_bonus,
)
from sim.systems.fate.movement import distance
from sim.systems.fate.odds.rolls import FATE_DICE, at_least
from sim.systems.fate.pushing import push_total
from sim.systems.fate.rolls import action_modifier, check_total
from sim.systems.fate.social import SOCIAL_SKILLS


def chance(table: Table, who: int, choice: Choice) -> float | None:
    """That the choice's own roll succeeds, before any invocation."""
    move, target, character = choice.move, choice.target, table.row(Character, who)
    if move == Move.ATTACK and choice.option != NOTHING:
        zones = distance(table, who, target)
        return at_least(weapon_margins(table, who, target, choice.option, zones), 1)
    if move == Move.PUSH:
        total = push_total(table, who, target)
        return at_least(margins_over_defense(table, who, target, total, 0), 1)
    if Move.INTIMIDATE <= move <= Move.CONVINCE:
        margins = social_margins(table, who, target, SOCIAL_SKILLS[move - Move.INTIMIDATE])
        return at_least(margins, table.row(Character, target).resistance)
    if move == Move.READ:
        met = resistance(table, target, Skill.DECEIT, table.row(Character, target).quality)
        total = check_total(table, who, Skill.EMPATHY)
        return at_least(margins_over_skill(table, who, target, total, met), 0)
    if move == Move.MANEUVER:
        physical = character.physical_maneuvers * (choice.option != Mark.RATTLED)
        social = character.social_maneuvers * (choice.option != Mark.OFF_BALANCE)
        total = max(check_total(table, who, skill) for skill in physical + social)
        margins = maneuver_margins(table, who, choice, total + numbers_bonus(table, who))
        return at_least(margins, 0)
    return None


def maneuver_margins(table: Table, who: int, choice: Choice, total: int) -> Die[int]:
    target = choice.target
    if choice.option == Mark.OFF_BALANCE:
        return margins_over_defense(table, who, target, total, 0)
    if choice.option == Mark.RATTLED:
        met = resistance(table, target, Skill.RESOLVE, table.row(Character, target).quality)
        return margins_over_skill(table, who, target, total, met)
    return FATE_DICE + total + action_modifier(table, who) - SCENE_DIFFICULTY
