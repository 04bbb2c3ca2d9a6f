"""A battle that can tell itself."""

from collections.abc import Iterator
from html import escape
from typing import Self

import attrs

from sim.report.story import Level, Line, layout, story
from sim.scenario.casts import DRAWN, drawn_in_words
from sim.store.logs.log import Log


class Battle(Log):
    """One battle: its `events`, final `state`, `winner` and `rounds`."""

    @classmethod
    def of(cls, log: Log) -> Self:
        return cls(**attrs.asdict(log, recurse=False))

    def lines(self) -> Iterator[Line]:
        yield Line(Level.ROUND, f"{self.name} (seed {self.seed}, battle {self.number})")
        for each in drawn_in_words(self.document.get(DRAWN), self.names["combatants"]):
            yield Line(Level.TURN, f"Drawn for {each}.")
        yield from story(self.system, self.start, self.names, self.events)

    def story(self) -> str:
        """As `battlefold fight` tells it, with every die and modifier."""
        return "\n".join(map(layout, self.lines())).lstrip("\n")

    def _repr_html_(self) -> str:
        """A notebook shows the result, and the story on a click."""
        summary, told = escape(f"{self.name}: {self._result()}"), escape(self.story())
        return f"<details><summary>{summary}</summary><pre>{told}</pre></details>"
