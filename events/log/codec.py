"""The binary log. Each frame is a msgpack pair: its kind, then its content."""

import json
from collections.abc import Callable, Iterable, Sequence
from enum import IntEnum
from typing import Any, NamedTuple

import attrs
import msgpack

from events.core.marks import StepBegan
from events.folding import State
from events.log import frames
from events.log.contents import (
    Contents,
    Header,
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
from events.records import tag

#: A finished battle is written in frames of whole steps, of at least so many entries.
ENTRIES_IN_A_FRAME = 64


def flattened(value: Any, kind: Any = int) -> Any:
    if isinstance(value, int):
        return bool(value) if kind is bool else int(value)
    if isinstance(value, str):
        return value
    if isinstance(value, tuple):
        return [flattened(each, kind.__args__[0]) for each in value]
    return [flattened(getattr(value, each.name), each.type) for each in attrs.fields(type(value))]


def schema_for(header: Header, entries: Iterable[Any], enums: Iterable[type[IntEnum]]) -> Schema:
    classes = {*header.start, *map(type, entries)}
    return Schema.of({tag(each)[0] for each in classes}, enums)


class Encoder:
    """Makes a log's frames, in order. To go on with one, give its last checksum and its length."""

    def __init__(self, schema: Schema, checksum: int = 0, count: int = 0) -> None:
        self.schema, self.checksum, self.count = schema, checksum, count
        self.places: dict[Any, int] = {}
        self.codes = {name: code for code, name in enumerate(schema.records)}

    def frame(self, kind: str, content: Any) -> bytes:
        payload = msgpack.packb([kind, content], unicode_errors="replace")
        made, self.checksum = frames.frame(payload, self.checksum)
        return made

    def opening(self, header: Header) -> bytes:
        facts = facts_of(header)
        facts["document"] = json.dumps(facts["document"])
        facts["start"] = {
            name_of(record): [flattened(row) for row in rows]
            for record, rows in header.start.items()
        }
        return frames.PREAMBLE + self.shapes() + self.frame("header", facts)

    def shapes(self) -> bytes:
        """Holds for the frames after it, so that a later release can go on with an older log."""
        return self.frame("schema", attrs.asdict(self.schema))

    def entries(self, entries: Sequence[Any]) -> bytes:
        strangers = [kind for kind in set(map(type, entries)) if name_of(kind) not in self.codes]
        for kind in sorted(strangers, key=name_of):
            self.schema.describe(kind)
            self.codes = {name: code for code, name in enumerate(self.schema.records)}
        shapes = self.shapes() if strangers else b""
        return shapes + self.frame("events", [self.stored(each) for each in entries])

    def stored(self, entry: Any) -> int | list[Any]:
        """Most entries recur, and are then stored as the place of the first: it is read once."""
        place = self.places.setdefault(entry, self.count)
        self.count += 1
        if place < self.count - 1:
            return place
        return [self.codes[name_of(type(entry))], *flattened(entry)]

    def seal(self, state: State) -> bytes:
        return self.frame("seal", self.schema.hash_of(state))


def encode(contents: Contents, enums: Iterable[type[IntEnum]] = ()) -> bytes:
    """`enums` are those that no field is annotated with, such as a system's moves."""
    entries = contents.entries
    encoder = Encoder(schema_for(contents.header, entries, enums))
    parts, first = [encoder.opening(contents.header)], 0
    for index, entry in enumerate(entries):
        if type(entry) is StepBegan and index - first >= ENTRIES_IN_A_FRAME:
            parts.append(encoder.entries(entries[first:index]))
            first = index
    return b"".join([*parts, encoder.entries(entries[first:]), encoder.seal(contents.state)])


class Reader:
    """Stored values to today's records, by the schema in force."""

    def __init__(self, version: int, schema: Schema) -> None:
        self.version, self.schema, self.names = version, schema, dict(enumerate(schema.records))

    def extend(self, entries: list[Any], stored: Iterable[Any]) -> None:
        for each in stored:
            if type(each) is int:
                entries.append(entries[each])
            else:
                entries.append(happening(self.one(self.names[each[0]], each[1:])))

    def one(self, name: str, values: tuple[Any, ...]) -> Any:
        return revive(self.version, name, self.schema.named(name, values))

    def rows(self, name: str, stored: Sequence[tuple[Any, ...]]) -> list[Any]:
        distinct = {values: self.one(name, values) for values in set(stored)}
        return [distinct[values] for values in stored]


class Decoded(NamedTuple):
    contents: Contents
    # All that is needed to append to it.
    version: int
    end: int
    checksum: int
    schema: Schema


def decode(content: bytes, prepare: Callable[[dict[str, Any]], object] | None = None) -> Decoded:
    """Read and fold a log. `prepare` sees the header first, to import a plug-in's classes."""
    found = frames.split(content)
    reader, header, seal = Reader(found.version, Schema()), None, None
    entries: list[Any] = []
    for number, payload in enumerate(found.payloads, 1):
        with reading(f"frame {number}"):
            (kind, stored), seal = msgpack.unpackb(payload, use_list=False), None
            if kind == "events" and header:
                reader.extend(entries, stored)
            elif kind == "schema":
                reader = Reader(found.version, BY_NAME.structure(stored, Schema))
            elif kind == "header" and not header:
                facts = stored | {"document": json.loads(stored["document"])}
                if prepare:
                    prepare(facts)
                tables = {name: reader.rows(name, rows) for name, rows in stored["start"].items()}
                header = header_from(facts, state_from(tables))
            elif kind == "seal":
                seal = str(stored)
            else:
                raise ValueError(kind)
    if header is None:
        raise LogError("its tail was cut before the header was whole, so it holds no battle")
    state = folded(header, entries)
    if seal is not None:
        check_hash(state, seal, reader.schema, found.version)
    cut = seal is None or found.end < len(content)
    return Decoded(
        Contents(header, entries, state, cut),
        found.version,
        found.end,
        found.checksum,
        reader.schema,
    )
