"""A verdict's sheet: its range, its lessons and their moments, and that it prints on one page."""

import base64
import re
import zlib
from functools import cache

import pytest
from attrs import evolve
from selenium.webdriver.common.print_page_options import PrintOptions

from sim import run, verdict
from sim.report.html.reports import experiment_page
from tests.report.html.test_ground import EXAMPLE
from tests.report.html.test_reports import FAULTS
from tests.support.browser import HOSTILE_NAME, PHONE, in_both, middle
from tests.support.experiments import FAST
from tests.tactics.parlour import in_the_parlour, wager_game

#: In centimetres: as narrow as A4, and as short as Letter.
PAPER = 21.0, 27.94
LONG_LESSON = f"{HOSTILE_NAME}: fire a burst (rifle) in the first three rounds, rather than dodge."


@cache
def wager():
    with in_the_parlour():
        return verdict(wager_game(), n=400, **FAST)


@cache
def crowded():
    """As much as a verdict of two sides can hold: four lessons each, and a map."""
    on_a_map = run(EXAMPLE / "guardroom.toml", 20, engine="python", jobs=1)
    lessons = [
        lesson._replace(side=side, text=LONG_LESSON)
        for side, lesson in zip(on_a_map.sides, wager().lessons, strict=True)
    ]
    plays = [play._replace(run=on_a_map) for play in wager().plays]
    return evolve(wager(), plays=plays, lessons=4 * lessons, as_written=["boss", "sergeant"])


def test_the_range_is_to_scale_and_a_lesson_opens_at_its_moment(tab, saved):
    found = wager()
    tab.open(saved("wager", lambda: experiment_page(found)), PHONE)
    assert tab.texts(".answer") == [found.sentence]
    lane, band = tab.boxes(".lane")[0], tab.boxes(".wanted")[0]
    marks = [band["x"], band["right"], *(middle(dot)[0] for dot in tab.boxes(".dot"))]
    values = [*found.range, *(play.estimate.value for play in found.plays)]
    assert [(x - lane["x"]) / lane["width"] for x in marks] == pytest.approx(values, abs=0.005)
    assert tab.texts(".side-1 .lesson span") == ["Shuffle the coin, rather than wait."]
    tab.click(".side-1 .lesson a")
    replay = "one('iframe')?.contentDocument"
    tab.wait_for(f"{replay}?.getElementById('why')?.textContent.includes('Shuffle the coin')")
    assert tab.run(f"return one('#told', {replay}).textContent") == "hider chooses: fidget."


@in_both
def test_a_full_verdict_fits_a_phone_and_one_sheet(tab, saved):
    tab.open(saved("crowded", lambda: experiment_page(crowded(), "battlefold verdict x")), PHONE)
    assert tab.texts(".lesson span") == 8 * [LONG_LESSON] and tab.texts(".tally")
    name, falls = next(iter(crowded().plays[-1].run.falls.items()))
    assert f"{falls.first.share:.0%}{name}, about round" in "".join(tab.texts(".faller"))
    assert tab.fits_its_width() and not tab.run(FAULTS)
    paper = PrintOptions()
    paper.page_width, paper.page_height = PAPER
    paper.shrink_to_fit = False
    assert pages_in(base64.b64decode(tab.driver.print_page(paper))) == 1


def pages_in(pdf):
    packed = re.findall(rb"/Type /ObjStm.*?stream\r?\n(.*?)endstream", pdf, re.DOTALL)
    return len(re.findall(rb"/Type /Page\b", b"".join([pdf, *map(zlib.decompress, packed)])))
