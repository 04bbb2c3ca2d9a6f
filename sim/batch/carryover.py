"""What one side takes from each fight of a day into the next."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from events.core.roster import Combatant, Force, Presence, Status
from sim.batch.tally import MOST_SUMMARIES
from sim.engine.addresses import Address, addresses
from sim.keys.spelling import plain
from sim.scenario.loading import Scenario

#: Bounds the memory of the words on their way from one fight to the next.
MOST_WORDS = 1 << 17

Column = NDArray[np.int64]
#: By combatant and label, the latest value in each battle. One who sits a fight out keeps theirs.
Ledger = dict[tuple[str, "str | Own"], Column]


class Own(NamedTuple):
    """A field of `Presence`, apart from any label of a system's."""

    field: str


STATUS, HEADS = Own("status"), Own("heads")


class Carryover:
    """One fight's share of the ledger: the words that its battles start with, and end with."""

    def __init__(self, fight: Scenario, side: int) -> None:
        assert fight.system.carried
        self.state, self.side = fight.state, side
        self.members = {
            plain(name): who
            for who, name in enumerate(fight.names["combatants"])
            if fight.state[Combatant][who].side == side
        }
        self.cells: dict[tuple[str, str | Own], Address] = {}
        for name, who in self.members.items():
            own = fight.system.carried(fight.state, fight.names, who)
            self.cells |= {(name, label): cell for label, cell in own.items()}
            self.cells |= {(name, each): (Presence, who, each.field) for each in (STATUS, HEADS)}
        self._word_at = {address: at for at, address in enumerate(addresses(fight.state))}
        self.kept_at = [self._word_at[address] for address in self.cells.values()]
        self.brought_at: list[int] = []
        #: The most battles that may be packed at once.
        self.room = max(1, min(MOST_SUMMARIES, MOST_WORDS // len(self.cells)))
        self.first = 0
        self.brought = self.kept = np.zeros((0, 0), np.int64)

    def pack(self, ledger: Ledger, first: int, battles: int) -> None:
        """Get ready for these battles."""
        starts = {
            address: ledger[key]
            for key, address in self.cells.items()
            if key in ledger and not isinstance(key[1], Own)
        } | self._presences(ledger, battles)
        self.brought_at = [self._word_at[address] for address in starts]
        self.brought = np.stack(list(starts.values()), axis=1)
        self.first, self.kept = first, np.zeros((battles, len(self.cells)), np.int64)

    def unpack(self, ledger: Ledger) -> None:
        ledger |= zip(self.cells, self.kept.T, strict=True)

    def words_for(self, battles: range) -> Column:
        return self.brought[self._rows_of(battles)].ravel()

    def keep(self, battles: range, words: Column | list[int]) -> None:
        shape = len(battles), len(self.cells)
        self.kept[self._rows_of(battles)] = np.reshape(words[: shape[0] * shape[1]], shape)

    def _rows_of(self, battles: range) -> slice:
        return slice(battles.start - self.first, battles.stop - self.first, battles.step)

    def _presences(self, ledger: Ledger, battles: int) -> dict[Address, Column]:
        """The fallen stay out and a group keeps its losses; those who only left come back."""
        force = self.state[Force][self.side]
        counts = {name: np.full(battles, count) for name, count in vars(force).items()}
        starts: dict[Address, Column] = {}
        for name, who in self.members.items():
            fresh = self.state[Presence][who]
            if (name, STATUS) not in ledger or fresh.status == Status.DEAD:
                continue
            status, heads = ledger[name, STATUS], np.minimum(ledger[name, HEADS], fresh.heads)
            fallen = (status == Status.DOWN) | (status == Status.DEAD)
            starts |= {
                (Presence, who, "status"): np.where(fallen, status, fresh.status),
                (Presence, who, "heads"): heads,
                (Presence, who, "has_fallen"): fallen | fresh.has_fallen,
                (Presence, who, "thinned"): (heads < fresh.heads) | fresh.thinned,
            }
            if fresh.status in (Status.STANDING, Status.WAITING):
                lost = fresh.heads - np.where(fallen, 0, heads)
                counts["standing" if fresh.status == Status.STANDING else "waiting"] -= lost
                counts["lost"] += lost
        return starts | {(Force, self.side, name): count for name, count in counts.items()}
