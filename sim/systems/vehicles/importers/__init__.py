"""Vehicles from other programs' files."""

from sim.plugin import lazily
from sim.plugin.importing import Importer

OGGDUDE = Importer(
    noun="vehicle",
    takes=lambda path: path.is_dir() or path.suffix.lower() == ".xml",
    read=lazily("sim.systems.vehicles.importers.oggdude.importing", "import_vehicles"),
)
