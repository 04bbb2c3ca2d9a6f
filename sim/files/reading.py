"""A user's file as text, however it was saved."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sim.errors import BadInputError
from sim.files.in_use import note_input
from sim.limits import DEEPEST_NESTING, LARGEST_FILE

#: Of those that can read a file, the first is taken: short texts are too alike to guess between.
UNICODE, WESTERN = ("utf_8", "utf_32", "utf_16"), "cp1252"
UNMARKED = ("utf_16_le", "utf_16_be")
#: A scenario is full of punctuation and odd names. Only UTF-16 read byte by byte is messier.
MOST_MESS = 2.0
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
def blamed_on(path: Path | str) -> Iterator[None]:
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


def first_letters(content: bytes) -> str:
    """The ASCII in the start of a file, in any encoding: enough to tell what kind it is."""
    return content.replace(b"\0", b"").decode("ascii", "ignore")


def decode(content: bytes) -> str:
    """With plain line ends, and without invisible marks."""
    return decoded(content)[0]


def decoded(content: bytes, encoding: str | None = None) -> tuple[str, str]:
    """The text, and its encoding. `encoding` is that of content which is not Unicode."""
    used = unicode_or_western(content, bool(encoding)) or encoding or "utf_8"
    try:
        text = content.decode(used)
    except UnicodeError:
        fix = "save it as UTF-8, or give a scenario or a roster an `encoding` key"
        raise ValueError(f"its characters cannot be read as {used}; {fix}") from None
    if "\0" in text.rstrip("\0"):
        raise ValueError("it is not a text file; save it as UTF-8 text")
    return re.sub("[\ufeff\u200b]", "", re.sub(r"\r+\n|\r", "\n", text)).rstrip("\0\x1a"), used


def unicode_or_western(content: bytes, only_unicode: bool) -> str | None:
    if content.isascii() and b"\0" not in content:  # most files; importing takes 70 ms
        return "utf_8"
    from charset_normalizer import from_bytes

    allowed = [*UNICODE] if only_unicode else [*UNICODE, WESTERN, *UNMARKED]
    found = from_bytes(
        content, cp_isolation=allowed, threshold=MOST_MESS, preemptive_behaviour=False
    )
    names = (each.encoding for each in found)
    return min(names, key=lambda name: (name != "utf_8", name in UNMARKED), default=None)


def known_encoding(name: object) -> str:
    try:
        "a".encode(str(name))
    except (LookupError, ValueError):
        fix = "write one such as mac_roman, cp1250, cp1251 or shift_jis"
        raise ValueError(f'there is no encoding "{name!s:.40}"; {fix}') from None
    return str(name)


def unfenced(text: str) -> str:
    """Without the backticks that come along from a chat or a web page. Lines keep their numbers."""
    fenced = re.match(r"\s*```\w*\n", text) and text.rstrip().endswith("```")
    return re.sub(r"```\w*", "", text.rstrip().removesuffix("```"), count=1) if fenced else text


def parse_as_typed(parse: Callable[[str], Any], text: str) -> Any:
    """A file that does not parse as it stands gets a second try with plain typography."""
    try:
        return parse(text)
    except ValueError:
        mended = text.translate(TYPOGRAPHY)
        if mended == text:
            raise
        return parse(mended)
