"""One side through one term of its practice: what it tries, how much it plays, what it keeps."""

from collections.abc import Sequence
from itertools import count

import numpy as np

from events import State
from events.core.goals import Objective
from events.core.maps import BattleMap
from events.core.roster import Combatant
from sim.batch.practice.drills import Array, Drills, Lineup, Studies
from sim.batch.practice.forecasting import Forecaster
from sim.batch.practice.learning import Learner
from sim.batch.practice.plans import Plan, plans_for
from sim.batch.practice.trimming import BITS, heeding_only, most_telling, surer, trimmed
from sim.engine.dice import mix
from sim.tactics.practised.weights import ALL_SLOW_CUES, MOVES, SLOTS

FIRST_BATCH, LARGEST_BATCH = 8, 1000
#: Batches are smaller where battles are long. Work is counted, never timed, so that every machine
#: plays the same battles. Each word of a learner's trail is 1, and each event has a cost.
BATCH_WORK = 6_400_000
#: An event costs this, and 1 for each combatant; a map and goals each add a percentage of that.
CROWD, WITH_A_MAP, WITH_GOALS = 31, 100, 130
#: So many battles of a batch are played on the same dice, if that leaves so many sets of dice.
RETRIES, FEWEST_DEALS = 16, 6
#: A trial first plays this part of its battles. It stops short of so many times their usual work.
PROBE, LEEWAY = 8, 2
#: Each plan gets a third of a batch, so many of them a whole one, and so many are judged.
SHORT_LIST, FINALISTS = 6, 2
#: Plans and weights are judged on as many battles as so many batches have.
JUDGING_PLANS, JUDGING_WEIGHTS = 3, 7
#: With more effort, plans get no more, and weights at most so many times as many.
MOST_JUDGING_EFFORT = 3
#: They are kept if the square of their gain is more than so many times its variance.
#: A plan needs more, since one that only seemed to gain spoils all that is learned after it.
CLEARLY, VERY_CLEARLY = 1, 4
#: A term's `score_worth` falls from the first to the last. While it is high, scores lie close
#: together and much is tried. By the end, it plays much as it will when it takes the best.
FIRST_WORTH, LAST_WORTH = 120, 20
#: Past MANY_FORKS in a battle, `score_worth` shrinks: FURTHER_FORKS more halve it.
#: Else the small losses of trying so much add up, and a side only learns from battles thrown away.
MANY_FORKS, FURTHER_FORKS = 120, 50
#: A slow cue that it has not met in so many batches is too rare to learn from.
FIRST_LOOK = 3
#: It ends up heeding at most so many of the cues that are slow to notice.
SLOW_CUES = 12


def cost_of_an_event(state: State) -> int:
    """Without the trail that a learner leaves."""
    more = WITH_A_MAP * bool(state.get(BattleMap)) + WITH_GOALS * bool(state.get(Objective))
    return (CROWD + len(state[Combatant])) * (100 + more) // 100


