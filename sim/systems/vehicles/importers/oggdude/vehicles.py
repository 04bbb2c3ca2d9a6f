"""One vehicle's stat block, as the keys of a `[ships]` entry."""

import re
from collections.abc import Mapping
from typing import Any
from xml.etree.ElementTree import Element

from events.vehicles.sheets import LARGEST_SMALL_SHIP
from sim.systems.vehicles.importers.fleets import PLANETARY, band_in, fitted, guess_crew
from sim.systems.vehicles.importers.oggdude.elements import Reading, is_true, text_of
from sim.systems.vehicles.importers.oggdude.leftovers import report_leftovers
from sim.systems.vehicles.importers.oggdude.weapons import read_mount, read_own_weapon

TAGS = """
    Name Silhouette Speed Handling DefFore DefAft DefPort DefStarboard Armor HullTrauma SystemStrain
    HyperdrivePrimary Massive SensorRange SensorRangeValue Crew SinglePilot VehicleWeapons
    WeaponModifiers
"""


def read_vehicle(
    vehicle: Element, weapons: Mapping[str, Element], reading: Reading
) -> dict[str, Any]:
    silhouette = reading.number(vehicle, "Silhouette", 0, 10, 3)
    keys: dict[str, Any] = {
        "silhouette": silhouette,
        "speed": reading.number(vehicle, "Speed", 0, 10, 0),
        "handling": reading.number(vehicle, "Handling", -10, 10, 0),
        "defense": defense_of(vehicle, silhouette, reading),
        "armor": reading.number(vehicle, "Armor", 0, 100, 0),
        "hull_trauma": reading.number(vehicle, "HullTrauma", 1, 1000, max(1, silhouette**2)),
        "system_strain": reading.number(vehicle, "SystemStrain", 1, 1000, max(1, silhouette**2)),
        "hyperdrive": bool(re.search("[1-9]", text_of(vehicle, "HyperdrivePrimary"))),
    }
    if text_of(vehicle, "Massive") not in ("", "0"):
        keys["massive"] = reading.number(vehicle, "Massive", 0, 10, 0)
    if re.search(PLANETARY, text_of(vehicle, "Type").lower()):
        keys["planetary"] = True
    sensors = text_of(vehicle, "SensorRangeValue") or text_of(vehicle, "SensorRange")
    if band_in(sensors) or "none" in sensors.lower():
        keys["sensors"] = band_in(sensors) or "none"
    else:
        reading.remark("guessed the rules' usual sensor range: it has none")
    mounts = mounts_of(vehicle, weapons, reading)
    report_leftovers(vehicle, TAGS, reading)
    alone = is_true(vehicle, "SinglePilot")
    crew = guess_crew(text_of(vehicle, "Crew"), alone, silhouette, mounts, reading)
    return keys | {"crew": crew, "weapons": mounts}


def defense_of(vehicle: Element, silhouette: int, reading: Reading) -> str:
    zones = ["DefFore", "DefPort", "DefStarboard", "DefAft"]
    if silhouette <= LARGEST_SMALL_SHIP:
        if any(text_of(vehicle, zone) not in ("", "0") for zone in zones[1:3]):
            reading.remark("dropped port and starboard defense: so small a ship has no such zones")
        del zones[1:3]
    return "/".join(str(reading.number(vehicle, zone, 0, 4, 0)) for zone in zones)


def mounts_of(
    vehicle: Element, weapons: Mapping[str, Element], reading: Reading
) -> list[dict[str, Any]]:
    listed = vehicle.findall("vehicleweapons/*")
    own = vehicle.findall("weaponmodifiers/*")
    if not listed and not own:
        reading.remark("guessed that it is unarmed: it lists no weapons")
    mounts = [keys for mount in listed if (keys := read_mount(mount, weapons, reading))]
    mounts += [keys for weapon in own if (keys := read_own_weapon(weapon, reading))]
    return fitted(mounts, reading)
