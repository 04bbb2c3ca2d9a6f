"""What marked boxes lead to: penalties, knockouts, pain, fatigue and waking."""

from events.alternity.actions import NEVER, PHASES, Reeled
from events.alternity.injuries import (
    Fatigued,
    Grit,
    Injuries,
    KnockedOut,
    PainFaced,
    PenaltyChanged,
    Woke,
)
from events.alternity.notes import Counted, Purpose, Reason, WornOut
from events.alternity.sheets import Character, HouseRules
from events.alternity.terms import Degree, Skill
from sim.plugin import (
    NOBODY,
    Clock,
    Presence,
    Status,
    Table,
    conditions,
    is_present,
    is_standing,
    set_status,
)
from sim.plugin.conditions import Condition, has
from sim.systems.alternity.rules.actions import moment
from sim.systems.alternity.rules.rolling import forced_check

KNOCKOUT_ROUNDS = 2  # this one and the next
PAIN_IGNORED = (0, 0, 1, 2, 3)  # by Degree
REELING_DIE = 4  # two of them, in phases
FATIGUE_BOXES = (2, 1, 0, 0, 0)  # by Degree


def health(table: Table, who: int) -> int:
    status = table.row(Presence, who).status
    if status == Status.DOWN or status == Status.DEAD:
        return 0
    injuries = table.row(Injuries, who)
    if injuries.stun + injuries.wound + injuries.mortal == 0:
        return 100
    character = table.row(Character, who)
    return 100 - max(
        100 * injuries.stun // character.stun,
        100 * injuries.wound // character.wound,
        100 * injuries.mortal // character.mortal,
    )


def tracks_over_half(character: Character, injuries: Injuries) -> int:
    return int(2 * injuries.stun > character.stun) + int(2 * injuries.wound > character.wound)


def penalty_for(table: Table, who: int, injuries: Injuries) -> int:
    pain = injuries.mortal - table.row(Grit, who).pain_ignored
    if table.row(HouseRules).dazed:
        pain += tracks_over_half(table.row(Character, who), injuries)
    return max(0, pain) + injuries.fatigue


def update_penalty(table: Table, who: int) -> None:
    injuries = table.row(Injuries, who)
    penalty = penalty_for(table, who, injuries)
    if penalty != injuries.penalty:
        table.emit(PenaltyChanged(who, penalty))


def is_worn_out(table: Table, who: int) -> bool:
    return has_full_track(table.row(Character, who), table.row(Injuries, who))


def has_full_track(character: Character, injuries: Injuries) -> bool:
    return (
        injuries.stun >= character.stun
        or injuries.wound >= character.wound
        or injuries.fatigue >= character.fatigue
    )


def apply_injuries(table: Table, who: int) -> None:
    """After boxes are marked: death, dying, the new penalty, and a full track's knockout."""
    if not is_present(table, who):
        return
    mortal = table.row(Injuries, who).mortal
    if mortal >= table.row(Character, who).mortal:
        conditions.die(table, who)
        return
    update_penalty(table, who)
    own_dying_rules = conditions.has_own_dying_rules(table)
    if mortal and own_dying_rules and not conditions.is_immune(table, who, Condition.DYING):
        conditions.begin_own_dying(table, who)
        if not is_present(table, who):
            return
    if is_worn_out(table, who) or (mortal > 0 and has(table, who, Condition.UNCONSCIOUS)):
        knock_out(table, who)


def knock_out(table: Table, who: int) -> None:
    if table.row(Injuries, who).mortal and not conditions.has_own_dying_rules(table):
        conditions.become_dying(table, who, NOBODY)
    else:
        black_out(table, who)


def black_out(table: Table, who: int) -> None:
    """What cannot lose consciousness fights on until a track is full, and then breaks down."""
    if conditions.is_immune(table, who, Condition.UNCONSCIOUS):
        if is_worn_out(table, who):
            set_status(table, who, Status.DOWN)
    elif not has(table, who, Condition.UNCONSCIOUS) and not has(table, who, Condition.DYING):
        if table.noting and is_worn_out(table, who):
            table.note(WornOut(who))
        table.emit(KnockedOut(who, table.row(Clock).round + KNOCKOUT_ROUNDS))
        conditions.gain(table, who, Condition.UNCONSCIOUS)


def check_knockout(table: Table, who: int, steps: int) -> None:
    """Forced by an Amazing hit."""
    if not is_standing(table, who) or conditions.is_immune(table, who, Condition.UNCONSCIOUS):
        return
    reason = Reason.POWER_MARTIAL_ARTS
    if forced_check(table, who, Purpose.KNOCKOUT, Skill.ENDURANCE, reason, steps) < Degree.ORDINARY:
        knock_out(table, who)


def resist_pain(table: Table, who: int) -> None:
    """Once in a scene, as soon as it hurts enough."""
    character, injuries = table.row(Character, who), table.row(Injuries, who)
    if not character.resists_pain or table.row(Grit, who).pain_checked:
        return
    if not is_standing(table, who) or injuries.mortal + tracks_over_half(character, injuries) == 0:
        return
    degree = forced_check(table, who, Purpose.RESIST_PAIN, Skill.RESIST_PAIN)
    table.emit(PainFaced(who, PAIN_IGNORED[degree]))
    update_penalty(table, who)
    if degree == Degree.CRITICAL_FAILURE:
        table.rolling(who, Purpose.REELING)
        phases = table.roll(who, REELING_DIE) + table.roll(who, REELING_DIE)
        table.note(Counted(who, phases))
        before_round_1 = table.row(Clock).round == 0
        table.emit(Reeled(who, phases, (PHASES - 1 if before_round_1 else moment(table)) + phases))


def check_fatigue(table: Table, who: int) -> None:
    boxes = FATIGUE_BOXES[forced_check(table, who, Purpose.FATIGUE, Skill.ENDURANCE)]
    boxes = min(boxes, table.row(Character, who).fatigue - table.row(Injuries, who).fatigue)
    if boxes:
        table.emit(Fatigued(who, boxes))
        apply_injuries(table, who)


def try_to_wake(table: Table, who: int) -> None:
    """As each round begins, for one whose knockout has run its course."""
    wakes_in = table.row(Grit, who).wakes_in
    if wakes_in == NEVER or wakes_in > table.row(Clock).round:
        return
    injuries, character = table.row(Injuries, who), table.row(Character, who)
    if injuries.wound >= character.wound or injuries.fatigue >= character.fatigue:
        return
    if not has(table, who, Condition.UNCONSCIOUS) or has(table, who, Condition.ASPHYXIATING):
        return
    if forced_check(table, who, Purpose.WAKING, Skill.PHYSICAL_RESOLVE) >= Degree.ORDINARY:
        restored = min(injuries.stun, table.row(HouseRules).wake_restores_stun)
        table.emit(Woke(who, restored if injuries.stun >= character.stun else 0))
        update_penalty(table, who)
        conditions.lose(table, who, Condition.UNCONSCIOUS)
