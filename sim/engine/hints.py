"""Hints for the compiled engine, which change nothing that a function does."""

from collections.abc import Callable
from typing import Any, TypeVar

Function = TypeVar("Function", bound=Callable[..., Any])
#: The LLVM attributes of each function that has a hint.
ATTRIBUTES: dict[Callable[..., Any], tuple[str, ...]] = {}


def cold(function: Function) -> Function:
    """Mark a rarely called function, so that it is not inlined."""
    ATTRIBUTES[function] = ("cold", "noinline")
    return function


def inlined(function: Function) -> Function:
    """Mark a function to be inlined in every caller."""
    ATTRIBUTES[function] = ("alwaysinline",)
    return function
