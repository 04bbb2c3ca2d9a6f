"""What greedy makes of maneuvers: close the range, line up the shot, and evade when outgunned."""

from events.core.roster import Force
from events.vehicles.crew import Post
from events.vehicles.damage import Hull
from events.vehicles.flight import Helm, Pair
from events.vehicles.gunnery import Shields
from events.vehicles.notes import Move
from events.vehicles.sheets import Crew, Gun, Ship, Space, Station, Zone
from events.vehicles.timers import NEVER, TIMERS, Timed, Timer
from sim.plugin import NOBODY, Choice, Clock, Combatant, Goal, Table, goal_of, is_foe, side_of
from sim.plugin.turns import has_acted
from sim.systems.vehicles.rules import ships
from sim.systems.vehicles.rules.flying import FAST, pace_of
from sim.systems.vehicles.rules.gunnery import is_manned
from sim.systems.vehicles.rules.turn_state import Outlook, Turn

#: A maneuver worth this much comes before any action.
FIRST = 100_000
CRUISING_SPEED = 2
STRAIN_IN_RESERVE = 4


def wants_away(table: Table, ship: int) -> bool:
    return goal_of(table, ship) != Goal.DEFEAT or not len(table.row(Ship, ship).guns)


def must_move(table: Table, who: int, ship: int) -> bool:
    outlook = table.row(Outlook, who)
    if outlook.nearest == NOBODY:
        return False
    return outlook.gap > table.row(Ship, ship).best_range or wants_away(table, ship)


def is_outgunned(table: Table, ship: int, foe: int) -> bool:
    own = table.row(Force, side_of(table, ship)).standing * table.row(Ship, ship).broadsides[0]
    theirs = table.row(Force, side_of(table, foe)).standing * table.row(Ship, foe).broadsides[0]
    return theirs > 2 * own


def maneuver_worth(table: Table, who: int, choice: Choice) -> int:
    """A second maneuver has to be cheap, or else the only way to get into the fight."""
    ship, turn = table.row(Crew, who).ship, table.row(Turn, who)
    steering = choice.move <= Move.NAVIGATE_TERRAIN
    worth = piloting_worth(table, who, ship, choice) if steering else deck_worth(table, who, choice)
    if worth <= 0:
        return worth
    sheet = table.row(Ship, ship)
    if steering and pace_of(table, ship).maneuvers and not sheet.minions:
        strained = 2 * (table.row(Hull, ship).strain + 2) > sheet.strain_threshold
        if strained or worth < FIRST + 400:
            return -1
    if not turn.maneuvers or turn.free:
        return worth
    rested = (
        table.row(Post, who).strain + STRAIN_IN_RESERVE <= table.row(Crew, who).strain_threshold
    )
    if rested and not sheet.minions:
        return worth if worth >= 90 else -1
    return worth if worth >= FIRST + 400 and not table.row(Outlook, who).has_shot else -1


def piloting_worth(table: Table, who: int, ship: int, choice: Choice) -> int:
    move, speed, outlook = choice.move, table.row(Helm, ship).speed, table.row(Outlook, who)
    if outlook.nearest == NOBODY:
        return -1
    sheet, rough = table.row(Ship, ship), table.row(Space).has_terrain
    if move in (Move.FLY, Move.NAVIGATE_TERRAIN):
        if must_move(table, who, ship):
            return FIRST + 500
        return FIRST + 450 if should_come_about(table, ship, outlook.nearest) else -1
    if move == Move.DECELERATE:
        return FIRST + 600 if rough and speed > 3 and must_move(table, who, ship) else -1
    if move == Move.ACCELERATE:
        stuck = speed < CRUISING_SPEED and (must_move(table, who, ship) or not sheet.small)
        return FIRST + 600 if stuck else 10 - 11 * rough
    if move == Move.PUNCH_IT:
        gain = ships.top_speed(table, ship) - speed
        far = outlook.gap > 3 or wants_away(table, ship)
        needed = (speed < CRUISING_SPEED and gain > 1) or (far and speed + gain >= FAST)
        cheap = 2 * (table.row(Hull, ship).strain + gain) <= sheet.strain_threshold + 1
        return FIRST + 610 if needed and cheap and not rough and must_move(table, who, ship) else -1
    return stance_worth(table, who, ship, move)


