"""Which battles of a run are meant by `7`, `0..9` or `typical`."""

import re
from collections.abc import Iterable, Mapping

from sim.errors import BadInputError
from sim.keys.spelling import quote

EXAMPLES = ("typical", "best", "worst")
MOST_CHOSEN = 1000
Chosen = str | int | Iterable[str | int]


def chosen_battles(
    flag: str, chosen: Chosen, battles: int, examples: Mapping[str, int] | None = None
) -> list[int]:
    """Without `examples`, it only checks what can be known before the run."""
    numbers: set[int] = set()
    listed = [chosen] if isinstance(chosen, str | int) else chosen
    for word in ",".join(map(str, listed)).lower().replace(" ", "").split(","):
        if word in EXAMPLES:
            numbers.add(examples[word] if examples else 0)
            continue
        found = re.fullmatch(r"(\d{1,18})(?:(?:\.\.|-)(\d{1,18}))?", word)
        span = range(int(found[1]), int(found[2] or found[1]) + 1) if found else range(0)
        if not span:
            fix = f"write battle numbers such as 7 or 0..9, or {', '.join(EXAMPLES)}"
            raise BadInputError(flag, f"{fix}; not {quote(word)}")
        if span[-1] >= battles:
            raise BadInputError(flag, f"the run's battles are 0 to {battles - 1}, not {word}")
        numbers.update(span[: MOST_CHOSEN + 1])
        if len(numbers) > MOST_CHOSEN:
            raise BadInputError(flag, f"choose at most {MOST_CHOSEN:,} battles")
    return sorted(numbers)
