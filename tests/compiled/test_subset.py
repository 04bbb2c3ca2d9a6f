"""Rule code means the same on both engines, or is refused with its function and line."""

import inspect
from enum import IntEnum
from math import isqrt

import pytest

from events.core.clock import Clock
from events.records import evolve, record
from sim import load
from sim.compiled.cache import compiled
from sim.compiled.program import Program
from sim.compiled.source import SubsetError
from sim.compiled.table import CompiledTable
from sim.compiled.translation import all_problems
from sim.engine.dice import mix
from sim.tactics import players
from tests.support.duel import duel

EDGES = (0, 1, -1, 2, 7, -7, 63, 64, 2**26, 2**31, 2**62, -(2**62), 2**63 - 1, -(2**63))


class Colour(IntEnum):
    RED = 0
    BLUE = 2


@record
class Point:
    x: int = 0
    y: int = 3
    seen: bool = False

    @property
    def total(self):
        return self.x + self.y

    def moved(self, by=1):
        return evolve(self, x=self.x + by)


@record
class Segment:
    start: Point = Point(1, 1)
    end: Point = Point()


CORNERS = (Point(1, 2), Point(3, 4))
GRID = ((1, 2, 3), (4, 5))


def machine(main):
    scenario = load(duel())
    program = Program(main, scenario.system.rules, players, scenario.state)
    return compiled(program), CompiledTable(program, scenario.state), scenario.table()


def both_ways(main, cases):
    """Each engine's `table.played` for each (seed, battles, first_battle); None for a failure."""
    entry, fast, slow = machine(main)
    for case in cases:
        for name, value in zip(("seed", "battles", "first_battle"), case, strict=True):
            fast.set(name, value)
            setattr(slow, name, value)
        try:
            main(slow)
        except (ArithmeticError, ValueError, IndexError, AssertionError, MemoryError):
            slow.played = None
        yield case, slow.played, None if entry(fast.address) else fast.get("played")


def arithmetic(a, b, which):
    if which == 0:
        return a + b
    if which == 1:
        return a - b
    if which == 2:
        return a * b
    if which == 3:
        return a // b
    if which == 4:
        return a % b
    if which == 5:
        return a << min(b, 100)
    if which == 6:
        return a >> b
    if which == 7:
        return abs(a) ^ -b ^ a.bit_length()
    if which == 8:
        return (a & b | ~a) + (a < b <= 7) + (not a)
    if which == 9:
        return a * b // 4  # the product may overflow where the result would not
    if which == 10:
        return isqrt(abs(a * a - b))
    return mix(a, b)


def do_arithmetic(table):
    table.played = arithmetic(table.seed, table.battles, table.first_battle)


def test_arithmetic_is_exact_or_given_up():
    cases = [(a, b, which) for a in EDGES for b in EDGES for which in range(12)]
    for (a, b, which), python, native in both_ways(do_arithmetic, cases):
        assert native in (python, None), (a, b, which)
        if abs(a) < 100 and 0 < b < 50:
            assert native is not None, (a, b, which)


def pair(number):
    return number + 1, number > 1


def pick(point, *, scale=2):
    return point.total * scale


def everything(table):
    number, total = table.seed, 0
    point = Point(y=number, x=2).moved(by=2)
    if number > 1:
        point = CORNERS[number % 2]
    total += pick(point) + pick(Segment(end=point).start, scale=3)
    total += Point(seen=number).seen + Point(x=number > 0).x  # an int as a bool, and the reverse
    for place, corner in enumerate(CORNERS):
        total += place * corner.y
    for row in GRID:
        total += len(row) * row[1]
    for colour in Colour:
        total += GRID[0][colour] + (colour == Colour.BLUE) + (number in (colour, 5))
    for step in range(number, -1, -2):
        total += step or 10
    more, large = pair(number)
    while (more := more - 1) > 0:
        total += large and more
    table.thrown[1] = 4
    table.thrown[min(number, 1)] += 2
    assert number != 4, f"no {number}"
    if number == 5:
        raise ValueError(f"not {number}")
    table.played = total + table.thrown[1] + (Colour(number) if number < 3 else GRID[1][number - 6])


def test_the_whole_subset_gives_what_python_gives():
    results = list(both_ways(everything, [(number, 0, 0) for number in range(9)]))
    assert all(python == native for _, python, native in results)
    assert [case[0] for case, python, _ in results if python is not None] == [0, 2, 6, 7]


def divides(table):
    table.played = table.seed / 2  # here


def has_a_float(table):
    table.played = Point(x=0.5).x  # here


def raises_to_a_power(table):
    table.played = 2**table.seed  # here


