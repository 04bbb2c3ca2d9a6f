"""Names as people type them."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache

MOST_LISTED = 12
LONGEST_QUOTE = 60


@lru_cache(maxsize=4096)
def plain(name: str) -> str:
    """A name without its letter case, and with spaces, hyphens and underscores made alike."""
    folded = unicodedata.normalize("NFKC", name).casefold().replace("\u2019", "'")
    return re.sub(r"[\s_\-#]+", "_", folded.strip())


def match(name: str, known: Iterable[str]) -> str | None:
    return next((each for each in known if plain(each) == plain(name)), None)


def suggest(name: str, known: Iterable[str]) -> str:
    """The fix for a name that is not known: the nearest one, or else the choices."""
    spellings = {plain(each): each for each in known}
    typed = plain(name)[:LONGEST_QUOTE]
    close = get_close_matches(typed, spellings, n=1) or [
        each for each in spellings if len(typed) > 2 and typed in each
    ]
    if close:
        return f'did you mean "{spellings[close[0]]}"?'
    if not spellings:
        return "none is defined"
    listed = list(spellings.values())
    return "use one of: " + ", ".join(listed[:MOST_LISTED]) + ", ..." * (len(listed) > MOST_LISTED)


def quote(value: object) -> str:
    """A value as a message shows it."""
    if isinstance(value, dict):
        return "a table"
    if isinstance(value, list):
        return "a list"
    if value is None:
        return "nothing"
    if isinstance(value, int) and value.bit_length() > 64:
        return "a huge number"
    text = str(value).lower() if isinstance(value, bool) else str(value)
    text = text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + "..."
    return f'"{text}"' if isinstance(value, str) else text


def as_text(value: object) -> str:
    """A typed value in lower case, with typographic dashes and digits made plain."""
    text = unicodedata.normalize("NFKC", str(value)).strip().lower()
    return re.sub("[\u2010-\u2015\u2212]", "-", text)
