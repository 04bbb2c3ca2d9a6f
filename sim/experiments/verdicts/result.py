"""A verdict, as tables, sentences and JSON."""

from typing import NamedTuple

from attrs import frozen

from sim.batch.figures import Grid, change_cells, level_cells, percent
from sim.batch.players import sides_with_styles
from sim.batch.statistics import Estimate
from sim.experiments.outcomes import Measures, Outcome, Row, spoken
from sim.experiments.verdicts.lessons import Lesson
from sim.experiments.verdicts.plays import Play, everyone
from sim.scenario.measures import Measure

#: A fresh learner that gains more than this has found much that the practised side missed.
TRUSTED = 0.05
#: More draws than this, when all play well, are worth a word.
MANY_DRAWS = 0.1


class Challenge(NamedTuple):
    """What a side's win rate gains by learning afresh, against the others' final players."""

    side: str
    gain: Estimate
    pairs: int

    def to_json(self) -> Row:
        gain, low, high = self.gain
        return {"side": self.side, "gain": gain, "low": low, "high": high, "battles": self.pairs}


@frozen(kw_only=True, slots=False, eq=False, repr=False)
class Verdict(Outcome):
    KIND = "verdict"
    measure: Measure
    #: Nobody practised, then each side alone, then all.
    plays: list[Play]
    #: The most valuable first.
    lessons: list[Lesson]
    challenges: list[Challenge]
    #: The combatants whose own `tactics` stood in every play.
    as_written: list[str]

    @property
    def range(self) -> tuple[float, float]:
        values = [play.estimate.value for play in self.plays]
        return min(values), max(values)

    @property
    def sentence(self) -> str:
        """Such as "Crew wins 45% to 90%, depending on who plays well; 62% when both do."."""
        name, is_rate = self.measure.name, self.measure.is_rate
        low, high, best = (
            percent(each, 0) if is_rate else f"{each:.1f}"
            for each in (*self.range, self.plays[-1].estimate.value)
        )
        if self.measure.quantity == "wins":
            opening = f"{name[0].upper()}{name[1:]} {'win' if name.endswith('s') else 'wins'}"
        else:
            opening = f"The chance of {name} is" if is_rate else "A battle lasts"
        unit, found = "" if is_rate else " rounds", [play.estimate for play in self.plays]
        if low == high or max(each.low for each in found) <= min(each.high for each in found):
            return f"{opening} {best}{unit}, whoever plays well."
        all_do = f"{everyone(len(self.plays[0].tactics))} do"
        return (
            f"{opening} {low} to {high}{unit}, depending on who plays well; {best} when {all_do}."
        )

    @property
    def trust(self) -> str:
        """How far the last play can be relied on; nothing, if that was not measured."""
        if not self.challenges:
            return ""
        side, gain, _ = max(self.challenges, key=lambda each: each.gain.value)
        if gain.low <= 0:
            return "A fresh learner gains nothing clear against the practised players."
        found = f"A fresh learner for {side} still gains {100 * gain.value:.1f} points"
        doubt = ", so the last figure may be that far out" * (gain.value > TRUSTED)
        return f"{found} against the practised players{doubt}."

    def tables(self) -> list[Grid]:
        plays = [
            (
                play.label,
                *level_cells(play.estimate, self.measure.is_rate),
                percent(play.run.draws / play.run.battles),
                f"{play.run.rounds.value:.1f}",
            )
            for play in self.plays
        ]
        tables = [Grid(("Players", spoken(self.measure), "95% interval", "Draws", "Rounds"), plays)]
        if lessons := [(x.side, x.text, *change_cells(x.worth, True)) for x in self.lessons]:
            caption = "Lessons. Each is worth so many points of its side's wins against greedy."
            tables.append(
                Grid(("Side", "Lesson", "Worth", "95% interval"), lessons, (0, 1), caption)
            )
        return tables

    def findings(self) -> list[str]:
        found, last = [self.sentence], self.plays[-1].run
        if last.draws > MANY_DRAWS * last.battles:
            share, who = percent(last.draws / last.battles, 0), everyone(len(last.sides))
            found.append(f"When {who} play well, {share} of the battles are draws.")
        if mixing := sides_with_styles(last.scenario):
            habit = "these draw one of several styles for each battle"
            found.append(f"With {self.plays[-1].label}, {habit}: {', '.join(mixing)}.")
        if not self.lessons and not self.effort.interrupted:
            found.append("No single change from greedy play is clearly worth anything.")
        if self.as_written:
            found.append(f"These keep their own tactics throughout: {', '.join(self.as_written)}.")
        return [*found, *filter(None, [self.trust])]

    def rows(self) -> list[Row]:
        def row(figure: str, of: str, measure: str, found: Estimate, battles: int) -> Row:
            return {
                "figure": figure,
                "of": of,
                "measure": measure,
                **found._asdict(),
                "battles": battles,
            }

        name = self.measure.name
        return [
            *(row("play", x.label, name, x.estimate, x.run.battles) for x in self.plays),
            *(row("lesson", x.text, x.side, x.worth, x.pairs) for x in self.lessons),
            *(row("fresh learner", x.side, x.side, x.gain, x.pairs) for x in self.challenges),
        ]

    def variants(self) -> list[tuple[Row, Measures]]:
        return [(play.set, play.run.measures) for play in self.plays]

    def figures(self) -> Row:
        return {
            "measure": self.measure.name,
            "range": list(self.range),
            "plays": [play.to_json() for play in self.plays],
            "lessons": [lesson.to_json() for lesson in self.lessons],
            "fresh_learners": [each.to_json() for each in self.challenges],
            "as_written": self.as_written,
        }
