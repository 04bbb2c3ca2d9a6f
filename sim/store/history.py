"""The runs in a database, and the events of their battles."""

import json
from collections.abc import Iterator
from itertools import islice
from typing import Any, cast, get_args

from attrs import evolve, frozen
from sqlite_utils import Database

from events.core.clock import Clock, RoundStarted
from events.core.roster import NOBODY
from events.log.jsonl import to_lines
from sim.batch.engines import Engine
from sim.batch.pools import open_pool
from sim.batch.recording import KeptRun, add_battles
from sim.batch.results import RunResult
from sim.batch.tally import Summary
from sim.batch.workers import Chunk, InterpretedWorker, program_of
from sim.errors import BadInputError
from sim.keys.problems import Place
from sim.scenario.loading import Scenario
from sim.store.choosing import MOST_CHOSEN, Chosen, chosen_battles, without_lost
from sim.store.database.opening import FilePath, reading, writing
from sim.store.logs.log import Log
from sim.store.logs.opening import from_bytes, reporting_damage


@frozen
class PastRun:
    id: int
    finished_at: str  # UTC
    source: str
    settings: dict[str, Any]
    version: str
    #: What `run --json` printed.
    result: dict[str, Any]
    #: The battles whose events are kept.
    logged: list[int]


def history(db: FilePath) -> list[PastRun]:
    """Oldest first."""
    with reading(db) as opened, reporting_damage(str(db)):
        logged: dict[int, list[int]] = {}
        for run_id, number in opened.execute(
            "SELECT run_id, number FROM logs JOIN battles ON id = battle_id ORDER BY number"
        ):
            logged.setdefault(run_id, []).append(number)
        return [
            PastRun(
                **row | {key: json.loads(row[key]) for key in ("settings", "result")},
                logged=logged.get(row["id"], []),
            )
            for row in opened.query(
                "SELECT id, finished_at, source, settings, version, result FROM runs ORDER BY id"
            )
        ]


def keep_events(run: RunResult, battles: Chosen) -> None:
    """Add some battles' events to a run's database, where no change of rules can alter them."""
    if not isinstance(run, KeptRun):
        raise BadInputError("--keep-events", "say where to keep them, with --db FILE")
    words, losers = without_lost(battles)
    numbers = set(chosen_battles("--keep-events", words, run.battles, run.examples))
    for side in losing_sides(run.scenario, losers):
        numbers.update(lost_battles(run, side, MOST_CHOSEN))
    for number in sorted(numbers):
        log, summary = (
            Log.played(run.scenario, run.seed, number),
            summary_of(run.scenario, run.seed, number),
        )
        header, *lines = to_lines(log.contents(), log.enums())
        with writing(run.db) as db:
            add_battles(db, run.run_id, run.scenario.sides, [(number, summary)])
            battle = {"battle_id": battle_row(db, run.run_id, number)["id"]}
            db.table("logs").insert(battle | {"header": header}, ignore=True)
            db.table("events").insert_all(
                (battle | row for row in event_rows(log, lines)), ignore=True
            )


def losing_sides(scenario: Scenario, names: list[str]) -> list[int]:
    """An empty name is the first side."""
    place, sides = Place("--keep-events"), scenario.sides
    found = (place.require(name or sides[0], sides, "side", scenario.source) for name in names)
    return [sides.index(name) for name in found]


def lost_battles(run: RunResult, side: int, most: int) -> list[int]:
    """The first that another side won. A run keeps no winners, so its battles are played again."""
    wanted = min(most, run.battles - run.draws - run.sides[run.scenario.sides[side]].wins)
    engine = cast(Engine, run.engine if run.engine in get_args(Engine) else "auto")
    with open_pool(run.scenario, engine=engine, jobs=1, expected_battles=0, summaries=True) as pool:
        chunks = pool.play(run.seed, 0, run.battles)
        winners = (each.winner for chunk in chunks for each in chunk.summaries)
        lost = (number for number, winner in enumerate(winners) if winner not in (side, NOBODY))
        return list(islice(lost, wanted))


def summary_of(scenario: Scenario, seed: int, number: int) -> Summary:
    worker = InterpretedWorker(scenario.drawn(seed, number), summaries=True)
    return worker.play(Chunk(seed, number, 1)).summaries[0]


def event_rows(log: Log, lines: list[str]) -> Iterator[dict[str, Any]]:
    round, names = log.start[Clock][0].round, dict(enumerate(log.names["combatants"]))
    for position, (event, line) in enumerate(zip(log.events, lines, strict=True)):
        round = event.round if type(event) is RoundStarted else round
        yield {
            "position": position,
            "round": round,
            "event": type(event).__name__,
            "who": names.get(getattr(event, "who", -1)),
            "data": line,
        }


def battle_row(db: Database, run_id: int, number: int) -> dict[str, Any]:
    rows = db.query(
        "SELECT id, digest, header FROM battles LEFT JOIN logs ON battle_id = id"
        " WHERE run_id = ? AND number = ?",
        [run_id, number],
    )
    return next(iter(list(rows)), {})


def stored_battle(db: FilePath, run: int | None = None, battle: int | str = "typical") -> Log:
    """Any battle of a stored run, by default the latest run: from its events, or played again."""
    with reading(db) as opened, reporting_damage(str(db)):
        found = run_row(opened, db, run)
        examples = json.loads(found["result"])["examples"]
        number, *more = chosen_battles("--battle", battle, found["battles"], examples)
        if more:
            raise BadInputError("--battle", "name one battle")
        row = battle_row(opened, found["id"], number)
        source = f"{db}, run {found['id']}, battle {number}"
        if row.get("header"):
            query = "SELECT data FROM events WHERE battle_id = ? ORDER BY position"
            lines = [row["header"], *(line for (line,) in opened.execute(query, [row["id"]]))]
            return from_bytes("\n".join(lines).encode(), source)
    with reporting_damage(source):
        outset = evolve(
            from_bytes(found["header"].encode(), source), seed=found["seed"], number=number
        )
        return played_again(outset, found, row.get("digest"))


def run_row(db: Database, path: FilePath, run: int | None) -> dict[str, Any]:
    ids = [each for (each,) in db.execute("SELECT id FROM runs ORDER BY id")]
    if not ids:
        raise BadInputError(str(path), "it has no runs yet; `run --db` adds one")
    if run is not None and run not in ids:
        raise BadInputError(str(path), f"there is no run {run}; the latest is {ids[-1]}")
    (row,) = db.query(
        "SELECT runs.*, header FROM runs JOIN scenarios ON scenarios.id = scenario_id"
        " WHERE runs.id = ?",
        [ids[-1] if run is None else run],
    )
    return row


def played_again(outset: Log, run: dict[str, Any], digest: str | None) -> Log:
    today = outset.scenario()  # it supplies any rows that the system has gained since
    state = {**today.state, **outset.start}
    scenario = evolve(today, name=outset.name, state=state, names=outset.names)
    log = Log.played(scenario, outset.seed, outset.number)
    if digest and int(digest, 16) != summary_of(scenario, outset.seed, outset.number).digest:
        doubt = "play this battle otherwise"
    elif not digest and run["fingerprint"] != program_of(scenario).fingerprint:
        doubt = "are not the same code, and may play this battle otherwise"
    else:
        return log
    warning = f"{outset.source}: its events were not kept, and today's rules {doubt}"
    return evolve(log, warnings=(f"{warning} than Battlefold {run['version']} did",))
