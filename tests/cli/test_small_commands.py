import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from jsonschema import Draft7Validator

from sim import load
from sim.cli.app import make_app
from sim.cli.output import notice
from sim.scenario.files.documents import read_document
from sim.scenario.finding import bundled
from sim.systems.registry import BUNDLED
from tests.support.cli import battlefold
from tests.support.duel import DUEL_FILE, duel

COMMANDS = [command.name for command in make_app().registered_commands]


def test_every_system_bundles_a_duel_a_mirror_and_two_more():
    names = [json.loads(line)["name"] for line in battlefold("list", "--json").stdout.splitlines()]
    for system in BUNDLED:
        own = {name for name in names if name.startswith(f"{system}/")}
        assert own > {f"{system}/duel", f"{system}/mirror"} and len(own) >= 4
        assert load(f"{system}/mirror").keys.combatants["blue"].count == 4
    assert all(name in battlefold("list").stdout for name in names)


def test_new_writes_a_commented_copy_and_never_overwrites(tmp_path):
    file = tmp_path / "tonight.toml"
    battlefold("new", "alternity/ambush", file)
    assert "#" in file.read_text()
    assert load(file).state == load("alternity/ambush").state
    file.write_text("mine")
    assert "this file exists" in battlefold("new", "alternity/ambush", file, status=2).stderr
    assert file.read_text() == "mine"


def test_a_misspelt_bundled_name_gets_a_suggestion():
    for command in ("new", "run", "check"):
        assert '"alternity/ambush"?' in battlefold(command, "alternity/ambsh", status=2).stderr


def test_check_reports_each_file_and_fails_if_any_is_wrong(tmp_path):
    (tmp_path / "bad.toml").write_text("system = d20")
    result = battlefold("check", tmp_path / "bad.toml", DUEL_FILE, status=2)
    assert (
        "bad.toml: line 1, column 10: this is not valid TOML; put text in quotes" in result.stderr
    )
    assert "duel.toml: ok" in result.stdout


@pytest.fixture(scope="module")
def validator():
    schema = json.loads(battlefold("schema").stdout)
    Draft7Validator.check_schema(schema)
    return Draft7Validator(schema)


@pytest.mark.parametrize("name", bundled())
def test_the_schema_accepts_each_bundled_scenario(validator, name):
    validator.validate(read_document(bundled()[name]))


@pytest.mark.parametrize(
    "document",
    [duel({"hitpoints": 3}), duel({"count": -1}), duel(sides={"red": {"targets": "all"}}), {}],
)
def test_the_schema_refuses_what_the_loader_refuses(validator, document):
    assert not validator.is_valid(document)


@pytest.mark.parametrize("command", COMMANDS)
def test_help_shows_an_example_within_80_columns(command):
    output = battlefold(command, "--help").stdout
    assert f"battlefold {command}" in " ".join(output.partition("Example")[2].split())
    assert max(map(len, output.splitlines())) <= 80


@pytest.mark.parametrize(
    ("typed", "completed"), [("sch", "schema"), ("run alternity/amb", "alternity/ambush")]
)
def test_the_shell_completes_commands_and_bundled_names(typed, completed):
    words = {"COMP_WORDS": f"battlefold {typed}", "COMP_CWORD": str(len(typed.split()))}
    done = subprocess.run(
        [Path(sys.executable).with_name("battlefold")],
        env=os.environ | words | {"_BATTLEFOLD_COMPLETE": "complete_bash"},
        capture_output=True,
        text=True,
        check=True,
    )
    assert done.stdout.split() == [completed]


@pytest.mark.parametrize(("terminal", "lines"), [(True, 2), (False, 1)])
def test_a_long_message_is_wrapped_only_on_a_terminal(capsys, monkeypatch, terminal, lines):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    notice("word " * 20)
    assert len(capsys.readouterr().err.splitlines()) == lines
