"""From the layer's keys to its rows of the start state."""

import math
from collections.abc import Callable, Iterator
from typing import Any

import attrs
from attrs import frozen

from events import State
from events.conditions.afflictions import Afflicted, Affliction
from events.conditions.sheets import (
    BUILT_IN,
    UNTIL_REMOVED,
    Condition,
    ConditionRules,
    Constitution,
    Effect,
    Hazard,
    OwnCondition,
)
from events.conditions.struggles import Struggle
from events.core.roster import NOBODY
from events.records import evolve
from sim.conditions.changes import TRACKED_BY_SOURCE, WORST_BLEEDING
from sim.conditions.host import Skill
from sim.conditions.keys import HIGHEST_DC, ConditionKeys, ConditionOptions, Dose, OnHitKeys
from sim.keys.common import Share
from sim.keys.problems import Place
from sim.keys.setup import Entrant, Setup
from sim.keys.spelling import match, plain, quote

WITH_LEVELS = (Condition.BLEEDING, Condition.AGONY, Condition.EMP)
#: These last a round at least, and just that where nothing says otherwise.
TIMED = (
    *(Condition.DEMORALIZED, Condition.FRIGHTENED, Condition.TERRIFIED),
    *(Condition.STUNNED, Condition.BERSERK, Condition.SLOWED),
)
#: Places beyond one for each condition, for fears and grips from several sources at once.
SPARE_PLACES = 3
MOST_OWN_CONDITIONS = 50


@frozen(kw_only=True)
class Translation:
    """A host's defaults for the layer's abstract units."""

    penalty: int  # +1 where a penalty adds (steps, setback dice), -1 where it takes away
    difficulty: Callable[[int], int]  # of a DC
    damage: int = 1
    wound: int = 1
    emp_damage: int = 1
    rounds_in_an_hour: int = 600
    round_is_the_turn: bool = False
    own_prone_rule: bool = False
    own_dying_rules: bool = False


def condition_rows(setup: Setup[Any, Any], translation: Translation) -> State:
    """Call this once all crew are aboard. Everyone's keys must be `Afflictable`."""
    everyone, places = setup.everyone, len(BUILT_IN) + SPARE_PLACES + len(setup.scene.conditions)
    hazards = (*start_conditions(setup), *timed_hazards(setup))
    return {
        ConditionRules: (condition_rules(setup, translation, places),),
        Constitution: tuple(map(constitution_of, everyone)),
        Hazard: hazards,
        Afflicted: (Afflicted(),) * len(everyone),
        Affliction: (Affliction(),) * places * len(everyone),
        Struggle: (Struggle(),) * len(everyone),
    }


def constitution_of(each: Entrant[Any]) -> Constitution:
    return Constitution(sum(1 << condition for condition in set(each.keys.immune)), each.keys.tier)


def condition_rules(setup: Setup[Any, Any], host: Translation, places: int) -> ConditionRules:
    options: ConditionOptions = setup.options
    difficulties = {str(dc): host.difficulty(dc) for dc in range(HIGHEST_DC + 1)}
    for dc in options.dc_map.keys() - difficulties.keys():
        setup.place.at("rules", "dc_map", dc).complain(f"write a DC from 0 to {HIGHEST_DC}")
    own_dying = options.dying_rules == "host" if options.dying_rules else host.own_dying_rules
    # The switch as it really stands, for the keys that need it.
    setup.options = attrs.evolve(setup.options, dying_rules="host" if own_dying else "layer")
    return ConditionRules(
        places=places,
        penalty=host.penalty * options.penalty_unit,
        bonus=-host.penalty * options.bonus_unit,
        damage=options.damage_unit or host.damage,
        wound=options.wound_unit or host.wound,
        emp_damage=options.emp_unit or host.emp_damage,
        difficulties=tuple((difficulties | options.dc_map).values()),
        rounds_in_an_hour=host.rounds_in_an_hour,
        round_is_the_turn=host.round_is_the_turn,
        own_prone_rule=host.own_prone_rule,
        own_dying_rules=own_dying,
        disadvantage_units=options.disadvantage_units,
        grapple_attack_penalties=options.grapple_attack_penalties,
        emp_restart_actions=options.emp_restart_actions,
        floating_cost=options.floating_cost,
        floating_dc=options.floating_dc,
        agony_takes_turn=options.agony_failure == "lose_turn",
        dying_can_act=options.dying_can_act,
        bleed_triggers_dying=options.bleed_triggers_dying,
        bleeding_cause=setup.cause("bleeding"),
        asphyxiation_cause=setup.cause("asphyxiation"),
        emp_cause=setup.cause("EMP"),
        own=tuple(own_conditions(setup)),
        asphyxia_kills_the_dying=options.dying_then_asphyxia == "dead",
    )


