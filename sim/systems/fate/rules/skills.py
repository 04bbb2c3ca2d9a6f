"""The ladder, the skills and their classes, and what a skill is worth to someone hurt."""

from events.fate.notes import Reason
from events.fate.sheets import MOST_SKILLS, Character, HouseRules, Severity, Skill, Track
from events.fate.stress import Stress
from sim.plugin import NOBODY, Table, talents
from sim.plugin.talents import Attempt

RUNGS = "Terrible Poor Moderate Average Fair Good Great Superb Fantastic Epic Legendary"
LADDER = dict(enumerate(RUNGS.split(), start=-2))
SUB_SKILLS = {
    Skill.RANGED_COMBAT: "THROWN BOWS FIREARMS ENERGY_WEAPONS",
    Skill.ATHLETICS: "SPEED ACROBATICS EYE_HAND",
    Skill.BURGLARY: "PICK_LOCKS DISABLE_SECURITY_SYSTEMS SLEIGHT_OF_HAND",
    Skill.DRIVING: "CARS MOTORCYCLES HEAVY_TRUCKS HEAVY_MACHINERY",
    Skill.PILOTING: "PLANES HELICOPTERS LIGHTER_THAN_AIR WATERCRAFT",
    Skill.STEALTH: "STAYING_OUT_OF_SIGHT MOVING_SILENTLY MIXING_INTO_A_CROWD",
    Skill.EMPATHY: "READING_EMOTIONS UNDERSTANDING_BACKGROUNDS LEADERSHIP",
    Skill.DIPLOMACY: "CONTACTING_NETWORK INFORMATION_GATHERING CONVINCING",
    Skill.DECEIT: "DISGUISE FORGERY SPOKEN",
    Skill.COMPUTER_SOFTWARE: "HACKING ROBOTICS_PROGRAMMING AUTOMATION",
    Skill.ELECTRONICS: "RADIO_AND_RECORDING ELECTRONICS_ENERGY_WEAPONS COMPUTER_HARDWARE",
    Skill.MEDICINE: "SURGERY_AND_FIELD_MEDICINE DIAGNOSTIC_MEDICINE POISONS",
    Skill.MECHANICAL: "ENGINES MECHANICAL_FIREARMS CONSTRUCTION BASIC_MECHANICS",
    Skill.GENERAL_SCIENCE: "PHYSICS_AND_MATH CHEMISTRY BOTANY_AND_ZOOLOGY EVERYTHING_ELSE",
    Skill.HUMANITIES: "HISTORY LAW LANGUAGES",
    Skill.ARTS: "LITERATURE PERFORMING DRAWING",
    Skill.OUTDOORSMAN: "TRACKING RIDING SNARES",
}
PARENTS = {Skill[name]: parent for parent, names in SUB_SKILLS.items() for name in names.split()}


def skill_set(*skills: Skill) -> int:
    """A bit for each of these skills, and for their sub-skills."""
    return sum(1 << each for each in Skill if each in skills or PARENTS.get(each) in skills)


EVERY_SKILL = (1 << MOST_SKILLS) - 1
PHYSICAL = skill_set(
    Skill.MELEE_COMBAT, Skill.RANGED_COMBAT, Skill.DEFENSE, Skill.MIGHT, Skill.ATHLETICS
)
COORDINATION = skill_set(
    Skill.BURGLARY, Skill.DRIVING, Skill.PILOTING, Skill.STEALTH, Skill.RIDING, Skill.SNARES
)
SOCIAL = skill_set(Skill.RESOLVE, Skill.INTIMIDATION, Skill.DECEIT, Skill.DIPLOMACY, Skill.EMPATHY)
EVERY_NUMBER = range(MOST_SKILLS)
# The same by skill, for the rules: a whole set is wider than a machine word.
IS_PHYSICAL = tuple(PHYSICAL >> skill & 1 for skill in EVERY_NUMBER)
IS_SOCIAL = tuple(SOCIAL >> skill & 1 for skill in EVERY_NUMBER)
FEELS_CONSEQUENCES = tuple(
    (PHYSICAL | COORDINATION | SOCIAL) >> skill & 1 for skill in EVERY_NUMBER
)
#: The worst of a set of consequences, which counts 1 for mild, 2 for moderate and 4 for severe.
WORST = (Severity.NONE, Severity.MILD, *[Severity.MODERATE] * 2, *[Severity.SEVERE] * 4)


def sub_skill(table: Table, who: int, skill: Skill, parent: Skill) -> Skill:
    """The parent stands in where a log's sheet has no rating for the sub-skill."""
    return skill if skill < len(table.row(Character, who).ratings) else parent


def rung(effort: int) -> str:
    """The ladder's word. Efforts are never clamped, so it goes on past both ends."""
    return LADDER.get(effort, "beyond Legendary" if effort > 0 else "below Terrible")


def worst_consequence(stress: Stress) -> Severity:
    return WORST[stress.mild + 2 * stress.moderate + 4 * stress.severe]


def attempt_at(who: int, skill: int, target: int = NOBODY) -> Attempt:
    """Only an attack has a target."""
    return Attempt(who, skill, target, skill == Skill.MELEE_COMBAT, IS_SOCIAL[skill] != 0)


def stunt_modifier(table: Table, who: int, skill: int, target: int = NOBODY) -> int:
    if not talents.has_talents(table):
        return 0
    attempt = attempt_at(who, skill, target)
    own = talents.modifier(table, attempt)
    return own if target == NOBODY else own + talents.hindrance(table, attempt)


def total_with_stunts(table: Table, who: int, skill: int, target: int = NOBODY) -> int:
    return skill_total(table, who, skill) + stunt_modifier(table, who, skill, target)


def skill_total(table: Table, who: int, skill: int) -> int:
    """The rating, with the sheet's own modifier and the worst consequence that bears on it."""
    character = table.row(Character, who)
    total = character.ratings[skill]
    total += table.modifier(who, Reason.MODIFIER, character.modifiers[skill])
    if not FEELS_CONSEQUENCES[skill]:
        return total
    penalty = consequence_penalty(table, who, Track.SOCIAL if IS_SOCIAL[skill] else Track.HEALTH)
    return total + table.modifier(who, Reason.CONSEQUENCE, -penalty)


def consequence_penalty(table: Table, who: int, track: Track) -> int:
    worst = worst_consequence(table.row(Stress, 2 * who + track))
    return table.row(HouseRules).consequence_penalties[worst]


def better_of(table: Table, who: int, skill: Skill, other: Skill) -> Skill:
    character = table.row(Character, who)
    first = character.ratings[skill] + character.modifiers[skill]
    return other if character.ratings[other] + character.modifiers[other] > first else skill


def best_of(table: Table, who: int, skills: tuple[Skill, ...]) -> Skill:
    best = skills[0]
    for skill in skills:
        best = better_of(table, who, best, skill)
    return best
