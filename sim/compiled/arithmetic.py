"""Python's integer arithmetic on 64-bit words. What would not fit is given up, never wrapped.

Each result has bounds, worked out from its operands', and a check that cannot fail is left out.
"""

import ast
import math
import operator
from collections.abc import Callable
from functools import partial, reduce
from typing import Any

from sim.compiled.facts import ANY, LEAST, MOST, Bounds
from sim.compiled.writer import FALSE, TRUE, Word, Writer, number
from sim.engine import dice

ZERO, ONE = number(0), number(1)
EXACT_ROOTS = 1 << 52


def plain(instruction: str, writer: Writer, left: Word, right: Word, bounds: Bounds = ANY) -> Word:
    return writer.compute("i64", f"{instruction} i64 {{}}, {{}}", left, right, bounds=bounds)


def corners(function: Callable[[int, int], int], left: Word, right: Bounds) -> Bounds:
    results = [function(a, b) for a in (left.low, left.high) for b in right]
    return min(results), max(results)


def checked(name: str, writer: Writer, left: Word, right: Word) -> Word:
    low, high = corners(getattr(operator, name), left, right.bounds)
    if low >= LEAST and high <= MOST:
        return plain(f"{name} nsw", writer, left, right, (low, high))
    call = f"call %checked @llvm.s{name}.with.overflow.i64(i64 {{}}, i64 {{}})"
    pair = writer.compute("%checked", call, left, right)
    writer.give_up_if(writer.compute("i1", "extractvalue %checked {}, 1", pair))
    bounds = min(max(low, LEAST), MOST), max(min(high, MOST), LEAST)
    return writer.compute("i64", "extractvalue %checked {}, 0", pair, bounds=bounds)


add, subtract, multiply = (partial(checked, name) for name in ("add", "sub", "mul"))


def less(writer: Writer, left: Word, right: Word) -> Word:
    if left.high < right.low or left.low >= right.high:
        return TRUE if left.high < right.low else FALSE
    return writer.compute("i1", "icmp slt i64 {}, {}", left, right)


def at_most(writer: Writer, left: Word, right: Word) -> Word:
    if left.high <= right.low or left.low > right.high:
        return TRUE if left.high <= right.low else FALSE
    return writer.compute("i1", "icmp sle i64 {}, {}", left, right)


def are_apart(left: Word, right: Word) -> bool:
    return left.high < right.low or right.high < left.low


def equal(writer: Writer, left: Word, right: Word) -> Word:
    if are_apart(left, right) or (left.is_known and right.is_known):
        return FALSE if are_apart(left, right) else TRUE
    return writer.compute("i1", "icmp eq i64 {}, {}", left, right)


def unequal(writer: Writer, left: Word, right: Word) -> Word:
    if are_apart(left, right) or (left.is_known and right.is_known):
        return TRUE if are_apart(left, right) else FALSE
    return writer.compute("i1", "icmp ne i64 {}, {}", left, right)


def is_outside(writer: Writer, index: Word, length: Word) -> Word:
    if index.low >= 0 and index.high < length.low:
        return FALSE
    return writer.compute("i1", "icmp uge i64 {}, {}", index, length)


def is_among(writer: Writer, value: Word, *members: Word) -> Word:
    flags = [equal(writer, value, member) for member in members]
    if TRUE in flags or not (open := [flag for flag in flags if flag is not FALSE]):
        return TRUE if TRUE in flags else FALSE
    return reduce(partial(writer.compute, "i1", "or i1 {}, {}"), open)


def truth(writer: Writer, value: Word) -> Word:
    return value.flag or unequal(writer, value, ZERO)


def as_int(writer: Writer, flag: Word) -> Word:
    if flag.is_known:
        return number(flag.low)
    word = writer.compute("i64", "zext i1 {} to i64", flag, bounds=(0, 1))
    word.flag = flag
    return word


def floor_divide(writer: Writer, left: Word, right: Word) -> Word:
    writer.give_up_if(at_most(writer, right, ZERO))
    bounds = corners(operator.floordiv, left, (max(1, right.low), max(1, right.high)))
    if left.low >= 0:
        return plain("udiv", writer, left, right, bounds)
    if right.is_known and right.low > 0 and right.low.bit_count() == 1:
        return plain("ashr", writer, left, number(right.low.bit_length() - 1), bounds)
    # For a negative n, n // d is ~(~n // d): one unsigned division either way.
    sign = plain("ashr", writer, left, number(63))
    quotient = plain("udiv", writer, plain("xor", writer, left, sign), right)
    return plain("xor", writer, quotient, sign, bounds)


def modulo(writer: Writer, left: Word, right: Word) -> Word:
    whole = plain("mul", writer, floor_divide(writer, left, right), right)
    return plain("sub", writer, left, whole, (0, max(0, right.high - 1)))


def checked_places(writer: Writer, places: Word) -> Bounds:
    writer.give_up_if(is_outside(writer, places, number(64)))
    return min(max(places.low, 0), 63), min(max(places.high, 0), 63)


def shift_right(writer: Writer, value: Word, places: Word) -> Word:
    bounds = corners(operator.rshift, value, checked_places(writer, places))
    return plain("ashr", writer, value, places, bounds)


