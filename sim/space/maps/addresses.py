"""Squares as people name them: from A1 at the top left, as in a spreadsheet."""

import math
import re
from collections.abc import Iterator
from typing import NamedTuple

from events.core.maps import NO_SQUARE, SIDE, BattleMap, Segment

ADDRESS = r"([a-z]{1,3})([1-9][0-9]{0,5})"
LETTERS = 26
#: How far to each side of a door its two squares are looked for.
THRESHOLD = SIDE // 3


class Rectangle(NamedTuple):
    """A rectangle of the uncropped map, counted from 0. It stops before `right` and `bottom`."""

    left: int
    top: int
    right: int
    bottom: int

    def __str__(self) -> str:
        first, last = cell_name(self.left, self.top), cell_name(self.right - 1, self.bottom - 1)
        return first if first == last else f"{first}:{last}"

    def holds(self, other: "Rectangle") -> bool:
        across = self.left <= other.left and other.right <= self.right
        return across and self.top <= other.top and other.bottom <= self.bottom


def column_name(column: int) -> str:
    earlier, last = divmod(column, LETTERS)
    return (column_name(earlier - 1) if earlier else "") + chr(ord("A") + last)


def column_number(letters: str) -> int:
    earlier = column_number(letters[:-1]) + 1 if letters[1:] else 0
    return earlier * LETTERS + ord(letters[-1]) - ord("a")


def cell_name(column: int, row: int) -> str:
    return f"{column_name(column)}{row + 1}"


def read_rectangle(text: str) -> Rectangle | None:
    """Of "C3" or "D4:F6"."""
    found = re.fullmatch(rf"{ADDRESS}(?: ?(?::|-|\.\.) ?{ADDRESS})?", text.strip().lower())
    if not found:
        return None
    columns = [column_number(each) for each in found.group(1, 3) if each]
    rows = [int(each) for each in found.group(2, 4) if each]
    return Rectangle(min(columns), min(rows) - 1, max(columns) + 1, max(rows))


def rectangle_of(ground: BattleMap) -> Rectangle:
    return Rectangle(
        ground.left, ground.top, ground.left + ground.columns, ground.top + ground.rows
    )


def squares_in(ground: BattleMap, rectangle: Rectangle) -> list[int]:
    """Of a rectangle that the map holds."""
    return [
        (row - ground.top) * ground.columns + column - ground.left
        for row in range(rectangle.top, rectangle.bottom)
        for column in range(rectangle.left, rectangle.right)
    ]


def square_named(ground: BattleMap, text: str) -> int:
    """NO_SQUARE, unless it is one square of this map."""
    rectangle = read_rectangle(text)
    squares = (
        squares_in(ground, rectangle) if rectangle and rectangle_of(ground).holds(rectangle) else []
    )
    return squares[0] if len(squares) == 1 else NO_SQUARE


def address(ground: BattleMap, square: int) -> str:
    if not 0 <= square < len(ground.terrain):
        raise IndexError(f"there is no square {square}")
    row, column = divmod(square, ground.columns)
    return cell_name(ground.left + column, ground.top + row)


def sides_of(leaf: Segment) -> Iterator[tuple[int, int]]:
    """The column and row on each side of a door's middle. They may be the same, or off the map."""
    east, south = leaf.x2 - leaf.x1, leaf.y2 - leaf.y1
    x, y = (leaf.x1 + leaf.x2) / 2, (leaf.y1 + leaf.y2) / 2
    for across in (sign * THRESHOLD / math.hypot(east, south) for sign in (-1, 1)):
        yield int((x + south * across) // SIDE), int((y - east * across) // SIDE)


def squares_around(ground: BattleMap, leaf: Segment) -> list[int]:
    """The one or two by which a door or a window is known."""
    return sorted(
        {
            min(max(0, row), ground.rows - 1) * ground.columns
            + min(max(0, column), ground.columns - 1)
            for column, row in sides_of(leaf)
        }
    )


def door_name(ground: BattleMap, door: int) -> str:
    """Such as "at D4", or "between D4 and D5"."""
    if door < 0:
        raise IndexError(f"there is no door {door}")
    around = squares_around(ground, ground.doorways[door].leaves[0])
    names = [address(ground, square) for square in around]
    return f"between {' and '.join(names)}" if names[1:] else f"at {names[0]}"
