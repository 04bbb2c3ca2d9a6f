"""Who fills a slot: those whose turn would lose most by waiting."""

from events.vehicles.crew import Edge, Post
from events.vehicles.damage import Hull
from events.vehicles.flight import Helm
from events.vehicles.sheets import Crew, Gun, Ship, Station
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
from sim.systems.vehicles.ai.costs import dash_length, is_mobile, stride_of
from sim.systems.vehicles.ai.estimates import Firepower
from sim.systems.vehicles.ai.room import position_after
from sim.systems.vehicles.ai.weights import WEIGHTS
from sim.systems.vehicles.ai.wishes import has_jump_to_plot, wants_away
from sim.systems.vehicles.rules import ships
from sim.systems.vehicles.rules.damage import health
from sim.systems.vehicles.rules.escorting import distance_to, goal_aboard, may_roam

#: Ranks above any shot.
TAKING_THE_HELM, PARTING_SHOT, PREPARING, PLOTTING_A_JUMP, RUNNING_IN_TIME = range(5)
#: Ranks just below the shots. A task done early leaves the shipmates' turns for what follows.
WORKING_ON_ARRIVAL, FERRYING, WORKING = range(5, 8)
#: Ranks below any shot. A ship that moves late has seen the foe's moves, and draws less fire.
LAST_BROADSIDE, BIDING, WITHOUT_A_TARGET, STEERING, SPARE_BROADSIDE, HELPING = range(-2, 4)
#: Ranks below all others. Who closes last draws less fire, and has the side's help with the shot.
CLOSING, OUT_OF_REACH, LIMPING = -100, -200, -300


def slot_worth(table: Table, member: int) -> int:
    idle = has_any(table, member) and conditions.compulsion(table, member).urge == Urge.HELPLESS
    ship = table.row(Crew, member).ship
    if idle or not is_standing(table, ship):
        return 0
    errand, helm = goals.errand_of(table, member), table.row(Helm, ship)
    if errand.task >= 0:
        is_there = errand.place < 0 or not distance_to(table, member, errand.place)
        return WORKING if is_there else WORKING_ON_ARRIVAL
    station = table.row(Post, member).station
    if wants_away(table, ship):
        if is_limping(table, ship):
            return LIMPING
        if helm.pilot == member:
            if not may_roam(table, ship):
                return FERRYING  # it goes where it is led, and cannot run
            if not is_mobile(table, ship):
                return STEERING
            is_now = must_run_now(table, ship)
            return WEIGHTS.before_the_action + RUNNING_IN_TIME if is_now else BIDING
        if station == Station.GUNNER and guns.has_target(table, member, ship):
            return WEIGHTS.before_the_action + PARTING_SHOT
        if not is_standing(table, helm.pilot):
            return WEIGHTS.before_the_action + TAKING_THE_HELM
    if station in (Station.PILOT, Station.GUNNER):
        return fighting_worth(table, member, ship)
    if has_jump_to_plot(table, ship):
        return WEIGHTS.before_the_action + PLOTTING_A_JUMP  # or a gunner would give up a shot
    return helping_worth(table, member, HELPING + (station == Station.COPILOT))


def helping_worth(table: Table, member: int, rank: int) -> int:
    """Help keeps until next round, but comes first if every shot still precedes the foe's slot."""
    spare = slots_in_a_row(table, member) - 1
    if spare <= 0:
        return rank
    for other in range(table.count(Ship), table.count(Crew)):
        if other != member and not are_enemies(table, member, other):
            fights = table.row(Post, other).station in (Station.PILOT, Station.GUNNER)
            spare -= fights and is_standing(table, other) and not has_acted(table, other)
            if spare < 0:
                return rank
    return WEIGHTS.before_the_action + PREPARING


def must_run_now(table: Table, ship: int) -> bool:
    """Foes have the next slots, and running would escape more of their fire than it gives up."""
    if slots_in_a_row(table, ship) > 1:
        return False
    escaped = fire_outrun(table, ship, slots_to_weather(table, ship))
    return escaped > 0 and escaped > guns.fire_at_hand(table, ship)


def fire_outrun(table: Table, ship: int, slots: int) -> int:
    """The damage that a turn's moves would escape, in so many of the foes' slots."""
    far = dash_length(table, ship)
    back, ahead = position_after(table, ship, -far), position_after(table, ship, far)
    return guns.fire_escaped(table, ship, back, ahead, slots)


def slots_to_weather(table: Table, who: int) -> int:
    """The foes', between the slot being filled and the side's next."""
    return run_of_slots(table, who, slot_to_fill(table, who) + 1, foes=True)


