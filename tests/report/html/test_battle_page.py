"""The replay page, in real Chromium."""

import re

import pytest

from events.core.notes import Rolled
from sim import fight
from sim.report.analysis import analyse
from sim.report.html.battle import battle_page
from sim.report.story import Storyteller
from tests.analysis.test_curve import hero_going_for
from tests.play.duels import DUELS
from tests.support.browser import HOSTILE_NAME, PHONE, chromium, fits_its_width, opened
from tests.support.cli import battlefold
from tests.support.duel import duel

HOSTILE_SIDE = '"><img src=x onerror=alert(1)>'
BRAWL = {
    "name": "</title><!--<script>",
    "system": "d20",
    "combatants": {
        HOSTILE_NAME: {"side": HOSTILE_SIDE, "hit_points": 45},
        "W" * 90: {"side": "{{ 7 * 7 }}", "count": 2, "hit_points": 12},
    },
}


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def brawl():
    return analyse(fight(BRAWL, 1))


@pytest.fixture(scope="module")
def file(brawl, tmp_path_factory):
    return saved(tmp_path_factory.mktemp("page"), brawl.log, brawl)


@pytest.fixture(scope="module")
def open_page(browser, file):
    with opened(browser, file) as page:
        yield page


@pytest.fixture
def page(open_page):
    open_page.reload()
    return open_page


def saved(folder, log, analysis=None):
    (folder / "page.html").write_text(battle_page(log, analysis), encoding="utf-8")
    return folder / "page.html"


def at(page):
    return int(page.input_value("#scrub"))


def last(page):
    return int(page.get_attribute("#scrub", "max"))


def texts(page, selector):
    return page.locator(selector).all_text_contents()


def shown_tracks(page):
    cards = page.locator(".card").evaluate_all(
        """cards => cards.map(card => [
            card.querySelector(".name").textContent,
            [...card.querySelectorAll(".track")].map(track => track.textContent),
        ])"""
    )
    return dict(cards)


def folded_tracks(log):
    scene = Storyteller(log.system, log.state, log.names).scene
    return {
        name: [f"{t.name}{t.marked}/{t.size}" for t in log.system.figure(scene, who).tracks]
        for who, name in enumerate(log.names["combatants"])
    }


def test_names_stay_text(page):
    page.keyboard.press("End")
    assert texts(page, ".name")[0] == HOSTILE_NAME
    assert texts(page, "#sides h2") == [HOSTILE_SIDE, "{{ 7 * 7 }}"]
    assert texts(page, "h1") == [BRAWL["name"]] and page.title().startswith(BRAWL["name"])
    assert f"{HOSTILE_NAME} attacks" in page.text_content("#log")
    assert page.locator("img, #log b, .card b").count() == 0


def test_the_page_refers_to_nothing_outside_itself(file):
    assert not re.search(r"https?:|url\(|@import|<[^>]* src=\"", file.read_text())


def test_keys_step_jump_and_stop_at_the_ends(page):
    def after(*keys):
        for key in keys:
            page.keyboard.press(key)
        return at(page)

    assert [after("ArrowLeft"), after("ArrowRight", "ArrowRight"), after("ArrowLeft")] == [0, 2, 1]
    after("PageDown", "Shift+ArrowRight")
    assert texts(page, "#told p") == ["Round 3"]
    after("PageUp")
    assert texts(page, "#told p") == ["Round 2"]
    assert [after("End", "ArrowRight"), after("Home")] == [last(page), 0]


def test_the_mouse_steps_scrubs_and_picks_a_line(page):
    for button, frame in [("forward", 1), ("forward", 2), ("back", 1), ("previous-round", 0)]:
        page.click(f"#{button}")
        assert at(page) == frame
    box = page.locator("#scrub").bounding_box()
    page.mouse.move(box["x"] + 8, box["y"] + box["height"] / 2)
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    assert page.text_content("#moment").endswith(f" {at(page)} of {last(page)}")
    page.mouse.up()
    assert abs(at(page) - last(page) / 2) <= 1
    page.click("#log li:nth-child(6)")
    assert at(page) == 5 and texts(page, "#told p") == texts(page, "#log [aria-current] .deed")


def test_it_plays_pauses_and_stops_at_the_end(browser, file):
    with opened(browser, file) as page:
        page.clock.install(time=0)
        page.clock.pause_at(1000)
        page.click("#play")
        page.clock.run_for(4000)
        page.keyboard.press("Space")
        paused = at(page)
        page.clock.run_for(9000)
        assert 2 < paused == at(page) < last(page)
        page.keyboard.press("Home")
        page.select_option("#speed", "4")
        page.keyboard.press("Space")
        page.clock.run_for(1000)
        assert at(page) == paused
        page.clock.run_for(200_000)
        assert (at(page), page.get_attribute("#play", "aria-pressed")) == (last(page), "false")


def test_going_back_shows_the_state_that_python_folds(page, brawl):
    page.keyboard.press("End")
    assert shown_tracks(page) == folded_tracks(brawl.log)
    assert "dead" in texts(page, ".status")
    for round in reversed(range(brawl.log.rounds)):
        page.keyboard.press("PageUp")
        assert shown_tracks(page) == folded_tracks(brawl.log.up_to(round))
    assert not texts(page, ".status")


