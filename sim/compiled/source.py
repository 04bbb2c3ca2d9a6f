"""Rule functions' source text, and the error for code outside the subset."""

import ast
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from sim.errors import UserError

Function = Callable[..., Any]


class SubsetError(UserError):
    """Rule code that the compiled engine cannot run."""

    def __init__(self, function: Function, line: int | None, problem: str) -> None:
        code = function.__code__
        self.place = file, line = code.co_filename, line or code.co_firstlineno
        super().__init__(f"{file}, line {line}, in {function.__qualname__}: {problem}")


class UnsupportedError(Exception):
    """Why one operation is outside the subset. The translator adds the function and line."""


@cache
def text_of(filename: str) -> bytes:
    """Read once, so that a fingerprint and the code compiled under it are of the same text."""
    return Path(filename).read_bytes()


def source_of(function: Function) -> bytes:
    """The text of its file. A house-rule file keeps the text that it was run from."""
    return function.__globals__.get("__source__") or text_of(function.__code__.co_filename)


@cache
def definitions_in(text: bytes) -> list[ast.FunctionDef]:
    return [node for node in ast.walk(ast.parse(text)) if isinstance(node, ast.FunctionDef)]


def definition_of(function: Function) -> ast.FunctionDef:
    code = function.__code__
    try:
        named = [node for node in definitions_in(source_of(function)) if node.name == code.co_name]
    except OSError:
        named = []
    if not named:
        raise SubsetError(function, None, "a rule must be a `def` in a source file")
    return min(named, key=lambda node: abs(node.lineno - code.co_firstlineno))


def outer_names(function: Function) -> dict[str, Any]:
    """The globals and closure variables that a function can see."""
    cells = zip(function.__code__.co_freevars, function.__closure__ or (), strict=True)
    return function.__globals__ | {name: cell.cell_contents for name, cell in cells}
