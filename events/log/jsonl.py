"""A log as JSON Lines: a header line, then one event a line."""

import json
from collections.abc import Callable, Iterable, Iterator
from enum import IntEnum
from typing import Any

import attrs

from events.log import frames
from events.log.codec import schema_for
from events.log.contents import (
    Contents,
    check_hash,
    facts_of,
    folded,
    happening,
    header_from,
    reading,
    revive,
    state_from,
)
from events.log.frames import LogError
from events.log.naming import BY_NAME
from events.log.schema import Schema, name_of
from events.records import is_note, tag

#: The keys of a line that are not the event's own fields.
LABELS = ("event", "family", "note")


def line_of(entry: Any) -> dict[str, Any]:
    """A field that has a label's name is written with an underscore after it."""
    family, name = tag(type(entry))
    fields = BY_NAME.unstructure(entry)
    own = {field + "_" * (field in LABELS): value for field, value in fields.items()}
    return {"event": name, "family": family, **({"note": True} if is_note(entry) else {}), **own}


def to_lines(contents: Contents, enums: Iterable[type[IntEnum]] = ()) -> Iterator[str]:
    header = contents.header
    schema = schema_for(header, contents.entries, enums)
    start = {
        name_of(record): [BY_NAME.unstructure(row) for row in rows]
        for record, rows in header.start.items()
    }
    shapes = {"schema": attrs.asdict(schema), "state_hash": schema.hash_of(contents.state)}
    yield json.dumps({"format": frames.FORMAT, **facts_of(header), "start": start, **shapes})
    for entry in contents.entries:
        yield json.dumps(line_of(entry))


def from_lines(
    lines: Iterable[str], prepare: Callable[[dict[str, Any]], object] | None = None
) -> Contents:
    header, facts, entries = None, {}, []
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            with reading("this line"):
                fields = json.loads(line)
                if header:
                    entries.append(entry_from(facts["format"], fields))
                    continue
                facts = fields
                frames.check_version(BY_NAME.structure(facts["format"], int))
                if prepare:
                    prepare(facts)
                tables = {
                    name: [revive(facts["format"], name, row) for row in rows]
                    for name, rows in facts["start"].items()
                }
                header = header_from(facts, state_from(tables))
        except LogError as error:
            raise LogError(f"line {number}: {error}") from None
    if header is None:
        raise LogError("it is empty")
    state = folded(header, entries)
    if "state_hash" in facts:
        with reading("the header's schema"):
            schema = BY_NAME.structure(facts["schema"], Schema)
        try:
            check_hash(state, facts["state_hash"], schema, facts["format"])
        except LogError as error:
            fix = 'if you changed them on purpose, take "state_hash" out of the first line'
            raise LogError(f"{error}; {fix}") from None
    return Contents(header, entries, state)


def entry_from(version: int, line: dict[str, Any]) -> Any:
    fields = {
        field[:-1] if field[:-1] in LABELS and field.endswith("_") else field: value
        for field, value in line.items()
        if field not in LABELS
    }
    return happening(revive(version, f"{line['family']}.{line['event']}", fields))
