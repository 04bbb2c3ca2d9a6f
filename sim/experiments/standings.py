"""The result of a tournament."""

from typing import NamedTuple

from attrs import frozen

from sim.batch.figures import Grid, level, level_cells, level_in_words
from sim.batch.statistics import Estimate
from sim.experiments.builds.sheets import breaches, price_json
from sim.experiments.outcomes import Measures, Outcome, Row, measures_json
from sim.interface.creation import Price

#: A larger matrix is shown as a list, to fit a terminal.
MOST_COLUMNS = 7


class Match(NamedTuple):
    """One entrant against another, over both seats."""

    entrant: str
    opponent: str
    score: Estimate  # a win counts 1 and a draw a half
    measured: Estimate
    battles: int
    measures: Measures

    def to_json(self) -> Row:
        figures = {"score": self.score._asdict(), "measured": self.measured._asdict()}
        return self._asdict() | figures | {"measures": measures_json(self.measures)}


class Standing(NamedTuple):
    entrant: str
    rating: Estimate
    score: Estimate  # against the whole field
    measured: Estimate
    measures: Measures

    def to_json(self) -> Row:
        figures = {name: getattr(self, name)._asdict() for name in ("rating", "score", "measured")}
        return {"entrant": self.entrant, **figures, "measures": measures_json(self.measures)}


@frozen(kw_only=True, slots=False, eq=False, repr=False)
class Tournament(Outcome):
    KIND = "tournament"
    #: Of each entrant's own side; or else the name of a measure such as `hostage.dead`.
    quantity: str
    entrants: list[str]
    #: Of the builds that have one.
    prices: dict[str, Price]
    #: By entrant and opponent, both ways round.
    matches: dict[tuple[str, str], Match]
    #: The best first. Empty if Ctrl-C came before every pairing was played.
    standings: list[Standing]
    #: The score of whoever sat in the first seat.
    first_seat: Estimate
    # The rest rests on `fresh`: the pairings that seemed to show something, played again.
    dominant: str | None
    cycles: list[tuple[str, ...]]
    fresh: list[Match]
    fresh_seed: int

    @property
    def ranked(self) -> list[str]:
        return [standing.entrant for standing in self.standings] or self.entrants

    @property
    def is_rate(self) -> bool:
        return self.quantity != "rounds"

    def tables(self) -> list[Grid]:
        grids = [self._standings()] if self.standings else []
        grids.append(self._matrix("score", "Score (a draw counts half)", True))
        if self.quantity != "wins":
            grids.append(self._matrix("measured", self.quantity, self.is_rate))
        return grids

    def findings(self) -> list[str]:
        found = [
            f"{name} is an illegal build: {'; '.join(breaches(price))}."
            for name, price in self.prices.items()
            if breaches(price)
        ]
        if self.dominant:
            own = [match for match in self.fresh if match.entrant == self.dominant]
            closest = min(own, key=lambda match: match.score.value)
            score = level_in_words(closest.score, True)
            found.append(
                f"{self.dominant} is dominant: it beats every other, on fresh battles too. "
                f"Its closest score is {score}, against {closest.opponent}."
            )
        elif not self.effort.interrupted:
            found.append("None is dominant: no entrant clearly beats every other.")
        found += [
            f"A cycle, on fresh battles too: {' beats '.join([*cycle, cycle[0]])}."
            for cycle in self.cycles
        ]
        seat = f"first seat scores {level_in_words(self.first_seat, True)}."
        even = self.first_seat.covers(0.5)
        return [
            *found,
            f"No clear difference between the seats: the {seat}" if even else f"The {seat}",
        ]

    def rows(self) -> list[Row]:
        def row(entrant: str, opponent: str, figure: str, found: Estimate) -> Row:
            return {"entrant": entrant, "opponent": opponent, "figure": figure, **found._asdict()}

        every = [
            row(names["entrant"], names["opponent"], figure, found)
            for names, measures in self.variants()
            for figure, found in measures.items()
        ]
        fresh = [row(each.entrant, each.opponent, "fresh score", each.score) for each in self.fresh]
        rows = [*every, *fresh, row("", "", "first seat", self.first_seat)]
        prices = {name: price_json(price) for name, price in self.prices.items()}
        return [
            each | {key: prices[each["entrant"]][key] for key in ("cost", "legal")}
            if each["entrant"] in prices
            else each
            for each in rows
        ]

    def variants(self) -> list[tuple[Row, Measures]]:
        """Each entrant against the whole field, which has no name, and then each pairing."""
        overall: list[tuple[Row, Measures]] = [
            (
                {"entrant": each.entrant, "opponent": ""},
                {"rating": each.rating, "score": each.score, **each.measures},
            )
            for each in self.standings
        ]
        return overall + [
            ({"entrant": one, "opponent": other}, {"score": match.score, **match.measures})
            for (one, other), match in self.matches.items()
        ]

    def figures(self) -> Row:
        return {
            "measure": self.quantity,
            "entrants": self.entrants,
            "standings": [
                {**each.to_json(), **price_json(self.prices.get(each.entrant))}
                for each in self.standings
            ],
            "matrix": [match.to_json() for match in self.matches.values()],
            "first_seat": self.first_seat._asdict(),
            "dominant": self.dominant,
            "cycles": [list(cycle) for cycle in self.cycles],
            "fresh": [match.to_json() for match in self.fresh],
            "fresh_seed": self.fresh_seed,
        }

    def _standings(self) -> Grid:
        shown = ("score", True) if self.quantity == "wins" else ("measured", self.is_rate)
        rows = [
            (
                str(place),
                each.entrant,
                f"{each.rating.value:.0f}",
                f"{each.rating.low:.0f} to {each.rating.high:.0f}",
                *level_cells(getattr(each, shown[0]), shown[1]),
                *[self._cost(each.entrant)] * bool(self.prices),
            )
            for place, each in enumerate(self.standings, 1)
        ]
        figure = "Score" if self.quantity == "wins" else self.quantity
        headings = ("", "Entrant", "Rating", "95% interval", figure, "95% interval")
        return Grid((*headings, *["Cost"] * bool(self.prices)), rows, (1,))

    def _cost(self, entrant: str) -> str:
        price = self.prices.get(entrant)
        return f"{'illegal: ' * bool(breaches(price))}{price.pools[0].spent}" if price else ""

    def _matrix(self, figure: str, title: str, is_rate: bool) -> Grid:
        found: dict[tuple[str, str], Estimate] = {
            pair: getattr(match, figure) for pair, match in self.matches.items()
        }
        ranked = self.ranked
        if len(ranked) > MOST_COLUMNS:
            pairs = [(one, other) for one in ranked for other in ranked if (one, other) in found]
            lines = [(*pair, *level_cells(found[pair], is_rate)) for pair in pairs]
            return Grid(("Entrant", "Against", title, "95% interval"), lines, (0, 1))
        cells = {pair: level(each.value, is_rate) for pair, each in found.items()}
        rows = [
            (str(place), one, *(cells.get((one, other), "") for other in ranked))
            for place, one in enumerate(ranked, 1)
        ]
        widest = level(max(each.margin for each in found.values()), is_rate)
        caption = f"{title} of each row against each column, within ±{widest} at 95%."
        headings = ("", "Entrant", *(f"v {place}" for place in range(1, len(ranked) + 1)))
        return Grid(headings, rows, (1,), caption)
