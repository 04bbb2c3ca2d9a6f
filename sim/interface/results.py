"""A roll stated by its result, such as `total 17` or `good`, in the fields of its verdict."""

from enum import IntEnum
from typing import Any

import attrs

from sim.interface.scene import spoken
from sim.interface.words import IllegalError, Words, longest_opening, split, whole_number
from sim.keys.spelling import quote

#: A verdict's fields, and what each must be, or lie within.
Wanted = dict[str, int | range]
#: Words that say only which way a check went.
WENT_WELL = {"hit": True, "success": True, "miss": False, "failure": False}
FAR = 1_000_000  # beyond any total


def distance(wanted: Wanted, verdict: Any) -> int:
    gap = 0
    for field, value in wanted.items():
        low, high = (value[0], value[-1]) if isinstance(value, range) else (value, value)
        gap += max(0, low - getattr(verdict, field), getattr(verdict, field) - high)
    return gap


def shown(wanted: Wanted, verdict: Any) -> str:
    parts = []
    for name in wanted:
        kind: Any = attrs.fields_dict(type(verdict))[name].type
        value = getattr(verdict, name)
        parts.append(spoken(kind(value)) if issubclass(kind, IntEnum) else f"{name} {value}")
    return ", ".join(parts)


def outcome(verdict: Any, went_well: bool) -> Wanted:
    """For a total against a threshold, or a degree; nothing, for a roll that cannot fail."""
    degrees = getattr(attrs.fields_dict(type(verdict)).get("degree"), "type", None)
    if hasattr(verdict, "total") and hasattr(verdict, "threshold"):
        field, least = "total", verdict.threshold
    elif hasattr(degrees, "ORDINARY"):
        field, least = "degree", degrees["ORDINARY"]  # type: ignore[index]
    else:
        return {}
    return {field: range(least, FAR) if went_well else range(-FAR, least)}


def read_result(words: Words, verdict: Any) -> Wanted:
    if verdict is None:
        raise IllegalError("this roll has no total of its own; give its faces, or ?")
    fields = {
        split(field.name): field
        for field in attrs.fields(type(verdict))
        if isinstance(getattr(verdict, field.name), int)
    }
    if ("points",) in fields:  # harm that follows its dice with no verdict between
        fields.setdefault(("total",), fields["points",])
    members = {
        split(member.name): (field.name, member.value)
        for field in fields.values()
        if isinstance(field.type, type(IntEnum))
        for member in field.type
    }
    if "degree" in vars(verdict) and ("failure",) in members:
        members.setdefault(("marginal",), members["failure",])
    wanted: Wanted = {}
    while words:
        name = longest_opening(words, fields)
        words = words[len(name) :]
        if (
            name
            and fields[name].type is int
            and words
            and (number := whole_number(words[0])) is not None
        ):
            wanted[fields[name].name], words = number, words[1:]
        elif member := longest_opening(words, members):
            wanted[members[member][0]], words = members[member][1], words[len(member) :]
        elif words and words[0] in WENT_WELL and (either := outcome(verdict, WENT_WELL[words[0]])):
            wanted, words = either | wanted, words[1:]
        else:
            ways = ["its faces", *["total 12"] * (("total",) in fields)]
            ways += ["a degree such as good"] * (("degree",) in fields)
            word = quote(words[0] if words else " ".join(name))
            raise IllegalError(f"{word} is no result of this roll; give {', '.join(ways)} or ?")
    return wanted
