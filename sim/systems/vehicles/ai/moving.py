"""What a move or a change of speed gains, and how many steps to take."""

from events.vehicles.flight import Course, Helm
from events.vehicles.notes import Move
from events.vehicles.sheets import Crew, Ship, Skill, Space
from sim.plugin import NOBODY, Table
from sim.plugin.space import line_distance
from sim.systems.vehicles.ai import guns, turning
from sim.systems.vehicles.ai.costs import check_worth, exertion_cost
from sim.systems.vehicles.ai.estimates import Firepower
from sim.systems.vehicles.ai.guesses import guess_at
from sim.systems.vehicles.ai.headings import Heading, closing, firing_range, heading_of, holds_back
from sim.systems.vehicles.ai.room import clearance, is_cornered, way_out
from sim.systems.vehicles.ai.weights import WEIGHTS
from sim.systems.vehicles.ai.wishes import quarry_of, wants_away
from sim.systems.vehicles.rules import ships
from sim.systems.vehicles.rules.checks import strength
from sim.systems.vehicles.rules.dice import BOOST_MEAN
from sim.systems.vehicles.rules.flying import FAST, needs_navigating, pace_of
from sim.systems.vehicles.rules.turn_state import Outlook, Turn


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