def may_read_too_soon(table):
    if table.seed:
        found = 1
    table.played = found  # here


def reads_after_an_empty_loop(table):
    for index in range(table.seed):
        table.played = index
    table.played = index  # here


def recurses(table):
    recurses(table)  # here


def compares_records(table):
    table.played = Point() == Point(1)  # here


def makes_a_list(table):
    table.played = len([1, 2])  # here


def uses_text(table):
    table.played = Point(x="far").x  # here


def prints(table):
    print(table.seed)  # here


def misspells_a_field(table):
    table.played = evolve(Point(), z=1).x  # here


def writes_state(table):
    table.put(0, Clock())  # here


def alters_a_record(table):
    point = Point()
    point.x = 1  # here


def runs_through_twice(table):
    corners = enumerate(CORNERS)
    for _ in range(2):
        for place, _ in corners:  # here
            table.played += place


def reuses_a_name(table):
    thing = Point()
    for _ in range(table.seed):
        thing = 1  # here
    table.note(thing)


@pytest.mark.parametrize(
    ("function", "advice"),
    [
        (divides, "use `//`"),
        (has_a_float, "not a 64-bit int"),
        (raises_to_a_power, "can make a float"),
        (may_read_too_soon, "`found` may be read before it is set"),
        (reads_after_an_empty_loop, "`index` may be read before it is set"),
        (recurses, "write it as a loop"),
        (compares_records, "works on ints"),
        (makes_a_list, "outside what rule code may use"),
        (uses_text, "not a 64-bit int"),
        (prints, "cannot call `print`"),
        (misspells_a_field, "no field `z`"),
        (writes_state, "state changes only by events"),
        (alters_a_record, "state changes only by events"),
        (runs_through_twice, "`corners`"),
        (reuses_a_name, "use two names"),
    ],
)
def test_code_outside_the_subset_is_refused_by_function_and_line(function, advice):
    lines, first = inspect.getsourcelines(function)
    line = first + next(index for index, text in enumerate(lines) if "# here" in text)
    with pytest.raises(SubsetError) as refusal:
        machine(function)
    assert f"test_subset.py, line {line}, in {function.__name__}: " in str(refusal.value)
    assert advice in str(refusal.value)


def wrong_call(table):
    table.played = Point(z=1).x


def wrong_types(table):
    point = Point().z
    for _ in range(table.seed):
        table.played = point  # follows from the first
        table.played = Point() + 1
    wrong_call(table)


def test_every_mistake_of_syntax_and_of_type_is_reported_once():
    scenario = load(duel())
    problems = all_problems(Program(wrong_types, scenario.system.rules, players, scenario.state))
    advice = ["unexpected keyword argument 'z'", "has no field `z`", "works on ints"]
    assert all(part in str(each) for part, each in zip(advice, problems, strict=True))


def first_above(limit):
    for corner in CORNERS:
        if corner.x > limit:
            break
    else:
        return Point()
    return corner


def control_flow(table):
    number, total, point = table.seed, 0, CORNERS[0]
    steps = enumerate(range(9, number, number - 4), 1)
    for place, step in steps:
        point = point.moved(step)  # read in place at first, and copied from then on
        if place == 2:
            continue
        total += place * step
    for each, (low, high) in ((point, (1, number)), (CORNERS[1], (number, 2))):
        total += each.x * low - high
    left, right = GRID[number > 1]
    left, right = right, left
    number > 8 and table.note(point)
    table.note(point) if number > 9 else pair(number)
    while True:
        total -= left
        if not (0 <= total < 90 or number not in (2, 5)) or total < -20:
            break
    table.played = total * (number and right) + first_above(number).y + (1 < number < right)


def test_loops_and_branches_give_what_python_gives():
    results = list(both_ways(control_flow, [(number, 0, 0) for number in range(12)]))
    assert all(python == native for _, python, native in results)
    assert [case[0] for case, python, _ in results if python is None] == [0, 1, 4]


def bounded_arithmetic(table):
    """Operands with known bounds, for which checks are left out."""
    low, high = table.seed % 7 - 3, min(max(table.battles, -1 << 62), 1 << 62)
    total = arithmetic(low, high & 63, 0) + high // 4 + high % 8 + (high >> (low & 3)) // 3
    total += (low << 3 | 1) * (low // 2) + (abs(low) ^ 5) // (low + 4) + (low & high < 0)
    table.played = high * low if table.first_battle else total


def test_arithmetic_within_known_bounds_is_exact_or_given_up():
    cases = [(a, b, which) for a in range(7) for b in EDGES for which in (0, 1)]
    for case, python, native in both_ways(bounded_arithmetic, cases):
        assert native == (python if -(2**63) <= python < 2**63 else None), case
