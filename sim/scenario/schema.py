"""A JSON Schema for scenario files, made from the classes that read them."""

from enum import Enum, EnumType
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

import attrs

from sim.keys.reading import annotations_of, is_notation, is_table
from sim.scenario.maps.locations import combatant_keys
from sim.scenario.reading import file_keys
from sim.scenario.resolving.inheritance import TEMPLATES
from sim.scenario.resolving.rosters import Rosters
from sim.systems.registry import system_named

Schema = dict[str, Any]
SCALARS = {int: "integer", float: "number", bool: "boolean", str: "string"}
LIKE = {"type": "string", "description": "The entry that this one is built on."}


def scenario_schema(systems: list[str]) -> Schema:
    """It describes keys as the docs spell them; the loader forgives more."""
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "Battlefold scenario",
        "type": "object",
        "required": ["system"],
        "properties": {"system": {"enum": systems, "description": "The rule system."}},
        "allOf": [
            {
                "if": {"properties": {"system": {"const": name}}, "required": ["system"]},
                "then": system_schema(name),
            }
            for name in systems
        ],
    }


def system_schema(name: str) -> Schema:
    system = system_named(name)
    schema = schema_of(file_keys(system))
    for section, cls in {"combatants": combatant_keys(system), **system.gear}.items():
        entry = schema_of(cls)
        entry = with_ranges(entry) if section == "combatants" else entry
        if is_table(cls):
            entry["properties"]["like"] = LIKE
        entry.pop("required", None)  # it may inherit them
        schema["properties"][section] |= {"additionalProperties": entry}
    combatants = schema["properties"]["combatants"]
    schema["properties"] |= {
        "$schema": {"type": "string"},
        TEMPLATES: combatants | {"description": "Combatants for others to be `like`."},
        "encoding": {"type": "string", "description": "Of its files that are not Unicode."},
        "rosters": schema_of(Rosters) | {"description": "Files of combatants and gear."},
    }
    return schema


def with_ranges(schema: Any) -> Any:
    """A combatant's whole numbers may be ranges. Each other rule in a schema is for one type."""
    if isinstance(schema, list):
        return list(map(with_ranges, schema))
    if not isinstance(schema, dict):
        return schema
    if schema.get("type") == "integer":
        return schema | {"type": ["integer", "string"], "pattern": r"^-?\d+\.\.-?\d+$"}
    return {name: with_ranges(each) for name, each in schema.items()}


def schema_of(annotation: Any) -> Schema:
    origin, inner = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        schema = schema_of(inner[0])
        is_number = schema.get("type") in ("integer", "number")
        return schema | ({"minimum": inner[1].low, "maximum": inner[1].high} if is_number else {})
    if origin in (Union, UnionType):
        options = [schema_of(option) for option in inner if option is not NoneType]
        return options[0] if len(options) == 1 else {"anyOf": options}
    if origin is tuple:
        return {"anyOf": [{"type": "array", "items": schema_of(inner[0])}, schema_of(inner[0])]}
    if origin is dict:
        return {"type": "object", "additionalProperties": schema_of(inner[1])}
    if origin is Literal:
        return words_schema(inner)
    if isinstance(annotation, EnumType):
        return words_schema([name.lower() for name in annotation.__members__])
    if is_notation(annotation):
        return {"type": list(annotation.WRITTEN_AS)}
    if is_table(annotation):
        return table_schema(annotation)
    return {"type": SCALARS[annotation]} if annotation in SCALARS else {}


def words_schema(words: Any) -> Schema:
    spellings = (word.replace("_", gap) for gap in "_ -" for word in words)
    return {"enum": list(dict.fromkeys(spellings))}


def table_schema(cls: type) -> Schema:
    properties = {}
    for field in attrs.fields(cls):
        schema = schema_of(annotations_of(cls)[field.name])
        if doc := field.metadata.get("doc"):
            schema["description"] = doc
        if isinstance(field.default, Enum):
            schema["default"] = field.default.name.lower()
        elif isinstance(field.default, int | float | str):
            schema["default"] = field.default
        for spelling in (field.name.rstrip("_"), *field.metadata.get("also", ())):
            properties[spelling] = schema
    required = [
        field.name.rstrip("_")
        for field in attrs.fields(cls)
        if field.default is attrs.NOTHING and not field.metadata.get("also")
    ]
    schema = {"type": "object", "properties": properties, "additionalProperties": False}
    return schema | ({"required": required} if required else {})
