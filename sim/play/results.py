"""A roll stated by its result, such as `total 17` or `good`, in the fields of its verdict."""

from enum import IntEnum
from typing import Any

import attrs

from sim.keys.spelling import quote
from sim.play.spelling import IllegalError, Words, longest_opening, split, whole_number

#: A verdict's fields, dotted where they are nested, and what each must be.
Wanted = dict[str, int]


def value_of(verdict: Any, path: str) -> int:
    for field in path.split("."):
        verdict = getattr(verdict, field)
    return int(verdict)


def distance(wanted: Wanted, verdict: Any) -> int:
    return sum(abs(value_of(verdict, path) - value) for path, value in wanted.items())


def shown(wanted: Wanted, verdict: Any) -> str:
    kinds = {field.name: field.type for field in attrs.fields(type(verdict))}
    parts = []
    for path in wanted:
        kind, value = kinds.get(path), value_of(verdict, path)
        named = isinstance(kind, type(IntEnum))
        parts.append(kind(value).name.lower() if named else f"{path.split('.')[-1]} {value}")  # type: ignore[misc]
    return ", ".join(parts).replace("_", " ")


def read_result(words: Words, verdict: Any) -> Wanted:
    if verdict is None:
        raise IllegalError("this roll has no total of its own; give its faces, or ?")
    fields = {split(field.name): field for field in attrs.fields(type(verdict))}
    members = {
        split(member.name): (field.name, member.value)
        for field in fields.values()
        if isinstance(field.type, type(IntEnum))
        for member in field.type  # type: ignore[attr-defined]
    }
    if "degree" in vars(verdict) and ("failure",) in members:
        members.setdefault(("marginal",), members["failure",])
    wanted: Wanted = {}
    while words:
        name = longest_opening(words, fields)
        words = words[len(name) :]
        if name and words and (number := whole_number(words[0])) is not None:
            wanted[fields[name].name], words = number, words[1:]
        elif member := longest_opening(words, members):
            wanted[members[member][0]], words = members[member][1], words[len(member) :]
        else:
            ways = ["its faces", *["total 12"] * (("total",) in fields)]
            ways += ["a degree such as good"] * (("degree",) in fields)
            word = quote(words[0] if words else " ".join(name))
            raise IllegalError(f"{word} is no result of this roll; give {', '.join(ways)} or ?")
    return wanted
