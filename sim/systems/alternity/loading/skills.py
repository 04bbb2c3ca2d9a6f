"""From a sheet's abilities and ranks to its scores and standing steps."""

from collections.abc import Mapping
from typing import Any

from attrs import define

from events.alternity.notes import Reason
from events.alternity.sheets import Adjustment, Check
from events.alternity.terms import Gravity, Light, Profession, Skill
from sim.plugin import Setup
from sim.plugin.keys import Place, match
from sim.systems.alternity.loading.athletics import GEAR_STEPS, HOLD_STEPS, SURFACE_STEPS
from sim.systems.alternity.loading.derived import reached
from sim.systems.alternity.loading.keys import CharacterKeys, FieldKeys
from sim.systems.alternity.loading.skill_list import ABILITIES, ABILITY_OF, BROADS, JOINED
from sim.systems.alternity.loading.table_skills import (
    ACTION_CHECK,
    FIGHTING,
    TableSkills,
    number_of,
    table_skills,
)
from sim.systems.alternity.rules.checks import UNSPECIALIZED_STEP

#: Their checks are reactions, and no actions.
PASSIVE_SKILLS = ("stamina", "awareness", "resolve")
COMBAT_SKILLS = (
    *("armor_operation", "heavy_weapons", "melee_combat"),
    *("modern_ranged", "primitive_ranged"),
)
FREE_SKILLS = {
    **dict.fromkeys(("human", "mechalus"), ("stamina", "vehicle_operation")),
    **dict.fromkeys(("t'sa", "tsa"), ("stamina", "manipulation")),
    "fraal": ("vehicle_operation",),
    "sesheyan": ("stamina", "acrobatics"),
    "weren": ("stamina",),
}
#: Any other broad skill may have ranks, for a table that does not tell its specialties apart.
WITHOUT_RANKS = {*(FIGHTING.keys() & ABILITY_OF), "manipulation", "survival", "vehicle_operation"}
GIVEN_TWICE = "this skill is given twice; remove one of them"
BROAD_WITH_RANKS = "a broad skill has no ranks; write true, or name one of its specialties"
NO_BRAWL = "these house rules have no brawl, so fists roll the broad skill, without these ranks"
#: What `modifiers` can name besides skills.
OTHER_CHECKS = ("attack", "parry", ACTION_CHECK)
#: The ranks in zero-g that each take a step off, and the steps without any.
GRAVITY_STEPS = {Gravity.ZERO: ((1, 4, 7, 10), 3), Gravity.LIGHT: ((1, 4), 1)}
#: From this rank, the bonus in light gravity goes to any action.
AT_HOME_IN_LIGHT_GRAVITY = 4


def check_of(score: int, rank: int, steps: list[tuple[Reason, int]], skill: int = -1) -> Check:
    adjustments = tuple(Adjustment(reason, amount) for reason, amount in steps if amount)
    return Check(score, sum(each.steps for each in adjustments), rank, adjustments, int(skill))


def adjusted(check: Check, *steps: tuple[Reason, int]) -> Check:
    before = [(each.reason, each.steps) for each in check.adjustments]
    return check_of(check.score, check.rank, [*before, *steps], check.skill)


