"""The actions against conditions: first aid, breaking a grapple, standing, restarting a device."""

from events.conditions.afflictions import Afflicted, Affliction, ConditionSet
from events.conditions.sheets import Condition, ConditionRules
from events.conditions.struggles import EscapeTried, Struggle
from events.core.clock import Clock
from events.core.notes import Choice, SharedMove, SharedPurpose, SharedReason
from events.core.roster import NOBODY, Combatant
from events.records import evolve
from sim.conditions.changes import lose
from sim.conditions.checks import chosen_check
from sim.conditions.host import Result, Skill, Trial
from sim.conditions.penalties import check_modifier, count_roll, penalty
from sim.conditions.queries import has, has_any, has_from, level_of, place_of
from sim.conditions.restrictions import may_move, may_wake
from sim.engine.combatants import are_enemies, is_present
from sim.engine.hints import inlined
from sim.engine.table import Table

REMEDIES = (
    *(SharedMove.FIRST_AID, SharedMove.ESCAPE_GRAPPLE, SharedMove.RELEASE),
    *(SharedMove.STAND, SharedMove.RESTART),
)
BLEEDING_AID_DC, WAKING_AID_DC, DYING_AID_DC = 4, 8, 10


def offer_remedies(table: Table, who: int) -> None:
    """Those that cost an action. The host offers them when `who` has a free choice."""
    if is_anyone_afflicted(table):
        offer_each_remedy(table, who)


@inlined
def is_anyone_afflicted(table: Table) -> bool:
    """Without a branch for each combatant, as this is asked at every question."""
    bits = 0
    for who in range(table.count(Afflicted)):
        bits |= table.row(Afflicted, who).bits
    return bits != 0


def offer_each_remedy(table: Table, who: int) -> None:
    grappled = has(table, who, Condition.GRAPPLED)
    for other in range(table.count(Combatant)):
        if grappled and has_from(table, who, Condition.GRAPPLED, other):
            table.offer(Choice(SharedMove.ESCAPE_GRAPPLE, other))
        if not has_any(table, other) or not is_present(table, other):
            continue
        if has_from(table, other, Condition.GRAPPLED, who):
            table.offer(Choice(SharedMove.RELEASE, other))
        if not are_enemies(table, who, other) and table.rules.host.is_in_reach(table, who, other):
            offer_help(table, other)


def offer_help(table: Table, patient: int) -> None:
    if has(table, patient, Condition.DYING):
        table.offer(Choice(SharedMove.FIRST_AID, patient, Condition.DYING))
    if has(table, patient, Condition.BLEEDING):
        table.offer(Choice(SharedMove.FIRST_AID, patient, Condition.BLEEDING))
    if has(table, patient, Condition.UNCONSCIOUS) and may_wake(table, patient):
        table.offer(Choice(SharedMove.FIRST_AID, patient, Condition.UNCONSCIOUS))
    if has(table, patient, Condition.EMP):
        table.offer(Choice(SharedMove.RESTART, patient))


def needs_help(table: Table, patient: int) -> bool:
    """Whether an ally has reason to come within reach."""
    return (
        has_any(table, patient)
        and is_present(table, patient)
        and (
            has(table, patient, Condition.DYING) or level_of(table, patient, Condition.BLEEDING) > 2
        )
    )


def offer_standing(table: Table, who: int) -> None:
    """Standing up costs the move, unless the host has a rule of its own."""
    if has(table, who, Condition.PRONE) and may_move(table, who):
        table.offer(Choice(SharedMove.STAND))


def is_remedy(choice: Choice) -> bool:
    return choice.move in REMEDIES


def perform_remedy(table: Table, who: int, choice: Choice) -> None:
    """In phase mode the need may have passed since it was declared; then nothing happens."""
    if choice.move == SharedMove.FIRST_AID:
        give_first_aid(table, who, choice.target, Condition(choice.option))
    elif choice.move == SharedMove.ESCAPE_GRAPPLE:
        try_to_escape(table, who, choice.target)
    elif choice.move == SharedMove.RELEASE:
        lose(table, choice.target, Condition.GRAPPLED, who)
    elif choice.move == SharedMove.RESTART:
        lower(table, choice.target, Condition.EMP, 1)
    else:
        lose(table, who, Condition.PRONE)


def first_aid_dc(table: Table, patient: int, condition: int) -> int:
    if condition == Condition.BLEEDING:
        return BLEEDING_AID_DC + level_of(table, patient, Condition.BLEEDING)
    return DYING_AID_DC if condition == Condition.DYING else WAKING_AID_DC


def first_aid_trial(table: Table, choice: Choice) -> Trial:
    """The check that an offered first aid calls for, before any modifier."""
    dc = first_aid_dc(table, choice.target, choice.option)
    return Trial(Skill.FIRST_AID, dc, table.row(ConditionRules).difficulties[dc], 0, 0, False)


def roll_first_aid(table: Table, who: int, dc: int) -> Result:
    return chosen_check(table, who, SharedPurpose.FIRST_AID, Skill.FIRST_AID, dc)


def give_first_aid(table: Table, who: int, patient: int, condition: Condition) -> None:
    if not has(table, patient, condition) or not is_present(table, patient):
        return
    result = roll_first_aid(table, who, first_aid_dc(table, patient, condition))
    if result >= Result.SUCCESS:
        lower(table, patient, condition, 2 if result == Result.EXTREME_SUCCESS else 1)


def lower(table: Table, who: int, condition: Condition, levels: int) -> None:
    """A condition without levels ends outright."""
    level = level_of(table, who, condition) - levels
    if level <= 0:
        lose(table, who, condition)
        return
    place = place_of(table, who, condition)
    table.emit(ConditionSet(who, place, evolve(table.row(Affliction, place), level=level), True))


def try_to_escape(table: Table, who: int, grappler: int) -> None:
    """An opposed check that the escaper must win outright; each new try in a round is harder."""
    if grappler == NOBODY or not has_from(table, who, Condition.GRAPPLED, grappler):
        return
    round, struggle = table.row(Clock).round, table.row(Struggle, who)
    tries = struggle.escapes if struggle.escapes_in == round else 0
    table.rolling(who, SharedPurpose.ESCAPE_GRAPPLE)
    modifier = check_modifier(table, who, physical=True, by_sight=False)
    modifier += penalty(table, who, SharedReason.REPEATED_ESCAPE, tries)
    effort = table.rules.host.grapple_score(table, who, modifier)
    table.rolling(grappler, SharedPurpose.HOLD_GRAPPLE)
    modifier = check_modifier(table, grappler, physical=True, by_sight=False)
    grip = table.rules.host.grapple_score(table, grappler, modifier)
    count_roll(table, who, effort > grip)
    count_roll(table, grappler, effort <= grip)
    table.emit(EscapeTried(who, round, tries + 1, effort > grip))
    if effort > grip:
        lose(table, who, Condition.GRAPPLED, grappler)
