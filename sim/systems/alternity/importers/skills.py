"""A stat block's list of skills: "Athletics [12]-throw [13], climb [13]; Stamina [10]"."""

import re

from attrs import Factory, define

from sim.plugin.importing import Remarks
from sim.plugin.keys import quote, typo_of
from sim.plugin.skills import skill_key
from sim.systems.alternity.loading.skill_list import ABILITY_OF, BROADS, SKILLS, open_ended_broad

HIGHEST_RANK, HIGHEST_SCORE = 12, 50
#: A name, then a score in brackets or in three parts, or else a bare number.
ENTRY = re.compile(
    r"((?:\([^\d()]*\)|[^\d,;\[\]()])+)(?:[\[(](\d+)(?:/\d+/\d+)?[\])]|(\d+)/\d+/\d+|(\d+))?"
)


@define
class Listed:
    """The keys `skills` and `scores`, as they are found."""

    abilities: dict[str, int]
    remarks: Remarks
    ranks: dict[str, int | bool] = Factory(dict)
    scores: dict[str, int] = Factory(dict)

    def ability(self, skill: str) -> int:
        return self.abilities[ABILITY_OF[broad_of(skill)]]

    def has(self, skill: str) -> bool:
        return skill in self.ranks

    def score(self, skill: str) -> int:
        return self.scores.get(
            skill, self.ability(skill) + (skill not in ABILITY_OF) * self.ranks[skill]
        )

    def add_score(self, skill: str, score: int) -> None:
        """Ranks bring benefits, so a score is turned back into its rank where it can be."""
        rank = score - self.ability(skill)
        if skill in ABILITY_OF:
            self.ranks[skill], fits = True, rank == 0
        else:
            self.add_rank(skill, max(1, min(HIGHEST_RANK, rank)))
            fits = 1 <= rank <= HIGHEST_RANK
        if not fits:
            self.scores[skill] = self.remarks.whole(skill, score, 1, HIGHEST_SCORE, 1)

    def add_rank(self, skill: str, rank: int) -> None:
        self.ranks[skill] = True if skill in ABILITY_OF else max(rank, self.ranks.get(skill, 0))


def broad_of(skill: str) -> str:
    return BROADS.get(skill) or open_ended_broad(skill) or ""


def read_skills(text: str, listed: Listed) -> None:
    """A bare number is a rank, unless broad skills have them too, or it is too high for one."""
    text = re.sub(r"(?i)\branged (?:weapons|wpns\.?), (modern|primitive)", r"\1 ranged", text)
    entries = [(found[1].strip(" -.:"), *found.groups()[1:]) for found in ENTRY.finditer(text)]
    numbered = (name for name, _, _, bare in entries if bare and bare != "1")
    are_scores = any(skill_in(name, "") in ABILITY_OF for name in numbered)
    broad = ""
    for name, bracketed, in_parts, bare in entries:
        number = bracketed or in_parts or bare or ""
        if not (name or number) or name.lower() == "none":
            continue
        skill = skill_in(name, broad) or guessed(name, broad, listed.remarks)
        skill = skill if skill_key(name) else None
        if not skill or len(number) > 2:
            listed.remarks.remark(f"could not place the skill {quote(f'{name} {number}'.strip())}")
            continue
        broad = broad_of(skill)
        if number and (not bare or are_scores or int(bare) > HIGHEST_RANK):
            listed.add_score(skill, int(number))
        else:
            listed.add_rank(skill, int(number or 1))


def skill_in(name: str, broad: str) -> str | None:
    """`broad` is the last broad skill named. A specialty under it is printed in lower case."""
    alone, under = SKILLS.meant_by(name), SKILLS.meant_by(f"{broad} {name}")
    if found := (alone or under) if name[:1].isupper() else (under or alone):
        return found[0]
    if open_ended_broad(name):
        return skill_key(name)
    is_specialty = name[:1].islower() and not typo_of(skill_key(name), SKILLS.meanings)
    return (
        skill_key(f"{broad} {name}")
        if is_specialty and open_ended_broad(f"{broad} {name}")
        else None
    )


def guessed(name: str, broad: str, remarks: Remarks) -> str | None:
    for written in (name, f"{broad} {name}"):
        if meant := SKILLS.meant_by(typo_of(skill_key(written), SKILLS.meanings) or ""):
            remarks.remark(f"guessed the skill {meant[0]}, from {quote(name)}")
            return meant[0]
    return None
