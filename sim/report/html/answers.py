"""The sentence that each report opens with. It names the measure."""

import math
from functools import singledispatch

from sim.batch.figures import change_in_words, level, level_in_words, percent
from sim.batch.results import RunResult
from sim.batch.statistics import estimate
from sim.experiments.axes import described
from sim.experiments.briefs.fitting import Fitting
from sim.experiments.briefs.targets import Target
from sim.experiments.builds.shortlist import Shortlist
from sim.experiments.comparing import Comparison
from sim.experiments.outcomes import Outcome, spoken
from sim.experiments.standings import Tournament
from sim.experiments.sweeping import Sweep
from sim.experiments.weighing import Weights
from sim.scenario.measures import Measure

#: Rarer draws are left to the tables.
NOTABLE_DRAWS = 0.01


def stated(measure: Measure, figure: str) -> str:
    if measure.quantity == "wins":
        return f"{figure} of battles are won by {measure.name}"
    if measure.quantity == "rounds":
        return f"A battle lasts {figure} rounds on average"
    return f"{measure.name} comes true in {figure} of battles"


def wanted(target: Target) -> str:
    """Such as "rounds 3 to 5", or "crew.any_dead at most 10%"."""
    is_rate = target.measure.is_rate
    low, high = (f"{100 * end:g}%" if is_rate else f"{end:g}" for end in (target.low, target.high))
    if target.high >= (1 if is_rate else math.inf):
        return f"{spoken(target.measure)} at least {low}"
    return f"{spoken(target.measure)} {f'{low} to' if target.low else 'at most'} {high}"


def run_answer(result: RunResult) -> str:
    measure = result.measure or result.scenario.measures[result.scenario.sides[0]]
    figure = level_in_words(estimate(result.tally, measure), measure.is_rate)
    rest = [
        f"{percent(side.rate)} by {name}"
        for name, side in result.sides.items()
        if name != measure.name
    ]
    if measure.quantity != "wins":
        rest[0] = rest[0].replace(" by ", " are won by ", 1)
    if (draws := result.draws / result.battles) >= NOTABLE_DRAWS:
        rest.append(f"{percent(draws)} are drawn")
    return f"{stated(measure, figure)}, {'and ' * (len(rest) == 1)}{', '.join(rest)}."


@singledispatch
def answer_of(outcome: Outcome) -> str:
    return next(iter(outcome.findings()), "It was interrupted before it had an answer.")


@answer_of.register
def _(outcome: Comparison) -> str:
    measure, a, b, difference = outcome.contrasts[0]
    a_is, b_is = (level(each.value, measure.is_rate) for each in (a, b))
    verdict = "no clear difference" if difference.covers(0) else f"B is {outcome.verdict}"
    return f"{stated(measure, b_is)} with B ({outcome.labels[1]}), and {a_is} with A: {verdict}."


@answer_of.register
def _(outcome: Sweep) -> str:
    measure, extremes = outcome.measure, outcome.extremes
    if extremes and extremes.difference.low <= 0:
        return outcome.findings()[0]
    points = sorted(extremes[:2] if extremes else outcome.points, key=lambda each: each.estimate)
    low, high = (level(points[end].estimate.value, measure.is_rate) for end in (0, -1))
    paths = " and ".join(axis.path for axis in outcome.axes)
    return f"{stated(measure, f'{low} to {high}')}, depending on {paths}."


@answer_of.register
def _(outcome: Fitting) -> str:
    brief = ", ".join(map(wanted, outcome.targets))
    if outcome.values is None:
        return (
            f"No setting was {'confirmed' if outcome.effort.interrupted else 'found'} with {brief}."
        )
    changes = {path: new for path, new in outcome.values.items() if new != outcome.written[path]}
    return f"{f'Set {described(changes)}' if changes else 'Change nothing'} to have {brief}."


@answer_of.register
def _(outcome: Shortlist) -> str:
    if not outcome.builds:
        return outcome.findings()[0]
    measure, picks = outcome.measure, (outcome.builds[0], outcome.written)
    best, now = (level(each.estimate.value, measure.is_rate) for each in picks)
    return f"The best build of {outcome.combatant} takes {spoken(measure)} from {now} to {best}."


@answer_of.register
def _(outcome: Weights) -> str:
    measure, largest = outcome.measure, outcome.largest
    if largest is None or largest.worth.covers(0):
        return f"No one change makes a clear difference to {spoken(measure)}."
    worth = change_in_words(largest.worth, measure.is_rate)
    return f"{largest.tweak.label} matters most to {spoken(measure)}: {worth}."


@answer_of.register
def _(outcome: Tournament) -> str:
    if not outcome.standings:
        return "It was interrupted before any entrant had a score."
    best = outcome.standings[0]
    score = level_in_words(best.score, True)
    return f"{best.entrant} ranks first, scoring {score} of the wins, with a draw as half of one."
