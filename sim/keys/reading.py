"""Turn what a file holds into the classes that declare its keys, finding every mistake."""

import math
import re
from enum import EnumType
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

import attrs

from sim.keys.declaring import Between, Notation
from sim.keys.phrases import items_in, pairs_in
from sim.keys.problems import Place
from sim.keys.spelling import as_text, match, plain, quote, suggest

#: Stands for a value that was wrong. The complaint has been made, and reading goes on without it.
INVALID: Any = object()
ANY_NUMBER, ANY_LENGTH = Between(-1_000_000, 1_000_000), Between(0, 1000)
LONGEST_TEXT = 2000
TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def read(annotation: Any, value: Any, place: Place, bounds: Between | None = None) -> Any:
    origin, inner = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return read(inner[0], value, place, inner[1])
    if origin in (Union, UnionType):
        return read_union(inner, value, place, bounds)
    if origin is tuple:
        return read_list(inner[0], value, place, bounds or ANY_LENGTH)
    if origin is dict:
        return read_named(inner[1], value, place, bounds or ANY_LENGTH)
    if annotation is Any:
        return value
    if is_table(annotation):
        return read_table(annotation, value, place)
    try:
        return read_scalar(annotation, value, bounds or ANY_NUMBER)
    except ValueError as error:
        place.complain(str(error))
        return INVALID


def is_notation(annotation: Any) -> bool:
    return isinstance(annotation, type) and issubclass(annotation, Notation)


def is_table(annotation: Any) -> bool:
    return isinstance(annotation, type) and attrs.has(annotation) and not is_notation(annotation)


def read_scalar(annotation: Any, value: Any, bounds: Between) -> Any:
    if isinstance(value, str) and len(value) > LONGEST_TEXT:
        raise ValueError(f"this text is too long; the limit is {LONGEST_TEXT} characters")
    if is_notation(annotation):
        return annotation.parse(value)
    if isinstance(annotation, EnumType):
        return annotation[
            read_word([name.lower() for name in annotation.__members__], value).upper()
        ]
    if get_origin(annotation) is Literal:
        return read_word(list(get_args(annotation)), value)
    if annotation is bool:
        if as_text(value) not in TRUTHS:
            raise ValueError(f"write true or false, not {quote(value)}")
        return TRUTHS[as_text(value)]
    if annotation is str:
        if isinstance(value, bool | dict | list | NoneType):
            raise ValueError(f"write text in quotes, not {quote(value)}")
        return str(value).replace("\u00a0", " ").strip()
    return read_number(annotation is int, value, bounds)


def read_word(words: list[str], value: Any) -> str:
    found = None if isinstance(value, dict | list) else match(as_text(value), words)
    if found is None:
        raise ValueError(f"it cannot be {quote(value)}; {suggest(str(value), words)}")
    return found


def read_number(whole: bool, value: Any, bounds: Between) -> Any:
    number = value
    if isinstance(value, str) and re.fullmatch(
        r"[-+]? ?\d{1,30}(\.\d{1,2})?(e\+?\d\d?)?", as_text(value)
    ):
        number = float(as_text(value).replace(" ", ""))
    wanted = f"a {'whole ' * whole}number from {bounds.low:,} to {bounds.high:,}"
    fits = type(number) in (int, float) and bounds.low <= number <= bounds.high
    if not fits or (whole and number != math.floor(number)):
        raise ValueError(f"write {wanted}, not {quote(value)}")
    return int(number) if whole else float(number)


def read_union(options: tuple[Any, ...], value: Any, place: Place, bounds: Between | None) -> Any:
    """The first option that fits; failing that, the complaint of the one of the right shape."""
    if NoneType in options and value is None:
        return None
    options = tuple(option for option in options if option is not NoneType)
    likely = sorted(options, key=lambda option: not has_shape(option, value))
    for option in likely if len(likely) > 1 else ():
        trial = Place()
        result = read(option, value, trial, bounds)
        if not trial.problems:
            return result
        if has_shape(option, value) and not isinstance(value, str):
            break
    return read(likely[0], value, place, bounds)


