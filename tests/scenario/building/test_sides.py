"""The names of sides and combatants."""

import pytest

from sim import BadInputError, load
from tests.support.duel import duel


def with_a_third(side, **top):
    document = duel(**top)
    document["combatants"]["third"] = {"side": side}
    return document


def test_a_misspelt_side_does_not_become_a_third():
    with pytest.raises(BadInputError, match=r'sides: "red\." and "red" look like one side'):
        load(with_a_third("red."))


def test_a_third_side_may_have_an_unlike_name_or_a_table_of_its_own():
    assert load(with_a_third("wolves")).sides == ("red", "blue", "wolves")
    declared = {"red": {}, "blue": {}, "reds": {}}
    assert load(with_a_third("reds", sides=declared)).sides == ("red", "blue", "reds")


def test_a_name_may_hold_a_joined_emoji():
    pirates = "\U0001f3f4\u200d\u2620\ufe0f"
    assert load(with_a_third(pirates)).sides[2] == pirates
