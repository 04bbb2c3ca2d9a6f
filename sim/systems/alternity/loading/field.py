"""Where everyone starts, and what the field is like."""

from collections import Counter
from typing import Any

from events.alternity.positions import Position
from events.alternity.sheets import METRE, Battlefield, Shelter
from events.alternity.terms import Gravity, Light
from sim.plugin import Goal, Setup
from sim.plugin.goals import read_circle
from sim.plugin.keys import Entrant, Place
from sim.plugin.space import Area, Box, Point, point_toward
from sim.systems.alternity.loading.keys import CharacterKeys, FieldKeys
from sim.systems.alternity.rules.geometry import direction, inside
from sim.systems.alternity.rules.movement import cover_at

#: Without walls, nobody gets farther than this from [0, 0].
OPEN_FIELD = 10_000 * METRE
SPACING = Point(0, 2 * METRE)
#: Where a side lines up when it gives no positions, in metres, by the order of the names.
RING = ((-5, 0), (5, 0), (0, 9), (0, -9), (-5, 10), (5, -10), (5, 10), (-5, -10))
WAY_OUT = 30 * METRE
OPEN_FIELD_KEYS = {"size": "the map has its own, so remove it", "cover": "put cover on the map"}
OPEN_GROUND_KEYS = {
    "elevation": "the ground is flat",
    "spacing": "a group fills the nearest squares",
}


def walls_of(keys: FieldKeys) -> Box:
    if keys.size and min(keys.size.point.x, keys.size.point.y) > 0:
        return Box(Point(), keys.size.point)
    return Box(Point(-OPEN_FIELD, -OPEN_FIELD), Point(OPEN_FIELD, OPEN_FIELD))


def read_place(setup: Setup[Any, Any], value: Any, place: Place) -> Area | None:
    return read_circle(value, place, walls_of(setup.scene), METRE)


def refuse_open_ground_keys(setup: Setup[CharacterKeys, Any]) -> None:
    for name, fix in OPEN_FIELD_KEYS.items():
        if getattr(setup.scene, name):
            setup.place.at(name).complain(f"this is only for open ground; {fix}")
    for each in setup.entrants:
        for name, why in OPEN_GROUND_KEYS.items():
            if getattr(each.keys, name) and not each.copy:
                each.place.at(name).complain(f"on a map, {why}; remove this")


def battlefield_of(setup: Setup[CharacterKeys, Any]) -> Battlefield:
    keys: FieldKeys = setup.scene
    if setup.has_map:
        refuse_open_ground_keys(setup)
    elif keys.size and min(keys.size.point.x, keys.size.point.y) <= 0:
        setup.place.at("size").complain("write its length and width in metres, such as [40, 20]")
    field = Battlefield(
        low=walls_of(keys).low,
        high=walls_of(keys).high,
        shelters=tuple(
            Shelter(setup.word("shelters", name), each.position.point, each.grade)
            for name, each in keys.cover.items()
        ),
        daylight=keys.light == Light.DAYLIGHT,
        weightless=keys.gravity == Gravity.ZERO,
        hours_to_surgery=keys.hours_to_surgery,
        fall_cause=setup.cause("falling"),
        dying_cause=setup.cause("dying"),
    )
    for name, shelter in zip(keys.cover, field.shelters, strict=True):
        check_inside(field, shelter.at, setup.place.at("cover", name, "position"))
    if keys.hours_to_surgery and setup.options.dying_rules == "layer":
        setup.place.at("hours_to_surgery").complain('this needs dying_rules = "host"; remove it')
    return field


def check_inside(field: Battlefield, point: Point, place: Place) -> None:
    if inside(field, point) != point:
        place.complain(
            f"[{point.x / METRE:g}, {point.y / METRE:g}] is off the field, which runs from "
            f"[{field.low.x // METRE}, {field.low.y // METRE}] to "
            f"[{field.high.x / METRE:g}, {field.high.y / METRE:g}]"
        )


def default_spots(setup: Setup[CharacterKeys, Any], field: Battlefield) -> dict[str, Point]:
    """For each combatant without a position: in its side's line, in the order of their names."""
    sides, spots, lined_up = list(setup.sides), {}, Counter[int]()
    middle = Point((field.low.x + field.high.x) // 2, (field.low.y + field.high.y) // 2)
    unplaced = [each for each in setup.entrants if each.copy == 0 and not each.keys.position]
    for each in sorted(unplaced, key=lambda each: each.group):
        east, north = RING[sorted(sides).index(sides[each.side]) % len(RING)]
        along = lined_up[each.side] * SPACING.y
        spots[each.group] = Point(middle.x + east * METRE, middle.y + north * METRE + along)
        lined_up[each.side] += each.keys.count
    return spots


def start_point(field: Battlefield, each: Entrant[Any], spots: dict[str, Point]) -> Point:
    keys: CharacterKeys = each.keys
    spacing, height = keys.spacing.point if keys.spacing else SPACING, round(keys.elevation * METRE)
    first = keys.position.point if keys.position else inside(field, spots[each.group])
    if keys.position:
        check_inside(field, first, each.place.at("position"))
    # A line that meets a wall starts again, beside itself.
    room = [
        (high - start if step > 0 else start - low) // abs(step) + 1
        for start, step, low, high in (
            (first.x, spacing.x, field.low.x, field.high.x),
            (first.y, spacing.y, field.low.y, field.high.y),
        )
        if step
    ]
    line, place = divmod(each.copy, max(1, min(room, default=keys.count)))
    aside = line * SPACING.y
    east, north = (0, aside) if abs(spacing.x) > abs(spacing.y) else (aside, 0)
    east, north = first.x + east + place * spacing.x, first.y + north + place * spacing.y
    return inside(field, Point(east, north, height))


def placed(setup: Setup[CharacterKeys, Any], field: Battlefield) -> list[tuple[Position, Point]]:
    """Each combatant's position and exit."""
    spots = default_spots(setup, field)
    points = [each.start or start_point(field, each, spots) for each in setup.entrants]
    middles = {}
    for side in {each.side for each in setup.entrants}:
        foes = [points[each.who] for each in setup.entrants if each.side != side] or [Point()]
        east, north = sum(foe.x for foe in foes), sum(foe.y for foe in foes)
        middles[side] = Point(int(east / len(foes)), int(north / len(foes)))
    places = []
    for each, point in zip(setup.entrants, points, strict=True):
        keys, enemy = each.keys, middles[each.side]
        cover = cover_at(field, point) if keys.cover is None else keys.cover
        facing = direction(point, keys.facing.point if keys.facing else enemy)
        way_out = exit_of(setup, field, each, point, enemy)
        places.append((Position(point, *facing, cover, keys.kneeling), way_out))
    return places


def exit_of(
    setup: Setup[Any, Any], field: Battlefield, each: Entrant[Any], point: Point, enemy: Point
) -> Point:
    keys: CharacterKeys = each.keys
    if keys.exit is None:
        start = Point(point.x, point.y)
        behind = enemy if enemy != start else Point(enemy.x + METRE, enemy.y)
        return inside(field, point_toward(start, behind, -WAY_OUT))
    leaves = list(setup.sides.values())[each.side].goal.goal == Goal.ESCAPE
    if not leaves and keys.noncombatant != "flee":
        each.place.at("exit").complain('its side needs goal = "escape"; add that, or remove this')
    check_inside(field, keys.exit.point, each.place.at("exit"))
    return keys.exit.point
