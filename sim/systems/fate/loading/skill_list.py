"""Our skills by every spelling, other Fate games' skills in terms of them, and a table's own."""

from collections.abc import Mapping
from typing import Any

from attrs import frozen

from events.fate.sheets import MOST_SKILLS, Skill
from sim.plugin import Setup
from sim.plugin.keys import Place
from sim.plugin.skills import SkillList, skill_key
from sim.systems.fate.rules.skills import PARENTS

LONGER_NAMES = {
    "climbing": Skill.ACROBATICS,
    "balance": Skill.ACROBATICS,
    "acrobatics,_climbing_and_balance": Skill.ACROBATICS,
    "eye_hand_coordination": Skill.EYE_HAND,
    "convincing_others": Skill.CONVINCING,
}
OWN_NAMES = {skill.name.lower(): skill for skill in Skill} | LONGER_NAMES


def under_parent(name: str, skill: Skill) -> str:
    """`mechanical_firearms` is written `mechanical/firearms`."""
    parent = PARENTS[skill].name.lower()
    return f"{parent}/{name.removeprefix(f'{parent}_')}"


SKILL_NAMES = (
    OWN_NAMES
    | {under_parent(name, skill): skill for name, skill in OWN_NAMES.items() if skill in PARENTS}
    | {
        "melee": Skill.MELEE_COMBAT,
        "ranged": Skill.RANGED_COMBAT,
        "defence": Skill.DEFENSE,
        "guns": Skill.FIREARMS,
        "energy": Skill.ENERGY_WEAPONS,
    }
)
#: From Fate Core, The Dresden Files and Spirit of the Century. The correspondence is ours.
OTHER_GAMES = {
    **dict.fromkeys(("fight", "fists", "weapons"), "melee_combat"),
    **dict.fromkeys(("will", "discipline"), "resolve"),
    **dict.fromkeys(("crafts", "craftsmanship", "engineering"), "mechanical"),
    "academics": "humanities",
    "art": "arts",
    "contacts": "contacting_network",
    "deceive": "deceit",
    "drive": "driving",
    "investigate": "investigation",
    "notice": "alertness",
    "performance": "performing",
    "physique": "might endurance",
    "pilot": "piloting",
    "presence": "leadership",
    "provoke": "intimidation",
    "rapport": "convincing",
    "scholarship": "humanities general_science medicine",
    "science": "general_science medicine",
    "shoot": "ranged_combat",
    "survival": "outdoorsman",
}
#: Theirs too, but like none of ours.
WITHOUT_A_MATCH = ("conviction", "gambling", "lore", "mysteries")
SKILLS = SkillList.of(
    [
        *((name, skill.name.lower()) for name, skill in SKILL_NAMES.items()),
        *((name, skill) for name, ours in OTHER_GAMES.items() for skill in ours.split()),
    ]
)
OURS = {skill.name.lower(): skill for skill in Skill}
OUR_SPELLINGS = set(map(skill_key, SKILL_NAMES))


@frozen
class TableSkills:
    names: SkillList
    #: Each skill's place among a character's ratings. The table's own follow ours.
    order: Mapping[str, int]

    def numbers(self, name: str, place: Place) -> list[int]:
        return [self.order[skill] for skill in self.names.find(name, place) if skill in self.order]

    def under(self, name: str, place: Place) -> list[int]:
        """With their sub-skills."""
        meant = self.numbers(name, place)
        return meant + [skill for skill, parent in PARENTS.items() if parent in meant]

    def is_foreign(self, name: str) -> bool:
        """Whether it is another game's name, or the table's, for any of ours."""
        meant = self.names.meant_by(name)
        return skill_key(name) not in OUR_SPELLINGS and bool(OURS.keys() & meant)

    def by_skill(self, written: Mapping[str, int], place: Place) -> dict[int, int]:
        """Our own name for a skill comes first. Of other names for it, the highest counts."""
        ours: dict[int, int] = {}
        foreign: dict[int, int] = {}
        for name, value in written.items():
            for skill in self.numbers(name, place.at(name)):
                if self.is_foreign(name):
                    foreign[skill] = max(value, foreign.get(skill, value))
                    continue
                if skill in ours:
                    place.at(name).complain("this skill is given twice; remove one of them")
                ours[skill] = value
        return foreign | ours


def table_skills(setup: Setup[Any, Any]) -> TableSkills:
    declared = SKILLS.at_table(setup)
    own = list(dict.fromkeys([*WITHOUT_A_MATCH, *declared.own]))
    if len(own) > (most := MOST_SKILLS - len(Skill)):
        limit = most - len(WITHOUT_A_MATCH)
        setup.place.at("skills").complain(f"the limit is {limit} skills of the table's own")
    order = {name: len(Skill) + setup.word("skills", name) for name in own[:most]}
    meanings = {name: (name,) for name in WITHOUT_A_MATCH} | dict(declared.meanings)
    return TableSkills(SkillList(meanings), {**OURS, **order})
