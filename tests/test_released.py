"""The plug-in and the house rule of release 15139a9, unchanged, and its import paths."""

import json
import os
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from sim import load, moved, run, using_house_rules
from sim.batch.workers import program_of
from tests.test_plugin import ARMORED

RELEASED = Path(__file__).with_name("released")


@pytest.mark.parametrize("engine", ["python", "compiled"])
def test_the_released_plug_in_gives_the_releases_digest(engine):
    command = ["run", RELEASED / "duel.toml", "-n", "200", "-j", "1", "--engine", engine, "--json"]
    script = "import d20_duel, sim.cli; assert 'released' in d20_duel.__file__; sim.cli.main()"
    paths = os.pathsep.join([str(RELEASED), os.environ.get("PYTHONPATH", "")])
    output = subprocess.check_output(
        [sys.executable, "-c", script, *command], env=os.environ | {"PYTHONPATH": paths}
    )
    assert json.loads(output)["digest"] == "c6f29cb744a3c5fc"


def test_the_released_house_rule_gives_the_releases_digest():
    """Both sides follow a list, so that a better greedy player changes nothing."""
    lists = {f"sides.{side}.tactics": ["head_shot", "attack"] for side in ("red", "blue")}
    with using_house_rules(RELEASED / "bare_heads.py"):
        assert run(ARMORED, 30, set=lists, engine="python", jobs=1).digest == "ca46b76f351c4b14"


def test_every_form_of_an_old_import_gives_todays_function():
    import sim.systems.rollkeep.attacks
    from sim.systems.rollkeep.attacks import armor_at

    from sim.systems.rollkeep import attacks
    from sim.systems.rollkeep.rules.attacks import armor_at as today

    assert today is armor_at is attacks.armor_at is sim.systems.rollkeep.attacks.armor_at
    assert not hasattr(attacks, "armour_at")
    with pytest.raises(ImportError):
        import_module("sim.systems.rollkeep.atacks")


@pytest.mark.parametrize("package", moved.TABLE)
def test_every_entry_of_the_table_leads_somewhere(package):
    for old, homes in moved.TABLE[package]["modules"].items():
        import_module(f"{package}.{old}")
        list(moved.modules_in(package, homes.split()))
    for old in moved.TABLE[package].get("names", {}):
        module, name = old.split(".")
        assert callable(getattr(import_module(f"{package}.{module}"), name))


def test_a_function_called_by_an_old_path_is_replaced_there_too(tmp_path):
    (tmp_path / "rule.py").write_text(
        "from sim.conditions import having\n"
        "from sim.plugin import HouseRule\n"
        "from sim.systems.rollkeep import attacks\n"
        "def has_any(table, who):\n"
        "    return False\n"
        "def armor_at(table, target, spot):\n"
        "    return having.has_any(table, target)\n"
        "RULE = HouseRule('rollkeep', {attacks.armor_at: armor_at, having.has_any: has_any})\n"
    )
    with using_house_rules(tmp_path / "rule.py"):
        reached = program_of(load(ARMORED)).reached
    armor_at = next(each for each in reached if each.__name__ == "armor_at")
    assert armor_at.__globals__["having"].has_any.__module__ == "rule"
