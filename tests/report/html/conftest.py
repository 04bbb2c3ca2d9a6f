import pytest

from tests.support.browser import Tab, chromium, firefox


@pytest.fixture(scope="session", params=[chromium, firefox], ids=lambda start: start.__name__)
def browser(request):
    with request.param() as driver:
        yield Tab(driver)


@pytest.fixture
def tab(browser):
    yield browser
    browser.check()


@pytest.fixture(scope="session")
def saved(tmp_path_factory):
    """`saved(name, make)` is the file of a page, made once for both browsers."""
    folder = tmp_path_factory.mktemp("pages")

    def file(name, make):
        if not (path := folder / f"{name}.html").exists():
            path.write_text(make(), encoding="utf-8")
        return path

    return file
