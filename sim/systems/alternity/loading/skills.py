"""From a sheet's abilities and ranks to its scores and standing steps."""

from collections.abc import Collection, Iterator

from attrs import define

from events.alternity.notes import Reason
from events.alternity.sheets import Adjustment, Check
from events.alternity.terms import Gravity, Light, Profession, Skill
from sim.plugin.keys import Place, match, plain
from sim.systems.alternity.loading.athletics import GEAR_STEPS, HOLD_STEPS, SURFACE_STEPS
from sim.systems.alternity.loading.derived import reached
from sim.systems.alternity.loading.keys import CharacterKeys, FieldKeys
from sim.systems.alternity.rules.checks import UNSPECIALIZED_STEP

#: Each broad skill's ability. Its specialties follow it in `Skill`, but for the last three.
BROAD_SKILLS = {
    Skill.ARMOR_OPERATION: "strength",
    Skill.ATHLETICS: "strength",
    Skill.HEAVY_WEAPONS: "strength",
    Skill.MELEE_COMBAT: "strength",
    Skill.ACROBATICS: "dexterity",
    Skill.MODERN_RANGED: "dexterity",
    Skill.PRIMITIVE_RANGED: "dexterity",
    Skill.STEALTH: "dexterity",
    Skill.STAMINA: "constitution",
    Skill.MOVEMENT: "constitution",
    Skill.KNOWLEDGE: "intelligence",
    Skill.TECHNICAL_SCIENCE: "intelligence",
    Skill.AWARENESS: "will",
    Skill.RESOLVE: "will",
}
BROAD_OF = {skill: max(broad for broad in BROAD_SKILLS if broad <= skill) for skill in Skill} | {
    Skill.JUMP: Skill.ATHLETICS,
    Skill.AIR_MANEUVERABILITY: Skill.ARMOR_OPERATION,
    Skill.WATER_MANEUVERABILITY: Skill.ARMOR_OPERATION,
}
#: Their checks are reactions, and no actions.
PASSIVE_SKILLS = (Skill.STAMINA, Skill.AWARENESS, Skill.RESOLVE)
COMBAT_SKILLS = (
    *(Skill.ARMOR_OPERATION, Skill.HEAVY_WEAPONS, Skill.MELEE_COMBAT),
    *(Skill.MODERN_RANGED, Skill.PRIMITIVE_RANGED),
)
FREE_SKILLS = {
    **dict.fromkeys(("human", "mechalus", "t'sa", "tsa", "weren"), (Skill.STAMINA,)),
    "sesheyan": (Skill.STAMINA, Skill.ACROBATICS),
}
SKILL_NAMES = {skill.name.lower(): skill for skill in Skill} | {
    "modern_ranged_weapons": Skill.MODERN_RANGED,
    "primitive_ranged_weapons": Skill.PRIMITIVE_RANGED,
    "melee_weapons": Skill.MELEE_COMBAT,
    "melee": Skill.MELEE_COMBAT,
    "unarmed_attack": Skill.MELEE_COMBAT,
    "combat_armor": Skill.OPERATION,
    "powered_armor": Skill.OPERATION,
    "powered_weapon": Skill.POWERED,
    "natural_weapons": Skill.NATURAL,
    "submachine_gun": Skill.SMG,
    "direct": Skill.DIRECT_FIRE,
    "indirect": Skill.INDIRECT_FIRE,
    "zero_g_training": Skill.ZERO_G,
    "hide": Skill.CONCEAL,
    "physical": Skill.PHYSICAL_RESOLVE,
    "mental": Skill.MENTAL_RESOLVE,
    "air": Skill.AIR_MANEUVERABILITY,
    "water": Skill.WATER_MANEUVERABILITY,
}
#: The skills that only add to a sheet's price, each with its broad skill.
PEACEFUL_SKILLS = {
    "daredevil": "acrobatics",
    "trailblazing": "movement",
    **dict.fromkeys(("manipulation", "lockpick", "pickpocket", "prestidigitation"), "manipulation"),
    **dict.fromkeys(("survival", "survival_training", "adaptability"), "survival"),
    **dict.fromkeys(("vehicle_operation", "air_vehicle", "land_vehicle"), "vehicle_operation"),
    **dict.fromkeys(("space_vehicle", "water_vehicle"), "vehicle_operation"),
    **{name: name for name in ("system_operation", "computer_operation", "interaction")},
}
GIVEN_TWICE = "this skill is given twice; remove one of them"
BROAD_WITH_RANKS = "a broad skill has no ranks; write true, or name one of its specialties"
#: What `modifiers` can name besides skills.
OTHER_CHECKS = ("attack", "parry", "action_check")
#: The ranks in zero-g that each take a step off, and the steps without any.
GRAVITY_STEPS = {Gravity.ZERO: ((1, 4, 7, 10), 3), Gravity.LIGHT: ((1, 4), 1)}
#: From this rank, the bonus in light gravity goes to any action.
AT_HOME_IN_LIGHT_GRAVITY = 4


