"""Find the files, convert each vehicle, and write the scenario."""

import os
from collections.abc import Sequence
from pathlib import Path
from xml.etree.ElementTree import Element

from sim.plugin import BadInputError
from sim.plugin.importing import Imported
from sim.systems.vehicles.importers.fleets import MOST_VEHICLES, finished, new_draft
from sim.systems.vehicles.importers.oggdude.elements import Reading, read_xml, text_of
from sim.systems.vehicles.importers.oggdude.vehicles import read_vehicle


def import_vehicles(*paths: str | os.PathLike[str]) -> Imported:
    """From vehicle files, weapons files, or folders of them. Weapons are also sought nearby."""
    given = [Path(path) for path in paths]
    roots, general = read_all(given)
    vehicles = [(path, each) for path, root in roots for each in elements_in(root, "vehicle")]
    if not 0 < len(vehicles) <= MOST_VEHICLES:
        problem = f"there are {len(vehicles)} <Vehicle> elements; import 1 to {MOST_VEHICLES}"
        raise BadInputError(str(given[0]), problem, *general)
    for path, root in roots:
        if not elements_in(root, "vehicle") and not elements_in(root, "weapon"):
            general.append(f"dropped {path.name}: it has no vehicle or weapon")
    weapons = weapons_in(roots, general) or weapons_in(read_all(nearby_weapons(given))[0], general)
    if not weapons and any(each.find("vehicleweapons/*") is not None for _, each in vehicles):
        problem = "damage is in Weapons.xml; give that file too, with --weapons"
        raise BadInputError(str(given[0]), problem)
    draft, keys_seen = new_draft(general), set()
    for path, vehicle in vehicles:
        reading, key = Reading(), text_of(vehicle, "Key")
        if key and key in keys_seen:
            reading.remark(
                f"its key {key}, in {path.name}, is another vehicle's too; both are kept"
            )
        keys_seen.add(key)
        keys = read_vehicle(vehicle, weapons, reading)
        draft.add("ships", text_of(vehicle, "Name") or key or "vehicle", keys, reading)
    return finished(draft, "OggDude's character generator")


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
