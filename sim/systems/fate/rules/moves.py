"""Each move's kind, and the choices that lead to it."""

from enum import IntEnum

from events.fate.notes import Move
from sim.plugin import SharedMove, move_kinds


class Kind(IntEnum):
    SHARED = 0
    OFFENSE = 1
    SOCIAL_ATTACK = 2
    MOVEMENT = 3
    DEFENSE = 4
    INVOCATION = 5
    OTHER_ACTION = 6  # declared in place of a target
    DECLINING = 7


SOCIAL_MOVES = (Move.INTIMIDATE, Move.DECEIVE, Move.CONVINCE)
MOVEMENTS = (Move.MOVE, Move.SPRINT, Move.ESCAPE, Move.CLIMB_UP)
KINDS = move_kinds(
    Move,
    {
        Kind.OFFENSE: (
            *(Move.ATTACK, Move.RETARGET, Move.PUSH, Move.PUSH_INTO),
            *(Move.MANEUVER, Move.USE_SKILL, Move.READ),
        ),
        Kind.SOCIAL_ATTACK: SOCIAL_MOVES,
        Kind.MOVEMENT: MOVEMENTS,
        Kind.DEFENSE: (
            *(Move.FULL_DEFENSE, Move.AVOID, Move.DEFEND, Move.DODGE, Move.CONCEDE),
            *(Move.BLOCK, Move.BAR_THE_WAY, Move.PROTECT, Move.ACCEPT_COMPEL),
        ),
        Kind.INVOCATION: (Move.INVOKE, Move.TAG, Move.REROLL, Move.SPEND_POINT),
        Kind.OTHER_ACTION: (Move.OTHER_ACTION,),
        Kind.DECLINING: (Move.PASS, Move.IGNORE, Move.TAKE_HIT, Move.REFUSE_COMPEL),
    },
    shared=Kind.SHARED,
)
UNTARGETED = (
    *(*SOCIAL_MOVES, Move.READ, Move.BLOCK, *MOVEMENTS, SharedMove.FIRST_AID, SharedMove.STAND),
    *(SharedMove.ESCAPE_GRAPPLE, SharedMove.RELEASE, SharedMove.RESTART),
    *(SharedMove.WORK, SharedMove.GO_TO, SharedMove.FOLLOW, SharedMove.COWER),
    *(SharedMove.CARRY, SharedMove.PUT_DOWN),
)
#: The choices that lead to each of these. Actions that need no target are declared as "other".
FOLLOWS: dict[int, tuple[int, ...]] = {
    Move.PUSH: (Move.ATTACK,),
    Move.PUSH_INTO: (Move.PUSH,),
    Move.MANEUVER: (Move.ATTACK, Move.OTHER_ACTION),
    Move.USE_SKILL: (Move.MANEUVER,),
    Move.BAR_THE_WAY: (Move.BLOCK,),
    Move.PROTECT: (Move.BLOCK,),
    **dict.fromkeys(UNTARGETED, (Move.OTHER_ACTION,)),
}
