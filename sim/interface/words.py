"""Typed text as words, whatever its letter case and punctuation."""

import re
from collections.abc import Iterable, Sequence
from enum import IntEnum

from sim.keys.spelling import as_text

Words = tuple[str, ...]


class IllegalError(Exception):
    """Words that cannot be carried out here."""

    def __init__(self, reason: str, legal: Sequence[str] = ()) -> None:
        super().__init__(reason)
        self.reason, self.legal = reason, legal


def split(text: str) -> Words:
    """Signs stay, for dice; a hyphen or an underscore inside a name is a space."""
    found = re.split(r"[\s,:;()\[\]_#=\"]+|(?<=[^\W\d])-(?=\w)|\.(?!\w)", as_text(text).casefold())
    return tuple(filter(None, found))


def whole_number(word: str) -> int | None:
    return int(word) if re.fullmatch(r"[+-]?[0-9]{1,9}", word) else None


def starts_with(words: Words, phrase: Words) -> bool:
    return bool(phrase) and words[: len(phrase)] == phrase


def longest_opening(words: Words, phrases: Iterable[Words]) -> Words:
    return max((each for each in phrases if starts_with(words, each)), key=len, default=())


def phrases_of(*enums: type[IntEnum]) -> set[Words]:
    return {split(member.name) for each in enums for member in each}


def without_comment(line: str) -> str:
    """`thug #2` is a name, not a comment."""
    return re.sub(r"^\s*#.*|\s#(?!\d).*", "", line).strip()
