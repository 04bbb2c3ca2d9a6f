import numpy as np
import pytest

from sim import BadInputError
from sim.experiments.axes import read_axes


@pytest.mark.parametrize(
    ("text", "values", "is_ordered"),
    [
        ("1..4", (1, 2, 3, 4), True),
        ("-1 .. +1", (-1, 0, 1), True),
        ("3..1", (3, 2, 1), True),
        ("10..21:5", (10, 15, 20), True),
        ("10..20 by 5", (10, 15, 20), True),
        ("0.1..0.3", (0.1, 0.2, 0.3), True),
        ("25%..75%:25%", ("25%", "50%", "75%"), True),
        ("1..2, 5, 5, 9", (1, 2, 5, 9), True),
        ("5,1,3", (5, 1, 3), False),
        ("sword, battle axe", ("sword", "battle axe"), False),
        ("true,false", (True, False), False),
        ("d6+{-1..1}w", ("d6-1w", "d6+0w", "d6+1w"), True),
        ('["a", "b"],["c"]', (["a", "b"], ["c"]), False),
        ("{ x = 1, y = 2 },{ x = 3 }", ({"x": 1, "y": 2}, {"x": 3}), False),
    ],
)
def test_values_are_read_as_people_write_them(text, values, is_ordered):
    assert read_axes(f"a.b={text}") == [("a.b", values, is_ordered)]


def test_python_callers_may_give_any_iterable():
    first, second = read_axes({"a": range(2), "b": np.arange(2)})
    assert first.values == second.values == (0, 1)
    assert type(second.values[0]) is int


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a", "write PATH=VALUES"),
        ("a=", "write PATH=VALUES"),
        ("a=,", "give a range"),
        ("a=1..", "write a range"),
        ("a=one..five", "write a range"),
        ("a=1..5:0", "step cannot be 0"),
        ("a=1..999999999999", "the limit is 10,000 values"),
    ],
)
def test_bad_values_are_refused_with_the_fix(text, message):
    with pytest.raises(BadInputError, match=message):
        read_axes(text)
