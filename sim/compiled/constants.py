"""The constants of a program: ints as literals, and tuples and records as read-only data."""

from enum import EnumType
from typing import Any

from events.records import KINDS
from sim.compiled.facts import Facts
from sim.compiled.kinds import (
    ClassType,
    RecordType,
    RowsType,
    Type,
    constant_type,
    fields_of,
    places_in,
)
from sim.compiled.values import NONE, Value
from sim.compiled.writer import Word, hull, number


class Constants:
    def __init__(self, facts: Facts) -> None:
        self._facts = facts
        self._addresses: dict[str, Word] = {}
        #: By id. Each object is held, so that its id stays its own.
        self._values: dict[int, tuple[Any, Value]] = {}

    def value(self, thing: Any) -> Value:
        if id(thing) not in self._values:
            self._values[id(thing)] = thing, self._new_value(thing)
        return self._values[id(thing)][1]

    def _new_value(self, thing: Any) -> Value:
        if thing is None:
            return NONE
        if isinstance(thing, EnumType):
            thing = tuple(thing)
        if isinstance(thing, type) and thing in KINDS:
            return Value(ClassType(thing))
        kind = constant_type(thing)
        words = self.words(kind, thing)
        if isinstance(kind, RecordType):
            return Value(RecordType(kind.cls, in_place=True), (self._address(words),))
        return Value(kind, tuple(words))

    def words(self, kind: Type, thing: Any) -> list[Word]:
        """As a field of this type would hold it."""
        if isinstance(kind, RecordType):
            fields = fields_of(kind.cls).items()
            parts = [self.words(each, getattr(thing, name)) for name, (each, _) in fields]
            words = [word for part in parts for word in part]
            for place, word in zip(places_in(kind.cls), words, strict=True):
                self._facts.starts_with(place, word.bounds)
            return words
        if isinstance(kind, RowsType):
            items = [word for item in thing for word in self.words(kind.item, item)]
            return [self._address(items), number(len(thing))]
        return [number(int(thing))]

    def _address(self, words: list[Word]) -> Word:
        types = ", ".join(word.type for word in words)
        data = f"{{{types}}} {{{', '.join(word.typed for word in words)}}}"
        address = Word("ptr", f"@constant{len(self._addresses)}", hull(words or [number(0)]))
        return self._addresses.setdefault(data, address)

    def definitions(self) -> list[str]:
        return [
            f"{address.name} = private unnamed_addr constant {data}, align 8"
            for data, address in self._addresses.items()
        ]
