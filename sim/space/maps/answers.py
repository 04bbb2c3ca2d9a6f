"""Answers from outside the battle loop, which may name a square that was not on offer."""

from collections.abc import Sequence

from events.core.notes import Choice, SharedMove
from sim.engine.table import Table
from sim.space.maps.walking import may_walk_to


def answer_for(table: Table, who: int, offered: Sequence[Choice], choice: Choice) -> int | None:
    """What `Table.answer` is to return for a choice; None if it is not legal."""
    if choice in offered:
        return offered.index(choice)
    square = choice.option
    is_named = choice == Choice(SharedMove.GO, option=square) and 0 <= square < len(table.column_of)
    is_legal = is_named and table.stride and may_walk_to(table, who, square, table.stride)
    return len(offered) + square if is_legal else None
