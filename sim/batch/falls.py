"""Why a side loses: who falls first, when, to whom and to what, and what that costs."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from attrs import frozen

from events.core.roster import Combatant
from sim.batch.figures import Grid, percent
from sim.batch.statistics import Estimate, endings_of, rate
from sim.batch.tally import Tally
from sim.engine.table.falls import FIRST, TURNS
from sim.scenario.loading import Scenario

#: Of each side, in a table.
MOST_SHOWN, RAREST_SHOWN = 4, 0.005


@frozen
class Falls:
    """The battles in which one combatant went down."""

    battles: int
    share: float
    round: float  # the mean
    #: Shares of these falls, commonest first. A hazard has no `by`, and fainting no cause either.
    by: dict[str, float]
    causes: dict[str, float]
    #: How often its side won these battles.
    wins: Estimate

    def to_json(self) -> dict[str, Any]:
        own = {name: getattr(self, name) for name in ("battles", "share", "round", "by", "causes")}
        return own | {"wins": self.wins._asdict()}


@frozen
class FallResult:
    side: str
    fell: Falls
    #: Those in which none of its side had fallen before it.
    first: Falls | None
    #: How often its side won the battles in which it did not fall, if there were any.
    wins_standing: Estimate | None

    def to_json(self) -> dict[str, Any]:
        return {
            "side": self.side,
            "fell": self.fell.to_json(),
            "first": self.first and self.first.to_json(),
            "wins_standing": self.wins_standing and self.wins_standing._asdict(),
        }


def falls_in(scenario: Scenario, tally: Tally) -> dict[str, FallResult]:
    """Of each combatant who ever went down, those who are most often first before the rest."""
    found = {}
    for who, name in enumerate(scenario.names["combatants"]):
        side, places = scenario.state[Combatant][who].side, range(who * TURNS, (who + 1) * TURNS)
        if fell := falls_at(scenario, tally, places):
            wins = sum(endings_of(tally, side).values()) - round(fell.wins.value * fell.battles)
            others = tally.battles - fell.battles
            first = falls_at(scenario, tally, [places[FIRST]])
            standing = rate(wins, others) if others else None
            found[name] = FallResult(scenario.sides[side], fell, first, standing)
    return dict(sorted(found.items(), key=lambda each: -times_first(each[1])))


def times_first(fall: FallResult) -> int:
    return fall.first.battles if fall.first else 0


def falls_at(scenario: Scenario, tally: Tally, places: Sequence[int]) -> Falls | None:
    battles, rounds, wins = (
        sum(tally.counts[name][place] for place in places)
        for name in ("fall_counts", "fall_rounds", "fall_wins")
    )
    if not battles:
        return None

    def shares(counts: list[int], names: Sequence[str]) -> dict[str, float]:
        found = Counter[str]()
        for place in places:
            own = counts[place * len(names) : (place + 1) * len(names)]
            found += Counter(dict(zip(names, own, strict=False)))
        return {name: times / battles for name, times in found.most_common()}

    return Falls(
        battles,
        battles / tally.battles,
        rounds / battles,
        shares(tally.counts["felled_by"], scenario.names["combatants"]),
        shares(tally.counts["felled_with"], scenario.names["causes"]),
        rate(wins, battles),
    )


def fall_tables(falls: Mapping[str, FallResult], wins: Mapping[str, float]) -> list[Grid]:
    """`wins` is each side's rate in all battles."""
    rows = []
    for side, usual in wins.items():
        firsts = [(name, each.first) for name, each in falls.items() if each.side == side]
        rows += [
            (
                name,
                percent(first.share),
                f"{first.round:.1f}",
                commonest(first.by),
                commonest(first.causes),
                f"{percent(first.wins.value, 0)} ±{math.ceil(100 * first.wins.margin)}",
                f"{round(100 * (first.wins.value - usual)):+}",
            )
            for name, first in firsts[:MOST_SHOWN]
            if first and first.share >= RAREST_SHOWN
        ]
    headings = ("Combatant", "First", "Round", "Mostly to", "Mostly by", "Then wins", "Change")
    caption = "Who falls first on each side, and how often that side still wins."
    return [Grid(headings, rows, (0, 3, 4), caption)] if rows else []


def commonest(shares: dict[str, float]) -> str:
    return next((f"{name} {percent(share, 0)}" for name, share in shares.items()), "")
