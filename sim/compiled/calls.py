"""Calls: of built-in functions, record classes, methods and other rules."""

import inspect
from collections.abc import Sequence
from enum import EnumType
from functools import cache
from types import FunctionType
from typing import Any

import attrs

from events.records import KINDS, evolve
from sim.compiled import arithmetic, values
from sim.compiled.arithmetic import ONE, ZERO
from sim.compiled.flow import Flow
from sim.compiled.kinds import (
    INT,
    RANGE,
    TABLE,
    EnumerateType,
    RecordType,
    RowsType,
    TupleType,
    by_value,
    fields_of,
    shape,
)
from sim.compiled.primitives import Primitives
from sim.compiled.routines import Unit
from sim.compiled.source import Function, UnsupportedError, signature_of
from sim.compiled.values import Value, whole
from sim.compiled.writer import number
from sim.engine.table import METHODS


@cache
def positions_in(callee: Function, plain: int, keywords: tuple[str, ...]) -> dict[str, int]:
    """For each parameter that a call gives, the position of its argument. Keywords come last."""
    named = {name: plain + index for index, name in enumerate(keywords)}
    try:
        return dict(signature_of(callee).bind(*range(plain), **named).arguments)
    except TypeError as error:
        raise UnsupportedError(f"calling {callee.__qualname__}: {error}") from None


@attrs.frozen
class Call:
    """The arguments of one call, and where its code goes."""

    unit: Unit
    writer: Flow
    plain: Sequence[Value]
    named: dict[str, Value]

    def of(self, callee: Any) -> Value:
        if callee is evolve or callee is attrs.evolve:
            return self._evolve()
        if callee in KINDS:
            return self._construct(callee)
        if isinstance(callee, FunctionType) and (callee not in arithmetic.FUNCTIONS or self.named):
            return self._rule(callee)
        if callee is enumerate:
            return self._enumerate()
        if callee in arithmetic.FUNCTIONS:
            generate, fewest, most = arithmetic.FUNCTIONS[callee]
            self._expect(callee, fewest, most)
            return values.operate(self.writer, (callee.__name__, generate), *self.plain)
        self._expect(callee, 1, 3 if callee is range else 1)
        if callee is range:
            return self._range()
        return self._member(callee) if isinstance(callee, EnumType) else self._length()

    def of_method(self, owner: Value, name: str) -> Value:
        if owner.kind is INT and name == "bit_length":
            self._expect(int.bit_length, 0, 0)
            return whole(arithmetic.bit_length(self.writer, *owner.words))
        methods = METHODS if owner.kind is TABLE else vars(getattr(owner.kind, "cls", object))
        with_owner = attrs.evolve(self, plain=[owner, *self.plain])
        if inspect.isfunction(method := methods.get(name)):
            return with_owner._rule(method)
        if owner.kind is not TABLE or name.startswith("_") or not hasattr(Primitives, name):
            raise UnsupportedError(f"{owner.kind} has no method `{name}`")
        if self.named:
            raise UnsupportedError(f"give `table.{name}` its arguments by position")
        with_owner._bound(primitive := getattr(Primitives, name))
        result: Value = primitive(Primitives(self.unit, self.writer, owner), *self.plain)
        return result

    def _bound(self, callee: Function) -> dict[str, Value]:
        arguments = *self.plain, *self.named.values()
        positions = positions_in(callee, len(self.plain), tuple(self.named))
        return {name: arguments[position] for name, position in positions.items()}

    def _expect(self, callee: Any, fewest: int, most: int) -> None:
        if self.named or not fewest <= len(self.plain) <= most:
            raise UnsupportedError(f"a rule cannot call `{callee.__name__}` with these arguments")

    def _rule(self, callee: Function) -> Value:
        given = self._bound(callee)
        arguments = [
            given.get(name) or self.unit.constants.value(parameter.default)
            for name, parameter in signature_of(callee).parameters.items()
        ]
        return self.unit.call(self.writer, callee, *arguments)

    def _construct(self, cls: type) -> Value:
        given, words = self._bound(cls), [ZERO] * len(shape(RecordType(cls)))
        for field, (kind, place) in zip(attrs.fields(cls), fields_of(cls).values(), strict=True):
            if field.name not in given:
                words[place] = self.unit.constants.words(kind, field.default)
        return values.with_fields(self.writer, cls, words, given)

    def _evolve(self) -> Value:
        if len(self.plain) != 1 or not isinstance(kind := self.plain[0].kind, RecordType):
            raise UnsupportedError("`evolve` takes a record, and then fields by name")
        original = values.converted(self.writer, self.plain[0], by_value(kind))
        return values.with_fields(self.writer, kind.cls, original.words, self.named)

    def _range(self) -> Value:
        words = values.ints("range", self.plain)
        start, stop, step = [ZERO, *words, ONE] if len(words) == 1 else [*words, ONE][:3]
        self.writer.give_up_if(arithmetic.equal(self.writer, step, ZERO))
        return Value(RANGE, (start, stop, step))

    def _enumerate(self) -> Value:
        arguments = [*self.plain, *self.named.values()]
        if not self.plain or len(arguments) > 2:
            raise UnsupportedError("`enumerate` takes a range or a tuple, and a first number")
        first = [*values.ints("enumerate", arguments[1:]), ZERO][0]
        return Value(EnumerateType(arguments[0].kind), (first, *arguments[0].words))

    def _member(self, enum: Any) -> Value:
        writer, (word,) = self.writer, values.ints(enum.__name__, self.plain)
        known = arithmetic.is_among(writer, word, *(number(int(member)) for member in enum))
        writer.give_up_if(arithmetic.equal(writer, arithmetic.as_int(writer, known), ZERO))
        return whole(word)

    def _length(self) -> Value:
        match self.plain[0]:
            case Value(RowsType(), (_, length)):
                return whole(length)
            case Value(TupleType(items)):
                return whole(number(len(items)))
        raise UnsupportedError(f"`len` works on a tuple, not on {self.plain[0].kind}")
