"""Standard output and error that go to a file or a pipe."""

import errno
import io
import os
import sys
from typing import Any, TextIO

#: How a write fails once its reader has gone. Windows says the second.
READER_GONE = (errno.EPIPE, errno.EINVAL)


class Outlet(io.FileIO):
    """A reader such as `head` may leave early. The work goes on, to the same files and status."""

    def write(self, content: Any) -> int:
        try:
            return super().write(content)
        except OSError as error:
            if error.errno not in READER_GONE:
                raise
            return len(content)


def redirected(stream: TextIO) -> TextIO:
    """As UTF-8: Windows would use its code page, which lacks most names and every bar."""
    return io.TextIOWrapper(
        io.BufferedWriter(Outlet(stream.fileno(), "w", closefd=False)),
        encoding=stream.encoding if os.environ.get("PYTHONIOENCODING") else "utf-8",
        errors="replace",
        line_buffering=True,
    )


def prepare_streams() -> None:
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
            if not stream.isatty():
                setattr(sys, name, redirected(stream))
