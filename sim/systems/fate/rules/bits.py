"""Marked boxes and held aspects have a bit each."""


def lowest_bit(bits: int) -> int:
    """Its place, from 0."""
    return (bits & -bits).bit_length() - 1
