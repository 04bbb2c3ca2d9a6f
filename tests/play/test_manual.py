"""The examples of `docs/play.md` that the manual's own test cannot run."""

import re
import shlex
from pathlib import Path

from sim import replay
from tests.support.cli import battlefold

PAGE = (Path(__file__).parents[2] / "docs" / "play.md").read_text("utf-8")


def test_the_piped_commands_begin_a_fight_and_go_on_with_it(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    piped = re.findall(r"(?m)^echo (\w+) \| battlefold (.*)", PAGE)
    for typed, command in piped:
        told = battlefold(*shlex.split(command), input=typed)
        assert "No:" not in told.stdout and "Saved." in told.stderr
    assert piped and replay("tonight.bflog").rounds


def test_the_transcript_is_legal(tmp_path):
    (notes,) = re.findall(r"(?ms)^```text\n(.*?)^```", PAGE)
    (tmp_path / "friday.txt").write_text(notes, "utf-8")
    assert "verified" in battlefold("replay", tmp_path / "friday.txt", "--verify").stdout
