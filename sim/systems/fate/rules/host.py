"""The conditions layer, in Fate's terms."""

from events.fate.notes import Measured, Reason
from events.fate.sheets import Character, ConditionSkills, HouseRules, Skill, Track
from sim.plugin import Table, conditions, is_present
from sim.plugin.conditions import Injury, Result, Trial
from sim.plugin.space import Point
from sim.systems.fate.rules.harm import Blow, is_done, suffer
from sim.systems.fate.rules.invoking import Stake, improve
from sim.systems.fate.rules.movement import distance, distance_from
from sim.systems.fate.rules.rolls import roll_effort
from sim.systems.fate.rules.skills import best_of, better_of, stunt_modifier, total_with_stunts
from sim.systems.fate.rules.stress import highest_box, stress_of


def difficulty_of(dc: int) -> int:
    return dc // 2 - 1


def skill_for(table: Table, who: int, skill: conditions.Skill) -> Skill:
    skills = table.row(ConditionSkills)
    if skill == conditions.Skill.FIRST_AID:
        return best_of(table, who, skills.first_aid)
    if skill == conditions.Skill.BALANCE:
        return best_of(table, who, skills.balance)
    tough, willful = best_of(table, who, skills.toughness), best_of(table, who, skills.willpower)
    if skill == conditions.Skill.BEST_OF_BOTH:
        return better_of(table, who, willful, tough)
    return tough if skill == conditions.Skill.TOUGHNESS else willful


def check(table: Table, who: int, trial: Trial) -> Result:
    """A forced check takes no consequence and no invocation."""
    skill, character = skill_for(table, who, trial.skill), table.row(Character, who)
    rating = character.ratings[skill]
    if trial.forced:
        base = rating + table.modifier(who, Reason.MODIFIER, character.modifiers[skill])
        base += stunt_modifier(table, who, skill)
    else:
        base = total_with_stunts(table, who, skill)
    if trial.skill == conditions.Skill.TOUGHNESS:
        base += table.modifier(who, Reason.RANKS_LOST, -min(trial.ranks_lost, max(0, rating)))
    roll = roll_effort(table, who, skill, base + trial.modifier)
    effort = roll.total if trial.forced else improve(table, who, roll, trial.difficulty, Stake.TASK)
    table.note(Measured(who, effort, trial.difficulty))
    shifts, skills = effort - trial.difficulty, table.row(ConditionSkills)
    if shifts >= 0:
        return Result.EXTREME_SUCCESS if shifts >= skills.extreme_success else Result.SUCCESS
    return Result.EXTREME_FAILURE if -shifts >= skills.extreme_failure else Result.FAILURE


def grapple_score(table: Table, who: int, modifier: int) -> int:
    skill = best_of(table, who, table.row(ConditionSkills).unarmed)
    return roll_effort(table, who, skill, total_with_stunts(table, who, skill) + modifier).total


def injure(table: Table, who: int, source: int, cause: int, injury: Injury, amount: int) -> None:
    """Damage is one hit. A wound is a hit of one shift, which finds the lowest free box."""
    hits, shifts = (amount, 1) if injury == Injury.WOUND else (1, amount)
    for _ in range(hits if shifts else 0):
        suffer(table, who, Blow(source, cause, shifts), False)


def die_by_own_rules(table: Table, who: int, source: int) -> None:
    """Fate has no dying of its own: done by a lethal blow is dead."""
    conditions.die(table, who)


def is_too_hurt_to_wake(table: Table, who: int) -> bool:
    return is_done(table, who)


def is_overstressed(table: Table, who: int) -> bool:
    character, mode = table.row(Character, who), table.row(HouseRules).stress_mode
    box = highest_box(stress_of(table, who, Track.SOCIAL), character.tracks[Track.SOCIAL], mode)
    return box > max(0, character.ratings[best_of(table, who, table.row(ConditionSkills).cool)])


def is_in_reach(table: Table, who: int, other: int) -> bool:
    return distance(table, who, other) == 0


def nears(table: Table, who: int, other: int, to: Point) -> bool:
    nearer = distance_from(table, to.x, other) < distance(table, who, other)
    return nearer and is_present(table, other)
