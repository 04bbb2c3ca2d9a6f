"""A user's file as text, however it was saved."""

import codecs
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sim.errors import BadInputError
from sim.files.in_use import note_input
from sim.limits import DEEPEST_NESTING, LARGEST_FILE

#: UTF-32's marks come first, because its little-endian one begins like UTF-16's.
BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
#: What word processors and chat programs put in place of plain quotes, dashes and spaces.
TYPOGRAPHY = str.maketrans(
    {
        **dict.fromkeys("\u201c\u201d\u201e\u00ab\u00bb", '"'),
        **dict.fromkeys("\u2018\u2019", "'"),
        **dict.fromkeys("\u2010\u2011\u2012\u2013\u2212", "-"),
        **dict.fromkeys("\u00a0\u2009\u202f\u3000", " "),
    }
)


@contextmanager
def blamed_on(path: Path) -> Iterator[None]:
    """Turn what goes wrong while a file is read into a message that names it."""
    try:
        yield
    except BadInputError:
        raise
    except OSError as error:
        raise BadInputError(str(path), f"it cannot be read: {error.strerror or error}") from None
    except RecursionError:
        raise BadInputError(str(path), f"nest no more than {DEEPEST_NESTING} deep") from None
    except ValueError as error:
        raise BadInputError(str(path), str(error)) from None


def read_bytes(path: Path, limit: int = LARGEST_FILE) -> bytes:
    note_input(path)
    with path.open("rb") as file:
        content = file.read(limit + 1)
    if len(content) > limit:
        raise ValueError(f"it is too large; the limit is {limit:,} bytes")
    return content


def first_bytes(path: str | os.PathLike[str], count: int = 4096) -> bytes:
    """Enough to tell what kind of file it is; empty if it is no ordinary file."""
    if not os.path.isfile(path):
        return b""
    with open(path, "rb") as file:
        return file.read(count)


def decode(content: bytes) -> str:
    """With plain line ends, and without invisible marks."""
    try:
        text = content.decode(encoding_of(content))
    except UnicodeDecodeError:
        raise ValueError("its characters cannot be read; save it as UTF-8") from None
    if "\0" in text.rstrip("\0"):
        raise ValueError("it is not a text file; save it as UTF-8 text")
    return re.sub("[\ufeff\u200b]", "", re.sub(r"\r+\n|\r", "\n", text)).rstrip("\0\x1a")


def encoding_of(content: bytes) -> str:
    for mark, encoding in BYTE_ORDER_MARKS:
        if content.startswith(mark):
            return encoding
    for start, encoding in ((1, "utf-16-le"), (0, "utf-16-be")):
        if content[start:200:2].count(0) > min(len(content), 200) // 4:
            return encoding
    try:
        content.decode("utf-8")
    except UnicodeDecodeError:
        # Accents among plain letters are Windows' Western encoding. A run of high bytes is some
        # other script's, which cannot be told from the bytes alone.
        return "utf-8" if re.search(rb"[\x80-\xff]{4}", content) else "cp1252"
    return "utf-8"
