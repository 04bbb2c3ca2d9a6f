"""A table that stops at a question, so that its answer can come from outside the battle loop."""

from typing import Any

from events.core.roster import NOBODY
from sim.engine.battle import advance, is_over
from sim.engine.combatants import side_of
from sim.engine.table import Table


class UnansweredError(Exception):
    """Unwinds a step that has come to a question."""


class PausingTable(Table):
    """It goes on by playing the step again from its start, with one more answer on the tape."""

    #: The sides at whose questions it stops.
    waits_for: tuple[int, ...] = ()
    #: Who is being asked, and among how many choices; NOBODY once the battle is over.
    chooser, options = NOBODY, 0

    @property
    def settled_log(self) -> list[Any]:
        """Without the step in progress, which may hold secrets."""
        return self.log if self.chooser == NOBODY else self.log[: self._saved_log]

    def answer(self, who: int, options: int) -> int:
        if side_of(self, who) not in self.waits_for:
            return super().answer(who, options)
        self.chooser, self.options = who, options
        raise UnansweredError

    def start_battle(self, key: int, number: int) -> None:
        self.log.clear()
        super().start_battle(key, number)
        self._play_to_a_question()

    def go_on(self, answer: int) -> None:
        self.keep(self.chooser, answer)
        self.taped = self.cursor
        self.restore()
        self.events, self.digest = self._saved_counts
        self._play_to_a_question()

    def _play_to_a_question(self) -> None:
        self.chooser = NOBODY
        try:
            while not is_over(self):
                self.save()
                self._saved_counts: tuple[int, int] = self.events, self.digest
                advance(self)
        except UnansweredError:
            pass
