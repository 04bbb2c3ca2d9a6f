"""Hints for the compiled engine, which change nothing that a function does."""

from collections.abc import Callable
from typing import Any, TypeVar

Function = TypeVar("Function", bound=Callable[..., Any])
#: The LLVM attributes of each function that has a hint.
ATTRIBUTES: dict[Callable[..., Any], tuple[str, ...]] = {}


def cold(function: Function) -> Function:
    """Keep a function that most runs never call out of the way of those that they do."""
    ATTRIBUTES[function] = ("cold", "noinline")
    return function


def inlined(function: Function) -> Function:
    """Write a function out in each caller, however many of them there are."""
    ATTRIBUTES[function] = ("alwaysinline",)
    return function
