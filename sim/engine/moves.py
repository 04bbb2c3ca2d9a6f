"""A move's kind, from a table. Logs fix each move's number, so no rule may compare numbers."""

from collections.abc import Iterable, Mapping
from enum import IntEnum
from typing import TypeVar

from sim.engine.hints import inlined

Kind = TypeVar("Kind", bound=int)


def move_kinds(
    moves: type[IntEnum], kinds: Mapping[Kind, Iterable[IntEnum]], shared: Kind
) -> tuple[Kind, ...]:
    """The table that `kind_of` reads. `shared` is the kind of every `SharedMove`."""
    pairs = sorted((move, kind) for kind, members in kinds.items() for move in members)
    listed = [move for move, _ in pairs]
    if wrong := [move.name for move in moves if listed.count(move) != 1]:
        raise ValueError(f"give each of these moves exactly one kind: {', '.join(wrong)}")
    by_number = {int(move): kind for move, kind in pairs}
    return (shared, *(by_number.get(number, shared) for number in range(max(moves) + 1)))


@inlined
def kind_of(kinds: tuple[Kind, ...], move: int) -> Kind:
    return kinds[max(0, move + 1)]
