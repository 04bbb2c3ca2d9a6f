"""Typed text as words, whatever its letter case and punctuation."""

import re
from collections.abc import Iterable, Sequence
from enum import IntEnum
from functools import lru_cache

from sim.keys.spelling import as_text

Words = tuple[str, ...]
APOSTROPHES = "'`\u2018\u2019\u02bc"
BETWEEN_WORDS = re.compile(r"[\s,:;!()\[\]_#=\"\u201c\u201d]+|(?<=[^\W\d])-(?=\w)|\.(?!\w)")


class IllegalError(Exception):
    """Words that cannot be carried out here."""

    def __init__(self, reason: str, legal: Sequence[str] = ()) -> None:
        super().__init__(reason)
        self.reason, self.legal = reason, legal


@lru_cache(maxsize=4096)
def split(text: str) -> Words:
    """Signs stay, for dice. In a name, a hyphen or underscore is a space, and `'s` goes."""
    plain = re.sub(rf"(?<=\w)[{APOSTROPHES}]s\b|[{APOSTROPHES}]", "", as_text(text).casefold())
    return tuple(filter(None, BETWEEN_WORDS.split(plain)))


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
