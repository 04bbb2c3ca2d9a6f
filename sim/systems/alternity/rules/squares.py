"""Moves on a battle map. The map offers where to go, and the pace is asked for as usual."""

from events.alternity.actions import Poise
from events.alternity.attacks import Grenade, Stance
from events.alternity.notes import Move
from events.alternity.sheets import Weapon
from sim.plugin import NOBODY, Choice, SharedMove, Table, evolve, goals, is_foe, is_standing, maps
from sim.systems.alternity.rules.geometry import is_in_reach, turn_toward
from sim.systems.alternity.rules.intents import Outlook, Stride
from sim.systems.alternity.rules.movement import top_rate_of, walk_of
from sim.systems.alternity.rules.targets import can_reach, nearest_target


def offer_squares(table: Table, who: int) -> None:
    """Besides the map's own: to better range, to a patient, and away from a lit fuse."""
    outlook, rate = table.row(Outlook, who), top_rate_of(table, who)
    maps.offer_moves(table, who, rate, not table.row(Poise, who).all_out)
    if outlook.patient != NOBODY and not is_in_reach(table, who, outlook.patient):
        maps.offer_approach(table, who, outlook.patient, rate)
    if outlook.nearest == NOBODY:
        return
    weapon = table.row(Weapon, table.row(Stance, who).held)
    is_far = not weapon.close and outlook.gap > weapon.ranges[0] * weapon.ranges[0]
    if is_far and goals.may_attack(table, who) and not outlook.out_of_range:
        maps.offer_approach(table, who, outlook.nearest, rate)
    if table.count(Grenade):
        maps.offer_flight(table, who, outlook.nearest, rate)


def offer_forced_walk(table: Table, who: int, move: Move, other: int) -> None:
    if move == Move.RETREAT:
        maps.offer_flight(table, who, other, top_rate_of(table, who))
    else:
        maps.offer_approach(table, who, other, top_rate_of(table, who))


def stride_to_square(table: Table, who: int, choice: Choice) -> Stride:
    """One who closes with somebody goes to where they are by then, since all move at once."""
    stride = evolve(table.row(Stride, who), square=choice.option, motive=choice.amount)
    other = choice.target
    if other == NOBODY or choice.amount not in (maps.Motive.SHOT, maps.Motive.CLOSER):
        return evolve(stride, move=SharedMove.GO, toward=choice.option)
    weapon = table.row(Weapon, table.row(Stance, who).held)
    to_shoot = is_foe(table, who, other) and not can_reach(table, who, other, weapon)
    stride = evolve(stride, move=SharedMove.FOLLOW, toward=other, to_shoot=to_shoot)
    if maps.may_travel(table, who, walk_of(stride), top_rate_of(table, who), choosy=False):
        return stride
    return evolve(stride, move=SharedMove.GO, toward=choice.option)  # as to a window


def face_the_foe(table: Table, who: int) -> None:
    """Once all have moved, so that nobody who has just come in stands with their back turned."""
    if table.row(Stride, who).move != Move.WAIT and not table.row(Poise, who).all_out:
        foe = nearest_target(table, who).who
        if foe != NOBODY and is_standing(table, who):
            turn_toward(table, who, foe)
