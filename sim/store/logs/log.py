"""One battle, played or read from a file."""

import json
import os
from collections.abc import Sequence
from enum import IntEnum
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self

import attrs
from attrs import frozen

from events import State, fold_all
from events.core.clock import Clock, RoundStarted, Stage
from events.core.marks import StepBegan, last_rebuilt
from events.core.roster import NOBODY
from events.records import is_note
from sim.batch.arguments import check_whole
from sim.batch.practice import after_practice
from sim.batch.single import play_battle
from sim.engine.dice import LARGEST_SEED
from sim.interface.system import System
from sim.keys.setup import Names
from sim.limits import MOST_BATTLES
from sim.scenario.files.documents import Document
from sim.scenario.loading import Scenario, build
from sim.scenario.settings import Settings

if TYPE_CHECKING:
    from events.log.contents import Contents


@frozen(kw_only=True, slots=False, eq=False, repr=False)
class Log:
    name: str
    source: str  # the file or scenario, as the user named it
    system: System
    start: State
    names: Names
    seed: int = 0
    number: int = 0
    house_rules: tuple[str, ...] = ()
    document: Document = attrs.Factory(dict)
    #: How `play` began it: the sides that people took (none for all), and whether they typed dice.
    seats: tuple[str, ...] = ()
    manual_dice: bool = False
    #: Every event and note that stands, in order. Folding them over `start` gives `state`.
    events: Sequence[Any] = ()
    state: State
    #: All that was written, what was undone too; None where that is the same as `events`.
    written: Sequence[Any] | None = None
    #: What its reader should be told, such as that its tail was cut.
    warnings: tuple[str, ...] = ()

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.name!r}, {self._result()}>"

    def _result(self) -> str:
        result = f"won by {self.winner}" if self.winner else "drawn" if self.over else "unfinished"
        return f"{result} in round {self.rounds}"

    @classmethod
    def unplayed(cls, scenario: Scenario, seed: int = 0, number: int = 0) -> Self:
        check_whole("--seed", seed, 0, LARGEST_SEED)
        check_whole("--battle", number, 0, MOST_BATTLES)
        scenario = scenario.drawn(seed, number)
        return cls(
            name=scenario.name,
            source=scenario.source,
            system=scenario.system,
            start=scenario.state,
            names=scenario.names,
            seed=seed,
            number=number,
            house_rules=scenario.house_rules,
            document=scenario.document,
            state=scenario.state,
        )

    @classmethod
    def played(cls, scenario: Scenario, seed: int = 0, number: int = 0) -> Self:
        """Battle `number` of the scenario's run."""
        scenario = after_practice(scenario, seed)
        unplayed = cls.unplayed(scenario, seed, number)
        table = play_battle(scenario, seed, number)
        return attrs.evolve(unplayed, events=table.log, state=table.state)

    @property
    def clock(self) -> Clock:
        return self.state[Clock][0]  # type: ignore[no-any-return]

    @property
    def over(self) -> bool:
        return self.clock.stage == Stage.OVER

    @property
    def winner(self) -> str | None:
        """None for a draw, and for a battle that is not `over`."""
        return None if self.clock.winner == NOBODY else self.names["sides"][self.clock.winner]

    @property
    def rounds(self) -> int:
        return self.clock.round

    @cached_property
    def event_count(self) -> int:
        """Notes do not count, as in a run."""
        return sum(not is_note(each) for each in self.events)

    def up_to(self, round: int) -> Self:
        """The battle as it stood just before the round after `round` began; 0 is the outset."""
        check_whole("--to", round, 0, MOST_BATTLES)
        began = 0
        for index, event in enumerate(self.events):
            if type(event) is StepBegan:
                began = index
            elif type(event) is RoundStarted and event.round > round:
                kept = self.events[: began or index]
                return attrs.evolve(
                    self, events=kept, state=fold_all(self.start, kept), written=None
                )
        return self

    def recast(self) -> Self:
        """With the names and the scenario that its last state goes by, after any rulings."""
        if (last := last_rebuilt(self.events)) is None:
            return self
        return attrs.evolve(self, names=last.new_names(), document=json.loads(last.document))

    def scenario(self, set: Settings | None = None) -> Scenario:
        """The scenario that it was played from, built again by today's rules."""
        return build(self.document, self.source, set)

    def to_json(self) -> dict[str, Any]:
        from sim.store.logs.readable import readable_state

        return {
            "scenario": self.name,
            "system": self.system.name,
            "seed": self.seed,
            "battle": self.number,
            "winner": self.winner,
            "over": self.over,
            "rounds": self.rounds,
            "events": self.event_count,
            "state": readable_state(self.state, self.recast().names),
        }

    def enums(self) -> list[type[IntEnum]]:
        """Those behind the plain ints of notes."""
        from events.core.notes import SharedMove, SharedPurpose, SharedReason

        words = self.system.vocabulary
        own = (words.moves, words.purposes, words.reasons)
        return [SharedMove, SharedPurpose, SharedReason, *(each for each in own if each)]

    def contents(self) -> "Contents":
        from events.log.contents import Contents, Header

        header = Header(
            system=self.system.name,
            name=self.name,
            seed=self.seed,
            battle=self.number,
            names=self.names,
            start=self.start,
            house_rules=self.house_rules,
            document=self.document,
            seats=self.seats,
            manual_dice=self.manual_dice,
        )
        return Contents(header, self.events if self.written is None else self.written, self.state)

    def to_bytes(self) -> bytes:
        from events.log.codec import encode

        return encode(self.contents(), self.enums())

    def save(self, path: str | os.PathLike[str], *, force: bool = False) -> None:
        """Write the log, whole or not at all. Only `force` replaces a file."""
        from sim.files.writing import write_file

        write_file(path, self.to_bytes(), force=force)
