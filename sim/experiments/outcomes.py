"""What the results of all experiments have in common."""

from collections.abc import Mapping
from typing import Any, ClassVar, Self

from attrs import frozen

from sim.batch.figures import Grid, notebook_html
from sim.batch.results import RunResult
from sim.experiments.sampler import Effort
from sim.scenario.measures import Measure

Row = dict[str, Any]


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

    def raise_if_interrupted(self) -> Self:
        if self.effort.interrupted:
            raise ExperimentInterrupted(self)
        return self

    def tables(self) -> list[Grid]:
        raise NotImplementedError

    def findings(self) -> list[str]:
        """The answer, in sentences."""
        raise NotImplementedError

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
            "interrupted": effort.interrupted,
            "digest": effort.digest,
            "timing": {"engine": effort.engine, "seconds": effort.seconds},
        }


class ExperimentInterrupted(KeyboardInterrupt):
    """Ctrl-C during an experiment. `result` has what was measured until then."""

    def __init__(self, result: Outcome) -> None:
        self.result = result


def spoken(measure: Measure) -> str:
    """A measure as a column's heading."""
    return f"{measure.name} wins" if measure.quantity == "wins" else measure.name
