"""Dice, damage codes, ranges and places, as players write them."""

import re
from typing import Any, ClassVar, Self

from attrs import frozen

from events.alternity.sheets import METRE, DamageCode, Dice
from events.alternity.terms import Form, Grade, Profession, Severity
from sim.plugin.keys import Notation, as_text, quote
from sim.plugin.space import Point

MOST_DICE, LARGEST_DIE = 10, 20
FARTHEST_M, FASTEST_M = 5000, 200
PACES = ("sprint", "run", "walk", "easy_swim", "swim", "glide", "fly")
SEVERITIES = {"s": Severity.STUN, "w": Severity.WOUND, "m": Severity.MORTAL}
FORMS = {"li": Form.LI, "hi": Form.HI, "en": Form.EN}
FORMS |= {"lowimpact": Form.LI, "highimpact": Form.HI, "energy": Form.EN}
GRADES = {word: grade for grade in Grade for word in (grade.name.lower(), grade.name[0].lower())}
MODES = {word: mode for mode in ("fire", "burst", "auto") for word in (mode, mode[0])}
MODES |= {"autofire": "auto"}
PROFESSIONS = {each.name[0].lower(): each for each in Profession if each != Profession.NONE}
DICE_LIMITS = f"at most {MOST_DICE} dice of up to {LARGEST_DIE} sides"


def dice_in(text: str) -> Dice | None:
    if re.fullmatch(r"[-+]?\d{1,2}", text):
        return Dice(0, 0, int(text))
    found = re.fullmatch(r"(\d{0,2})d(\d{1,2})([-+]\d{1,2})?", text)
    if not found:
        return None
    dice = Dice(int(found[1] or 1), int(found[2]), int(found[3] or 0))
    return dice if 1 <= dice.count <= MOST_DICE and 2 <= dice.sides <= LARGEST_DIE else None


def parts_of(value: Any) -> list[str]:
    """Of a list, or of text with slashes or commas between them."""
    parts = value if isinstance(value, list) else re.split("[/,]", as_text(value))
    return [as_text(part).replace(" ", "") for part in parts]


def centimetres_in(parts: list[str]) -> list[int] | None:
    if not all(re.fullmatch(r"[-+]?\d{1,4}(\.\d{1,9})?m?", part) for part in parts):
        return None
    lengths = [round(float(part.rstrip("m")) * METRE) for part in parts]
    return lengths if all(abs(length) <= FARTHEST_M * METRE for length in lengths) else None


@frozen
class ArmorDie(Notation):
    WRITTEN_AS = ("string", "integer")
    dice: Dice = Dice(0, 0, 0)

    @classmethod
    def parse(cls, value: Any) -> Self:
        if dice := dice_in(as_text(value).replace(" ", "")):
            return cls(dice)
        raise ValueError(f'write dice such as "d6-1" ({DICE_LIMITS}), not {quote(value)}')


@frozen
class Damage(Notation):
    WRITTEN_AS = ("string", "array")
    codes: tuple[DamageCode, ...]

    @classmethod
    def parse(cls, value: Any) -> Self:
        parts = parts_of(value)
        codes = [
            DamageCode(dice, SEVERITIES[part[-1]])
            for part in parts
            if part[-1:] in SEVERITIES and (dice := dice_in(part[:-1]))
        ]
        if len(codes) == len(parts) == 3:
            return cls(tuple(codes))
        raise ValueError(
            'write Ordinary, Good and Amazing damage, such as "d4+1w/d6+1w/d4m" '
            f"({DICE_LIMITS}), not {quote(value)}"
        )


@frozen
class DamageType(Notation):
    """A weapon table prints the form with the firepower: "LI/O"."""

    form: Form = Form.LI
    firepower: Grade | None = None

    @classmethod
    def parse(cls, value: Any) -> Self:
        form, *grades = parts_of(value) or [""]
        if form in FORMS and len(grades) <= 1 and set(grades) <= GRADES.keys():
            return cls(FORMS[form], *(GRADES[grade] for grade in grades))
        raise ValueError(f'write LI, HI or En, or with the firepower "HI/G", not {quote(value)}')


class Modes(Notation, tuple[str, ...]):
    WRITTEN_AS = ("array", "string")

    @classmethod
    def parse(cls, value: Any) -> Self:
        parts = [
            mode
            for part in parts_of(value)
            for mode in (part if re.fullmatch("[fba]{2,3}", part) else [part])
        ]
        for part in parts:
            if part not in MODES:
                raise ValueError(
                    f'write any of fire, burst and auto, or "F/B/A"; not {quote(part)}'
                )
        return cls(dict.fromkeys(MODES[part] for part in parts))


