"""The schema, as the steps that build it. A released step never changes: add another."""

from collections.abc import Callable
from functools import partial

from sqlite_utils import Database

#: `PRAGMA application_id`: the letters "BFLD".
APPLICATION_ID = 0x42464C44

# In SQL and not `Table.create`, so that the comments show in Datasette and in `.schema`.
FIRST_SCHEMA = """
CREATE TABLE scenarios (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    system TEXT NOT NULL,
    document TEXT NOT NULL,  -- the file as JSON, with every --set applied
    header TEXT NOT NULL,  -- its start state, as the first line of `export` has it
    key TEXT NOT NULL UNIQUE  -- a hash of the header
);
CREATE TABLE runs (
    id INTEGER PRIMARY KEY,
    scenario_id INTEGER NOT NULL REFERENCES scenarios(id),
    finished_at TEXT NOT NULL,  -- UTC
    source TEXT NOT NULL,  -- the scenario as it was named
    settings TEXT NOT NULL,  -- each --set, as JSON
    seed INTEGER NOT NULL,
    battles INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    mean_rounds REAL NOT NULL,
    interrupted INTEGER NOT NULL,
    digest TEXT NOT NULL,
    version TEXT NOT NULL,  -- of Battlefold
    fingerprint TEXT NOT NULL,  -- of the rules' code
    engine TEXT NOT NULL,
    seconds REAL NOT NULL,
    result TEXT NOT NULL  -- all that `run --json` prints
);
CREATE INDEX runs_by_scenario ON runs (scenario_id);
CREATE TABLE sides (
    run_id INTEGER NOT NULL REFERENCES runs(id) ON DELETE CASCADE,
    name TEXT NOT NULL,
    wins INTEGER NOT NULL,
    rate REAL NOT NULL,
    low REAL NOT NULL,  -- low and high bound a 95% interval
    high REAL NOT NULL,
    any_dead REAL NOT NULL,  -- shares of the battles
    all_down REAL NOT NULL,
    PRIMARY KEY (run_id, name)
);
CREATE TABLE combatants (
    run_id INTEGER NOT NULL REFERENCES runs(id) ON DELETE CASCADE,
    name TEXT NOT NULL,
    side TEXT NOT NULL,
    fell REAL NOT NULL,  -- shares of the battles
    down REAL NOT NULL,
    dying REAL NOT NULL,
    dead REAL NOT NULL,
    departed REAL NOT NULL,  -- fled, escaped or surrendered
    dealt REAL NOT NULL,  -- mean points in a battle
    taken REAL NOT NULL,
    PRIMARY KEY (run_id, name)
);
CREATE TABLE battles (
    id INTEGER PRIMARY KEY,
    run_id INTEGER NOT NULL REFERENCES runs(id) ON DELETE CASCADE,
    number INTEGER NOT NULL,  -- the K of --battle K
    winner TEXT,  -- null for a draw
    ending TEXT NOT NULL,
    rounds INTEGER NOT NULL,
    events INTEGER NOT NULL,
    any_dead TEXT NOT NULL,  -- JSON lists of sides
    all_down TEXT NOT NULL,
    digest TEXT NOT NULL,
    UNIQUE (run_id, number)
);
CREATE TABLE logs (
    battle_id INTEGER PRIMARY KEY REFERENCES battles(id) ON DELETE CASCADE,
    header TEXT NOT NULL  -- the first line of `export`
);
CREATE TABLE events (
    battle_id INTEGER NOT NULL REFERENCES battles(id) ON DELETE CASCADE,
    position INTEGER NOT NULL,
    round INTEGER NOT NULL,
    event TEXT NOT NULL,
    who TEXT,
    data TEXT NOT NULL,  -- its line of `export`
    PRIMARY KEY (battle_id, position)
);
CREATE TABLE checkpoints (  -- battles that need not be played again, safe to delete
    state TEXT NOT NULL,  -- a hash of the start state
    fingerprint TEXT NOT NULL,
    seed INTEGER NOT NULL,
    first INTEGER NOT NULL,
    battles INTEGER NOT NULL,
    has_summaries INTEGER NOT NULL,
    tally BLOB NOT NULL,
    PRIMARY KEY (state, fingerprint, seed, first, battles, has_summaries)
);
CREATE VIEW win_rates AS
SELECT runs.id AS run_id, scenarios.name AS scenario, system, settings, sides.name AS side,
    round(100 * rate, 1) AS percent, round(100 * low, 1) AS low, round(100 * high, 1) AS high,
    battles, finished_at
FROM sides JOIN runs ON runs.id = run_id JOIN scenarios ON scenarios.id = scenario_id;
CREATE VIEW casualties AS
SELECT runs.id AS run_id, scenarios.name AS scenario, combatants.name AS combatant, side,
    round(100 * dead, 1) AS percent_dead, round(100 * dying, 1) AS percent_dying,
    round(100 * down, 1) AS percent_down
FROM combatants JOIN runs ON runs.id = run_id JOIN scenarios ON scenarios.id = scenario_id;
CREATE VIEW battle_events AS
SELECT run_id, number AS battle, position, round, event, who, data
FROM events JOIN battles ON battles.id = battle_id;
"""


