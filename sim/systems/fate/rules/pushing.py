"""Might in place of Melee Combat: moving a foe without hurting them."""

from events.fate.attacks import Pushed, Shove
from events.fate.notes import Move, Purpose
from events.fate.sheets import NOTHING, Character, HouseRules, Mark, Severity, Skill, Track, Zone
from sim.plugin import Choice, Table, conditions
from sim.systems.fate.rules.aspects import holds, place, remove
from sim.systems.fate.rules.blocks import behind_block
from sim.systems.fate.rules.defense import engage, is_open_to, meet_defense, rolls_defense
from sim.systems.fate.rules.harm import Blow, concedes, cut_down, mark
from sim.systems.fate.rules.invoking import Stake, contest
from sim.systems.fate.rules.minions import are_minions, numbers_bonus
from sim.systems.fate.rules.movement import enter, zone_of
from sim.systems.fate.rules.rolls import Roll, gain_spin, roll_action, roll_check
from sim.systems.fate.rules.skills import total_with_stunts

#: By shifts; three or more give the last.
AT_AN_EDGE = (Shove.HOLDS, Shove.KNEELING, Shove.HANGING, Shove.THROWN_OFF)
ELSEWHERE = (Shove.HOLDS, Shove.KNEELING, Shove.KNEELING, Shove.PUSHED_AWAY)


def push_total(table: Table, who: int, target: int) -> int:
    total = total_with_stunts(table, who, Skill.MIGHT) + numbers_bonus(table, who)
    return total + conditions.attack_modifier(table, who, target, True)


def shove_of(table: Table, target: int, margin: int) -> Shove:
    """Someone hanging is at the pusher's mercy: one shift is enough."""
    shifts = max(0, min(len(AT_AN_EDGE) - 1, margin))
    if table.row(Zone, zone_of(table, target)).edge:
        hanging = holds(table, target, Mark.HANGING)
        return Shove.THROWN_OFF if shifts and hanging else AT_AN_EDGE[shifts]
    return ELSEWHERE[shifts] if table.count(Zone) > 1 else ELSEWHERE[min(shifts, 1)]


def push(table: Table, who: int, target: int) -> None:
    engage(table, who, target)
    table.rolling(who, Purpose.PUSH)
    roll = roll_action(table, who, Skill.MIGHT, push_total(table, who, target))
    effort, defense = resist_push(table, who, target, roll)
    result = shove_of(table, target, effort - defense)
    table.emit(Pushed(who, target, effort, defense, result))
    conditions.count_roll(table, who, result != Shove.HOLDS)
    if result == Shove.KNEELING:
        place(table, target, Mark.KNEELING, who, True)
    elif result == Shove.HANGING:
        place(table, target, Mark.HANGING, who, False)
    elif result == Shove.THROWN_OFF:
        throw_off(table, who, target)
    elif result == Shove.PUSHED_AWAY:
        for zone, border in enumerate(table.row(Zone, zone_of(table, target)).borders):
            if border != NOTHING:
                table.offer(Choice(Move.PUSH_INTO, target, zone))
        enter(table, target, table.ask(who).option)


def resist_push(table: Table, who: int, target: int, roll: Roll) -> tuple[int, int]:
    """With the round's Defense, or a fresh roll of Acrobatics: the defender's choice."""
    if rolls_defense(table, target) and not is_open_to(table, target, who):
        table.offer(Choice(Move.DEFEND, who))
        table.offer(Choice(Move.DODGE, who))
        if table.ask(target).move == Move.DODGE:
            dodge = roll_check(table, target, Purpose.DODGE, Skill.ACROBATICS)
            dodge = behind_block(table, who, target, Track.HEALTH, dodge)
            roll, dodge = contest(table, who, target, roll, dodge, Stake.PUSH, NOTHING)
            gain_spin(table, target, roll, dodge)
            return roll.total, dodge.met
    return meet_defense(table, who, target, roll, 0, Stake.PUSH, NOTHING)


def throw_off(table: Table, who: int, target: int) -> None:
    """The fall is done, whatever the track. Of a group, one member goes over."""
    character, cause = table.row(Character, target), table.row(HouseRules).fall_cause
    if holds(table, target, Mark.HANGING):
        remove(table, target, Mark.HANGING)
    if are_minions(table, target):
        cut_down(table, target, Blow(who, cause, character.quality, Track.HEALTH, False, True))
    elif not concedes(table, target, Severity.DONE):
        boxes = character.tracks[Track.HEALTH]
        mark(table, target, Blow(who, cause, boxes), boxes, Severity.DONE, True)
