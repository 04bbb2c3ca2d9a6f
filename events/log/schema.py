"""The shapes that a log's classes had when it was written, by which later releases read it."""

import json
from collections.abc import Iterable
from enum import IntEnum
from hashlib import blake2b
from typing import Any, get_args, get_origin

import attrs
from attrs import Factory, define

from events.folding import State
from events.log.frames import LogError
from events.records import BY_TAG, KINDS, Kind, tag

#: "int", "bool", "str", the name of a record or an enum, or one of those in a list of its own.
Shape = Any
PLAIN = ("int", "bool", "str")


def name_of(cls: type) -> str:
    return ".".join(tag(cls))


@define
class Schema:
    #: Each class's fields in order. An event is stored as its class's place here, then its values.
    records: dict[str, dict[str, Shape]] = Factory(dict)
    enums: dict[str, dict[str, int]] = Factory(dict)

    @classmethod
    def of(cls, families: Iterable[str], enums: Iterable[type[IntEnum]] = ()) -> "Schema":
        schema, wanted = cls(), {"core", *families}
        for each in [*(BY_TAG[key] for key in sorted(BY_TAG) if key[0] in wanted), *enums]:
            schema.describe(each)
        return schema

    def describe(self, kind: Any) -> Shape:
        if get_origin(kind) is tuple:
            return (self.describe(get_args(kind)[0]),)
        if kind in (int, bool, str):
            return kind.__name__
        name = name_of(kind)
        if issubclass(kind, IntEnum):
            members = {member.name.lower(): member.value for member in kind}
            while (
                self.enums.setdefault(name, members) != members or tuple(name.split(".")) in BY_TAG
            ):
                name += "'"  # another module of the family uses this name too
        elif name not in self.records:
            self.records[name] = {
                field.name: self.describe(field.type) for field in attrs.fields(kind)
            }
        return name

    def named(self, shape: Shape, stored: Any) -> Any:
        """A stored value with its fields and members by name."""
        if shape in PLAIN:
            return stored
        if not isinstance(shape, str):
            return [self.named(shape[0], each) for each in stored]
        if shape in self.records:
            return {
                field: value if kind == "int" else self.named(kind, value)
                for (field, kind), value in zip(self.records[shape].items(), stored, strict=True)
            }
        for member, number in self.enums[shape].items():
            if number == stored:
                return member
        raise LogError(f"it is damaged: {shape} has no member {stored}")

    def seen(self, shape: Shape, value: Any) -> Any:
        """As much of a value of today as the writer of this schema knew about."""
        if shape in PLAIN:
            return int(value)
        if not isinstance(shape, str):
            return [self.seen(shape[0], each) for each in value]
        return {
            field.name: field.type(getattr(value, field.name)).name
            if isinstance(kind := self.records[shape][field.name], str) and kind in self.enums
            else self.seen(kind, getattr(value, field.name))
            for field in attrs.fields(type(value))
            if field.name in self.records[shape]
        }

    def hash_of(self, state: State) -> str:
        """Of the rows that events change. Fields added since do not count."""
        tables = {
            name_of(record): self.seen([name_of(record)], rows)
            for record, rows in state.items()
            if KINDS[record] is Kind.RECORD and name_of(record) in self.records
        }
        return blake2b(json.dumps(tables, sort_keys=True).encode(), digest_size=16).hexdigest()
