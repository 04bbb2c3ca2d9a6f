import json
import os
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from sim import BadInputError, compare, fight, run
from sim.batch.engines import Observer
from sim.batch.pools import open_pool
from sim.batch.running import Interrupted
from sim.batch.tally import joined
from sim.batch.workers import InterpretedWorker
from sim.compiled.program import Program
from sim.scenario.loading import load
from sim.store.database import schema
from sim.store.history import history, keep_events, stored_battle
from tests.support.cli import battlefold, json_of
from tests.support.duel import DUEL_FILE, duel

QUICK = {"engine": "python", "jobs": 1}
FLAGS = ("--engine", "python", "-j", 1)
ROOT = Path(__file__).parents[3]


@pytest.fixture
def db(tmp_path):
    return tmp_path / "my runs?.db"


def sql(db, query):
    with closing(sqlite3.connect(db, isolation_level=None)) as connection:
        return connection.execute(query).fetchall()


def start(*arguments):
    command = [sys.executable, "-c", "from sim.cli import main; main()", *map(str, arguments)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


def test_a_run_keeps_its_scenario_seed_version_and_tallies(db):
    printed = json_of(
        "run", DUEL_FILE, "-n", 50, "--seed", 7, "--set", "max_rounds=9", "--db", db, *FLAGS
    )
    ((seed, battles, digest, version, settings, result),) = sql(
        db, "SELECT seed, battles, digest, version, settings, result FROM runs"
    )
    assert (seed, battles, digest, settings) == (7, 50, printed["digest"], '{"max_rounds": 9}')
    assert f"battlefold {version}\n" == battlefold("--version").stdout
    assert json.loads(result) == printed
    assert dict(sql(db, "SELECT name, wins FROM sides")) == {
        name: side["wins"] for name, side in printed["sides"].items()
    }
    ((document,),) = sql(db, "SELECT document FROM scenarios")
    assert run(json.loads(document), 50, seed=7, **QUICK).digest == digest
    assert sql(db, "SELECT count(*) FROM battles") == [(0,)]


def test_runs_of_one_scenario_share_its_row(db):
    for seed, scenario in enumerate([duel(), duel(), duel({"to_hit": 9})]):
        run(scenario, 5, seed=seed, db=db, **QUICK)
    assert sql(db, "SELECT id, scenario_id FROM runs") == [(1, 1), (2, 1), (3, 2)]


@pytest.mark.parametrize("engine", ["python", "compiled"])
def test_battle_rows_are_the_battles_that_fight_tells(db, engine):
    short = duel(max_rounds=3)
    result = run(short, 30, db=db, keep_battles=True, engine=engine)
    told = [fight(short, number) for number in range(30)]
    assert sql(db, "SELECT number, winner, rounds, events FROM battles") == [
        (each.number, each.winner, each.rounds, each.event_count) for each in told
    ]
    assert set(sql(db, "SELECT winner, ending, any_dead FROM battles")) == {
        ("red", "defeat", '["blue"]'),
        ("blue", "defeat", '["red"]'),
        (None, "time", "[]"),
    }
    digests = [int(digest, 16) for (digest,) in sql(db, "SELECT digest FROM battles")]
    assert sum(digests) % 2**64 == int(result.digest, 16)


def test_the_events_of_chosen_battles_are_rows(db):
    printed = json_of(
        "run", DUEL_FILE, "-n", 40, "--db", db, "--keep-events", "0..1, worst", *FLAGS
    )
    assert history(db)[0].logged == sorted({0, 1, printed["examples"]["worst"]})
    harm = sql(
        db,
        "SELECT who, json_extract(data, '$.points') FROM battle_events"
        " WHERE battle = 1 AND event = 'Damage' ORDER BY position",
    )
    blows = [each for each in fight(DUEL_FILE, 1).events if hasattr(each, "points")]
    assert harm == [(("first", "second")[each.who], each.points) for each in blows] != []
    assert sql(db, "PRAGMA foreign_key_check") == []


@pytest.mark.parametrize("kept", [(), ("--keep-battles",), ("--keep-events", 4)])
def test_any_stored_battle_replays_after_its_file_is_gone(db, tmp_path, kept):
    file = tmp_path / "duel.toml"
    file.write_text(DUEL_FILE.read_text())
    shared = ("--seed", 3, "--set", "combatants.first.count=2")
    expected = battlefold("fight", file, "--battle", 4, *shared).stdout
    battlefold("run", file, "-n", 9, "--db", db, *shared, *kept, *FLAGS)
    file.unlink()
    log, page = tmp_path / "four.bflog", tmp_path / "four.html"
    told = battlefold("history", db, "--run", 1, "--battle", 4, "-o", log)
    assert (told.stdout, told.stderr) == (expected, "")
    assert battlefold("replay", log).stdout == expected
    battlefold("history", "--db", db, "--battle", 4, "--html", page)
    assert "seed 3, battle 4" in page.read_text()


def test_kept_events_outlast_a_change_of_rules_and_other_battles_say_so(db, monkeypatch):
    keep_events(run(duel(), 5, db=db, keep_battles=True, **QUICK), [1])
    run(duel(), 5, db=db, **QUICK)
    original = fight(duel(), 1).events
    monkeypatch.setattr("d20_duel.DAMAGE_DIE", 4)
    kept = stored_battle(db, 1, 1)
    assert (kept.events, kept.warnings) == (original, ())
    assert "rules play this battle otherwise" in stored_battle(db, 1, 2).warnings[0]
    assert "may play this battle otherwise" in stored_battle(db, 2, 2).warnings[0]


def test_history_lists_runs_and_keeps_names_as_text(db):
    name = "'); DROP TABLE runs; --[b]"
    run(duel(name=name), 20, db=db, **QUICK)
    result = run(duel(), 30, set={"combatants.red.to_hit": 9}, db=db, **QUICK)
    listing = battlefold("history", db).stdout
    assert name in listing and "combatants.red.to_hit=9" in listing
    lines = [json.loads(line) for line in battlefold("history", db, "--json").stdout.splitlines()]
    assert [(each["run"], each["battles"]) for each in lines] == [(1, 20), (2, 30)]
    assert json_of("history", db, "--run", 2)["digest"] == result.digest


def test_every_table_and_column_is_documented(db):
    run(duel(), 1, db=db, **QUICK)
    compare(duel(), set={"max_rounds": 9}, n=1, db=db, **QUICK)
    manual = (ROOT / "docs" / "database.md").read_text()
    for (table,) in sql(db, "SELECT name FROM sqlite_master WHERE type IN ('table', 'view')"):
        assert f"`{table}`" in manual
        assert sql(db, f"SELECT * FROM {table}") or table in (
            "battles",
            "logs",
            "events",
            "battle_events",
        )
    for (column,) in sql(
        db, "SELECT c.name FROM sqlite_master m, pragma_table_info(m.name) c WHERE m.type = 'table'"
    ):
        assert f"`{column}`" in manual


def foreign_database(db):
    sql(db, "CREATE TABLE runs (miles)")


def newer_database(db):
    run(duel(), 1, db=db, **QUICK)
    sql(db, "PRAGMA user_version = 99")


def damaged_database(db):
    run(duel(), 1, db=db, **QUICK)
    db.write_bytes(db.read_bytes()[:6000])


@pytest.mark.parametrize(
    ("make", "said"),
    [
        (foreign_database, "not a Battlefold database"),
        (lambda db: db.write_text(DUEL_FILE.read_text()), "not a Battlefold database"),
        (lambda db: db.write_text("x"), "not a Battlefold database"),
        (newer_database, "schema is version 99"),
        (damaged_database, "damaged"),
    ],
)
def test_a_foreign_newer_or_damaged_file_is_refused_by_name_and_left_alone(db, make, said):
    make(db)
    before = db.read_bytes()
    for command in (("run", DUEL_FILE, "--db", db), ("history", db)):
        refusal = battlefold(*command, status=2)
        assert refusal.stderr.startswith(f"error: {db}: ") and said in refusal.stderr
        assert not refusal.stdout
    assert db.read_bytes() == before


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("run DUEL --keep-battles", "with --db FILE"),
        ("run DUEL --keep-events 1", "with --db FILE"),
        ("run DUEL --db DB -n 9 --keep-events 9", "battles are 0 to 8"),
        ("run DUEL --db DB --keep-events some", "write battle numbers"),
        ("run DUEL --db DB --keep-events 0..9999", "at most 1,000"),
        ("run DUEL --db DB -n 9000000 --keep-battles", "the limit is 2,000,000"),
        ("run DUEL --db no/such/folder.db", "there is no folder"),
        ("run DUEL --db .", "this is a folder"),
        ("history", "name one database"),
        ("history missing.db", "no such database"),
        ("history DB --run 5", "there is no run 5"),
        ("history DB --run 5 --battle 0", "there is no run 5"),
        ("history DB --battle 3", "battles are 0 to 2"),
        ("history DB --html x.html", "add --battle"),
    ],
)
def test_bad_arguments_are_refused_before_any_work(db, words, said):
    run(duel(), 3, db=db, **QUICK)
    arguments = [{"DUEL": DUEL_FILE, "DB": db}.get(word, word) for word in words.split()]
    assert said in battlefold(*arguments, status=2).stderr
    assert len(history(db)) == 1


