"""The files that one command reads and writes, so that no file is both."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from attrs import Factory, define

from sim.errors import BadInputError

FilePath = str | os.PathLike[str]
BOTH = "this command reads that file, so it will not write over it; give the output another name"


@define
class InUse:
    inputs: set[str] = Factory(set)
    #: Announced, and not yet written.
    outputs: set[str] = Factory(set)


_in_use: ContextVar[InUse] = ContextVar("in_use")


@contextmanager
def one_command() -> Iterator[None]:
    """Outside such a block nothing is remembered."""
    token = _in_use.set(InUse())
    try:
        yield
    finally:
        _in_use.reset(token)


def in_use() -> InUse:
    return _in_use.get(InUse())


def is_among(path: FilePath, others: Iterable[str]) -> bool:
    """Under any name: a link's, or one in another letter case where that is ignored."""
    return any(
        os.path.samefile(path, other)
        if os.path.exists(path) and os.path.exists(other)
        else os.path.realpath(path) == os.path.realpath(other)
        for other in others
    )


def note_input(path: FilePath) -> None:
    """A roster is found only as its scenario is read, after the outputs were announced."""
    if is_among(path, in_use().outputs):
        raise BadInputError(os.fspath(path), BOTH)
    in_use().inputs.add(os.fspath(path))


def refuse_input(path: FilePath) -> None:
    if is_among(path, in_use().inputs):
        raise BadInputError(os.fspath(path), BOTH)


def note_output(path: FilePath) -> None:
    if is_among(path, in_use().outputs):
        raise BadInputError(os.fspath(path), "two outputs have this name; give each its own")
    in_use().outputs.add(os.fspath(path))
