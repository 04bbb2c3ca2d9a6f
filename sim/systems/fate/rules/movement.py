"""Zones: a step beside an action, a sprint, and the way out."""

from events.fate.notes import BlockMet, FellShort, Move, Purpose
from events.fate.sheets import HouseRules, Limit, Mark, Skill, Track, Zone
from events.fate.zones import OUTSIDE, Block, Moved, Position, Progressed
from sim.plugin import NOBODY, Choice, Goal, Status, Table, conditions, goal_of
from sim.plugin.goals import is_noncombatant
from sim.plugin.space import Point
from sim.systems.fate.rules.aspects import holds
from sim.systems.fate.rules.blocks import strongest_blocker
from sim.systems.fate.rules.harm import leave
from sim.systems.fate.rules.invoking import Stake, shifts_over
from sim.systems.fate.rules.limits import is_denied
from sim.systems.fate.rules.minions import group_of
from sim.systems.fate.rules.rolls import check_total, roll_action


def zone_of(table: Table, who: int) -> int:
    return table.row(Position, who).zone


def distance(table: Table, who: int, other: int) -> int:
    return distance_from(table, zone_of(table, who), other)


def distance_from(table: Table, zone: int, other: int) -> int:
    return table.row(Zone, zone).distances[zone_of(table, other)]


def is_mobile(table: Table, who: int) -> bool:
    held_back = is_denied(table, who, Limit.MOVEMENT) or holds(table, who, Mark.HANGING)
    return conditions.may_move(table, who) and not held_back


def may_step(table: Table, who: int, zone: int) -> bool:
    """A border, or a foe who bars the way, takes a sprint."""
    return (
        table.row(Zone, zone_of(table, who)).borders[zone] == 0
        and conditions.may_move_to(table, who, Point(zone))
        and strongest_blocker(table, who, NOBODY, Track.HEALTH) == NOBODY
    )


def may_step_nearer(table: Table, who: int, other: int) -> bool:
    zones = distance(table, who, other)
    for zone in range(table.count(Zone)):
        if distance_from(table, zone, other) < zones and may_step(table, who, zone):
            return True
    return False


def may_sprint(table: Table, who: int, zone: int) -> bool:
    here = zone_of(table, who)
    if zone == here:
        return False
    while here != zone:
        here = table.row(Zone, here).first_steps[zone]
        if not conditions.may_move_to(table, who, Point(here)):
            return False
    return True


def offer_zone(table: Table, who: int, zone: int, moved: bool) -> None:
    if not moved and may_step(table, who, zone):
        table.offer(Choice(Move.MOVE, NOBODY, zone))
    if may_sprint(table, who, zone):
        table.offer(Choice(Move.SPRINT, NOBODY, zone))


def offer_steps(table: Table, who: int) -> None:
    for zone in range(table.count(Zone) if table.count(Zone) > 1 and is_mobile(table, who) else 0):
        if may_step(table, who, zone):
            table.offer(Choice(Move.MOVE, NOBODY, zone))


def offer_movement(table: Table, who: int, moved: bool) -> None:
    """A noncombatant who is not on the way out goes only on journeys."""
    wants_out = goal_of(table, who) == Goal.ESCAPE
    roams = table.count(Zone) > 1 and not is_noncombatant(table, who)
    if (roams or wants_out) and is_mobile(table, who):
        for zone in range(table.count(Zone)):
            offer_zone(table, who, zone, moved)
        if wants_out and table.row(Zone, zone_of(table, who)).exit:
            table.offer(Choice(Move.ESCAPE))


def offer_flight(table: Table, who: int, feared: int, moved: bool) -> None:
    """Away from what is feared; with nowhere farther to go, out of the scene."""
    if not is_mobile(table, who):
        return
    for zone in range(table.count(Zone)):
        if distance_from(table, zone, feared) > distance(table, who, feared):
            offer_zone(table, who, zone, moved)
    if not table.offers and table.row(Zone, zone_of(table, who)).exit:
        table.offer(Choice(Move.ESCAPE))


def offer_pursuit(table: Table, who: int, quarry: int, moved: bool) -> None:
    for zone in range(table.count(Zone) if is_mobile(table, who) else 0):
        if distance_from(table, zone, quarry) < distance(table, who, quarry):
            offer_zone(table, who, zone, moved)


def enter(table: Table, who: int, zone: int) -> None:
    table.emit(Moved(who, zone))
    followers = group_of(table, who)
    if followers not in (NOBODY, who):
        table.emit(Moved(followers, zone))


def progress_toward(table: Table, who: int, heading: int) -> int:
    position = table.row(Position, who)
    return position.progress if position.heading == heading else 0


def shifts_to_enter(table: Table, who: int, zone: int) -> int:
    """A neighboring zone."""
    border = table.row(Zone, zone_of(table, who)).borders[zone]
    return conditions.movement_cost(table, who) + border - progress_toward(table, who, zone)


def travel(table: Table, who: int, goal: int, shifts: int, directly: bool) -> None:
    """Shifts that fall short of the next zone are lost, unless each zone takes several moves."""
    effort = conditions.movement_cost(table, who)
    while (here := zone_of(table, who)) != goal and shifts > 0:
        zone = goal if directly else table.row(Zone, here).first_steps[goal]
        needed = effort + table.row(Zone, here).borders[zone]
        shifts += progress_toward(table, who, zone)
        if shifts >= needed:
            enter(table, who, zone)
        elif effort > 1:
            table.emit(Progressed(who, Position(here, zone, shifts), needed))
        else:
            table.note(FellShort(who, zone, needed))
        shifts -= needed


def step(table: Table, who: int, zone: int) -> None:
    if conditions.finds_purchase(table, who):
        travel(table, who, zone, 1, True)


def roll_sprint(table: Table, who: int, stake: Stake, needed: int) -> int:
    if not conditions.finds_purchase(table, who):
        return 0
    table.rolling(who, Purpose.SPRINT)
    roll = roll_action(table, who, Skill.SPEED, check_total(table, who, Skill.SPEED))
    blocker, difficulty = strongest_blocker(table, who, NOBODY, Track.HEALTH), 0
    if blocker != NOBODY:
        difficulty = table.row(Block, blocker).effort
        table.note(BlockMet(blocker, difficulty))
    shifts = shifts_over(table, who, roll, difficulty, stake, needed)
    conditions.count_roll(table, who, shifts >= 0)
    return max(0, shifts)


def sprint(table: Table, who: int, goal: int) -> None:
    needed = shifts_to_enter(table, who, table.row(Zone, zone_of(table, who)).first_steps[goal])
    travel(table, who, goal, roll_sprint(table, who, Stake.SPRINT, needed), False)


def shifts_to_escape(table: Table, who: int) -> int:
    return table.row(HouseRules).escape_shifts * conditions.movement_cost(table, who)


def escape(table: Table, who: int) -> None:
    """Sprints for the way out add up, from turn to turn."""
    progress, needed = progress_toward(table, who, OUTSIDE), shifts_to_escape(table, who)
    shifts = roll_sprint(table, who, Stake.WORK, needed - progress)
    progress += shifts
    if progress < needed:
        if shifts:
            table.emit(Progressed(who, Position(zone_of(table, who), OUTSIDE, progress), needed))
        return
    status = Status.ESCAPED if goal_of(table, who) == Goal.ESCAPE else Status.FLED
    followers = group_of(table, who)
    leave(table, who, status)
    if followers not in (NOBODY, who):
        leave(table, followers, status)
