"""Where a pilot wants the ship to be: on an errand, nearer a foe, or farther off."""

from events.vehicles.flight import Helm
from events.vehicles.sheets import Ship, Space
from sim.plugin import NOBODY, Clock, Table, are_enemies, goals, is_standing, record
from sim.systems.vehicles.ai import guns
from sim.systems.vehicles.ai.costs import reach_share, stride_of
from sim.systems.vehicles.ai.estimates import Firepower
from sim.systems.vehicles.ai.room import clearance, fire_after, is_cornered, saves_its_room, way_out
from sim.systems.vehicles.ai.weights import WEIGHTS
from sim.systems.vehicles.ai.wishes import quarry_of, wants_away
from sim.systems.vehicles.rules import escorting, ships
from sim.systems.vehicles.rules.flying import FAST, needs_navigating, pace_of
from sim.systems.vehicles.rules.turn import MOST_MANEUVERS
from sim.systems.vehicles.rules.turn_state import Outlook, Turn


@record
class Heading:
    """What one move gains, the steps that are still to go, and whether they are a journey's."""

    gain: int = 0
    way: int = 0
    is_errand: bool = False


def heading_of(table: Table, who: int, ship: int) -> Heading:
    if goals.has_objectives(table):
        errand = on_errand(table, who)
        if errand.way:
            return errand
        if goals.keeps_post(table, who):
            return closing(table, who, ship) if may_sally(table, who, ship) else Heading()
        if not escorting.may_roam(table, ship):
            return Heading()
    if table.row(Outlook, who).nearest == NOBODY:
        return Heading()
    return running(table, who, ship) if wants_away(table, ship) else closing(table, who, ship)


def on_errand(table: Table, who: int) -> Heading:
    """One that is worth less than an attack waits while there is one to make."""
    errand = goals.errand_of(table, who)
    if not errand.percent or (errand.percent < 100 and table.row(Outlook, who).has_shot):
        return Heading()
    gain = WEIGHTS.dash if errand.is_dash else WEIGHTS.errand
    if errand.other != NOBODY:
        return Heading(gain, ships.distance(table, who, errand.other), True)
    way = escorting.distance_to(table, who, errand.place) if errand.place >= 0 else 0
    return Heading(gain, way, True)


def may_sally(table: Table, who: int, ship: int) -> bool:
    """One move from the place that it holds would bring a shot, and a friend stays behind."""
    errand, outlook = goals.errand_of(table, who), table.row(Outlook, who)
    if outlook.has_shot or not outlook.foes or table.row(Turn, who).acted:
        return False
    if errand.place < 0 or errand.task >= 0 or wants_away(table, ship):
        return False
    if outlook.gap - next_stride(table, ship) > firing_range(table, who, ship):
        return False
    for other in range(table.count(Ship)):
        is_friend = other != ship and not are_enemies(table, ship, other)
        fights = is_friend and is_standing(table, other) and goals.may_attack(table, other)
        if fights and not escorting.distance_to(table, other, errand.place):
            return True
    return False


def next_stride(table: Table, ship: int) -> int:
    return 1 if pace_of(table, ship).moves else stride_of(table, ship)


def firing_range(table: Table, who: int, ship: int) -> int:
    """Gunners want all guns in range, unless the ship stands off. A pilot needs a loaded one."""
    own = table.row(Firepower, ship)
    if (own.has_gunners and not own.stands_off) or own.best_range == own.longest_range:
        return own.best_range
    return max(own.best_range, guns.loaded_range(table, who, ship, table.row(Turn, who).acted))


def lets_them_come(table: Table, ship: int, quarry: int) -> bool:
    """The shorter guns must close, or the faster ship. Nobody waits long, so no fight stalls."""
    speed = table.row(Helm, quarry).speed
    if table.row(Clock).round > WEIGHTS.patient_rounds or not speed or wants_away(table, quarry):
        return False
    if table.row(Helm, ship).speed < FAST <= speed and not table.row(Firepower, quarry).outranges:
        return not goals.errand_of(table, table.row(Helm, quarry).pilot).percent
    return table.row(Firepower, ship).outranges and not goals.has_objectives(table)


def dash_of(table: Table, who: int, ship: int, quarry: int) -> int:
    """One move; or two, to strike first at a foe who could arrive and fire."""
    sheet, stride = table.row(Ship, ship), next_stride(table, ship)
    if not sheet.small or sheet.minions or table.row(Turn, who).maneuvers:
        return stride
    return stride + (reach_share(table, quarry, ships.gap_between(table, ship, quarry)) > 0)