def peaceful_skill(name: str, extra: Collection[str] = ()) -> str | None:
    """It too may follow its broad skill: "Vehicle Operation-land". `extra` are the table's own."""
    typed = plain(name)
    for skill, broad in PEACEFUL_SKILLS.items():
        if typed in (skill, f"{broad}_{skill}", f"{broad}_{skill.removesuffix('_vehicle')}"):
            return skill
    return typed if typed in extra else None


def fighting_skill(name: str) -> Skill | None:
    """A specialty may be written after its broad skill: "Stamina-endurance"."""
    typed = plain(name)
    for broad in (each for each in SKILL_NAMES if SKILL_NAMES[each] in BROAD_SKILLS):
        skill = SKILL_NAMES.get(typed.removeprefix(f"{broad}_"))
        if skill is not None and BROAD_OF[skill] == SKILL_NAMES[broad]:
            return skill
    return None


def skill_named(name: str, place: Place) -> Skill | None:
    if peaceful_skill(name):
        place.complain("this skill makes no difference in a fight; remove it")
        return None
    if plain(name).removeprefix("unarmed_attack_") == "brawl":
        place.complain(
            'these house rules have no brawl; use "melee_combat" or "power_martial_arts"'
        )
        return None
    if (skill := fighting_skill(name)) is not None:
        return skill
    found = place.find(name, SKILL_NAMES, "skill that matters in a fight called")
    return None if found is None else SKILL_NAMES[found]


def check_of(score: int, rank: int, steps: list[tuple[Reason, int]]) -> Check:
    adjustments = tuple(Adjustment(reason, amount) for reason, amount in steps if amount)
    return Check(score, sum(each.steps for each in adjustments), rank, adjustments)


def adjusted(check: Check, *steps: tuple[Reason, int]) -> Check:
    before = [(each.reason, each.steps) for each in check.adjustments]
    return check_of(check.score, check.rank, [*before, *steps])


@define
class Training:
    keys: CharacterKeys
    field: FieldKeys
    ranks: dict[Skill, int]
    broad: set[Skill]
    scores: dict[Skill, int]
    modifiers: dict[Skill | str, int]
    specialty: Skill | None
    #: The ranks in skills that matter in no fight; 1 for a broad skill.
    peaceful: dict[str, int]
    #: Untrained in its armor, and so without rank benefits.
    hampered: bool = False

    def rank(self, skill: Skill) -> int:
        return self.ranks.get(skill, 0)

    def benefit_rank(self, skill: Skill) -> int:
        return 0 if self.hampered else self.rank(skill)

    def standing(self, check: str) -> tuple[Reason, int]:
        return Reason.STANDING_MODIFIER, self.modifiers.get(check, 0)

    def check(self, skill: Skill) -> Check:
        broad, rank = BROAD_OF[skill], self.rank(skill)
        ability = getattr(self.keys, BROAD_SKILLS[broad])
        if rank:
            score, steps = self.scores.get(skill, ability + rank), []
        elif skill == Skill.FALL:
            score, steps = ability, [(Reason.FEAT, UNSPECIALIZED_STEP)]
        elif broad in self.broad:
            score = self.scores.get(broad, ability)
            steps = [(Reason.BROAD_SKILL, UNSPECIALIZED_STEP)]
        else:
            score, steps = ability // 2, [(Reason.UNTRAINED, UNSPECIALIZED_STEP)]
        standing = sum(self.modifiers.get(each, 0) for each in {skill, broad})
        steps += [(Reason.STANDING_MODIFIER, standing)]
        steps += [(Reason.COMBAT_SPEC, -int(skill == self.specialty))]
        if self.feels_gravity(BROAD_SKILLS[broad], broad in PASSIVE_SKILLS):
            steps += [(Reason.GRAVITY, self.gravity_steps())]
        if skill == Skill.CLIMB:
            steps += self.climbing_steps()
        return check_of(score, rank, steps)

    def climbing_steps(self) -> list[tuple[Reason, int]]:
        surface = {*self.field.surface, *["dark"] * (self.field.light == Light.DARK)}
        return [
            (Reason.SURFACE, sum(SURFACE_STEPS[each] for each in surface)),
            (Reason.HANDHOLDS, HOLD_STEPS[self.field.holds]),
            (Reason.CLIMBING_GEAR, GEAR_STEPS[self.keys.climbing_gear]),
        ]

    def feels_gravity(self, ability: str, passive: bool = False) -> bool:
        if ability in ("strength", "dexterity"):
            return True
        at_home = self.rank(Skill.ZERO_G) >= AT_HOME_IN_LIGHT_GRAVITY
        return at_home and self.field.gravity == Gravity.LIGHT and not passive

    def gravity_steps(self) -> int:
        """A sesheyan counts as rank 1, and is a step better for having bought the skill."""
        if self.field.gravity == Gravity.NORMAL:
            return 0
        ranks, untrained = GRAVITY_STEPS[self.field.gravity]
        born_to_it = self.keys.species == "sesheyan"
        return untrained - reached(self.rank(Skill.ZERO_G), ranks) - born_to_it


