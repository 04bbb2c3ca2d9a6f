"""The rows that events change, as one run of ints: the order in which machine code keeps them."""

from collections.abc import Iterator
from typing import Any

from attrs import fields

from events import State
from events.folding import Rows
from events.records import KINDS, Kind, evolve

#: A record class, a row, and a field; a field of a nested record is dotted.
Address = tuple[type, int, str]


def addresses(state: State) -> list[Address]:
    return [
        (record, row, field)
        for record, rows in state.items()
        if KINDS[record] is Kind.RECORD
        for row, value in enumerate(rows)
        for field in fields_of(value)
    ]


def fields_of(value: Any) -> Iterator[str]:
    for name, inner in vars(value).items():
        if isinstance(inner, int):
            yield name
        else:
            yield from (f"{name}.{field}" for field in fields_of(inner))


def with_field(value: Any, field: str, word: int) -> Any:
    name, _, deeper = field.partition(".")
    if deeper:
        return evolve(value, **{name: with_field(getattr(value, name), deeper, word)})
    kind = getattr(fields(type(value)), name).type  # int, bool or an enum
    return evolve(value, **{name: kind(word)})


class ChangingWords:
    """The interpreter's form of a compiled table's `changing` span. No rule may use it."""

    def __init__(self, rows: Rows, state: State) -> None:
        self._rows, self._addresses = rows, addresses(state)

    def __getitem__(self, at: int) -> int:
        record, row, field = self._addresses[at]
        value = self._rows[record][row]
        for name in field.split("."):
            value = getattr(value, name)
        return int(value)

    def __setitem__(self, at: int, word: int) -> None:
        record, row, field = self._addresses[at]
        self._rows[record][row] = with_field(self._rows[record][row], field, word)