NEW_TABLES = """
CREATE TABLE measures (
    run_id INTEGER NOT NULL REFERENCES runs(id) ON DELETE CASCADE,
    name TEXT NOT NULL,  -- as --measure takes it
    value REAL NOT NULL,
    low REAL NOT NULL,  -- low and high bound a 95% interval
    high REAL NOT NULL,
    PRIMARY KEY (run_id, name)
);
CREATE TABLE reasons (
    run_id INTEGER NOT NULL REFERENCES runs(id) ON DELETE CASCADE,
    side TEXT NOT NULL,
    won INTEGER NOT NULL,  -- 0 for a reason that it lost
    reason TEXT NOT NULL,  -- the goal or the failure that decided them
    battles INTEGER NOT NULL,
    PRIMARY KEY (run_id, side, won, reason)
);
CREATE TABLE falls (  -- a row for each combatant who goes down in some battle of the run
    run_id INTEGER NOT NULL REFERENCES runs(id) ON DELETE CASCADE,
    name TEXT NOT NULL,
    side TEXT NOT NULL,
    battles INTEGER NOT NULL,  -- in which it fell
    round REAL NOT NULL,  -- the mean
    felled_by TEXT,  -- the commonest attacker
    cause TEXT,  -- the commonest
    wins REAL NOT NULL,  -- the share of those battles that its side won
    wins_standing REAL,  -- and of the others
    first_battles INTEGER NOT NULL,  -- the same, of battles in which it was its side's first
    first_round REAL,
    first_felled_by TEXT,
    first_cause TEXT,
    first_wins REAL,
    PRIMARY KEY (run_id, name)
);
ALTER TABLE combatants ADD COLUMN dealt_low REAL;
ALTER TABLE combatants ADD COLUMN dealt_high REAL;
ALTER TABLE combatants ADD COLUMN taken_low REAL;
ALTER TABLE combatants ADD COLUMN taken_high REAL;
CREATE TABLE experiments (
    id INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,  -- its command, such as sweep
    scenario TEXT NOT NULL,
    system TEXT NOT NULL,
    finished_at TEXT NOT NULL,  -- UTC
    seed INTEGER NOT NULL,
    battles INTEGER NOT NULL,
    interrupted INTEGER NOT NULL,
    digest TEXT NOT NULL,
    result TEXT NOT NULL  -- all that its --json prints
);
CREATE TABLE figures (
    experiment_id INTEGER NOT NULL REFERENCES experiments(id) ON DELETE CASCADE,
    variant TEXT NOT NULL,  -- as JSON: its settings, or its entrant and opponent
    measure TEXT NOT NULL,
    value REAL NOT NULL,
    low REAL NOT NULL,  -- low and high bound a 95% interval
    high REAL NOT NULL
);
CREATE INDEX figures_by_experiment ON figures (experiment_id);
"""


def in_percent(share: str) -> str:
    """To one place, unless that would make 0 or 100 of what is neither."""
    rounded = f"round(100 * {share}, 1)"
    return f"CASE WHEN {rounded} IN (0, 100) THEN 100 * {share} ELSE {rounded} END"


UNROUNDED_VIEWS = f"""
DROP VIEW win_rates;
DROP VIEW casualties;
CREATE VIEW win_rates AS
SELECT runs.id AS run_id, scenarios.name AS scenario, system, settings, sides.name AS side,
    {in_percent("rate")} AS percent, {in_percent("low")} AS low, {in_percent("high")} AS high,
    battles, finished_at
FROM sides JOIN runs ON runs.id = run_id JOIN scenarios ON scenarios.id = scenario_id;
CREATE VIEW casualties AS
SELECT runs.id AS run_id, scenarios.name AS scenario, combatants.name AS combatant, side,
    {in_percent("dead")} AS percent_dead, {in_percent("dying")} AS percent_dying,
    {in_percent("down")} AS percent_down
FROM combatants JOIN runs ON runs.id = run_id JOIN scenarios ON scenarios.id = scenario_id;
"""


def execute_each(script: str, db: Database) -> None:
    # One by one, because `executescript` would commit the transaction that guards a migration.
    for statement in script.split(";\n"):
        db.execute(statement)


#: `PRAGMA user_version` is the number of these that a file has had.
MIGRATIONS: list[Callable[[Database], None]] = [
    partial(execute_each, FIRST_SCHEMA),
    partial(execute_each, NEW_TABLES + UNROUNDED_VIEWS),
]
