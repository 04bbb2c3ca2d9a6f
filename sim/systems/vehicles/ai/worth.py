"""What greedy makes of each choice. A good attack is worth about GOOD_ATTACK."""

from events.vehicles.crew import Post
from events.vehicles.damage import Critical, Fault, Hull
from events.vehicles.flight import Course, Helm, Pair, Scanned
from events.vehicles.gunnery import Volley
from events.vehicles.notes import Move
from events.vehicles.sheets import Crew, Gun, Ship, Skill, Space, Station
from events.vehicles.timers import Timed
from sim.plugin import NOBODY, Choice, Goal, SharedMove, Table, conditions, goal_of, is_standing
from sim.plugin.conditions import Urge, has_any
from sim.plugin.worth import remedy_worth
from sim.systems.vehicles.ai import attacking as gunnery
from sim.systems.vehicles.ai import moving as flying
from sim.systems.vehicles.ai.attacking import GOOD_ATTACK
from sim.systems.vehicles.rules import ships
from sim.systems.vehicles.rules.criticals import CRITICALS
from sim.systems.vehicles.rules.host import strength
from sim.systems.vehicles.rules.turn_state import Outlook, timed

#: By Station: pilots take a slot first, then support, then gunners.
SLOT_ORDER = (3, 2, 1, 2)
URGENT = 10 * GOOD_ATTACK
SCAN_WORTH = 110
DIFFICULTY_DIE = 12  # its mean failures, in 24ths


def worth(table: Table, who: int, choice: Choice) -> int:
    move = choice.move
    if move >= Move.EXTRA_HIT:
        return gunnery.purchase_worth(table, choice)
    if move >= Move.SUFFER_STRAIN:
        return detail_worth(table, who, choice)
    if move == Move.ATTACK:
        return gunnery.attack_worth(table, who, choice.target)
    if move > Move.ATTACK:
        return action_worth(table, who, choice)
    if move > Move.END_TURN:
        return flying.maneuver_worth(table, who, choice)
    if move == SharedMove.TAKE_SLOT:
        member = choice.target
        idle = has_any(table, member) and conditions.compulsion(table, member).urge == Urge.HELPLESS
        return 0 if idle else SLOT_ORDER[table.row(Post, member).station]
    return 0 if move == Move.END_TURN else remedy_worth(table, who, choice)


def detail_worth(table: Table, who: int, choice: Choice) -> int:
    move = choice.move
    if move in (Move.PASS, Move.GIVE_UP_ACTION):
        return 0
    if move == Move.ZONE:
        return (
            shift_worth(table, who, choice)
            if choice.amount
            else gunnery.zone_worth(table, who, choice)
        )
    if move == Move.WEAPON:
        return gunnery.weapon_worth(table, who, choice)
    if move == Move.COMPONENT:
        return gunnery.component_worth(table, choice)
    if move == Move.MOVE:
        return flying.steps_worth(table, who, choice.amount)
    if move == Move.BEARING:
        return flying.bearing_worth(table, who, choice)
    if move == Move.UPGRADES:
        return flying.upgrades_worth(table, who, choice.amount)
    if move == Move.SHIFT:
        return int(choice.option == flying.threatened_zone(table, who, table.row(Crew, who).ship))
    if move == Move.SKILL:
        return strength(table, who, choice.option) - DIFFICULTY_DIE * choice.amount
    return choice.option if move == Move.ALLY else 1


def shift_worth(table: Table, who: int, choice: Choice) -> int:
    """Boost or slice the zone that the next shots will meet."""
    ship, target = table.row(Crew, who).ship, choice.target
    if table.row(Ship, target).small:
        return ships.defense_of(table, target, choice.option)
    if target == ship:
        return int(choice.option == flying.threatened_zone(table, who, ship))
    return int(choice.option == table.row(Pair, ships.pair_of(table, target, ship)).bearing)


