"""Fill a template, and save the page. Users' text is always escaped."""

import os
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from sim.batch.figures import percent
from sim.errors import BadInputError
from sim.files.reading import first_bytes
from sim.files.writing import check_destination
from sim.store.logs.opening import is_log

#: `base.css` has a colour for so many sides, as the classes `side-0` and up.
SIDE_COLOURS = 8
#: Every page begins so, which is how `save_page` knows what it may replace.
OPENING = b"<!doctype html"


@cache
def environment() -> Environment:
    made = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    made.filters |= {"percent": percent, "side_class": lambda side: f"side-{side % SIDE_COLOURS}"}
    made.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return made


def render(template: str, /, **values: Any) -> str:
    return environment().get_template(template).render(values)


def check_page_path(path: str | os.PathLike[str]) -> None:
    """Call it before any long work. A page may replace a page, but never a log or a scenario."""
    check_destination(path, "page.html")
    if is_log(path):
        raise BadInputError(str(path), "this file is no web page but a log; choose another name")
    named_as_page = Path(path).suffix.lower() in (".html", ".htm")
    if not named_as_page and first_bytes(path, len(OPENING)).lower() not in (OPENING, b""):
        raise BadInputError(str(path), "this file is no web page; choose another name")


def save_page(path: str | os.PathLike[str], page: str) -> None:
    check_page_path(path)
    Path(path).write_text(page, encoding="utf-8", errors="replace")