def shift_left(writer: Writer, value: Word, places: Word) -> Word:
    low, high = corners(operator.lshift, value, checked_places(writer, places))
    if low >= LEAST and high <= MOST:
        return plain("shl nsw", writer, value, places, (low, high))
    shifted = plain("shl", writer, value, places)
    writer.give_up_if(unequal(writer, plain("ashr", writer, shifted, places), value))
    return shifted


def bit_and(writer: Writer, left: Word, right: Word) -> Word:
    masks = [each.high for each in (left, right) if each.low >= 0]
    return plain("and", writer, left, right, (0, min(masks)) if masks else ANY)


def bit_merge(instruction: str, writer: Writer, left: Word, right: Word) -> Word:
    all_set = (1 << max(left.high, right.high).bit_length()) - 1
    bounds = (0, all_set) if min(left.low, right.low) >= 0 else ANY
    return plain(instruction, writer, left, right, bounds)


def extreme(pick: Callable[[int, int], int], writer: Writer, *values: Word) -> Word:
    def of_two(left: Word, right: Word) -> Word:
        call = f"call i64 @llvm.s{pick.__name__}.i64(i64 {{}}, i64 {{}})"
        bounds = pick(left.low, right.low), pick(left.high, right.high)
        return writer.compute("i64", call, left, right, bounds=bounds)

    return reduce(of_two, values)


def absolute(writer: Writer, value: Word) -> Word:
    call, negated = "call i64 @llvm.smax.i64(i64 {}, i64 {})", subtract(writer, ZERO, value)
    return writer.compute("i64", call, value, negated, bounds=(0, max(value.high, negated.high)))


def square_root(writer: Writer, value: Word) -> Word:
    """A double's root is exact once it is rounded down, up to EXACT_ROOTS."""
    writer.give_up_if(is_outside(writer, value, number(EXACT_ROOTS)))
    real = writer.compute("double", "sitofp i64 {} to double", value)
    root = writer.compute("double", "call double @llvm.sqrt.f64(double {})", real)
    bounds = 0, math.isqrt(max(0, min(value.high, EXACT_ROOTS)))
    return writer.compute("i64", "fptosi double {} to i64", root, bounds=bounds)


def bit_length(writer: Writer, value: Word) -> Word:
    size = absolute(writer, value) if value.low < 0 else value
    zeros = writer.compute("i64", "call i64 @llvm.ctlz.i64(i64 {}, i1 false)", size)
    return plain("sub nuw", writer, number(64), zeros, (0, size.high.bit_length()))


def wrapped(value: int) -> Word:
    return number((value - LEAST) % 2**64 + LEAST)


def mix(writer: Writer, key: Word, value: Word) -> Word:
    """The twin of `dice.mix`, whose masks are what 64-bit words do by themselves."""

    def stirred(bits: Word, places: int) -> Word:
        return plain("xor", writer, bits, plain("lshr", writer, bits, number(places)))

    stride = plain("mul", writer, plain("add", writer, value, ONE), wrapped(dice.GOLDEN))
    bits = plain("add", writer, key, stride)
    for places, factor in ((30, dice.MIX_1), (27, dice.MIX_2)):
        bits = plain("mul", writer, stirred(bits, places), wrapped(factor))
    return plain("lshr", writer, stirred(bits, 31), ONE, (0, MOST))


#: An operation's name in a message, and its code: (Writer, *operands) -> Word.
Operation = tuple[str, Callable[..., Word]]

OPERATORS: dict[type, Operation] = {
    ast.Add: ("+", add),
    ast.Sub: ("-", subtract),
    ast.Mult: ("*", multiply),
    ast.FloorDiv: ("//", floor_divide),
    ast.Mod: ("%", modulo),
    ast.LShift: ("<<", shift_left),
    ast.RShift: (">>", shift_right),
    ast.BitAnd: ("&", bit_and),
    ast.BitOr: ("|", partial(bit_merge, "or")),
    ast.BitXor: ("^", partial(bit_merge, "xor")),
    ast.Invert: ("~", lambda writer, value: subtract(writer, number(-1), value)),
    ast.USub: ("-", lambda writer, value: subtract(writer, ZERO, value)),
    ast.UAdd: ("+", lambda writer, value: value),
    ast.Not: ("not", lambda writer, value: equal(writer, value, ZERO)),
    ast.Eq: ("==", equal),
    ast.NotEq: ("!=", unequal),
    ast.Lt: ("<", less),
    ast.LtE: ("<=", at_most),
    ast.Gt: (">", lambda writer, left, right: less(writer, right, left)),
    ast.GtE: (">=", lambda writer, left, right: at_most(writer, right, left)),
    ast.In: ("in", is_among),
    ast.NotIn: ("in", lambda w, *words: equal(w, as_int(w, is_among(w, *words)), ZERO)),
}
#: Each function's code, and the fewest and the most arguments that it takes.
FUNCTIONS: dict[Any, tuple[Callable[..., Word], int, int]] = {
    min: (partial(extreme, min), 2, MOST),
    max: (partial(extreme, max), 2, MOST),
    abs: (absolute, 1, 1),
    int: (lambda writer, value: value, 1, 1),
    bool: (truth, 1, 1),
    math.isqrt: (square_root, 1, 1),
    dice.mix: (mix, 2, 2),
}
