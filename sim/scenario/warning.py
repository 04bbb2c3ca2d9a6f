"""A command hears the warnings of every scenario that it builds, however deep that happens."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache

LISTENER: ContextVar[Callable[[str], None]] = ContextVar("listener", default=lambda warning: None)


@contextmanager
def telling_warnings(tell: Callable[[str], None]) -> Iterator[None]:
    """Each is told once, though a sweep builds its scenario many times."""
    token = LISTENER.set(cache(tell))
    try:
        yield
    finally:
        LISTENER.reset(token)


def announce(warnings: Iterable[str]) -> None:
    for warning in warnings:
        LISTENER.get()(warning)
