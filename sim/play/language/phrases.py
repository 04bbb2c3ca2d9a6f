"""Words in any of their forms: inflected, cut short, or with small words between them."""

from collections.abc import Iterator
from enum import IntEnum
from functools import lru_cache

from sim.interface.words import Words, starts_with, whole_number

#: Small words that people put in a choice. They need no use, but may tell two choices apart.
FILLERS = frozenset(
    {"a", "an", "the", "his", "her", "their", "its", "my", "and", "then", "of", "for", "by"}
    | {"with", "using", "at", "to", "on", "in", "into", "from", "against", "toward", "towards"}
)
ARTICLES = ("a", "an", "the")
IRREGULAR = {
    "shot": "shoot",
    "threw": "throw",
    "struck": "strike",
    "swung": "swing",
    "flew": "fly",
    "fled": "flee",
    "drew": "draw",
    "stood": "stand",
    "knelt": "kneel",
    "took": "take",
    "ran": "run",
    "made": "make",
    "gave": "give",
    "went": "go",
    "lay": "lie",
    "did": "do",
}
SHORTEST_ABBREVIATION = 3


class Likeness(IntEnum):
    """Of what was typed to what it is taken for, closest first."""

    EXACT = 0
    SYNONYM = 1
    ABBREVIATED = 2
    PART = 3
    ABBREVIATED_PART = 4


@lru_cache(maxsize=4096)
def stems(word: str) -> frozenset[str]:
    """All that a word may be a form of: `parries` gives `parry`, among others that mean nothing."""
    found = {word, IRREGULAR.get(word, word)}
    for ending in ("s", "es", "ies", "d", "ed", "ied", "ing"):
        root = word.removesuffix(ending)
        if root != word and len(root) > 1:
            found |= {root + "y"} if ending in ("ies", "ied") else {root}
            if ending in ("ed", "ing"):
                found |= {root + "e", root[:-1] if root[-1] == root[-2] else root}
    return frozenset(found)


def is_form_of(typed: str, word: str) -> bool:
    number = whole_number(typed)
    return word in stems(typed) or (number is not None and number == whole_number(word))


def abbreviates(typed: str, word: str) -> bool:
    return len(typed) >= SHORTEST_ABBREVIATION and typed not in FILLERS and word.startswith(typed)


def length_of(phrase: Words, words: Words) -> int:
    """How many of the opening words spell the phrase; 0 if they do not."""
    at = 0
    for word in phrase:
        found = at
        while at and found < len(words) and words[found] in FILLERS and words[found] != word:
            found += 1
        if found < len(words) and is_form_of(words[found], word):
            at = found + 1
        elif word not in ARTICLES:
            return 0
    return at


def short_forms(phrase: Words) -> Iterator[tuple[Words, Likeness]]:
    """The phrase and each run of its words, also with the first word cut short."""
    for start, first in enumerate(phrase):
        for end in range(start + 1, len(phrase) + 1):
            run = phrase[start:end]
            if run != phrase and (first in FILLERS or run[-1] in FILLERS or first.isdigit()):
                continue
            yield run, Likeness.EXACT if run == phrase else Likeness.PART
            cut = Likeness.ABBREVIATED if run == phrase else Likeness.ABBREVIATED_PART
            for length in range(SHORTEST_ABBREVIATION, len(first)):
                if first[:length] not in FILLERS:
                    yield (first[:length], *run[1:]), cut


def meaningful(words: Words) -> Words:
    return tuple(word for word in words if word not in FILLERS)


def cut_out(words: Words, phrase: Words) -> Words:
    """Without the phrase's last occurrence."""
    for at in reversed(range(len(words))):
        if starts_with(words[at:], phrase):
            return words[:at] + words[at + len(phrase) :]
    return words
