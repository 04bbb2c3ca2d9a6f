"""The conditions layer's checks and harm, in Alternity's terms."""

from events.alternity.injuries import Injuries
from events.alternity.notes import Purpose, Reason
from events.alternity.positions import Position
from events.alternity.sheets import Character, HouseRules
from events.alternity.terms import Degree, Skill
from sim.plugin import Table, conditions
from sim.plugin.conditions import Condition, Injury, Result, Trial, has
from sim.plugin.space import Point
from sim.systems.alternity.rules.damage import mark
from sim.systems.alternity.rules.dying import die_by_own_rules
from sim.systems.alternity.rules.geometry import is_in_reach
from sim.systems.alternity.rules.injuries import apply_injuries, is_worn_out, resist_pain
from sim.systems.alternity.rules.rolling import dodger_step, roll_check, sheet_step, skill_step

__all__ = ["die_by_own_rules", "is_in_reach"]
#: What one step is worth in points of score, where the better of two skills is wanted.
POINTS_IN_A_STEP = 2


def skill_for(table: Table, who: int, wanted: conditions.Skill) -> Skill:
    rules, checks = table.row(HouseRules), table.row(Character, who).checks
    if wanted == conditions.Skill.FIRST_AID:
        return rules.first_aid_skill
    if wanted == conditions.Skill.BALANCE:
        return rules.balance_skill
    if wanted == conditions.Skill.BEST_OF_BOTH:
        body, mind = checks[rules.toughness_skill], checks[rules.willpower_skill]
        lead = mind.score - body.score - POINTS_IN_A_STEP * (mind.step - body.step)
        return rules.willpower_skill if lead > 0 else rules.toughness_skill
    return rules.toughness_skill if wanted == conditions.Skill.TOUGHNESS else rules.willpower_skill


def check(table: Table, who: int, trial: Trial) -> Result:
    rules, character = table.row(HouseRules), table.row(Character, who)
    skill = skill_for(table, who, trial.skill)
    own = character.checks[skill]
    if trial.forced:
        step = sheet_step(table, who, own)
    else:
        step = skill_step(table, who, own) + dodger_step(table, who)
    step += trial.modifier + table.modifier(who, Reason.DIFFICULTY, trial.difficulty)
    if trial.skill == conditions.Skill.TOUGHNESS and has(table, who, Condition.ASPHYXIATING):
        step += table.modifier(who, Reason.RANK_BENEFIT, character.breath_steps)
    lost = min(own.rank, trial.ranks_lost) if skill == rules.toughness_skill else 0
    degree = roll_check(table, who, Purpose.CONDITION, own.score - lost, step, own.skill)
    if degree >= Degree.ORDINARY:
        return Result.EXTREME_SUCCESS if degree >= rules.extreme_success else Result.SUCCESS
    return Result.EXTREME_FAILURE if degree <= rules.extreme_failure else Result.FAILURE


def grappling_skill(table: Table, who: int) -> Skill:
    """Where holds are a way to fight, a martial art serves to keep or break one."""
    rules, checks = table.row(HouseRules), table.row(Character, who).checks
    best = rules.unarmed_skill
    for art in (Skill.POWER_MARTIAL_ARTS, Skill.DEFENSIVE_MARTIAL_ARTS):
        if rules.grappling and checks[art].rank and checks[art].score > checks[best].score:
            best = art
    return best


def grapple_score(table: Table, who: int, modifier: int) -> int:
    own = table.row(Character, who).checks[grappling_skill(table, who)]
    step = skill_step(table, who, own) + modifier
    return max(
        Degree.FAILURE, roll_check(table, who, Purpose.CONDITION, own.score, step, own.skill)
    )


def injure(table: Table, who: int, source: int, cause: int, injury: Injury, amount: int) -> None:
    stun = amount if injury == Injury.DAMAGE else 0
    if mark(table, who, source, cause, stun, amount - stun, 0):
        apply_injuries(table, who)
        resist_pain(table, who)


def is_too_hurt_to_wake(table: Table, who: int) -> bool:
    return is_worn_out(table, who)


def is_overstressed(table: Table, who: int) -> bool:
    return table.row(Injuries, who).stun > table.row(Character, who).nerve


def nears(table: Table, who: int, other: int, to: Point) -> bool:
    """Whether the first step toward `to` is one toward `other`."""
    here, there = table.row(Position, who).at, table.row(Position, other).at
    return (to.x - here.x) * (there.x - here.x) + (to.y - here.y) * (there.y - here.y) > 0
