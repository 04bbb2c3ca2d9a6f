"""Each dependency at work once. `.ci/pythons` runs these on other Pythons and lowest versions."""

import shlex
from pathlib import Path

import pytest

from sim import run
from sim.rl import env
from tests.support.cli import battlefold
from tests.support.duel import DUEL_FILE

FEW = "-n 20 --engine python --jobs 1"
SHIP = "<Vehicle><Name>Wren</Name><Silhouette>3</Silhouette></Vehicle>"


@pytest.mark.parametrize(
    ("commands", "printed"),
    [
        (["--help"], "Simulate and replay"),
        ([f"run duel.toml {FEW} --db a.db --html a.html", "history a.db"], "first"),
        ([f"sweep duel.toml --vary max_rounds=1..2 {FEW} --csv a.csv"], "max_rounds"),
        (["fight fate/duel -o a.bflog", "export a.bflog"], '"format"'),
        (["import ship.xml -o ships.toml", "check ships.toml"], "ok, vehicles"),
        (["odds alternity 14"], "%"),
        (["play duel.toml -o a.bflog", "replay a.bflog"], "seed 0"),
    ],
    ids=lambda value: value[0].split()[0] if isinstance(value, list) else "",
)
def test_a_command_works(tmp_path, monkeypatch, commands, printed):
    monkeypatch.chdir(tmp_path)
    Path("duel.toml").write_bytes(DUEL_FILE.read_bytes())
    Path("ship.xml").write_text(SHIP)
    results = [battlefold(*shlex.split(each), input="") for each in commands]
    assert printed in results[-1].stdout


def test_the_engines_agree():
    digests = {run(DUEL_FILE, 20, engine=each, jobs=2).digest for each in ("python", "compiled")}
    assert len(digests) == 1


def test_the_environment_observes():
    game = env(DUEL_FILE)
    game.reset(seed=0)
    assert game.observation_space("first").contains(game.observe("first"))
