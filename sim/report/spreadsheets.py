"""Results as CSV. Users' text stays text when a spreadsheet opens it."""

import csv
import io
import os
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from sim.batch.results import RunResult
from sim.batch.statistics import Estimate, estimate, rate
from sim.experiments.days import DayResult
from sim.experiments.outcomes import Outcome, Row
from sim.files.writing import write_file
from sim.scenario.measures import measures_of
from sim.scenario.settings import as_toml

#: A cell that begins with one of these is a formula to a spreadsheet.
FORMULA_OPENERS = ("=", "+", "-", "@")
FATES = ("fell", "down", "dying", "dead", "left")
#: Every table written here has these columns, which is how `save_csv` knows one.
OWN_COLUMNS = b"value,low,high"

#: What it is, whose it is, any detail, and its value.
Figure = tuple[str, str, str | int, Estimate | float]


def cell(value: Any) -> Any:
    if isinstance(value, bool | list | dict):
        value = as_toml(value)
    is_risky = isinstance(value, str) and (
        value.lstrip().startswith(FORMULA_OPENERS) or value.startswith(("\t", "\r"))
    )
    return f"'{value}" if is_risky else value


def csv_text(rows: Sequence[Row]) -> str:
    columns = list(dict.fromkeys(name for row in rows for name in row))
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(map(cell, columns))
    writer.writerows([cell(row.get(name)) for name in columns] for row in rows)
    return text.getvalue()


def is_own_table(start: bytes) -> bool:
    return OWN_COLUMNS in start.partition(b"\n")[0]


def save_csv(path: str | os.PathLike[str], rows: Sequence[Row], *, force: bool = False) -> None:
    text = csv_text(rows)
    # Excel reads other letters rightly only after a byte-order mark, which trips some programs.
    encoding = "utf-8" if text.isascii() else "utf-8-sig"
    write_file(path, text.encode(encoding, "replace"), force=force, is_ours=is_own_table)


def run_rows(results: Iterable[RunResult]) -> list[Row]:
    """One figure a row. Harm by cause, and the round and causes of a fall, have no interval."""
    return [
        {
            "scenario": result.scenario.name,
            "figure": figure,
            "of": whom,
            "detail": detail,
            **(found._asdict() if isinstance(found, Estimate) else only_value(found)),
            "battles": result.battles,
            "seed": result.seed,
        }
        for result in results
        for figure, whom, detail, found in run_figures(result)
    ]


def only_value(value: float) -> Row:
    return {"value": value, "low": None, "high": None}


def run_figures(result: RunResult) -> Iterator[Figure]:
    sides, battles = result.scenario.sides, result.battles
    for measure in measures_of(sides).values():
        whom = sides[measure.side] if measure.is_rate else ""
        yield measure.quantity, whom, "", estimate(result.tally, measure)
    names = result.scenario.names
    for name, found in result.measures.items():
        whom, _, quantity = name.rpartition(".")
        if whom in names.get("tasks" if quantity == "done" else "groups", ()):
            yield "done" if quantity == "done" else f"group_{quantity}", whom, "", found
    for goal in result.goals:
        hits = round(goal.came_true * battles)
        yield "fails_if" if goal.fails else "goal", goal.side, goal.goal, rate(hits, battles)
    for name, side in result.sides.items():
        for figure, reasons in (("won_by", side.won_by), ("lost_by", side.lost_by)):
            for reason, times in reasons.items():
                yield figure, name, reason, rate(times, battles)
    yield "draws", "", "", rate(result.draws, battles)
    for name, each in result.combatants.items():
        for fate in FATES:
            yield fate, name, "", rate(round(getattr(each, fate) * battles), battles)
        yield "dealt", name, "", Estimate(each.dealt, each.dealt_low, each.dealt_high)
        yield "taken", name, "", Estimate(each.taken, each.taken_low, each.taken_high)
    yield from fall_figures(result)
    for name, side in result.sides.items():
        for cause in side.harmed_by:
            yield "harmed_by", name, cause, side.harm_by(cause)
    for name, curve in result.survival.items():
        for number, share in enumerate(curve):
            yield "survival", name, number, rate(share * battles, battles)._replace(value=share)
    for line in result.tactics:
        yield "fired", line.owner, line.line, Estimate(line.per_battle, line.low, line.high)


def fall_figures(result: RunResult) -> Iterator[Figure]:
    for name, each in result.falls.items():
        if first := each.first:
            yield "falls_first", name, "", rate(first.battles, result.battles)
            yield "first_round", name, "", first.round
            yield "first_wins", name, "", first.wins
            for figure, shares in (("first_by", first.by), ("first_cause", first.causes)):
                yield from ((figure, name, *share) for share in shares.items())


def experiment_rows(outcome: Outcome) -> list[Row]:
    if not isinstance(outcome, DayResult):
        return outcome.rows()
    whole_day = [row | {"seed": outcome.effort.seed} for row in outcome.rows()]
    return run_rows(outcome.fights) + whole_day
