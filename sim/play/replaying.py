"""Open a battle from whatever holds it: a log, its export, or a transcript."""

import os

from sim.keys.problems import BadInputError
from sim.report.battle import Battle
from sim.scenario.files import SUFFIXES
from sim.store.log import Log
from sim.store.opening import from_bytes, is_binary, is_export, is_log, read_bytes


def replay(
    log: Log | str | os.PathLike[str], to: int | None = None, *, lenient: bool = False
) -> Battle:
    """Fold a log, to its end or to the end of round `to`.

    `lenient` records a transcript's illegal lines as rulings.
    """
    if lenient and (isinstance(log, Log) or is_log(log)):
        raise BadInputError("--lenient", "it is for transcripts; leave it out")
    if not isinstance(log, Log):
        log = read_battle(read_bytes(log), os.fspath(log), lenient)
    return Battle.of(log) if to is None else Battle.of(log).up_to(to)


def read_battle(content: bytes, source: str, lenient: bool = False) -> Log:
    if is_binary(content) or is_export(content):
        return from_bytes(content, source)
    from sim.play.transcript import read_transcript

    return read_transcript(content, source, lenient=lenient)


def is_replayable(path: str | os.PathLike[str]) -> bool:
    """A log or a transcript, as against a scenario."""
    if is_log(path):
        return True
    if not os.path.isfile(path) or os.fspath(path).lower().endswith(SUFFIXES):
        return False
    from sim.play.transcript import is_transcript

    with open(path, "rb") as file:
        return is_transcript(file.read(65_536))
