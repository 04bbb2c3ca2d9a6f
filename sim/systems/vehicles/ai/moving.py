"""Where a pilot wants the ship to be, and what a move or a change of speed gains."""

from events.vehicles.damage import Hull
from events.vehicles.flight import Course, Helm
from events.vehicles.notes import Move
from events.vehicles.sheets import Crew, Ship, Skill, Space
from events.vehicles.timers import NEVER
from sim.plugin import NOBODY, Clock, Goal, Table, are_enemies, goals, is_foe, is_standing, record
from sim.plugin.space import Nearest, line_distance
from sim.systems.vehicles.ai import guns, turning
from sim.systems.vehicles.ai.costs import check_worth, exertion_cost, reach_share, stride_of
from sim.systems.vehicles.ai.estimates import Firepower
from sim.systems.vehicles.ai.guesses import guess_at
from sim.systems.vehicles.ai.room import clearance, fire_after, is_cornered, saves_its_room, way_out
from sim.systems.vehicles.ai.weights import WEIGHTS
from sim.systems.vehicles.rules import escorting, ships
from sim.systems.vehicles.rules.checks import strength
from sim.systems.vehicles.rules.dice import BOOST_MEAN
from sim.systems.vehicles.rules.flying import FAST, needs_navigating, pace_of
from sim.systems.vehicles.rules.turn import MOST_MANEUVERS
from sim.systems.vehicles.rules.turn_state import Outlook, Turn


@record
class Heading:
    """What one move gains, the steps that are still to go, and whether they are a journey's."""

    gain: int = 0
    way: int = 0
    is_errand: bool = False


@record
class Wish:
    """Scratch: what the objectives make of a ship. They are slow to ask, so it is kept."""

    events: int = -1  # it holds until there is another
    goal: Goal = Goal.DEFEAT


@record
class Quarry:
    """Scratch: likewise, whom they make a crew member close with."""

    events: int = -1
    ship: int = NOBODY


def wants_away(table: Table, ship: int) -> bool:
    if not len(table.row(Ship, ship).guns) or table.row(Hull, ship).jury_rigged:
        return True
    if not goals.has_objectives(table):
        return escorting.goal_aboard(table, ship) != Goal.DEFEAT
    if table.row(Wish, ship).events != table.events:
        table.put(ship, Wish(table.events, escorting.goal_aboard(table, ship)))
    return table.row(Wish, ship).goal != Goal.DEFEAT


def has_jump_to_plot(table: Table, ship: int) -> bool:
    is_unset = table.row(Helm, ship).jumps_in == NEVER
    return is_unset and escorting.goal_aboard(table, ship) == Goal.ESCAPE


def quarry_of(table: Table, who: int) -> int:
    """The foe to close with: the nearest, unless the goals make a farther one matter more."""
    if not goals.has_objectives(table):
        return table.row(Outlook, who).nearest
    if table.row(Quarry, who).events != table.events:
        table.put(who, Quarry(table.events, find_quarry(table, who)))
    return table.row(Quarry, who).ship


def find_quarry(table: Table, who: int) -> int:
    found, ship = Nearest(), table.row(Crew, who).ship
    for other in range(table.count(Ship)):
        if is_foe(table, ship, other):
            gap = ships.gap_between(table, ship, other)
            remoteness = 1000 * (1 + gap) // goals.importance(table, who, other)
            found = found.or_nearer(other, remoteness, other != table.row(Outlook, who).nearest)
    return found.who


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
    """One that is worth less than an attack waits while there is one to make, and has no hurry."""
    errand = goals.errand_of(table, who)
    is_minor = errand.percent < 100
    if not errand.percent or (is_minor and table.row(Outlook, who).has_shot):
        return Heading()
    gain = WEIGHTS.minor_errand if is_minor else WEIGHTS.errand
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


def piloting_margin(table: Table, who: int, ship: int) -> int:
    return strength(table, who, Skill.PILOTING) + BOOST_MEAN * ships.handling_of(table, ship)


def move_gain(table: Table, who: int, ship: int, gain: int) -> int:
    """Less the risks of terrain."""
    if not needs_navigating(table, ship):
        return gain
    speed, size = table.row(Helm, ship).speed, (table.row(Ship, ship).silhouette + 1) // 2
    terrain = max(0, table.row(Space).terrain - table.row(Course, ship).plotted)
    margin = piloting_margin(table, who, ship) - BOOST_MEAN * terrain
    margin -= WEIGHTS.per_evasion * min(speed, size)
    return check_worth(table, ship, guess_at(margin, max(speed, size)), gain)


def priority(table: Table, who: int, ship: int) -> int:
    """Of the round's first move toward anything, so that no fight stalls."""
    is_first = not pace_of(table, ship).maneuvers and not table.row(Turn, who).maneuvers
    return WEIGHTS.first_move * is_first