def has_shape(annotation: Any, value: Any) -> bool:
    if get_origin(annotation) is Annotated:
        return has_shape(get_args(annotation)[0], value)
    if get_origin(annotation) is tuple:
        return isinstance(value, list)
    if get_origin(annotation) is dict or is_table(annotation):
        return isinstance(value, dict)
    if annotation in (bool, int, float):
        return type(value) is annotation or isinstance(value, str)
    return isinstance(value, str)


def has_room(values: Any, place: Place, bounds: Between) -> bool:
    if not bounds.low <= len(values) <= bounds.high:
        place.complain(f"give from {bounds.low} to {bounds.high} of these, not {len(values)}")
    return bool(bounds.low <= len(values) <= bounds.high)


def read_list(item: Any, value: Any, place: Place, bounds: Between) -> Any:
    """One value alone is a list of one."""
    values = value if isinstance(value, list) else [value]
    if not has_room(values, place, bounds):
        return INVALID
    items = [
        read(item, each, place.at(index) if each is not value else place)
        for index, each in enumerate(values)
    ]
    valid = tuple(each for each in items if each is not INVALID)
    return valid if len(valid) >= bounds.low else INVALID


def entries_of(value: Any, place: Place) -> dict[str, Any] | None:
    """A table's entries. Two keys that differ only in spelling are one key, given twice."""
    if value is None:
        return {}
    if not isinstance(value, dict):
        place.complain(f"write a table of keys here, not {quote(value)}")
        return None
    entries: dict[str, Any] = {}
    spellings: dict[str, str] = {}
    for written, each in value.items():
        name = str(written).strip()
        if plain(name) in spellings:
            place.at(name).complain(
                f'this repeats "{spellings[plain(name)]}"; keep one, or rename it'
            )
        else:
            spellings[plain(name)], entries[name] = name, each
    return entries


def has_flags(annotation: Any) -> bool:
    """Whether a table's values may be simply true."""
    return is_table(annotation) or annotation is bool or any(map(has_flags, get_args(annotation)))


def read_named(item: Any, value: Any, place: Place, bounds: Between) -> Any:
    phrases = value if isinstance(value, list) else [value]
    is_simple = item is not Any and not is_table(item)
    if is_simple and all(isinstance(each, str) and len(each) < LONGEST_TEXT for each in phrases):
        value = pairs_in(items_in(",".join(phrases)), place, flags=has_flags(item))
    entries = entries_of(value, place)
    if entries is None or not has_room(entries, place, bounds):
        return INVALID
    items = {name: read(item, each, place.at(name)) for name, each in entries.items()}
    return {name: each for name, each in items.items() if each is not INVALID}


@cache
def annotations_of(cls: type) -> dict[str, Any]:
    return get_type_hints(cls, include_extras=True)


@cache
def spellings_of(cls: type) -> dict[str, str]:
    """Each way to write one of a class's keys, and the field that it means."""
    # A message lists only the first few, so the class's own keys lead, and other spellings trail.
    fields = sorted(attrs.fields(cls), key=lambda field: field.inherited)
    others = {plain(also): each.name for each in fields for also in each.metadata.get("also", ())}
    return {plain(each.name.rstrip("_")): each.name for each in fields} | others


def read_table(cls: type, value: Any, place: Place) -> Any:
    entries = entries_of(value, place)
    if entries is None:
        return INVALID
    given: dict[str, Any] = {}
    for written, each in entries.items():
        name = spellings_of(cls).get(plain(written))
        if name is None:
            place.at(written).complain(f"unknown key; {suggest(written, spellings_of(cls))}")
        elif name in given:
            place.at(written).complain(f'this is another word for "{name}"; remove one of them')
        elif each is not None:  # YAML's and JSON's way to leave a key at its default
            given[name] = read(annotations_of(cls)[name], each, place.at(written))
    required = [field for field in attrs.fields(cls) if field.default is attrs.NOTHING]
    for field in required:
        if field.name not in given:
            place.at(field.name).complain(f"add this key. {field.metadata.get('doc', '')}".strip())
    valid = {name: each for name, each in given.items() if each is not INVALID}
    return cls(**valid) if all(field.name in valid for field in required) else INVALID
