"""Throws and indirect fire: where they come down, and whom an explosion catches."""

from events.alternity.attacks import Exploded, FuseLit, Grenade, Landed
from events.alternity.notes import CaughtInBlast, Counted, Purpose
from events.alternity.positions import Position
from events.alternity.sheets import Battlefield, HouseRules, Weapon
from events.alternity.terms import Degree
from sim.plugin import Table, conditions, is_present, maps
from sim.plugin.space import Point, squared_distance, straight_distance
from sim.systems.alternity.rules.actions import moment
from sim.systems.alternity.rules.blows import after_last_resort, land_hit
from sim.systems.alternity.rules.dodge import dodge_of
from sim.systems.alternity.rules.geometry import gap_to, inside
from sim.systems.alternity.rules.situation import band_of

#: Metres from the aim point, by range and then Degree.
SCATTER = ((4, 2, 0, 0, 0), (8, 4, 2, 0, 0), (12, 6, 4, 2, 0))
#: One metre in each direction of a hex, by a d6: from due east, turning toward the north.
HEX_EAST, HEX_NORTH = (100, 50, -50, -100, -50, 50), (0, 86, 86, 0, -86, -86)


def scatter_of(table: Table, who: int, target: int, weapon: Weapon, degree: Degree) -> int:
    return SCATTER[band_of(weapon, gap_to(table, who, target))][degree]


def scattered(table: Table, aim: Point, metres: int, face: int) -> Point:
    east, north = metres * HEX_EAST[face - 1], metres * HEX_NORTH[face - 1]
    wanted = inside(table.row(Battlefield), Point(aim.x + east, aim.y + north, aim.z))
    return maps.scatter_stops(table, aim, wanted)


def launch(table: Table, who: int, target: int, row: int, degree: Degree) -> None:
    """An explosive, aimed at the spot where `target` is."""
    metres = scatter_of(table, who, target, table.row(Weapon, row), degree)
    at = table.row(Position, target).at
    if metres:
        table.rolling(who, Purpose.SCATTER)
        face = table.roll(who, len(HEX_EAST))
        table.note(Counted(who, face))
        at = scattered(table, at, metres, face)
    table.emit(Landed(who, row, at, metres))
    delay, now = table.row(HouseRules).grenade_delay_phases, moment(table)
    if delay:
        table.emit(FuseLit(who * (delay + 1) + now % (delay + 1), Grenade(row, at, now + delay)))
    else:
        explode(table, who, row, at)


def burn_fuses(table: Table) -> None:
    for slot in range(table.count(Grenade)):
        grenade = table.row(Grenade, slot)
        if grenade.due == moment(table):
            thrower = slot // (table.row(HouseRules).grenade_delay_phases + 1)
            explode(table, thrower, grenade.weapon, grenade.at)


def blast_band(weapon: Weapon, gap: int) -> Degree:
    """Amazing within the inner radius, and FAILURE beyond the outer."""
    for ring, radius in enumerate(weapon.radii):
        if gap <= radius * radius:
            return Degree(Degree.AMAZING - ring)
    return Degree.FAILURE


def explode(table: Table, who: int, row: int, at: Point) -> None:
    table.emit(Exploded(who, row, at))
    for victim in range(table.count(Position)):
        there = table.row(Position, victim).at
        band = blast_band(table.row(Weapon, row), squared_distance(at, there))
        if band == Degree.FAILURE or not is_present(table, victim):
            continue
        if not maps.blast_reaches(table, at, victim):
            continue
        dodged = dodge_of(table, victim) > 0 and conditions.may_evade(table, victim)
        band = Degree(band - int(dodged))
        if table.noting:
            table.note(CaughtInBlast(victim, straight_distance(at, there), band, dodged))
        band = after_last_resort(table, victim, who, row, band)
        if band >= Degree.ORDINARY:
            land_hit(table, who, victim, row, band)
