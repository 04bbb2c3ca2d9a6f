"""Results go to standard output; progress, timing and notices to standard error."""

import json
import sys
from textwrap import TextWrapper
from typing import Any

FAILED, BAD_INPUT, INTERRUPTED = 1, 2, 130


def notice(message: str) -> None:
    """On a terminal it is wrapped between words. A program gets each line whole, to search."""
    from sim.report.story import WIDTH, printable

    text = printable(message)
    if sys.stderr.isatty():
        wrap = TextWrapper(
            WIDTH, subsequent_indent="    ", break_long_words=False, break_on_hyphens=False
        )
        text = "\n".join(map(wrap.fill, text.split("\n")))
    print(text, file=sys.stderr, flush=True)


def print_json(value: Any) -> None:
    print(json.dumps(value), flush=True)