@define
class Training:
    """Skills go by their names in `skill_list`."""

    keys: CharacterKeys
    field: FieldKeys
    skills: TableSkills
    ranks: dict[str, int]
    broad: set[str]
    scores: dict[str, int]
    modifiers: dict[str, int]
    specialty: str | None
    #: Untrained in its armor, and so without rank benefits.
    hampered: bool = False

    def rank(self, skill: Skill) -> int:
        return self.ranks.get(skill.name.lower(), 0)

    def has_broad(self, skill: Skill) -> bool:
        return skill.name.lower() in self.broad

    def benefit_rank(self, skill: Skill) -> int:
        return 0 if self.hampered else self.rank(skill)

    def standing(self, check: str) -> tuple[Reason, int]:
        return Reason.STANDING_MODIFIER, self.modifiers.get(check, 0)

    def check(self, skill: Skill) -> Check:
        return self.named_check(skill.name.lower())

    def named_check(self, skill: str, rolled_on: str | None = None) -> Check:
        """A game master may have it rolled on another ability than its own."""
        broad, rank = self.skills.broad_of(skill), self.ranks.get(skill, 0)
        rolled_on = rolled_on or self.skills.ability_of(skill)
        ability = getattr(self.keys, rolled_on)
        if rank:
            score, steps = self.scores.get(skill, ability + rank), []
        elif skill == "fall":
            score, steps = ability, [(Reason.FEAT, UNSPECIALIZED_STEP)]
        elif broad in self.broad:
            score = self.scores.get(broad, ability)
            steps = [(Reason.BROAD_SKILL, UNSPECIALIZED_STEP)]
        else:
            score, steps = ability // 2, [(Reason.UNTRAINED, UNSPECIALIZED_STEP)]
        if self.modifiers:
            standing = sum(self.modifiers.get(each, 0) for each in {skill, broad})
            steps += [(Reason.STANDING_MODIFIER, standing)]
        steps += [(Reason.COMBAT_SPEC, -int(skill == self.specialty))]
        if self.feels_gravity(rolled_on, broad in PASSIVE_SKILLS):
            steps += [(Reason.GRAVITY, self.gravity_steps())]
        if skill == "climb":
            steps += self.climbing_steps()
        return check_of(score, rank, steps, number_of(skill))

    def feat(self, ability: str) -> Check:
        gravity = self.gravity_steps() * self.feels_gravity(ability)
        steps = [(Reason.FEAT, UNSPECIALIZED_STEP), (Reason.GRAVITY, gravity)]
        return check_of(getattr(self.keys, ability), 0, steps, number_of(ability))

    def free_check(self, skill: str, rolled_on: str | None = None) -> Check:
        """Of any skill, or a feat of an ability."""
        return self.feat(skill) if skill in ABILITIES else self.named_check(skill, rolled_on)

    def climbing_steps(self) -> list[tuple[Reason, int]]:
        surface = {*self.field.surface, *["dark"] * (self.field.light == Light.DARK)}
        return [
            (Reason.SURFACE, sum(SURFACE_STEPS[each] for each in surface)),
            (Reason.HANDHOLDS, HOLD_STEPS[self.field.holds]),
            (Reason.CLIMBING_GEAR, GEAR_STEPS[self.keys.climbing_gear]),
        ]

    def feels_gravity(self, ability: str, passive: bool = False) -> bool:
        if self.field.gravity == Gravity.NORMAL:
            return False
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


def by_skill(skills: TableSkills, written: Mapping[str, int], place: Place) -> dict[str, int]:
    """Of two printed skills that are one here, the higher counts."""
    found: dict[str, int] = {}
    for name, value in written.items():
        for skill in skills.names.find(name, place.at(name)):
            if skill in found and skill not in JOINED:
                place.at(name).complain(GIVEN_TWICE)
            found[skill] = max(value, found.get(skill, value))
    return found


def read_training(setup: Setup[Any, Any], keys: CharacterKeys, place: Place) -> Training:
    skills = table_skills(setup)
    for name, rank in keys.skills.items():
        meant = set(skills.names.meant_by(name))
        if rank > 1 and meant & WITHOUT_RANKS:
            place.at("skills", name).complain(BROAD_WITH_RANKS)
        elif rank and "brawl" in meant:
            place.at("skills", name).warn(NO_BRAWL)
    listed = by_skill(skills, keys.skills, place.at("skills"))
    printed = {name: each.score for name, each in keys.scores.items()}
    scores = by_skill(skills, printed, place.at("scores"))
    held = dict.fromkeys(scores, 1) | {name: rank for name, rank in listed.items() if rank}
    alone = (name for name in held if held[name] is True and skills.broad_of(name) == name)
    broad_only = {*WITHOUT_RANKS, *alone}
    ranks = {name: int(rank) for name, rank in held.items() if name not in broad_only}
    broad = {*FREE_SKILLS.get(keys.species, ()), *map(skills.broad_of, held)}
    modifiers, specialty = read_modifiers(keys, place, skills), specialty_of(keys, place, skills)
    return Training(keys, setup.scene, skills, ranks, broad, scores, modifiers, specialty)


def read_modifiers(keys: CharacterKeys, place: Place, skills: TableSkills) -> dict[str, int]:
    written = keys.modifiers.items()
    on_skills = {name: steps for name, steps in written if not match(name, OTHER_CHECKS)}
    others = {check: steps for name, steps in written if (check := match(name, OTHER_CHECKS))}
    return by_skill(skills, on_skills, place.at("modifiers")) | others


def specialty_of(keys: CharacterKeys, place: Place, skills: TableSkills) -> str | None:
    if keys.resistance_bonus and keys.profession != Profession.FREE_AGENT:
        place.at("resistance_bonus").complain('this needs profession = "free agent"')
    if keys.combat_specialty is None:
        return None
    place = place.at("combat_specialty")
    if keys.profession != Profession.COMBAT_SPEC:
        place.complain('this needs profession = "combat spec"')
    for skill in skills.names.find(keys.combat_specialty, place):
        is_combat = skill in FIGHTING and skill not in ABILITY_OF and BROADS[skill] in COMBAT_SKILLS
        if not is_combat and skill not in ("throw", "defensive_martial_arts"):
            place.complain("name a combat specialty, such as rifle or blade")
        return skill
    return None