def slots_in_a_row(table: Table, who: int) -> int:
    """The side's, from the one being filled."""
    return run_of_slots(table, who, slot_to_fill(table, who), foes=False)


def has_next_slot(table: Table, who: int) -> bool:
    return run_of_slots(table, who, table.row(Clock).position + 1, foes=False) > 0


def slot_to_fill(table: Table, who: int) -> int:
    """The clock is still at the last one played, and the foes may have left some empty since."""
    first = table.row(Clock).position + 1
    return first + run_of_slots(table, who, first, foes=True)


def run_of_slots(table: Table, who: int, first: int, foes: bool) -> int:
    """How many in a row, from `first` on, are the foes'; or else the side's own."""
    for slot in range(first, table.count(Slot)):
        owner = table.row(Slot, slot).owner
        if owner == NOBODY or are_enemies(table, who, owner) != foes:
            return slot - first
    return max(0, table.count(Slot) - first)


def is_limping(table: Table, ship: int) -> bool:
    """It runs only because it has lost its guns, and no goal hangs on it."""
    return table.row(Hull, ship).jury_rigged and goal_aboard(table, ship) == Goal.DEFEAT


def fighting_worth(table: Table, member: int, ship: int) -> int:
    """Those who hit hardest for their hull go first, while they still can."""
    own, is_pilot = table.row(Firepower, ship), table.row(Helm, ship).pilot == member
    if not is_pilot and not guns.has_target(table, member, ship):
        return idle_worth(table, member, ship)
    reach, gap = reach_of(table, member, ship), WEIGHTS.no_foe_in_sight
    is_chase, is_urgent, fights_alone = False, False, own.stands_off or not own.has_gunners
    for foe in range(table.count(Ship)):
        if is_foe(table, ship, foe):
            distance = ships.gap_between(table, ship, foe)
            gap = min(gap, distance)
            if wants_away(table, foe) and not is_limping(table, foe):
                is_chase, is_fleeting = True, guns.has_yet_to_move(table, foe)
                if is_fleeting and is_pilot and brings_guns_to_bear(table, ship, distance):
                    # If the runner moves before the gunners can fire, it is better followed.
                    return 2 * WEIGHTS.urgent if slots_in_a_row(table, ship) > 1 else STEERING
                is_urgent = is_urgent or (is_fleeting and distance <= reach)
    may_wait = is_pilot and fights_alone and not is_urgent
    if may_wait and gap > guns.loaded_range(table, member, ship, 0):
        # The first to close draws the fire, so it is the sturdiest.
        hull = min(table.row(Ship, ship).hull_threshold, LAST_BROADSIDE - CLOSING - 1)
        return hull + (CLOSING if gap <= reach else OUT_OF_REACH)
    sheet, hurt = table.row(Ship, ship), 100 - health(table, ship)
    leaves_the_guns = own.has_gunners and not (sheet.small and own.has_spare_gun)
    if is_pilot and leaves_the_guns and not is_chase:
        if not sheet.small and (gap > own.longest_range or slots_in_a_row(table, ship) <= 1):
            return BIDING  # its one move should turn a broadside that can fire at once
        return helping_worth(table, member, STEERING)
    punch = own.per_shot if is_pilot and own.has_gunners else guns.next_punch(table, member, ship)
    if sheet.minions:
        punch -= punch * hurt * (100 - WEIGHTS.thinned_goes_first) // 10_000
    edge = table.row(Edge, member)
    dice = edge.boost + edge.action_boost + table.row(Post, member).aim
    punch += punch * dice * WEIGHTS.dice_go_first // 100
    peril = 100 + hurt * WEIGHTS.hurt_goes_first // 100
    worth = WEIGHTS.any_shot + punch * own.menace * peril // 10_000
    return worth + WEIGHTS.urgent * is_urgent + is_pilot


def brings_guns_to_bear(table: Table, ship: int, gap: int) -> bool:
    """Some of its gunners are out of range, and a turn's moves would give one a shot."""
    own = table.row(Firepower, ship)
    return own.has_gunners and own.best_range < gap <= own.longest_range + dash_length(table, ship)


def idle_worth(table: Table, gunner: int, ship: int) -> int:
    """Later, either ship may have moved. A move turns only one broadside, so one waits for it."""
    if table.row(Firepower, ship).has_broadsides and guns.has_yet_to_move(table, ship):
        for gun in table.row(Ship, ship).guns:
            if table.row(Gun, gun).gunner == gunner and guns.awaits_a_turning(table, gun):
                return SPARE_BROADSIDE if guns.idle_broadsides(table, ship) > 1 else LAST_BROADSIDE
    return WITHOUT_A_TARGET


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
