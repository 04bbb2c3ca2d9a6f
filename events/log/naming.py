"""Records to and from plain values, by the names of their fields and members."""

from collections.abc import Callable
from enum import IntEnum
from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from cattrs import BaseValidationError, Converter, transform_error
from cattrs.errors import ForbiddenExtraKeysError
from cattrs.gen import make_dict_structure_fn, override

import events
from events.log.frames import LogError
from events.records import BY_TAG, CLASHES

Fields = dict[str, Any]
Upcaster = Callable[[str, Fields], tuple[str, Fields]]
#: (format, stored name) -> how a class of that format reads in the next: its name and its fields.
#: A new field with a default, and a new or renumbered member of an enum, need no entry.
#: Nor does a field that is dropped from a sheet, if the class names it in a tuple `RETIRED`.
#: Nor does one that was an enum and is now any number, if `ONCE_NAMED` pairs the two.
UPCASTERS: dict[tuple[int, str], Upcaster] = {}


def strictly(value: Any, kind: type) -> Any:
    if (isinstance(value, int) and value.bit_length() > 63) or type(value) is not kind:
        raise ValueError
    return value


def is_enum(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, IntEnum)


BY_NAME = Converter(forbid_extra_keys=True)
for plain in (int, bool, str):
    BY_NAME.register_structure_hook(plain, strictly)
# Rules treat bools and members as the ints that they are; a field's annotation says what is meant.
BY_NAME.register_unstructure_hook_func(lambda kind: kind is int, lambda value: int(value))
BY_NAME.register_unstructure_hook_func(lambda kind: kind is bool, lambda value: bool(value))
BY_NAME.register_structure_hook(IntEnum, lambda name, kind: kind[name.upper()])
BY_NAME.register_unstructure_hook_factory(
    is_enum, lambda kind: lambda number: kind(number).name.lower()
)


@BY_NAME.register_structure_hook_factory(lambda kind: hasattr(kind, "RETIRED"))
def without_retired(cls: Any) -> Callable[[Fields, Any], Any]:
    """Drops them from a sheet inside another as well."""
    read = make_dict_structure_fn(cls, BY_NAME)
    return lambda fields, _: read(
        {name: value for name, value in fields.items() if name not in cls.RETIRED}, cls
    )


@BY_NAME.register_structure_hook_factory(lambda kind: hasattr(kind, "ONCE_NAMED"))
def with_old_names(cls: Any) -> Callable[[Fields, Any], Any]:
    def number_of(enum: type[IntEnum]) -> Any:
        numbers = {member.name.lower(): member.value for member in enum}
        return override(struct_hook=lambda value, _: strictly(numbers.get(value, value), int))

    hooks = {field: number_of(enum) for field, enum in cls.ONCE_NAMED}
    return make_dict_structure_fn(cls, BY_NAME, **hooks)


@cache
def import_family(family: str) -> None:
    """Only the folders of `events`: a name in a file never imports anything else."""
    if any(found.ispkg and found.name == family for found in iter_modules(events.__path__)):
        import_module(f"events.{family}")


@cache
def class_named(name: str) -> type:
    family, _, own = name.partition(".")
    import_family(family)
    if (family, own) not in BY_TAG:
        raise LogError(
            f"it holds the unknown event or record {name[:80]}; "
            "upgrade Battlefold, or install the package that wrote it"
        )
    if (family, own) in CLASHES:
        raise LogError(CLASHES[family, own])
    return BY_TAG[family, own]


def upcast(version: int, today: int, name: str, fields: Fields) -> tuple[str, Fields]:
    for older in range(version, today):
        if (older, name) in UPCASTERS:
            name, fields = UPCASTERS[older, name](name, fields)
    return name, fields


def structure(name: str, fields: Fields) -> Any:
    cls = class_named(name)
    try:
        return BY_NAME.structure(fields, cls)
    except (BaseValidationError, ForbiddenExtraKeysError) as error:
        problem = transform_error(error, path=name, format_exception=explain)[0]
        raise LogError(f"{problem[:300]}; it is damaged, or from a newer release") from None


def explain(error: BaseException, kind: Any) -> str:
    if isinstance(error, ForbiddenExtraKeysError):
        return f"unknown field {', '.join(sorted(map(str, error.extra_fields)))}"
    return f"a missing or wrong {getattr(kind, '__name__', 'value')}"
