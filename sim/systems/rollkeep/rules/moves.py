"""The kind of each move."""

from enum import IntEnum

from events.rollkeep.notes import Move, Spot
from sim.plugin import move_kinds


class Kind(IntEnum):
    SHARED = 0
    OFFENSE = 1
    SHOT = 2  # where an attack is aimed
    READYING = 3
    DEFENSE = 4
    AID = 5
    WALK = 6
    WAIT = 7


#: By Spot.
SHOTS = (Move.BODY_SHOT, Move.LIMB_SHOT, Move.HEAD_SHOT)
MOVES_BY_KIND = {
    Kind.OFFENSE: (Move.ATTACK, Move.AIM, Move.GRAPPLE, Move.THROW),
    Kind.SHOT: SHOTS,
    Kind.READYING: (Move.DRAW, Move.RELOAD),
    Kind.DEFENSE: (Move.DODGE, Move.SURRENDER),
    Kind.AID: (Move.TREAT,),
    Kind.WALK: (Move.APPROACH, Move.RETREAT, Move.FLEE),
    Kind.WAIT: (Move.WAIT,),
}
KINDS = move_kinds(Move, MOVES_BY_KIND, shared=Kind.SHARED)


def spot_of(move: int) -> Spot:
    if move == Move.HEAD_SHOT:
        return Spot.HEAD
    return Spot.LIMB if move == Move.LIMB_SHOT else Spot.BODY
