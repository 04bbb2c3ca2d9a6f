"""How places and the bounds of open ground are written."""

from typing import Annotated, Any

from events.core.space import Box, Point
from sim.keys.declaring import Between, key
from sim.keys.problems import Place
from sim.keys.reading import INVALID, read
from sim.keys.spelling import quote

FARTHEST = 10_000
Coordinate = Annotated[float, Between(-FARTHEST, FARTHEST)]
#: The annotation of the top-level key `size`.
Size = Annotated[tuple[Annotated[float, Between(1, FARTHEST)], ...], Between(1, 2)] | None


def size_key() -> Any:
    return key(None, "Bounds the ground, from [0, 0] to this corner; by default, nothing does.")


def bounds_of(size: tuple[float, ...] | None, unit: int = 1) -> Box:
    """`unit` is how many of the system's own go to one as written. One number is a square."""
    if size is None:
        far = 1000 * FARTHEST * unit
        return Box(Point(-far, -far), Point(far, far))
    return Box(Point(), Point(round(size[0] * unit), round(size[-1] * unit)))


def read_numbers(value: Any, place: Place, least: int, most: int, fix: str) -> list[float] | None:
    trial = Place()
    numbers = read(tuple[Coordinate, ...], value, trial)
    if trial.problems or numbers is INVALID or not least <= len(numbers) <= most:
        shown = f", not {quote(value)}" * (not isinstance(value, list))
        place.complain(f"write {fix}{shown}")
        return None
    return list(numbers)
