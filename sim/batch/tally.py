"""What a batch keeps of its battles. It does not grow with their number."""

from collections.abc import Iterable, Mapping
from operator import add
from typing import NamedTuple

from attrs import Factory, frozen

from sim.engine.dice import MASK
from sim.engine.table.batches import SUMMARY_WORDS

#: The most battles in a chunk whose summaries are kept.
MOST_SUMMARIES = 8192


class Summary(NamedTuple):
    """One battle, for a caller that asks for each."""

    winner: int
    ending: int
    rounds: int
    events: int
    digest: int
    any_dead: int  # a bit for each side
    all_down: int
    any_down: int
    done: int  # a bit for each task
    watched: int  # the marks of those who are `Watched`


@frozen
class Tally:
    battles: int = 0
    #: By the names and in the layout of `sim.engine.table.tallies`.
    counts: Mapping[str, list[int]] = Factory(dict)
    #: Each battle's `Summary`, end to end, where they were asked for. Adding tallies drops them.
    summary_words: list[int] = Factory(list)

    def __add__(self, other: "Tally") -> "Tally":
        if not (self.battles and other.battles):
            return Tally(self.battles + other.battles, (self if self.battles else other).counts)
        counts = {
            name: list(
                map(earliest if name.endswith("examples") else add, mine, other.counts[name])
            )
            for name, mine in self.counts.items()
        }
        return Tally(self.battles + other.battles, counts)

    @property
    def events(self) -> int:
        return self.counts["events_played"][0]

    @property
    def digest(self) -> str:
        high, low = self.counts["digest_halves"]
        return f"{(high << 32) + low & MASK:016x}"

    @property
    def summaries(self) -> list[Summary]:
        words = self.summary_words
        return [
            Summary(*words[at : at + SUMMARY_WORDS]) for at in range(0, len(words), SUMMARY_WORDS)
        ]


def earliest(first: int, second: int) -> int:
    """Of two battle numbers, where 0 stands for none."""
    return min(first, second) or first or second


def joined(tallies: Iterable[Tally]) -> Tally:
    """Consecutive tallies as one, summaries included."""
    total, words = Tally(), []
    for tally in tallies:
        total += tally
        words += tally.summary_words
    return Tally(total.battles, total.counts, words)
