"""The moves on offer, and the questions that settle one: where to, and how fast."""

from events.alternity.actions import Poise
from events.alternity.attacks import Stance
from events.alternity.notes import Move
from events.alternity.positions import Position
from events.alternity.sheets import Battlefield, Character, HouseRules
from events.alternity.terms import Hiding, Pace
from sim.plugin import (
    NOBODY,
    Choice,
    Goal,
    SharedMove,
    Table,
    are_enemies,
    conditions,
    evolve,
    goal_of,
    goals,
    is_present,
    maps,
)
from sim.plugin.conditions import Condition, has, has_any
from sim.systems.alternity.rules.geometry import gap_to
from sim.systems.alternity.rules.heights import is_right_below
from sim.systems.alternity.rules.intents import Outlook, Stride
from sim.systems.alternity.rules.jumps import can_jump
from sim.systems.alternity.rules.movement import (
    goal_of_move,
    is_flying,
    is_mobile,
    length_of_move,
    rate_of,
    top_rate_of,
)
from sim.systems.alternity.rules.squares import offer_forced_walk, offer_squares, stride_to_square
from sim.systems.alternity.rules.targets import is_in_sight

APPROACH, ESCAPE = Choice(Move.APPROACH), Choice(Move.ESCAPE)
KNEEL, LIE_DOWN = Choice(Move.KNEEL), Choice(Move.LIE_DOWN)
CLIMB_DOWN, JUMP_DOWN = Choice(Move.CLIMB), Choice(Move.JUMP_DOWN)


def is_perched(table: Table, who: int) -> bool:
    """On a height, which must be left before going anywhere."""
    return table.row(Position, who).at.z > 0 and not is_flying(table, who)


def dares_go(table: Table, who: int, move: int, toward: int) -> bool:
    """Only for the frightened is the goal worked out. The terrified have no choice of move."""
    if not has(table, who, Condition.FRIGHTENED):
        return True
    return conditions.may_move_to(table, who, goal_of_move(table, who, move, toward))


def may_go(table: Table, who: int, journey: Choice) -> bool:
    if maps.has_map(table):
        choosy = has_any(table, who)  # only a condition can rule out a square
        return maps.may_travel(table, who, journey, top_rate_of(table, who), choosy)
    toward = journey.option if journey.move == SharedMove.GO_TO else journey.target
    is_far = length_of_move(table, who, journey.move, toward) > 0
    return is_far and dares_go(table, who, journey.move, toward)


def offer_moves(table: Table, who: int) -> None:
    if goals.has_objectives(table) and not goals.is_roused(table, who):
        return
    if not is_mobile(table, who):
        conditions.offer_standing(table, who)
        return
    position, outlook = table.row(Position, who), table.row(Outlook, who)
    all_out = table.row(Poise, who).all_out
    if not all_out:
        if not position.kneeling:
            table.offer(KNEEL)
        table.offer(LIE_DOWN)
        if outlook.nearest != NOBODY and table.row(Position, outlook.nearest).at.z > 0:
            offer_ascent(table, who, outlook.nearest)
    if is_perched(table, who):
        table.offer(CLIMB_DOWN)
        table.offer(JUMP_DOWN)
        return
    if maps.has_map(table):
        offer_squares(table, who)
        return
    goals.offer_journeys(table, who)
    if has_somewhere_to_go(table, who):
        table.offer(APPROACH)
    if outlook.nearest != NOBODY and dares_go(table, who, Move.RETREAT, outlook.nearest):
        table.offer(Choice(Move.RETREAT, outlook.nearest))
    for number, shelter in enumerate(table.row(Battlefield).shelters):
        if shelter.cover != position.cover and dares_go(table, who, Move.TAKE_COVER, number):
            table.offer(Choice(Move.TAKE_COVER, option=number))
    if goal_of(table, who) == Goal.ESCAPE and dares_go(table, who, Move.ESCAPE, NOBODY):
        table.offer(ESCAPE)


