"""The worth of repairs and support actions. A roll's threat may cost more than it gains."""

from events.vehicles.crew import Edge
from events.vehicles.damage import Component, Critical, Fault, Hull
from events.vehicles.flight import Course, Helm, Scanned
from events.vehicles.gunnery import Volley
from events.vehicles.notes import Move
from events.vehicles.sheets import Crew, Options, Ship, Space
from events.vehicles.timers import NEVER
from sim.plugin import NOBODY, Choice, Clock, Goal, Table, is_standing
from sim.plugin.worth import POINTLESS
from sim.systems.vehicles.ai import guns, headings, wishes
from sim.systems.vehicles.ai.attacking import is_a_shooter, knows
from sim.systems.vehicles.ai.costs import check_worth, exertion_cost, incoming, strain_price
from sim.systems.vehicles.ai.defending import threatened_zone
from sim.systems.vehicles.ai.estimates import Firepower, knacks_now
from sim.systems.vehicles.ai.guesses import Guess
from sim.systems.vehicles.ai.weights import WEIGHTS
from sim.systems.vehicles.rules import ships
from sim.systems.vehicles.rules.action_checks import difficulty_of
from sim.systems.vehicles.rules.checks import FORMIDABLE
from sim.systems.vehicles.rules.criticals import CRITICALS
from sim.systems.vehicles.rules.escorting import goal_aboard
from sim.systems.vehicles.rules.flying import FAST
from sim.systems.vehicles.rules.turn_state import Outlook


def action_worth(table: Table, ship: int, guess: Guess, passing: int, per_success: int = 0) -> int:
    if passing + per_success <= WEIGHTS.least_gain:
        return POINTLESS
    return check_worth(table, ship, guess, passing, per_success) - WEIGHTS.least_gain


def support_worth(table: Table, who: int, choice: Choice) -> int:
    """The roll would use up the dice that were waiting for their next shot."""
    worth = support_gain(table, who, choice)
    if worth > 0 and risks_its_stride(table, who):
        return POINTLESS
    if worth <= 0 or not is_a_shooter(table, who):
        return worth
    edge, own = table.row(Edge, who), table.row(Firepower, table.row(Crew, who).ship)
    dice = edge.boost + edge.upgrades + edge.action_boost * (not table.row(Options).assists_lapse)
    return worth - dice * own.per_boost * WEIGHTS.waiting_dice // 100


def risks_its_stride(table: Table, who: int) -> bool:
    """With no shot yet, a pilot needs the speed that threat takes: for long moves, or a chase."""
    ship, outlook = table.row(Crew, who).ship, table.row(Outlook, who)
    helm = table.row(Helm, ship)
    if helm.pilot != who or outlook.has_shot:
        return False
    if not 0 < helm.speed <= ships.STANCE_SPEED or outlook.nearest == NOBODY:
        return helm.speed == FAST
    return wishes.wants_away(table, outlook.nearest) and not wishes.wants_away(table, ship)


def support_gain(table: Table, who: int, choice: Choice) -> int:
    """Jamming changes no roll, so it is never worth one."""
    move, ship, outlook = choice.move, table.row(Crew, who).ship, table.row(Outlook, who)
    foe = outlook.nearest if choice.target == NOBODY else choice.target
    if move in (Move.USE_SENSORS, Move.SCAN) and not knows(table, ship, foe, Scanned.STATISTICS):
        return action_worth(table, ship, knacks_now(table, who).scanning, WEIGHTS.scanning)
    if outlook.has_shot:
        return POINTLESS
    if move == Move.COPILOT and not table.row(Space).has_terrain:
        return POINTLESS  # only a check against terrain has dice to take away
    knacks = knacks_now(table, who)
    if move in (Move.PLOT_COURSE, Move.COPILOT):
        guess = knacks.copiloting if move == Move.COPILOT else knacks.plotting
        return action_worth(table, ship, guess, guiding_gain(table, who, ship, move))
    if foe == NOBODY:
        return POINTLESS
    own = table.row(Firepower, ship)
    if move == Move.FIRE_DISCIPLINE and not table.row(Volley, ship).attacks:
        gain = own.per_boost * WEIGHTS.fire_discipline // 100
        return action_worth(table, ship, knacks.discipline, gain)
    if move in (Move.USE_SENSORS, Move.SLICE):
        is_near = ships.gap_between(table, ship, foe) <= own.longest_range + 1
        if is_near and ships.best_defense(table, foe):
            fire = own.output * outlook.friends // outlook.foes  # the side's, on that one
            each_round = fire * WEIGHTS.per_shield_point // 100
            return action_worth(table, ship, knacks.slicing, 0, each_round)
    if move == Move.BOOST_SHIELDS:
        return boosting_worth(table, who, ship)
    if move == Move.SPOOF_MISSILES:
        return action_worth(table, ship, knacks.spoofing, spoofing_gain(table, who, ship))
    return POINTLESS


