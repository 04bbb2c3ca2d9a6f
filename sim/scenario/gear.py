"""The gear that comes with a system."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any


@cache
def bundled_gear(gear_file: Path | None) -> dict[str, Any]:
    return tomllib.loads(gear_file.read_text(encoding="utf-8")) if gear_file else {}
