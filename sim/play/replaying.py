"""Open a battle from whatever holds it."""

import os

from sim.report.battle import Battle
from sim.store.log import Log
from sim.store.opening import open_log


def replay(log: Log | str | os.PathLike[str], to: int | None = None) -> Battle:
    """Fold a log, to its end or to the end of round `to`."""
    battle = Battle.of(log if isinstance(log, Log) else open_log(log))
    return battle if to is None else battle.up_to(to)
