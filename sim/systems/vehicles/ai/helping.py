"""The worth of repairs and support actions. A roll's threat may cost more than it gains."""

from events.vehicles.damage import Critical, Fault, Hull
from events.vehicles.flight import Course, Helm, Scanned
from events.vehicles.gunnery import Volley
from events.vehicles.notes import Move
from events.vehicles.sheets import Crew, Gun, Ship, Space
from events.vehicles.timers import NEVER
from sim.plugin import NOBODY, Choice, Clock, Table, is_standing
from sim.plugin.worth import POINTLESS
from sim.systems.vehicles.ai import attacking, moving
from sim.systems.vehicles.ai.costs import check_worth, exertion_cost, incoming, strain_price
from sim.systems.vehicles.ai.estimates import Firepower
from sim.systems.vehicles.ai.weights import WEIGHTS
from sim.systems.vehicles.rules import ships
from sim.systems.vehicles.rules.action_checks import check_for, difficulty_of
from sim.systems.vehicles.rules.checks import strength
from sim.systems.vehicles.rules.criticals import CRITICALS
from sim.systems.vehicles.rules.turn_state import Outlook


def action_worth(table: Table, who: int, choice: Choice, passing: int, per_success: int = 0) -> int:
    """By the better of its skills."""
    if passing + per_success <= WEIGHTS.least_gain:
        return POINTLESS
    check, ship = check_for(table, choice.move), table.row(Crew, who).ship
    difficulty = check.difficulty if check.difficulty else difficulty_of(table, ship, choice)
    skill = strength(table, who, check.skill)
    worth = check_worth(table, ship, skill, difficulty, passing, per_success)
    if check.other_difficulty:
        skill, difficulty = strength(table, who, check.other_skill), check.other_difficulty
        worth = max(worth, check_worth(table, ship, skill, difficulty, passing, per_success))
    return worth - WEIGHTS.least_gain


def support_worth(table: Table, who: int, choice: Choice) -> int:
    """Jamming changes no roll, so it is never worth one."""
    move, ship, outlook = choice.move, table.row(Crew, who).ship, table.row(Outlook, who)
    foe = outlook.nearest if choice.target == NOBODY else choice.target
    if move in (Move.USE_SENSORS, Move.SCAN) and not attacking.knows(
        table, ship, foe, Scanned.STATISTICS
    ):
        return action_worth(table, who, Choice(Move.SCAN, foe), WEIGHTS.scanning)
    if outlook.has_shot:
        return POINTLESS
    if move in (Move.PLOT_COURSE, Move.COPILOT):
        return action_worth(table, who, choice, guiding_gain(table, who, ship, move))
    if foe == NOBODY:
        return POINTLESS
    own, gap = table.row(Firepower, ship), ships.gap_between(table, ship, foe)
    if move in (Move.USE_SENSORS, Move.SLICE):
        useful = gap <= own.longest_range + 1 and ships.best_defense(table, foe) > 0
        each_round = useful * own.output * WEIGHTS.per_setback // 100
        return action_worth(table, who, Choice(Move.SLICE, foe), 0, each_round)
    if move == Move.BOOST_SHIELDS:
        useful = ships.best_defense(table, ship) < ships.MOST_DEFENSE
        each_round = useful * incoming(table, who, ship, gap) * WEIGHTS.per_setback // 100
        return action_worth(table, who, choice, 0, each_round) - exertion_cost(table, ship, 1)
    if move == Move.FIRE_DISCIPLINE and not table.row(Volley, ship).attacks:
        boost = own.per_shot * WEIGHTS.per_boost // 100
        return action_worth(table, who, choice, boost * WEIGHTS.fire_discipline // 100)
    if move == Move.SPOOF_MISSILES and has_missiles(table, foe):
        return action_worth(
            table, who, choice, incoming(table, who, ship, gap) * WEIGHTS.spoofing // 100
        )
    return POINTLESS


def guiding_gain(table: Table, who: int, ship: int, move: int) -> int:
    """Only a check against terrain has dice for a course or a copilot to take away."""
    course, space = table.row(Course, ship), table.row(Space)
    helped = course.downgrades if move == Move.COPILOT else course.plotted
    if not space.has_terrain or helped or not table.row(Helm, ship).speed:
        return 0
    dice = (table.row(Ship, ship).silhouette + 1) // 2 if move == Move.COPILOT else space.terrain
    return WEIGHTS.guiding_the_pilot * dice if moving.heading_of(table, who, ship).way else 0


def has_missiles(table: Table, ship: int) -> bool:
    for gun in table.row(Ship, ship).guns:
        if table.row(Gun, gun).guided:
            return True
    return False


def repair_worth(table: Table, who: int, ship: int, choice: Choice) -> int:
    """Aboard a disabled ship, the one that would get it under way again comes first."""
    move, hull, own = choice.move, table.row(Hull, ship), table.row(Firepower, ship)
    if move == Move.JURY_RIG:
        return WEIGHTS.urgent
    if move == Move.REPAIR_CRITICAL:
        fault = table.row(Critical, choice.option).fault
        if fault == Fault.COMING_APART or is_suffocating(table, ship, choice.option):
            return WEIGHTS.urgent
        return action_worth(
            table, who, choice, WEIGHTS.repair_per_severity * CRITICALS[fault].severity
        )
    if move == Move.REPAIR_STRAIN:
        if hull.strain > ships.strain_threshold(table, ship):
            return WEIGHTS.urgent
        price = strain_price(table, ship, hull.strain)
        return (
            action_worth(table, who, choice, price)
            if hull.strain == 1
            else action_worth(table, who, choice, 0, price)
        )
    if is_standing(table, ship) and hull.trauma < WEIGHTS.least_trauma:
        return POINTLESS
    price = own.hull_price + WEIGHTS.good_attack * hull.crippled
    if move == Move.MANUAL_REPAIR:
        return action_worth(table, who, choice, 0, price * WEIGHTS.repairing_by_hand // 100)
    return action_worth(table, who, choice, 0, price)


def is_suffocating(table: Table, ship: int, place: int) -> bool:
    """Whether this critical will disable the ship by the end of the next round, before any jump."""
    critical, jump = table.row(Critical, place), table.row(Helm, ship).jumps_in
    if critical.fault != Fault.HULL_TORN or not table.row(Ship, ship).small:
        return False
    soon = 0 <= critical.due - table.row(Clock).round <= 1
    return soon and (jump == NEVER or jump >= critical.due)
