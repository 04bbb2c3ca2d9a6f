"""What conditions do as a turn begins and ends. In phase mode, the whole round is the turn."""

from events.conditions.afflictions import (
    Afflicted,
    Affliction,
    BleedTick,
    ConditionAged,
    HazardStruck,
    Lapse,
)
from events.conditions.sheets import UNTIL_REMOVED, Condition, ConditionRules, Hazard, Hit
from events.conditions.struggles import BreathCounted, Struggle
from events.core.clock import Clock
from events.core.notes import SharedPurpose
from events.core.roster import NOBODY, Combatant
from sim.conditions.changes import drop, end, gain, lose
from sim.conditions.checks import forced_check
from sim.conditions.dying import dying_check, is_dying
from sim.conditions.host import Injury, Result, Skill
from sim.conditions.inflicting import injure, land_effects
from sim.conditions.own import own_place
from sim.conditions.queries import NOWHERE, has, has_any, level_of, place_of, source_of
from sim.conditions.restrictions import may_wake
from sim.conditions.ruled import is_ruled, regain_action
from sim.engine.combatants import is_present, is_standing
from sim.engine.hints import cold
from sim.engine.table import Table

#: Damage by level of Bleeding.
BLEED_AT_START = (0, 0, 0, 0, 2)
BLEED_AT_END = (0, 1, 2, 3, 4)
FIRST_BREATH_DC, BREATH_DC_RISE, BREATHS_TO_BLACK_OUT = 6, 2, 3
WAKING_DC = 6


def arrive(table: Table, who: int) -> None:
    """The conditions that `who` starts with take effect."""
    for index in range(table.count(Hazard)):
        hazard = table.row(Hazard, index)
        if hazard.name == NOBODY and hazard.victims[0] == who:
            land_effects(table, hazard.effects, who, NOBODY, Hit.ORDINARY)


def begin_round(table: Table) -> None:
    """The round's hazards strike."""
    for index in range(table.count(Hazard)):
        hazard = table.row(Hazard, index)
        if hazard.name != NOBODY and hazard.round == table.row(Clock).round:
            table.emit(HazardStruck(hazard.name))
            for who in hazard.victims:
                land_effects(table, hazard.effects, who, NOBODY, Hit.ORDINARY)


def begin_turn(table: Table, who: int) -> None:
    if has_any(table, who) and is_present(table, who):
        end_absent_grapples(table, who)
        bleed(table, who, BLEED_AT_START)


def end_turn(table: Table, who: int) -> None:
    if not has_any(table, who) or not is_present(table, who):
        return
    bleed(table, who, BLEED_AT_END)
    if has(table, who, Condition.OWN):
        suffer_own_conditions(table, who)
    if is_ruled(table, who):
        regain_action(table, who)
    if has(table, who, Condition.ASPHYXIATING) and is_present(table, who):
        hold_breath(table, who)
    if is_dying(table, who):
        dying_check(table, who)
    if is_present(table, who):
        try_to_wake(table, who)
        if table.row(Afflicted, who).timed:
            shorten_durations(table, who)


def end_absent_grapples(table: Table, who: int) -> None:
    """A grappler who has fled or given up holds nobody."""
    for grappler in range(table.count(Combatant) if has(table, who, Condition.GRAPPLED) else 0):
        if not is_standing(table, grappler):
            end(table, who, Condition.GRAPPLED, grappler, Lapse.GRIP_LOST)


def bleed(table: Table, who: int, damage_by_level: tuple[int, ...]) -> None:
    level = level_of(table, who, Condition.BLEEDING)
    if not damage_by_level[level]:
        return
    rules, source = table.row(ConditionRules), source_of(table, who, Condition.BLEEDING)
    amount = damage_by_level[level] * rules.damage
    table.emit(BleedTick(who, source, level, amount))
    injure(
        table, who, source, rules.bleeding_cause, Injury.DAMAGE, amount, rules.bleed_triggers_dying
    )


@cold
def suffer_own_conditions(table: Table, who: int) -> None:
    """Each does its damage, and then allows its save."""
    rules = table.row(ConditionRules)
    for index, own in enumerate(rules.own):
        place = own_place(table, who, index + 1)
        if place != NOWHERE and own.damage and is_present(table, who):
            source, amount = table.row(Affliction, place).source, own.damage * rules.damage
            injure(table, who, source, own.cause, Injury.DAMAGE, amount, True)
        if place != NOWHERE and own.save_dc and is_present(table, who):
            skill = Skill(own.save_skill)
            if forced_check(table, who, SharedPurpose.SAVE, skill, own.save_dc) >= Result.SUCCESS:
                drop(table, who, place)


def hold_breath(table: Table, who: int) -> None:
    rules, struggle = table.row(ConditionRules), table.row(Struggle, who)
    dc = FIRST_BREATH_DC + BREATH_DC_RISE * struggle.breaths_held
    result = forced_check(table, who, SharedPurpose.ASPHYXIATION, Skill.TOUGHNESS, dc)
    failures = struggle.breaths_failed + (result < Result.SUCCESS)
    table.emit(BreathCounted(who, struggle.breaths_held + 1, failures))
    if result >= Result.SUCCESS:
        return
    source = source_of(table, who, Condition.ASPHYXIATING)
    injure(table, who, source, rules.asphyxiation_cause, Injury.WOUND, rules.wound, True)
    if failures >= BREATHS_TO_BLACK_OUT and not has(table, who, Condition.UNCONSCIOUS):
        gain(table, who, Condition.UNCONSCIOUS, NOBODY)


def try_to_wake(table: Table, who: int) -> None:
    """The Unconscious may try to wake after each full hour."""
    if not has(table, who, Condition.UNCONSCIOUS):
        return
    since = table.row(Affliction, place_of(table, who, Condition.UNCONSCIOUS)).counts_from
    rounds = table.row(Clock).round - since
    if (
        rounds <= 0
        or rounds % table.row(ConditionRules).rounds_in_an_hour
        or not may_wake(table, who)
    ):
        return
    result = forced_check(table, who, SharedPurpose.WAKING, Skill.BEST_OF_BOTH, WAKING_DC)
    if result >= Result.SUCCESS:
        lose(table, who, Condition.UNCONSCIOUS)


def shorten_durations(table: Table, who: int) -> None:
    places, round = table.row(ConditionRules).places, table.row(Clock).round
    for place in range(who * places, (who + 1) * places):
        held = table.row(Affliction, place)
        if held.rounds == UNTIL_REMOVED or round < held.counts_from:
            continue
        if held.rounds > 1:
            table.emit(ConditionAged(who, place, held.rounds - 1))
        elif held.condition == Condition.OWN:
            drop(table, who, place, Lapse.TIME)
        elif held.condition != Condition.UNCONSCIOUS or may_wake(table, who):
            end(table, who, held.condition, held.source, Lapse.TIME)
