"""A battle that can tell itself."""

from collections.abc import Iterator, Mapping
from html import escape
from typing import Self

import attrs

from sim.report.story import Level, Line, layout, story
from sim.scenario.loading import ScenarioLike, load, with_players
from sim.scenario.settings import Settings
from sim.store.log import Log
from sim.tactics.callables import Player


class Battle(Log):
    """One battle: its `events`, final `state`, `winner` and `rounds`."""

    @classmethod
    def of(cls, log: Log) -> Self:
        return cls(**attrs.asdict(log, recurse=False))

    def lines(self) -> Iterator[Line]:
        yield Line(Level.ROUND, f"{self.name} (seed {self.seed}, battle {self.number})")
        yield from story(self.system, self.start, self.names, self.events)

    def story(self) -> str:
        """As `battlefold fight` tells it, with every die and modifier."""
        return "\n".join(map(layout, self.lines())).lstrip("\n")

    def _repr_html_(self) -> str:
        """A notebook shows the result, and the story on a click."""
        summary, told = escape(f"{self.name}: {self._result()}"), escape(self.story())
        return f"<details><summary>{summary}</summary><pre>{told}</pre></details>"


def fight(
    scenario: ScenarioLike,
    battle: int = 0,
    seed: int = 0,
    set: Settings | None = None,
    *,
    players: Mapping[str, Player] | None = None,
) -> Battle:
    """Play battle number `battle` of the run with this seed."""
    return Battle.played(with_players(load(scenario, set), players), seed, battle)