def stance_worth(table: Table, who: int, ship: int, move: int) -> int:
    """Evading spoils the ship's own shots, so a lone pilot fires first."""
    outlook = table.row(Outlook, who)
    which = Timed.EVASIVE if move == Move.EVADE else Timed.ON_TARGET
    if table.row(Timer, ship * TIMERS + which).until.round > table.row(Clock).round:
        return -1
    wary = wants_away(table, ship) or is_outgunned(table, ship, outlook.nearest)
    if move == Move.STAY_ON_TARGET:
        sheet = table.row(Ship, ship)
        manned = len(sheet.crew) > 2 and outlook.gap <= sheet.best_range
        return FIRST + 100 if manned and not wary else -1
    if wants_away(table, ship) and (outlook.gap == 0 or table.row(Helm, ship).jumps_in != NEVER):
        return FIRST + 460
    return 95 if wary or ships.holds_advantage(table, ship, outlook.nearest) else -1


def deck_worth(table: Table, who: int, choice: Choice) -> int:
    move, outlook, ship = choice.move, table.row(Outlook, who), table.row(Crew, who).ship
    if outlook.nearest == NOBODY and move in (Move.AIM, Move.CALL_SHOT):
        return -1
    if move == Move.AIM:
        if table.row(Post, who).called:
            return -1
        return FIRST + 50 if outlook.has_shot else 15
    if move == Move.CALL_SHOT:
        round = table.row(Clock).round
        jumping = outlook.has_shot and table.row(Helm, outlook.nearest).jumps_in == round
        return FIRST + 60 if jumping else -1
    if move == Move.ASSIST:
        gunner = table.row(Post, choice.target).station == Station.GUNNER
        return 20 + 10 * gunner + 10 * (not has_acted(table, choice.target))
    if move == Move.ANGLE_SHIELDS:
        defense, zone = table.row(Shields, ship).defense, threatened_zone(table, who, ship)
        spare = defense.fore + defense.aft + defense.port + defense.starboard - defense.of(zone)
        return 92 if spare and defense.of(zone) < ships.MOST_DEFENSE else -1
    if choice.option == Station.PILOT:
        return FIRST + 700
    for gun in table.row(Ship, ship).guns:
        if table.row(Gun, gun).gunner != NOBODY and not is_manned(table, gun):
            return FIRST + 200
    return -1


def threatened_zone(table: Table, who: int, ship: int) -> int:
    nearest, defense = table.row(Outlook, who).nearest, table.row(Shields, ship).defense
    if table.row(Ship, ship).small or nearest == NOBODY:
        return Zone.FORE if defense.fore >= defense.aft else Zone.AFT
    return table.row(Pair, ships.pair_of(table, ship, nearest)).bearing


def steps_worth(table: Table, who: int, steps: int) -> int:
    ship, least = table.row(Crew, who).ship, FIRST
    position = table.row(Helm, ship).position + steps
    for other in range(table.count(Ship)):
        if is_foe(table, ship, other):
            least = min(least, abs(table.row(Helm, other).position - position))
    if wants_away(table, ship):
        return 2 * least + (steps == table.row(Helm, ship).progress)
    return -4 * max(0, least - table.row(Ship, ship).best_range) - abs(steps)


def side_worth(table: Table, ship: int, zone: int) -> int:
    """To a large ship, of showing one side."""
    return table.row(Ship, ship).broadsides[zone] + 2 * ships.defense_of(table, ship, zone)


def bearing_gain(table: Table, large: int, viewer: int, zone: int) -> int:
    shown = table.row(Pair, ships.pair_of(table, large, viewer)).bearing
    return side_worth(table, large, zone) - side_worth(table, large, shown)


def should_come_about(table: Table, ship: int, foe: int) -> bool:
    for zone in range(4 if table.row(Space).has_large_ships else 0):
        if not table.row(Ship, ship).small and bearing_gain(table, ship, foe, zone) > 0:
            return True
        if not table.row(Ship, foe).small and bearing_gain(table, foe, ship, zone) < -2:
            return True
    return False


def bearing_worth(table: Table, who: int, choice: Choice) -> int:
    ship, other = table.row(Combatant, who).aboard, choice.target
    nearest = other == table.row(Outlook, who).nearest
    if choice.amount:
        return -bearing_gain(table, other, ship, choice.option) * (1 + nearest)
    return bearing_gain(table, ship, other, choice.option) * (1 + nearest)


def upgrades_worth(table: Table, who: int, upgrades: int) -> int:
    """One if the ship will fire and must bear its own evasion; otherwise all it can."""
    ship, outlook = table.row(Crew, who).ship, table.row(Outlook, who)
    free = outlook.nearest == NOBODY or ships.holds_advantage(table, ship, outlook.nearest)
    will_fire = outlook.gap <= table.row(Ship, ship).best_range and not wants_away(table, ship)
    return -upgrades if will_fire and not free else upgrades