def own_conditions(setup: Setup[Any, Any]) -> Iterator[OwnCondition]:
    if len(setup.scene.conditions) > MOST_OWN_CONDITIONS:
        setup.place.at("conditions").complain(f"the limit is {MOST_OWN_CONDITIONS} of these")
    for name, keys in setup.scene.conditions.items():
        place = setup.place.at("conditions", name)
        if match(name, (each.name for each in Condition)) or not plain(name).strip("_"):
            place.complain("a built-in condition has this name, or it is empty; rename it")
        if keys.save_with and not keys.save:
            place.at("save_with").complain("give the DC too, such as save = 8")
        setup.word("conditions", name)
        yield OwnCondition(
            keys.penalty,
            keys.attack_penalty,
            keys.exposed,
            keys.damage,
            setup.cause(name) if keys.damage else 0,
            keys.rounds or UNTIL_REMOVED,
            keys.save or 0,
            int(Skill[(keys.save_with or "toughness").upper()]),
        )


def on_hit_effects(
    setup: Setup[Any, Any], on_hit: tuple[OnHitKeys, ...], place: Place
) -> tuple[Effect, ...]:
    """What a weapon's sheet keeps, for `inflicting.land_effects`."""
    return tuple(
        evolve(effect, needs=keys.needs, chance=percent(keys.chance))
        for keys in on_hit
        for effect in some_effects(setup, keys, place)
    )


def start_conditions(setup: Setup[Any, Any]) -> Iterator[Hazard]:
    for each in setup.everyone:
        place = each.place.at("conditions")
        effects = tuple(effects_of(setup, each.keys.conditions, place, unstated=UNTIL_REMOVED))
        for effect in effects:
            if effect.condition in each.keys.immune:
                place.at(effect.condition.name.lower()).complain("it is immune; remove one of them")
            elif effect.condition == Condition.EMP and not each.keys.tier:
                place.at("emp").complain("EMP does nothing to the living; give it a `tier`")
        if effects:
            yield Hazard(0, (each.who,), effects)


def timed_hazards(setup: Setup[Any, Any]) -> Iterator[Hazard]:
    for index, keys in enumerate(setup.scene.hazards):
        place = setup.place.at("hazards", index)
        if keys.round > setup.scene.max_rounds:
            place.at("round").complain(
                f"the fight ends first; max_rounds is {setup.scene.max_rounds}"
            )
        victims = {each.who for each in setup.entrants if not keys.affects}
        for name in keys.affects:
            victims.update(setup.combatants_named(name, place.at("affects"), or_side=True))
        effects = some_effects(setup, keys.conditions, place.at("conditions"))
        likely = tuple(evolve(effect, chance=percent(keys.chance)) for effect in effects)
        yield Hazard(keys.round, tuple(sorted(victims)), likely, setup.word("hazards", keys.name))


def percent(chance: Share | None) -> int:
    return 100 if chance is None else math.ceil(100 * chance.fraction)


def some_effects(setup: Setup[Any, Any], keys: ConditionKeys, place: Place) -> list[Effect]:
    if all(getattr(keys, condition.name.lower()) is None for condition in Condition):
        place.complain("name a condition here, such as bleeding = 1")
    return list(effects_of(setup, keys, place, unstated=1))


def effects_of(
    setup: Setup[Any, Any], keys: ConditionKeys, place: Place, unstated: int
) -> Iterator[Effect]:
    """`unstated` is how long a timed condition lasts when it is simply on."""
    declared = setup.scene.conditions
    for written in keys.own or ():
        if name := place.at("own").find(written, declared, "[conditions] entry"):
            rounds = declared[name].rounds or UNTIL_REMOVED
            yield Effect(Condition.OWN, list(declared).index(name) + 1, rounds)
    for condition in BUILT_IN:
        value = getattr(keys, condition.name.lower())
        zero_counts = condition in TIMED or condition == Condition.AGONY
        if value is not None and value is not False and (value != 0 or zero_counts):
            at = place.at(condition.name.lower())
            yield effect_of(setup, condition, dose_of(condition, value), at, unstated)


def dose_of(condition: Condition, value: bool | int | str | Dose) -> Dose:
    if isinstance(value, Dose):
        return value
    if isinstance(value, bool):
        return Dose()
    if isinstance(value, str):
        return Dose(source=value)
    return Dose(level=value) if condition in WITH_LEVELS else Dose(rounds=value)


def effect_of(
    setup: Setup[Any, Any], condition: Condition, dose: Dose, place: Place, unstated: int
) -> Effect:
    if dose.level is not None and condition not in WITH_LEVELS:
        place.at("level").complain("only bleeding, agony and EMP have levels; write rounds")
    if condition == Condition.BLEEDING and (dose.level or 0) > WORST_BLEEDING:
        place.complain(f"write a level from 1 to {WORST_BLEEDING}, not {quote(dose.level)}")
    if dose.source and condition not in (*TRACKED_BY_SOURCE, Condition.DEMORALIZED):
        place.at("source").complain("only grapples and fears have a source; remove it")
    sources = setup.combatants_named(dose.source, place) if dose.source else []
    level = dose.level or int(condition in (Condition.BLEEDING, Condition.EMP))
    rounds = unstated if condition in TIMED else UNTIL_REMOVED
    if dose.rounds is not None:
        rounds = max(1, dose.rounds)
    elif condition == Condition.AGONY and setup.options.agony_rounds != "none":
        rounds = setup.options.agony_rounds
    return Effect(condition, level, rounds, sources[0] if sources else NOBODY)
