"""From the skills on a ship's and a crew member's sheets to that member's dice."""

from typing import Any

import attrs
from attrs import frozen

from events.vehicles.sheets import Skill, Training
from sim.plugin.keys import Entrant, Place
from sim.plugin.skills import SkillList, skill_key
from sim.systems.vehicles.loading.keys import Keys, SkillKeys
from sim.systems.vehicles.loading.ships import CrewMember, VehicleSetup
from sim.systems.vehicles.loading.skill_list import CHARACTERISTIC_OF, SKILLS

USUAL_CHARACTERISTIC = 3
FIGHTING = tuple(skill.name.lower() for skill in Skill)
#: The rules roll one Piloting. Its two kinds, by whether the vehicle is planetary.
KINDS_OF_PILOTING = ("piloting_space", "piloting_planetary")
USUAL_GROUP_SKILLS = ("piloting", "gunnery")


@frozen
class TableSkills:
    names: SkillList
    #: In the order of `Crew.skills`.
    characteristics: dict[str, str]

    def numbers(self, name: str, place: Place) -> list[int]:
        """The places in `Crew.skills` that a name means."""
        order, meant = list(self.characteristics), self.names.find(name, place)
        return [0 if skill in KINDS_OF_PILOTING else order.index(skill) for skill in meant]

    def under(self, name: str, place: Place) -> list[int]:
        """What a talent's `checks` means: a skill, or all those of a characteristic."""
        scores = enumerate(self.characteristics.values())
        return [at for at, score in scores if score == skill_key(name)] or self.numbers(name, place)


def table_skills(setup: VehicleSetup) -> TableSkills:
    names = SKILLS.at_table(setup)
    every = {**CHARACTERISTIC_OF, **names.own}
    others = [skill for skill in every if skill not in (*FIGHTING, *KINDS_OF_PILOTING)]
    for skill in others:
        setup.word("skills", skill.replace("_", " "))
    return TableSkills(names, {skill: every[skill] for skill in (*FIGHTING, *others)})


def written_ranks(skills: TableSkills, holder: Entrant[Any], planetary: bool) -> dict[str, int]:
    """A sheet that has only the other kind of Piloting is taken to fly with that."""
    flat = {name: getattr(holder.keys, name) for name in attrs.fields_dict(SkillKeys)}
    ranks = {name: rank for name, rank in flat.items() if rank is not None}
    for name, rank in holder.keys.skills.items():
        place = holder.place.at("skills", name)
        for skill in () if rank is None else skills.names.find(name, place):
            if skill in ranks:
                place.complain(f"`{skill}` is given twice; keep one")
            ranks[skill] = rank
    for kind in (KINDS_OF_PILOTING[planetary], "piloting", KINDS_OF_PILOTING[not planetary]):
        if kind in ranks:
            return ranks | {"piloting": ranks[kind]}
    return ranks


def group_skills(skills: TableSkills, ship: Entrant[Keys], ranks: dict[str, int]) -> set[int]:
    """A minion's stat block lists its skills without ranks, so `skills` may name them too."""
    keys, place = ship.keys, ship.place.at("group_skills")
    if not keys.minions:
        if keys.group_skills is not None:
            place.complain("only a group has these; add `minions`, or remove it")
        return set()
    numbered = [name for name, rank in ranks.items() if not isinstance(rank, bool)]
    for name in ["ranks"] * (keys.ranks is not None) + numbered:
        ship.place.at(name).complain("minions have no ranks; list skills in `group_skills`")
    listed = [*(keys.group_skills or ()), *(name for name, rank in keys.skills.items() if rank)]
    is_given = keys.group_skills is not None or keys.skills
    named = listed if is_given else USUAL_GROUP_SKILLS
    return {number for name in named for number in skills.numbers(name, place)}


def skills_of(
    skills: TableSkills, ship: Entrant[Keys], member: CrewMember, planetary: bool
) -> tuple[Training, ...]:
    abilities, modifiers = member.abilities, [0] * len(skills.characteristics)
    ranks: dict[str, int] = {}
    for holder in (ship, member.entrant):
        ranks |= written_ranks(skills, holder, planetary)
        for name, dice in holder.keys.modifiers.items():
            for number in skills.numbers(name, holder.place.at("modifiers", name)):
                modifiers[number] += dice
    grouped = group_skills(skills, ship, ranks)
    return tuple(
        Training(
            getattr(abilities, score) or USUAL_CHARACTERISTIC,
            0 if ship.keys.minions else int(ranks.get(skill, abilities.ranks)),
            modifiers[number],
            number in grouped,
        )
        for number, (skill, score) in enumerate(skills.characteristics.items())
    )
