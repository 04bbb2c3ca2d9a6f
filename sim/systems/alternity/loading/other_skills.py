"""Checks with skills that no fight uses: for tasks, and for a game master's own calls."""

from collections.abc import Collection, Mapping
from typing import TypeVar

from events.alternity.notes import Reason
from events.alternity.sheets import Check
from sim.plugin.keys import plain
from sim.systems.alternity.loading.keys import CharacterKeys
from sim.systems.alternity.loading.skills import PEACEFUL_SKILLS, check_of, peaceful_skill
from sim.systems.alternity.rules.checks import UNSPECIALIZED_STEP

Value = TypeVar("Value")
ABILITIES = ("strength", "dexterity", "constitution", "intelligence", "will", "personality")
ABILITY_OF = {
    **dict.fromkeys(("acrobatics", "manipulation", "vehicle_operation"), "dexterity"),
    **dict.fromkeys(("movement", "survival"), "constitution"),
    **dict.fromkeys(("system_operation", "computer_operation"), "intelligence"),
    "interaction": "personality",
}


def ability_named(word: str) -> str | None:
    return next((each for each in ABILITIES if plain(word) in (each, each[:3])), None)


def proper_name(name: str) -> str:
    return peaceful_skill(name) or plain(name)


def by_proper_name(written: Mapping[str, Value]) -> dict[str, Value]:
    return {proper_name(name): value for name, value in written.items()}


def broad_of(skill: str) -> str:
    return PEACEFUL_SKILLS.get(skill, skill)


def feat_check(keys: CharacterKeys, ability: str) -> Check:
    return check_of(getattr(keys, ability), 0, [(Reason.FEAT, UNSPECIALIZED_STEP)])


def other_check(keys: CharacterKeys, skill: str, ability: str, free: Collection[str] = ()) -> Check:
    """`free` are broad skills that it has besides those that its sheet writes."""
    ranks, scores = by_proper_name(keys.skills), by_proper_name(keys.scores)
    broad, score, rank = broad_of(skill), getattr(keys, ability), ranks.get(skill, 0)
    is_broad = PEACEFUL_SKILLS.get(skill) == skill or (rank is True and broad == skill)
    if not is_broad and (rank or skill in scores):
        score = scores[skill].score if skill in scores else score + rank
        return check_of(score, int(rank) or 1, [])
    held = [*(each for each in ranks if ranks[each]), *scores, *free]
    if broad not in map(broad_of, held):
        return check_of(score // 2, 0, [(Reason.UNTRAINED, UNSPECIALIZED_STEP)])
    score = scores[broad].score if broad in scores else score
    return check_of(score, 0, [(Reason.BROAD_SKILL, UNSPECIALIZED_STEP)])
