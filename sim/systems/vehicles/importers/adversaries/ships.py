"""One vehicle, as the keys of a `[ships]` entry."""

import re
from textwrap import shorten
from typing import Any

from events.vehicles.sheets import LARGEST_SMALL_SHIP
from sim.plugin.importing import Remarks
from sim.plugin.keys import as_text, quote
from sim.systems.vehicles.importers.adversaries.fields import Fields
from sim.systems.vehicles.importers.fleets import (
    ARCS,
    COUNT,
    PERSONAL,
    PLANETARY,
    band_in,
    count_of,
    fitted,
    guess_crew,
)
from sim.systems.vehicles.loading.notation import ARC_WORDS, QUALITIES, Arcs, quality_named

MOUNTING = rf"\b{COUNT}?(dorsal|ventral|port|starboard|forward|front|aft|rear)\b"
NOTHING = ("", "-", "none", "no", "0", "false", "n/a")


def read_ship(ship: Fields) -> dict[str, Any]:
    scores, derived, info = ship.part("characteristics"), ship.part("derived"), ship.part("info")
    silhouette, remarks = scores.whole("silhouette", 0, 10, 3), ship.remarks
    keys: dict[str, Any] = {
        "silhouette": silhouette,
        "speed": scores.whole("speed", 0, 10, 0),
        "handling": scores.whole("handling", -10, 10, 0),
        "defense": defense_of(derived.part("defense"), silhouette),
        "armor": derived.whole("armor", 0, 100, 0),
        "hull_trauma": derived.whole("hull", 1, 1000, max(1, silhouette**2)),
        "system_strain": derived.whole("system", 1, 1000, max(1, silhouette**2)),
        "hyperdrive": bool(re.search(r"(?i)[1-9]|yes|true", info.text("hyperdrive"))),
    }
    if "massive" in derived.left:
        keys["massive"] = derived.whole("massive", 0, 10, 0)
    kind = f"{info.text('type')} {ship.text('group')}".lower()
    if info.take("altitude") or re.search(PLANETARY, kind):
        keys["planetary"] = True
    sensors = info.text("sensors")
    if band_in(sensors) or "none" in sensors.lower():
        keys["sensors"] = band_in(sensors) or "none"
    else:
        remarks.remark("guessed the rules' usual sensor range: it has none")
    if not (weapons := ship.listed("weapons")):
        remarks.remark("guessed that it is unarmed: it lists no weapons")
    mounts = fitted([mount for each in weapons for mount in mounts_of(each, remarks)], remarks)
    described = info.text("complement")
    alone = bool(re.match(r"(?i)(one|1) pilot", described))
    crew = guess_crew(described, alone, silhouette, mounts, remarks)
    return keys | {"crew": crew, "weapons": mounts}


def defense_of(defense: Fields, silhouette: int) -> str:
    zones = ["fore", "port", "starboard", "aft"]
    if silhouette <= LARGEST_SMALL_SHIP:
        if {as_text(defense.text(zone)) for zone in zones[1:3]} - set(NOTHING):
            defense.remarks.remark(
                "dropped port and starboard defense: so small a ship has no such zones"
            )
        del zones[1:3]
    whole = defense.remarks.whole
    return "/".join(str(whole(f"{zone} defense", defense.take(zone), 0, 4, 0)) for zone in zones)


def mounts_of(value: Any, remarks: Remarks) -> list[dict[str, Any]]:
    if not isinstance(value, dict):
        remarks.remark(f"dropped the weapon {quote(value)}: it has no profile")
        return []
    own = Remarks()
    weapon = Fields(value, own)
    name = weapon.text("name") or "weapon"
    if re.search(r"(?i)personal.scale", str(value)):
        remarks.remark(f"dropped {name}: {PERSONAL}")
        return []
    band = band_in(weapon.text("range"))
    if band is None:
        own.remark("guessed close range: it has none")
    arc = weapon.text("arc")
    keys = {
        "damage": rating(weapon, "damage", 200),
        "crit": rating(weapon, "critical", 10),
        "range": band or "close",
        "arcs": arcs_in(arc, own),
    }
    qualities = qualities_in(weapon.listed("qualities"), own)
    mounts = placed(name, arc, keys | qualities, weapon)
    weapon.report_rest()
    remarks.add(name, own)
    if not (keys["damage"] or "tractor" in qualities):
        remarks.remark(f"dropped {name}: it does no damage, and nothing else that the rules have")
        return []
    return mounts


