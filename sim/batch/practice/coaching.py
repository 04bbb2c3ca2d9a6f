"""Who learns against whom, for how long, and whether what they learned is kept."""

from collections.abc import Sequence
from contextlib import ExitStack
from functools import cached_property, partial
from typing import Self

import numpy as np
from attrs import evolve

from events.core.goals import Watched
from events.core.practice import Habit, Playbook
from events.core.roster import Combatant, Side, Tactics
from events.records import evolve as replaced
from sim.batch.engines import Observer, usable, worker_class
from sim.batch.pools import all_cores
from sim.batch.practice.drills import Array, Drills, Lineup
from sim.batch.practice.learning import Learner
from sim.batch.practice.pupils import Pupil, TooLongError, cost_of_an_event
from sim.batch.practice.repertoire import departures_made, filled_in, with_side_from
from sim.batch.practice.storing import key_of, remembered
from sim.engine.dice import name_key
from sim.engine.table.practice import practising_sides
from sim.errors import BadInputError
from sim.scenario.loading import Scenario
from sim.tactics.practised.watching import blank_playbook
from sim.tactics.practised.weights import SIDE_WEIGHTS, weights_of
from sim.tactics.terms import Terms

#: Whether a side is patient, in each term of its practice. Each way finds what the other misses.
TERMS = (False, True)
#: A term alone has so many batches, and it scouts for plans after so many.
BATCHES, BEFORE_SCOUTING = 50, 30
#: Several sides then learn together, for this many batches a term in all.
JOINT_BATCHES = 60
#: One joint batch in so many is against earlier opponents, of whom so many more are kept a term.
OLD_OPPONENTS, SNAPSHOTS = 3, 3
#: Where copies vary, battles take turns among so many casts.
MOST_CASTS = 12


