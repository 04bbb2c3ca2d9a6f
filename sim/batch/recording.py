"""Write a run into the database: its scenario, its tallies, and on request each of its battles."""

import hashlib
import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import UTC, datetime
from functools import cache
from importlib.metadata import version
from typing import Any

from attrs import asdict, frozen
from sqlite_utils import Database

from events.core.clock import Ending
from events.core.roster import NOBODY
from events.log.contents import Contents, Header
from events.log.jsonl import to_lines
from sim.batch.falls import Falls
from sim.batch.results import RunResult
from sim.batch.statistics import Estimate
from sim.batch.tally import Summary
from sim.batch.workers import program_of
from sim.engine.table.batches import SUMMARY_WORDS
from sim.scenario.loading import Scenario
from sim.scenario.settings import Settings
from sim.store.database.opening import FilePath, writing


@frozen(kw_only=True, slots=False, eq=False, repr=False)
class KeptRun(RunResult):
    db: FilePath
    run_id: int
    #: How many of its battles an earlier job had played.
    resumed: int


def record(
    path: FilePath, result: RunResult, settings: Settings, summaries: Sequence[int], resumed: int
) -> KeptRun:
    scenario, run = scenario_row(result.scenario), run_row(result, settings)
    with writing(path) as db:
        db.table("scenarios").insert(scenario, ignore=True)
        (known,) = db.query("SELECT id AS scenario_id FROM scenarios WHERE key = :key", scenario)
        run_id = int(db.table("runs").insert(run | known).last_rowid or 0)
        for table, rows_of in RUN_TABLES.items():
            db.table(table).insert_all({"run_id": run_id} | row for row in rows_of(result))
        starts = range(0, len(summaries), SUMMARY_WORDS)[: result.battles]
        each = (Summary(*summaries[at : at + SUMMARY_WORDS]) for at in starts)
        add_battles(db, run_id, result.scenario.sides, enumerate(each))
    return KeptRun(**asdict(result, recurse=False), db=path, run_id=run_id, resumed=resumed)


def record_experiment(
    path: FilePath,
    result: dict[str, Any],
    variants: Iterable[tuple[dict[str, Any], Mapping[str, Estimate]]],
) -> None:
    row = {name: result[name] for name in ("system", "seed", "battles", "interrupted", "digest")}
    row |= {"kind": result["experiment"], "scenario": storable(result["scenario"])}
    row |= {"finished_at": now(), "result": json.dumps(result, default=str)}
    with writing(path) as db:
        experiment = db.table("experiments").insert(row).last_rowid
        db.conn.executemany(
            "INSERT INTO figures VALUES (?, ?, ?, ?, ?, ?)",
            (
                (experiment, json.dumps(variant, default=str), name, *found)
                for variant, measures in variants
                for name, found in measures.items()
            ),
        )


def now() -> str:
    return datetime.now(UTC).strftime("%Y-%m-%d %H:%M:%S")


def scenario_row(scenario: Scenario) -> dict[str, Any]:
    header = Header(
        system=scenario.system.name,
        name=scenario.name,
        seed=0,
        battle=0,
        names=scenario.names,
        start=scenario.state,
        house_rules=scenario.house_rules,
        document=scenario.document,
    )
    (line,) = to_lines(Contents(header, (), scenario.state))
    return {
        "name": storable(scenario.name),
        "system": scenario.system.name,
        "document": json.dumps(scenario.document, default=str),
        "header": line,
        "key": hashlib.sha256(line.encode()).hexdigest()[:24],
    }


def run_row(result: RunResult, settings: Settings) -> dict[str, Any]:
    return {
        "finished_at": now(),
        "source": storable(result.scenario.source),
        "settings": json.dumps(dict(settings), default=str),
        "seed": result.seed,
        "battles": result.battles,
        "draws": result.draws,
        "mean_rounds": result.rounds.value,
        "interrupted": result.interrupted,
        "digest": result.digest,
        "version": version("battlefold"),
        "fingerprint": program_of(result.scenario).fingerprint,
        "engine": result.engine,
        "seconds": result.seconds,
        "result": json.dumps(result.to_json()),
    }


def storable(text: str) -> str:
    """A file's name need not be valid Unicode, and SQLite's text must be."""
    return text.encode(errors="replace").decode()


def side_rows(result: RunResult) -> Iterator[dict[str, Any]]:
    for name, side in result.sides.items():
        columns = ("wins", "rate", "low", "high", "any_dead", "all_down")
        yield {"name": name} | {column: getattr(side, column) for column in columns}


def combatant_rows(result: RunResult) -> Iterator[dict[str, Any]]:
    for name, each in result.combatants.items():
        own = asdict(each)
        yield {"name": name, "departed": own.pop("left"), **own}  # LEFT is a word of SQL


def measure_rows(result: RunResult) -> Iterator[dict[str, Any]]:
    for name, found in result.measures.items():
        yield {"name": name} | found._asdict()


def reason_rows(result: RunResult) -> Iterator[dict[str, Any]]:
    for name, side in result.sides.items():
        for won, reasons in ((True, side.won_by), (False, side.lost_by)):
            for reason, battles in reasons.items():
                yield {"side": name, "won": won, "reason": reason, "battles": battles}


def fall_rows(result: RunResult) -> Iterator[dict[str, Any]]:
    for name, each in result.falls.items():
        standing = each.wins_standing and each.wins_standing.value
        row = {"name": name, "side": each.side, "wins_standing": standing, "first_battles": 0}
        first = fall_columns(each.first) if each.first else {}
        yield row | fall_columns(each.fell) | {f"first_{key}": first[key] for key in first}


def fall_columns(falls: Falls) -> dict[str, Any]:
    return {
        "battles": falls.battles,
        "round": falls.round,
        "felled_by": next(iter(falls.by), None),
        "cause": next(iter(falls.causes), None),
        "wins": falls.wins.value,
    }


RUN_TABLES = {
    "sides": side_rows,
    "combatants": combatant_rows,
    "measures": measure_rows,
    "reasons": reason_rows,
    "falls": fall_rows,
}


def add_battles(
    db: Database, run_id: int, sides: Sequence[str], battles: Iterable[tuple[int, Summary]]
) -> None:
    @cache
    def named(bits: int) -> str:
        return json.dumps([name for side, name in enumerate(sides) if bits >> side & 1])

    endings = [ending.name.lower() for ending in Ending]
    rows = (
        (
            run_id,
            number,
            None if each.winner == NOBODY else sides[each.winner],
            endings[each.ending],
            each.rounds,
            each.events,
            named(each.any_dead),
            named(each.all_down),
            f"{each.digest:016x}",
        )
        for number, each in battles
    )
    # Not `insert_all`: other writers wait while a million of these go in.
    db.conn.executemany(
        "INSERT OR IGNORE INTO battles"
        " (run_id, number, winner, ending, rounds, events, any_dead, all_down, digest)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        rows,
    )
