"""A vehicle's mounts, joined to the weapons file, which has their damage."""

from collections.abc import Mapping
from typing import Any
from xml.etree.ElementTree import Element

from sim.systems.vehicles.importers.fleets import ARCS, PERSONAL, band_in
from sim.systems.vehicles.importers.oggdude.elements import Reading, is_true, text_of
from sim.systems.vehicles.importers.oggdude.leftovers import report_leftovers, words_in
from sim.systems.vehicles.loading.notation import QUALITIES

#: Each quality's key in a scenario, by the generator's key for it.
QUALITY_KEYS = {name.replace("_", "").upper(): name for name in QUALITIES}
GUN_TAGS = "Damage Crit Range RangeValue Scale SkillKey Qualities"


def is_personal(weapon: Element) -> bool:
    scale, kind = text_of(weapon, "Scale").lower(), text_of(weapon, "Type").lower()
    return scale == "wspersonal" or kind not in ("vehicle", "")


def read_mount(
    mount: Element, weapons: Mapping[str, Element], reading: Reading
) -> dict[str, Any] | None:
    key = text_of(mount, "Key")
    weapon = weapons.get(key.upper())
    if weapon is None:
        reading.remark(f"dropped the weapon {key or 'without a key'}: no weapons file defines it")
        return None
    name = text_of(weapon, "Name")[:40].strip() or key[:40]
    if is_personal(weapon):
        reading.remark(f"dropped {name}: {PERSONAL}")
        return None
    own = Reading()
    keys = gun_of(name, weapon, own.count(mount, "Count"), arcs_of(mount, own), own)
    # A quality on both is not added up: the mount's wins.
    keys |= qualities_of(mount, own)
    report_leftovers(mount, "Count FiringArcs Qualities", own)
    report_leftovers(weapon, f"Name {GUN_TAGS}", own)
    reading.add(name, own)
    return keys


def read_own_weapon(weapon: Element, reading: Reading) -> dict[str, Any] | None:
    """One that a vehicle defines for itself, under `WeaponModifiers`."""
    name = text_of(weapon, "UnarmedName")[:40].strip() or "built-in weapon"
    if not text_of(weapon, "UnarmedName") and not text_of(weapon, "Damage"):
        reading.remark(f'dropped a change to other weapons, which has "{words_in(weapon)[:80]}"')
        return None
    if is_personal(weapon):
        reading.remark(f"dropped {name}: {PERSONAL}")
        return None
    own, properties = Reading(), weapon.find("vehicleweaponproperties")
    mount = Element("") if properties is None else properties
    count = own.count(weapon, "VehicleWeaponCount")
    keys = gun_of(name, weapon, count, arcs_of(mount, own), own) | qualities_of(mount, own)
    report_leftovers(mount, "FiringArcs Qualities", own)
    report_leftovers(
        weapon, f"UnarmedName VehicleWeaponCount VehicleWeaponProperties {GUN_TAGS}", own
    )
    reading.add(name, own)
    return keys


def gun_of(name: str, weapon: Element, count: int, arcs: list[str], own: Reading) -> dict[str, Any]:
    band = band_in(text_of(weapon, "RangeValue") or text_of(weapon, "Range"))
    if band is None:
        own.remark("guessed close range: it has none")
    if (skill := text_of(weapon, "SkillKey")).upper() not in ("", "GUNN"):
        own.remark(f"guessed Gunnery: the rules fire no ship's weapon with {skill}")
    return {
        "name": name,
        "count": count,
        "damage": own.number(weapon, "Damage", 0, 200, 0),
        "crit": own.number(weapon, "Crit", 0, 10, 0),
        "range": band or "close",
        "arcs": arcs,
        **qualities_of(weapon, own),
    }


def arcs_of(mount: Element, reading: Reading) -> list[str]:
    arcs = [arc for arc in ARCS if is_true(mount, f"FiringArcs/{arc}")]
    if arcs:
        return ["all"] if len(arcs) == len(ARCS) else arcs
    if is_true(mount, "FiringArcs/Dorsal") or is_true(mount, "FiringArcs/Ventral"):
        reading.remark("guessed all arcs: it fires only dorsally or ventrally")
        return ["all"]
    reading.remark("guessed the fore arc: it has none")
    return ["fore"]


def qualities_of(holder: Element, reading: Reading) -> dict[str, int | bool]:
    found: dict[str, int | bool] = {}
    for quality in holder.findall("qualities/quality"):
        key = text_of(quality, "Key").upper()
        if key not in QUALITY_KEYS:
            reading.remark(f"dropped the quality {key}: the rules lack it")
            continue
        name, rank = QUALITY_KEYS[key], Reading()
        most = QUALITIES[name]
        found[name] = rank.number(quality, "Count", 1, most, 1) if most else True
        report_leftovers(quality, "Count", rank)
        for remark in rank.remarks:
            reading.remark(remark.replace("Count", name))
    return found
