"""Vehicles and their crews, from other programs' files and from text."""

import re
from pathlib import Path

from sim.plugin import lazily
from sim.plugin.importing import Importer, has_labels, opening_of


def is_adversaries(path: Path) -> bool:
    if path.is_dir():
        suffixes = {each.suffix.lower() for each in path.rglob("*")}
        return ".json" in suffixes and ".xml" not in suffixes
    text = opening_of(path)
    is_data = re.match(r'(?:(?://|/ ).*\n\s*)*(?:\[|\{(?! ?"format"))', text)
    return bool(is_data and re.search(r"(?i)\bcharacteristics\W{0,3}:", text))


def is_printed(path: Path) -> bool:
    ship = has_labels(path, r"\bsil(?:houette)?\b", r"\bhandling\b")
    return ship or has_labels(path, r"\bbr(?:awn)?\b", r"\bag(?:i|ility)?\b", r"\bcun(?:ning)?\b")


IMPORTERS = (
    Importer(
        noun="stat block",
        takes=is_adversaries,
        read=lazily("sim.systems.vehicles.importers.adversaries.importing", "import_adversaries"),
    ),
    Importer(
        noun="vehicle",
        takes=lambda path: path.is_dir() or path.suffix.lower() == ".xml",
        read=lazily("sim.systems.vehicles.importers.oggdude.importing", "import_vehicles"),
    ),
    Importer(
        noun="stat block",
        takes=is_printed,
        read=lazily("sim.systems.vehicles.importers.printed", "import_printed"),
    ),
)
