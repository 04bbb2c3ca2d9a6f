"""Reports, in real Chromium."""

import pytest

from sim import compare, run, run_day, sweep, tournament, tune, weights
from sim.batch.figures import percent
from sim.report.html.reports import experiment_page, runs_page
from tests.support.browser import DESKTOP, HOSTILE_NAME, PHONE, chromium, fits_its_width, opened
from tests.support.duel import duel
from tests.support.experiments import BLUE_POINTS, FAST, roster

ODD_NAME = f"_{HOSTILE_NAME}$^$"
FIGHT = duel({"side": ODD_NAME}, name=HOSTILE_NAME)
FEW = {"n": 100, **FAST}
RUN_CHARTS = ["Win rates", "Damage taken, by source", "Survival by round", "Length of a battle"]
#: Each experiment, and the start of its first chart's title.
EXPERIMENTS = {
    "compare": (lambda: compare(FIGHT, set={BLUE_POINTS: 30}, **FEW), f"{ODD_NAME} wins"),
    "curve": (lambda: sweep(FIGHT, f"{BLUE_POINTS}=10..14", measure="rounds", **FEW), "rounds"),
    "heat map": (
        lambda: sweep(duel(), {BLUE_POINTS: [9, 30], "name": ["a", ODD_NAME]}, **FEW),
        "red wins",
    ),
    "weights": (lambda: weights(duel(), **FEW), "Worth in red wins"),
    "tune": (lambda: tune(duel(), f"{BLUE_POINTS}=30,10,20", "red=50%", **FEW), "red wins, by"),
    "tournament": (lambda: tournament(roster(**{ODD_NAME: {}, "b": {}}), **FEW), "Score"),
    "day": (lambda: run_day([FIGHT, FIGHT], ODD_NAME, **FEW), "Has won every fight"),
}


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def result():
    return run(FIGHT, 300, seed=9, **FAST)


@pytest.fixture(scope="module")
def report(result, tmp_path_factory):
    path = tmp_path_factory.mktemp("reports") / "run.html"
    path.write_text(runs_page([result], "battlefold run fight.toml --seed 9"), encoding="utf-8")
    return path


def test_a_run_has_its_charts_seed_and_command_with_names_as_text(browser, report, result):
    with opened(browser, report) as page:
        assert page.inner_text("h1") == HOSTILE_NAME
        assert page.locator("b").count() == 0
        assert "300 battles, seed 9" in page.inner_text("header")
        assert page.inner_text("#command") == "battlefold run fight.toml --seed 9"
        assert page.locator("figcaption").all_inner_texts() == RUN_CHARTS
        wins, _, survival, _ = page.locator("figure svg").all_text_contents()
        assert percent(result.sides["blue"].rate) in wins
        assert ODD_NAME in wins
        assert ODD_NAME in survival


def test_each_link_opens_the_replay_of_its_battle(browser, report, result):
    with opened(browser, report) as page:
        for kind, number in result.examples.items():
            page.get_by_role("link", name=kind).click()
            replay = page.frame_locator(".replay:target iframe")
            replay.get_by_text(f"seed 9, battle {number}").wait_for()
            assert page.locator("iframe:visible").count() == 1


@pytest.mark.parametrize(("scheme", "device"), [("light", PHONE), ("dark", DESKTOP)])
def test_charts_take_the_pages_colours_and_fit(browser, report, scheme, device):
    style = "element => getComputedStyle(element)"
    with opened(browser, report, device, scheme) as page:
        ink = page.locator("body").evaluate(f"{style}.color")
        assert page.locator("svg text").first.evaluate(f"{style}.fill") == ink
        assert fits_its_width(page)


@pytest.mark.parametrize("name", EXPERIMENTS)
def test_each_experiment_has_its_answer_chart_and_replays(browser, name, tmp_path):
    experiment, title = EXPERIMENTS[name]
    outcome, path = experiment(), tmp_path / "report.html"
    path.write_text(experiment_page(outcome), encoding="utf-8")
    with opened(browser, path, PHONE) as page:
        assert page.locator(".findings p").all_inner_texts() == outcome.findings()
        assert page.locator("figcaption").first.inner_text().startswith(title)
        assert page.locator("figure svg").first.bounding_box()["height"] > 50
        assert page.get_by_role("link").count() == 3 * len(outcome.runs) > 0
        assert page.locator("b").count() == 0
        assert fits_its_width(page)


def test_several_runs_open_with_an_overview(result):
    assert "<h1>2 scenarios</h1>" in runs_page([result, result])


def test_a_run_is_a_table_in_a_notebook(result):
    shown = result._repr_html_()
    assert percent(result.sides["blue"].rate) in shown
    assert "<table>" in shown
    assert HOSTILE_NAME not in shown
