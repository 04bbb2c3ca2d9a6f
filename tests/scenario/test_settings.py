import pytest

from sim import load
from sim.scenario.settings import as_typed, join_path, parse_value, split_path
from tests.support.duel import duel


def test_a_name_with_a_dot_goes_in_quotes():
    fight = duel()
    fight["combatants"]["Dr. No"] = {"side": "blue"}
    path = join_path(["combatants", "Dr. No", "count"])
    assert split_path(path) == ["combatants", "Dr. No", "count"]
    assert "Dr. No 2" in load(fight, {path: 2}).names["combatants"]


@pytest.mark.parametrize("value", [3, 0.5, True, "d6+1w", "12", "true", ["a", 1], {"a b": [1]}])
def test_a_value_as_typed_reads_back_the_same(value):
    assert parse_value(as_typed(value)) == value


def test_a_setting_of_the_system_wins_over_the_file():
    assert load(duel(system="no such system"), {"system": "d20"}).system.name == "d20"
