"""What a `for` loop can run over. Each kind is a count, and a way to get an item from it."""

from collections.abc import Callable
from functools import reduce
from typing import NamedTuple

from sim.compiled import arithmetic, values
from sim.compiled.arithmetic import ONE, ZERO, less
from sim.compiled.facts import Bounds
from sim.compiled.flow import Clash, type_of_all
from sim.compiled.kinds import EnumerateType, RowsType, Simple, TupleType
from sim.compiled.source import UnsupportedError
from sim.compiled.values import Value, whole
from sim.compiled.writer import Word, Writer, hull, number


class Iteration(NamedTuple):
    start: Word
    stop: Word
    step: Word
    item: Callable[[Word], Value]

    @property
    def bounds(self) -> Bounds:
        """Of the count, inside the loop."""
        if self.step.low > 0:
            return self.start.low, max(self.start.low, self.stop.high - 1)
        return hull((self.start, self.stop))

    def goes_on(self, writer: Writer, count: Word) -> Word:
        rising = less(writer, ZERO, self.step)
        below, above = less(writer, count, self.stop), less(writer, self.stop, count)
        if rising.is_known:
            return below if rising.low else above
        return writer.compute("i1", "select i1 {}, i1 {}, i1 {}", rising, below, above)


def over(writer: Writer, source: Value) -> Iteration:
    match source:
        case Value(Simple.RANGE, (start, stop, step)):
            return Iteration(start, stop, step, whole)
        case Value(RowsType(), (_, length)):
            return Iteration(
                ZERO, length, ONE, lambda at: values.item(writer, source, at, check=False)
            )
        case Value(EnumerateType(kind), (first, *rest)):
            return enumerated(writer, over(writer, Value(kind, tuple(rest))), first)
        case Value(TupleType(kinds), words) if kinds:
            return over_items(writer, values.split(kinds, words))
    raise UnsupportedError(f"`for` runs over a range or a tuple, not over {source.kind}")


def over_items(writer: Writer, items: list[Value]) -> Iteration:
    kind = type_of_all(items)
    if kind is None or isinstance(kind, Clash):
        raise UnsupportedError("`for` needs a tuple whose items are all of one type")
    columns = list(
        zip(*(values.converted(writer, each, kind).words for each in items), strict=True)
    )

    def pick(at: Word, column: tuple[Word, ...]) -> Word:
        def either(earlier: Word, place: int) -> Word:
            template = f"select i1 {{}}, {earlier.type} {{}}, {earlier.type} {{}}"
            operands = arithmetic.equal(writer, at, number(place)), column[place], earlier
            return writer.compute(earlier.type, template, *operands, bounds=hull(column))

        return reduce(either, range(1, len(column)), column[0])

    return Iteration(
        ZERO, number(len(items)), ONE, lambda at: Value(kind, tuple(pick(at, c) for c in columns))
    )


def enumerated(writer: Writer, inner: Iteration, first: Word) -> Iteration:
    def item(count: Word) -> Value:
        place = count
        if (inner.start, inner.step) != (ZERO, ONE):
            gone = arithmetic.absolute(writer, arithmetic.subtract(writer, count, inner.start))
            place = arithmetic.floor_divide(writer, gone, arithmetic.absolute(writer, inner.step))
        return values.packed([whole(arithmetic.add(writer, first, place)), inner.item(count)])

    return inner._replace(item=item)
