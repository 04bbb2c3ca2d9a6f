"""Marked boxes and held aspects have a bit each."""


def lowest_bit(bits: int) -> int:
    """Its place, from 0."""
    return (bits & -bits).bit_length() - 1


def count_bits(bits: int) -> int:
    count = 0
    while bits:
        bits, count = bits & bits - 1, count + 1
    return count
