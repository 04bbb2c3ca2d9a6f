"""Which battles of a run are meant by `7`, `0..9`, `typical` or `lost`."""

import re
from collections.abc import Iterable, Mapping

from sim.errors import BadInputError
from sim.keys.spelling import quote

EXAMPLES = ("typical", "best", "worst")
MOST_CHOSEN = 1000
LOST = re.compile(r"(?i)lost(?: ?: ?(.+))?")
Chosen = str | int | Iterable[str | int]


def words_in(chosen: Chosen) -> list[str]:
    listed = [chosen] if isinstance(chosen, str | int) else chosen
    return [word.strip() for word in ",".join(map(str, listed)).split(",")]


def without_lost(chosen: Chosen) -> tuple[list[str], list[str]]:
    """The other words; and the side of each `lost:SIDE`, which is empty for a plain `lost`."""
    found = [(word, LOST.fullmatch(word)) for word in words_in(chosen)]
    sides = [lost[1] or "" for _, lost in found if lost]
    return [word for word, lost in found if not lost], sides


def chosen_battles(
    flag: str, chosen: Chosen, battles: int, examples: Mapping[str, int] | None = None
) -> list[int]:
    """Without `examples`, it only checks what can be known before the run."""
    numbers: set[int] = set()
    for word in (each.lower().replace(" ", "") for each in words_in(chosen) if chosen != []):
        if word in EXAMPLES:
            numbers.add(examples[word] if examples else 0)
            continue
        found = re.fullmatch(r"(\d{1,18})(?:(?:\.\.|-)(\d{1,18}))?", word)
        span = range(int(found[1]), int(found[2] or found[1]) + 1) if found else range(0)
        if not span:
            fix = f"write battle numbers such as 7 or 0..9, or {', '.join(EXAMPLES)}"
            fix += ", lost" * (flag == "--keep-events")
            raise BadInputError(flag, f"{fix}; not {quote(word)}")
        if span[-1] >= battles:
            raise BadInputError(flag, f"the run's battles are 0 to {battles - 1}, not {word}")
        numbers.update(span[: MOST_CHOSEN + 1])
        if len(numbers) > MOST_CHOSEN:
            raise BadInputError(flag, f"choose at most {MOST_CHOSEN:,} battles")
    return sorted(numbers)
