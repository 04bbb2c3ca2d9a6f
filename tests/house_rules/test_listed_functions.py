"""The functions that the manual lists for house rules are kept."""

import inspect
import re
from importlib import import_module
from pathlib import Path

import pytest

from sim.house_rules.binding import variant_of
from sim.plugin import HouseRule
from sim.systems.registry import BUNDLED, system_named

PAGE = (Path(__file__).parents[2] / "docs" / "house-rules.md").read_text()


@pytest.mark.parametrize("system", BUNDLED)
def test_each_listed_function_has_its_listed_arguments_and_a_battle_reaches_it(system):
    package = f"sim.systems.{system}.rules"
    rows = re.findall(r"`(\w+)\.(\w+)\((.*)\)`", PAGE.split(f"`{package}`")[1].split("###")[0])
    assert len(rows) >= 10
    listed = {}
    for module, name, arguments in rows:
        function = vars(import_module(f"{package}.{module}"))[name]
        assert ", ".join(inspect.signature(function).parameters) == arguments
        listed[function] = function
    assert variant_of(system_named(system), (HouseRule(system, listed),))[1] == []
