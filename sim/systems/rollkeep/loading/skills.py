"""The skill list, and the names that players have for what is on it. Any other skill is legal."""

from typing import Any

from sim.plugin import Setup
from sim.plugin.keys import plain
from sim.plugin.skills import SkillList, skill_key

BATTLESUIT_OPERATION = "Battlesuit Operation"
COMBAT_SKILLS = (
    *("Brawling", "Striking", "Wrestling", "Thrown Martial Arts", "Gunner", BATTLESUIT_OPERATION),
    *("Ballistic Weapons", "Beam Weapons", "Heavy Weapons", "Missile Operation", "Knife"),
    *("Knife Throwing", "Fast-Draw", "Speed-Load", "Tactics", "Strategy", "Demolition"),
)
OTHER_SKILLS = (
    *("Acrobatics", "Animal Handling", "Archaeology", "Architecture", "Art", "Astronomy"),
    *("Awareness", "Biochemistry", "Biology", "Botany", "Chemistry", "Climbing"),
    *("Computer Operation", "Criminology", "Ecology", "Economics", "Electronics", "Engineer"),
    *("Etiquette", "First Aid", "Fishing", "Forensic", "Forgery", "Genetics", "Geology", "History"),
    *("Hobby Skills", "Interrogation", "Languages", "Law", "Literature", "Mathematics", "Mechanic"),
    *("Meditation", "Occult", "Physician", "Physics", "Piloting", "Psychology", "Running"),
    *("Starship Design", "Stealth", "Surgery", "Survival", "Swimming", "Theology", "Tracking"),
    *("Vehicle Driving", "Veterinary", "Zoology"),
)
#: The skills that a task tries with Agility, unless it says otherwise.
BY_AGILITY = (
    *("Brawling", "Striking", "Gunner", "Ballistic Weapons", "Beam Weapons", "Heavy Weapons"),
    *("Missile Operation", "Knife", "Knife Throwing", BATTLESUIT_OPERATION, "Climbing"),
    *("Piloting", "Running", "Swimming", "Vehicle Driving"),
)
OTHER_NAMES = {
    "Striking": ("Striking Martial Arts", "Martial Arts: Striking"),
    "Wrestling": ("Wrestling Martial Arts", "Martial Arts: Wrestling"),
    "Thrown Martial Arts": ("Thrown", "Judo", "Martial Arts: Thrown"),
    BATTLESUIT_OPERATION: ("Battlesuit",),
    "Ballistic Weapons": ("Ballistic",),
    "Beam Weapons": ("Beam",),
    "Heavy Weapons": ("Heavy",),
    "Missile Operation": ("Missile", "Missiles"),
    "Engineer": ("Engineering",),
    "Computer Operation": ("Computer Use",),
    "Astronomy": ("Astrogation", "Astronomy/Astrogation"),
    "Biochemistry": ("Physiology", "Biochemistry/Physiology"),
    "Physician": ("Diagnosis", "Physician/Diagnosis"),
    "Tracking": ("Hunting", "Tracking/Hunting"),
}
LISTED = {
    skill_key(name): skill
    for skill in (*COMBAT_SKILLS, *OTHER_SKILLS)
    for name in (skill, *OTHER_NAMES.get(skill, ()))
}
SKILLS = SkillList.of(LISTED.items())


def skill_named(name: str) -> str:
    """One spelling for each skill, listed or custom."""
    return LISTED.get(skill_key(name)) or plain(name).replace("_", " ").title()


def skills_meant(setup: Setup[Any, Any], name: str) -> tuple[str, ...]:
    """The table's `[skills]` may have one name stand for several."""
    skills = SKILLS.at_table(setup)
    is_own = skill_key(name) in skills.own
    return (not is_own and skills.meant_by(name)) or (skill_named(name),)
