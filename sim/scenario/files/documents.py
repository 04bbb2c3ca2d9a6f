"""Read a scenario file into plain tables, lists and values."""

import json
import re
import tomllib
from collections.abc import Callable
from pathlib import Path
from typing import Any

from events.log.frames import SIGNATURE
from sim.files.reading import TYPOGRAPHY, blamed_on, decode, read_bytes
from sim.keys.spelling import quote
from sim.limits import DEEPEST_NESTING

Document = dict[str, Any]
SUFFIXES = (".toml", ".yaml", ".yml", ".json")
TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx")
SQLITE_SIGNATURE = b"SQLite format 3\0"
#: How the product's other files begin, and what to do with each.
OTHER_FILES = {
    (SIGNATURE, b'{"format":'): "this is a log, not a scenario; `replay` and `run` take it",
    (SQLITE_SIGNATURE,): "this is a database, not a scenario; `history` lists its runs",
}
#: Editors allow these, so people leave them in.
JSON_COMMENT, JSON_TRAILING_COMMA = r"(?://|#).*", r",(?=\s*+[]}])"
TOML_ADVICE = {
    "Invalid value": "put text in quotes",
    "Cannot overwrite a value": "this key is given twice; remove one",
    "Cannot declare": "this table is given twice; join them, or rename one",
    "Duplicate inline table key": "this key is given twice; remove one",
    "Expected '=' after a key": 'write key = value; a name with spaces or accents needs "quotes"',
    "Expected ']' at the end": 'put a name that has spaces or accents in "quotes"',
    "Expected newline or end": "put text in quotes, and one key on a line",
    "Invalid initial character": 'put a name in "quotes", and keep a { table } on one line',
}


def read_document(path: Path) -> Document:
    with blamed_on(path):
        if path.suffix.lower() in TABLE_SUFFIXES:
            raise ValueError(f'this is a roster; in a scenario, write rosters = "{path.name}"')
        content = read_bytes(path)
        for signatures, advice in OTHER_FILES.items():
            if content.startswith(signatures):
                raise ValueError(advice)
        text = unfenced(decode(content))
        if not text.strip():
            raise ValueError("it is empty; `battlefold new` writes a scenario to start from")
        document = parse_as_typed(parser_for(path, text), text)
        if not isinstance(document, dict):
            raise ValueError("it must be a table of keys, with `system` among them")
        check_depth(document, DEEPEST_NESTING)
    document.pop("$schema", None)  # it is there for the user's editor
    return document


def unfenced(text: str) -> str:
    """Without the backticks that come along from a chat or a web page. Lines keep their numbers."""
    fenced = re.match(r"\s*```\w*\n", text) and text.rstrip().endswith("```")
    return re.sub(r"```\w*", "", text.rstrip().removesuffix("```"), count=1) if fenced else text


def parser_for(path: Path, text: str) -> Callable[[str], Any]:
    """Windows editors like to add .txt to a name."""
    suffix = Path(path.name.lower().removesuffix(".txt")).suffix
    if suffix == ".json" or (suffix not in SUFFIXES and text.lstrip().startswith("{")):
        return parse_json
    if suffix in (".yaml", ".yml"):
        from sim.scenario.files.yaml_parser import parse_yaml

        # YAML would take a typographic quote or space for part of a word, without complaint.
        return lambda text: parse_yaml(
            re.sub(r"(?m)^[ \u00a0]+|[:-]\u00a0", plain_typography, text)
        )
    return parse_toml


def plain_typography(found: re.Match[str]) -> str:
    return found[0].translate(TYPOGRAPHY)


def parse_as_typed(parse: Callable[[str], Any], text: str) -> Any:
    """A file that does not parse as it stands gets a second try with plain typography."""
    try:
        return parse(text)
    except ValueError:
        mended = text.translate(TYPOGRAPHY)
        if mended == text:
            raise
        return parse(mended)


def parse_toml(text: str) -> Any:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        problem, _, where = str(error).rpartition(" (at ")
        lowered = re.sub(r"(?m)(=\s*)(True|TRUE|False|FALSE)(?=\s*([,}#]|$))", lower_case, text)
        if lowered != text:
            return parse_toml(lowered)
        advice = [fix for start, fix in TOML_ADVICE.items() if problem.startswith(start)]
        fix = advice[0] if advice else problem[0].lower() + problem[1:]
        raise ValueError(f"{where.rstrip(')')}: this is not valid TOML; {fix}") from None


def lower_case(found: re.Match[str]) -> str:
    return found[0].lower()


def parse_json(text: str) -> Any:
    try:
        for extra in (JSON_COMMENT, JSON_TRAILING_COMMA):
            text = re.sub(rf'("(?:[^"\\\n]|\\.)*+"?)|{extra}', lambda found: found[1] or "", text)
        return json.loads(text, object_pairs_hook=without_repeats)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise ValueError(f"{where}: this is not valid JSON: {error.msg.lower()}") from None


def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    table: dict[str, Any] = {}
    for key, value in pairs:
        if key in table:
            raise ValueError(f"the key {quote(key)} is given twice in one table; remove one")
        table[key] = value
    return table


def check_depth(value: Any, room: int) -> None:
    if isinstance(value, dict | list):
        if not room:
            raise RecursionError
        for each in value.values() if isinstance(value, dict) else value:
            check_depth(each, room - 1)
