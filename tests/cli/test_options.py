import re

import pytest
from typer import Exit
from typer.main import get_command

from sim.cli.app import make_app
from sim.cli.options import complete_scenario
from tests.support.cli import battlefold
from tests.support.duel import DUEL_FILE


def test_a_scenario_completes_to_bundled_names_files_and_folders(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "fate night").mkdir()
    (tmp_path / "fateful [1].toml").touch()
    assert {"fate/duel", "fate night/", "fateful [1].toml"} <= set(complete_scenario("fate"))
    assert complete_scenario("fateful [") == ["fateful [1].toml"]
    assert complete_scenario("fate/d") == ["fate/duel"]


COMMANDS = get_command(make_app()).commands
SINGLE = [
    (name, option)
    for name, command in COMMANDS.items()
    for option in command.params
    if option.opts[0].startswith("-") and not option.multiple
]


def test_every_option_that_takes_one_value_is_refused_twice(capsys):
    assert len(SINGLE) > 100
    for name, option in SINGLE:
        if option.is_flag and not option.secondary_opts:
            continue
        first, second = option.opts[0], (option.secondary_opts or option.opts)[-1]
        words = [first, second] if option.is_flag else [first, "1", f"{second}", "2"]
        with pytest.raises(Exit) as stopped:
            COMMANDS[name].make_context(name, words)
        assert stopped.value.exit_code == 2
        assert re.match(f"error: {first}.* given 2 times", capsys.readouterr().err), (name, first)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (("run", DUEL_FILE, "--measure", "first", "--measure=rounds"), "--measure: it is given 2"),
        (("run", DUEL_FILE, "--set", "max_rounds=3", "--set", "Max-Rounds=4"), "given twice"),
        (("sweep", DUEL_FILE, "--set", "max_rounds=3", "--vary", "max_rounds=4,5"), "--vary gives"),
        (("odds", "alternity", 14, "--step", 1, "--set", "step=2"), "gives it too"),
    ],
)
def test_a_value_that_another_would_replace_is_refused(words, message):
    assert message in battlefold(*words, status=2).stderr
