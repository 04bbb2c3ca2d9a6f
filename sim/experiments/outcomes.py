"""What the results of all experiments have in common."""

import os
from array import array
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Any, ClassVar, Self

from attrs import frozen

from sim.batch.figures import Grid, notebook_html
from sim.batch.results import RunResult
from sim.batch.statistics import Estimate, rate
from sim.experiments.sampler import Effort
from sim.scenario.measures import Measure

Row = dict[str, Any]
Measures = Mapping[str, Estimate]


@frozen(kw_only=True, slots=False, eq=False, repr=False)
class Outcome:
    KIND: ClassVar[str]
    #: What `effort.battles` counts.
    UNIT: ClassVar[str] = "battle"
    name: str
    system: str
    effort: Effort
    #: The few runs that show the answer best, by what a report calls them.
    runs: Mapping[str, RunResult]

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.name!r}: {' '.join(self.findings())}>"

    def _repr_html_(self) -> str:
        return notebook_html(self.title, self.tables(), self.findings())

    @property
    def title(self) -> str:
        return f"{self.KIND.capitalize()}: {self.name}"

    def kept_in(self, db: str | os.PathLike[str] | None) -> Self:
        if db is not None:
            from sim.batch.recording import record_experiment

            record_experiment(db, self.to_json(), self.variants())
        return self

    def variants(self) -> Iterable[tuple[Row, Measures]]:
        """What tells each variant that was played from the others, and all its measures."""
        return ()

    def raise_if_interrupted(self) -> Self:
        if self.effort.interrupted:
            raise ExperimentInterrupted(self)
        return self

    def tables(self) -> list[Grid]:
        raise NotImplementedError

    def findings(self) -> list[str]:
        """The answer, in sentences."""
        raise NotImplementedError

    def commands(self) -> list[str]:
        """What to type next. Each is printed on one line, so that it can be pasted."""
        return []

    def rows(self) -> list[Row]:
        """What `--csv` writes; `pandas.DataFrame` takes it too."""
        raise NotImplementedError

    def figures(self) -> Row:
        raise NotImplementedError

    def to_json(self) -> Row:
        """What `--json` prints."""
        effort = self.effort
        return {
            "experiment": self.KIND,
            "scenario": self.name,
            "system": self.system,
            "seed": effort.seed,
            **self.figures(),
            "findings": self.findings(),
            "battles": effort.battles,
            "learned": effort.learned,
            "interrupted": effort.interrupted,
            "digest": effort.digest,
            "timing": {"engine": effort.engine, "seconds": effort.seconds},
        }


class ExperimentInterrupted(KeyboardInterrupt):
    """Ctrl-C during an experiment. `result` has what was measured until then."""

    def __init__(self, result: Outcome) -> None:
        self.result = result


class PackedMeasures(Mapping[str, Estimate]):
    """A run's, in little room, since a sweep keeps them for up to 10,000 variants."""

    __slots__ = ("_battles", "_figures", "_places")

    def __init__(self, run: RunResult) -> None:
        self._places, self._battles = places_of(tuple(run.measures)), run.battles
        self._figures = array("d", [*(each.value for each in run.measures.values()), *run.rounds])

    def __getitem__(self, name: str) -> Estimate:
        if name == "rounds":
            return Estimate(*self._figures[-3:])
        return rate(round(self._figures[self._places[name]] * self._battles), self._battles)

    def __iter__(self) -> Iterator[str]:
        return iter(self._places)

    def __len__(self) -> int:
        return len(self._places)


@lru_cache
def places_of(names: tuple[str, ...]) -> dict[str, int]:
    return {name: at for at, name in enumerate(names)}


def measures_json(measures: Measures) -> Row:
    return {name: found._asdict() for name, found in measures.items()}


def with_measure_columns(row: Row, measures: Measures) -> Row:
    """Three columns more for each. A side with a column's name, such as "low", gets a longer."""
    wide = dict(row)
    for name, found in measures.items():
        heading = f"{name} wins" if name in row else name
        wide |= zip((heading, f"{heading}_low", f"{heading}_high"), found, strict=True)
    return wide


def spoken(measure: Measure) -> str:
    """A measure as a column's heading."""
    return f"{measure.name} wins" if measure.quantity == "wins" else measure.name
