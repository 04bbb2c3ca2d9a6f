"""Arcs, defense, weapon qualities and dice, as a stat block prints them."""

import re
from typing import Any, Self

from attrs import frozen

from events.vehicles.notes import Pool
from sim.plugin.keys import Notation, as_text, plain, quote, suggest
from sim.systems.vehicles.rules.dice import COLOURS

#: The highest rating of each quality; 0 where it has none.
QUALITIES = {
    **dict.fromkeys(("accurate", "inaccurate", "linked", "guided"), 10),
    **dict.fromkeys(("slow_firing", "tractor", "vicious"), 10),
    "breach": 100,
    "blast": 200,
    "limited_ammo": 1000,
    "auto_fire": 0,
    "ion": 0,
}
#: The rules have no arc above or below, so a weapon there bears all round.
ARC_WORDS = {
    **dict.fromkeys(("fore", "forward", "front"), "fore"),
    **dict.fromkeys(("aft", "rear"), "aft"),
    "port": "port",
    "left": "port",
    "starboard": "starboard",
    "right": "starboard",
    **dict.fromkeys(("all", "up", "down", "dorsal", "ventral"), "all"),
}


class Arcs(Notation, tuple[str, ...]):
    """A list, or as printed: "Forward, Starboard, and Aft"."""

    WRITTEN_AS = ("array", "string")

    @classmethod
    def parse(cls, value: Any) -> Self:
        text = ",".join(map(as_text, value)) if isinstance(value, list) else as_text(value)
        words = [word for word in re.split(r"[\s,;/&]+", text) if word not in ("", "and", "or")]
        for word in words or [""]:
            if word not in ARC_WORDS:
                raise ValueError(f"there is no arc {quote(word)}; {suggest(word, ARC_WORDS)}")
        arcs = dict.fromkeys(ARC_WORDS[word] for word in words)
        return cls([arc for arc in arcs if arc != "all" or "all" in words] or ["all"])


@frozen
class DefenseKeys(Notation):
    WRITTEN_AS = ("string", "integer", "array", "object")
    #: One number for all zones; fore and aft; or fore, port, starboard and aft.
    points: tuple[int, ...] = (0,)

    @classmethod
    def parse(cls, value: Any) -> Self:
        parts = value
        if isinstance(value, dict):
            given = {as_text(zone): points or 0 for zone, points in value.items()}
            sides = given.keys() & {"port", "starboard"}
            zones = ("fore", "port", "starboard", "aft") if sides else ("fore", "aft")
            parts = [given.get(zone, 0) for zone in zones] if given.keys() <= set(zones) else []
        words = list(map(as_text, parts)) if isinstance(parts, list) else as_text(parts).split("/")
        if len(words) in (1, 2, 4) and all(re.fullmatch(r" ?[0-4-] ?", word) for word in words):
            return cls(tuple(int(word.replace("-", "0")) for word in words))
        raise ValueError(
            'write 0 to 4 for each zone, as "fore/aft" or "fore/port/starboard/aft", '
            f"not {quote(value)}"
        )


@frozen
class Qualities(Notation):
    WRITTEN_AS = ("string", "array")
    #: By the name of each one's own key.
    ratings: tuple[tuple[str, int], ...] = ()

    @classmethod
    def parse(cls, value: Any) -> Self:
        text = ",".join(map(as_text, value)) if isinstance(value, list) else as_text(value)
        ratings = [rated(part.strip()) for part in re.split("[,;]", text) if part.strip(" -")]
        if len(dict(ratings)) < len(ratings):
            raise ValueError("a quality is given twice; remove one")
        return cls(tuple(ratings))


def quality_named(written: str) -> tuple[str, str]:
    """Its name as a key, and any digits after it."""
    words = written.rstrip("0123456789")
    return plain(words).replace("autofire", "auto_fire"), written[len(words) :]


def rated(written: str) -> tuple[str, int]:
    name, digits = quality_named(written)
    if name not in QUALITIES:
        raise ValueError(f"there is no quality {quote(written)}; {suggest(name, QUALITIES)}")
    most = QUALITIES[name]
    if not most and not digits:
        return name, True
    if not 0 < int(digits[:9] or 0) <= most:
        fix = f"a rating from 1 to {most:,}" if most else "no rating"
        raise ValueError(f"write {name} with {fix}, not {quote(written)}")
    return name, int(digits)


def pool_text(pool: Pool) -> str:
    counts = zip(vars(pool).values(), COLOURS, strict=True)
    return "".join(f"{count}{colour}" for count, colour in counts if count)
