"""JSON, and the JSON5 that editors allow: comments, trailing commas, bare keys."""

import json
import re
from pathlib import Path
from typing import Any

from sim.files.reading import blamed_on, decode, parse_as_typed, read_bytes, unfenced
from sim.limits import LARGEST_UNPACKED_FILE, LONGEST_JSON5

#: JSON5 has only // comments. A # that begins a line, or that no quote follows, is in no text.
HASH_COMMENT = re.compile(r'(?m)^[ \t]*#.*|#[^"\n#]*$')


def read_json(path: Path) -> Any:
    with blamed_on(path):
        text = decode(read_bytes(path, LARGEST_UNPACKED_FILE))
        return parse_as_typed(parse_json, unfenced(text))


def parse_json(text: str) -> Any:
    """Plain JSON goes to the standard library, which is a thousand times faster."""
    try:
        return json.loads(text, object_pairs_hook=without_repeats)
    except json.JSONDecodeError as error:
        if len(text) > LONGEST_JSON5:
            limit = f"past {LONGEST_JSON5:,} characters it can have no comments or extra commas"
            raise mistake(error.lineno, error.colno, f"{error.msg.lower()}; {limit}") from None
    import json5

    text = HASH_COMMENT.sub("", text)
    value, problem, at = json5.parse(text, object_pairs_hook=without_repeats)
    if problem and not problem.startswith("<string>"):  # one of our own
        raise ValueError(problem)
    if problem:
        line, column = text.count("\n", 0, at) + 1, at - text.rfind("\n", 0, at)
        raise mistake(line, column, "check its commas, quotes and brackets")
    return json.loads(json.dumps(value))  # json5 leaves an escaped emoji in two halves


def mistake(line: int, column: int, problem: str) -> ValueError:
    return ValueError(f"line {line}, column {column}: this is not valid JSON: {problem}")


def without_repeats(pairs: Any) -> dict[str, Any]:
    table: dict[str, Any] = {}
    for key, value in pairs:
        if key in table:
            raise ValueError(
                f'the key "{key:.60}" is given twice in one table; keep one, or rename it'
            )
        table[key] = value
    return table
