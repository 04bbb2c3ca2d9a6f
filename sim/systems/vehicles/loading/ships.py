"""From a combatant's keys to its stat block, its mounts and its crew."""

from collections import Counter
from typing import Any, NamedTuple, TypeVar

import attrs

from events.vehicles.sheets import Station
from sim.plugin import Setup
from sim.plugin.keys import Entrant, Place, plain
from sim.systems.vehicles.loading.keys import (
    MOST_GUNS,
    Abilities,
    CrewKeys,
    Keys,
    MountKeys,
    ShipKeys,
    WeaponKeys,
)
from sim.systems.vehicles.loading.notation import DefenseKeys
from sim.systems.vehicles.loading.options import OptionKeys

VehicleSetup = Setup[Keys, OptionKeys]
Layered = TypeVar("Layered")
#: What a stat block has where it names no ship and says nothing.
PLAIN_SHIP = ShipKeys(
    silhouette=3,
    speed=3,
    handling=0,
    defense=DefenseKeys(),
    armor=2,
    hull_trauma=10,
    system_strain=10,
    massive=0,
    hyperdrive=True,
    planetary=False,
    repair_kit=True,
    weapons=("laser",),
    crew=1,
)
PLAIN_CREW = Abilities(ranks=1, strain_threshold=12, player=False, surprised=False)


class Mount(NamedTuple):
    name: str  # "turret 2"
    kind: str  # "turret"
    keys: Any


class CrewMember(NamedTuple):
    entrant: Entrant[CrewKeys]
    station: Station
    abilities: Any


def layered(base: Layered, *changes: Any) -> Layered:
    """`base`, with each of its keys that a later layer gives."""
    names = [field.name for field in attrs.fields(type(base))]  # type: ignore[arg-type]
    given = {
        name: getattr(each, name)
        for each in changes
        for name in names
        if getattr(each, name, None) is not None
    }
    return attrs.evolve(base, **given)  # type: ignore[misc]


def stat_block(setup: VehicleSetup, ship: Entrant[Keys]) -> Any:
    named = ship.keys.ship and setup.gear("ships", ship.keys.ship, ship.place.at("ship"))
    return layered(PLAIN_SHIP, named[1] if named else PLAIN_SHIP, ship.keys)


def with_qualities(keys: WeaponKeys, place: Place) -> WeaponKeys:
    ratings: dict[str, Any] = dict(keys.qualities.ratings)
    for name, rating in ratings.items():
        if getattr(keys, name) not in (None, rating):
            place.at("qualities").complain(f"its `{name}` says otherwise; change that key instead")
    return attrs.evolve(keys, **ratings)


def mounts_of(setup: VehicleSetup, block: Any, place: Place) -> list[Mount]:
    found: list[tuple[str, WeaponKeys]] = []
    for index, entry in enumerate(block.weapons):
        mount, at = MountKeys(weapon=entry) if isinstance(entry, str) else entry, place.at(index)
        unnamed = ("weapon", WeaponKeys())
        named = setup.gear("weapons", mount.weapon, at) if mount.weapon else unnamed
        if named:
            entry_place = setup.place.at("weapons", named[0])
            keys = layered(with_qualities(named[1], entry_place), with_qualities(mount, at))
            if keys.damage is None:
                at.complain("give it a `damage`, or name an entry of [weapons] as its `weapon`")
            found += [(mount.name or named[0].replace("_", " "), keys)] * mount.count
    if len(found) > MOST_GUNS:
        place.complain(f"there are {len(found)} weapons; the limit is {MOST_GUNS}")
    totals, seen, mounts = Counter(plain(kind) for kind, _ in found), Counter[str](), []
    for kind, keys in found[:MOST_GUNS]:
        seen[plain(kind)] += 1
        name = kind if totals[plain(kind)] == 1 else f"{kind} {seen[plain(kind)]}"
        mounts.append(Mount(name, kind, keys))
    return mounts


def mounts_named(name: str, mounts: list[Mount], place: Place) -> list[int]:
    known = dict.fromkeys(word for mount in mounts for word in (mount.name, mount.kind))
    found = place.find(name, known, "weapon aboard called")
    return [index for index, mount in enumerate(mounts) if found in (mount.name, mount.kind)]


def usual_stations(members: int, guns: int) -> list[Station]:
    """A pilot; gunners, leaving room for an engineer in a crew of three or more; then support."""
    gunners = min(guns, members - 1 - (members > 2))
    support = [Station.ENGINEER, Station.COPILOT, *[Station.ENGINEER] * members]
    return [Station.PILOT, *[Station.GUNNER] * gunners, *support][:members]


def crew_of(setup: VehicleSetup, ship: Entrant[Keys], block: Any, guns: int) -> list[CrewMember]:
    place, crew = ship.place.at("crew"), block.crew
    if ship.keys.minions:
        if ship.keys.crew is not None and ship.keys.crew != 1:
            place.complain(
                "a minion group acts as one; remove `crew`, and put its keys on the group"
            )
        crew = 1
    if isinstance(crew, int):
        stations = usual_stations(crew, guns)
        crew = {
            station.name.lower()
            + f" {stations[: index + 1].count(station)}" * (stations.count(station) > 1): CrewKeys()
            for index, station in enumerate(stations)
        }
    given = {name: station_of(name, keys) for name, keys in crew.items()}
    needed = usual_stations(len(crew), guns)
    for station in given.values():
        if station in needed:
            needed.remove(station)
    members = []
    for name, keys in crew.items():
        station = needed.pop(0) if given[name] is None else given[name]
        keys = attrs.evolve(keys, immune=(*keys.immune, *ship.keys.immune))
        abilities = layered(PLAIN_CREW, ship.keys, keys)
        entrant = setup.add_crew(ship, name, keys, place.at(name))
        members.append(CrewMember(entrant, Station(station or 0), abilities))
    if (pilots := sum(member.station == Station.PILOT for member in members)) != 1:
        place.complain(f'exactly one of the crew needs station = "pilot", not {pilots}')
    return members


def station_of(name: str, keys: CrewKeys) -> Station | None:
    """Someone with weapons is a gunner, and someone called "engineer" is one."""
    if keys.station is not None:
        return keys.station
    called = Station.__members__.get(plain(name).rstrip("_0123456789").replace("_", "").upper())
    return Station.GUNNER if called is None and keys.weapons else called


def gunners_of(members: list[CrewMember], mounts: list[Mount]) -> dict[int, int]:
    """Who has each mount. A gunner who names none takes the first that is left."""
    gunners: dict[int, int] = {}
    for member in members:
        place = member.entrant.place.at("weapons")
        if member.entrant.keys.weapons and member.station != Station.GUNNER:
            place.complain("only a gunner has weapons of their own; the pilot fires all the others")
        for name in member.entrant.keys.weapons:
            for index in mounts_named(name, mounts, place):
                if gunners.setdefault(index, member.entrant.who) != member.entrant.who:
                    place.complain(f'"{mounts[index].name}" has a gunner already; name another')
    spare = (index for index in range(len(mounts)) if index not in gunners)
    for member in members:
        if member.station == Station.GUNNER and not member.entrant.keys.weapons:
            gunners[next(spare, len(mounts))] = member.entrant.who
    return gunners