class Coach:
    """Searchers are taken to play greedily, and functions and people by the scenario's tactics."""

    def __init__(self, scenario: Scenario, seed: int, jobs: int | None, observer: Observer) -> None:
        self.scenario, self.seed, self.observer = scenario, seed, observer
        self.sides = practising_sides(scenario.state)
        self.jobs = 1 if usable("auto") == "python" else jobs or all_cores()
        self.blank = blank_playbook(Terms(scenario.system, scenario.state, scenario.names))
        self._stack, self._batches = ExitStack(), 0
        self._planned = BATCHES * len(self.sides) + JOINT_BATCHES * (len(self.sides) > 1)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        self._stack.close()
        if isinstance(error, TooLongError):
            advice = "use fewer combatants or a lower max_rounds, or run it with greedy players"
            raise BadInputError(self.scenario.source, f"too long to practise: {error}; {advice}")

    def playbook(self) -> Playbook:
        """Each side learns against greedy foes. Several then go on against each other."""
        lineup = dict(self.lineup_of(()))
        for side in self.sides:
            lineup[side] = remembered(self.key([side]), partial(self.learn_alone, side))
        if len(self.sides) > 1:
            weights = remembered(self.key(self.sides), partial(self.learn_together, lineup))
            lineup = dict(enumerate(weights.reshape(-1, SIDE_WEIGHTS)))
        made = remembered(self.key(self.sides, "repertoire"), partial(self.departures_of, lineup))
        return filled_in(self.blank, lineup, made)

    def challenger(self, side: int, playbook: Playbook) -> Playbook:
        """The playbook, with one side having learned afresh against all the others in it."""
        others = with_side_from(self.blank, side, playbook)
        self._batches, self._planned = 0, BATCHES

        def learn() -> Array:
            with self.drills.keeping_to(others, but=side):
                return self.learn_alone(side, "afresh", others.habits)

        def count() -> Array:
            with self.drills.keeping_to(others, but=side):
                return self.departures_of(lineup)

        lineup = dict(self.lineup_of(others.habits))
        lineup[side] = remembered(self.key(self.sides, side, others), learn)
        made = remembered(self.key(self.sides, "repertoire", side, others), count)
        return with_side_from(filled_in(self.blank, lineup, made), side, playbook)

    def departures_of(self, lineup: Lineup) -> Array:
        seed, cost = name_key("repertoire", self.seed), cost_of_an_event(self.scenario.state)
        return departures_made(self.drills, lineup, seed, cost)

    def key(self, sides: Sequence[int], *facts: object) -> str:
        return key_of(self.casts(sides), self.seed, BATCHES, *facts)

    def casts(self, sides: Sequence[int]) -> list[Scenario]:
        """The start states, where only these sides are practised."""

        def plainer(one: Combatant) -> Combatant:
            is_left_out = one.tactics == Tactics.PRACTISED and one.side not in sides
            is_greedy = is_left_out or one.tactics == Tactics.SEARCH
            return replaced(one, tactics=Tactics.GREEDY, rollouts=0) if is_greedy else one

        casts = []
        for number in range(
            min(self.scenario.casts.count, MOST_CASTS) if self.scenario.casts else 1
        ):
            drawn = self.scenario.drawn(self.seed, number)
            state = {record: rows for record, rows in drawn.state.items() if record is not Watched}
            state |= {Combatant: tuple(map(plainer, state[Combatant])), Playbook: (self.blank,)}
            casts.append(evolve(drawn, state=state, callables={}))
        return casts

    @cached_property
    def drills(self) -> Drills:
        """In machine code whatever the run's engine, since both learn the same weights."""
        casts = self.casts(self.sides)
        make = worker_class(casts[0], "auto", self.observer)
        return self._stack.enter_context(Drills(make, casts, self.jobs))

    def learn_alone(self, side: int, stage: str = "alone", others: Sequence[Habit] = ()) -> Array:
        lineup = self.lineup_of(others)
        best = lineup[side]
        for patient in TERMS:
            pupil, candidates = self.pupil(side, stage, best, patient), [best]
            for batch in range(1, BATCHES + 1):
                pupil.drill(lineup)
                if batch == BEFORE_SCOUTING:
                    pupil.narrow()
                    candidates += pupil.scout(lineup)
                self.tell_of_batch()
            best = pupil.best_of([*candidates, *pupil.versions], lineup)
        return best

    def learn_together(self, alone: Lineup) -> Array:
        """Every side's weights."""
        greedy = self.lineup_of(())
        earlier, best = [greedy, alone], dict(alone)
        for patient in TERMS:
            pupils = [self.pupil(side, "together", best[side], patient) for side in self.sides]
            lineup = self.spar(pupils, best, earlier)
            for pupil in pupils:
                known = [greedy[pupil.side], best[pupil.side]]
                lineup[pupil.side] = pupil.best_of([*known, *pupil.versions], lineup)
            best = lineup
        # All but the last were judged against weights that their foes may then have dropped.
        for pupil in pupils[:-1]:
            best[pupil.side] = pupil.best_of([best[pupil.side], alone[pupil.side]], best)
        return np.array(list(best.values()))

    def spar(self, pupils: list[Pupil], start: Lineup, earlier: list[Lineup]) -> dict[int, Array]:
        """Old opponents keep a side from forgetting its answer to them, and so from cycling."""
        lineup, batches = dict(start), JOINT_BATCHES // len(pupils)
        for batch in range(1, batches + 1):
            old = earlier[name_key(self.seed, batch) % len(earlier)]
            for pupil in pupils:
                pupil.drill(lineup if batch % OLD_OPPONENTS else old)
                if batch == -(-batches // 2):
                    pupil.narrow()
                    pupil.scout(lineup)
                lineup[pupil.side] = pupil.weights
                self.tell_of_batch()
            if batch % -(-batches // SNAPSHOTS) == 0:
                earlier.append(dict(lineup))
        return lineup

    def lineup_of(self, habits: Sequence[Habit]) -> Lineup:
        return dict(enumerate(weights_of(self.blank.sides, habits).reshape(-1, SIDE_WEIGHTS)))

    def pupil(self, side: int, stage: str, weights: Array, patient: bool) -> Pupil:
        """Its seeds are hashes, so that no run of the user's is played on them."""
        seed = name_key(
            "practice", self.seed, stage, int(patient), self.scenario.state[Side][side].key
        )
        return Pupil(
            self.drills,
            side,
            seed,
            Learner(weights),
            cost_of_an_event(self.scenario.state),
            patient,
        )

    def tell_of_batch(self) -> None:
        self._batches += 1
        names = " and ".join(self.scenario.sides[side] for side in self.sides)
        self.observer.practising(names, self._batches, self._planned * len(TERMS))
