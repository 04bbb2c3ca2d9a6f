"""Read a scenario file into plain tables, lists and values."""

import re
import tomllib
from collections.abc import Callable
from pathlib import Path
from typing import Any

from events.log.frames import SIGNATURE
from sim.files.json_parser import parse_json
from sim.files.reading import (
    TYPOGRAPHY,
    blamed_on,
    decoded,
    known_encoding,
    parse_as_typed,
    read_bytes,
    unfenced,
)
from sim.keys.spelling import match
from sim.limits import DEEPEST_NESTING
from sim.scenario.files.findings import Findings

Document = dict[str, Any]
SUFFIXES = (".toml", ".yaml", ".yml", ".json")
TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx")
MAP_SUFFIXES = (".dd2vtt", ".uvtt", ".df2vtt")
SQLITE_SIGNATURE = b"SQLite format 3\0"
#: How the product's other files begin, and what to do with each.
OTHER_FILES = {
    (SIGNATURE, b'{"format":'): "this is a log, not a scenario; `replay` and `run` take it",
    (SQLITE_SIGNATURE,): "this is a database, not a scenario; `history` lists its runs",
}
#: tomllib's memory grows with the square of a dotted key's length.
ENDLESS_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){64}""")
#: Has a character for every byte, so a file can be parsed for its own `encoding` key.
ANY_BYTES = "cp437"
TOML_ADVICE = {
    "Invalid value": "put text in quotes",
    "Cannot overwrite a value": "this key is given twice; keep one, or rename it",
    "Cannot declare": "this table is given twice; join them, or rename one",
    "Duplicate inline table key": "this key is given twice; keep one, or rename it",
    "Expected '=' after a key": 'write key = value; a name with spaces or accents needs "quotes"',
    "Expected ']' at the end": 'put a name that has spaces or accents in "quotes"',
    "Expected newline or end": "put text in quotes, and one key on a line",
    "Invalid initial character": 'put a name in "quotes", and keep a { table } on one line',
}


def read_document(
    path: Path, encoding: str | None = None, findings: Findings | None = None
) -> Document:
    """`encoding` is for a file that is not Unicode, and names none itself."""
    with blamed_on(path):
        if path.suffix.lower() in TABLE_SUFFIXES:
            raise ValueError(f'this is a roster; in a scenario, write rosters = "{path.name}"')
        if path.suffix.lower() in MAP_SUFFIXES:
            raise ValueError(f'this is a map; in a scenario, write map.file = "{path.name}"')
        content = read_bytes(path)
        for signatures, advice in OTHER_FILES.items():
            if content.startswith(signatures):
                raise ValueError(advice)
        text, used = decoded(content, own_encoding(path, content) or encoding)
        document = parse_document(path, text)
    if findings:
        findings.read_as(path, used)
    document.pop("$schema", None)  # it is there for the user's editor
    return document


def own_encoding(path: Path, content: bytes) -> str | None:
    if content.isascii() or b"encoding" not in content.lower():
        return None
    try:
        document = parse_document(path, decoded(content, ANY_BYTES)[0])
    except ValueError:
        return None
    name = document.get(match("encoding", document) or "")
    return None if name is None else known_encoding(name)


def parse_document(path: Path, text: str) -> Document:
    text = unfenced(text)
    if not text.strip():
        raise ValueError("it is empty; `battlefold new` writes a scenario to start from")
    document = parse_as_typed(parser_for(path, text), text)
    if not isinstance(document, dict):
        raise ValueError("it must be a table of keys, with `system` among them")
    check_depth(document, DEEPEST_NESTING)
    return document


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


def parse_toml(text: str) -> Any:
    if ENDLESS_KEY.search(text):
        raise RecursionError
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        problem, _, where = str(error).rpartition(" (at ")
        lowered = re.sub(r"(?m)(=\s*)(True|TRUE|False|FALSE)(?=\s*([,}#]|$))", lower_case, text)
        if lowered != text:
            return parse_toml(lowered)
        advice = [fix for start, fix in TOML_ADVICE.items() if problem.startswith(start)]
        fix = advice[0] if advice else problem[0].lower() + problem[1:]
        fix = dotted_key_advice(text, problem, where) or fix
        raise ValueError(f"{where.rstrip(')')}: this is not valid TOML; {fix}") from None


def dotted_key_advice(text: str, problem: str, where: str) -> str | None:
    """`crew = …` and `crew.any_dead = …` clash in TOML, though they are two measures."""
    if not problem.startswith("Cannot overwrite"):
        return None
    number = re.match(r"line (\d+)", where)
    lines = text.rstrip().split("\n")[: int(number[1]) if number else None]
    table = re.split(r"(?m)^\s*\[.*", "\n".join(lines))[-1]
    *earlier, key = re.findall(r"(?m)^[ \t]*([\w.-]+)[ \t]*=", table) or [""]
    for short, long in (sorted((key, each), key=len) for each in earlier):
        if long.startswith(f"{short}."):
            return f'{short} cannot also be a table; to keep both, write "{long}" in quotes'
    return None


def lower_case(found: re.Match[str]) -> str:
    return found[0].lower()


def check_depth(value: Any, room: int) -> None:
    if isinstance(value, dict | list):
        if not room:
            raise RecursionError
        for each in value.values() if isinstance(value, dict) else value:
            check_depth(each, room - 1)
