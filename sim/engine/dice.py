"""A hash from which every die is read, so that dice need no state."""

from hashlib import blake2b

MASK = 2**64 - 1
GOLDEN, MIX_1, MIX_2 = 0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB
LARGEST_SEED = 2**63 - 1


def mix(key: int, value: int) -> int:
    """The `value`th SplitMix64 output of `key`, cut to 63 bits so that it fits an int64."""
    bits = key + (value + 1) * GOLDEN & MASK
    bits = (bits ^ bits >> 30) * MIX_1 & MASK
    bits = (bits ^ bits >> 27) * MIX_2 & MASK
    return (bits ^ bits >> 31) >> 1


def below(bits: int, limit: int) -> int:
    """An even draw from 0 to `limit` - 1, out of the top of a hash."""
    return (bits >> 31) * limit >> 32


def battle_key(seed: int, number: int) -> int:
    return mix(mix(0, seed), number)


def name_key(*parts: object) -> int:
    """A key that depends on a name alone, on any machine."""
    text = "\0".join(map(str, parts)).encode(errors="replace")
    return int.from_bytes(blake2b(text, digest_size=8).digest()) >> 1
