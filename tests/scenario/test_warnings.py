"""A key whose own switch is off says so."""

import json

import pytest
from typer.testing import CliRunner

from sim import load
from sim.cli.app import make_app
from sim.scenario.finding import bundled

IDLE = ["--set", "rules.dying_can_act=true"]
WARNING = (
    'alternity/duel: rules.dying_can_act: this does nothing while dying_rules is "host"; '
    'set dying_rules = "layer", or remove this key'
)


@pytest.mark.parametrize("value", [True, False])
def test_a_key_that_is_given_warns_only_while_its_switch_is_off(value):
    given = {"rules.dying_can_act": value}
    assert load("alternity/duel", given).warnings == (WARNING,)
    assert not load("alternity/duel", given | {"rules.dying_rules": "layer"}).warnings
    assert not load("fate/duel", given).warnings


def test_a_number_is_off_at_zero():
    (warning,) = load(
        "fate/duel", {"rules.penalty_unit": 0, "rules.disadvantage_units": 3}
    ).warnings
    assert "set penalty_unit above 0" in warning


def test_no_bundled_fight_warns():
    assert not [warning for name in bundled() for warning in load(name).warnings]


@pytest.mark.parametrize(
    "command", ["check", "fight", "sweep --vary max_rounds=1,2 -n 2 --engine python --jobs 1"]
)
def test_a_command_warns_once_on_standard_error(command):
    said = CliRunner().invoke(make_app(), [*command.split(), "alternity/duel", *IDLE])
    assert said.exit_code == 0 and said.stderr.count(f"warning: {WARNING}") == 1
    assert "does nothing" not in said.stdout


def test_check_gives_warnings_and_errors_as_json():
    said = CliRunner().invoke(make_app(), ["check", "alternity/duel", "nowhere", "--json", *IDLE])
    warned, wrong = json.loads(said.stdout)
    assert (warned["ok"], warned["warnings"], warned["errors"]) == (True, [WARNING], [])
    assert said.exit_code == 2 and not wrong["ok"] and "no such file" in wrong["errors"][0]
