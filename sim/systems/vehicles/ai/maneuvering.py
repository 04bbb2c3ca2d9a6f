"""The worth of a maneuver: what it gains, less what it costs, and when in the turn it belongs."""

from events.vehicles.crew import Edge, Post
from events.vehicles.damage import Component, Hull
from events.vehicles.flight import Helm
from events.vehicles.notes import Move
from events.vehicles.sheets import Crew, Gun, Options, Ship, Space, Station
from events.vehicles.timers import TIMERS, Timed, Timer
from sim.plugin import NOBODY, Choice, Clock, Table, goals, is_standing
from sim.plugin.conditions import Condition, has
from sim.plugin.turns import has_acted
from sim.plugin.worth import POINTLESS
from sim.systems.vehicles.ai import defending, guns, headings, moving, wishes
from sim.systems.vehicles.ai.attacking import is_a_shooter
from sim.systems.vehicles.ai.costs import incoming, maneuver_cost
from sim.systems.vehicles.ai.estimates import Firepower
from sim.systems.vehicles.ai.weights import WEIGHTS
from sim.systems.vehicles.rules.flying import may_steer
from sim.systems.vehicles.rules.gunnery import is_manned
from sim.systems.vehicles.rules.ships import STANCE_SPEED, distance, works
from sim.systems.vehicles.rules.turn_state import Outlook, Turn, timed


def first(table: Table, who: int, ship: int, gain: int, steering: bool) -> int:
    """Of a maneuver that comes before the action. The slowed give up their shot for it."""
    if gain > 0 and table.row(Outlook, who).has_shot and has(table, who, Condition.SLOWED):
        gain -= table.row(Firepower, ship).per_shot
    net = gain - maneuver_cost(table, who, ship, steering) if gain > 0 else 0
    return WEIGHTS.before_the_action + net if net > 0 else POINTLESS


def last(table: Table, who: int, ship: int, gain: int, steering: bool) -> int:
    """Of one that waits until after it."""
    net = gain - maneuver_cost(table, who, ship, steering) if gain > 0 else 0
    if net <= 0:
        return POINTLESS
    return net if table.row(Turn, who).acted else 1 + net // WEIGHTS.after_the_action


def fires_first(table: Table, who: int) -> bool:
    """They have a shot in their own turn, so nothing that can wait is weighed yet."""
    return table.row(Outlook, who).has_shot and table.row(Turn, who).begun


def unless_evading(table: Table, who: int, ship: int, gain: int, steering: bool) -> int:
    """Like `first`, but a pilot keeps the turn's last maneuver for evading, if that gains more."""
    worth, helm, sheet = (
        first(table, who, ship, gain, steering),
        table.row(Helm, ship),
        table.row(Ship, ship),
    )
    is_last = table.row(Turn, who).maneuvers > 0 or sheet.minions > 0
    if worth > 0 and is_last and helm.pilot == who and sheet.small and helm.speed >= STANCE_SPEED:
        evading = first(table, who, ship, defending.evasion_gain(table, who, ship), True)
        if evading > worth and may_steer(table, ship):
            return POINTLESS
    return worth


def piloting_worth(table: Table, who: int, choice: Choice) -> int:
    """Evading spoils the ship's own shots, so a pilot fires first."""
    move, ship = choice.move, table.row(Crew, who).ship
    if move in (Move.FLY, Move.NAVIGATE_TERRAIN):
        gain = moving.flight_gain(table, who, ship, False)
        if gain > 0 and table.row(Outlook, who).has_shot and wishes.wants_away(table, ship):
            return last(table, who, ship, gain, True)
        return first(table, who, ship, gain, True)
    if move == Move.EVADE:
        if fires_first(table, who):
            return POINTLESS
        return last(table, who, ship, defending.evasion_gain(table, who, ship), True)
    if move == Move.STAY_ON_TARGET:
        return first(table, who, ship, on_target_gain(table, who, ship), True)
    gain = moving.speed_gain(table, who, ship, move)
    if not gain and move == Move.ACCELERATE and not table.row(Space).has_terrain:
        return last(table, who, ship, WEIGHTS.spare_speed, True)
    return first(table, who, ship, gain, True)


def journey_worth(table: Table, who: int, choice: Choice) -> int:
    ship = table.row(Crew, who).ship
    if goals.goal_worth(table, who, choice) <= 0:
        return POINTLESS
    return first(table, who, ship, moving.flight_gain(table, who, ship, True), True)


def on_target_gain(table: Table, who: int, ship: int) -> int:
    """It upgrades the enemy's shots as well."""
    own, outlook = table.row(Firepower, ship), table.row(Outlook, who)
    if not (outlook.has_shot or (own.has_gunners and outlook.gap <= own.best_range)):
        return 0
    if table.row(Timer, ship * TIMERS + Timed.ON_TARGET).until.round > table.row(Clock).round:
        return 0
    shots = own.output
    if not own.has_gunners and not timed(table, ship, Timed.ON_TARGET):
        shots += own.output * WEIGHTS.second_shot_on_target // 100
    if wishes.wants_away(table, ship):
        shots = shots * WEIGHTS.runners_fire // 100
    return (shots - incoming(table, who, ship, outlook.gap)) * WEIGHTS.per_upgrade // 100