def holds_back(table: Table, who: int, ship: int, heading: Heading) -> bool:
    """It cannot arrive and fire in this turn but could in the next, so it stays out of range."""
    own, outlook = table.row(Firepower, ship), table.row(Outlook, who)
    if table.row(Clock).round > WEIGHTS.patient_rounds or outlook.has_shot or not outlook.foes:
        return False
    if not heading.is_errand and outlook.gap <= table.row(Firepower, outlook.nearest).longest_range:
        return False
    if wants_away(table, ship) or wants_away(table, outlook.nearest):
        return False
    if heading.is_errand and goals.errand_of(table, who).percent >= WEIGHTS.pressing_errand:
        return False
    way = heading.way if heading.is_errand else outlook.gap - firing_range(table, who, ship)
    turn, pace, speed = table.row(Turn, who), pace_of(table, ship), table.row(Helm, ship).speed
    moves = 2 if table.row(Ship, ship).small and not table.row(Ship, ship).minions else 1
    left = moves - max(pace.maneuvers, turn.maneuvers - turn.free)
    now = left + (left > 0 and speed >= FAST and not pace.moves)
    if not table.row(Space).has_terrain:
        speed = min(ships.top_speed(table, ship), speed + MOST_MANEUVERS - turn.maneuvers)
    # Gunners have turns of their own, by which the foe will have come a step nearer.
    return now < way <= moves + (speed >= FAST) + (own.has_gunners and pace.moves > 0)


def closing(table: Table, who: int, ship: int) -> Heading:
    own, outlook, quarry = (
        table.row(Firepower, ship),
        table.row(Outlook, who),
        quarry_of(table, who),
    )
    gap, turn = ships.gap_between(table, ship, quarry), table.row(Turn, who)
    way, could_fire = gap - firing_range(table, who, ship), outlook.has_shot and not own.has_gunners
    if way <= 0 or (could_fire and quarry == outlook.nearest):
        return Heading()
    costs_the_action = table.row(Ship, ship).minions > 0 and turn.maneuvers > 0 and not turn.free
    if costs_the_action and way <= stride_of(table, ship):  # next turn's move will do
        return Heading()
    if own.has_gunners:
        theirs = table.row(Firepower, quarry)
        is_safe = theirs.longest_range < gap <= own.longest_range
        if is_safe and guns.would_rather_stand_off(table, ship, gap, theirs.output):
            return Heading()
        brings_a_shot = gap - next_stride(table, ship) <= own.longest_range
    else:
        brings_a_shot = not turn.acted and way <= dash_of(table, who, ship, quarry)
    percent = WEIGHTS.closing_early
    if gap <= own.longest_range and own.has_gunners:
        percent = WEIGHTS.closing_further
    elif brings_a_shot or wants_away(table, quarry):
        percent = 100
    if could_fire:
        percent = percent * WEIGHTS.closing_past_a_shot // 100
    if lets_them_come(table, ship, quarry) and (percent < 100 or needs_navigating(table, ship)):
        return Heading()
    return Heading(WEIGHTS.least_closing + own.output * percent // 100, way)


def running(table: Table, who: int, ship: int) -> Heading:
    """A first move is also worth half of what it would gain with a second."""
    own, outlook = table.row(Firepower, ship), table.row(Outlook, who)
    if is_cornered(table, who, ship):
        return Heading(WEIGHTS.running + own.output, 1)
    moved, stride = pace_of(table, ship).moves > 0, stride_of(table, ship)
    way = -1 if way_out(table, ship) < 0 else 1
    steps = way if moved else way * stride
    gap = clearance(table, ship, steps)
    here = fire_after(table, ship, 0)
    saved = here - fire_after(table, ship, steps)
    if not moved and table.row(Ship, ship).small:
        saved = max(saved, (here - fire_after(table, ship, steps + way)) // 2)
    if gap <= outlook.gap and saved <= 0:
        return Heading()
    if moved and saves_its_room(table, who, ship, way):
        return Heading()
    gain = WEIGHTS.running + (saved + here * WEIGHTS.head_start // 100) * own.hull_price // 100
    if own.has_gunners and outlook.gap <= own.best_range < gap:
        gain -= own.output * WEIGHTS.runners_fire // 100
    outpaces = ships.top_speed(table, outlook.nearest) < FAST
    return Heading(gain, WEIGHTS.far if outpaces else 1)
