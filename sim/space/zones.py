"""Zones joined by links. Routes between them are worked out at load."""

from collections.abc import Mapping, Sequence
from itertools import product

#: The cost of each link, by the zones at its two ends. A link that goes both ways is listed twice.
Links = Mapping[tuple[int, int], int]
UNREACHABLE = 1_000_000


def cheapest_routes(zones: int, links: Links) -> list[list[int]]:
    """The cost from each zone to each other, or UNREACHABLE."""
    found = [
        [0 if here == there else links.get((here, there), UNREACHABLE) for there in range(zones)]
        for here in range(zones)
    ]
    for by, here, there in product(range(zones), repeat=3):
        found[here][there] = min(found[here][there], found[here][by] + found[by][there])
    return found


def first_step(
    names: Sequence[str], links: Links, costs: list[list[int]], here: int, goal: int
) -> int:
    """Equal routes go by name, so that the order of the file changes nothing."""
    neighbours = [there for there in range(len(names)) if (here, there) in links]
    if here == goal or not neighbours:
        return here
    return min(neighbours, key=lambda by: (links[here, by] + costs[by][goal], names[by]))
