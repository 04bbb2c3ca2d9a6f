"""In a battle on the interpreter, have machine code do the searching.

The compiled program plays the step again as far as the question, searches, and stops. Both engines
find the same answer, so this changes only how long it takes.
"""

from collections.abc import Callable
from functools import cached_property

from attrs import evolve

from events import State
from events.core.roster import Combatant, Tactics
from sim.batch.engines import Observer, choose_engine, worker_class
from sim.batch.workers import Chunk, CompiledWorker
from sim.engine.table import Table
from sim.scenario.loading import Scenario
from sim.tactics import players

#: About how many questions a searcher meets in a battle, for judging whether to compile.
USUAL_QUESTIONS = 10


class Consulting:
    """The engine's `Players`, for battle `number` of a run."""

    on_choice = staticmethod(players.on_choice)
    advance = staticmethod(players.advance)
    play = staticmethod(players.play)

    def __init__(self, scenario: Callable[[], Scenario], seed: int, number: int) -> None:
        self.load, self.chunk = scenario, Chunk(seed, number, 1)
        self.worker: CompiledWorker | None = None
        #: By the record classes of a state, since a ruling can add or remove some.
        self._makers: dict[tuple[type, ...], Callable[..., object] | None] = {}

    @cached_property
    def scenario(self) -> Scenario:
        return self.load()

    def maker_for(self, state: State) -> Callable[..., object] | None:
        """None where the interpreter would finish before the compiler."""
        if (records := tuple(state)) not in self._makers:
            fight, everyone = evolve(self.scenario, state=state), state[Combatant]
            rollouts = USUAL_QUESTIONS * max(each.rollouts for each in everyone)
            plain = tuple(evolve(each, tactics=Tactics.GREEDY) for each in everyone)
            greedy = evolve(fight, state={**state, Combatant: plain})
            pays = choose_engine(greedy, "auto", rollouts, 1) != "python"
            self._makers[records] = worker_class(fight, "compiled", Observer()) if pays else None
        return self._makers[records]

    def pick(self, table: Table, who: int, options: int) -> int:
        searches = table.searching and table.row(Combatant, who).tactics == Tactics.SEARCH
        answer = self.consult(table) if searches else None
        return players.pick(table, who, options) if answer is None else answer

    def consult(self, table: Table) -> int | None:
        """None if there is no machine code or it gave up, or if a priority list has the answer."""
        start = table.rollout_table.start  # of this step
        if not (make := self.maker_for(start)):
            return None
        if self.worker is None or self.worker.scenario.state is not start:
            self.worker = make(evolve(self.scenario, state=start))  # type: ignore[assignment]
        assert self.worker
        compiled = self.worker.table
        self.worker.open_with(tuple(table.tape[: table.cursor]), 0)
        for name, value in (("consulted", 1), ("consulted_at", table.cursor), ("advice", 0)):
            compiled.set(name, value)
        compiled.set("consulted_in", table.moment)
        self.worker.attempt(self.chunk)
        return compiled.get("advice") - 1 if compiled.get("advice") else None
