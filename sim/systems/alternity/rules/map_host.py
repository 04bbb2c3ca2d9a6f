"""What a battle map asks of the rules."""

from events.alternity.attacks import Stance
from events.alternity.notes import Move
from events.alternity.positions import Moved, Placed, Position
from events.alternity.sheets import HouseRules, Weapon
from sim.plugin import NOBODY, Table, conditions, is_standing
from sim.plugin.conditions import Urge
from sim.plugin.space import Point, squared_distance, straight_distance
from sim.systems.alternity.rules.ammunition import can_be_used, is_empty
from sim.systems.alternity.rules.attacks import make_attack
from sim.systems.alternity.rules.blows import forget_blows, settle_blows
from sim.systems.alternity.rules.geometry import direction, turn_toward
from sim.systems.alternity.rules.intents import Intent, Stride, Sweep
from sim.systems.alternity.rules.movement import is_mobile
from sim.systems.alternity.rules.stealth import reveal
from sim.systems.alternity.rules.targets import can_reach


def attack_range(table: Table, who: int) -> int:
    return table.row(Weapon, table.row(Stance, who).held).reach


def shoots(table: Table, who: int) -> bool:
    return not table.row(Weapon, table.row(Stance, who).held).close


def may_go(table: Table, who: int, to: Point) -> bool:
    return is_mobile(table, who) and conditions.may_move_to(table, who, to)


def moved(table: Table, who: int, start: Point, to: Point) -> None:
    stride = table.row(Stride, who)
    if stride.move == Move.WAIT or not is_standing(table, who):
        if squared_distance(table.row(Position, who).at, to):
            table.emit(Placed(who, to))
        return
    east, north = direction(start, to)
    length = straight_distance(start, to)
    table.emit(Moved(who, Move.MOVE, NOBODY, stride.pace, length, Position(to, east, north)))


def take_held_shot(table: Table, who: int, target: int) -> None:
    """The weapon's plainest attack. It lands at once, but a charge is carried through."""
    row = table.row(Stance, who).held
    weapon, is_free = table.row(Weapon, row), conditions.compulsion(table, who).urge == Urge.FREE
    ready = can_be_used(table, row) and conditions.may_wield(table, who, weapon.light)
    if not (is_free and ready and is_standing(table, target)):
        return
    if not can_reach(table, who, target, weapon):
        return
    charges, declared = table.row(Stride, target).move == Move.CHARGE, table.row(Intent, who)
    if not charges:
        forget_blows(table)
    repeats = len(weapon.styles[0].steps) > 1 and table.row(HouseRules).autofire_repeat_target
    table.put(who, Sweep(target, target) if repeats else Sweep())
    table.put(who, Intent(Move.ATTACK, target, row, reloads=is_empty(table, row)))
    make_attack(table, who, table.row(Intent, who))
    table.put(who, declared)
    reveal(table, who)
    turn_toward(table, who, target)
    if not charges:
        settle_blows(table)
