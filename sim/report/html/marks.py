"""The few letters on each token. No two combatants have the same."""

import re
from collections.abc import Iterator, Sequence
from itertools import count


def marks_of(names: Sequence[str]) -> list[str]:
    """Copies share their letters, and keep their numbers: T1, T2."""
    groups: dict[str, dict[str, str]] = {}
    for name in names:
        copy = re.fullmatch(r"(.+) ([0-9]{1,4})", name)
        group, number = copy.groups() if copy else (name, "")
        groups.setdefault(group, {})[name] = number
    marks: dict[str, str] = {}
    taken: set[str] = set()
    for group, numbers in groups.items():
        for letters in abbreviations(group, is_numbered=all(numbers.values())):
            own = {name: letters + number for name, number in numbers.items()}
            if taken.isdisjoint(folded := {mark.casefold() for mark in own.values()}):
                marks, taken = marks | own, taken | folded
                break
    return [marks[name] for name in names]


def abbreviations(name: str, *, is_numbered: bool) -> Iterator[str]:
    """Best first, and without end."""
    words = re.findall(r"[^\W_]+", name) or ["?"]
    first = words[0][0].upper()
    if is_numbered or words == [words[0][0]]:
        yield first
    yield from (first + word[0].upper() for word in reversed(words[1:]))
    yield from (first + letter for letter in "".join(words)[1:])
    yield from (f"{first}{number}{'.' * is_numbered}" for number in count(2))
