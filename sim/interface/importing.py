"""How a system turns other programs' files into a scenario."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from attrs import frozen


class Imported(NamedTuple):
    toml: str
    #: Of what was imported.
    names: tuple[str, ...]
    #: All that was dropped or guessed, each after the name of its stat block or file.
    remarks: tuple[str, ...]


@frozen(kw_only=True)
class Importer:
    #: What one imported thing is called, such as "vehicle".
    noun: str
    #: Whether a file or folder is this importer's. It is asked about the first one given.
    takes: Callable[[Path], bool]
    #: Called with every path given.
    read: Callable[..., Imported]
