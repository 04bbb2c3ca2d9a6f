"""A log that grows on disk while its battle is played."""

import os
from collections.abc import Sequence
from contextlib import ExitStack
from typing import Any

from events import fold_all
from events.core.marks import Undone
from events.log import codec, frames
from sim.errors import BadInputError
from sim.files.locks import locked
from sim.files.shell import command_line
from sim.store.logs.log import Log
from sim.store.logs.opening import from_bytes, prepare, read_bytes


class Journal:
    """Appends to a binary log that exists. Each `record` is on disk, whole, when it returns."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path = os.fspath(path)
        with ExitStack() as held:
            held.enter_context(locked(path))
            self.file = held.enter_context(open(path, "r+b", buffering=0))
            content = read_bytes(path)
            self.log: Log = from_bytes(content, self.path)
            decoded = codec.decode(content, prepare)
            if decoded.version != frames.FORMAT:
                raise BadInputError(self.path, "it has an older format; go on in a copy, with -o")
            self.held = held.pop_all()
        self.standing = list(self.log.events)
        schema = codec.schema_for(decoded.contents.header, self.standing, self.log.enums())
        self.encoder = codec.Encoder(schema, decoded.checksum, len(decoded.contents.entries))
        self.end, self.sealed = decoded.end, not decoded.contents.cut
        self.new_schema, self.failed = schema != decoded.schema, False

    def record(self, events: Sequence[Any]) -> None:
        """Make `events` what stands, by appending: an `Undone` first, if any must go."""
        kept = len(self.standing)
        if events[:kept] != self.standing:
            pairs = enumerate(zip(events, self.standing, strict=False))
            kept = next((at for at, (new, old) in pairs if new != old), len(events))
        entries = [Undone(kept)] * (kept < len(self.standing)) + list(events[kept:])
        if entries:
            self.append(entries)
            self.standing[kept:] = events[kept:]

    def append(self, entries: list[Any] | None) -> None:
        """With no entries, the seal. A frame that is written in part reads as a cut tail."""
        self.failed, encoder = True, self.encoder
        content = encoder.shapes() if self.new_schema else b""
        content += (
            encoder.entries(entries)
            if entries
            else encoder.seal(fold_all(self.log.start, self.standing))
        )
        try:
            self.file.truncate(self.end)  # only ever the remains of a frame that was cut
            self.file.seek(self.end)
            left = memoryview(content)
            while left:
                left = left[self.file.write(left) :]
            os.fsync(self.file.fileno())
        except OSError as error:
            kept = "its tail was cut, and every decision before the last is kept"
            fix = f"make room, then go on with: battlefold play {command_line(self.path)}"
            raise BadInputError(self.path, f"{error.strerror}; {kept}; {fix}") from None
        self.end += len(content)
        self.sealed, self.new_schema, self.failed = not entries, False, False

    def close(self) -> None:
        with self.held:
            if not self.sealed and not self.failed:
                self.append(None)
