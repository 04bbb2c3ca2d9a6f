"""The ways in which a verdict has a fight played: each side greedy or practised."""

from typing import Any, NamedTuple

from events.core.roster import Combatant, Tactics
from sim.batch.results import RunResult
from sim.batch.statistics import Estimate
from sim.experiments.outcomes import Row
from sim.keys.spelling import plain
from sim.scenario.loading import Scenario
from sim.scenario.settings import join_path
from sim.tactics.lines import FALLBACKS

GREEDY, PRACTISED = "greedy", "practised"
#: By side: one of those two.
Players = dict[str, str]


class Play(NamedTuple):
    tactics: Players
    #: What `run` needs in its `set` to play the same battles.
    set: dict[str, Any]
    estimate: Estimate
    run: RunResult

    @property
    def label(self) -> str:
        """Such as "crew practised", or "both greedy"."""
        practised = [side for side, player in self.tactics.items() if player == PRACTISED]
        if len(practised) == 1:
            return f"{practised[0]} {PRACTISED}"
        return f"{everyone(len(self.tactics))} {PRACTISED if practised else GREEDY}"

    def to_json(self) -> Row:
        run = self.run
        return {
            "tactics": self.tactics,
            **self.estimate._asdict(),
            "battles": run.battles,
            "wins": {name: side.rate for name, side in run.sides.items()},
            "draws": run.draws / run.battles,
            "rounds": run.rounds.value,
            "falls": {name: each.to_json() for name, each in run.falls.items()},
            "set": self.set,
        }


def everyone(sides: int) -> str:
    return "both" if sides == 2 else "all"


def lineups(sides: tuple[str, ...]) -> list[Players]:
    """Nobody practised, then each side alone, then all."""
    learners = [(), *((side,) for side in sides), sides]
    return [{side: PRACTISED if side in each else GREEDY for side in sides} for each in learners]


def settings_for(base: Scenario, players: Players) -> dict[str, Any]:
    """A side's list keeps its lines, and falls back on the new player."""
    settings: dict[str, Any] = {}
    for side, player in players.items():
        keys = next((v for name, v in base.keys.sides.items() if plain(name) == plain(side)), None)
        lines, fallback = split(keys.tactics if keys else Tactics.GREEDY)
        settings[join_path(("sides", side, "tactics"))] = [*lines, player] if lines else player
        if fallback == Tactics.SEARCH and keys and keys.rollouts is not None:
            settings[join_path(("sides", side, "rollouts"))] = None
    return settings


def split(tactics: Tactics | tuple[str, ...]) -> tuple[tuple[str, ...], Tactics]:
    if isinstance(tactics, Tactics):
        return (), tactics
    if tactics and plain(tactics[-1]) in FALLBACKS:
        return tactics[:-1], FALLBACKS[plain(tactics[-1])]
    return tactics, Tactics.GREEDY


def with_own_tactics(greedy: Scenario, practised: Scenario) -> list[str]:
    """Those who have `tactics` of their own, and so play alike in every play."""
    rows = zip(greedy.state[Combatant], practised.state[Combatant], strict=True)
    return [
        name
        for name, (one, other) in zip(greedy.names["combatants"], rows, strict=True)
        if one.takes_turns and one.tactics == other.tactics
    ]
