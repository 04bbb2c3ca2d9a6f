"""Open a saved page in real Chromium. Any script error or request to a network fails the test."""

import os
import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import sync_playwright

QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 375, "height": 700}, "is_mobile": True, "has_touch": True}
HOSTILE_NAME = "</script><b>"


@contextmanager
def chromium():
    """For a fixture of module scope: `with chromium() as browser: yield browser`."""
    found = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("chromium is not on PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=found, args=QUIET)
        yield browser
        browser.close()


@contextmanager
def opened(browser, path, device=DESKTOP, scheme="light", fragment=""):
    context = browser.new_context(**device, color_scheme=scheme, offline=True)
    page, troubles = context.new_page(), []

    def requested(request):
        if not request.url.startswith(("file:", "data:", "blob:", "about:")):
            troubles.append(request.url)

    page.on("request", requested)
    page.on("pageerror", lambda error: troubles.append(str(error)))
    page.on("console", lambda said: said.type == "error" and troubles.append(said.text))
    try:
        page.goto(path.resolve().as_uri() + fragment)
        yield page
    finally:
        context.close()
    assert not troubles


def fits_its_width(page):
    return page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
