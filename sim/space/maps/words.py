"""A map's squares and choices, in words."""

from events.core.maps import BattleMap, Footing, Motive
from events.core.notes import Choice, SharedMove
from events.core.space import Point
from events.folding import Rows
from sim.space.maps.addresses import address, door_name
from sim.space.maps.squares import square_holding

MOTIVES = {
    Motive.SHOT: "attack",
    Motive.CLOSER: "closer",
    Motive.QUEUE: "closer, under fire",
    Motive.COVER: "cover",
    Motive.HIDING: "out of sight",
    Motive.AWAY: "away",
    Motive.ESCAPE: "way out",
}


def whereabouts(rows: Rows, who: int) -> str:
    """The address of a combatant's square; nothing, on open ground."""
    return address(rows[BattleMap][0], rows[Footing][who].square) if rows.get(BattleMap) else ""


def square_name(rows: Rows, point: Point) -> str:
    """The address of the square that holds a point."""
    return address(rows[BattleMap][0], square_holding(rows[BattleMap][0], point))


def map_details(rows: Rows, choice: Choice) -> str:
    if choice.move == SharedMove.GO:
        square, motive = address(rows[BattleMap][0], choice.option), Motive(choice.amount)
        return f"{square} ({MOTIVES[motive]})" if motive else square
    is_door = choice.move in (SharedMove.OPEN_DOOR, SharedMove.CLOSE_DOOR)
    return door_name(rows[BattleMap][0], choice.option) if is_door else ""
