"""The game's skills, as its sheets print them."""

from sim.plugin.skills import SkillList, skill_key

PILOTING = ("Piloting: Space", "Piloting: Planetary")
KNOWLEDGE = ("Core Worlds", "Education", "Lore", "Outer Rim", "Underworld", "Warfare", "Xenology")
BY_CHARACTERISTIC = {
    "brawn": ("Athletics", "Brawl", "Lightsaber", "Melee", "Resilience"),
    "agility": (
        *("Piloting", *PILOTING, "Gunnery"),
        *("Coordination", "Ranged: Heavy", "Ranged: Light", "Stealth"),
    ),
    "intellect": (
        *("Astrogation", "Computers", "Cybernetics", "Mechanics", "Medicine", "Knowledge"),
        *(f"Knowledge: {field}" for field in KNOWLEDGE),
    ),
    "cunning": ("Deception", "Perception", "Skulduggery", "Streetwise", "Survival"),
    "willpower": ("Coercion", "Discipline", "Vigilance"),
    "presence": ("Charm", "Cool", "Leadership", "Negotiation"),
}
CHARACTERISTICS = tuple(BY_CHARACTERISTIC)
PRINTED = {skill_key(name): name for names in BY_CHARACTERISTIC.values() for name in names}
CHARACTERISTIC_OF = {
    skill_key(name): score for score, names in BY_CHARACTERISTIC.items() for name in names
}
OTHER_NAMES = {
    **{field: f"Knowledge: {field}" for field in KNOWLEDGE},
    "Pilot: Space": "Piloting: Space",
    "Pilot: Planetary": "Piloting: Planetary",
    "Skullduggery": "Skulduggery",
}
SKILLS = SkillList.of(
    [
        *((name, name) for name in PRINTED),
        *((old, skill_key(new)) for old, new in OTHER_NAMES.items()),
    ],
    {name: name for name in CHARACTERISTICS},
)
