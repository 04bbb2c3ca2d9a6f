"""Who learns against whom, for how long, and whether what they learned is kept."""

from collections.abc import Sequence
from contextlib import ExitStack
from functools import cached_property, partial
from typing import Self

from attrs import evolve

from events.core.goals import Watched
from events.core.practice import Playbook
from events.core.roster import Combatant, Side, Tactics
from events.records import evolve as replaced
from sim.batch.engines import Observer, usable, worker_class
from sim.batch.pools import all_cores
from sim.batch.practice.drills import Array, Drills, Lineup
from sim.batch.practice.learning import Learner
from sim.batch.practice.pupils import JUDGING_WEIGHTS, Pupil, TooLongError, cost_of_an_event
from sim.batch.practice.repertoire import departures_made, filled_in, lineup_of, with_side_from
from sim.batch.practice.settling import settle
from sim.batch.practice.storing import key_of, remembered, remembered_lineup
from sim.engine.dice import name_key
from sim.engine.table.practice import practising_sides
from sim.errors import BadInputError
from sim.scenario.loading import Scenario
from sim.tactics.practised.watching import blank_playbook
from sim.tactics.terms import Terms

#: A term has so many batches. Evidence adds up within one, so a long one beats two short ones.
BATCHES = 120
#: Several sides then learn together, for this many batches in all.
JOINT_BATCHES = 200
#: For the progress bar: settling counts as so many batches, and is taken to try so many lineups,
#: times the square of the number of sides.
SETTLING, LINEUPS = 60, 3
#: A side with no practised foe has the time for a second term, of batches so many times larger.
EFFORT = 6
#: One joint batch in so many is against earlier opponents, of whom so many more are kept.
OLD_OPPONENTS, SNAPSHOTS = 3, 6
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
        sides = len(self.sides)
        second_term = (JOINT_BATCHES + SETTLING) // sides if sides > 1 else EFFORT * BATCHES
        self._planned = (BATCHES + second_term) * sides

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        self._stack.close()
        if isinstance(error, TooLongError):
            advice = "use fewer combatants or a lower max_rounds, or run it with greedy players"
            raise BadInputError(self.scenario.source, f"too long to practise: {error}; {advice}")

    def playbook(self) -> Playbook:
        """Each side learns against greedy foes. Several then spar, and a lone one goes further."""
        greedy = lineup_of(self.blank)
        lineup = dict(greedy)
        for terms, side in enumerate(self.sides, 1):
            learn = partial(self.learn_alone, side, "alone", greedy)
            lineup[side] = remembered(self.key([side]), learn)
            self._batches = terms * BATCHES  # even if the term came from the cache
        go_on = self.learn_together if len(self.sides) > 1 else self.learn_further
        key = self.key(self.sides, "second term")
        final = remembered_lineup(key, partial(go_on, lineup), len(lineup))
        made = remembered(self.key(self.sides, "repertoire"), partial(self.departures_of, final))
        return filled_in(self.blank, final, made)

    def challenger(self, side: int, playbook: Playbook) -> Playbook:
        """The playbook, with one side having learned afresh, for a term, against the others."""
        others = with_side_from(self.blank, side, playbook)
        lineup = dict(lineup_of(others))
        self._batches, self._planned = 0, BATCHES

        def learn() -> Array:
            with self.drills.keeping_to(others, but=side):
                return self.learn_alone(side, "afresh", lineup)

        def count() -> Array:
            with self.drills.keeping_to(others, but=side):
                return self.departures_of(lineup)

        lineup[side] = remembered(self.key(self.sides, side, others), learn)
        made = remembered(self.key(self.sides, "repertoire", side, others), count)
        return with_side_from(filled_in(self.blank, lineup, made), side, playbook)

    def departures_of(self, lineup: Lineup) -> Array:
        seed = name_key("repertoire", self.seed)
        return departures_made(self.drills, lineup, seed, self.scenario.state)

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

    def learn_alone(self, side: int, term: str, lineup: Lineup, effort: int = 1) -> Array:
        """It goes on from its weights in the `lineup`, where the others stay as they are."""
        pupil, candidates = self.pupil(side, term, lineup[side], effort), [lineup[side]]
        for batch in range(1, BATCHES + 1):
            pupil.drill(lineup)
            candidates += pupil.review(batch, BATCHES, lineup)
            self.tell_of_batches(effort)
        return pupil.best_of([*candidates, *pupil.versions], lineup)

    def learn_further(self, alone: Lineup) -> Lineup:
        (side,) = self.sides
        return {**alone, side: self.learn_alone(side, "further", alone, EFFORT)}

    def learn_together(self, alone: Lineup) -> Lineup:
        greedy = lineup_of(self.blank)
        pupils = [self.pupil(side, "together", alone[side]) for side in self.sides]
        lineups = [greedy, alone]
        last = self.spar(pupils, alone, lineups)
        partway = lineups[len(lineups) // 2]
        seed, judge = name_key("settling", self.seed), pupils[0]
        battles = -(-2 * JUDGING_WEIGHTS * judge.usual_batch // len(pupils))  # more sides try more
        step = max(1, SETTLING // (LINEUPS * len(pupils) ** 2))

        def winners_with(lineup: Lineup) -> Array:
            self.tell_of_batches(min(step, (self._planned - self._batches) // 2))
            return judge.winners(lineup, seed, battles)

        best = settle(
            {side: [each[side] for each in (greedy, alone, partway, last)] for side in self.sides},
            winners_with,
        )
        self.tell_of_batches(self._planned - self._batches)
        return {**greedy, **best}

    def spar(self, pupils: list[Pupil], start: Lineup, earlier: list[Lineup]) -> dict[int, Array]:
        """Old opponents keep a side from forgetting its answers. Adds snapshots to `earlier`."""
        lineup, batches = dict(start), JOINT_BATCHES // len(pupils)
        for batch in range(1, batches + 1):
            old = earlier[name_key(self.seed, batch) % len(earlier)]
            for pupil in pupils:
                pupil.drill(lineup if batch % OLD_OPPONENTS else old)
                pupil.review(batch, batches, lineup)
                lineup[pupil.side] = pupil.weights
                self.tell_of_batches(1)
            if batch % -(-batches // SNAPSHOTS) == 0:
                earlier.append(dict(lineup))
        return lineup

    def pupil(self, side: int, term: str, weights: Array, effort: int = 1) -> Pupil:
        """Its seeds are hashes, so that no run of the user's is played on them."""
        seed = name_key("practice", self.seed, term, self.scenario.state[Side][side].key)
        cost = cost_of_an_event(self.scenario.state)
        return Pupil(self.drills, side, seed, Learner(weights), cost, effort)

    def tell_of_batches(self, batches: int) -> None:
        self._batches += batches
        names = " and ".join(self.scenario.sides[side] for side in self.sides)
        self.observer.practising(names, self._batches, self._planned)