def test_a_database_of_the_first_schema_opens_whole(db):
    with closing(sqlite3.connect(db)) as connection:
        connection.executescript((Path(__file__).parent / "schema_1.sql").read_text())
    (past,) = history(db)
    assert (past.result["battles"], past.logged) == (5, [2])
    kept = stored_battle(db, 1, 2)
    assert sql(db, "SELECT winner, rounds, events FROM battles WHERE number = 2") == [
        (kept.winner, kept.rounds, kept.event_count)
    ]
    assert stored_battle(db, 1, 3).over
    run(duel(), 5, db=db, **QUICK)
    assert len(history(db)) == 2
    assert sql(db, "SELECT DISTINCT run_id FROM falls") == [(2,)]
    assert sql(db, "SELECT DISTINCT run_id, dealt_high IS NULL FROM combatants") == [(1, 1), (2, 0)]
    assert stored_battle(db, 1, 2).events == kept.events


def test_an_older_database_is_upgraded_by_writing_and_not_by_reading(db):
    run(duel(), 5, db=db, **QUICK)
    now = len(schema.MIGRATIONS)
    schema.MIGRATIONS.append(lambda opened: opened.execute("UPDATE runs SET source = 'upgraded'"))
    try:
        assert history(db)[0].source == "upgraded"
        assert sql(db, "SELECT source FROM runs") == [("scenario",)]
        run(duel(), 5, db=db, **QUICK)
    finally:
        schema.MIGRATIONS.pop()
    assert sql(db, "SELECT source FROM runs") == [("upgraded",), ("scenario",)]
    assert sql(db, "PRAGMA user_version") == [(now + 1,)]


