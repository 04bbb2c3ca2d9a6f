"""`odds` and `hint`: the fight played on many times from the question or roll that is due."""

import math
from collections import defaultdict, deque
from collections.abc import Sequence
from contextlib import suppress
from time import perf_counter
from typing import Any, NamedTuple

from attrs import evolve

from events.core.notes import Choice, Chose, Rolled
from events.core.roster import Combatant
from sim.analysis.rollouts import without_search
from sim.batch.engines import Engine, Observer, worker_class
from sim.batch.statistics import endings_of
from sim.batch.workers import Chunk
from sim.engine.battle import advance
from sim.engine.dice import name_key
from sim.engine.table import Table
from sim.play.session.live_battle import Session
from sim.play.session.questions import Prompt
from sim.space.maps.answers import answer_for
from sim.store.logs.steps import is_input, table_for
from sim.tactics.greedy import pick_greedily

#: Playing stops at so many battles for one figure, or when the time is up.
MOST_BATTLES, FIRST_BATCH, SECONDS = 4000, 8, 1.0
HINTS = 4


class Estimate(NamedTuple):
    chances: tuple[float, ...]  # to win, by side
    battles: int

    @property
    def margin(self) -> float:
        """Half of the widest 95% interval."""
        return 0.98 / math.sqrt(self.battles)


class Adviser:
    """Its dice are not the battle's own, and it knows no secret of the sides in `hidden`."""

    def __init__(
        self, session: Session, hidden: Sequence[int], observer: Observer, engine: Engine
    ) -> None:
        self.key, self.tape = session.table.key, known_tape(session, hidden)
        scenario = evolve(session.cast.scenario(), state=without_search(session.state))
        self.worker, self.sides = worker_class(scenario, engine, observer)(scenario), scenario.sides
        self.wins: dict[tuple[int, ...], list[int]] = defaultdict(lambda: [0] * len(self.sides))
        self.first = self.played = 0

    def play(self, answers: Sequence[tuple[int, ...]], seconds: float) -> None:
        """The same further battles after each of the answers."""
        deadline, batch = perf_counter() + seconds, FIRST_BATCH
        while batch > 0:
            began = perf_counter()
            for answer in answers:
                self.worker.open_with(self.tape + answer, self.key)
                tally = self.worker.play(
                    Chunk(name_key("advice", self.key), self.first + self.played, batch)
                )
                for side in range(len(self.sides)):
                    self.wins[answer][side] += sum(endings_of(tally, side).values())
            self.played += batch
            affordable = batch * (deadline - perf_counter()) / (perf_counter() - began)
            batch = min(4 * batch, int(affordable), MOST_BATTLES - self.played)

    def estimate(self, answer: tuple[int, ...]) -> Estimate:
        return Estimate(tuple(wins / self.played for wins in self.wins[answer]), self.played)

    def odds(self) -> Estimate:
        self.play([()], SECONDS)
        return self.estimate(())

    def hints(self, question: Prompt, usual: int) -> list[tuple[int, Estimate]]:
        """All the choices get some battles. The best, and greedy's, are measured again afresh."""
        side = question.table.row(Combatant, question.who).side
        answers = [(at,) for at in range(len(question.choices))]

        def rank(answer: tuple[int, ...]) -> tuple[int, bool]:
            return -self.wins[answer][side], answer != (usual,)

        if len(answers) > HINTS:
            self.play(answers, SECONDS / 2)
            rivals = sorted((each for each in answers if each != (usual,)), key=rank)
            answers = [(usual,), *rivals[: HINTS - 1]]
            self.wins.clear()
            self.first, self.played = self.played, 0
        self.play(answers, SECONDS / 2)
        return [(answer[0], self.estimate(answer)) for answer in sorted(answers, key=rank)]


class CaughtUpError(Exception):
    pass


class GuessingTable(Table):
    """Plays a step again as far as it has come, with greedy's declarations for the hidden ones."""

    known: dict[int, deque[Any]]
    hidden: set[int]

    def answer(self, who: int, options: int) -> int:
        if who in self.hidden and self.secret:
            return pick_greedily(self, who, options)
        offered = [self.row(Choice, index) for index in range(options)]
        logged = self.known[who].popleft() if self.known[who] else None
        answer = answer_for(self, who, offered, logged.choice) if type(logged) is Chose else None
        if answer is None:
            raise CaughtUpError
        return answer

    def throw(self, who: int, sides: int) -> int:
        if self.known[who] and type(self.known[who][0]) is Rolled:
            return int(min(sides, self.known[who].popleft().face))
        if who in self.hidden and self.secret:
            return (sides + 1) // 2
        raise CaughtUpError


def known_tape(session: Session, hidden: Sequence[int]) -> tuple[int, ...]:
    table: Table = session.table
    if table.secret and hidden:
        table = guess = table_for(GuessingTable, session.cast, session.state)
        everyone = enumerate(session.state[Combatant])
        guess.hidden = {who for who, each in everyone if each.side in hidden}
        guess.known = defaultdict(deque)
        for event in filter(is_input, session.step):
            if not (type(event) is Chose and event.secret and event.who in guess.hidden):
                guess.known[event.who].append(event)
        with suppress(CaughtUpError):
            advance(guess)
    return tuple(table.tape[: table.cursor])
