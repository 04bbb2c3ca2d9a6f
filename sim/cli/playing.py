"""The work of `play`: start a new fight, or continue one from a log or a transcript."""

import os
import sys
from collections.abc import Sequence

import attrs

from events import State
from events.core.practice import Playbook
from events.log.frames import SIGNATURE
from sim.api.replay import is_replayable, replay
from sim.cli.starting import practised
from sim.engine.table.practice import practising_sides
from sim.errors import BadInputError
from sim.files.reading import first_bytes
from sim.keys.problems import Place
from sim.play.terminal.console import Console
from sim.scenario.loading import load
from sim.scenario.settings import Settings
from sim.store.logs.journal import Journal
from sim.store.logs.log import Log
from sim.store.logs.opening import reporting_damage


def open_fight(name: str, seed: int | None, settings: Settings, lenient: bool) -> Log:
    if not is_replayable(name):
        if lenient:
            raise BadInputError("--lenient", "it is for transcripts; leave it out")
        return Log.unplayed(practised(load(name, settings), seed or 0), seed or 0)
    if settings or seed is not None:
        raise BadInputError(name, "this fight has begun; --set and --seed are for a new one")
    log = replay(name, lenient=lenient)
    if Playbook in log.start or not practising_sides(log.start):
        return log
    # A transcript has no playbook.
    learned: State = {Playbook: practised(log.scenario(), log.seed).state[Playbook]}
    return attrs.evolve(log, start={**log.start, **learned}, state={**log.state, **learned})


def seated(log: Log, sides: Sequence[str], dice: str | None) -> Log:
    """What is not stated stays as it was when the log was begun."""
    place, known = Place(), log.names["sides"]
    names = [each for side in sides for each in ([side] if side in known else side.split(","))]
    found = [place.at("--as").find(name, known, "side") or "" for name in names]
    manner = dice and place.at("--dice").find(dice, ("auto", "manual"), "such way with dice as")
    place.raise_if_wrong(log.source)
    manual = log.manual_dice if manner is None else manner == "manual"
    return attrs.evolve(log, seats=tuple(found) or log.seats, manual_dice=manual)


def play(log: Log, output: str | os.PathLike[str] | None, force: bool) -> Log:
    """Play at the terminal, in `output` or else in the log's own file. Returns it as it stands."""
    if output is None or (is_own_file(log) and same_file(output, log.source)):
        if not is_own_file(log):
            raise BadInputError(log.source, "say where to keep the log: -o tonight.bflog")
        output = log.source
    else:
        log.save(output, force=force)
    journal = Journal(output)
    try:
        sides = [at for at, name in enumerate(log.names["sides"]) if name in (log.seats or [name])]
        with reporting_damage(log.source):
            console = Console(journal.log, journal, sides, log.manual_dice)
            console.play()
            sys.stdout.flush()
            return attrs.evolve(console.session.result(), source=os.fspath(output))
    finally:
        journal.close()


def same_file(one: str | os.PathLike[str], other: str) -> bool:
    return os.path.exists(one) and os.path.samefile(one, other)


def is_own_file(log: Log) -> bool:
    return first_bytes(log.source).startswith(SIGNATURE)
