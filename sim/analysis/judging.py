"""Find the decisions at which another choice was surely better.

Every other choice gets a few rollouts, the most promising get more, and the finalists are measured
again on fresh dice, because the best of many noisy figures always flatters.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from events.core.notes import Choice
from events.core.roster import NOBODY, Combatant
from sim.analysis.moments import Moment, choices_at
from sim.analysis.rollouts import Chances, Opening, Rollouts
from sim.store.logs.log import Log

#: Each round's rollouts, as a share of the curve's, and how many choices go on from it.
HEATS = ((1 / 20, 40), (1 / 5, 6))
FINAL = 2
#: With more other choices than this for each decision, the first heat is shortened to match.
USUAL_RIVALS = 10
#: A difference counts from this size, and from this many standard errors.
LEAST_GAIN, SURE = 0.03, 3.0


class Rival(NamedTuple):
    """A choice that was not made."""

    moment: Moment
    side: int
    option: int
    #: The first of its chooser's questions in a row: whom to attack, with what and how are one.
    decision: Moment

    @property
    def opening(self) -> Opening:
        return Opening(self.moment.after.state, (*self.moment.after.tape[:-1], self.option))


class Verdict(NamedTuple):
    better: Choice
    side: int
    chance_as_played: float
    chance_if_better: float


def is_real(low: float, high: float, rollouts: int) -> bool:
    """A cautious test: shared dice make the true error smaller than the one used here."""
    error = math.sqrt((low * (1 - low) + high * (1 - high)) / rollouts)
    return high - low >= max(LEAST_GAIN, SURE * error)


def find_mistakes(
    log: Log, curve: Sequence[tuple[Moment, Chances]], player: Rollouts, rollouts: int
) -> dict[Moment, Verdict]:
    rivals = rivals_in(log, curve)
    decisions = len({rival.moment for rival in rivals})
    for share, places in HEATS:
        crowding = max(1, len(rivals) / (USUAL_RIVALS * decisions or 1))
        measured = measure(rivals, player, math.ceil(rollouts * share / crowding), f"heat {share}")
        gains = {rival: other - played for rival, (played, other) in measured.items()}
        promising = (rival for rival in rivals if gains[rival] >= LEAST_GAIN / 2)
        ranked = sorted(promising, key=lambda rival: -gains[rival])
        is_last = (share, places) == HEATS[-1]
        going_on = set((best_of_each_decision(ranked) if is_last else ranked)[:places])
        rivals = [rival for rival in rivals if rival in going_on]
    return {
        rival.moment: Verdict(choices_at(rival.moment)[rival.option], rival.side, played, other)
        for rival, (played, other) in measure(rivals, player, FINAL * rollouts, "final").items()
        if is_real(played, other, FINAL * rollouts)
    }


def rivals_in(log: Log, curve: Sequence[tuple[Moment, Chances]]) -> list[Rival]:
    rivals = []
    decision, chooser = curve[0][0], NOBODY
    for moment, chances in curve:
        if moment.cause != "choice":
            chooser = NOBODY
            continue
        chose = log.events[moment.first]
        if chose.who != chooser:
            decision, chooser = moment, chose.who
        side = moment.after.state[Combatant][chose.who].side
        if chances[side] <= 1 - LEAST_GAIN:
            others = (each for each in range(chose.options) if each != moment.after.tape[-1])
            rivals += [Rival(moment, side, option, decision) for option in others]
    return rivals


def best_of_each_decision(ranked: list[Rival]) -> list[Rival]:
    best: dict[Moment, Rival] = {}
    for rival in ranked:
        best.setdefault(rival.decision, rival)
    return list(best.values())


def measure(
    rivals: list[Rival], player: Rollouts, rollouts: int, purpose: str
) -> dict[Rival, tuple[float, float]]:
    """The chooser's chance with the choice that was made, and with the rival."""
    openings: dict[Moment | Rival, Opening] = {}
    for rival in rivals:
        openings |= {rival.moment: rival.moment.after, rival: rival.opening}
    found = player.chances(list(openings.values()), rollouts, purpose)
    chances = dict(zip(openings, found, strict=True))
    return {each: (chances[each.moment][each.side], chances[each][each.side]) for each in rivals}
