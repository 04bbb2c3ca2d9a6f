"""The exact chance that a choice's own roll succeeds."""

from events.alternity.notes import Move
from events.alternity.sheets import Character, Weapon
from events.alternity.terms import Degree, Skill
from sim.plugin import Choice, Table, conditions, is_standing, kind_of
from sim.plugin.talents import Attempt
from sim.systems.alternity.odds.attack import hit_chances, rolled
from sim.systems.alternity.rules.arms import style_number
from sim.systems.alternity.rules.intents import Threat
from sim.systems.alternity.rules.jumps import least_degree
from sim.systems.alternity.rules.moves import KINDS, Kind
from sim.systems.alternity.rules.parry import parry_step
from sim.systems.alternity.rules.rolling import attack_on, dodger_step, is_physical, skill_step
from sim.systems.alternity.rules.situation import target_step
from sim.systems.alternity.rules.tasks import SUCCESSES, task_step

SKILLS_ROLLED = {
    Move.DODGE: Skill.DODGE,
    Move.UNJAM: Skill.REPAIR,
    Move.CLIMB: Skill.CLIMB,
    Move.JUMP: Skill.JUMP,
}


def chance(table: Table, who: int, choice: Choice) -> float | None:
    """Of several attacks, the first. None for a choice without a roll."""
    if kind_of(KINDS, choice.move) == Kind.ATTACK:
        weapon, step = table.row(Weapon, choice.option), choice.amount
        step += weapon.styles[style_number(weapon, choice.move)].steps[0]
        if not is_standing(table, choice.target):
            step += target_step(table, who, choice.target, weapon)
        if weapon.radii:  # its blast often catches the target after a failed throw too
            return sum(
                rolled(table, attack_on(who, choice.target, weapon), weapon.attack.score, step)[
                    Degree.ORDINARY :
                ]
            )
        return sum(hit_chances(table, who, choice.target, weapon, Move(choice.move), step).values())
    if kind_of(KINDS, choice.move) == Kind.DEFENCE:
        check = table.row(Weapon, choice.option).parry
        needed = max(Degree.ORDINARY, table.row(Threat, who).degree)
        return sum(
            rolled(table, Attempt(who, check.skill), check.score, parry_step(table, who, choice))[
                needed:
            ]
        )
    if choice.move not in SKILLS_ROLLED:
        return None
    skill = SKILLS_ROLLED[Move(choice.move)]
    check = table.row(Character, who).checks[skill]
    step = skill_step(table, who, check) + dodger_step(table, who)
    by_sight = skill not in (Skill.CLIMB, Skill.JUMP)
    step += conditions.check_modifier(table, who, is_physical(skill), by_sight)
    least = least_degree(table, who, choice.target) if skill == Skill.JUMP else Degree.ORDINARY
    return sum(rolled(table, Attempt(who, check.skill), check.score, step)[least:])


def task_odds(table: Table, who: int, task: int) -> dict[int, float]:
    """With no last resort."""
    check, step = table.row(Character, who).tasks[task].check, task_step(table, who, task)
    return dict(
        zip(SUCCESSES, rolled(table, Attempt(who, check.skill), check.score, step), strict=True)
    )
