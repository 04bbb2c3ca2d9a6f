"""Names as people type them."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import SequenceMatcher, get_close_matches
from functools import lru_cache

MOST_LISTED = 12
LONGEST_QUOTE = 60
#: What tells like things apart: a number, a letter or a Roman numeral.
LABEL = re.compile(r"\d+|.|[ivx]+")
NEGATIONS = ("un", "in", "im", "non", "no", "dis")
#: Controls, line breaks, and marks that reorder text. Joiners and wide spaces are ordinary.
UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


@lru_cache(maxsize=4096)
def plain(name: str) -> str:
    """A name without its letter case, and with spaces, hyphens and underscores made alike."""
    folded = unicodedata.normalize("NFKC", name).casefold().replace("\u2019", "'")
    return re.sub(r"[\s_\-#]+", "_", folded.strip())


def match(name: str, known: Iterable[str]) -> str | None:
    return next((each for each in known if plain(each) == plain(name)), None)


def suggest(name: str, known: Iterable[str]) -> str:
    """The fix for a name that is not known: the one that it misspells, or else the choices."""
    spellings = {plain(each): each for each in known}
    if not spellings:
        return "none is defined"
    typed = plain(name)[:LONGEST_QUOTE]
    close = get_close_matches(typed, spellings, n=MOST_LISTED, cutoff=0.5)
    longer = [each for each in spellings if len(typed) > 2 and f"_{typed}" in f"_{each}"]
    meant = [each for each in close if is_slip(name[:LONGEST_QUOTE], spellings[each])]
    if meant or len(longer) == 1:
        return f'did you mean "{spellings[(meant or longer)[0]]}"?'
    is_cut = len(spellings) > MOST_LISTED
    listed = list(dict.fromkeys([*longer, *close, *spellings] if is_cut else spellings))
    return (
        "use one of: "
        + ", ".join(map(spellings.__getitem__, listed[:MOST_LISTED]))
        + ", ..." * is_cut
    )


def typo_of(name: str, known: Iterable[str]) -> str | None:
    """Stricter than `suggest`, for where a like name may well be something else."""
    spellings = {plain(each): each for each in known}
    typed = plain(name)[:LONGEST_QUOTE]
    close = get_close_matches(typed, spellings, cutoff=0.74)
    slips = (each for each in close if abs(len(each) - len(typed)) < 3 and is_slip(typed, each))
    return next((spellings[each] for each in slips), None)


def is_slip(typed: str, known: str) -> bool:
    """Whether one is a misspelling of the other, and not a like name for something else.

    "thgus" is a slip for "thugs". "team 2" is none for "team 1", nor "9mm rifle" for "11mm rifle",
    "light pistol" for "heavy pistol", or "unarmed" for "armed".
    """
    mine, theirs = words_in(typed), words_in(known)
    if "".join(mine) == "".join(theirs):
        return True
    if sorted(filter(LABEL.fullmatch, mine)) != sorted(filter(LABEL.fullmatch, theirs)):
        return False
    one = "".join(word for word in mine if word not in theirs)
    other = "".join(word for word in theirs if word not in mine)
    if sorted(one) == sorted(other):
        return True
    if any(no + a == b for no in NEGATIONS for a, b in ((one, other), (other, one))):
        return False
    return SequenceMatcher(None, one, other).ratio() >= (0.66 if one[:1] == other[:1] else 0.8)


def words_in(name: str) -> list[str]:
    return re.findall(
        r"\d+|[^\W\d_]+|[^\w,.'():/]", plain(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name))
    )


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