def crew_maneuver_worth(table: Table, who: int, choice: Choice) -> int:
    move, ship = choice.move, table.row(Crew, who).ship
    if move == Move.ASSIST:
        if fires_first(table, who):
            return POINTLESS
        return last(table, who, ship, assist_gain(table, who, ship, choice.target), False)
    if move == Move.AIM:
        return aim_worth(table, who, ship)
    if move == Move.CALL_SHOT:
        return first(table, who, ship, called_shot_gain(table, who), False)
    if move == Move.ANGLE_SHIELDS:
        worth = unless_evading(table, who, ship, defending.angling_gain(table, who, ship), False)
        return POINTLESS if worth > 0 and is_needed_at_the_helm(table, who, ship) else worth
    if choice.option == Station.PILOT:
        return first(table, who, ship, WEIGHTS.taking_the_helm, False)
    for gun in table.row(Ship, ship).guns:
        abandoned = table.row(Gun, gun).gunner != NOBODY and not is_manned(table, gun)
        if abandoned and goals.may_attack(table, who):
            return first(table, who, ship, WEIGHTS.manning_a_gun, False)
    return POINTLESS


def is_needed_at_the_helm(table: Table, who: int, ship: int) -> bool:
    """Only the pilot can make the move that is wanted, and a shipmate has a turn to come."""
    if table.row(Helm, ship).pilot != who or not may_steer(table, ship):
        return False
    return has_help_to_come(table, who, ship) and headings.heading_of(table, who, ship).gain > 0


def has_help_to_come(table: Table, who: int, ship: int) -> bool:
    for mate in table.row(Ship, ship).crew:
        if mate != who and is_standing(table, mate) and not has_acted(table, mate):
            return True
    return False


def called_shot_gain(table: Table, who: int) -> int:
    """It can stop a jump that is due this round."""
    foe = wishes.quarry_of(table, who) if table.row(Outlook, who).has_shot else NOBODY
    if foe == NOBODY or table.row(Helm, foe).jumps_in != table.row(Clock).round:
        return 0
    if distance(table, who, foe) > table.row(Firepower, table.row(Crew, who).ship).longest_range:
        return 0
    return WEIGHTS.calling_a_shot * works(table, foe, Component.JUMP_DRIVE)


def aim_worth(table: Table, who: int, ship: int) -> int:
    """An aim keeps, so one with no shot takes it if nothing else is worth more."""
    own, post = table.row(Firepower, ship), table.row(Post, who)
    if post.called or not (post.station == Station.GUNNER or own.has_spare_gun):
        return POINTLESS
    if table.row(Outlook, who).has_shot:
        return unless_evading(table, who, ship, own.per_boost, False)
    if table.row(Hull, ship).jury_rigged or not is_standing(table, ship):
        return POINTLESS
    return last(table, who, ship, own.per_boost * WEIGHTS.aiming_early // 100, False)


def assist_gain(table: Table, who: int, ship: int, member: int) -> int:
    """Twice as much for a shot in this round, and a little less for each assist that waits."""
    gain = WEIGHTS.assisting
    if goals.has_objectives(table) and goals.errand_of(table, member).task >= 0:
        gain += WEIGHTS.good_attack * WEIGHTS.per_boost // 100
    elif is_a_shooter(table, member) and is_standing(table, ship):
        boost = guns.next_punch(table, member, ship) * WEIGHTS.per_boost // 100
        gap, fires_soon = table.row(Outlook, who).gap, boost > 0 and not has_acted(table, member)
        if fires_soon and gap > table.row(Firepower, ship).best_range:
            fires_soon = gap <= guns.loaded_range(table, member, ship, 0)
        gain += 2 * boost if fires_soon else boost * (not would_lapse(table, ship, member))
    if seeks_a_way_out(table, ship, member):
        gain += WEIGHTS.assisting_a_way_out
    waiting = table.row(Edge, member).action_boost
    return gain * WEIGHTS.halving_assists // (WEIGHTS.halving_assists + waiting)


def would_lapse(table: Table, ship: int, member: int) -> bool:
    """Of an assist to one who is out of range: their turn is to come, and the pilot's is past."""
    is_too_soon = not has_acted(table, member) and has_acted(table, table.row(Helm, ship).pilot)
    return is_too_soon and table.row(Options).assists_lapse


def seeks_a_way_out(table: Table, ship: int, member: int) -> bool:
    """Their turn is to come, and will go to getting the ship under way or to plotting its jump."""
    if has_acted(table, member) or table.row(Post, member).station == Station.GUNNER:
        return False
    return not is_standing(table, ship) or wishes.has_jump_to_plot(table, ship)
