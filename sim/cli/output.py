"""Results go to standard output; progress, timing and notices to standard error."""

import json
import sys
from typing import Any

FAILED, BAD_INPUT, INTERRUPTED = 1, 2, 130


def notice(message: str) -> None:
    from sim.report.story import printable

    print(printable(message), file=sys.stderr, flush=True)


def print_json(value: Any) -> None:
    print(json.dumps(value), flush=True)
