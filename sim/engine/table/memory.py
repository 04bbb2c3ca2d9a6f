"""The table's primitives. Only these are written a second time, in `sim.compiled.primitives`."""

from functools import cached_property
from typing import Any, TypeVar

from events import State
from events.core.goals import OPTIONAL_ROWS
from events.core.maps import View
from events.core.memos import KeptErrand, KeptImportance
from events.core.notes import Choice
from events.core.orders import Following
from events.core.practice import Latest, Playbook
from events.core.roster import Combatant
from events.folding import Rows, apply, thaw
from events.records import KINDS, Kind
from sim.engine.addresses import ChangingWords
from sim.engine.digest import absorb
from sim.engine.fields import fields_by_key
from sim.engine.protocols import Players, Rules

Row = TypeVar("Row")
#: A buffer of ints, whose length is fixed when the table is made.
Words = list[int]
EMPTY_IF_ABSENT = (*OPTIONAL_ROWS, Playbook)


class RunawayError(Exception):
    """A round or a step that would never end."""


def most_choices(state: State) -> int:
    return 128 + 8 * len(state[Combatant])


def scratch_rows(rules: Rules, state: State) -> State:
    combatants = len(state[Combatant])
    own = {record: (record(),) * rows * combatants for record, rows in rules.SCRATCH.items()}
    shared: State = {
        Choice: (Choice(),) * most_choices(state),
        Following: (Following(),) * combatants,
        KeptErrand: (KeptErrand(),) * combatants,
        KeptImportance: (KeptImportance(),) * combatants,
        View: (View(),),
        **({Latest: (Latest(),) * combatants} if Playbook in state else {}),
    }
    return {**shared, **own}


def estimated_rows(rules: Rules, state: State) -> State:
    return rules.estimates({each: state[each] for each in state if KINDS[each] is Kind.SHEET})


class Memory:
    digest: int
    noting: int  # true where notes are kept

    def __init__(self, rules: Rules, players: Players, start: State) -> None:
        self.rules, self.players, self.start = rules, players, start
        #: Every event and note so far, on a table that is `noting`.
        self.log: list[Any] = []
        self._scratch = scratch_rows(rules, start)
        absent: State = dict.fromkeys(EMPTY_IF_ABSENT, ())
        self._rows: Rows = thaw({**absent, **start, **self._scratch})
        self._changing = [record for record in start if KINDS[record] is Kind.RECORD]

    @property
    def state(self) -> State:
        """A snapshot, for the edges of the program. Rules read `row`."""
        return {record: tuple(self._rows[record]) for record in self.start}

    @cached_property
    def changing(self) -> ChangingWords:
        return ChangingWords(self._rows, self.start)

    @cached_property
    def _fields(self) -> dict[int, tuple[type, str]]:
        return fields_by_key(self.start)

    def row(self, record: type[Row], index: int = 0) -> Row:
        if index < 0:
            raise IndexError(f"there is no {record.__name__} {index}")
        try:
            return self._rows[record][index]  # type: ignore[no-any-return]
        except KeyError:
            return self._estimated(record)[index]  # type: ignore[no-any-return]

    def count(self, record: type) -> int:
        try:
            return len(self._rows[record])
        except KeyError:
            return len(self._estimated(record))

    def _estimated(self, record: type) -> list[Any]:
        """Worked out at first use, since a table that only replays needs none."""
        self._rows |= thaw(estimated_rows(self.rules, self.start))
        return self._rows[record]

    def peek(self, key: int, index: int) -> int:
        """A field that data names, by its `field_key`; 0 where there is no such field or row."""
        record, name = self._fields.get(key, (type, ""))
        rows = self._rows.get(record, ())
        return int(getattr(rows[index], name)) if 0 <= index < len(rows) else 0

    def put(self, index: int, scratch: object) -> None:
        """Write a scratch row. It reads as its defaults again in the next step."""
        record = type(scratch)
        if index < 0 or record not in self._scratch:
            raise IndexError(f"there is no scratch {record.__name__} {index}")
        self._rows[record][index] = scratch

    def wipe_scratch(self) -> None:
        for record, blank in self._scratch.items():
            self._rows[record] = list(blank)

    def zero(self, words: Words) -> None:
        words[:] = [0] * len(words)

    def fold(self, event: Any) -> None:
        """Apply an event to the state, the digest and the tallies. Rules call `emit`."""
        apply(self._rows, event)
        self.digest = absorb(self.digest, event)
        if self.noting:
            self.log.append(event)
        if KINDS[event.__class__] is Kind.HARM:
            self.count_harm(event.who, event.source, event.cause, event.points)

    def count_harm(self, who: int, source: int, cause: int, points: int) -> None:
        raise NotImplementedError

    def note(self, note: object) -> None:
        if self.noting:
            self.log.append(note)

    def reset(self) -> None:
        """Go back to the start state."""
        for record in self._changing:
            self._rows[record] = list(self.start[record])

    def copy_state_to(self, other: "Memory") -> None:
        """Make the present state the one that `other` starts from."""
        other.start = {
            **self.start,
            **{each: tuple(self._rows[each]) for each in self._changing},
        }

    def play_step(self: Any) -> None:
        """`players.advance`, bound late, so that a player may call it from inside a step."""
        self.players.advance(self)

    def save(self) -> None:
        """Remember the state, for `restore`. Neither is compiled, so no rule may use them."""
        self._saved = {record: tuple(self._rows[record]) for record in self._changing}
        self._saved_log = len(self.log)

    def restore(self) -> None:
        self._rows |= thaw(self._saved)
        del self.log[self._saved_log :]
