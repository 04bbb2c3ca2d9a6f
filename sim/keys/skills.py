"""A game's skills as sheets spell them, and those that a table adds under `[skills]`."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, Self

from attrs import Factory, evolve, frozen

from sim.engine.dice import name_key
from sim.keys.declaring import Notation
from sim.keys.problems import Place
from sim.keys.reading import INVALID
from sim.keys.setup import Setup
from sim.keys.spelling import plain, quote, typo_of


@lru_cache(maxsize=4096)
def skill_key(name: str) -> str:
    """The same for "Piloting: Space", "Piloting (Space)" and `piloting_space`."""
    return re.sub(r"[_,.:;/()\[\]\u2010-\u2015]+", "_", plain(name.replace("&", " and "))).strip(
        "_"
    )


@lru_cache(maxsize=4096)
def skill_number(name: str) -> int:
    """What a roll tells talents of a skill that has no number in the rules. It is above 2**40."""
    return name_key(skill_key(name)) >> 23 | 1 << 40


@frozen
class SkillMeaning(Notation):
    """An entry of `[skills]`: an ability, or the game's skills that it stands for, or true."""

    WRITTEN_AS = ("string", "array", "boolean")
    words: tuple[str, ...] = ()

    @classmethod
    def parse(cls, value: Any) -> Self:
        words = value if isinstance(value, list) else [value]
        if value is True:
            return cls()
        if words and all(isinstance(word, str) for word in words):
            return cls(tuple(words))
        raise ValueError(f"name an ability or a skill, or write true; not {quote(value)}")


@frozen(eq=False)
class SkillList:
    #: By `skill_key`, the names of the skills that each spelling stands for.
    meanings: Mapping[str, tuple[str, ...]]
    #: By `skill_key`, the ability that each spelling means. Empty in a game that has none.
    abilities: Mapping[str, str] = Factory(dict)
    #: The table's own skills, each with its ability.
    own: Mapping[str, str] = Factory(dict)

    @classmethod
    def of(
        cls, spellings: Iterable[tuple[str, str]], abilities: Mapping[str, str] | None = None
    ) -> Self:
        """Each pair is a way to write a skill, and that skill. A spelling may stand for several."""
        meanings: dict[str, dict[str, None]] = {}
        for written, skill in spellings:
            meanings.setdefault(skill_key(written), {})[skill] = None
        return cls({name: tuple(skills) for name, skills in meanings.items()}, abilities or {})

    def at_table(self, setup: Setup[Any, Any]) -> Self:
        """With the scenario's `[skills]`, which come before the game's own spellings."""
        meanings, own = {}, {}
        for written, entry in setup.catalogs["skills"].items():
            place, name = setup.place.at("skills", written), skill_key(written)
            words: tuple[str, ...] = () if entry is INVALID else entry.words
            ability = self.abilities.get(skill_key(words[0])) if len(words) == 1 else None
            if words and not ability:
                meanings[name] = self.stood_for(words, place)
                continue
            if name in self.meanings:
                place.complain("the game has this skill already; remove this entry")
            elif self.abilities and not ability and entry is not INVALID:
                place.complain(f"name its ability: {self.ability_names()}")
            meanings[name], own[name] = (name,), ability or next(iter(self.abilities.values()), "")
        return evolve(self, meanings={**self.meanings, **meanings}, own=own) if meanings else self

    def ability_names(self) -> str:
        return ", ".join(dict.fromkeys(self.abilities.values()))

    def stood_for(self, words: tuple[str, ...], place: Place) -> tuple[str, ...]:
        for word in words:
            if not self.meant_by(word):
                meant = typo_of(skill_key(word), [*self.meanings, *self.abilities])
                own = f"its ability ({self.ability_names()})" if self.abilities else "true"
                fix = f"name one of the game's, or for a skill of your own write {own}"
                fix = f'did you mean "{meant}"?' if meant else fix
                place.complain(f"there is no skill {quote(word)}; {fix}")
        return tuple(dict.fromkeys(skill for word in words for skill in self.meant_by(word)))

    def meant_by(self, name: str) -> tuple[str, ...]:
        return self.meanings.get(skill_key(name), ())

    def find(self, name: str, place: Place) -> tuple[str, ...]:
        """The skills that a name stands for; or none, with a complaint."""
        if skill_key(name) not in self.meanings:
            place.complain(self.objection(name))
        return self.meant_by(name)

    def objection(self, name: str) -> str:
        """It guesses only at a slip of the pen: a skill with a like name may be quite another."""
        meant = typo_of(skill_key(name), self.meanings)
        value = f'"{next(iter(self.abilities.values()))}"' if self.abilities else "true"
        own = f"declare it under [skills], as in {quote(name)} = {value}"
        if meant:
            return f'there is no skill {quote(name)}; did you mean "{meant}"? If not, {own}'
        return f"there is no skill {quote(name)}; {own}, or name there the skill that it stands for"
