"""A list or a table written in one line, as on a character sheet: "blade 3, dodge 2"."""

import re
from collections.abc import Iterable
from typing import Any

from sim.keys.problems import Place
from sim.keys.spelling import quote

#: A colon before any other word is part of the name: "Piloting: Space".
AFTER_A_FLAG = r"(?i)(.+?) ?(?:=|:(?= ?(?:[^a-z ]|(?:true|false|yes|no|on|off)$))) ?(.+)"


def items_in(text: str, *, outside_brackets: bool = False) -> list[str]:
    item = r"(?:\([^()]*\)|\[[^\[\]]*\]|[^,;|\n])+" if outside_brackets else r"[^,;|\n]+"
    return [" ".join(each.split()) for each in re.findall(item, text) if each.strip()]


def pairs_in(items: Iterable[str], place: Place, *, flags: bool) -> dict[str, Any]:
    """With `flags`, a name alone is true. Without, the last word is the value: "Melee Great"."""
    pairs: dict[str, Any] = {}
    for item in items:
        found = re.fullmatch(AFTER_A_FLAG if flags else r"(.+?) ?[:=] ?(.+)", item) or re.fullmatch(
            r"(.+) ([-+\u2212]?\d+)" if flags else r"(.+) (\S+)", item
        )
        name, value = (found[1], found[2]) if found else (item, True)
        if name in pairs:
            place.complain(f"{quote(name)} is given twice; remove one")
        pairs[name] = value
    return pairs
