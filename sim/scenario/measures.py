"""What a run is judged by, and the bands that `[expect]` sets for it."""

import math
import re
from collections.abc import Iterator, Sequence
from typing import Any, Literal

from attrs import frozen

from sim.keys.problems import Place
from sim.keys.spelling import as_text, quote

Quantity = Literal["wins", "any_dead", "all_down", "rounds"]


@frozen
class Measure:
    name: str
    quantity: Quantity
    side: int = 0

    @property
    def is_rate(self) -> bool:
        return self.quantity != "rounds"


@frozen
class Expectation:
    measure: Measure
    low: float
    high: float
    band: str  # as written


def measures_of(sides: Sequence[str]) -> dict[str, Measure]:
    measures = [Measure(name, "wins", side) for side, name in enumerate(sides)]
    measures.append(Measure("rounds", "rounds"))
    for side, name in enumerate(sides):
        measures.append(Measure(f"{name}.any_dead", "any_dead", side))
        measures.append(Measure(f"{name}.all_down", "all_down", side))
    return {measure.name: measure for measure in measures}


def read_expectations(
    table: dict[str, Any], sides: Sequence[str], place: Place, prefix: str = ""
) -> Iterator[Expectation]:
    measures = measures_of(sides)
    for name, band in table.items():
        if isinstance(band, dict):  # TOML reads `crew.any_dead = …` as a table
            yield from read_expectations(band, sides, place.at(str(name)), f"{prefix}{name}.")
        elif found := place.at(str(name)).find(f"{prefix}{name}", measures, "measure"):
            measure = measures[found]
            try:
                yield Expectation(measure, *parse_band(band, measure), str(band).strip())
            except ValueError as error:
                place.at(str(name)).complain(str(error))


def parse_band(band: Any, measure: Measure) -> tuple[float, float]:
    number = r"(\d{1,9}(?:\.\d{1,9})?)? ?(%?)"
    found = re.fullmatch(rf"{number} ?(?:\.\.\.?|-| to ) ?{number}", as_text(band))
    if found and (found[1] or found[3]):
        percent = bool(found[2] or found[4])
        scale = 100 if percent else 1
        low = float(found[1]) / scale if found[1] else 0.0
        high = float(found[3]) / scale if found[3] else 1.0 if measure.is_rate else math.inf
        if low <= high and (high <= 1 if measure.is_rate else not percent):
            return low, high
    example = '"60%..80%" or "..10%"' if measure.is_rate else '"3..5"'
    raise ValueError(f"write a band from low to high, such as {example}, not {quote(band)}")
