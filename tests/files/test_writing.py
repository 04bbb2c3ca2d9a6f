"""Nothing of the user's is overwritten or lost."""

import errno
import os
import subprocess
import sys
from pathlib import Path, PurePosixPath, PureWindowsPath

import pytest

from sim.files import shell
from sim.store.database.opening import address_of
from tests.support.cli import battlefold

FIGHT = 'system = "d20"\nrosters = "party.csv"\n'
QUICK = ("-n", 5, "--engine", "python", "--jobs", 1)
RUN = ("run", "fight.toml", *QUICK)
COMPARE = ("compare", "fight.toml", "--set", "max_rounds=2", *QUICK)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("fight.toml").write_text(FIGHT)
    Path("party.csv").write_text("name,side\n侍,red\nBo,blue\n", encoding="utf-8")


def contents():
    return {path.name: path.read_bytes() for path in Path().iterdir()}


@pytest.mark.parametrize(
    "words",
    [
        ("fight", "fight.toml", "-o", "fight.toml"),
        ("fight", "fight.toml", "-o", "link.toml"),
        ("fight", "fight.toml", "--html", "party.csv"),
        (*RUN, "--csv", "party.csv"),
        (*COMPARE, "--html", "./fight.toml"),
        (*RUN, "--db", "new.db", "--csv", "new.db"),
        ("replay", "a.bflog", "--to", 1, "-o", "a.bflog"),
        ("play", "fight.toml", "-o", "party.csv"),
    ],
)
def test_not_even_force_writes_over_an_input(words):
    os.link("fight.toml", "link.toml")
    battlefold("fight", "fight.toml", "-o", "a.bflog")
    before = contents()
    assert "this command reads that file" in battlefold(*words, "--force", status=2).stderr
    assert contents() == before


@pytest.mark.parametrize(
    "words",
    [
        (*RUN, "--csv", "mine.csv"),
        (*COMPARE, "--csv", "mine.csv"),
        ("fight", "fight.toml", "--html", "mine.html"),
    ],
)
def test_a_report_replaces_a_report_but_another_file_only_with_force(words):
    mine = Path(words[-1])
    mine.write_text("<!doctype html><title>My campaign</title>")
    mine.chmod(0o600)
    assert "add --force" in battlefold(*words, status=2).stderr
    assert "My campaign" in mine.read_text()
    battlefold(*words, "--force")
    battlefold(*words)
    assert b"My campaign" not in mine.read_bytes() and mine.stat().st_mode & 0o777 == 0o600


def test_a_failed_write_names_the_file_keeps_the_old_one_and_prints_the_result(monkeypatch):
    battlefold(*RUN, "--csv", "out.csv")
    before = contents()

    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    failed = battlefold(*RUN, "--seed", 1, "--csv", "out.csv", status=2)
    assert "out.csv: it cannot be written: No space" in failed.stderr and "red" in failed.stdout
    assert contents() == before


def command(*words, **options):
    script = "from sim.cli import main; main()"
    return subprocess.run([sys.executable, "-c", script, *map(str, words)], **options)


def test_a_reader_that_leaves_changes_neither_the_files_nor_the_status():
    gone, pipe = os.pipe()
    os.close(gone)
    words = (*RUN, "--set", "expect.rounds=90..99", "--csv", "out.csv")
    assert command(*words, stdout=pipe, stderr=pipe).returncode == 1
    os.close(pipe)
    assert "wins,red" in Path("out.csv").read_text(encoding="utf-8")


def test_redirected_output_is_utf8_whatever_the_locale():
    narrow = os.environ | {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    assert "侍".encode() in command("fight", "fight.toml", env=narrow, capture_output=True).stdout


def test_a_command_for_windows_has_double_quotes(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    line = shell.command_line("run", r"C:\a\b.toml", "R&D", "my fights\\", 'name="A B"', "at=50%")
    assert line == r'run C:\a\b.toml "R&D" "my fights\\" "name=""A B""" at=50%'


@pytest.mark.parametrize(
    ("path", "address"),
    [
        (PureWindowsPath(r"\\nas\games\runs.db"), "file:////nas/games/runs.db"),
        (PureWindowsPath(r"C:\My games\runs.db"), "file:///C:/My%20games/runs.db"),
        (PurePosixPath("/games/#1?.db"), "file:///games/%231%3F.db"),
    ],
)
def test_a_databases_address_has_no_authority(path, address):
    assert address_of(path) == address
