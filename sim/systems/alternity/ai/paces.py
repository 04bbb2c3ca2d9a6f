"""How fast greedy goes, and in which mode of its armor."""

from events.alternity.attacks import Stance
from events.alternity.notes import Move
from events.alternity.sheets import METRE, Character, Weapon
from events.alternity.terms import Medium, Pace
from sim.plugin import NOBODY, Goal, SharedMove, Table, goal_of, goals, is_foe, maps
from sim.plugin.worth import POINTLESS, in_attacks
from sim.systems.alternity.ai import ground, squares
from sim.systems.alternity.ai.moving import (
    can_outrun_a_fuse,
    gains_by_backing_off,
    has_a_shot,
    is_out_of_range,
)
from sim.systems.alternity.ai.weights import DECISIVE, WEIGHTS
from sim.systems.alternity.rules.ammunition import can_be_used
from sim.systems.alternity.rules.intents import Stride
from sim.systems.alternity.rules.movement import length_of_move, rate_of, top_rate, walk_of
from sim.systems.alternity.rules.targets import can_reach


def pace_worth(table: Table, who: int, pace: Pace, all_out: bool) -> int:
    """The slowest pace that gets there; a walk, for one who is shooting on the way."""
    if pace == Pace.SNEAK:
        return DECISIVE
    stride, stance = table.row(Stride, who), table.row(Stance, who)
    weapon, rate = table.row(Weapon, stance.held), rate_of(table, who, pace)
    if maps.has_map(table):
        return map_pace_worth(table, who, pace, all_out)
    length = length_of_move(table, who, stride.move, stride.toward)
    if (
        stride.move == Move.RETREAT
        and not all_out
        and not can_outrun_a_fuse(table, who)
        and gains_by_backing_off(table, who)
    ):
        return DECISIVE - 1 - rate
    if stride.move == Move.APPROACH and is_foe(table, who, stride.toward) and not weapon.close:
        if can_be_used(table, stance.held) and can_reach(table, who, stride.toward, weapon):
            length = dash_to_better_range(table, who, stride.toward)
            if not length or all_out:
                return -rate - int(all_out)
        else:
            length = max(METRE, length - weapon.reach)
    long_way = length > WEIGHTS.long_way * top_rate(table.row(Character, who), stance.mode)
    hurried = stride.move == Move.ESCAPE or (stride.move == Move.APPROACH and long_way)
    if stride.move == SharedMove.GO_TO:
        hurried = goals.errand_of(table, who).is_dash
    speed = rate // WEIGHTS.speed_step * WEIGHTS.spare_speed
    haste = 1 if all_out == (hurried and length > rate) else 0
    return WEIGHTS.ground_covered * min(rate, length) - speed + haste


def dash_to_better_range(table: Table, who: int, foe: int) -> int:
    """How far to run, at the cost of one poor shot; 0 for one who had better walk."""
    way = ground.way_to_better_range(table, who, foe)
    if way <= WEIGHTS.few_walks * ground.walking_rate(table, who):
        return 0
    return way if ground.gain_toward(table, who, foe, way) >= WEIGHTS.worth_a_dash else 0


def map_pace_worth(table: Table, who: int, pace: Pace, all_out: bool) -> int:
    """Only a fugitive goes all out. On an errand, speed costs only one who shoots on the way."""
    stride, rate = table.row(Stride, who), rate_of(table, who, pace)
    if all_out and stride.motive == maps.Motive.ESCAPE and not goals.errand_of(table, who).percent:
        return DECISIVE + rate
    other = stride.toward if stride.move == SharedMove.FOLLOW else NOBODY
    if not all_out and squares.is_for_better_ground(table, who, stride.motive, other):
        walk = squares.best_pace(table, who, stride.square, stride.motive)
        if walk.gain > 0:
            return int(pace == walk.pace)
    if all_out or not has_a_shot(table, who):
        return rate - DECISIVE * all_out
    if stride.move == SharedMove.FOLLOW and is_foe(table, who, stride.toward):
        return -rate
    return WEIGHTS.each_square * maps.steps_in(table, who, walk_of(stride), rate) - rate


def mode_worth(table: Table, who: int, mode: Medium) -> int:
    """Into a mode that is faster, when there is some way to go."""
    character, now = table.row(Character, who), table.row(Stance, who).mode
    if top_rate(character, mode) <= top_rate(character, now):
        return POINTLESS
    if goal_of(table, who) == Goal.ESCAPE:
        return in_attacks(table, who, WEIGHTS.changing_mode_to_escape)
    far = is_out_of_range(table, who)
    return in_attacks(table, who, WEIGHTS.getting_ready) if far else POINTLESS
