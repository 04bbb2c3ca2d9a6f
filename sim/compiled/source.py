"""Rule functions' source text, and the error for code outside the subset."""

import ast
import inspect
from collections.abc import Callable
from functools import cache
from pathlib import Path
from types import CodeType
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

    def __init__(self, problem: str, line: int | None = None) -> None:
        super().__init__(problem)
        self.line = line


class AlreadyRefusedError(Exception):
    """This code depends on other code whose problem has been reported."""


signature_of = cache(inspect.signature)


@cache
def text_of(filename: str) -> bytes:
    """Read once, so that all that is compiled from a file is of the same text."""
    return Path(filename).read_bytes().replace(b"\r\n", b"\n")  # git on Windows adds the \r


def source_of(function: Function) -> bytes:
    """The text of its file. A house-rule file keeps the text that it was run from."""
    return function.__globals__.get("__source__") or text_of(function.__code__.co_filename)


@cache
def syntax_of(text: bytes) -> ast.Module:
    return ast.parse(text)


@cache
def definitions_in(text: bytes) -> list[ast.FunctionDef]:
    found, waiting = [], list[ast.AST]([syntax_of(text)])
    while waiting:
        if isinstance(node := waiting.pop(), ast.FunctionDef):
            found.append(node)
        waiting += [each for each in ast.iter_child_nodes(node) if not isinstance(each, ast.expr)]
    return found


def definition_of(function: Function) -> ast.FunctionDef:
    code = function.__code__
    try:
        named = [node for node in definitions_in(source_of(function)) if node.name == code.co_name]
    except OSError:
        named = []
    if not named:
        raise SubsetError(function, None, "a rule must be a `def` in a source file")
    return min(named, key=lambda node: abs(node.lineno - code.co_firstlineno))


@cache
def meaning_of(code: CodeType) -> str:
    """Its bytecode, names and literals, without its comments, docstring or place in a file."""
    literals = [
        meaning_of(each) if isinstance(each, CodeType) else repr(each)
        for each in code.co_consts
        if not isinstance(each, str | frozenset)  # no rule can use these
    ]
    names = code.co_names, code.co_varnames, code.co_freevars
    return repr((code.co_code, code.co_argcount, code.co_kwonlyargcount, names, literals))


@cache
def meanings_in(text: bytes) -> set[str]:
    found, waiting = set(), [compile(syntax_of(text), "", "exec", dont_inherit=True)]
    while waiting:
        found.add(meaning_of(code := waiting.pop()))
        waiting += [each for each in code.co_consts if isinstance(each, CodeType)]
    return found


def is_as_imported(function: Function) -> bool:
    """Whether its file still says what the interpreter runs."""
    try:
        return meaning_of(function.__code__) in meanings_in(source_of(function))
    except OSError:  # it was reached but never translated
        return True


def outer_names(function: Function) -> dict[str, Any]:
    """The globals and closure variables that a function can see."""
    cells = zip(function.__code__.co_freevars, function.__closure__ or (), strict=True)
    return function.__globals__ | {name: cell.cell_contents for name, cell in cells}
