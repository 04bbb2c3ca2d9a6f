"""Keys by which data, such as a priority list, can name a field of the state."""

from collections.abc import Iterable

import attrs

from events.records import KINDS, Kind, tag
from sim.engine.dice import name_key


def field_key(record: type, name: str) -> int:
    """It depends on names alone, so a log's keys still hold after records gain fields."""
    return name_key(*tag(record), name)


def whole_fields(record: type) -> list[str]:
    """Those that are ints, bools or `IntEnum`s."""
    fields = attrs.fields(record)
    return [
        each.name for each in fields if isinstance(each.type, type) and issubclass(each.type, int)
    ]


def fields_by_key(records: Iterable[type]) -> dict[int, tuple[type, str]]:
    """Of the records that events change."""
    return {
        field_key(record, name): (record, name)
        for record in records
        if KINDS[record] is Kind.RECORD
        for name in whole_fields(record)
    }