def action_worth(table: Table, who: int, choice: Choice) -> int:
    move, ship, outlook = choice.move, table.row(Crew, who).ship, table.row(Outlook, who)
    if move == Move.PURSUE:
        return chase_worth(table, ship, outlook.nearest)
    if move == Move.USE_SENSORS:
        return sensors_worth(table, who, ship)
    if move == Move.GAIN_ADVANTAGE:
        return chase_worth(table, ship, choice.target) if choice.target == outlook.nearest else -1
    if Move.REPAIR_HULL <= move <= Move.JURY_RIG:
        return repair_worth(table, who, ship, choice)
    if move == Move.JUMP:
        return URGENT if goal_of(table, ship) == Goal.ESCAPE else -1
    if move >= Move.REGAIN_CONTROL:
        return URGENT if flying.must_move(table, who, ship) else 100
    if move == Move.SCAN and not gunnery.knows(table, ship, choice.target, Scanned.STATISTICS):
        return SCAN_WORTH
    if (
        outlook.has_shot
        or outlook.nearest == NOBODY
        or choice.target not in (NOBODY, outlook.nearest)
    ):
        return -1
    return support_worth(table, who, ship, move, outlook.nearest)


def sensors_worth(table: Table, who: int, ship: int) -> int:
    outlook = table.row(Outlook, who)
    if not gunnery.knows(table, ship, outlook.nearest, Scanned.STATISTICS):
        return SCAN_WORTH
    if outlook.has_shot:
        return -1
    slicing = support_worth(table, who, ship, Move.SLICE, outlook.nearest)
    return max(slicing, support_worth(table, who, ship, Move.JAM, outlook.nearest))


def chase_worth(table: Table, ship: int, target: int) -> int:
    """It pays by the evasion that it cuts through, or as a counter."""
    if ships.holds_advantage(table, ship, target) or not len(table.row(Ship, ship).guns):
        return -1
    evasion = ships.stance(table, ship, Timed.EVASIVE) + ships.stance(table, target, Timed.EVASIVE)
    slower = max(0, table.row(Helm, target).speed - table.row(Helm, ship).speed)
    return 75 + 45 * evasion + 60 * ships.holds_advantage(table, target, ship) - 25 * slower


def repair_worth(table: Table, who: int, ship: int, choice: Choice) -> int:
    hull, sheet = table.row(Hull, ship), table.row(Ship, ship)
    if choice.move == Move.REPAIR_CRITICAL:
        fault = table.row(Critical, choice.option).fault
        return URGENT if fault == Fault.COMING_APART else 30 * CRITICALS[fault].severity
    if choice.move == Move.REPAIR_STRAIN:
        return 200 * hull.strain // sheet.strain_threshold
    if choice.move == Move.JURY_RIG:
        return URGENT
    if is_standing(table, ship) and hull.trauma < 3:
        return -1
    worth = 60 + 140 * hull.trauma // sheet.hull_threshold
    if choice.move == Move.REPAIR_HULL:
        return worth
    return (
        worth - 15 + strength(table, who, Skill.ATHLETICS) - strength(table, who, Skill.MECHANICS)
    )


def support_worth(table: Table, who: int, ship: int, move: int, foe: int) -> int:
    course, sheet = table.row(Course, ship), table.row(Ship, ship)
    if move in (Move.PLOT_COURSE, Move.COPILOT):
        helped = course.downgrades if move == Move.COPILOT else course.plotted
        useful = table.row(Space).has_terrain and not helped and flying.must_move(table, who, ship)
        return 120 + 20 * (table.row(Post, who).station == Station.COPILOT) if useful else -1
    if move == Move.BOOST_SHIELDS:
        rested = 3 * table.row(Hull, ship).strain < sheet.strain_threshold
        near = ships.gap_between(table, ship, foe) <= table.row(Ship, foe).best_range + 1
        return 85 if rested and near and ships.best_defense(table, ship) < 4 else -1
    if move == Move.FIRE_DISCIPLINE:
        return -1 if table.row(Volley, ship).attacks else 60
    if move == Move.SLICE:
        return 50 if ships.best_defense(table, foe) else -1
    if move == Move.SPOOF_MISSILES:
        for gun in table.row(Ship, foe).guns:
            weapon = table.row(Gun, gun)
            if weapon.guided and ships.gap_between(table, ship, foe) <= weapon.reach + 1:
                return 130
    return 5 if move == Move.JAM and not timed(table, foe, Timed.JAMMED) else -1


def good_attack(table: Table, who: int) -> int:
    return GOOD_ATTACK