def test_several_processes_create_and_write_one_database_at_once(db):
    many = [DUEL_FILE] * 6
    flags = ("-n", 30, "--db", db, "--keep-battles", "--keep-events", 0, *FLAGS)
    jobs = [start("run", *many, "--seed", seed, *flags) for seed in (1, 1, 2)]
    assert [(job.communicate()[1], job.returncode)[1] for job in jobs] == [0, 0, 0]
    assert sorted(sql(db, "SELECT seed, digest, count(*) FROM runs GROUP BY 1, 2")) == [
        (seed, run(DUEL_FILE, 30, seed=seed, **QUICK).digest, runs)
        for seed, runs in ((1, 12), (2, 6))
    ]
    assert sql(db, "SELECT count(*) FROM battles") == [(18 * 30,)]
    assert sql(db, "PRAGMA integrity_check") == [("ok",)]


def saved_battles(db):
    try:
        return sql(db, "SELECT total(battles) FROM checkpoints")[0][0] if db.exists() else 0
    except sqlite3.OperationalError:  # the tables are yet to be made
        return 0


def test_a_killed_run_resumes_and_gives_the_same_digest(db):
    job, patience = start("run", DUEL_FILE, "-n", 300_000, "--db", db, *FLAGS), time.time() + 120
    while not saved_battles(db) and time.time() < patience and job.poll() is None:
        time.sleep(0.05)
    os.kill(job.pid, signal.SIGKILL)
    job.communicate()
    saved = saved_battles(db)
    assert job.returncode == -signal.SIGKILL and 0 < saved < 300_000
    resumed = run(DUEL_FILE, 300_000, db=db, engine="compiled")
    assert resumed.resumed == saved
    assert resumed.tally == run(DUEL_FILE, 300_000, engine="compiled").tally


