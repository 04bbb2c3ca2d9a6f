"""The one way to write a user's file: whole or not at all, and losing nothing unasked."""

import os
import shutil
from collections.abc import Callable
from pathlib import Path

from sim.errors import BadInputError
from sim.files.in_use import FilePath, in_use, note_output, refuse_input
from sim.files.locks import refuse_locked
from sim.files.reading import first_bytes

#: Tells from a file's first bytes that it is an earlier report, which a new one may replace.
IsOurs = Callable[[bytes], bool]
TELLING_BYTES = 65_536


def announce_output(path: FilePath, *, force: bool = False, is_ours: IsOurs | None = None) -> None:
    """Call it before any long work, so that none ends with nowhere to go."""
    refuse_loss(path, force, is_ours)
    note_output(path)


def write_file(
    path: FilePath, content: bytes, *, force: bool = False, is_ours: IsOurs | None = None
) -> None:
    """Never over an input; over any other file only with `force`, or if it `is_ours`."""
    refuse_loss(path, force, is_ours)
    try:
        if is_stream(path):
            Path(path).write_bytes(content)
        else:
            replace(Path(os.path.realpath(path)), content)
    except OSError as error:
        raise BadInputError(os.fspath(path), f"it cannot be written: {error.strerror}") from None
    in_use().outputs.discard(os.fspath(path))


def replace(target: Path, content: bytes) -> None:
    draft = target.with_name(f".battlefold-{os.urandom(6).hex()}")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        # Only now that it is closed: Windows neither renames nor deletes an open file.
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def refuse_loss(path: FilePath, force: bool, is_ours: IsOurs | None) -> None:
    name = os.fspath(path)
    check_destination(path)
    refuse_locked(path)
    refuse_input(path)
    if is_stream(path):
        if is_ours is None:  # only a report may go to a pipe or a device
            raise BadInputError(name, "this is not an ordinary file; give another name")
        return
    if os.path.lexists(path) and not force and not (is_ours and is_replaceable(path, is_ours)):
        foreign = ", and is no earlier report of this kind" * bool(is_ours)
        fix = "give another name, or add --force to replace it"
        raise BadInputError(name, f"this file exists{foreign}; {fix}")
    target = Path(os.path.realpath(path))
    if any(each.exists() and not os.access(each, os.W_OK) for each in (target, target.parent)):
        raise BadInputError(name, "it cannot be written: it or its folder is read-only")


def check_destination(path: FilePath) -> None:
    if os.path.isdir(path or "."):
        raise BadInputError(os.fspath(path), "this is a folder; name a file")
    if not os.path.isdir(folder := Path(path).parent):
        raise BadInputError(os.fspath(path), f"there is no folder {folder}; create it first")


def is_stream(path: FilePath) -> bool:
    return os.path.exists(path) and not os.path.isfile(path)


def is_replaceable(path: FilePath, is_ours: IsOurs) -> bool:
    start = first_bytes(path, TELLING_BYTES)
    return not start or is_ours(start)
