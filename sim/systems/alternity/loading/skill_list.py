"""Every skill of the game, as its sheets print it. Those of a fight are named as in `Skill`."""

from collections.abc import Iterator

from sim.plugin.keys import typo_of
from sim.plugin.skills import SkillList, skill_key

#: By ability and broad skill, the specialties. Other ways to write one follow its name and a "/".
TREE = {
    "strength": {
        "armor operation/armor op/armour operation": "operation/combat armor/powered armor/combat"
        "/powered, shield, air maneuverability/air, water maneuverability/water",
        "athletics": "climb, jump, throw",
        "heavy weapons/heavy": "direct fire/direct, indirect fire/indirect",
        "melee combat/melee weapons/melee/unarmed attack/unarmed": "blade, bludgeon, brawl, "
        "powered/powered weapon, power martial arts/power MA/power, natural/natural weapons",
    },
    "dexterity": {
        "acrobatics": "daredevil, defensive martial arts/defensive MA/defensive, dodge, fall, "
        "flight, zero g/zero g training",
        "manipulation": "lockpick, pickpocket, prestidigitation",
        "modern ranged/modern ranged weapons/modern/ranged weapons modern": "pistol, rifle, "
        "shotgun, SMG/submachine gun",
        "primitive ranged/primitive ranged weapons/primitive/ranged weapons primitive": "bow, "
        "crossbow, flintlock, sling",
        "stealth": "conceal/hide, shadow, sneak",
        "vehicle operation/vehicle op/vehicle": "air vehicle/air, land vehicle/land, "
        "space vehicle/space, water vehicle/water",
    },
    "constitution": {
        "movement": "race, swim, trailblazing",
        "stamina": "endurance, resist pain",
        "survival": "survival training/training, adaptability",
        "biokinesis": "bioweapon, control metabolism, heal, morph, rejuvenate, transfer damage",
    },
    "intelligence": {
        "business": "corporate, illicit business/illicit, small business/small",
        "computer science": "hacking, hardware, programming",
        "demolitions": "disarm, scratch built/scratch built explosives, set explosives/set",
        "knowledge": "computer operation/computer, deduce, first aid, language",
        "law": "court procedures/court, law enforcement/enforcement",
        "life science": "biology, botany, genetics, xenology, zoology",
        "medical science/medical": "forensics, medical knowledge/knowledge, psychology, surgery, "
        "treatment, xenomedicine",
        "navigation": "drivespace astrogation/drivespace, system astrogation/system, "
        "surface navigation/surface",
        "physical science": "astronomy, chemistry, physics, planetology",
        "security": "protection protocols/protection, security devices/devices",
        "system operation/system op": "communications, defenses, engineering, sensors, weapons",
        "tactics": "infantry tactics/infantry, space tactics/space, vehicle tactics/vehicle",
        "technical science/technical": "invention, juryrig/jury rig, repair, "
        "technical knowledge/knowledge",
        "ESP/extrasensory perception": "battle mind, clairaudience, clairvoyance, empathy, "
        "mind reading, navcognition, postcognition, precognition, psychometry, sensitivity",
    },
    "will": {
        "administration": "bureaucracy, management",
        "animal handling": "animal riding/riding, animal training/training",
        "awareness": "intuition, perception",
        "creativity": "",
        "investigate": "interrogate, search, track",
        "resolve": "mental resolve/mental, physical resolve/physical",
        "street smart": "criminal elements/criminal, street knowledge/knowledge",
        "teach": "",
        "telekinesis": "electrokinetics, kinetic shield, levitation, photokinetics, "
        "psychokinetics, pyrokinetics",
    },
    "personality": {
        "culture": "diplomacy, etiquette, first encounter",
        "deception": "bluff, bribe, gamble",
        "entertainment": "act, dance, musical instrument, sing",
        "interaction": "bargain, charm, interview, intimidate, seduce, taunt",
        "leadership": "command, inspire",
        "telepathy": "contact, datalink, illusion, mind blast, mind shield, suggest, tire",
    },
}
PSIONIC = ("biokinesis", "esp", "telekinesis", "telepathy")
#: The player names a specialty after one of these: "Knowledge-language (Thuldan)".
OPEN_ENDED = (
    *("athletics", "acrobatics", "survival", "knowledge", "language", "law", "creativity", "teach"),
    *("etiquette", "musical_instrument", "survival_training", "animal_riding", "animal_training"),
)
#: Short forms that mean something without their broad skill.
ALONE = """
    combat_armor powered_armor air water direct indirect powered_weapon power_ma natural_weapons
    defensive_ma zero_g_training submachine_gun hide jury_rig mental physical
"""
#: The house rules make one skill of two printed ones, so a sheet may have both.
JOINED = ("operation", "melee_combat")
ABILITIES = tuple(TREE)
PHYSICAL = ABILITIES[:3]
ABILITY_NAMES = {name: ability for ability in TREE for name in (ability, ability[:3])}


def families() -> Iterator[tuple[str, list[str], list[list[str]]]]:
    """Each broad skill's ability, its names, and the names of each of its specialties."""
    for ability, broads in TREE.items():
        for broad, listed in broads.items():
            specialties = [each.split("/") for each in listed.split(", ") if each]
            yield ability, broad.split("/"), specialties


def spellings() -> Iterator[tuple[str, str]]:
    for _, broad, specialties in families():
        yield from ((name, skill_key(broad[0])) for name in broad)
        for names in specialties:
            skill = skill_key(names[0])
            yield from ((f"{parent} {name}", skill) for parent in broad for name in names)
            short = (name for name in names if skill_key(name) in ALONE.split())
            yield from ((name, skill) for name in (skill, *short) if is_first_claim(name, skill))


def is_first_claim(name: str, skill: str) -> bool:
    """Alone, "air" and "water" are of armor, and not of vehicles."""
    return name == skill or not skill.endswith("_vehicle")


SKILLS = SkillList.of(spellings(), ABILITY_NAMES)
BROADS = {
    skill_key(names[0]): skill_key(broad[0])
    for _, broad, specialties in families()
    for names in (broad, *specialties)
}
ABILITY_OF = {skill_key(broad[0]): ability for ability, broad, _ in families()}


def open_ended_broad(name: str) -> str | None:
    """The broad skill of a specialty that the player named, unless it misspells a listed one."""
    words = skill_key(name).split("_")
    starts = (SKILLS.meant_by("_".join(words[:end])) for end in range(len(words) - 1, 0, -1))
    start, *_ = next(filter(None, starts), ("",))
    is_new = start in OPEN_ENDED and not SKILLS.meant_by(name)
    return BROADS[start] if is_new and not typo_of(skill_key(name), SKILLS.meanings) else None
