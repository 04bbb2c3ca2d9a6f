from contextlib import ExitStack
from functools import cache

import pytest

from tests.support.browser import BROWSERS, Tab


@pytest.fixture(scope="session")
def tab_in():
    """Each browser starts once, when it is first wanted."""
    with ExitStack() as running:
        yield cache(lambda name: Tab(running.enter_context(BROWSERS[name]())))


@pytest.fixture
def tab(request, tab_in):
    """In Chromium, unless the test is marked `in_firefox` or `in_both`."""
    found = tab_in(getattr(request, "param", "chromium"))
    yield found
    found.check()


@pytest.fixture(scope="session")
def saved(tmp_path_factory):
    """`saved(name, make)` is the file of a page, made once for both browsers."""
    folder = tmp_path_factory.mktemp("pages")

    def file(name, make):
        if not (path := folder / f"{name}.html").exists():
            path.write_text(make(), encoding="utf-8")
        return path

    return file
