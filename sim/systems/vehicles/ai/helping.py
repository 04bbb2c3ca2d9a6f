"""The worth of repairs and support actions."""

from events.vehicles.crew import Post
from events.vehicles.damage import Critical, Fault, Hull
from events.vehicles.flight import Course, Scanned
from events.vehicles.gunnery import Volley
from events.vehicles.notes import Move
from events.vehicles.sheets import Crew, Gun, Ship, Skill, Space, Station
from events.vehicles.timers import Timed
from sim.plugin import NOBODY, Choice, Table, is_standing
from sim.plugin.worth import POINTLESS
from sim.systems.vehicles.ai import attacking, moving
from sim.systems.vehicles.ai.estimates import Firepower
from sim.systems.vehicles.ai.weights import WEIGHTS
from sim.systems.vehicles.rules import ships
from sim.systems.vehicles.rules.criticals import CRITICALS
from sim.systems.vehicles.rules.host import strength
from sim.systems.vehicles.rules.turn_state import Outlook, timed


def support_worth(table: Table, who: int, choice: Choice) -> int:
    move, ship, outlook = choice.move, table.row(Crew, who).ship, table.row(Outlook, who)
    if move == Move.USE_SENSORS:
        return sensors_worth(table, who, ship)
    if move == Move.SCAN and not attacking.knows(table, ship, choice.target, Scanned.STATISTICS):
        return WEIGHTS.scanning
    foe = outlook.nearest
    if outlook.has_shot or foe == NOBODY or choice.target not in (NOBODY, foe):
        return POINTLESS
    return spare_action_worth(table, who, ship, move, foe)


def sensors_worth(table: Table, who: int, ship: int) -> int:
    outlook = table.row(Outlook, who)
    if not attacking.knows(table, ship, outlook.nearest, Scanned.STATISTICS):
        return WEIGHTS.scanning
    if outlook.has_shot:
        return POINTLESS
    slicing = spare_action_worth(table, who, ship, Move.SLICE, outlook.nearest)
    return max(slicing, spare_action_worth(table, who, ship, Move.JAM, outlook.nearest))


def spare_action_worth(table: Table, who: int, ship: int, move: int, foe: int) -> int:
    course, sheet = table.row(Course, ship), table.row(Ship, ship)
    if move in (Move.PLOT_COURSE, Move.COPILOT):
        helped = course.downgrades if move == Move.COPILOT else course.plotted
        useful = table.row(Space).has_terrain and not helped and moving.must_move(table, who, ship)
        copilot = table.row(Post, who).station == Station.COPILOT
        worth = WEIGHTS.guiding_the_pilot + WEIGHTS.guiding_as_copilot * copilot
        return worth if useful else POINTLESS
    if move == Move.BOOST_SHIELDS:
        rested = WEIGHTS.strain_to_boost * table.row(Hull, ship).strain < sheet.strain_threshold
        near = ships.gap_between(table, ship, foe) <= table.row(Firepower, foe).best_range + 1
        useful = rested and near and ships.best_defense(table, ship) < ships.MOST_DEFENSE
        return WEIGHTS.boosting_shields if useful else POINTLESS
    if move == Move.FIRE_DISCIPLINE:
        return POINTLESS if table.row(Volley, ship).attacks else WEIGHTS.fire_discipline
    if move == Move.SLICE:
        return WEIGHTS.slicing if ships.best_defense(table, foe) else POINTLESS
    if move == Move.SPOOF_MISSILES:
        for gun in table.row(Ship, foe).guns:
            weapon = table.row(Gun, gun)
            if weapon.guided and ships.gap_between(table, ship, foe) <= weapon.reach + 1:
                return WEIGHTS.spoofing
    useful = move == Move.JAM and not timed(table, foe, Timed.JAMMED)
    return WEIGHTS.jamming if useful else POINTLESS


def repair_worth(table: Table, who: int, ship: int, choice: Choice) -> int:
    hull, sheet = table.row(Hull, ship), table.row(Ship, ship)
    if choice.move == Move.REPAIR_CRITICAL:
        fault = table.row(Critical, choice.option).fault
        worth = WEIGHTS.repair_per_severity * CRITICALS[fault].severity
        return WEIGHTS.urgent if fault == Fault.COMING_APART else worth
    if choice.move == Move.REPAIR_STRAIN:
        return WEIGHTS.repairing_strain * hull.strain // sheet.strain_threshold
    if choice.move == Move.JURY_RIG:
        return WEIGHTS.urgent
    if is_standing(table, ship) and hull.trauma < WEIGHTS.least_trauma:
        return POINTLESS
    urgency = WEIGHTS.repairing_worst_hull * hull.trauma // sheet.hull_threshold
    worth = WEIGHTS.repairing_hull + urgency
    if choice.move == Move.REPAIR_HULL:
        return worth
    better = strength(table, who, Skill.ATHLETICS) - strength(table, who, Skill.MECHANICS)
    return worth - WEIGHTS.repairing_by_hand + better
