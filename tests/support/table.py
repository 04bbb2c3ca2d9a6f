"""A fight at the table, typed at `play` or read from notes."""

import json

from sim import replay
from sim.play.transcript.reading import read_transcript
from sim.store.logs.steps import first_difference
from tests.support.cli import battlefold


def play(source, *lines, log=None, flags=()):
    told = battlefold("play", source, *flags, *(["-o", log] if log else []), input="\n".join(lines))
    assert first_difference(replay(log or source)) is None
    return told.stdout


def read(scenario, lines, lenient=False):
    log = read_transcript(f"scenario {scenario}\n{lines}".encode(), "notes.txt", lenient=lenient)
    assert first_difference(log) is None
    return log


def saved(document, folder):
    (folder / "fight.json").write_text(json.dumps(document))
    return folder / "fight.json"


def echoes(told):
    return [line.removeprefix("  = ") for line in told.splitlines() if line.startswith("  = ")]
