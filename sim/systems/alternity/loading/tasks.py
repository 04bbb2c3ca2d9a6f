"""Each combatant's check for each task."""

from typing import Any

from events.alternity.notes import Reason
from events.alternity.sheets import TaskCheck
from sim.plugin import Setup
from sim.plugin.keys import Place
from sim.systems.alternity.loading.derived import reached
from sim.systems.alternity.loading.keys import ComplexCheckKeys
from sim.systems.alternity.loading.skill_list import (
    ABILITIES,
    ABILITY_NAMES,
    BROADS,
    PHYSICAL,
    PSIONIC,
)
from sim.systems.alternity.loading.skills import Training, adjusted, check_of
from sim.systems.alternity.loading.table_skills import FIGHTING, table_skills
from sim.systems.alternity.rules.chances import degree_chances
from sim.systems.alternity.rules.checks import clamp_step
from sim.systems.alternity.rules.tasks import SUCCESSES

NEED_A_RANK = (
    *("power_martial_arts", "defensive_martial_arts", "zero_g", "resist_pain", "race", "swim"),
    *("air_vehicle", "space_vehicle", "adaptability"),
)
#: These, and a table's own skills, are only for those who have the broad skill.
NEED_SCHOOLING = (
    *("business", "computer_science", "demolitions", "law", "life_science", "medical_science"),
    *("navigation", "physical_science", "security", "tactics", *PSIONIC),
)
VEHICLE_RANKS = (4, 8, 12)
NO_TRY = TaskCheck(check_of(0, 0, []), False, 0)


def check_tasks(setup: Setup[Any, Any]) -> None:
    skills = table_skills(setup)
    for name, task in setup.tasks.items():
        place = setup.place.at("tasks", name)
        skill = skills.called(task.skill, place.at("skill"))
        if task.ability and skill in (*FIGHTING, *ABILITIES):
            place.at("ability").complain(f"the rules give {task.skill} its ability; remove this")


def task_check(training: Training, task: ComplexCheckKeys) -> TaskCheck:
    skill = training.skills.called(task.skill, Place())
    if skill is None or not may_try(training, skill):
        return NO_TRY
    ability = ABILITY_NAMES[task.ability or training.skills.ability_of(skill)]
    check = training.free_check(skill, ability)
    drives = BROADS.get(skill) == "vehicle_operation" and not training.hampered
    check = adjusted(
        check,
        (Reason.RANK_BENEFIT, -reached(check.rank, VEHICLE_RANKS) * drives),
        (Reason.DIFFICULTY, task.difficulty),
    )
    chances = degree_chances(check.score, clamp_step(check.step))
    mean = sum(max(0, gain) * chance for gain, chance in zip(SUCCESSES, chances, strict=True))
    return TaskCheck(check, ability in PHYSICAL, max(1, round(100 * mean)))


def may_try(training: Training, skill: str) -> bool:
    if skill in NEED_A_RANK:
        return skill in training.ranks
    broad = training.skills.broad_of(skill)
    return broad in training.broad or not (
        broad in NEED_SCHOOLING or skill in training.skills.names.own
    )
