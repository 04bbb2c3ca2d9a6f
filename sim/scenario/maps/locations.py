"""A combatant's keys that may name a place on the map, whatever else its system lets them be."""

from functools import cache
from typing import Any, Union

import attrs

from sim.interface.system import System
from sim.keys.declaring import key
from sim.keys.maps import Location
from sim.keys.problems import Place
from sim.keys.reading import annotations_of
from sim.keys.spelling import quote

#: By key, and then by combatant. None stands for one that was wrong.
Located = dict[str, dict[str, Location | None]]
DOCS = {
    "position": 'On a map: a square such as "C3", or a place.',
    "exit": "On a map: its own way out.",
}


@cache
def combatant_keys(system: System) -> type:
    if system.diagonals is None:
        return system.combatant
    combatant: Any = system.combatant
    own = attrs.fields_dict(combatant)
    body, annotations = dict[str, Any](), dict[str, Any]()
    for name, doc in DOCS.items():
        about: Any = own[name].metadata if name in own else {"doc": "", "also": ()}
        body[name] = key(None, f"{about['doc']} {doc}".strip(), about["also"])
        annotations[name] = Union[annotations_of(combatant).get(name), Location, None]  # noqa: UP007
    body["__annotations__"] = annotations
    return attrs.frozen(kw_only=True)(type(system.combatant.__name__, (system.combatant,), body))


def take_locations(system: System, keys: Any, place: Place) -> tuple[dict[str, Any], Located]:
    """The combatants without their locations, so that the system sees none; and the locations."""
    combatants = dict(keys.combatants)
    located: Located = {name: {} for name in DOCS}
    for group in combatants if system.diagonals is not None else ():
        for name in DOCS:
            value, at = getattr(combatants[group], name), place.at("combatants", group, name)
            if isinstance(value, Location):
                combatants[group] = attrs.evolve(combatants[group], **{name: None})
                located[name][group] = value
                if keys.map is None:
                    at.complain(f"{quote(value.text)} needs a [map]; without one, give metres")
            elif value is not None and keys.map is not None:
                at.complain('on a map, write a square such as "C3", or the name of a place')
                located[name][group] = None
    return combatants, located


def without_locations(sheet: Any) -> Any:
    """For a copy that varies, whose locations are taken from its group."""
    found = [name for name in DOCS if isinstance(getattr(sheet, name, None), Location)]
    return attrs.evolve(sheet, **dict.fromkeys(found)) if found else sheet
