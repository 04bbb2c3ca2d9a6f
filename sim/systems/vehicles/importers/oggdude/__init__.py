"""Vehicles from the XML of OggDude's character generator, as a commented scenario.

Imports the rest of `sim.scenario`, and the vehicle system's keys.
"""

from sim.systems.vehicles.importers.oggdude.importing import Imported, import_vehicles

__all__ = ["Imported", "import_vehicles"]
