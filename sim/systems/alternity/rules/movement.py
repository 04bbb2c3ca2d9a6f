"""Carrying out a move. It is checked when its turn comes, and happens as the phase ends."""

from events.alternity.actions import Halted, Poise, WentAllOut
from events.alternity.attacks import Stance
from events.alternity.notes import Move, Purpose
from events.alternity.positions import Moved, Position
from events.alternity.sheets import METRE, Battlefield, Character, HouseRules
from events.alternity.terms import Cover, Hiding, Medium, Pace, Skill
from sim.plugin import (
    NOBODY,
    Choice,
    Clock,
    SharedMove,
    Status,
    Table,
    conditions,
    goals,
    maps,
    set_status,
)
from sim.plugin.conditions import Condition, has
from sim.plugin.space import (
    Area,
    Point,
    nearest_point,
    point_toward,
    squared_distance,
    straight_distance,
)
from sim.systems.alternity.rules.geometry import (
    CLOSING_MARGIN,
    SHELTER_RADIUS,
    direction,
    gap_to,
    inside,
)
from sim.systems.alternity.rules.heights import climb, fall
from sim.systems.alternity.rules.injuries import check_fatigue
from sim.systems.alternity.rules.intents import Stride
from sim.systems.alternity.rules.jumps import jump
from sim.systems.alternity.rules.overpowering import let_go_to_move
from sim.systems.alternity.rules.rolling import try_skill
from sim.systems.alternity.rules.stealth import reveal

#: Percent of a move, by the Degree of the Armor Operation check.
EXERTION = (0, 0, 50, 100, 100)
EXERTING_PACES = (Pace.RUN, Pace.SPRINT, Pace.CLIMB)
CLOSING_MOVES = (Move.APPROACH, Move.CHARGE, SharedMove.FOLLOW)
FAR_AWAY = 1000 * METRE


def is_flying(table: Table, who: int) -> bool:
    return table.row(Character, who).flies or table.row(Stance, who).mode == Medium.AIR


def is_mobile(table: Table, who: int) -> bool:
    return conditions.may_move(table, who) and not has(table, who, Condition.PRONE)


def rate_of(table: Table, who: int, pace: Pace) -> int:
    return as_hindered(table, who, table.row(Character, who).rates[pace])


def top_rate_of(table: Table, who: int) -> int:
    return as_hindered(table, who, top_rate(table.row(Character, who), table.row(Stance, who).mode))


def top_rate(character: Character, mode: Medium) -> int:
    rate = 0
    for pace in character.paces[mode]:
        rate = max(rate, character.rates[pace])
    return rate


def as_hindered(table: Table, who: int, rate: int) -> int:
    """Half, for one who carries somebody."""
    rate //= conditions.movement_cost(table, who)
    return rate if goals.load_of(table, who) == NOBODY else rate // 2


def charging_pace(table: Table, who: int) -> Pace:
    """The second slowest: a run, on the ground."""
    stance = table.row(Stance, who)
    if stance.hiding == Hiding.SNEAK:
        return Pace.SNEAK
    paces = table.row(Character, who).paces[stance.mode]
    return paces[0] if len(paces) == 1 or paces[1] == Pace.SWIM else paces[1]


def closing_pace(table: Table, who: int, target: int) -> Pace:
    """For a charge, which is no more than a step where a step will do."""
    stance = table.row(Stance, who)
    slowest = table.row(Character, who).paces[stance.mode][0]
    step = rate_of(table, who, slowest)
    reach = table.row(HouseRules).reach + step
    steps_in = stance.hiding != Hiding.SNEAK and gap_to(table, who, target) <= reach * reach
    if steps_in and maps.has_map(table):
        steps_in = maps.gets_there(table, who, Choice(SharedMove.FOLLOW, target), step)
    return slowest if steps_in else charging_pace(table, who)


def percent_achieved(table: Table, who: int, stride: Stride) -> int:
    if not conditions.finds_purchase(table, who):
        return 0
    exerts = stride.pace in EXERTING_PACES or stride.move == Move.JUMP
    if exerts and table.row(Character, who).armor.needs_exertion:
        return EXERTION[try_skill(table, who, Purpose.EXERTION, Skill.OPERATION)]
    return 100


