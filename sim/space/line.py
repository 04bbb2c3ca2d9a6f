"""A line of numbered positions."""


def line_distance(one: int, other: int) -> int:
    return abs(one - other)
