"""Who fills a slot: those whose turn would lose most by waiting."""

from events.vehicles.crew import Post
from events.vehicles.damage import Hull
from events.vehicles.flight import Helm
from events.vehicles.sheets import Crew, Gun, Ship, Station
from events.vehicles.timers import NEVER
from sim.plugin import (
    NOBODY,
    Clock,
    Goal,
    Table,
    are_enemies,
    conditions,
    goals,
    is_foe,
    is_standing,
)
from sim.plugin.conditions import Urge, has_any
from sim.plugin.turns import Slot, has_acted
from sim.systems.vehicles.ai import guns
from sim.systems.vehicles.ai.costs import stride_of
from sim.systems.vehicles.ai.estimates import Firepower
from sim.systems.vehicles.ai.moving import wants_away
from sim.systems.vehicles.ai.weights import WEIGHTS
from sim.systems.vehicles.rules import ships
from sim.systems.vehicles.rules.damage import health
from sim.systems.vehicles.rules.escorting import distance_to, goal_aboard

#: Ranks above any shot. A task done early leaves the shipmates' turns for what follows from it.
WORKING_ON_ARRIVAL, TAKING_THE_HELM, RUNNING, PARTING_SHOT = range(4)
RUNNING_IN_TIME, PLOTTING_A_JUMP, WORKING = range(4, 7)
#: Ranks below any shot. A ship that has no foe to catch moves late, and so draws less fire.
WITHOUT_A_TARGET, STEERING, HELPING = range(3)
#: Ranks below all others. Who closes last draws less fire, and has the side's help with the shot.
CLOSING, OUT_OF_REACH, LIMPING = -1, -2, -3


def slot_worth(table: Table, member: int) -> int:
    idle = has_any(table, member) and conditions.compulsion(table, member).urge == Urge.HELPLESS
    ship = table.row(Crew, member).ship
    if idle or not is_standing(table, ship):
        return 0
    errand, helm = goals.errand_of(table, member), table.row(Helm, ship)
    if errand.task >= 0:
        is_there = errand.place < 0 or not distance_to(table, member, errand.place)
        return WEIGHTS.before_the_action + (WORKING if is_there else WORKING_ON_ARRIVAL)
    station = table.row(Post, member).station
    if wants_away(table, ship):
        if is_limping(table, ship):
            return LIMPING
        if helm.pilot == member:
            rank = RUNNING_IN_TIME if foe_goes_next(table, ship) else RUNNING
            return WEIGHTS.before_the_action + rank
        if station == Station.GUNNER and guns.has_target(table, member, ship):
            return WEIGHTS.before_the_action + PARTING_SHOT
        if not is_standing(table, helm.pilot):
            return WEIGHTS.before_the_action + TAKING_THE_HELM
    if station in (Station.PILOT, Station.GUNNER):
        return fighting_worth(table, member, ship)
    if helm.jumps_in == NEVER and goal_aboard(table, ship) == Goal.ESCAPE:
        return WEIGHTS.before_the_action + PLOTTING_A_JUMP  # or a gunner would give up a shot
    return HELPING + (station == Station.COPILOT)  # what they do keeps until next round


def foe_goes_next(table: Table, ship: int) -> bool:
    """After the slot that the ship's side is filling. The clock is still at the last one played."""
    is_past = False
    for slot in range(table.row(Clock).position + 1, table.count(Slot)):
        owner = table.row(Slot, slot).owner
        if owner == NOBODY:
            break
        if is_past:
            return are_enemies(table, ship, owner)
        is_past = not are_enemies(table, ship, owner)
    return True  # for all we know of the next round


def is_limping(table: Table, ship: int) -> bool:
    """It runs only because it has lost its guns, and no goal hangs on it."""
    return table.row(Hull, ship).jury_rigged and goal_aboard(table, ship) == Goal.DEFEAT


def fighting_worth(table: Table, member: int, ship: int) -> int:
    """Those who hit hardest for their hull go first, while they still can."""
    own, is_pilot = table.row(Firepower, ship), table.row(Helm, ship).pilot == member
    if not is_pilot and not guns.has_target(table, member, ship):
        return WITHOUT_A_TARGET  # by a later slot, either ship may have moved
    reach, gap = reach_of(table, member, ship), WEIGHTS.no_foe_in_sight
    is_chase, is_urgent, fights_alone = False, False, own.stands_off or not own.has_gunners
    for foe in range(table.count(Ship)):
        if is_foe(table, ship, foe):
            distance = ships.gap_between(table, ship, foe)
            gap = min(gap, distance)
            if wants_away(table, foe) and not is_limping(table, foe):
                is_chase, is_fleeting = True, has_yet_to_run(table, foe)
                if is_fleeting and is_pilot and brings_guns_to_bear(table, ship, distance):
                    return 2 * WEIGHTS.urgent
                is_urgent = is_urgent or (is_fleeting and distance <= reach)
    if is_pilot and fights_alone and gap > own.longest_range and not is_urgent:
        return CLOSING if gap <= reach else OUT_OF_REACH
    sheet, hurt = table.row(Ship, ship), 100 - health(table, ship)
    leaves_the_guns = own.has_gunners and not (sheet.small and own.has_spare_gun)
    if is_pilot and leaves_the_guns and not is_chase:
        return STEERING
    punch = own.per_shot if is_pilot and own.has_gunners else guns.next_punch(table, member, ship)
    if sheet.minions:
        punch -= punch * hurt * (100 - WEIGHTS.thinned_goes_first) // 10_000
    peril = 100 + hurt * WEIGHTS.hurt_goes_first // 100
    worth = WEIGHTS.any_shot + punch * own.menace * peril // 10_000
    return worth + WEIGHTS.urgent * is_urgent + is_pilot


def brings_guns_to_bear(table: Table, ship: int, gap: int) -> bool:
    """Some of its gunners are out of range, and two moves would give one a shot."""
    own = table.row(Firepower, ship)
    farthest = own.longest_range + stride_of(table, ship) + 1
    return own.has_gunners and own.best_range < gap <= farthest


def has_yet_to_run(table: Table, ship: int) -> bool:
    helm = table.row(Helm, ship)
    return helm.speed > 0 and helm.pilot != NOBODY and not has_acted(table, helm.pilot)


def has_foe_in_reach(table: Table, who: int, ship: int) -> bool:
    reach = reach_of(table, who, ship)
    for foe in range(table.count(Ship)):
        if is_foe(table, ship, foe) and ships.gap_between(table, ship, foe) <= reach:
            return True
    return False


def reach_of(table: Table, who: int, ship: int) -> int:
    """Of their guns, after a move if they are the pilot; -1 with none."""
    helm, reach = table.row(Helm, ship), -1
    is_pilot = helm.pilot == who
    stride = stride_of(table, ship) if is_pilot and helm.speed else 0
    for gun in table.row(Ship, ship).guns:
        weapon = table.row(Gun, gun)
        if weapon.gunner == who or (is_pilot and weapon.gunner == NOBODY):
            reach = max(reach, weapon.reach + stride)
    return reach
