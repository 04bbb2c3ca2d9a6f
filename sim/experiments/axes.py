"""`--vary PATH=VALUES`: a key, and the values to try for it."""

import re
from collections.abc import Iterable, Iterator, Mapping
from decimal import Decimal
from itertools import islice
from typing import Any, NamedTuple

from sim.errors import BadInputError
from sim.keys.spelling import as_text, match, quote
from sim.scenario.loading import Scenario, load
from sim.scenario.settings import Settings, as_typed, parse_value

MOST_VARIANTS = 10_000
NUMBER = r"([-+]?\d{1,12}(?:\.\d{1,9})?)"
RANGE = re.compile(rf"{NUMBER}(%?) ?\.\.\.? ?{NUMBER}(%?)(?: ?(?::|by|step) ?{NUMBER}%?)?")
#: A range or list within a longer word, as in `d6+{0..3}w`. A TOML table has `=` in it.
INSET = re.compile(r"([^{}]*)\{([^{}=]+)\}([^{}]*)")
EXAMPLES = "a range such as 1..5 or 10..40:5, or a list such as sword,axe"

#: "PATH=VALUES", several of those, or a dict from each path to its values.
Vary = str | Iterable[str] | Mapping[str, str | Iterable[Any]]


class Axis(NamedTuple):
    path: str
    values: tuple[Any, ...]
    #: Whether neighbouring values are alike, as in a range, so that a search may skip some.
    is_ordered: bool

    @property
    def labels(self) -> list[str]:
        return [as_typed(value) for value in self.values]


def read_axes(vary: Vary) -> list[Axis]:
    if isinstance(vary, Mapping):
        return [read_axis(path, values) for path, values in vary.items()]
    axes = []
    for text in [vary] if isinstance(vary, str) else vary:
        path, _, values = text.partition("=")
        if not path.strip() or not values.strip():
            fix = f"write PATH=VALUES, such as combatants.thug.count=1..5, not {quote(text)}"
            raise BadInputError("--vary", fix)
        axes.append(read_axis(path.strip(), values.strip()))
    return axes


def read_axis(path: str, given: str | Iterable[Any]) -> Axis:
    try:
        listed = values_in(given) if isinstance(given, str) else map(as_python, given)
        values = list(islice(listed, MOST_VARIANTS + 1))
        if not values:
            raise ValueError(f"give {EXAMPLES}")
        if len(values) > MOST_VARIANTS:
            raise ValueError(f"the limit is {MOST_VARIANTS:,} values; take steps, as in 0..9000:50")
    except ValueError as error:
        raise BadInputError(f"--vary {path}", str(error)) from None
    values = list({as_typed(value): value for value in values}.values())
    if all(type(value) in (int, float) for value in values):
        ordered = values in (sorted(values), sorted(values, reverse=True))
    else:
        ordered = isinstance(given, str) and ".." in given and "," not in given
    return Axis(path, tuple(values), ordered)


def refuse_repeated(axes: list[Axis]) -> None:
    for at, axis in enumerate(axes):
        if match(axis.path, (earlier.path for earlier in axes[:at])):
            raise BadInputError("--vary", f"{axis.path} is given twice; list its values once")


def as_python(value: Any) -> Any:
    """NumPy's numbers as Python's own."""
    return value.item() if hasattr(value, "item") else value


def values_in(text: str) -> Iterator[Any]:
    for piece in pieces_of(text):
        if found := RANGE.fullmatch(as_text(piece)):
            yield from range_of(found)
        elif inset := INSET.fullmatch(piece):
            for value in values_in(inset[2]):
                sign = "+" if inset[1].endswith("+") and str(value).startswith("-") else ""
                yield f"{inset[1].removesuffix(sign)}{value}{inset[3]}"
        elif ".." in piece and piece[0] not in "\"'[{":
            raise ValueError(f"write {EXAMPLES}, not {quote(piece)}")
        else:
            yield parse_value(piece)


def pieces_of(text: str) -> list[str]:
    """Split at the commas that are in no brackets or quotes."""
    pieces, depth = [""], 0
    for token in re.findall(r'"[^"]*"|.', text, re.DOTALL):
        depth += (token in "[{") - (token in "]}")
        if token == "," and not depth:
            pieces.append("")
        else:
            pieces[-1] += token
    return [piece.strip() for piece in pieces if piece.strip()]


def range_of(found: re.Match[str]) -> Iterator[Any]:
    first, last = Decimal(found[1]), Decimal(found[3])
    places = min(int(each.as_tuple().exponent) for each in (first, last))
    step = abs(Decimal(found[5])) if found[5] else Decimal(10) ** places
    if not step:
        raise ValueError("a range's step cannot be 0")
    for count in range(int(abs(last - first) / step) + 1):
        value = first + count * step.copy_sign(last - first)
        number = int(value) if value == int(value) else float(value)
        yield f"{number}%" if found[2] or found[4] else number


def variant_of(scenario: Scenario, changes: Settings) -> Scenario:
    try:
        return load(scenario, changes)
    except BadInputError as error:
        problems = (problem.replace("--set ", "--vary ", 1) for problem in error.problems)
        raise BadInputError(f"{error.source} with {described(changes)}", *problems) from None


def described(changes: Settings) -> str:
    return ", ".join(f"{path}={as_typed(value)}" for path, value in changes.items())
