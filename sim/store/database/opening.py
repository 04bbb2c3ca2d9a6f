"""Open the database for one transaction. Nobody holds it for long, so many runs can share it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path, PurePath
from urllib.parse import quote

from sqlite_utils import Database

from sim.errors import BadInputError
from sim.files.in_use import note_input
from sim.files.writing import check_destination
from sim.store.database.schema import APPLICATION_ID, MIGRATIONS

FilePath = str | os.PathLike[str]
#: How long to wait for another writer.
LOCK_WAIT_SECONDS = 120
FOREIGN = "this is not a Battlefold database, and was left as it is; name another file"


@contextmanager
def writing(path: FilePath) -> Iterator[Database]:
    """Creates or upgrades the file. All that is written inside is kept, or none of it."""
    with connected(path, "rwc") as db:
        db.execute("BEGIN IMMEDIATE")
        migrate(db, version_of(db, path))
        yield db
        db.conn.commit()


@contextmanager
def reading(path: FilePath) -> Iterator[Database]:
    """Never changes what the file holds: an older one is upgraded as a copy in memory."""
    if not os.path.exists(path):
        raise BadInputError(str(path), "there is no such database; `run --db` makes one")
    # Not read-only, since SQLite must be able to roll back what a killed writer left.
    with connected(path, "rw") as db:
        db.execute("BEGIN")
        version = version_of(db, path)
        if version == len(MIGRATIONS):
            yield db
            return
        with closing(sqlite3.connect(":memory:")) as memory:
            db.conn.backup(memory)
            copy = Database(memory, execute_plugins=False)
            migrate(copy, version)
            yield copy


def prepare(path: FilePath) -> None:
    """Find out before a long run that its results can be kept."""
    with writing(path) as db:
        db.execute(f"PRAGMA application_id = {APPLICATION_ID}")  # fails if it is read-only


@contextmanager
def connected(path: FilePath, mode: str) -> Iterator[Database]:
    check_destination(path)
    note_input(path)
    file = Path(path)
    if file.is_file() and file.stat().st_size == 1:  # SQLite would take it for an empty database
        raise BadInputError(str(path), FOREIGN)
    address = f"{address_of(file.absolute())}?mode={mode}"
    try:
        with closing(sqlite3.connect(address, timeout=LOCK_WAIT_SECONDS, uri=True)) as opened:
            opened.execute("PRAGMA foreign_keys = ON")
            yield Database(opened, execute_plugins=False)
    except sqlite3.DatabaseError as error:
        raise BadInputError(str(path), explain(error)) from None


def address_of(file: PurePath) -> str:
    """`as_uri` makes a network share's server the URI's authority, which SQLite refuses."""
    path = quote(os.fsencode(file.as_posix()), safe="/:")
    return f"file://{path}" if path.startswith("/") else f"file:///{path}"


def explain(error: sqlite3.DatabaseError) -> str:
    return {
        "SQLITE_NOTADB": FOREIGN,
        "SQLITE_BUSY": "another program keeps the database locked; close it, and run this again",
        "SQLITE_FULL": "the disk is full; make room, and run this again",
        "SQLITE_CORRUPT": "the database is damaged; restore a copy, or name another file",
    }.get(getattr(error, "sqlite_errorname", ""), f"the database cannot be used: {error}")


def version_of(db: Database, path: FilePath) -> int:
    (application,) = db.execute("PRAGMA application_id").fetchone()
    (version,) = db.execute("PRAGMA user_version").fetchone()
    is_blank = not (application or version or db.schema)
    if not is_blank and (application != APPLICATION_ID or version < 1):
        raise BadInputError(str(path), FOREIGN)
    if version > len(MIGRATIONS):
        known = f"this Battlefold knows up to {len(MIGRATIONS)}; upgrade Battlefold"
        raise BadInputError(str(path), f"the database's schema is version {version}, and {known}")
    return int(version)


def migrate(db: Database, version: int) -> None:
    for reached, step in enumerate(MIGRATIONS[version:], version + 1):
        step(db)
        db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        db.execute(f"PRAGMA user_version = {reached}")
