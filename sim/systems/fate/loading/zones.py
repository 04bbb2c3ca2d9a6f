"""The map of zones, and where everyone starts on it."""

from events.fate.sheets import NOTHING, Zone
from events.fate.zones import Position
from sim.plugin import State
from sim.plugin.keys import plain
from sim.plugin.space import UNREACHABLE, cheapest_routes, first_step
from sim.systems.fate.loading.gear import FateSetup
from sim.systems.fate.loading.keys import ZoneKeys

Borders = dict[tuple[int, int], int]


def zones_in(setup: FateSetup) -> dict[str, ZoneKeys]:
    """A scene without zones is one zone."""
    zones = setup.scene.zones
    if isinstance(zones, tuple):
        if len(set(map(plain, zones))) < len(zones):
            setup.place.at("zones").complain("a zone is listed twice; remove one of them")
        zones = dict.fromkeys(zones, ZoneKeys())
    return zones or {"": ZoneKeys()}


def zone_rows(setup: FateSetup, leaders: dict[int, int]) -> State:
    zones = zones_in(setup)
    names, borders = list(zones), borders_of(setup, zones)
    distances = cheapest_routes(len(names), dict.fromkeys(borders, 1))
    costs = cheapest_routes(len(names), {link: 1 + border for link, border in borders.items()})
    for name, distance in zip(names, distances[0], strict=True):
        if distance == UNREACHABLE:
            setup.place.at("zones", name).complain(f'no way leads here from "{names[0]}"; link it')
    spellings = list(map(plain, names))
    any_exit = any(keys.exit for keys in zones.values())
    rows = tuple(
        Zone(
            name=setup.word("zones", name),
            edge=keys.edge,
            exit=keys.exit or not any_exit,
            distances=tuple(distances[here]),
            first_steps=tuple(
                first_step(spellings, borders, costs, here, goal) for goal in range(len(names))
            ),
            borders=tuple(borders.get((here, there), NOTHING) for there in range(len(names))),
        )
        for here, (name, keys) in enumerate(zones.items())
    )
    return {Zone: rows, Position: positions_of(setup, leaders)}


def borders_of(setup: FateSetup, zones: dict[str, ZoneKeys]) -> Borders:
    """A link goes both ways. Where no zone has any, they form a line in the order written."""
    names = list(zones)
    if not any(keys.links for keys in zones.values()):
        return {link: 0 for at in range(1, len(names)) for link in ((at - 1, at), (at, at - 1))}
    borders: Borders = {}
    for here, (name, keys) in enumerate(zones.items()):
        place = setup.place.at("zones", name, "links")
        links = keys.links if isinstance(keys.links, dict) else dict.fromkeys(keys.links, 0)
        for written, border in links.items():
            found = place.find(written, names, "zone")
            if found == name:
                place.complain("a zone cannot be next to itself; remove that link")
            elif found is not None:
                there = names.index(found)
                known = borders.get((here, there), 0)
                if known and border and known != border:
                    place.complain(f'"{found}" gives this border as {known}; make the two agree')
                borders[here, there] = borders[there, here] = max(known, border)
    return borders


def positions_of(setup: FateSetup, leaders: dict[int, int]) -> tuple[Position, ...]:
    names, starts = list(dict.fromkeys(setup.scene.zones)), {}
    for each in setup.entrants:
        zone = each.keys.zone
        if zone is not None and (found := each.place.at("zone").find(zone, names, "zone")):
            starts[each.who] = names.index(found)
    for group, leader in leaders.items():
        if starts.setdefault(group, starts.get(leader, 0)) != starts.get(leader, 0):
            setup.entrants[group].place.at("zone").complain("they go with their leader; remove it")
    return tuple(Position(starts.get(each.who, 0)) for each in setup.entrants)
