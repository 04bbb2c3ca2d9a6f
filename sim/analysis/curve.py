"""Each side's chance after every decision and roll of a battle, and its turning points."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal

from attrs import frozen

from events.core.notes import Choice
from events.core.roster import Combatant
from sim.analysis.judging import Verdict, find_mistakes, is_real
from sim.analysis.moments import Cause, Moment, moments_of, stretches_of
from sim.analysis.plans import FEWEST_ROLLOUTS, MOST_ROLLOUTS, plan_for
from sim.analysis.rollouts import Chances, Opening, Rollouts
from sim.batch.arguments import check_arguments, check_whole
from sim.batch.engines import Engine, Observer
from sim.store.logs.log import Log

#: Of each kind, so many turning points are named: those that moved the odds most.
MOST_TURNING_POINTS = 4
LEAST_SWING = 0.05
#: So many rollouts, alike in every event with and without a choice, show that it was foregone.
PROBE = 32

Kind = Literal["luck", "judgement", "ruling", "swing"]
KIND_OF: dict[Cause, Kind] = {
    "roll": "luck",
    "order": "luck",
    "choice": "judgement",
    "ruling": "ruling",
    "stretch": "swing",
}


@frozen
class Point:
    cause: Cause
    #: It was made by the log's events from `first` on, and holds once `end` of them have happened.
    first: int
    end: int
    chances: Chances


@frozen
class TurningPoint:
    kind: Kind
    point: int  # its place in the curve
    side: int  # whom it helped; for a choice, who made it
    #: That side's chance otherwise: just before it, or with the `better` choice.
    otherwise: float
    chance: float
    better: Choice | None = None

    @property
    def swing(self) -> float:
        return self.chance - self.otherwise


@frozen
class Curve:
    rollouts: int
    points: tuple[Point, ...]
    turning_points: tuple[TurningPoint, ...]


def weigh(
    log: Log,
    rollouts: int | None = None,
    engine: Engine = "auto",
    jobs: int | None = None,
    observer: Observer | None = None,
) -> Curve:
    check_arguments(engine=engine, jobs=jobs)
    if rollouts is not None:
        check_whole("--rollouts", rollouts, FEWEST_ROLLOUTS, MOST_ROLLOUTS)
    with Rollouts(log, engine, jobs, observer or Observer()) as player:
        plan = plan_for(log, player, rollouts)
        player.expect(plan.battles)
        rollouts = plan.rollouts
        moments = stretches_of(log, plan.points) if plan.is_outline else moments_of(log)
        curve = list(without_idle_steps(moments, chances_at(moments, player, rollouts)))
        mistakes = find_mistakes(log, curve, player, rollouts)
    return Curve(
        rollouts,
        tuple(Point(each.cause, each.first, each.end, chances) for each, chances in curve),
        largest(list(turning_points(log, curve, mistakes, rollouts))),
    )


def chances_at(moments: list[Moment], player: Rollouts, rollouts: int) -> list[Chances]:
    """A choice that the rollouts before it would all have made needs none of its own."""
    choices = [moment for moment in moments if moment.cause == "choice"]
    pairs = [
        Opening(each.after.state, tape)
        for each in choices
        for tape in (each.after.tape[:-1], each.after.tape)
    ]
    digests = [tally.digest for tally in player.tallies(pairs, PROBE, "curve")]
    probes = zip(choices, digests[::2], digests[1::2], strict=True)
    foregone = {choice for choice, unmade, made in probes if unmade == made}
    own = [moment.after for moment in moments if moment not in foregone]
    played = iter(player.chances(own, rollouts, "curve"))
    chances: list[Chances] = []
    for moment in moments:
        chances.append(chances[-1] if moment in foregone else next(played))
    return chances


def without_idle_steps(
    moments: list[Moment], chances: list[Chances]
) -> Iterator[tuple[Moment, Chances]]:
    for moment, before, after in zip(moments, [(), *chances], chances, strict=False):
        if moment.cause != "order" or after != before:
            yield moment, after


def turning_points(
    log: Log, curve: list[tuple[Moment, Chances]], mistakes: dict[Moment, Verdict], rollouts: int
) -> Iterator[TurningPoint]:
    for point, ((_, before), (moment, after)) in enumerate(pairwise(curve), 1):
        if moment in mistakes:
            better, side, played, otherwise = mistakes[moment]
            # The gain was measured on other dice. Add it to the curve's figure, to show only one.
            improved = min(1, after[side] + otherwise - played)
            yield TurningPoint("judgement", point, side, improved, after[side], better)
        elif moment.cause in KIND_OF:
            side = max(range(len(after)), key=lambda side: abs(after[side] - before[side]))
            if moment.cause == "choice":
                side = moment.after.state[Combatant][log.events[moment.first].who].side
            else:
                side = most_helped(before, after, side)
            low, high = sorted((before[side], after[side]))
            # A choice that lowered its side's chance is named only along with a better one.
            is_told = moment.cause != "choice" or after[side] > before[side]
            if is_told and high - low >= LEAST_SWING and is_real(low, high, rollouts):
                yield TurningPoint(KIND_OF[moment.cause], point, side, before[side], after[side])


def most_helped(before: Chances, after: Chances, most_moved: int) -> int:
    """Where only a draw has become likelier, it is the side that lost by it."""
    side = max(range(len(after)), key=lambda side: after[side] - before[side])
    gain, largest_move = after[side] - before[side], abs(after[most_moved] - before[most_moved])
    return side if gain >= largest_move / 2 else most_moved


def largest(found: Sequence[TurningPoint]) -> tuple[TurningPoint, ...]:
    ranked = sorted(found, key=lambda each: -abs(each.swing))
    by_kind = ([each for each in ranked if each.kind == kind] for kind in set(KIND_OF.values()))
    kept = {each for kind in by_kind for each in kind[:MOST_TURNING_POINTS]}
    return tuple(each for each in found if each in kept)