def flight_gain(table: Table, who: int, ship: int, is_journey: bool) -> int:
    heading = heading_of(table, who, ship)
    if heading.is_errand != is_journey:
        return 0
    if not heading.way:
        gain = turning.turning_gain(table, ship)
        return move_gain(table, who, ship, gain) if gain else 0
    if holds_back(table, who, ship, heading):
        return 0
    gain = move_gain(table, who, ship, heading.gain)
    if not heading.is_errand and wants_away(table, ship):
        return gain
    if gain <= 0 and table.row(Helm, ship).speed > WEIGHTS.safe_speed:
        return 0
    return gain + priority(table, who, ship)


def winds_up(table: Table, who: int, ship: int) -> bool:
    """It gathers the speed for a long move: while it holds back, or in place of two short ones."""
    speed = table.row(Helm, ship).speed
    if table.row(Space).has_terrain or not speed < FAST <= ships.top_speed(table, ship):
        return False
    is_fresh = not pace_of(table, ship).maneuvers and not table.row(Turn, who).maneuvers
    is_one_short = speed == FAST - 1 and is_fresh and table.row(Ship, ship).small
    if table.row(Outlook, who).has_shot and not is_one_short:
        return False
    heading = heading_of(table, who, ship)
    return (is_one_short and heading.way > 1) or holds_back(table, who, ship, heading)


def speed_gain(table: Table, who: int, ship: int, move: int) -> int:
    """Of a change of speed that comes before a move; 0 if there is no need of one."""
    speed, rough = table.row(Helm, ship).speed, table.row(Space).has_terrain
    if move == Move.DECELERATE:
        may_pay = rough and speed > WEIGHTS.safe_speed
    elif move == Move.ACCELERATE:
        may_pay = speed < WEIGHTS.cruising_speed or winds_up(table, who, ship)
    else:
        may_pay = not rough and ships.top_speed(table, ship) > speed + 1
    heading = heading_of(table, who, ship) if may_pay else Heading()
    if heading.gain <= 0:
        return 0
    gain = heading.gain + priority(table, who, ship)
    if move == Move.DECELERATE:
        return gain if move_gain(table, who, ship, heading.gain) <= 0 else 0
    if move == Move.ACCELERATE:
        return gain + 1
    top = ships.top_speed(table, ship)
    doubles = speed < FAST <= top and heading.way >= WEIGHTS.far
    extra = heading.gain * (doubles + (speed < WEIGHTS.cruising_speed))
    extra -= exertion_cost(table, ship, top - speed)
    return gain + extra if extra > 0 else 0


def steps_worth(table: Table, who: int, steps: int) -> int:
    ship, quarry = table.row(Crew, who).ship, quarry_of(table, who)
    helm = table.row(Helm, ship)
    if quarry == NOBODY or wants_away(table, ship):
        if is_cornered(table, who, ship):
            return -clearance(table, ship, steps)
        space = table.row(Space)
        roomier = (steps > 0) == (space.last - helm.position > helm.position - space.first)
        way = 0 if helm.progress else way_out(table, ship)
        if way:
            return steps if way > 0 else -steps
        onward = steps == helm.progress if helm.progress else roomier
        return WEIGHTS.per_band_away * clearance(table, ship, steps) + onward
    gap = line_distance(table.row(Helm, quarry).position, helm.position + steps)
    own = table.row(Firepower, ship)
    out_of_range = max(0, gap - own.best_range)
    if own.has_broadsides and gap <= own.longest_range:
        worth = WEIGHTS.urgent + WEIGHTS.per_trade * trade_at(
            table, ship, helm.position + steps, gap
        )
        if closing(table, who, ship).way:  # for the short guns' fire in later rounds
            worth -= WEIGHTS.per_band_out_of_range * out_of_range
        return worth - abs(steps)
    reach = firing_range(table, who, ship)
    if keeps_out(table, who, quarry, reach):
        return -WEIGHTS.per_band_out_of_range * max(2 * (gap - reach), reach - gap) - abs(steps)
    return -WEIGHTS.per_band_out_of_range * out_of_range - abs(steps)


def trade_at(table: Table, ship: int, position: int, gap: int) -> int:
    """The fire that it would deal from there in the rest of the round, and that it would dodge."""
    dodged = guns.fire_escaped(table, ship, position, position, table.count(Crew))
    return guns.fire_from(table, ship, gap) + dodged * WEIGHTS.fire_dodged // 100


def keeps_out(table: Table, who: int, quarry: int, reach: int) -> bool:
    """The shot can be made from beyond some guns of a large ship, which is slow to follow."""
    if table.row(Ship, quarry).small or table.row(Turn, who).acted:
        return False
    return reach > table.row(Firepower, quarry).best_range