class Impatient(Observer):
    def played(self, battles, of):
        if battles >= 10:
            raise KeyboardInterrupt


@pytest.mark.parametrize("length", [{"n": 20_000}, {"margin": "1%"}])
def test_an_interrupted_run_resumes_with_all_its_rows(db, length):
    with pytest.raises(Interrupted) as stopped:
        run(duel(), **length, db=db, keep_battles=True, observer=Impatient(), **QUICK)
    resumed = run(duel(), **length, db=db, keep_battles=True, engine="compiled")
    assert resumed.resumed == stopped.value.result.battles < resumed.battles
    assert resumed.tally == run(duel(), **length, engine="compiled").tally
    assert sql(db, "SELECT interrupted FROM runs") == [(1,), (0,)]
    assert sql(db, "SELECT count(DISTINCT digest) FROM battles WHERE run_id = 2") == [
        (resumed.battles,)
    ]


def test_checkpoints_serve_only_the_same_scenario_seed_and_rules(db, monkeypatch):
    def resumed(scenario, battles=20, seed=0):
        return run(scenario, battles, seed=seed, db=db, **QUICK).resumed

    assert [resumed(duel()), resumed(duel()), resumed(duel(), 30), resumed(duel(), 10)] == [
        0,
        20,
        20,
        0,
    ]
    assert resumed(duel(), seed=1) == resumed(duel({"to_hit": 6})) == 0
    monkeypatch.setattr(Program, "fingerprint", "other rules")
    assert resumed(duel()) == 0


@pytest.mark.parametrize("summaries", [False, True])
def test_a_resumed_pool_gives_what_a_fresh_one_does(db, monkeypatch, summaries):
    monkeypatch.setattr("sim.batch.resuming.SAVE_SECONDS", 0)

    def played(db, battles):
        with open_pool(
            load(duel()), db=db, expected_battles=1, summaries=summaries, **QUICK
        ) as pool:
            return joined(pool.play(5, 100, battles)), pool.resumed

    played(db, 40)
    assert summaries or sql(db, "SELECT first, battles FROM checkpoints") == [(100, 40)]
    assert played(db, 60) == (played(None, 60)[0], 40)


def test_an_interrupted_experiment_resumes_and_gives_the_same_answer(db, monkeypatch):
    played, play = [], InterpretedWorker.play

    def counting(worker, chunk):
        played.append(chunk.battles)
        return play(worker, chunk)

    def compared(**options):
        found = compare(duel(), duel({"to_hit": 7}), n=200, **options, **QUICK).to_json()
        return {key: value for key, value in found.items() if key != "timing"}

    with pytest.raises(KeyboardInterrupt):
        compared(db=db, observer=Impatient())
    saved = saved_battles(db)
    monkeypatch.setattr(InterpretedWorker, "play", counting)
    resumed = compared(db=db)
    assert 0 < saved == 400 - sum(played)
    assert resumed == compared()


def test_a_damaged_checkpoint_is_played_again(db):
    first = run(duel(), 20, db=db, **QUICK)
    sql(db, "UPDATE checkpoints SET tally = substr(tally, 1, 30)")
    again = run(duel(), 20, db=db, **QUICK)
    assert (again.resumed, again.digest) == (0, first.digest)


def test_python_players_cannot_be_kept(db):
    with pytest.raises(BadInputError, match="leave out db"):
        run(duel(), 5, players={"red": lambda *question: 0}, db=db)


@pytest.mark.parametrize(("word", "winner"), [("lost", "second"), ("Lost:Second", "first")])
def test_only_the_battles_that_a_side_lost_are_kept(db, word, winner):
    short = ("--set", "max_rounds=4")
    battlefold("run", DUEL_FILE, "-n", 20, *short, "--db", db, "--keep-events", word, *FLAGS)
    winners = [fight(load(DUEL_FILE, {"max_rounds": 4}), number).winner for number in range(20)]
    assert set(winners) == {"first", "second", None}
    assert history(db)[0].logged == [at for at, each in enumerate(winners) if each == winner]