def score_worth(batch: int, batches: int, forks: int) -> int:
    """After that batch of a term, where a battle has so many drawn choices."""
    usual = FIRST_WORTH - (FIRST_WORTH - LAST_WORTH) * batch // batches
    return -(-usual * FURTHER_FORKS // (FURTHER_FORKS + max(0, forks - MANY_FORKS)))


def clear_gain(wins: Array, before: Array, clearly: int = CLEARLY) -> float:
    """In wins a battle, over those that both played; or 0."""
    changes = wins[: len(before)].astype(np.int64) - before[: len(wins)]
    gain = int(changes.sum())
    is_clear = gain > 0 and gain * gain > clearly * np.count_nonzero(changes)
    return gain / len(changes) if is_clear else 0


class TooLongError(Exception):
    """One battle is more work than a whole batch should be."""


class Pupil:
    """Each trial has a seed of its own, so nothing is judged on battles that it came from."""

    def __init__(
        self, drills: Drills, side: int, seed: int, learner: Learner, cost: int, effort: int = 1
    ) -> None:
        """Its batches are `effort` times the usual size."""
        self.drills, self.side, self.learner = drills, side, learner
        self._bare_cost = self._cost = cost
        self.effort, self.forecaster = effort, Forecaster()
        self._work, self._largest = effort * BATCH_WORK, effort * LARGEST_BATCH
        self._seeds = (mix(seed, trial) for trial in count())
        self._size, self._studies = 0, Studies(side + 1, ALL_SLOW_CUES, FIRST_WORTH)
        self._swayed, self._forks = np.zeros((MOVES, SLOTS), np.int64), 0

    @property
    def weights(self) -> Array:
        return trimmed(self.learner.weights)

    @property
    def versions(self) -> list[Array]:
        """Its surer weights alone, and then all."""
        weights = self.weights
        return [surer(weights), weights]

    @property
    def usual_batch(self) -> int:
        """The battles that a batch would have with no more effort."""
        return -(-self._size // self.effort)

    def explore(self, lineup: Lineup) -> Array:
        """Play a batch with drawn choices, and return its gradient."""
        battles = self._size or FIRST_BATCH
        self.drills.field({**lineup, self.side: self.learner.weights})
        self.drills.expected[:] = self.learner.expected
        self.drills.omens[:] = self.forecaster.omens
        events = self.drills.play(next(self._seeds), battles, self._studies).events
        gradient, payoffs, errors, (trail, forks) = self.drills.take_credit(self.side)
        self._forks = int(forks) // battles
        self._cost = self._bare_cost + int(trail) // max(1, events)
        afforded = self._work * battles // max(1, events * self._cost)
        if not afforded and not self._size:
            raise TooLongError(
                f"a battle has about {events // battles:,} events, and in this fight "
                f"practice can afford {self._work // self._cost:,}"
            )
        self._size = max(1, min(self._largest, afforded))
        retries = max(1, min(RETRIES, self._size // (FEWEST_DEALS * self.drills.casts)))
        self._studies = self._studies._replace(retries=retries)
        self.learner.hear(payoffs)
        self.forecaster.step(errors)
        self._swayed |= gradient.reshape(MOVES, SLOTS) != 0
        return gradient

    def drill(self, lineup: Lineup) -> None:
        if not self._size:  # to see how long a battle is, and what payoff to expect
            self.explore(lineup)
        self.learner.step(self.explore(lineup))

    def review(self, batch: int, batches: int, lineup: Lineup) -> list[Array]:
        """Call it after each batch of a term. Returns the weights of any plan that it takes up."""
        self._studies = self._studies._replace(score_worth=score_worth(batch, batches, self._forks))
        if batch == FIRST_LOOK:
            self.overlook_the_unmet()
        if batch == -(-batches // 3):
            self.narrow()
            return self.scout(lineup, keeps_attacks=False)
        return self.scout(lineup, keeps_attacks=True) if batch == 2 * batches // 3 else []

    def overlook_the_unmet(self) -> None:
        """From now on heed only the slow cues that it has met. Most watches never change."""
        met = np.bitwise_or.reduce(BITS * self._swayed.any(axis=0))
        self._studies = self._studies._replace(heeded=int(met))

    def narrow(self) -> None:
        """From now on heed only the slow cues with the most weight. The rest are mostly noise."""
        heeded = most_telling(self.learner.weights, SLOW_CUES)
        self._studies = self._studies._replace(heeded=heeded)
        self.learner.weights = heeding_only(heeded, self.learner.weights)

    def scout(self, lineup: Lineup, keeps_attacks: bool) -> list[Array]:
        """Try each bold plan, and go on from those that gain.

        Choices that are drawn one by one miss a plan whose first step is a loss, such as a long
        walk to cover. Scouting any sooner would settle for the first plan that beats greedy.
        Returns the new weights, if there are any.
        """
        plans, best = plans_for(self._swayed, keeps_attacks), self.weights
        before, usual = best, self.usual_batch
        for battles, left in ((-(-usual // 3), SHORT_LIST), (usual, FINALISTS)):
            plans = self.ranked(plans, lineup, battles)[:left]
        for plan in plans:
            best = self.best_of([best, plan(best)], lineup, JUDGING_PLANS, VERY_CLEARLY)
        if best is before:
            return []
        self.learner.weights += best - before  # what was trimmed may yet grow
        return [best]

    def ranked(self, plans: Sequence[Plan], lineup: Lineup, battles: int) -> list[Plan]:
        """Without those that change no result, which would crowd out one that was unlucky."""
        weights, trial = self.weights, (lineup, next(self._seeds), battles)
        usual = self.wins(weights, *trial)
        results = {plan: self.wins(plan(weights), *trial) for plan in plans}
        telling = [plan for plan in plans if not np.array_equal(results[plan], usual)]
        return sorted(telling, key=lambda plan: -results[plan].mean())

    def best_of(
        self,
        candidates: Sequence[Array],
        lineup: Lineup,
        batches: int | None = None,
        clearly: int = CLEARLY,
    ) -> Array:
        """Each must win `clearly` more battles than the best of those before it."""
        batches = batches or JUDGING_WEIGHTS * min(self.effort, MOST_JUDGING_EFFORT)
        trial = lineup, next(self._seeds), batches * self.usual_batch
        if all(np.array_equal(each, candidates[0]) for each in candidates[1:]):
            return candidates[0]
        best, best_wins = candidates[0], self.wins(candidates[0], *trial)
        for weights in candidates[1:]:
            if not np.array_equal(weights, best):
                wins = self.wins(weights, *trial)
                if clear_gain(wins, best_wins, clearly):
                    best, best_wins = weights, wins
        return best

    def wins(self, weights: Array, lineup: Lineup, seed: int, battles: int) -> Array:
        """By battle: 1 or 0. A draw is no better than a loss."""
        winners = self.winners({**lineup, self.side: weights}, seed, battles)
        return np.array(winners == self.side, np.int64)

    def winners(self, lineup: Lineup, seed: int, battles: int) -> Array:
        """Weights that drag a battle out, as "always dodge" does, get fewer than `battles`."""
        self.drills.field(lineup)
        probed = -(-battles // PROBE)
        probe = self.drills.play(seed, probed)
        work = LEEWAY * self._work * battles // self._size
        # These battles leave no trail, but the batch that `work` is measured by did.
        afforded = min(battles, work * probed // max(1, probe.events * self._cost))
        rest = self.drills.play(seed, max(0, afforded - probed), first=probed)
        return np.concatenate([probe.winners, rest.winners])
