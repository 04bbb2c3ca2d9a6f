"""The kind of each move, by which the rules and the players dispatch."""

from collections.abc import Sequence
from enum import IntEnum

from events.vehicles.notes import Move
from sim.plugin import move_kinds


class Kind(IntEnum):
    SHARED = 0
    END_TURN = 1
    PILOT_MANEUVER = 2
    CREW_MANEUVER = 3
    ATTACK = 4
    HELM_ACTION = 5
    REPAIR = 6
    SUPPORT = 7
    DETAIL = 8  # of another choice
    ADVANTAGE = 9  # bought with advantage or triumph
    THREAT = 10  # bought with threat or despair


MOVES = {
    Kind.END_TURN: (Move.END_TURN,),
    Kind.PILOT_MANEUVER: (
        *(Move.ACCELERATE, Move.DECELERATE, Move.PUNCH_IT, Move.FLY, Move.NAVIGATE_TERRAIN),
        *(Move.EVADE, Move.STAY_ON_TARGET),
    ),
    Kind.CREW_MANEUVER: (
        *(Move.AIM, Move.CALL_SHOT),
        *(Move.ANGLE_SHIELDS, Move.ASSIST, Move.CHANGE_STATION),
    ),
    Kind.ATTACK: (Move.ATTACK,),
    Kind.HELM_ACTION: (
        *(Move.PURSUE, Move.GAIN_ADVANTAGE),
        *(Move.JUMP, Move.REGAIN_CONTROL, Move.BREAK_TRACTOR),
    ),
    Kind.REPAIR: (
        *(Move.REPAIR_HULL, Move.REPAIR_STRAIN, Move.REPAIR_CRITICAL),
        *(Move.MANUAL_REPAIR, Move.JURY_RIG),
    ),
    Kind.SUPPORT: (
        *(Move.PLOT_COURSE, Move.COPILOT, Move.BOOST_SHIELDS, Move.FIRE_DISCIPLINE),
        *(Move.USE_SENSORS, Move.SCAN, Move.SLICE, Move.JAM, Move.SPOOF_MISSILES),
    ),
    Kind.DETAIL: (
        *(Move.SUFFER_STRAIN, Move.GIVE_UP_ACTION, Move.MOVE, Move.BEARING, Move.UPGRADES),
        *(Move.SHIFT, Move.WEAPON, Move.ZONE, Move.COMPONENT, Move.ALLY, Move.SKILL, Move.PASS),
    ),
    Kind.ADVANTAGE: (
        *(Move.EXTRA_HIT, Move.CRITICAL, Move.BLAST, Move.GUIDE),
        *(Move.DISABLE_COMPONENT, Move.DESTROY_COMPONENT),
        *(Move.JAM_ANOTHER, Move.READ_DAMAGE, Move.OVERLOAD, Move.SHUT_DOWN_WEAPON),
        *(Move.SPOOF_HARDER, Move.KEEP_UP_PRESSURE),
        *(Move.BOOST_NEXT_ALLY, Move.BOOST_ALLY, Move.UPGRADE_ALLY),
        *(Move.FREE_MANEUVER, Move.FREE_PILOT_MANEUVER, Move.IGNORE_TERRAIN),
        *(Move.HINDER_TARGET, Move.ENDANGER_TARGET, Move.BREAK_AIM),
    ),
    Kind.THREAT: (
        *(Move.STRAIN_SHIP, Move.LOSE_SPEED, Move.LOSE_BENEFIT, Move.OPPONENT_MANEUVER),
        *(Move.BOOST_TARGET, Move.HINDER_ACTION, Move.SLOT_LAST),
        *(Move.WEAPON_OFFLINE, Move.ENDANGER_CHECK, Move.COLLISION),
    ),
}
KINDS = move_kinds(Move, MOVES, shared=Kind.SHARED)
ACTIONS = (Kind.ATTACK, Kind.HELM_ACTION, Kind.REPAIR, Kind.SUPPORT)


def places_in(listed: Sequence[Move]) -> tuple[int, ...]:
    """A table for `kind_of`: each move's place in the list, from 1, or 0 if it is not listed."""
    places = {place: [move] for place, move in enumerate(listed, 1)}
    return move_kinds(Move, {0: set(Move) - set(listed), **places}, shared=0)