def spoofing_gain(table: Table, who: int, ship: int) -> int:
    """Missiles are kept for a large ship. Small ones share them."""
    fire = guns.missiles_due(table, ship)
    if table.row(Ship, ship).small:
        return fire * WEIGHTS.spoofing_when_small // (100 * max(1, table.row(Outlook, who).friends))
    return fire * WEIGHTS.spoofing // 100


def boosting_worth(table: Table, who: int, ship: int) -> int:
    if ships.defense_of(table, ship, threatened_zone(table, who)) >= ships.MOST_DEFENSE:
        return POINTLESS
    fire = incoming(table, who, ship, table.row(Outlook, who).gap)
    saved = fire * WEIGHTS.per_shield_point // 100
    worth = action_worth(table, ship, knacks_now(table, who).boosting, 0, saved)
    return worth - exertion_cost(table, ship, 1) if worth > 0 else POINTLESS


def guiding_gain(table: Table, who: int, ship: int, move: int) -> int:
    course, space = table.row(Course, ship), table.row(Space)
    helped = course.downgrades if move == Move.COPILOT else course.plotted
    if helped or not table.row(Helm, ship).speed:
        return 0
    dice = (table.row(Ship, ship).silhouette + 1) // 2 if move == Move.COPILOT else space.terrain
    return WEIGHTS.guiding_the_pilot * dice if headings.heading_of(table, who, ship).way else 0


def repair_worth(table: Table, who: int, ship: int, choice: Choice) -> int:
    """Aboard a disabled ship, the one that would get it under way again comes first."""
    move, hull, own = choice.move, table.row(Hull, ship), table.row(Firepower, ship)
    passing, per_success = 0, 0
    if move == Move.REPAIR_STRAIN:
        if hull.strain > ships.strain_threshold(table, ship):
            return WEIGHTS.urgent
        price = strain_price(table, ship, hull.strain)
        price += price * WEIGHTS.runners_strain * wishes.wants_away(table, ship) // 100
        passing, per_success = price * (hull.strain == 1), price * (hull.strain > 1)
    elif move == Move.REPAIR_CRITICAL:
        fault = table.row(Critical, choice.option).fault
        if fault == Fault.COMING_APART or is_suffocating(table, ship, choice.option):
            return WEIGHTS.urgent
        if strands_a_runner(table, ship, choice.option):
            return WEIGHTS.urgent
        passing = WEIGHTS.repair_per_severity * CRITICALS[fault].severity
        if not table.row(Outlook, who).has_shot and stops_the_ship(table, ship, choice.option):
            passing += own.output * WEIGHTS.mending_the_helm // 100
        if slows_a_runner(table, ship, choice.option):
            passing += WEIGHTS.freeing_a_runner
    elif move == Move.JURY_RIG:
        return WEIGHTS.urgent
    elif hull.trauma >= WEIGHTS.least_trauma or not is_standing(table, ship):
        per_success = own.hull_price + WEIGHTS.good_attack * hull.crippled
    knacks = knacks_now(table, who)
    if move == Move.MANUAL_REPAIR:
        per_success = per_success * WEIGHTS.repairing_by_hand // 100
        return action_worth(table, ship, knacks.mending_by_hand, 0, per_success)
    # A house rule may set any difficulty.
    guess = knacks.mending[max(0, min(FORMIDABLE, difficulty_of(table, ship, choice)))]
    return action_worth(table, ship, guess, passing, per_success)


def stops_the_ship(table: Table, ship: int, place: int) -> bool:
    critical = table.row(Critical, place)
    is_veering = critical.fault == Fault.VEER and table.row(Helm, ship).veering
    return is_veering or critical.component == Component.DRIVE


def slows_a_runner(table: Table, ship: int, place: int) -> bool:
    """A small ship with a power surge cannot take the strain of a second move."""
    fault = table.row(Critical, place).fault
    is_surging = fault == Fault.POWER_SURGE and table.row(Ship, ship).small
    return (is_surging or stops_the_ship(table, ship, place)) and wishes.wants_away(table, ship)


def strands_a_runner(table: Table, ship: int, place: int) -> bool:
    """This critical has wrecked one of the drives, and the ship's goal is to escape."""
    is_drive = table.row(Critical, place).component in (Component.DRIVE, Component.JUMP_DRIVE)
    return is_drive and goal_aboard(table, ship) == Goal.ESCAPE


def is_suffocating(table: Table, ship: int, place: int) -> bool:
    """Whether this critical will disable the ship by the end of the next round, before any jump."""
    critical, jump = table.row(Critical, place), table.row(Helm, ship).jumps_in
    if critical.fault != Fault.HULL_TORN or not table.row(Ship, ship).small:
        return False
    soon = 0 <= critical.due - table.row(Clock).round <= 1
    return soon and (jump == NEVER or jump >= critical.due)