@frozen
class Ranges(Notation):
    WRITTEN_AS = ("string", "array")
    LEAST: ClassVar[int] = 1
    EXAMPLE: ClassVar[str] = "8/16/60"
    lengths: tuple[int, ...]

    @classmethod
    def parse(cls, value: Any) -> Self:
        lengths = centimetres_in(parts_of(value)) or []
        if len(lengths) == 3 and cls.LEAST <= lengths[0] <= lengths[1] <= lengths[2] > 0:
            return cls(tuple(lengths))
        raise ValueError(
            f'write three rising distances up to {FARTHEST_M} m, such as "{cls.EXAMPLE}", '
            f"not {quote(value)}"
        )


class Radii(Ranges):
    """A blast of "0/2/4" does Amazing damage only on the very spot."""

    LEAST, EXAMPLE = 0, "2/4/6"


@frozen
class MoveLine(Notation):
    """A sheet prints "sprint 20, run 12, walk 4", or in that order "20/12/4"."""

    rates: tuple[tuple[str, int], ...]

    @classmethod
    def parse(cls, value: Any) -> Self:
        text = re.sub(r"^move(ment)?|(?<=\d) ?m\b|[():=]", "", as_text(value)).strip(" .")
        pairs = paces_in(re.sub("easy[ -]?swim", "easy_swim", text))
        rates = {pace: int(rate) for pace, rate in pairs if rate.isdecimal()}
        if rates and len(dict(pairs)) == len(pairs) and max(rates.values()) <= FASTEST_M:
            return cls(tuple(rates.items()))
        raise ValueError(
            f'write each pace once, up to {FASTEST_M}, such as "sprint 20, run 12, walk 4"; '
            f"not {quote(value)}"
        )


def paces_in(text: str) -> list[tuple[str, str]]:
    """Each pace with its rate; none unless all of the text is understood."""
    if re.fullmatch(r"\d{1,3}( ?/ ?\d{1,3}){2,6}", text):
        rates = text.replace(" ", "").split("/")
        is_in_order = int(rates[0]) >= int(rates[1]) >= int(rates[2])
        return list(zip(PACES, rates, strict=False)) if is_in_order else []
    pace, rate = f"(?P<pace>{'|'.join(PACES)})", r"(?P<rate>\d{1,3}|-|n/a)"
    pair = f"{rate} *{pace}" if text[:1].isdecimal() else f"{pace} *{rate}"
    if re.sub(rf"{pair}|[\s,;/|]", "", text):
        return []
    return [(found["pace"], found["rate"]) for found in re.finditer(pair, text)]


@frozen
class Spot(Notation):
    WRITTEN_AS = ("array", "number", "string")
    point: Point = Point()

    @classmethod
    def parse(cls, value: Any) -> Self:
        lengths = centimetres_in(parts_of(value)) or []
        if 1 <= len(lengths) <= 2:
            return cls(Point(*lengths))
        raise ValueError(
            f"write metres east and north, such as [10, 4], up to {FARTHEST_M}, not {quote(value)}"
        )


@frozen
class Durability(Notation):
    WRITTEN_AS = ("string", "array")
    boxes: tuple[int, ...]

    @classmethod
    def parse(cls, value: Any) -> Self:
        parts = parts_of(value)
        if len(parts) in (3, 4) and all(re.fullmatch(r"[1-9]\d{0,2}", part) for part in parts):
            return cls(tuple(map(int, [*parts, parts[-1]][:4])))
        raise ValueError(
            f'write stun, wound, mortal and fatigue boxes, such as "10/10/5/5", not {quote(value)}'
        )


@frozen
class Score(Notation):
    """A stat block prints "14/7/3", or for an action check "15+/14/7/3"."""

    WRITTEN_AS = ("integer", "string")
    score: int

    @classmethod
    def parse(cls, value: Any) -> Self:
        parts = [part for part in parts_of(value) if not part.endswith("+")]
        score = int(parts[0]) if parts and re.fullmatch(r"\d\d?", parts[0]) else 0
        if 1 <= score <= 50 and parts[1:] in ([], [str(score // 2), str(score // 4)]):
            return cls(score)
        raise ValueError(f'write a score from 1 to 50, as 14 or "14/7/3", not {quote(value)}')


@frozen
class SkillCost(Notation):
    """Skill points, and the initials of the professions that the skill belongs to: "4 CF"."""

    WRITTEN_AS = ("integer", "string")
    points: int
    professions: frozenset[Profession]

    @classmethod
    def parse(cls, value: Any) -> Self:
        if found := re.fullmatch(rf"([1-9]\d?) *([{''.join(PROFESSIONS)}]*)", as_text(value)):
            return cls(int(found[1]), frozenset(PROFESSIONS[each] for each in found[2]))
        raise ValueError(
            'write a cost from 1 to 99, and any of the professions C, F, T, D and M, as "4 CF"; '
            f"not {quote(value)}"
        )
