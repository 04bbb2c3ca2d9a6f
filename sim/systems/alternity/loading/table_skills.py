"""The game's skills together with those that one scenario adds."""

from collections.abc import Mapping
from typing import Any

from attrs import evolve, frozen

from events.alternity.terms import Skill
from sim.plugin import Setup
from sim.plugin.keys import Place, match, typo_of
from sim.plugin.skills import SkillList, skill_key, skill_number
from sim.systems.alternity.loading.skill_list import (
    ABILITY_NAMES,
    ABILITY_OF,
    BROADS,
    SKILLS,
    open_ended_broad,
)

FIGHTING = {skill.name.lower(): skill for skill in Skill}
USUAL_ABILITY = "intelligence"
ACTION_CHECK = "action_check"


@frozen
class TableSkills:
    names: SkillList
    #: The broad skill of each specialty that a player has named.
    named: Mapping[str, str]

    def broad_of(self, skill: str) -> str:
        """A skill of the table's own stands alone."""
        return BROADS.get(skill) or self.named.get(skill, skill)

    def ability_of(self, skill: str) -> str:
        """Of a skill, or of a feat."""
        own = self.names.own.get(skill) or ABILITY_NAMES.get(skill)
        return own or ABILITY_OF[self.broad_of(skill)]

    def called(self, name: str, place: Place) -> str | None:
        """What a task or a game master calls for: a skill, or an ability for a feat."""
        return ABILITY_NAMES.get(skill_key(name)) or next(iter(self.names.find(name, place)), None)

    def numbers(self, name: str, place: Place) -> list[int]:
        """What a talent's `checks` means. An ability or a broad skill takes in all under it."""
        every = (*BROADS, *self.named, *self.names.own)
        if match(name, [ACTION_CHECK]):
            meant = [ACTION_CHECK]
        elif ability := ABILITY_NAMES.get(skill_key(name)):
            meant = [ability, *(each for each in every if self.ability_of(each) == ability)]
        else:
            found = self.names.find(name, place)
            meant = [each for each in every if each in found or self.broad_of(each) in found]
        return list(map(number_of, meant))


def table_skills(setup: Setup[Any, Any]) -> TableSkills:
    """Besides `[skills]`, a skill's cost or a task may bring in one that a sheet has."""
    names = SKILLS.at_table(setup)
    sheets = (each.keys for each in setup.entrants if not each.copy)
    held = {skill_key(name) for keys in sheets for name in (*keys.skills, *keys.scores)}
    strange = sorted(name for name in held if name not in names.meanings)
    if not strange:
        return TableSkills(names, {})
    named = {name: broad for name in strange if (broad := open_ended_broad(name))}
    called = dict.fromkeys(map(skill_key, setup.options.skill_costs), USUAL_ABILITY) | {
        skill_key(task.skill): ABILITY_NAMES[task.ability or USUAL_ABILITY]
        for task in setup.tasks.values()
    }
    own = {
        name: called[name]
        for name in strange
        if name in called and name not in {*named, *ABILITY_NAMES} and not typo_of(name, FIGHTING)
    }
    meanings = {**names.meanings, **{name: (name,) for name in (*named, *own)}}
    return TableSkills(evolve(names, meanings=meanings, own={**names.own, **own}), named)


def number_of(skill: str) -> int:
    return FIGHTING[skill] if skill in FIGHTING else skill_number(skill)
