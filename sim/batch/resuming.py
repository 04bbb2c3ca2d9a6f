"""A pool that saves its progress in a database, and never plays a saved battle again."""

import hashlib
import json
import zlib
from collections.abc import Iterator
from time import monotonic
from typing import Self

from attrs import Factory, astuple, define

from events.records import tag
from sim.batch.day import Day, fights_of, fingerprint_of
from sim.batch.engines import Pool
from sim.batch.tally import Tally, joined
from sim.scenario.loading import Scenario
from sim.store.database.opening import FilePath, prepare, reading, writing

#: A killed run loses at most this much work.
SAVE_SECONDS = 1.0
SAME_BATTLES = "state = :state AND fingerprint = :fingerprint AND seed = :seed AND first = :first"


@define(eq=False)
class Stretch:
    """Consecutive battles, on their way to one checkpoint."""

    seed: int
    first: int
    saved: Tally = Factory(Tally)
    unsaved: list[Tally] = Factory(list)


class ResumingPool:
    def __init__(self, pool: Pool, db: FilePath) -> None:
        self.pool, self.db = pool, db
        self.scenario, self.summaries, self.engine = pool.scenario, pool.summaries, pool.engine
        #: How many battles have come from the database.
        self.resumed = 0
        self._key = {
            "state": state_key(pool.scenario),
            "fingerprint": fingerprint_of(pool.scenario),
            "has_summaries": pool.summaries,
        }
        self._under_way: list[Stretch] = []

    def __enter__(self) -> Self:
        prepare(self.db)
        self.pool.__enter__()
        return self

    def __exit__(self, *exception: object) -> None:
        self.pool.__exit__(*exception)
        for stretch in self._under_way:
            self._save(stretch)

    def play(self, seed: int, first: int, battles: int) -> Iterator[Tally]:
        end = first + battles
        while first < end and (tally := self._recall(seed, first, end - first)):
            first += tally.battles
            self.resumed += tally.battles
            yield tally
        stretch, due = Stretch(seed, first), monotonic() + SAVE_SECONDS
        self._under_way.append(stretch)
        for tally in self.pool.play(seed, first, end - first):
            stretch.unsaved.append(tally)
            if monotonic() >= due:
                self._save(stretch)
                due = monotonic() + SAVE_SECONDS
            yield tally
        self._save(stretch)
        self._under_way.remove(stretch)

    def _recall(self, seed: int, first: int, most: int) -> Tally | None:
        """The longest checkpoint that begins at `first` and fits."""
        with reading(self.db) as db:
            found = db.execute(
                f"SELECT tally FROM checkpoints WHERE {SAME_BATTLES} AND battles <= :most"
                " AND has_summaries = :has_summaries ORDER BY battles DESC LIMIT 1",
                self._key | {"seed": seed, "first": first, "most": most},
            ).fetchone()
        try:
            return Tally(*json.loads(zlib.decompress(found[0]))) if found else None
        except zlib.error:  # its checksum failed, so the battles are played again
            return None

    def _save(self, stretch: Stretch) -> None:
        fresh, stretch.unsaved = stretch.unsaved, []
        if not fresh:
            return
        tally = joined([stretch.saved, *fresh])
        row = self._key | {"seed": stretch.seed, "first": stretch.first}
        packed = zlib.compress(json.dumps(astuple(tally, recurse=False)).encode(), 1)
        with writing(self.db) as db:
            table = db.table("checkpoints")
            table.delete_where(
                f"{SAME_BATTLES} AND battles = :battles AND has_summaries = :has_summaries",
                row | {"battles": stretch.saved.battles},
            )
            table.insert(row | {"battles": tally.battles, "tally": packed}, replace=True)
        # A plain tally has a fixed size, so one row can grow with the run. Summaries have not.
        if self.summaries:
            stretch.first += tally.battles
        else:
            stretch.saved = tally


def state_key(scenario: Scenario) -> str:
    """A hash of all that a battle depends on besides the seed and the rules' code."""
    facts: list[object] = [
        [fight.state[record] for record in sorted(fight.state, key=tag)]
        for fight in fights_of(scenario)
    ]
    for casts in filter(None, (fight.casts for fight in fights_of(scenario))):
        facts += [casts.draws, casts.count, casts.entries, casts.highest.state]
    if isinstance(scenario, Day):  # what is carried goes by name
        facts += [scenario.seats, *(fight.names for fight in scenario.fights)]
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:24]