def goal_of_move(table: Table, who: int, move: int, toward: int) -> Point:
    """Only a flier changes height on the way."""
    here = table.row(Position, who).at
    if move == Move.TAKE_COVER:
        goal = table.row(Battlefield).shelters[toward].at
    elif move == Move.ESCAPE:
        goal = table.row(Character, who).exit
    elif move == Move.RETREAT:
        goal = way_back(table, who, toward)
    elif move == SharedMove.GO_TO:
        goal = nearest_point(table.row(Area, toward), here)
    else:
        goal = table.row(Position, toward).at
    return goal if is_flying(table, who) else Point(goal.x, goal.y, here.z)


def way_back(table: Table, who: int, other: int) -> Point:
    """Straight away from `other`; from the very same spot, backward."""
    position, there = table.row(Position, who), table.row(Position, other).at
    here = position.at
    if here.x == there.x and here.y == there.y:
        faces_nowhere = position.facing_x == 0 and position.facing_y == 0
        there = Point(here.x + position.facing_x + int(faces_nowhere), here.y + position.facing_y)
    return point_toward(here, Point(there.x, there.y, here.z), -FAR_AWAY)


def length_of_move(table: Table, who: int, move: int, toward: int) -> int:
    """All the way. A place is entered by a metre; an approach ends in reach, or right below."""
    goal = goal_of_move(table, who, move, toward)
    length = straight_distance(table.row(Position, who).at, goal)
    if move == SharedMove.GO_TO:
        return max(0, length - max(0, table.row(Area, toward).radius - METRE))
    if move not in CLOSING_MOVES or table.row(Position, toward).at.z != goal.z:
        return length
    return max(0, length - table.row(HouseRules).reach + CLOSING_MARGIN)


def cover_at(field: Battlefield, point: Point) -> Cover:
    cover = Cover.NONE
    for shelter in field.shelters:
        if squared_distance(point, shelter.at) <= SHELTER_RADIUS * SHELTER_RADIUS:
            cover = max(cover, shelter.cover)
    return cover


def carry_out(table: Table, who: int, stride: Stride) -> None:
    sneaking = stride.pace == Pace.SNEAK
    if not sneaking:
        reveal(table, who)
    let_go_to_move(table, who)
    if stride.move == Move.JUMP_DOWN:
        fall(table, who)
    elif stride.move in (Move.CLIMB, Move.JUMP):
        percent = stride.percent // conditions.movement_cost(table, who)
        if percent and stride.move == Move.CLIMB:
            climb(table, who, stride.toward, percent)
        elif percent:
            jump(table, who, stride.toward, percent)
    else:
        if stride.all_out and not table.row(Poise, who).all_out:
            table.emit(WentAllOut(who))
        if maps.has_map(table):
            length = rate_of(table, who, stride.pace) * stride.percent // 100
            maps.perform(table, who, walk_of(stride), length, sneaking)
        else:
            cross_ground(table, who, stride)


def walk_of(stride: Stride) -> Choice:
    """As a map knows it."""
    if stride.move in CLOSING_MOVES:
        motive = maps.Motive.SHOT if stride.to_shoot else maps.Motive.CLOSER
        return Choice(SharedMove.FOLLOW, stride.toward, 0, motive)
    return Choice(stride.move, NOBODY, stride.toward)


def cross_ground(table: Table, who: int, stride: Stride) -> None:
    position, goal = table.row(Position, who), goal_of_move(table, who, stride.move, stride.toward)
    whole = length_of_move(table, who, stride.move, stride.toward)
    length = min(whole, rate_of(table, who, stride.pace) * stride.percent // 100)
    field = table.row(Battlefield)
    at = inside(field, point_toward(position.at, goal, length))
    covered = straight_distance(position.at, at)
    if covered:
        facing_x, facing_y = direction(position.at, at)
        if stride.move == Move.RETREAT and stride.pace == Pace.WALK:
            facing_x, facing_y = -facing_x, -facing_y
        moved = Position(at, facing_x, facing_y, cover_at(field, at))
        move = Move.APPROACH if stride.move == SharedMove.FOLLOW else stride.move
        move = Move.MOVE if move == SharedMove.GO_TO else move
        table.emit(Moved(who, Move(move), stride.toward, stride.pace, covered, moved))
    if stride.move == Move.ESCAPE and length == whole:
        set_status(table, who, Status.ESCAPED)


def halt(table: Table, who: int) -> None:
    """All-out movement is exertion, and ends with a check for fatigue."""
    table.emit(Halted(who, table.row(Clock).round))
    check_fatigue(table, who)
