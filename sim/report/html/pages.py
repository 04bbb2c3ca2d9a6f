"""Fill a template, and save the page. Users' text is always escaped."""

import os
import re
from functools import cache
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from sim.batch.figures import percent
from sim.files.writing import write_file

#: `base.css` has a colour for so many sides, as the classes `side-0` and up.
SIDE_COLOURS = 8
#: Every page has these, which is how `save_page` knows what it may replace.
OPENING, TITLE_END = b"<!doctype html", " · Battlefold</title>".encode()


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
    made.filters["breakable"] = breakable
    made.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return made


def breakable(text: str) -> Markup:
    """A key's path may go on to the next line after a dot, and not in the middle of a word."""
    return Markup("<wbr>").join(re.split(r"(?<=[.=])(?=[^\W\d])", text))


def render(template: str, /, **values: Any) -> str:
    return environment().get_template(template).render(values)


def is_own_page(start: bytes) -> bool:
    return start.startswith(OPENING) and TITLE_END in start


def save_page(path: str | os.PathLike[str], page: str, *, force: bool = False) -> None:
    write_file(path, page.encode(errors="replace"), force=force, is_ours=is_own_page)
