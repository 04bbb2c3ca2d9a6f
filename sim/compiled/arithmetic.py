"""Python's integer arithmetic on 64-bit words. What would not fit is given up, never wrapped."""

import ast
from collections.abc import Callable
from enum import EnumType
from functools import cache, partial, reduce
from typing import Any

from sim.compiled.kinds import BOOL, INT, WORD, Operation, Plan, widened
from sim.compiled.source import UnsupportedError
from sim.compiled.writer import Writer
from sim.engine import dice


def on_ints(name: str, generate: Callable[..., Any], result: Any = INT) -> Operation:
    def plan(*kinds: Any) -> Plan:
        if any(widened(kind) != INT for kind in kinds):
            raise UnsupportedError(
                f"`{name}` works on ints, not on {' and '.join(map(str, kinds))}"
            )
        return Plan(result, (INT,) * len(kinds), generate)

    return Operation(name, plan)


def checked(instruction: str, writer: Writer, left: Any, right: Any) -> Any:
    pair = getattr(writer.builder, f"{instruction}_with_overflow")(left, right)
    writer.give_up_if(writer.builder.extract_value(pair, 1))
    return writer.builder.extract_value(pair, 0)


def plain(instruction: str, writer: Writer, *values: Any) -> Any:
    return getattr(writer.builder, instruction)(*values)


def floor_divide(writer: Writer, left: Any, right: Any) -> Any:
    builder = writer.builder
    writer.give_up_if(builder.icmp_signed("<=", right, WORD(0)))
    # For a negative n, n // d is ~(~n // d): one unsigned division either way.
    sign = builder.ashr(left, WORD(63))
    return builder.xor(builder.udiv(builder.xor(left, sign), right), sign)


def modulo(writer: Writer, left: Any, right: Any) -> Any:
    return writer.builder.sub(left, writer.builder.mul(floor_divide(writer, left, right), right))


def shift_right(writer: Writer, value: Any, places: Any) -> Any:
    writer.give_up_if(writer.builder.icmp_unsigned(">", places, WORD(63)))
    return writer.builder.ashr(value, places)


def shift_left(writer: Writer, value: Any, places: Any) -> Any:
    shifted = writer.builder.shl(value, writer.builder.and_(places, WORD(63)))
    writer.give_up_if(writer.builder.icmp_signed("!=", shift_right(writer, shifted, places), value))
    return shifted


def negate(writer: Writer, value: Any) -> Any:
    return checked("ssub", writer, WORD(0), value)


def compare(relation: str, writer: Writer, left: Any, right: Any) -> Any:
    return writer.builder.icmp_signed(relation, left, right)


def extreme(relation: str, writer: Writer, *values: Any) -> Any:
    return reduce(lambda a, b: writer.builder.select(compare(relation, writer, a, b), a, b), values)


def is_among(writer: Writer, value: Any, *members: Any) -> Any:
    return reduce(writer.builder.or_, (compare("==", writer, value, each) for each in members))


def mix(writer: Writer, key: Any, value: Any) -> Any:
    """The twin of `dice.mix`, whose masks are what 64-bit words do by themselves."""
    builder = writer.builder
    bits = builder.add(key, builder.mul(builder.add(value, WORD(1)), WORD(dice.GOLDEN)))
    for places, factor in ((30, dice.MIX_1), (27, dice.MIX_2)):
        bits = builder.mul(builder.xor(bits, builder.lshr(bits, WORD(places))), WORD(factor))
    return builder.lshr(builder.xor(bits, builder.lshr(bits, WORD(31))), WORD(1))


@cache
def enum_member(enum: EnumType) -> Operation:
    def generate(writer: Writer, value: Any) -> Any:
        members: list[Any] = list(enum)
        known = is_among(writer, value, *(WORD(int(member)) for member in members))
        writer.give_up_if(writer.builder.not_(known))
        return value

    return on_ints(enum.__name__, generate)


RELATIONS = {ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}
OPERATORS: dict[type, Operation] = {
    ast.Add: on_ints("+", partial(checked, "sadd")),
    ast.Sub: on_ints("-", partial(checked, "ssub")),
    ast.Mult: on_ints("*", partial(checked, "smul")),
    ast.FloorDiv: on_ints("//", floor_divide),
    ast.Mod: on_ints("%", modulo),
    ast.LShift: on_ints("<<", shift_left),
    ast.RShift: on_ints(">>", shift_right),
    ast.BitAnd: on_ints("&", partial(plain, "and_")),
    ast.BitOr: on_ints("|", partial(plain, "or_")),
    ast.BitXor: on_ints("^", partial(plain, "xor")),
    ast.Invert: on_ints("~", partial(plain, "not_")),
    ast.USub: on_ints("-", negate),
    ast.UAdd: on_ints("+", lambda writer, value: value),
    ast.Not: on_ints("not", lambda writer, value: compare("==", writer, value, WORD(0)), BOOL),
    ast.In: on_ints("in", is_among, BOOL),
    **{node: on_ints(sign, partial(compare, sign), BOOL) for node, sign in RELATIONS.items()},
}
FUNCTIONS: dict[Any, Operation] = {
    min: on_ints("min", partial(extreme, "<=")),
    max: on_ints("max", partial(extreme, ">=")),
    abs: on_ints("abs", lambda writer, value: extreme(">=", writer, value, negate(writer, value))),
    int: on_ints("int", lambda writer, value: value),
    bool: on_ints("bool", lambda writer, value: compare("!=", writer, value, WORD(0)), BOOL),
    dice.mix: on_ints("mix", mix),
}
