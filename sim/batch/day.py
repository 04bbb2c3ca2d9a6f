"""A day of fights as one thing to play: battle K of each starts from battle K of the last."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Self

from attrs import asdict, evolve, frozen

from events.core.clock import Encounter
from events.folding import thaw
from sim.batch.tally import Summary, Tally
from sim.batch.varied import FightWorker, VariedWorker, worker_for
from sim.batch.workers import Chunk, InterpretedWorker, program_of
from sim.engine.addresses import ChangingWords
from sim.engine.dice import name_key
from sim.engine.table.batches import SUMMARY_WORDS
from sim.keys.spelling import match
from sim.scenario.loading import Scenario

if TYPE_CHECKING:
    from sim.batch.carryover import Ledger


@frozen(kw_only=True, eq=False, repr=False)
class Day(Scenario):
    """A pool treats it as its first fight; a `DayWorker` plays all of them."""

    opener: Scenario
    later: tuple[Scenario, ...]
    side: str
    #: The number of that side in each fight.
    seats: tuple[int, ...]

    @classmethod
    def of(cls, fights: Sequence[Scenario], side: str) -> Self:
        opener, *later = fights
        seats = tuple(fight.sides.index(str(match(side, fight.sides))) for fight in fights)
        own, name = asdict(opener, recurse=False), opener.sides[seats[0]]
        return cls(**own, opener=opener, later=tuple(later), side=name, seats=seats)

    @property
    def fights(self) -> tuple[Scenario, ...]:
        return self.opener, *self.later

    def start_of(self, fight: int, seed: int, number: int) -> Scenario:
        """One fight as battle `number` of the day finds it."""
        worker = DayWorker(
            self, [worker_for(InterpretedWorker, each, True) for each in self.fights]
        )
        worker.play(Chunk(seed, number, 1))
        scenario = self.fights[fight].drawn(seed_of(fight, seed), number)
        carryover = worker.carryover[fight]
        rows = thaw(scenario.state)
        words = ChangingWords(rows, scenario.state)
        for at, word in zip(carryover.brought_at, carryover.brought[0].tolist(), strict=True):
            words[at] = word
        return evolve(scenario, state={record: tuple(each) for record, each in rows.items()})


def fights_of(scenario: Scenario) -> tuple[Scenario, ...]:
    return scenario.fights if isinstance(scenario, Day) else (scenario,)


def fingerprint_of(scenario: Scenario) -> str:
    return " ".join(program_of(each).fingerprint for each in fights_of(scenario))


def seed_of(fight: int, seed: int) -> int:
    """With one seed for all, a fighter would roll in each fight what they rolled in the first."""
    return name_key("fight", fight, seed) if fight else seed


def tally_of(fight: int, day: Tally) -> Tally:
    prefix = f"{fight}/"
    own = {name: counts for name, counts in day.counts.items() if name.startswith(prefix)}
    return Tally(day.battles, {name.removeprefix(prefix): counts for name, counts in own.items()})


class DayWorker:
    """Its tallies hold each fight's, for `tally_of`, and those of the day up to each fight."""

    def __init__(self, day: Day, workers: Sequence[FightWorker | VariedWorker]) -> None:
        from sim.batch.carryover import Carryover

        self.day, self.workers = day, workers
        self.carryover = [Carryover(*each) for each in zip(day.fights, day.seats, strict=True)]
        for worker, carryover in zip(workers, self.carryover, strict=True):
            worker.carryover = carryover
        self._most = min(each.room for each in self.carryover)

    def halt(self) -> None:
        for worker in self.workers:
            worker.halt()

    def play(self, chunk: Chunk) -> Tally:
        end = chunk.first + chunk.battles
        parts = (
            self._play_days(chunk.seed, first, min(self._most, end - first))
            for first in range(chunk.first, end, self._most)
        )
        return sum(parts, Tally())

    def _play_days(self, seed: int, first: int, days: int) -> Tally:
        import numpy as np

        ledger: Ledger = {}
        counts: dict[str, list[int]] = {}
        tallies, summaries = [], []
        for fight, (worker, carryover) in enumerate(zip(self.workers, self.carryover, strict=True)):
            carryover.pack(ledger, first, days)
            tally = worker.play(Chunk(seed_of(fight, seed), first, days))
            carryover.unpack(ledger)
            tallies.append(tally)
            summaries.append(np.reshape(tally.summary_words, (days, SUMMARY_WORDS)))
            counts |= {f"{fight}/{name}": each for name, each in tally.counts.items()}
        for name in ("events_played", "digest_halves"):
            counts[name] = list(
                map(sum, zip(*(each.counts[name] for each in tallies), strict=True))
            )
        # Each is by fight, then day.
        field = dict(zip(Summary._fields, np.transpose(summaries, (2, 0, 1)), strict=True))
        seats = np.array(self.day.seats)[:, None]
        counts["day/wins"] = np.minimum.accumulate(field["winner"] == seats).sum(axis=1).tolist()
        for name in ("any_dead", "all_down", "any_down"):
            so_far = np.maximum.accumulate(field[name] >> seats & 1)
            counts[f"day/{name}"] = so_far.sum(axis=1).tolist()
        longest = sum(each.state[Encounter][0].max_rounds for each in self.day.fights)
        counts["day/rounds"] = np.bincount(field["rounds"].sum(axis=0), None, longest + 1).tolist()
        return Tally(days, counts)
