"""How each side won and lost, in words: by which goal, and by which failure."""

from collections import Counter

from events.core.clock import Ending
from events.core.goals import Objective
from sim.batch.statistics import endings_of
from sim.batch.tally import Tally
from sim.scenario.loading import Scenario

#: What a side's loss is called, by how the winner won, where it has no failure to blame.
LOSSES = {Ending.DEFEAT: "defeated", Ending.ROUT: "routed", Ending.SURRENDER: "surrendered"}


class Reasons:
    """Each battle that has a winner counts once for each side. The commonest reason is first."""

    def __init__(self, scenario: Scenario, tally: Tally) -> None:
        self.tally, self.sides = tally, scenario.sides
        self.objectives: tuple[Objective, ...] = scenario.state.get(Objective, ())
        self.wordings = scenario.names.get("goals", ())

    def won_by(self, side: int) -> dict[str, int]:
        found = Counter[str]()
        for ending, times in endings_of(self.tally, side).items():
            blamed = Counter[str]()
            for other, name in enumerate(self.sides if ending == Ending.FAILURE else ()):
                for words, often in self.undoings(other, side, ending).items():
                    blamed[f"{name}: {words}"] = often
            # Where several sides failed in one battle, no one failure won it.
            found += blamed if blamed.total() == times else Counter({self.way(side, ending): times})
        return dict(found.most_common())

    def lost_by(self, side: int) -> dict[str, int]:
        found = Counter[str]()
        for winner, name in enumerate(self.sides):
            for ending, times in endings_of(self.tally, winner).items() if winner != side else ():
                blamed = self.undoings(side, winner, ending)
                otherwise = LOSSES.get(ending) or f"{name}: {self.way(winner, ending)}"
                found += blamed + Counter({otherwise: times - blamed.total()})
        return dict(found.most_common())

    def way(self, winner: int, ending: Ending) -> str:
        if ending != Ending.GOAL:
            return "the others failed" if ending == Ending.FAILURE else ending.name.lower()
        rows = zip(self.objectives, self.wordings, strict=True)
        return " and ".join(words for row, words in rows if row.side == winner and not row.fails)

    def undoings(self, side: int, winner: int, ending: Ending) -> Counter[str]:
        """What kept a side from winning the battles that ended in one way."""
        first = (winner * len(Ending) + ending) * len(self.objectives)
        return Counter(
            {
                words if row.fails else f"{words} out of reach": times
                for at, (row, words) in enumerate(zip(self.objectives, self.wordings, strict=True))
                if row.side == side and (times := self.tally.counts["undoings"][first + at])
            }
        )
