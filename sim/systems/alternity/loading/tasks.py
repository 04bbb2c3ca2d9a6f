"""Each combatant's check for each task."""

from typing import Any

from events.alternity.notes import Reason
from events.alternity.sheets import Check, TaskCheck
from events.alternity.terms import Skill
from sim.plugin import Setup
from sim.systems.alternity.loading import skills
from sim.systems.alternity.loading.creation import FREE_PEACEFUL_SKILLS
from sim.systems.alternity.loading.derived import reached
from sim.systems.alternity.loading.keys import ComplexCheckKeys
from sim.systems.alternity.loading.other_skills import (
    ABILITY_OF,
    ability_named,
    broad_of,
    by_proper_name,
    feat_check,
    other_check,
    proper_name,
)
from sim.systems.alternity.loading.skills import PEACEFUL_SKILLS, Training, adjusted
from sim.systems.alternity.rules.chances import degree_chances
from sim.systems.alternity.rules.checks import clamp_step
from sim.systems.alternity.rules.rolling import is_physical
from sim.systems.alternity.rules.tasks import SUCCESSES

NEED_A_RANK = (
    *(Skill.POWER_MARTIAL_ARTS, Skill.DEFENSIVE_MARTIAL_ARTS, Skill.ZERO_G, Skill.RESIST_PAIN),
    *(Skill.RACE, Skill.SWIM, "air_vehicle", "space_vehicle", "adaptability"),
)
VEHICLE_RANKS = (4, 8, 12)
PHYSICAL = ("strength", "dexterity", "constitution")
USUAL_ABILITY = "intelligence"
NO_TRY = TaskCheck(skills.check_of(0, 0, []), False, 0)


def task_skills(setup: Setup[Any, Any]) -> set[str]:
    """Those that only a task brings into the fight, with their broad skills."""
    named = {proper_name(task.skill) for task in setup.tasks.values()}
    named |= set(map(broad_of, named))
    return {name for name in named if skills.fighting_skill(name) is None}


def check_tasks(setup: Setup[Any, Any]) -> None:
    sheets = (each.keys for each in setup.entrants)
    held = {proper_name(name) for keys in sheets for name in (*keys.skills, *keys.scores)}
    for name, task in setup.tasks.items():
        place, skill = setup.place.at("tasks", name), proper_name(task.skill)
        listed = skills.fighting_skill(skill) is not None or skill in PEACEFUL_SKILLS
        if not (listed or ability_named(skill)):
            if skill not in held:
                known = sorted({*held, *skills.SKILL_NAMES, *PEACEFUL_SKILLS})
                place.at("skill").find(task.skill, known, "skill in the rules or on a sheet called")
        elif task.ability:
            place.at("ability").complain(f"the rules give {task.skill} its ability; remove this")


def task_check(training: Training, task: ComplexCheckKeys) -> TaskCheck:
    skill = skills.fighting_skill(task.skill)
    if skill is None:
        check, physical = peaceful_check(training, task)
    else:
        check, physical = training.check(skill), is_physical(skill)
    if check is None or (skill in NEED_A_RANK and not check.rank):
        return NO_TRY
    check = adjusted(check, (Reason.DIFFICULTY, task.difficulty))
    chances = degree_chances(check.score, clamp_step(check.step))
    mean = sum(max(0, gain) * chance for gain, chance in zip(SUCCESSES, chances, strict=True))
    return TaskCheck(check, physical, max(1, round(100 * mean)))


def peaceful_check(training: Training, task: ComplexCheckKeys) -> tuple[Check | None, bool]:
    """A skill that the rules do not list is only for those who have it."""
    keys, skill = training.keys, proper_name(task.skill)
    broad, feat = broad_of(skill), ability_named(skill)
    ability = feat or ABILITY_OF.get(broad) or ability_named(task.ability or "") or USUAL_ABILITY
    free = [FREE_PEACEFUL_SKILLS.get(keys.species, ""), *(s.name.lower() for s in training.broad)]
    check = feat_check(keys, ability) if feat else other_check(keys, skill, ability, free)
    untrained = any(each.reason == Reason.UNTRAINED for each in check.adjustments)
    if (untrained and skill not in PEACEFUL_SKILLS) or (skill in NEED_A_RANK and not check.rank):
        return None, False
    modifiers = by_proper_name(keys.modifiers)
    drives = broad == "vehicle_operation" and not training.hampered
    return adjusted(
        check,
        (Reason.STANDING_MODIFIER, sum(modifiers.get(each, 0) for each in {skill, broad})),
        (Reason.GRAVITY, training.gravity_steps() * training.feels_gravity(ability)),
        (Reason.RANK_BENEFIT, -reached(check.rank, VEHICLE_RANKS) * drives),
    ), ability in PHYSICAL
