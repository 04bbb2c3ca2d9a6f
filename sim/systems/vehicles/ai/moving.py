"""The worth of maneuvers: close the range, line up the shot, and evade when outgunned."""

from events.vehicles.crew import Post
from events.vehicles.damage import Hull
from events.vehicles.flight import Helm, Pair
from events.vehicles.gunnery import Shields
from events.vehicles.notes import Move
from events.vehicles.sheets import Crew, Gun, Ship, Space, Station
from events.vehicles.timers import NEVER, TIMERS, Timed, Timer
from sim.plugin import NOBODY, Choice, Clock, Combatant, Goal, Table, goal_of, is_foe, kind_of
from sim.plugin.morale import heads_with
from sim.plugin.space import line_distance
from sim.plugin.turns import has_acted
from sim.plugin.worth import POINTLESS
from sim.systems.vehicles.ai.defending import threatened_zone
from sim.systems.vehicles.ai.estimates import Firepower
from sim.systems.vehicles.ai.weights import WEIGHTS
from sim.systems.vehicles.rules import ships
from sim.systems.vehicles.rules.flying import FAST, SECOND_MANEUVER_STRAIN, pace_of
from sim.systems.vehicles.rules.gunnery import is_manned
from sim.systems.vehicles.rules.moves import KINDS, Kind
from sim.systems.vehicles.rules.turn_state import Outlook, Turn


def wants_away(table: Table, ship: int) -> bool:
    return goal_of(table, ship) != Goal.DEFEAT or not len(table.row(Ship, ship).guns)


def must_move(table: Table, who: int, ship: int) -> bool:
    outlook = table.row(Outlook, who)
    if outlook.nearest == NOBODY:
        return False
    return outlook.gap > table.row(Firepower, ship).best_range or wants_away(table, ship)


def is_outgunned(table: Table, ship: int, foe: int) -> bool:
    own = heads_with(table, ship).standing * table.row(Firepower, ship).broadsides[0]
    theirs = heads_with(table, foe).standing * table.row(Firepower, foe).broadsides[0]
    return theirs > WEIGHTS.outgunned * own


def maneuver_worth(table: Table, who: int, choice: Choice) -> int:
    """A second maneuver has to be cheap, or else the only way to get into the fight."""
    ship, turn = table.row(Crew, who).ship, table.row(Turn, who)
    steering = kind_of(KINDS, choice.move) == Kind.PILOT_MANEUVER
    if steering:
        worth = piloting_worth(table, who, ship, choice)
    else:
        worth = crew_maneuver_worth(table, who, choice)
    if worth <= 0:
        return worth
    sheet = table.row(Ship, ship)
    if steering and pace_of(table, ship).maneuvers and not sheet.minions:
        strain = table.row(Hull, ship).strain + SECOND_MANEUVER_STRAIN
        strained = 100 * strain > WEIGHTS.strain_to_maneuver * sheet.strain_threshold
        if strained or worth < WEIGHTS.essential:
            return POINTLESS
    if not turn.maneuvers or turn.free:
        return worth
    spare = table.row(Crew, who).strain_threshold - table.row(Post, who).strain
    if spare >= WEIGHTS.strain_in_reserve and not sheet.minions:
        return worth if worth >= WEIGHTS.worth_own_strain else POINTLESS
    has_shot = table.row(Outlook, who).has_shot
    return worth if worth >= WEIGHTS.essential and not has_shot else POINTLESS


def piloting_worth(table: Table, who: int, ship: int, choice: Choice) -> int:
    move, speed, outlook = choice.move, table.row(Helm, ship).speed, table.row(Outlook, who)
    if outlook.nearest == NOBODY:
        return POINTLESS
    sheet, rough = table.row(Ship, ship), table.row(Space).has_terrain
    if move in (Move.FLY, Move.NAVIGATE_TERRAIN):
        if must_move(table, who, ship):
            return WEIGHTS.closing_in
        turning = should_come_about(table, ship, outlook.nearest)
        return WEIGHTS.coming_about if turning else POINTLESS
    if move == Move.DECELERATE:
        too_fast = rough and speed > WEIGHTS.safe_speed and must_move(table, who, ship)
        return WEIGHTS.correcting_speed if too_fast else POINTLESS
    if move == Move.ACCELERATE:
        stuck = speed < WEIGHTS.cruising_speed and (must_move(table, who, ship) or not sheet.small)
        return WEIGHTS.correcting_speed if stuck else POINTLESS if rough else WEIGHTS.spare_speed
    if move == Move.PUNCH_IT:
        gain = ships.top_speed(table, ship) - speed
        far = outlook.gap > WEIGHTS.far or wants_away(table, ship)
        needed = (speed < WEIGHTS.cruising_speed and gain > 1) or (far and speed + gain >= FAST)
        strain = table.row(Hull, ship).strain + gain
        cheap = 100 * strain <= WEIGHTS.strain_to_maneuver * (sheet.strain_threshold + 1)
        wise = needed and cheap and not rough and must_move(table, who, ship)
        return WEIGHTS.punching_it if wise else POINTLESS
    return stance_worth(table, who, ship, move)


