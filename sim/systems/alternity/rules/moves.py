"""The kind of each move. A move that is appended to `Move` needs a place in `KINDS`."""

from enum import IntEnum

from events.alternity.notes import Move
from sim.plugin import SharedMove, move_kinds


class Kind(IntEnum):
    SHARED = 0
    NOTHING = 1
    ATTACK = 2  # a weapon and a target, and then a way to make the attack
    NEXT_TARGET = 3
    DEFENCE = 4
    LAST_RESORT = 5
    PREPARATION = 6
    UPKEEP = 7  # of a weapon
    POSTURE = 8
    TRAVEL = 9  # where to go
    PACE = 10  # and then how fast


#: The ways to make an attack, besides the plain one.
STYLES = (
    *(Move.CALLED_SHOT, Move.BURST, Move.AUTOFIRE, Move.DOUBLE_SHOT),
    *(Move.DOUBLE_STRIKE, Move.MULTISTRIKE, Move.TWO_WEAPONS, Move.GUARDED_ATTACK),
    Move.OVERPOWER,
)
ACROSS_GROUND = (Move.APPROACH, Move.RETREAT, Move.TAKE_COVER, Move.ESCAPE)
#: To a place, after somebody, and to a square of a map.
SHARED_TRAVEL = (SharedMove.GO_TO, SharedMove.FOLLOW, SharedMove.GO)
MOVES_BY_KIND = {
    Kind.NOTHING: (Move.WAIT, Move.DECLINE),
    Kind.ATTACK: (Move.ATTACK, Move.CHARGE, *STYLES),
    Kind.NEXT_TARGET: (Move.NEXT_TARGET,),
    Kind.DEFENCE: (Move.PARRY, Move.BLOCK, Move.OFF_HAND_PARRY),
    Kind.LAST_RESORT: (Move.LAST_RESORT,),
    Kind.PREPARATION: (Move.AIM, Move.DODGE, Move.CHANGE_MODE),
    Kind.UPKEEP: (Move.DRAW, Move.RELOAD, Move.UNJAM),
    Kind.POSTURE: (Move.KNEEL, Move.LIE_DOWN),
    Kind.TRAVEL: (*ACROSS_GROUND, Move.CLIMB, Move.JUMP, Move.JUMP_DOWN),
    Kind.PACE: (Move.MOVE, Move.ALL_OUT),
}
KINDS = move_kinds(Move, MOVES_BY_KIND, shared=Kind.SHARED)
#: For a move that is offered only once another is chosen, those others.
FOLLOWS: dict[int, tuple[int, ...]] = {
    **dict.fromkeys(STYLES, (Move.ATTACK, Move.CHARGE)),
    Move.NEXT_TARGET: (Move.AUTOFIRE, Move.MULTISTRIKE),
    **dict.fromkeys(MOVES_BY_KIND[Kind.PACE], (*ACROSS_GROUND, *SHARED_TRAVEL)),
}
