"""A file that one process is writing to, such as the log of a running `play`, is locked.

The lock is a hidden file beside it. It is let go when its process ends, however that ends.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from sim.errors import BadInputError
from sim.files.in_use import FilePath


def lock_file(path: FilePath) -> Path:
    """It goes by the file's number, so it holds for a link to the file, and after a renaming."""
    return Path(os.path.realpath(path)).with_name(f".battlefold-{os.stat(path).st_ino}.lock")


@contextmanager
def locked(path: FilePath) -> Iterator[None]:
    from filelock import FileLock, Timeout

    name = os.fspath(path)
    try:
        lock = FileLock(lock_file(path), timeout=0)
        lock.acquire()
    except Timeout:
        raise BadInputError(name, "another `play` has it open; quit that first") from None
    except OSError as error:
        raise BadInputError(name, f"it cannot be locked: {error.strerror}") from None
    try:
        yield
    finally:
        lock.release()
        with suppress(OSError):  # on Windows, whoever has just taken it keeps it
            os.unlink(lock.lock_file)


def refuse_locked(path: FilePath) -> None:
    if os.path.isfile(path) and lock_file(path).exists():
        with locked(path):
            pass
