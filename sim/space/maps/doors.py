"""Opening and closing doors."""

from events.core.maps import NO_LOCK, BattleMap, Door, Footing
from events.core.notes import Choice, SharedMove
from sim.engine.combatants import is_present
from sim.engine.dice import mix
from sim.engine.goals.queries import is_done
from sim.engine.hints import inlined
from sim.engine.table import Table
from sim.space.maps.sight import is_in_doorway
from sim.space.maps.squares import square_of


def is_locked(table: Table, door: int) -> bool:
    lock, ruled = table.row(BattleMap).doorways[door].lock, table.row(Door, door)
    return ruled.locked or (lock != NO_LOCK and not ruled.unlocked and not is_done(table, lock))


@inlined
def state_of_doors(table: Table) -> int:
    """A hash of which are open, and which are locked."""
    if table.doors_at != table.events + 1:
        hash_doors(table)
    return table.doors


def hash_doors(table: Table) -> None:
    table.doors_at, table.doors = table.events + 1, 0
    for door in range(table.count(Door)):
        table.doors = mix(table.doors, 1 + table.row(Door, door).open + 2 * is_locked(table, door))


def may_move_door(table: Table, who: int, door: int) -> bool:
    """From beside it. Nobody closes one on somebody, even on the fallen."""
    is_beside = False
    for square in table.row(BattleMap).doorways[door].beside:
        is_beside |= square == square_of(table, who)
    if not is_beside or is_locked(table, door):
        return False
    for other in range(table.count(Footing) if table.row(Door, door).open else 0):
        if is_present(table, other) and is_in_doorway(table, square_of(table, other), door):
            return False
    return True


def offer_doors(table: Table, who: int) -> None:
    for door in range(table.count(Door) if table.by_a_door[square_of(table, who)] else 0):
        if may_move_door(table, who, door):
            move = SharedMove.CLOSE_DOOR if table.row(Door, door).open else SharedMove.OPEN_DOOR
            table.offer(Choice(move, option=door))
