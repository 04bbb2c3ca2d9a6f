"""Saved pages in real Chromium and Firefox, through WebDriver."""

import os
import shutil

import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.support.wait import WebDriverWait

DESKTOP, PHONE, SIDEWAYS = (1280, 800), (390, 664), (844, 390)
HOSTILE_NAME = "</script><b>"
CHROMIUM_FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--host-resolver-rules=MAP * ~NOTFOUND",
    "--force-prefers-reduced-motion",
    "--hide-scrollbars",
]
FIREFOX_PREFERENCES = {
    "network.dns.disabled": True,
    "ui.prefersReducedMotion": 1,
    "dom.ipc.processPrelaunch.enabled": False,
    "browser.newtabpage.enabled": False,
    "browser.newtab.preload": False,
}
#: Runs before each page's own scripts. The policy of a page forbids it to fetch anything.
PRELUDE = """() => {
    window.troubles = [];
    addEventListener("error", (event) => top.troubles.push(event.message));
    addEventListener("securitypolicyviolation", (event) => top.troubles.push(event.blockedURI));
    window.all = (selector, root = document) => [...root.querySelectorAll(selector)];
    window.one = (selector, root = document) => root.querySelector(selector);
    window.box = (element) => {
        if (!(element instanceof SVGPathElement)) return element.getBoundingClientRect();
        // Firefox would add the stroke.
        const [{ x, y, width, height }, { a, d, e, f }] = [element.getBBox(), element.getScreenCTM()];
        return new DOMRect(a * x + e, d * y + f, a * width, d * height);
    };
    window.inside = (a, b) =>
        a.left >= b.left - 1 && a.right <= b.right + 1 && a.top >= b.top - 1 && a.bottom <= b.bottom + 1;
    window.overlap = (a, b) =>
        Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    window.isClipped = (element) => {
        for (let up = element.parentElement; up !== document.body; up = up.parentElement) {
            const hides = getComputedStyle(up).overflow !== "visible";
            if (hides && !inside(box(element), box(up))) return true;
        }
        return false;
    };
}"""

IN_PAGE = """
    const tag = document.createElement("script");
    tag.text = `document.currentScript.dataset.result = JSON.stringify(
        (function () { ${arguments[0]} })(...${JSON.stringify(arguments[1])}) ?? null)`;
    document.head.appendChild(tag).remove();
    if (!tag.dataset.result) throw new Error(window.troubles.pop());
    return JSON.parse(tag.dataset.result);"""


def program(*names):
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    return (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{names[0]} is not on PATH")


def chromium():
    options = webdriver.ChromeOptions()
    options.binary_location, options.enable_bidi = program("chromium", "chromium-browser"), True
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    for flag in CHROMIUM_FLAGS + ["--no-sandbox"] * is_root:
        options.add_argument(flag)
    return webdriver.Chrome(options, webdriver.ChromeService(program("chromedriver")))


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location, options.enable_bidi = program("firefox-esr", "firefox"), True
    options.add_argument("--headless")
    for name, value in FIREFOX_PREFERENCES.items():
        options.set_preference(name, value)
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


BROWSERS = {"chromium": chromium, "firefox": firefox}
in_firefox = pytest.mark.parametrize("tab", ["firefox"], indirect=True)
in_both = pytest.mark.parametrize("tab", BROWSERS, indirect=True)


class Tab:
    """A browser's one tab, which all the tests share."""

    def __init__(self, driver):
        self.driver, self.size, self.visits = driver, None, 0
        driver.script.add_preload_script(PRELUDE)

    def resize(self, size):
        if size != self.size:
            self.driver.browsing_context.set_viewport(
                context=self.driver.current_window_handle,
                viewport={"width": size[0], "height": size[1]},
            )
            self.wait_for(f"innerWidth === {size[0]}")
            self.run("dispatchEvent(new Event('resize'))")  # the browser's own may come later
        self.size = size

    def open(self, path, size=DESKTOP, fragment=""):
        self.check()
        self.resize(size)
        self.visits += 1  # another address, so that the same file is loaded afresh
        self.driver.get(f"{path.resolve().as_uri()}?{self.visits}{fragment}")
        return self

    def check(self):
        """No script has failed, and nothing was fetched."""
        assert not self.run("return window.troubles?.splice(0)")

    def run(self, script, *arguments):
        """As a script of the page's own, since Firefox hides their constants from WebDriver."""
        return self.driver.execute_script(IN_PAGE, script, list(arguments))

    def find(self, selector):
        return self.driver.find_element("css selector", selector)

    def texts(self, selector):
        return self.run("return all(arguments[0]).map((each) => each.textContent)", selector)

    def boxes(self, selector):
        return self.run("return all(arguments[0]).map((each) => box(each).toJSON())", selector)

    def click(self, selector):
        self.find(selector).click()

    def drag(self, *points, kind="touch"):
        actions = ActionBuilder(self.driver, mouse=PointerInput(kind, kind), duration=0)
        pointer = actions.pointer_action
        pointer.move_to_location(*points[0]).pointer_down()
        for point in points[1:]:
            pointer.move_to_location(*point)
        pointer.pointer_up()
        actions.perform()

    def tap(self, selector):
        self.drag(middle(self.boxes(selector)[0]))

    def press(self, *keys, holding=None):
        actions = ActionChains(self.driver)
        if holding:
            actions.key_down(holding).send_keys(*keys).key_up(holding).perform()
        else:
            actions.send_keys(*keys).perform()

    def wait_for(self, condition, *arguments):
        waiting = WebDriverWait(self.driver, 20, 0.05)
        waiting.until(lambda _: self.run(f"return {condition}", *arguments), condition)

    def fits_its_width(self):
        return self.run("return document.documentElement.scrollWidth") <= self.size[0]


def middle(box):
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
