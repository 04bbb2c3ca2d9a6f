"""What a battle map asks of roll-and-keep."""

from events.rollkeep.movement import Placed, Position
from events.rollkeep.notes import Spot
from events.rollkeep.sheets import Weapon
from sim.plugin import Table, conditions, is_standing
from sim.plugin.conditions import Urge
from sim.plugin.space import Point
from sim.systems.rollkeep.rules.attacks import strike
from sim.systems.rollkeep.rules.movement import CENTIMETRES, can_walk
from sim.systems.rollkeep.rules.weapons import main_weapon


def attack_range(table: Table, who: int) -> int:
    return CENTIMETRES * table.row(Weapon, main_weapon(table, who)).range


def shoots(table: Table, who: int) -> bool:
    return not table.row(Weapon, main_weapon(table, who)).melee


def may_go(table: Table, who: int, to: Point) -> bool:
    return can_walk(table, who) and conditions.may_move_to(table, who, to)


def moved(table: Table, who: int, start: Point, to: Point) -> None:
    table.emit(Placed(who, Position(to.x, to.y)))
    conditions.let_go(table, who)


def take_held_shot(table: Table, who: int, target: int) -> None:
    """There is no time to aim it, or to call it."""
    is_free = conditions.compulsion(table, who).urge == Urge.FREE
    if is_free and is_standing(table, target) and shoots(table, who):
        strike(table, who, target, main_weapon(table, who), Spot.BODY, False)
