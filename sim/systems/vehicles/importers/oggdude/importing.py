"""Find the files, convert each vehicle, and write the scenario."""

import json
import os
import textwrap
import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from sim.plugin import BadInputError
from sim.plugin.importing import Imported
from sim.plugin.keys import match
from sim.systems.vehicles.importers.oggdude.elements import Reading, read_xml, text_of
from sim.systems.vehicles.importers.oggdude.vehicles import read_vehicle
from sim.systems.vehicles.loading.keys import GEAR_FILE

MOST_VEHICLES, LONGEST_SHIP_NAME = 900, 60
HEADING = """\
# Imported from OggDude's character generator. The comments say what was dropped or guessed; price,
# cargo, hard points and the like play no part in a fight, and are left out.
# To use these ships in another scenario: rosters = [{ file = "THIS FILE", take = [] }]
name = "Imported vehicles"
system = "vehicles"
"""


def import_vehicles(*paths: str | os.PathLike[str]) -> Imported:
    """From vehicle files, weapons files, or folders of them. Weapons are also sought nearby."""
    given = [Path(path) for path in paths]
    roots, general = read_all(given)
    vehicles = [(path, each) for path, root in roots for each in elements_in(root, "vehicle")]
    if not 0 < len(vehicles) <= MOST_VEHICLES:
        problem = f"there are {len(vehicles)} <Vehicle> elements; import 1 to {MOST_VEHICLES}"
        raise BadInputError(str(given[0]), problem, *general)
    weapons = weapons_in(roots, general) or weapons_in(read_all(nearby_weapons(given))[0], general)
    if not weapons and any(each.find("vehicleweapons/*") is not None for _, each in vehicles):
        problem = "damage is in Weapons.xml; give that file too, with --weapons"
        raise BadInputError(str(given[0]), problem)
    starters = tomllib.loads(GEAR_FILE.read_text(encoding="utf-8"))["ships"]
    ships: dict[str, tuple[dict[str, Any], list[str]]] = {}
    keys_seen = set()
    for path, vehicle in vehicles:
        reading, key = Reading(), text_of(vehicle, "Key")
        wanted = (text_of(vehicle, "Name") or key or "vehicle")[:LONGEST_SHIP_NAME].strip()
        name = unused_name(wanted, [*starters, *ships])
        if name != wanted:
            reading.remark(f'renamed from "{wanted}", which is taken')
        if key and key in keys_seen:
            reading.remark(
                f"its key {key}, in {path.name}, is another vehicle's too; both are kept"
            )
        keys_seen.add(key)
        ships[name] = read_vehicle(vehicle, weapons, reading), reading.remarks
    remarks = [f"{name}: {remark}" for name, (_, own) in ships.items() for remark in own]
    return Imported(scenario_text(ships, general), tuple(ships), (*general, *remarks))


def read_all(paths: Sequence[Path]) -> tuple[list[tuple[Path, Element]], list[str]]:
    """A bad file in a folder is passed over with a remark; one that was named is an error."""
    roots, remarks = [], []
    for path in dict.fromkeys(paths):
        if not path.is_dir():
            roots.append((path, read_xml(path)))
            continue
        for file in sorted(path.rglob("*")):
            if file.suffix.lower() != ".xml" or file.name.startswith(".") or file in paths:
                continue
            try:
                roots.append((file, read_xml(file)))
            except BadInputError as error:
                remarks.append(f"dropped {file.name}: {error.problems[0]}")
    return roots, remarks


def elements_in(root: Element, tag: str) -> list[Element]:
    return [root] if root.tag == tag else root.findall(tag) if root.tag == f"{tag}s" else []


def nearby_weapons(paths: Sequence[Path]) -> list[Path]:
    """The generator keeps Weapons.xml one folder above its vehicles."""
    folder = paths[0].resolve() if paths[0].is_dir() else paths[0].resolve().parent
    for place in (folder, folder.parent):
        if found := sorted(place.glob("*[Ww]eapons.[Xx][Mm][Ll]")):
            return found
    return []


def weapons_in(roots: list[tuple[Path, Element]], remarks: list[str]) -> dict[str, Element]:
    weapons: dict[str, Element] = {}
    for path, root in roots:
        for weapon in elements_in(root, "weapon"):
            key = text_of(weapon, "Key").upper()
            if key in weapons:
                remarks.append(f"dropped a second weapon with the key {key}, in {path.name}")
            weapons.setdefault(key, weapon)
    return weapons


def unused_name(wanted: str, taken: list[str]) -> str:
    name, number = wanted, 1
    while match(name, taken):
        number += 1
        name = f"{wanted} ({number})"
    return name


def scenario_text(ships: dict[str, tuple[dict[str, Any], list[str]]], remarks: list[str]) -> str:
    parts = [HEADING + comments(remarks), "# A first fight, to edit."]
    for side, name in zip(("red", "blue"), [*ships] * 2, strict=False):
        parts[-1] += f'\n[combatants.{side}]\nside = "{side}"\nship = {written(name)}\n'
    for name, (keys, own) in ships.items():
        lines = "".join(f"{key} = {written(value)}\n" for key, value in keys.items())
        parts.append(f"[ships.{written(name)}]\n{comments(own)}{lines}")
    return "\n".join(parts)


def comments(remarks: list[str]) -> str:
    printable = ("".join(each for each in remark if each.isprintable()) for remark in remarks)
    return "".join(
        textwrap.fill(each, 100, initial_indent="# ", subsequent_indent="#   ") + "\n"
        for each in printable
    )


def written(value: Any) -> str:
    """As TOML, whose numbers, truths, texts and flat lists are JSON's."""
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {written(each)}" for key, each in value.items()) + " }"
    if isinstance(value, list) and value and isinstance(value[0], dict):
        return "[\n" + "".join(f"    {written(each)},\n" for each in value) + "]"
    return json.dumps(value, ensure_ascii=False)
