"""Reports: their answers, colours and replays, and that nothing is cut off."""

import re
from functools import cache
from itertools import combinations

import numpy as np
import pytest
from selenium.webdriver import Keys

from sim import builds, compare, run, run_day, sweep, tournament, tune, weights
from sim.batch.figures import percent
from sim.report.html.pages import render
from sim.report.html.reports import experiment_page, palettes, runs_page
from tests.support.browser import DESKTOP, HOSTILE_NAME, PHONE, in_both, in_firefox, middle
from tests.support.duel import duel
from tests.support.experiments import BLUE_POINTS, FAST, roster
from tests.support.maps import BOW, fight_on

ODD_NAME = f"_{HOSTILE_NAME}$^$"
FIGHT = duel({"side": ODD_NAME}, name=HOSTILE_NAME)
FEW = {"n": 100, **FAST}
FOR_SALE = {"points": 4, "prices": {"to_hit": "3..7 at 1", "hit_points": "20..22 at 1"}}
RUN_CHARTS = ["Win rates", "Damage taken, by source", "Survival by round", "Length of a battle"]
#: Each experiment, and the words for its measure.
EXPERIMENTS = {
    "compare": (lambda: compare(FIGHT, set={BLUE_POINTS: 30}, **FEW), f"won by {ODD_NAME}"),
    "curve": (lambda: sweep(FIGHT, f"{BLUE_POINTS}=10..14", measure="rounds", **FEW), "rounds"),
    "heat map": (
        lambda: sweep(duel(), {"name": ["a", ODD_NAME], BLUE_POINTS: [*range(9, 36, 3)]}, **FEW),
        "won by red",
    ),
    "weights": (lambda: weights(duel(), **FEW), "red wins"),
    "tune": (lambda: tune(duel(), f"{BLUE_POINTS}=30,10,20", "red=50%", **FEW), "red"),
    "brief": (
        lambda: tune(duel(), f"{BLUE_POINTS}=10,20,30", ["red=..30%", "rounds=1.."], **FEW),
        f"Set {BLUE_POINTS}=30 to have red wins at most 30%, rounds at least 1.",
    ),
    "builds": (
        lambda: builds(duel(creation=FOR_SALE), "red", **FEW),
        "best build of red takes red wins from",
    ),
    "tournament": (lambda: tournament(roster(**{ODD_NAME: {}, "b": {}}), **FEW), "of the wins"),
    "day": (lambda: run_day([FIGHT, FIGHT], ODD_NAME, **FEW), "winning every fight"),
}
#: What leaves its panel, and the words that are split over two lines.
FAULTS = r"""
    const cut = all(".panel :is(text, .label, .value, .ruler span, .cell, .across, td, svg)")
        .filter((each) => box(each).width && !inside(box(each), box(each.closest(".panel"))));
    const texts = document.createTreeWalker(one("main"), NodeFilter.SHOW_TEXT);
    const [range, split] = [new Range(), []];
    while (texts.nextNode()) {
        if (texts.currentNode.parentElement.closest("svg")) continue;
        for (const word of texts.currentNode.data.matchAll(/\w{2,}/g)) {
            range.setStart(texts.currentNode, word.index);
            range.setEnd(texts.currentNode, word.index + word[0].length);
            if ([...range.getClientRects()].filter((each) => each.width).length > 1) split.push(word[0]);
        }
    }
    return [...cut.map((each) => each.textContent || each.tagName), ...split];"""
