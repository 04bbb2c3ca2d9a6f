"""Write a file whole or not at all, and never over another unasked."""

import os
from pathlib import Path

from sim.errors import BadInputError


def check_destination(path: str | os.PathLike[str], example: str) -> None:
    if Path(path).is_dir():
        raise BadInputError(str(path), f"this is a folder; name a file, such as {example}")
    if not Path(path).parent.is_dir():
        raise BadInputError(str(path), f"there is no folder {Path(path).parent}; create it first")


def refuse_overwriting(path: str | os.PathLike[str], force: bool) -> None:
    if os.path.exists(path) and not os.path.isfile(path):
        raise BadInputError(os.fspath(path), "this is not an ordinary file; give another name")
    if os.path.lexists(path) and not force:
        fix = "give another name, or add --force to replace it"
        raise BadInputError(os.fspath(path), f"this file exists; {fix}")


def write_new(path: str | os.PathLike[str], content: bytes, *, force: bool = False) -> None:
    refuse_overwriting(path, force)
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".battlefold-{os.urandom(6).hex()}") if force else target
    try:
        with draft.open("xb") as file:
            try:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            except BaseException:
                draft.unlink()
                raise
        draft.replace(target)
    except OSError as error:
        raise BadInputError(os.fspath(path), f"it cannot be written: {error.strerror}") from None
