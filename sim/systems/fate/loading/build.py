"""From a scenario's keys to Fate's rows of the start state."""

from typing import Any

from attrs import asdict

from events.fate.attacks import Alarm, Spin
from events.fate.defense import Guard, Intent, Limits
from events.fate.sheets import Ambush, Character, ConditionSkills, Conflict, HouseRules, Skill
from events.fate.zones import Block, Blocks
from sim.plugin import NOBODY, State, conditions, talents, turn_rows
from sim.plugin.conditions import Translation
from sim.plugin.keys import name_key, plain
from sim.systems.fate.loading.aspects import aspect_rows
from sim.systems.fate.loading.characters import character_rows, leaders_of
from sim.systems.fate.loading.checks import check_keys
from sim.systems.fate.loading.gear import FateSetup, poison_rows
from sim.systems.fate.loading.goals import task_checks, zones_as_places
from sim.systems.fate.loading.keys import AmbushKeys
from sim.systems.fate.loading.skill_list import table_skills
from sim.systems.fate.loading.zones import zone_rows
from sim.systems.fate.rules.host import difficulty_of

TRANSLATION = Translation(penalty=-1, difficulty=difficulty_of)


def build(setup: FateSetup) -> State:
    check_keys(setup)
    setup.areas |= zones_as_places(setup)
    everyone, leaders = len(setup.entrants), leaders_of(setup)
    characters = character_rows(setup, leaders)
    return {
        **turn_rows(everyone),
        **characters,
        **poison_rows(setup),
        **zone_rows(setup, leaders),
        **aspect_rows(setup),
        **conditions.condition_rows(setup, TRANSLATION),
        **talents.talent_rows(setup, -TRANSLATION.penalty, table_skills(setup).under),
        HouseRules: (house_rules(setup),),
        ConditionSkills: (condition_skills(setup),),
        Ambush: ambush_of(setup, characters[Character]),
        Intent: (Intent(),) * everyone,
        Guard: (Guard(),) * everyone,
        Limits: (Limits(),) * everyone,
        Block: (Block(),) * everyone,
        Blocks: (Blocks(),),
        Alarm: (Alarm(),),
        Spin: (Spin(),),
    }


def house_rules(setup: FateSetup) -> HouseRules:
    """Each field but these four is the option of the same name."""
    values: dict[str, Any] = asdict(setup.options, recurse=False) | {
        "conflict": setup.scene.conflict,
        "consequence_penalties": (0, 0, *setup.options.consequence_penalties),
        "fall_cause": setup.cause("a fall"),
        "tasks": task_checks(setup),
    }
    return HouseRules(**{field: values[field] for field in HouseRules.__annotations__})


def condition_skills(setup: FateSetup) -> ConditionSkills:
    options = setup.options
    written = asdict(options.condition_skills, recurse=False)
    return ConditionSkills(
        **{check: tuple(name.skill for name in names) for check, names in written.items()},
        extreme_success=options.extreme_success,
        extreme_failure=options.extreme_failure,
    )


def ambush_of(setup: FateSetup, characters: tuple[Character, ...]) -> tuple[Ambush, ...]:
    keys, place = setup.scene.ambush, setup.place.at("ambush")
    if keys is None:
        return ()
    keys = AmbushKeys(by=keys) if isinstance(keys, str) else keys
    if setup.scene.conflict == Conflict.SOCIAL:
        place.complain("it only takes away Defense, which a social conflict never rolls; remove it")
    name = place.find(keys.by, setup.sides, "side")
    if name is None:
        return ()
    side = list(setup.sides).index(name)
    if keys.effort is not None:
        return (Ambush(side, NOBODY, keys.effort.value),)
    lurkers = [each for each in setup.entrants if each.side == side and each.arrives == 1]
    if not lurkers:
        place.complain(f'nobody of "{name}" is there in round 1; remove an `arrives`')
        return ()
    clumsiest = min(
        lurkers,
        key=lambda each: (
            characters[each.who].ratings[Skill.MOVING_SILENTLY],
            name_key(plain(each.name)),
        ),
    )
    return (Ambush(side, clumsiest.who),)
