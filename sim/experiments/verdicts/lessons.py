"""What each of a practised side's differences from greedy is worth, measured by taking it away."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple

from events.core.practice import Playbook
from events.records import evolve
from sim.batch.practice import with_playbook
from sim.batch.statistics import Estimate
from sim.experiments.outcomes import Row
from sim.experiments.pairing import Baseline, Pairing, Variant
from sim.experiments.sampler import Sampler
from sim.experiments.verdicts.differences import Difference, as_one, differences_in
from sim.experiments.verdicts.watching import Example, Sighting, watch
from sim.experiments.verdicts.wording import Advice
from sim.scenario.loading import Scenario

#: So many of a side's commonest differences are tried on a share of the battles. The best are then
#: measured on fresh ones, so that luck in the choosing does not count.
TRIED, TRIAL_SHARE, MEASURED = 10, 4, 4
#: The battles of such a trial, where the user has asked for a margin.
USUAL_TRIAL = 1000
LEAST_WORTH = 0.01
#: Ways to the same move may stand in for each other. They are one lesson if taking all of them away
#: costs this much more than their single worths come to.
STANDING_IN = 0.08


class Lesson(NamedTuple):
    side: str
    text: str
    #: In the side's own win rate, against greedy foes.
    worth: Estimate
    pairs: int
    #: How often it shows, in the battles that were watched.
    per_battle: float
    #: `fight(scenario, example.battle, example.seed)` shows it.
    example: Example
    scenario: Scenario

    def to_json(self) -> Row:
        return {
            "side": self.side,
            "text": self.text,
            "worth": self.worth.value,
            "low": self.worth.low,
            "high": self.worth.high,
            "battles": self.pairs,
            "per_battle": self.per_battle,
            "example": self.example._asdict(),
        }


def is_worth_telling(worth: Estimate) -> bool:
    return worth.low > 0 and worth.value >= LEAST_WORTH


def trials(
    differences: list[Difference], seen: list[Sighting], worth_of: Callable[[Difference], float]
) -> Iterator[tuple[float, Difference]]:
    """Each with its worth; those that stand in for each other, as one."""
    by_move = defaultdict(list)
    for each in differences:
        by_move[each.leads_to].append(each)
    for parts in by_move.values():
        worths = list(map(worth_of, parts))
        joined = as_one(parts, seen)
        together = worth_of(joined) if len(parts) > 1 else 0
        if together > sum(max(0, each) for each in worths) + STANDING_IN:
            yield together, joined
        else:
            yield from zip(worths, parts, strict=True)


def lessons_of(sampler: Sampler, scenario: Scenario, side: int) -> Iterator[Lesson]:
    """Those that are clearly worth something. In `scenario`, the side has practised."""
    if Playbook not in scenario.state or not (seen := list(watch(scenario, side, sampler.seed))):
        return
    wins = [scenario.measures[scenario.sides[side]]]

    def weigh(difference: Difference, whole: Baseline) -> Pairing:
        (playbook,) = scenario.state[Playbook]
        without = with_playbook(scenario, evolve(playbook, dropped=difference.departures))
        pairing = Pairing(sampler, Variant(without, wins, whole.seed), whole)
        pairing.play()
        return pairing

    differences = differences_in(seen)[:TRIED]
    with sampler.playing(-(-sampler.n // TRIAL_SHARE) if sampler.n else USUAL_TRIAL):
        whole = Baseline(scenario, wins, sampler.seed)
        tried = list(trials(differences, seen, lambda x: weigh(x, whole).difference().value))
    whole = Baseline(scenario, wins, sampler.fresh_seed)
    best = sorted(tried, key=lambda each: -each[0])[:MEASURED]
    measured = [(weigh(difference, whole), difference) for worth, difference in best if worth > 0]
    told: list[Advice] = []
    for pairing, difference in sorted(measured, key=lambda each: -each[0].difference().value):
        if is_worth_telling(pairing.difference()):
            told.append(advice := Advice(scenario, difference, tuple(told)))
            yield Lesson(
                scenario.sides[side],
                advice.text,
                pairing.difference(),
                pairing.pairs,
                len(difference.shown) / (seen[-1].at.battle + 1),
                advice.example,
                scenario,
            )