def rating(weapon: Fields, name: str, most: int) -> int:
    """A tractor beam has null or a dash for both."""
    if name in weapon.left and as_text(weapon.left[name]) in NOTHING:
        weapon.take(name)
        return 0
    return weapon.whole(name, 0, most, 0)


def arcs_in(text: str, remarks: Remarks) -> list[str]:
    words = re.findall("[a-z]+", text.lower().partition("(")[0])
    known = [word for word in words if word in ARC_WORDS]
    named = Arcs.parse(known or "fore")
    arcs = ["all"] if "all" in named or len(named) == len(ARCS) else sorted(named, key=ARCS.index)
    if not known or "(" in text or {*words} - {*known, "and", "or"} or {*words} & {"up", "down"}:
        remarks.remark(f"guessed the arcs {', '.join(arcs)}, from {quote(text)}")
    return arcs


def qualities_in(listed: list[Any], remarks: Remarks) -> dict[str, int]:
    qualities: dict[str, int] = {}
    for each in listed:
        name, digits = quality_named(as_text(each))
        if name in QUALITIES:
            most = QUALITIES[name]
            qualities[name] = remarks.whole(name, digits or None, 1, most, 1) if most else True
        elif as_text(each) not in NOTHING:
            remarks.remark(f"dropped the quality {quote(each)}: the rules lack it")
    return qualities


def placed(name: str, arc: str, keys: dict[str, Any], weapon: Fields) -> list[dict[str, Any]]:
    """A name may count several: "Two turrets", "Dorsal and ventral", "4 port and 4 starboard"."""
    short, places = shorten(name, 60, placeholder="") or name[:60], places_in(name)
    if "count" in weapon.left:
        count, places = weapon.whole("count", 1, 1000, 1), {}
    else:
        leading = re.match(COUNT, name.lower())
        count = sum(places.values()) or count_of(leading[1] if leading else "")
        if count > 1:
            weapon.remarks.remark(f"guessed {count} of them, from the name")
    batteries = shared_out(count, places, arc, keys["arcs"])
    if len(batteries) == 1 and len(alternatives_in(arc)) > 1:
        weapon.remarks.remark(f"guessed that it fires into every arc of {quote(arc)}")
    return [{"name": short, "count": each, **keys, "arcs": arcs} for each, arcs in batteries]


def places_in(name: str) -> dict[str, int]:
    """Empty unless it names several. "Five port and starboard" is five on each side."""
    places, count = {}, 1
    for written, place in re.findall(MOUNTING, name.lower()):
        places[place] = count = count_of(written) if written else count
    return places if len(places) > 1 and re.search(r"(?i)\band\b|,", name) else {}


def alternatives_in(arc: str) -> list[list[str]]:
    """Of "Forward and Port, or Forward and Starboard"."""
    return [arcs_in(each, Remarks()) for each in re.split(r"(?i)\bor\b", arc.partition("(")[0])]


def shared_out(
    count: int, places: dict[str, int], arc: str, arcs: list[str]
) -> list[tuple[int, list[str]]]:
    """How many guns fire into which arcs. One line often stands for those of both flanks."""
    sides, alternatives = [ARC_WORDS[place] for place in places], alternatives_in(arc)
    if "all" not in arcs and set(sides) == set(arcs):
        return [(each, [ARC_WORDS[place]]) for place, each in places.items()]
    fitting = [[each for each in alternatives if side in each] for side in sides]
    if len(alternatives) > 1 and fitting and all(len(each) == 1 for each in fitting):
        return [(each, own[0]) for each, own in zip(places.values(), fitting, strict=True)]
    if len(alternatives) > 1 and count % len(alternatives) == 0:
        return [(count // len(alternatives), each) for each in alternatives]
    return [(count, arcs)]