def by_skill(written: dict[str, int], place: Place) -> Iterator[tuple[Skill, int, Place]]:
    seen = set()
    for name, value in written.items():
        skill = skill_named(name, place.at(name))
        if skill in seen:
            place.at(name).complain(GIVEN_TWICE)
        elif skill is not None:
            seen.add(skill)
            yield skill, value, place.at(name)


def read_peaceful(keys: CharacterKeys, place: Place, extra: Collection[str]) -> dict[str, int]:
    ranks: dict[str, int] = {}
    for name, rank in keys.skills.items():
        if (skill := peaceful_skill(name, extra)) is None:
            continue
        if skill in ranks:
            place.at(name).complain(GIVEN_TWICE)
        elif PEACEFUL_SKILLS.get(skill) == skill and rank > 1:
            place.at(name).complain(BROAD_WITH_RANKS)
        ranks[skill] = int(rank)
    return {skill: rank for skill, rank in ranks.items() if rank}


def read_training(
    keys: CharacterKeys,
    field: FieldKeys,
    place: Place,
    extra: Collection[str] = (),
    worked: Collection[str] = (),
) -> Training:
    """`extra` are the skills of the table's own, which the scenario prices.

    `worked` are those of tasks, whose scores and modifiers are read with the task.
    """
    extra = {*extra, *worked}
    peaceful = read_peaceful(keys, place.at("skills"), extra)
    fighting = {name: rank for name, rank in keys.skills.items() if not peaceful_skill(name, extra)}
    parents = (SKILL_NAMES.get(PEACEFUL_SKILLS.get(name, "")) for name in peaceful)
    broad = {*FREE_SKILLS.get(keys.species, ()), *(each for each in parents if each is not None)}
    ranks = {}
    for skill, rank, at in by_skill(fighting, place.at("skills")):
        if skill in BROAD_SKILLS and rank > 1:
            at.complain(BROAD_WITH_RANKS)
        elif skill not in BROAD_SKILLS:
            ranks[skill] = int(rank)
        if rank:
            broad.add(BROAD_OF[skill])
    printed = {
        name: each.score
        for name, each in keys.scores.items()
        if peaceful_skill(name, worked) not in worked
    }
    scores = {skill: score for skill, score, _ in by_skill(printed, place.at("scores"))}
    for skill in scores:
        broad.add(BROAD_OF[skill])
        if skill not in BROAD_SKILLS:
            ranks[skill] = ranks.get(skill) or 1
    modifiers, specialty = read_modifiers(keys, place, worked), specialty_of(keys, place)
    return Training(keys, field, ranks, broad, scores, modifiers, specialty, peaceful)


def read_modifiers(
    keys: CharacterKeys, place: Place, worked: Collection[str]
) -> dict[Skill | str, int]:
    written = [
        each for each in keys.modifiers.items() if peaceful_skill(each[0], worked) not in worked
    ]
    on_skills = {name: steps for name, steps in written if not match(name, OTHER_CHECKS)}
    skills = {skill: steps for skill, steps, _ in by_skill(on_skills, place.at("modifiers"))}
    others = {check: steps for name, steps in written if (check := match(name, OTHER_CHECKS))}
    return dict([*skills.items(), *others.items()])


def specialty_of(keys: CharacterKeys, place: Place) -> Skill | None:
    if keys.resistance_bonus and keys.profession != Profession.FREE_AGENT:
        place.at("resistance_bonus").complain('this needs profession = "free agent"')
    if keys.combat_specialty is None:
        return None
    place = place.at("combat_specialty")
    if keys.profession != Profession.COMBAT_SPEC:
        place.complain('this needs profession = "combat spec"')
    skill = skill_named(keys.combat_specialty, place)
    also_combat = (None, Skill.THROW, Skill.DEFENSIVE_MARTIAL_ARTS)
    if skill not in also_combat and (skill in BROAD_SKILLS or BROAD_OF[skill] not in COMBAT_SKILLS):
        place.complain("name a combat specialty, such as rifle or blade")
    return skill
