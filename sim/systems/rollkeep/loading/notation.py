"""Dice and tests as players write them."""

import re
from typing import Any, ClassVar, Self

from attrs import frozen

from events.rollkeep.notes import Dice, Pool
from events.rollkeep.sheets import Ability
from sim.plugin.keys import Notation, as_text, match, quote
from sim.systems.rollkeep.loading.skills import skill_named


@frozen
class Roll(Notation):
    """3k2."""

    MOST: ClassVar[int] = 20
    pool: Pool

    @classmethod
    def parse(cls, value: Any) -> Self:
        found = re.fullmatch(r"(\d{1,3}) ?k ?(\d{1,3})", as_text(value))
        if not found or max(int(found[1]), int(found[2])) > cls.MOST:
            raise ValueError(
                f'write dice such as "3k2", at most {cls.MOST}k{cls.MOST}, not {quote(value)}'
            )
        if int(found[1]) and not int(found[2]):
            raise ValueError(f'{quote(value)} keeps nothing; keep a die, or write "0k0" for none')
        return cls(Pool(int(found[1]), int(found[2])))


@frozen
class Shift(Notation):
    """+1k1 or -2k0, whose sign goes for both numbers. A bare number is so many rolled dice."""

    WRITTEN_AS = ("string", "integer")
    MOST: ClassVar[int] = 10
    pool: Pool = Pool()

    @classmethod
    def parse(cls, value: Any) -> Self:
        found = re.fullmatch(r"([-+]?) ?(\d{1,2})(?: ?k ?(\d{1,2}))?", as_text(value))
        if not found or max(int(found[2]), int(found[3] or 0)) > cls.MOST:
            raise ValueError(
                f'write a modifier such as "+1k1" or "-2k0", of at most {cls.MOST} dice, '
                f"not {quote(value)}"
            )
        sign = -1 if found[1] == "-" else 1
        return cls(Pool(sign * int(found[2]), sign * int(found[3] or 0)))


@frozen
class Pairing(Notation):
    """ "agility + acrobatics", or an ability alone for a resistance test."""

    ability: Ability
    skill: str | None = None

    @classmethod
    def parse(cls, value: Any) -> Self:
        written, plus, skill = as_text(value).partition("+")
        ability = match(written, Ability.__members__)
        if ability is None or (plus and not skill.strip()):
            raise ValueError(
                'write an ability, or an ability and a skill as in "agility + acrobatics", '
                f"not {quote(value)}"
            )
        return cls(Ability[ability], skill_named(skill) if plus else None)


def show_pool(pool: Pool | Dice) -> str:
    bonus = f"{pool.bonus:+}" if isinstance(pool, Dice) and pool.bonus else ""
    return f"{pool.rolled}k{pool.kept}{bonus}"


def show_shift(rolled: int, kept: int) -> str:
    return f"{'-' if min(rolled, kept) < 0 else '+'}{abs(rolled)}k{abs(kept)}"
