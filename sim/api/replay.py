"""Open a battle from whatever holds it: a log, its export, or a transcript."""

import os

from sim.errors import BadInputError
from sim.files.reading import first_bytes
from sim.files.shell import command_line
from sim.report.battle import Battle
from sim.scenario.files.documents import SQLITE_SIGNATURE, SUFFIXES
from sim.scenario.finding import bundled
from sim.store.logs.log import Log
from sim.store.logs.opening import from_bytes, is_binary, is_export, is_log, read_bytes


def replay(
    log: Log | str | os.PathLike[str], to: int | None = None, *, lenient: bool = False
) -> Battle:
    """Fold a log, to its end or to the end of round `to`.

    `lenient` records a transcript's illegal lines as rulings.
    """
    if lenient and (isinstance(log, Log) or is_log(log)):
        raise BadInputError("--lenient", "it is for transcripts; leave it out")
    if not isinstance(log, Log):
        refuse_other_kinds(os.fspath(log))
        log = read_battle(read_bytes(log), os.fspath(log), lenient)
    return Battle.of(log) if to is None else Battle.of(log).up_to(to)


def refuse_other_kinds(name: str) -> None:
    """Say which command takes a scenario or a database."""
    if is_replayable(name):
        return
    if name.lower().endswith(SUFFIXES) if os.path.isfile(name) else name in bundled():
        fix = f"for one of its battles, use: battlefold fight {command_line(name)} -o LOG"
        raise BadInputError(name, f"this is a scenario, not a log; {fix}")
    if first_bytes(name).startswith(SQLITE_SIGNATURE):
        fix = f"list its runs with: battlefold history {command_line(name)}"
        raise BadInputError(name, f"this is a database, not a log; {fix}")


def read_battle(content: bytes, source: str, lenient: bool = False) -> Log:
    if is_binary(content) or is_export(content):
        return from_bytes(content, source)
    from sim.play.transcript.reading import read_transcript

    return read_transcript(content, source, lenient=lenient)


def is_replayable(path: str | os.PathLike[str]) -> bool:
    """A log or a transcript, as against a scenario."""
    if is_log(path):
        return True
    if not os.path.isfile(path) or os.fspath(path).lower().endswith(SUFFIXES):
        return False
    from sim.play.transcript.reading import is_transcript

    return is_transcript(first_bytes(path, 65_536))