def offer_ascent(table: Table, who: int, foe: int) -> None:
    """The ways to a foe on a height: a climb from right below, or a jump."""
    able = not is_flying(table, who) and not table.row(Character, who).hampered
    if not able or is_flying(table, foe) or not conditions.may_approach(table, who, foe):
        return
    if is_right_below(table, who, foe):
        table.offer(Choice(Move.CLIMB, foe))
    if can_jump(table, who, foe):
        table.offer(Choice(Move.JUMP, foe))


def offer_forced_move(table: Table, who: int, move: Move, other: int) -> None:
    """For the terrified and the berserk."""
    if not is_mobile(table, who):
        conditions.offer_standing(table, who)
    elif maps.has_map(table):
        offer_forced_walk(table, who, move, other)
    elif move == Move.RETREAT or can_approach(table, who, other):
        table.offer(CLIMB_DOWN if is_perched(table, who) else Choice(move, other))
    elif table.row(Position, other).at.z > table.row(Position, who).at.z:
        offer_ascent(table, who, other)
    elif is_perched(table, who):
        table.offer(CLIMB_DOWN)


def can_approach(table: Table, who: int, other: int) -> bool:
    reach = table.row(HouseRules).reach
    if gap_to(table, who, other) <= reach * reach or not is_present(table, other):
        return False
    if not is_in_sight(table, other) and are_enemies(table, who, other):
        return False
    level = table.row(Position, who).at.z == table.row(Position, other).at.z
    if not level and length_of_move(table, who, Move.APPROACH, other) < reach // 2:
        return False
    return dares_go(table, who, Move.APPROACH, other)


def has_somewhere_to_go(table: Table, who: int) -> bool:
    nearest = table.row(Outlook, who).nearest
    if nearest != NOBODY and can_approach(table, who, nearest):
        return True
    for other in range(table.count(Position)):
        if can_approach(table, who, other):
            return True
    return False


def plan_move(table: Table, who: int, choice: Choice) -> None:
    toward, stride = choice.target, table.row(Stride, who)
    if choice.move in (Move.CLIMB, Move.JUMP, Move.JUMP_DOWN):
        pace = Pace.CLIMB if choice.move == Move.CLIMB else Pace.JUMP
        table.put(who, evolve(stride, move=choice.move, toward=toward, pace=pace))
        return
    if choice.move in (Move.TAKE_COVER, SharedMove.GO_TO):
        toward = choice.option
    elif choice.move == Move.APPROACH and toward == NOBODY:
        for other in range(table.count(Position)):
            if can_approach(table, who, other):
                table.offer(Choice(Move.APPROACH, other))
        toward = table.ask(who).target
    stride = evolve(stride, move=choice.move, toward=toward)
    if choice.move == SharedMove.GO:
        stride = stride_to_square(table, who, choice)
    table.put(who, stride)
    offer_paces(table, who, choice)
    chosen = table.ask(who)
    table.put(who, evolve(stride, pace=Pace(chosen.option), all_out=chosen.move == Move.ALL_OUT))


def offer_paces(table: Table, who: int, way: Choice) -> None:
    stance, all_out = table.row(Stance, who), table.row(Poise, who).all_out
    may_start = not table.row(Stride, who).dodges and not has(table, who, Condition.SLOWED)
    if stance.hiding == Hiding.SNEAK and not all_out and will_do(table, who, way, Pace.SNEAK):
        table.offer(Choice(Move.MOVE, option=Pace.SNEAK))
    for pace in table.row(Character, who).paces[stance.mode]:
        if not will_do(table, who, way, pace):
            continue
        if not all_out:
            table.offer(Choice(Move.MOVE, option=pace))
        if all_out or may_start:
            table.offer(Choice(Move.ALL_OUT, option=pace))


def will_do(table: Table, who: int, way: Choice, pace: Pace) -> bool:
    """A square that a person has named takes a pace that gets there."""
    if way.move != SharedMove.GO or way.amount != maps.Motive.NAMED:
        return True
    return maps.gets_there(table, who, way, rate_of(table, who, pace))