EVERY_DIE = """() => [...document.querySelectorAll("#log li")].flatMap(line => {
    line.click();
    return [...document.querySelectorAll(".die")]
        .map(die => `${die.lastChild.textContent}=${die.firstChild.textContent}`);
})"""


def test_every_die_is_shown_once_with_its_event(page, brawl):
    dice = [each for each in brawl.log.events if type(each) is Rolled]
    assert page.evaluate(EVERY_DIE) == [f"d{die.sides}={die.face}" for die in dice]


def test_the_curve_is_clickable_and_shows_the_chances_there(page, brawl):
    assert texts(page, "#chances b")[0] == f"{HOSTILE_SIDE} {brawl.curve.points[0].chances[0]:.0%}"
    box = page.locator("#curve").bounding_box()
    page.mouse.click(box["x"] + box["width"] / 4, box["y"] + box["height"] / 2)
    assert abs(at(page) - last(page) / 4) <= 0.6
    turn = brawl.curve.turning_points[1]
    page.click("#turning-points button >> nth=1")
    assert texts(page, "#chances b")[turn.side].endswith(f" {turn.chance:.0%}")
    assert texts(page, "#told p")[-1] in brawl.account(turn)
    page.click("#curve .pin >> nth=-1")
    assert texts(page, "#told p")[-1] in brawl.account(brawl.curve.turning_points[-1])


def test_a_blunder_has_a_frame_of_its_own(browser, tmp_path):
    battle = hero_going_for("ox")
    with opened(browser, saved(tmp_path, battle, analyse(battle))) as page:
        assert "Better was: attack wasp." in page.text_content("#turning-points")
        page.click("#curve .judgement")
        assert texts(page, "#turn, #told p") == [
            "Round 1 · hero's turn",
            "hero chooses: attack ox.",
        ]
        assert texts(page, "#chances b") == ["hero <1%", "beasts >99%"]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_it_fits_a_phone_in_light_and_dark(browser, file, scheme):
    def brightness(part):
        colour = page.evaluate(f"getComputedStyle(document.body).{part}")
        return sum(map(int, re.findall(r"\d+", colour))) / 3

    with opened(browser, file, PHONE, scheme) as page:
        page.tap("#next-round")
        page.tap("#forward")
        assert at(page) == 2 and fits_its_width(page)
        box = page.locator("#play").bounding_box()
        assert box["y"] + box["height"] <= 700 and min(box["width"], box["height"]) >= 40
        contrast = brightness("backgroundColor") - brightness("color")
        assert contrast > 150 if scheme == "light" else contrast < -150


@pytest.mark.parametrize("scenario", DUELS, ids=lambda path: path.stem)
def test_every_system_shows_its_tracks_and_dice(browser, tmp_path, scenario):
    battle = fight(scenario).up_to(3)
    with opened(browser, saved(tmp_path, battle), PHONE) as page:
        dice = [each for each in battle.events if type(each) is Rolled]
        tiles = page.evaluate(EVERY_DIE)  # a die that exploded is one tile: 10+8
        assert len(tiles) + "".join(tiles).count("10+") == len(dice)
        assert shown_tracks(page) == folded_tracks(battle) and fits_its_width(page)


def test_positions_and_conditions_follow_the_battle(browser, tmp_path):
    brawler = {"skills": {"knife": 3}, "weapons": ["knife"]}
    combatants = {
        "west": brawler | {"side": "west", "conditions": {"bleeding": 1}},
        "east": brawler | {"side": "east"},
    }
    battle = fight({"system": "rollkeep", "distance": 40, "combatants": combatants})

    def gap():
        west, east = page.locator(".token").evaluate_all("all => all.map(t => t.style.left)")
        return float(east[:-2]) - float(west[:-2])

    with opened(browser, saved(tmp_path, battle)) as page:
        assert gap() == page.evaluate("document.getElementById('ground').clientWidth")
        far, _ = gap(), page.keyboard.press("PageDown")
        assert texts(page, ".side-0 .condition") == ["bleeding 1"]
        page.keyboard.press("End")
        assert abs(gap()) < far / 4


def test_a_log_with_no_events_has_a_page(browser, tmp_path):
    battle = fight(duel())
    empty = type(battle).unplayed(battle.scenario())
    with opened(browser, saved(tmp_path, empty, analyse(empty, 100))) as page:
        page.keyboard.press("End")
        assert texts(page, "#told p") == ["The log ends here."]


def test_replay_writes_the_page_with_its_curve_and_never_over_a_log(tmp_path):
    log, page = tmp_path / "duel.bflog", tmp_path / "duel.html"
    fight(duel()).save(log)
    assert not battlefold("replay", log, "--html", page).stdout
    assert 'id="curve"' in page.read_text()
    battlefold("replay", log, "--html", page, "--no-odds")
    assert 'id="curve"' not in page.read_text()
    before = log.read_bytes()
    assert "no earlier report" in battlefold("replay", log, "--html", log, status=2).stderr
    assert log.read_bytes() == before
    page.write_bytes(before)
    assert "no earlier report" in battlefold("replay", log, "--html", page, status=2).stderr
