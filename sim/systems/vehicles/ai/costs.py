"""What a ship stands to lose: to the enemy's fire, to strain, and to its own rolls' threat."""

from events.vehicles.crew import Post
from events.vehicles.damage import Component, Hull, Wear
from events.vehicles.flight import Helm, Pair
from events.vehicles.gunnery import Defense
from events.vehicles.sheets import Crew, Ship
from sim.plugin import NOBODY, Table, goals, is_foe
from sim.systems.vehicles.ai.estimates import Firepower
from sim.systems.vehicles.ai.guesses import Guess
from sim.systems.vehicles.ai.weights import WEIGHTS
from sim.systems.vehicles.rules import ships
from sim.systems.vehicles.rules.damage import health
from sim.systems.vehicles.rules.flying import FAST, SECOND_MANEUVER_STRAIN, pace_of
from sim.systems.vehicles.rules.turn import may_take_strain
from sim.systems.vehicles.rules.turn_state import Outlook, Turn


def stride_of(table: Table, ship: int) -> int:
    return 2 if table.row(Helm, ship).speed >= FAST else 1


def is_mobile(table: Table, ship: int) -> bool:
    helm = table.row(Helm, ship)
    return helm.speed > 0 and helm.held_by == NOBODY and ships.works(table, ship, Component.DRIVE)


def dash_length(table: Table, ship: int) -> int:
    """How far it can move in a turn and still fire."""
    sheet = table.row(Ship, ship)
    return stride_of(table, ship) + (sheet.small and not sheet.minions)


def reach_share(table: Table, foe: int, gap: int) -> int:
    """The percentage of a ship's fire that it can bring to bear in a round, from so far off."""
    short, stride = gap - table.row(Firepower, foe).longest_range, stride_of(table, foe)
    if short <= 0:
        return 100
    if short <= stride:
        return WEIGHTS.one_move_off
    return WEIGHTS.two_moves_off if short <= dash_length(table, foe) else 0


def incoming(table: Table, who: int, ship: int, gap: int) -> int:
    """The worth of the fire that a ship will draw in a round, with the nearest foe so far off."""
    outlook = table.row(Outlook, who)
    if outlook.nearest == NOBODY:
        return 0
    fire = table.row(Firepower, ship).hostile * outlook.foes
    if gap:
        fire = fire * reach_share(table, outlook.nearest, gap) // 100
    if outlook.friends <= 1 or not goals.may_attack(table, ship):  # it is shot at only as a goal
        return fire
    drawn = (100 - health(table, ship)) * WEIGHTS.hurt_draws_fire // 100
    return fire * (100 + drawn * (outlook.friends - 1)) // (100 * outlook.friends)


def fire_facing(table: Table, large: int, apart: int) -> Defense:
    """By the side that a large ship shows them, the fire of its foes, `apart` from one."""
    fire = Defense()
    for foe in range(table.count(Ship)):
        if foe != apart and is_foe(table, large, foe) and not table.row(Hull, foe).jury_rigged:
            zone = table.row(Pair, ships.pair_of(table, large, foe)).bearing
            fire = fire.plus(ships.ONE_POINT[zone], table.row(Firepower, foe).output)
    return fire


def strain_price(table: Table, ship: int, strain: int) -> int:
    """Of one point, at this total. Strain matters only as it nears the threshold."""
    own = table.row(Firepower, ship)
    felt = strain * (1 + (table.row(Wear, ship).weak_frames > 0))
    return own.strain_price + own.strain_pressure * felt // 100


def exertion_cost(table: Table, ship: int, points: int) -> int:
    strain = table.row(Hull, ship).strain + points
    if strain >= ships.strain_threshold(table, ship):
        return WEIGHTS.unthinkable
    return points * strain_price(table, ship, strain)


def check_worth(table: Table, ship: int, guess: Guess, passing: int, per_success: int = 0) -> int:
    """Less what its threat will cost."""
    price = WEIGHTS.minion_threat
    if not table.row(Ship, ship).minions:
        price = strain_price(table, ship, table.row(Hull, ship).strain + 1)
    gain = 100 * passing + per_success * guess.successes
    return (gain * guess.chance - 100 * guess.threat * price) // 10_000


def maneuver_cost(table: Table, who: int, ship: int, steering: bool) -> int:
    """Nothing for the first. A second costs strain or the action, and may cost the ship too."""
    turn, cost = table.row(Turn, who), 0
    if steering and pace_of(table, ship).maneuvers and not table.row(Ship, ship).minions:
        cost = exertion_cost(table, ship, SECOND_MANEUVER_STRAIN)
    if not turn.maneuvers or turn.free:
        return cost
    if not may_take_strain(table, who):
        has_shot = table.row(Outlook, who).has_shot
        return cost + (WEIGHTS.unthinkable if has_shot else WEIGHTS.spare_action)
    strain = table.row(Post, who).strain
    if table.row(Crew, who).strain_threshold - strain < WEIGHTS.strain_in_reserve:
        return cost + WEIGHTS.last_own_strain
    return cost + WEIGHTS.own_strain + WEIGHTS.own_strain_per_point * strain
