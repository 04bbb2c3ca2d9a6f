"""Gaining and losing conditions: stacking, durations, and what each brings with it."""

from events.conditions.afflictions import (
    Afflicted,
    Affliction,
    ConditionEnded,
    ConditionSet,
    Lapse,
    OwnConditionEnding,
    Suffocated,
)
from events.conditions.sheets import UNTIL_REMOVED, Condition, ConditionRules, Constitution
from events.conditions.struggles import RULED_BIT, BreathCounted, DyingShifted, Struggle
from events.core.clock import Clock
from events.core.roster import NOBODY, Combatant, Presence, Status
from events.records import evolve
from sim.conditions.own import own_place
from sim.conditions.queries import ANYONE, NOWHERE, has, has_from, is_own_turn, place_of
from sim.engine.combatants import is_present, set_dying, set_status
from sim.engine.table import Table
from sim.space.nearest import nearest

WORST_BLEEDING = 4
TRACKED_BY_SOURCE = (Condition.GRAPPLED, Condition.FRIGHTENED, Condition.TERRIFIED)
END_A_GRAPPLE = (Condition.UNCONSCIOUS, Condition.DYING, Condition.STUNNED, Condition.EMP)


def gain(
    table: Table,
    who: int,
    condition: Condition,
    source: int = NOBODY,
    level: int = 0,
    rounds: int = UNTIL_REMOVED,
) -> None:
    """Give `who` a condition, with all that follows from it short of damage."""
    if not is_present(table, who) or is_immune(table, who, condition):
        return
    if suffocates(table, who, condition):
        suffocate(table, who)
        return
    if condition == Condition.UNCONSCIOUS and has(table, who, Condition.DYING):
        return
    if condition in TRACKED_BY_SOURCE and source in (NOBODY, who):
        source = nearest(table, who, enemies_only=True)
    hold(table, who, condition, source, level, rounds)
    if condition == Condition.DYING:
        drop_all(table, who, Condition.UNCONSCIOUS)
        set_dying(table, who, True)
    if condition in (Condition.UNCONSCIOUS, Condition.DYING):
        if not has(table, who, Condition.PRONE) and not is_immune(table, who, Condition.PRONE):
            hold(table, who, Condition.PRONE, source, 0, UNTIL_REMOVED)
        set_status(table, who, Status.DOWN if is_out(table, who) else Status.STANDING)
    if condition in END_A_GRAPPLE:
        let_go(table, who)


def suffocates(table: Table, who: int, gaining: Condition) -> bool:
    """Becoming Dying while asphyxiating is death. The other order is so only by an option."""
    if table.row(Presence, who).dying:
        is_fatal = table.row(ConditionRules).asphyxia_kills_the_dying
        return gaining == Condition.ASPHYXIATING and is_fatal
    return gaining == Condition.DYING and has(table, who, Condition.ASPHYXIATING)


def suffocate(table: Table, who: int) -> None:
    table.note(Suffocated(who))
    die(table, who)


def is_immune(table: Table, who: int, condition: Condition) -> bool:
    return table.row(Constitution, who).immunities >> condition & 1 != 0


def is_out(table: Table, who: int) -> bool:
    if has(table, who, Condition.DYING):
        return not table.row(ConditionRules).dying_can_act
    return has(table, who, Condition.UNCONSCIOUS)


def hold(
    table: Table, who: int, condition: Condition, source: int, level: int, rounds: int
) -> None:
    """Reapplying keeps the longer duration and the higher level. Only Bleeding adds up."""
    counts_from = table.row(Clock).round + is_own_turn(table, who)
    new = Affliction(True, condition, level, rounds, source, counts_from)
    place = place_of(table, who, condition, source if condition in TRACKED_BY_SOURCE else ANYONE)
    if condition == Condition.OWN:
        place = own_place(table, who, level)
    old = Affliction() if place == NOWHERE else table.row(Affliction, place)
    if old.held and outlasts(old.rounds, rounds):
        new = evolve(new, rounds=old.rounds, counts_from=old.counts_from)
    if condition == Condition.BLEEDING:
        level = min(WORST_BLEEDING, old.level + max(1, level))
    if place == NOWHERE:
        place = free_place(table, who)
    table.emit(ConditionSet(who, place, evolve(new, level=max(old.level, level)), old.held))


def outlasts(rounds: int, other: int) -> bool:
    return other != UNTIL_REMOVED and (rounds == UNTIL_REMOVED or rounds > other)


def free_place(table: Table, who: int) -> int:
    """With every place taken, a fear or grip that `who` has from several sources gives one up."""
    places = table.row(ConditionRules).places
    spare = NOWHERE
    for place in range(who * places, (who + 1) * places):
        held = table.row(Affliction, place)
        if not held.held:
            return place
        if held.condition != Condition.OWN and place_of(table, who, held.condition) != place:
            spare = place
    drop(table, who, spare)
    return spare


def drop(table: Table, who: int, place: int, lapse: Lapse = Lapse.UNSTATED) -> None:
    """Empty one place, and nothing more."""
    ended, places = table.row(Affliction, place), table.row(ConditionRules).places
    if ended.condition == Condition.OWN:
        table.note(OwnConditionEnding(who, ended.level))
    bits, timed = table.row(Afflicted, who).bits & RULED_BIT, False
    for other in range(who * places, (who + 1) * places):
        held = table.row(Affliction, other)
        if held.held and other != place:
            bits |= 1 << held.condition
            timed = timed or held.rounds != UNTIL_REMOVED
    remaining = Afflicted(bits, timed)
    table.emit(ConditionEnded(who, place, ended.condition, ended.source, remaining, lapse))


def drop_all(table: Table, who: int, condition: Condition) -> None:
    while has(table, who, condition):
        drop(table, who, place_of(table, who, condition))


def lose(table: Table, who: int, condition: Condition, source: int = ANYONE) -> None:
    """End a condition, from one source or all, and undo what it did. Prone outlasts its cause."""
    end(table, who, condition, source, Lapse.UNSTATED)


def end(table: Table, who: int, condition: Condition, source: int, lapse: Lapse) -> None:
    if place_of(table, who, condition, source) == NOWHERE:
        return
    while (place := place_of(table, who, condition, source)) != NOWHERE:
        drop(table, who, place, lapse)
    if condition == Condition.ASPHYXIATING:
        table.emit(BreathCounted(who, held=0, failed=0))
    elif condition == Condition.DYING:
        table.emit(DyingShifted(who, 0, table.row(Struggle, who).toughness_lost))
        set_dying(table, who, False)
        gain(table, who, Condition.UNCONSCIOUS)
    elif condition == Condition.UNCONSCIOUS and table.row(Presence, who).status == Status.DOWN:
        set_status(table, who, Status.STANDING)


def let_go(table: Table, grappler: int) -> None:
    for who in range(table.count(Combatant)):
        if has_from(table, who, Condition.GRAPPLED, grappler):
            drop(table, who, place_of(table, who, Condition.GRAPPLED, grappler), Lapse.GRIP_LOST)


def die(table: Table, who: int) -> None:
    set_status(table, who, Status.DEAD)
    set_dying(table, who, False)
    let_go(table, who)
