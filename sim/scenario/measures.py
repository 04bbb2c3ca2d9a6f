"""What a run is judged by, and the bands that `[expect]` sets for it."""

import math
import re
from collections.abc import Iterator, Sequence
from typing import Any, Literal

from attrs import frozen

from events import State
from events.core.goals import Group, Objective
from events.core.roster import Combatant
from sim.engine.table.tallies import DEAD, DOWN, LEFT
from sim.keys.problems import Place
from sim.keys.setup import Names
from sim.keys.spelling import as_text, quote

#: Those that every fight has: of a side, or of the whole battle.
SideQuantity = Literal["wins", "any_dead", "all_down", "any_down", "rounds"]
Quantity = SideQuantity | Literal["down", "dead", "left", "done"]
#: The quantities of a combatant or a group, each with its mark.
MARKED: dict[Quantity, int] = {"down": DOWN, "dead": DEAD, "left": LEFT}


@frozen
class Measure:
    name: str
    quantity: Quantity
    side: int = 0
    row: int = 0  # of the tally: a task, a combatant, or a group after the combatants
    members: tuple[int, ...] = ()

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
        measures.append(Measure(f"{name}.any_down", "any_down", side))
    return {measure.name: measure for measure in measures}


def task_measures(state: State, names: Names) -> dict[str, Measure]:
    """Each is of the first side that wants the task done."""
    doers = {row.task: row.doer for row in reversed(state.get(Objective, ()))}
    return {
        f"{name}.done": Measure(f"{name}.done", "done", doers.get(task, 0), task)
        for task, name in enumerate(names.get("tasks", ()))
    }


def all_measures(state: State, names: Names) -> dict[str, Measure]:
    """The sides', the tasks', and those of each combatant and group."""
    everyone, measures = state[Combatant], measures_of(names["sides"]) | task_measures(state, names)
    parties = [(who,) for who in range(len(everyone))]
    parties += [group.members for group in state.get(Group, ())]
    for row, (name, members) in enumerate(
        zip((*names["combatants"], *names.get("groups", ())), parties, strict=True)
    ):
        for quantity in MARKED:
            side = everyone[members[0]].side
            measure = Measure(f"{name}.{quantity}", quantity, side, row, members)
            measures.setdefault(measure.name, measure)
    return measures


def read_expectations(
    table: dict[str, Any], measures: dict[str, Measure], place: Place, prefix: str = ""
) -> Iterator[Expectation]:
    for name, band in table.items():
        if isinstance(band, dict):  # TOML reads `crew.any_dead = …` as a table
            yield from read_expectations(band, measures, place.at(str(name)), f"{prefix}{name}.")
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
