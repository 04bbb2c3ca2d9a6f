"""House rules in Python files. One runs only when the user names it, never because a file does."""

import os
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import Any

from sim.errors import BadInputError, UserError
from sim.files.in_use import note_input
from sim.interface.system import HouseRule
from sim.keys.spelling import plain

_allowed: ContextVar[dict[Path, HouseRule]] = ContextVar("allowed")


def allowed() -> dict[str, HouseRule]:
    """By file name, which is what scenarios and logs call them."""
    return {path.name: rule for path, rule in _allowed.get({}).items()}


def house_rule_flags() -> list[str]:
    """For a printed command that is to play by the same files."""
    return [word for path in _allowed.get({}) for word in ("--house-rule", str(path))]


@contextmanager
def using_house_rules(*files: str | os.PathLike[str]) -> Iterator[None]:
    """Run these files. Every scenario that is loaded inside the block plays by them."""
    rules = dict(_allowed.get({}))
    for path in map(Path, files):
        if any(path.name == each.name for each in rules):
            raise BadInputError(str(path), "a house rule of this name is already given; drop one")
        rules[path] = run_file(path)
    token = _allowed.set(rules)
    try:
        yield
    except Exception as error:
        cause = error.__cause__ or error
        place = "" if isinstance(cause, UserError | OSError) else failing_line(cause)
        if place in str(error):  # not a house rule's failure, or its line is already named
            raise
        raise UserError(f"{place}a rule failed with {cause!r}") from cause
    finally:
        _allowed.reset(token)


def run_file(path: Path) -> HouseRule:
    if path.suffix != ".py" or not path.is_file():
        fix = "for an installed house rule, use --set house_rules=NAME"
        raise BadInputError(str(path), f"there is no Python file of this name; {fix}")
    note_input(path)
    # The compiler reads `__source__`, so both engines run one text even if the file is edited.
    scope: dict[str, Any] = {"__name__": path.stem, "__file__": str(path)}
    scope["__source__"] = path.read_bytes()
    try:
        exec(compile(scope["__source__"], path, "exec"), scope)
    except (Exception, SystemExit) as error:
        if place := failing_line(error):
            raise UserError(f"{place}{type(error).__name__}: {error}") from None
        line, problem = getattr(error, "lineno", None) or 1, getattr(error, "msg", error)
        raise UserError(f"{path}, line {line}: {problem}") from None
    if not isinstance(rule := scope.get("RULE"), HouseRule):
        raise BadInputError(str(path), 'end it with RULE = HouseRule("SYSTEM", {old: new})')
    return rule


def failing_line(error: BaseException) -> str:
    """The last line of a house-rule file that an error passed through, as a message's prefix."""
    places = [
        f"{frame.f_code.co_filename}, line {line}: "
        for frame, line in traceback.walk_tb(error.__traceback__)
        if "__source__" in frame.f_globals
    ]
    return places[-1] if places else ""


def with_allowed_files(document: dict[str, Any]) -> dict[str, Any]:
    """A scenario's content, with the allowed files among its `house_rules`."""
    key = next((key for key in document if plain(str(key)) == plain("house_rules")), "house_rules")
    named = document.get(key, [])
    named = list(named) if isinstance(named, list | tuple) else [named]
    added = [name for name in allowed() if name not in (Path(str(each)).name for each in named)]
    return document | {key: named + added} if added else document


def refuse_other_files(named: Sequence[str], source: str) -> None:
    """A log keeps the rules that it began with."""
    for name in allowed().keys() - {Path(each).name for each in named}:
        raise BadInputError(source, f"it was not played by {name}; leave out that house rule")
