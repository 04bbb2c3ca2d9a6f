"""Warn about a key that is given while the switch that it `needs` is off."""

from enum import Enum
from typing import Any

import attrs

from sim.keys.problems import Place
from sim.keys.reading import is_table, spellings_of
from sim.keys.spelling import match, plain, quote


def check_switches(written: Any, keys: Any, place: Place, top: Any) -> None:
    """`keys` was read from `written`, without a mistake. `top` is the keys of the whole file."""
    if isinstance(keys, tuple) and isinstance(written, list):
        for index, (each, read) in enumerate(zip(written, keys, strict=False)):
            check_switches(each, read, place.at(index), top)
    elif isinstance(keys, tuple) and keys:
        check_switches(written, keys[0], place, top)
    elif isinstance(written, dict) and isinstance(keys, dict):
        for name, each in written.items():
            if isinstance(each, dict | list) and (found := match(str(name), keys)):
                check_switches(each, keys[found], place.at(str(name)), top)
    elif isinstance(written, dict) and is_table(type(keys)):
        cls: type = type(keys)
        fields, spellings = attrs.fields_dict(cls), spellings_of(cls)
        for name, each in written.items():
            if each is not None and (found := spellings.get(plain(str(name)))):
                check_needs(fields[found].metadata.get("needs", {}), keys, place.at(str(name)), top)
                check_switches(each, getattr(keys, found), place.at(str(name)), top)


def check_needs(needs: dict[str, Any], keys: Any, place: Place, top: Any) -> None:
    for switch, wanted in needs.items():
        value = keys if hasattr(keys, switch.partition(".")[0]) else top
        for name in switch.split("."):
            value = getattr(value, name)
        if not is_on(value, wanted):
            place.warn_idle(switch, shown(value), fix_for(switch, value, wanted))
            return


def is_on(value: Any, wanted: Any) -> bool:
    if isinstance(wanted, bool):
        return bool(value) == wanted
    return value in wanted if isinstance(wanted, tuple) else bool(value == wanted)


def shown(value: Any) -> str:
    if value is None or value in ((), {}, ""):
        return "not given"
    if isinstance(value, Enum):
        return quote(value.name.lower())
    return quote(value) if isinstance(value, int | float | str) else "given"


def fix_for(switch: str, value: Any, wanted: Any) -> str:
    if wanted is True and type(value) is int:
        return f"set {switch} above 0"
    if isinstance(wanted, bool) and not isinstance(value, bool):
        return f"{'give' if wanted else 'leave out'} {switch}"
    values = wanted if isinstance(wanted, tuple) else (wanted,)
    return f"set {switch} = {' or '.join(map(shown, values))}"
