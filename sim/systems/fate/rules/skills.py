"""The ladder, the skills and their classes, and what a skill is worth to someone hurt."""

from events.fate.notes import Reason
from events.fate.sheets import Character, HouseRules, Severity, Skill, Track
from events.fate.stress import Stress
from sim.plugin import Table

RUNGS = "Terrible Poor Moderate Average Fair Good Great Superb Fantastic Epic Legendary"
LADDER = dict(enumerate(RUNGS.split(), start=-2))
PARENTS = {
    Skill.THROWN: Skill.RANGED_COMBAT,
    Skill.BOWS: Skill.RANGED_COMBAT,
    Skill.FIREARMS: Skill.RANGED_COMBAT,
    Skill.ENERGY_WEAPONS: Skill.RANGED_COMBAT,
    Skill.SPEED: Skill.ATHLETICS,
    Skill.ACROBATICS: Skill.ATHLETICS,
    Skill.EYE_HAND: Skill.ATHLETICS,
    Skill.SPOKEN: Skill.DECEIT,
    Skill.CONVINCING: Skill.DIPLOMACY,
    Skill.RIDING: Skill.OUTDOORSMAN,
    Skill.SNARES: Skill.OUTDOORSMAN,
    Skill.POISONS: Skill.MEDICINE,
}


def skill_set(*skills: Skill) -> int:
    """A bit for each of these skills, and for their sub-skills."""
    return sum(1 << each for each in Skill if each in skills or PARENTS.get(each) in skills)


EVERY_SKILL = skill_set(*Skill)
PHYSICAL = skill_set(
    Skill.MELEE_COMBAT, Skill.RANGED_COMBAT, Skill.DEFENSE, Skill.MIGHT, Skill.ATHLETICS
)
COORDINATION = skill_set(
    Skill.BURGLARY, Skill.DRIVING, Skill.PILOTING, Skill.STEALTH, Skill.RIDING, Skill.SNARES
)
SOCIAL = skill_set(
    *(Skill.RESOLVE, Skill.INTIMIDATION, Skill.DECEIT),
    *(Skill.DIPLOMACY, Skill.EMPATHY, Skill.LEADERSHIP),
)
LOWERED_BY_INJURY = PHYSICAL | COORDINATION


def rung(effort: int) -> str:
    """The ladder's word. Efforts are never clamped, so it goes on past both ends."""
    return LADDER.get(effort, "beyond Legendary" if effort > 0 else "below Terrible")


def worst_consequence(stress: Stress) -> Severity:
    if stress.severe:
        return Severity.SEVERE
    if stress.moderate:
        return Severity.MODERATE
    return Severity.MILD if stress.mild else Severity.NONE


def skill_total(table: Table, who: int, skill: int) -> int:
    """The rating, with the sheet's own modifier and the worst consequence that bears on it."""
    character = table.row(Character, who)
    total = character.ratings[skill]
    if character.modifiers[skill]:
        total += table.modifier(who, Reason.MODIFIER, character.modifiers[skill])
    if not (LOWERED_BY_INJURY | SOCIAL) >> skill & 1:
        return total
    stress = table.row(Stress, 2 * who + (Track.SOCIAL if SOCIAL >> skill & 1 else Track.HEALTH))
    if stress.mild or stress.moderate or stress.severe:
        penalty = table.row(HouseRules).consequence_penalties[worst_consequence(stress)]
        total += table.modifier(who, Reason.CONSEQUENCE, -penalty)
    return total


def better_of(table: Table, who: int, skill: Skill, other: Skill) -> Skill:
    character = table.row(Character, who)
    first = character.ratings[skill] + character.modifiers[skill]
    return other if character.ratings[other] + character.modifiers[other] > first else skill


def best_of(table: Table, who: int, skills: tuple[Skill, ...]) -> Skill:
    best = skills[0]
    for skill in skills:
        best = better_of(table, who, best, skill)
    return best