#: Machado, Oliveira and Fernandes's matrices for protanopia and deuteranopia, on linear RGB.
COLOUR_BLINDNESS = [
    [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
]


@cache
def result():
    return run(FIGHT, 300, seed=9, **FAST)


@cache
def outcome_of(name):
    return EXPERIMENTS[name][0]()


@pytest.fixture
def report(saved):
    return saved("run", lambda: runs_page([result()], "battlefold run fight.toml --seed 9"))


def style(tab, selector, name):
    script = "return all(arguments[0]).map((each) => getComputedStyle(each)[arguments[1]])"
    return tab.run(script, selector, name)


@pytest.mark.parametrize(
    ("tab", "size"), [("chromium", PHONE), ("firefox", DESKTOP)], indirect=["tab"]
)
def test_a_run_opens_with_its_answer_and_draws_bars_to_scale(tab, report, size):
    tab.open(report, size)
    rates = [side.rate for side in result().sides.values()]
    (answer,) = tab.texts(".answer")
    assert answer.startswith(percent(rates[0])) and f"of battles are won by {ODD_NAME}" in answer
    assert tab.boxes(".answer")[0]["bottom"] < size[1] / 2
    assert tab.texts("h1") == [HOSTILE_NAME] and not tab.texts("b")
    assert "300 battles, seed 9" in tab.texts("header")[0]
    assert tab.texts("#command") == ["battlefold run fight.toml --seed 9"]
    assert tab.texts("figcaption") == RUN_CHARTS
    assert tab.texts(".label")[0] == ODD_NAME and ODD_NAME in tab.texts("figure > svg")[0]
    first, second = (each["width"] for each in tab.boxes(".fill")[:2])
    assert first / second == pytest.approx(rates[0] / rates[1], rel=0.02)
    assert style(tab, "svg text", "fill")[0] == style(tab, "body", "color")[0]
    assert tab.fits_its_width() and not tab.run(FAULTS)


@in_both
def test_a_replay_takes_the_keys_keeps_the_address_and_closes(tab, report):
    def wait_for_replay(condition):
        tab.wait_for(f"one('iframe')?.contentDocument.querySelector?.({condition}")

    tab.open(report, PHONE).run("one('.replays a').focus()")
    tab.press(Keys.ENTER)
    tab.wait_for("document.activeElement === one('iframe')")
    wait_for_replay(f"'header span').textContent.endsWith('battle {result().examples['typical']}')")
    assert [(box["width"], box["height"]) for box in tab.boxes("iframe")] == [PHONE]
    tab.press(Keys.RIGHT, Keys.RIGHT)
    tab.wait_for("location.hash === '#replay-1-typical/2'")
    tab.press(Keys.ESCAPE)
    tab.wait_for("!one('iframe') && !location.hash && document.activeElement === one('.replays a')")
    tab.open(report, PHONE, "#replay-1-worst/3")
    wait_for_replay("'#scrub')?.value == 3")
    wait_for_replay(f"'header span').textContent.endsWith('battle {result().examples['worst']}')")
    tab.tap("dialog button")
    tab.wait_for("!one('iframe') && !one('dialog').open")


@in_firefox
@pytest.mark.parametrize("name", EXPERIMENTS)
def test_each_experiment_names_its_measure_and_fits_a_phone(tab, saved, name):
    outcome = outcome_of(name)
    tab.open(saved(name, lambda: experiment_page(outcome)), PHONE)
    said = tab.texts("section:first-child .findings p")
    assert EXPERIMENTS[name][1] in said[0] and set(outcome.findings()) <= set(said)
    assert tab.boxes("figure > :last-child")[0]["height"] > 40
    assert len(tab.texts("a")) == 3 * len(outcome.runs) > 0 and not tab.texts("b")
    assert tab.fits_its_width() and not tab.run(FAULTS)


def test_a_heat_map_has_its_sides_colour_and_a_key(tab, saved):
    def of_blue():
        vary = {BLUE_POINTS: [9, 30], "combatants.blue.to_hit": [1, 9]}
        return experiment_page(sweep(duel(), vary, measure="blue", **FEW))

    tab.open(saved("blue", of_blue))
    wanted = style(tab, "section:nth-child(2) .fill", "backgroundColor")[1]
    inked = 1 - np.array([int(each) for each in re.findall(r"\d+", wanted)]) / 255
    cells = style(tab, ".cell", "backgroundColor")
    shades = [1 - np.array(re.findall(r"[\d.]+", each), float) for each in cells]
    assert shades[-1] == pytest.approx(0.55 * inked, abs=0.01)
    assert shades[0] == pytest.approx(0.04 * inked, abs=0.01)
    figures = tab.texts(".cell")
    assert tab.texts(".heat-key span") == [figures[0], "blue wins", figures[-1]]


def test_a_briefs_dot_and_box_are_drawn_to_scale(tab, saved):
    outcome = outcome_of("brief")
    tab.open(saved("brief", lambda: experiment_page(outcome)))
    lane, band, dot = (tab.boxes(f".gauges {each}")[0] for each in (".lane", ".wanted", ".dot"))
    shares = [(x - lane["x"]) / lane["width"] for x in (band["x"], band["right"], middle(dot)[0])]
    assert shares == pytest.approx([0, 0.3, outcome.best.measures["red"].value], abs=0.005)


def test_a_side_keeps_its_colour_from_fight_to_fight():
    fights = [("crew", "thugs"), ("wolves", "crew")]
    assert list(palettes(fights)) == [
        "--side-0: var(--hue-0);--side-1: var(--hue-1);",
        "--side-0: var(--hue-1);--side-1: var(--hue-0);",
    ]


@pytest.mark.parametrize("scheme", [0, 1], ids=["light", "dark"])
def test_the_first_four_sides_can_be_read_and_told_apart_by_the_colour_blind(scheme):
    def linear(name):
        digits = re.findall(rf"--{name}: #(\w+)", render("base.css"))[scheme]
        return (np.array(list(bytes.fromhex(digits))) / 255) ** 2.2

    def brightness(colour):
        return colour @ [0.2126, 0.7152, 0.0722] + 0.05

    hues = [linear(f"hue-{side}") for side in range(4)]
    for hue in hues:
        darker, lighter = sorted(map(brightness, (hue, linear("panel"))))
        assert lighter / darker >= 4.5
    for matrix in COLOUR_BLINDNESS:
        seen = [np.clip(matrix @ hue, 0, 1) ** (1 / 2.2) for hue in hues]
        assert min(np.linalg.norm(a - b) for a, b in combinations(seen, 2)) > 0.2


def test_several_runs_open_with_an_overview():
    assert "<h1>2 scenarios</h1>" in runs_page([result()] * 2)


def test_a_run_is_a_table_in_a_notebook():
    shown = result()._repr_html_()
    assert percent(result().sides["blue"].rate) in shown
    assert "<table>" in shown
    assert HOSTILE_NAME not in shown


def test_a_run_on_a_map_draws_where_people_fall():
    assert "Where people fall" in runs_page(
        [run(fight_on("a.+.b", BOW), 5, engine="python", jobs=1)]
    )
