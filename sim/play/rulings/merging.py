"""Carry a battle's state over to a scenario that a ruling has changed.

Three states are compared: the old scenario's start, the new one's, and the battle's. Whatever the
battle has not changed is taken from the new start; whatever it has changed is kept.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from events import State
from events.core.roster import NOBODY, Force
from events.core.turns import Slot
from events.records import KINDS, Kind, evolve
from sim.interface.words import IllegalError
from sim.scenario.loading import Scenario

#: The fields, of any record, that hold a combatant's number.
COMBATANT_FIELDS = frozenset(
    {"who", "source", "target", "actor", "owner", "pilot", "held_by", "carrier", "load"}
)


def carried_over(
    now: State, old: Scenario, new: Scenario, moved: Mapping[type, Sequence[int]]
) -> State:
    """`moved` gives each old row's new number, for the records that a system lays out otherwise."""
    names = new.names["combatants"]
    numbers = [names.index(name) for name in old.names["combatants"]]
    state: dict[type, tuple[Any, ...]] = {}
    for record, fresh in new.state.items():
        before = old.state.get(record, ())
        held = now.get(record) or before
        if record is Force:
            state[record] = recounted(held, before, fresh)
            continue
        if KINDS[record] is Kind.SHEET:
            state[record] = held if fresh == before else fresh
            continue
        if len(held) != len(before):
            raise IllegalError(
                "this fight was begun by a release that laid its state out otherwise"
            )
        rows = list(fresh)
        places = moved.get(record) or places_of(
            record, len(before), len(fresh), numbers, len(names)
        )
        for place, start, row in zip(places, before, held, strict=False):
            rows[place] = merged(start, fresh[place], row, numbers)
        state[record] = tuple(rows)
    return state


def places_of(
    record: type, before: int, after: int, numbers: list[int], everyone: int
) -> Sequence[int]:
    """Rows that are so many for each combatant go with their combatant. Others stay in place."""
    each = before // len(numbers)
    if record is Slot or (before, after) != (each * len(numbers), each * everyone):
        return range(min(before, after))
    return [who * each + row for who in numbers for row in range(each)]


def merged(start: Any, fresh: Any, now: Any, numbers: list[int], field: str = "") -> Any:
    if now == start:
        return fresh
    if type(now) in KINDS:
        return evolve(
            now,
            **{
                name: merged(vars(start)[name], vars(fresh)[name], value, numbers, name)
                for name, value in vars(now).items()
            },
        )
    return numbers[now] if field in COMBATANT_FIELDS and NOBODY < now < len(numbers) else now


def recounted(
    now: Sequence[Force], start: Sequence[Force], fresh: Sequence[Force]
) -> tuple[Force, ...]:
    return tuple(
        Force(
            *(
                held + new - old
                for held, old, new in zip(*(vars(each).values() for each in three), strict=True)
            )
        )
        for three in zip(now, start, fresh, strict=True)
    )