def stance_worth(table: Table, who: int, ship: int, move: int) -> int:
    """Evading spoils the ship's own shots, so a lone pilot fires first."""
    outlook = table.row(Outlook, who)
    which = Timed.EVASIVE if move == Move.EVADE else Timed.ON_TARGET
    if table.row(Timer, ship * TIMERS + which).until.round > table.row(Clock).round:
        return POINTLESS
    wary = wants_away(table, ship) or is_outgunned(table, ship, outlook.nearest)
    if move == Move.STAY_ON_TARGET:
        manned = len(table.row(Ship, ship).crew) > WEIGHTS.small_crew
        in_range = outlook.gap <= table.row(Firepower, ship).best_range
        return WEIGHTS.staying_on_target if manned and in_range and not wary else POINTLESS
    if wants_away(table, ship) and (outlook.gap == 0 or table.row(Helm, ship).jumps_in != NEVER):
        return WEIGHTS.evading_to_escape
    wanted = wary or ships.holds_advantage(table, ship, outlook.nearest)
    return WEIGHTS.evading if wanted else POINTLESS


def crew_maneuver_worth(table: Table, who: int, choice: Choice) -> int:
    move, outlook, ship = choice.move, table.row(Outlook, who), table.row(Crew, who).ship
    if outlook.nearest == NOBODY and move in (Move.AIM, Move.CALL_SHOT):
        return POINTLESS
    if move == Move.AIM:
        if table.row(Post, who).called:
            return POINTLESS
        return WEIGHTS.aiming if outlook.has_shot else WEIGHTS.aiming_early
    if move == Move.CALL_SHOT:
        round = table.row(Clock).round
        jumping = outlook.has_shot and table.row(Helm, outlook.nearest).jumps_in == round
        return WEIGHTS.calling_a_shot if jumping else POINTLESS
    if move == Move.ASSIST:
        gunner = table.row(Post, choice.target).station == Station.GUNNER
        waiting = not has_acted(table, choice.target)
        return WEIGHTS.assisting + WEIGHTS.assisting_well * (int(gunner) + int(waiting))
    if move == Move.ANGLE_SHIELDS:
        defense, zone = table.row(Shields, ship).defense, threatened_zone(table, who)
        spare = defense.total - defense.of(zone)
        useful = spare > 0 and defense.of(zone) < ships.MOST_DEFENSE
        return WEIGHTS.angling_shields if useful else POINTLESS
    if choice.option == Station.PILOT:
        return WEIGHTS.taking_the_helm
    for gun in table.row(Ship, ship).guns:
        if table.row(Gun, gun).gunner != NOBODY and not is_manned(table, gun):
            return WEIGHTS.manning_a_gun
    return POINTLESS


def steps_worth(table: Table, who: int, steps: int) -> int:
    ship, least = table.row(Crew, who).ship, WEIGHTS.no_foe_in_sight
    position = table.row(Helm, ship).position + steps
    for other in range(table.count(Ship)):
        if is_foe(table, ship, other):
            least = min(least, line_distance(table.row(Helm, other).position, position))
    if wants_away(table, ship):
        return WEIGHTS.per_band_away * least + (steps == table.row(Helm, ship).progress)
    out_of_range = max(0, least - table.row(Firepower, ship).best_range)
    return -WEIGHTS.per_band_out_of_range * out_of_range - abs(steps)


def side_worth(table: Table, ship: int, zone: int) -> int:
    """To a large ship, of showing one side."""
    defense = ships.defense_of(table, ship, zone)
    return table.row(Firepower, ship).broadsides[zone] + WEIGHTS.per_defense * defense


def bearing_gain(table: Table, large: int, viewer: int, zone: int) -> int:
    shown = table.row(Pair, ships.pair_of(table, large, viewer)).bearing
    return side_worth(table, large, zone) - side_worth(table, large, shown)


def should_come_about(table: Table, ship: int, foe: int) -> bool:
    for zone in range(len(ships.ONE_POINT) if table.row(Space).has_large_ships else 0):
        if not table.row(Ship, ship).small and bearing_gain(table, ship, foe, zone) > 0:
            return True
        loss = 0 if table.row(Ship, foe).small else -bearing_gain(table, foe, ship, zone)
        if loss > WEIGHTS.turning_the_foe:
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
    will_fire = outlook.gap <= table.row(Firepower, ship).best_range and not wants_away(table, ship)
    return -upgrades if will_fire and not free else upgrades


def helm_action_worth(table: Table, who: int, choice: Choice) -> int:
    move, ship, nearest = choice.move, table.row(Crew, who).ship, table.row(Outlook, who).nearest
    if move == Move.PURSUE:
        return chase_worth(table, ship, nearest)
    if move == Move.GAIN_ADVANTAGE:
        return chase_worth(table, ship, nearest) if choice.target == nearest else POINTLESS
    if move == Move.JUMP:
        return WEIGHTS.urgent if goal_of(table, ship) == Goal.ESCAPE else POINTLESS
    return WEIGHTS.urgent if must_move(table, who, ship) else WEIGHTS.freeing_the_ship


def chase_worth(table: Table, ship: int, target: int) -> int:
    """It pays by the evasion that it cuts through, or as a counter."""
    if ships.holds_advantage(table, ship, target) or not len(table.row(Ship, ship).guns):
        return POINTLESS
    evasion = ships.stance(table, ship, Timed.EVASIVE) + ships.stance(table, target, Timed.EVASIVE)
    slower = max(0, table.row(Helm, target).speed - table.row(Helm, ship).speed)
    worth = WEIGHTS.chasing + WEIGHTS.chasing_per_evasion * evasion
    worth -= WEIGHTS.chasing_per_speed * slower
    return worth + WEIGHTS.countering_a_chase * ships.holds_advantage(table, target, ship)
