"""The replay page: its controls, its address, its dice and its odds."""

import re
from functools import cache
from itertools import pairwise

import pytest
from selenium.webdriver import Keys

from events.core.notes import Rolled
from sim import fight
from sim.report.analysis import analyse
from sim.report.html.battle import battle_page
from sim.report.story import Storyteller
from tests.analysis.test_curve import hero_going_for
from tests.support.browser import DESKTOP, HOSTILE_NAME, PHONE, in_both, in_firefox, middle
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
#: Timers that fire only when `runFor` says that time has passed.
CLOCK = """
    let [now, made, timers] = [0, 0, []];
    window.setTimeout = (call, wait) => timers.push({ id: ++made, call, due: now + wait }) && made;
    window.clearTimeout = (id) => (timers = timers.filter((each) => each.id !== id));
    window.runFor = (time) => {
        const end = now + time;
        while (timers.sort((a, b) => a.due - b.due)[0]?.due <= end) {
            now = timers[0].due;
            timers.shift().call();
        }
        now = end;
    };"""


@cache
def brawl():
    return analyse(fight(BRAWL, 1))


@pytest.fixture
def file(saved):
    return saved("brawl", lambda: battle_page(brawl().log, brawl()))


def at(tab):
    return tab.run("return Number(one('#scrub').value)")


def last(tab):
    return tab.run("return Number(one('#scrub').max)")


def shown_tracks(tab):
    return dict(
        tab.run("""return all("#sides .card").map((card) => [
            one(".name", card).textContent, all(".track", card).map((track) => track.textContent),
        ])""")
    )


def folded_tracks(log):
    scene = Storyteller(log.system, log.state, log.names).scene
    return {
        name: [f"{t.name}{t.marked}/{t.size}" for t in log.system.figure(scene, who).tracks]
        for who, name in enumerate(log.names["combatants"])
    }


def every_die(tab):
    return tab.run("""return all("#log li").flatMap((line) => {
        line.click();
        return all(".die").map((die) => `${die.lastChild.textContent}=${die.firstChild.textContent}`);
    })""")


def test_names_stay_text_and_every_die_is_shown_once(tab, file):
    tab.open(file)
    dice = [each for each in brawl().log.events if type(each) is Rolled]
    assert every_die(tab) == [f"d{die.sides}={die.face}" for die in dice]
    assert tab.texts("#sides .name")[0] == HOSTILE_NAME
    assert tab.texts("#sides h2") == [HOSTILE_SIDE, "{{ 7 * 7 }}"]
    assert tab.texts("h1") == [BRAWL["name"]] and tab.driver.title.startswith(BRAWL["name"])
    assert f"{HOSTILE_NAME} attacks" in tab.texts("#log")[0]
    assert not tab.texts("img, #log b, .name b")


def test_the_page_refers_to_nothing_outside_itself(file):
    assert not re.search(r"https?:|url\(|@import|<[^>]* src=\"", file.read_text())


@in_firefox
def test_keys_step_jump_and_show_the_state_that_python_folds(tab, file):
    def after(*keys):
        tab.press(*keys)
        return at(tab)

    tab.open(file)
    assert [after(Keys.LEFT), after(Keys.RIGHT, Keys.RIGHT), after(Keys.LEFT)] == [0, 2, 1]
    after(Keys.PAGE_DOWN)
    tab.press(Keys.RIGHT, holding=Keys.SHIFT)
    assert tab.texts("#told p") == ["Round 3"]
    assert after(Keys.END, Keys.RIGHT) == last(tab)
    assert shown_tracks(tab) == folded_tracks(brawl().log) and "dead" in tab.texts(".status")
    for round in reversed(range(brawl().log.rounds)):
        after(Keys.PAGE_UP)
        assert shown_tracks(tab) == folded_tracks(brawl().log.up_to(round))
    assert after(Keys.HOME) == 0 and not tab.texts(".status")


@pytest.mark.parametrize(("size", "kind"), [(DESKTOP, "mouse"), (PHONE, "touch")])
def test_a_pointer_steps_scrubs_and_picks_a_line(tab, file, size, kind):
    tab.open(file, size)
    for button, frame in [("next-round", 1), ("forward", 2), ("back", 1), ("previous-round", 0)]:
        (box,) = tab.boxes(f"#{button}")
        tab.drag(middle(box), kind=kind)
        tab.wait_for(f"one('#scrub').value == {frame}")
        assert min(box["width"], box["height"]) >= 40 and box["bottom"] <= size[1]
    for control, share in [("#scrub", 0.5), ("#curve", 0.25)]:
        (box,) = tab.boxes(control)
        y = middle(box)[1]
        tab.drag((box["x"] + 8, y), (box["x"] + share * box["width"], y), kind=kind)
        tab.wait_for(f"Math.abs(one('#scrub').value - {share * last(tab)}) <= 1")
    tab.run("one('#log').scrollTop = 0; scrollTo(0, 9999)")
    tab.click("#log li:nth-child(2)")
    assert at(tab) == 1 and tab.run("return scrollY") == 0 and tab.fits_its_width()


def test_it_plays_pauses_and_stops_at_the_end(tab, file):
    tab.open(file).run(CLOCK)
    tab.click("#play")
    tab.run("runFor(4000)")
    tab.press(Keys.SPACE)
    paused = at(tab)
    tab.run("runFor(9000)")
    assert 2 < paused == at(tab) < last(tab)
    tab.run("one('#speed').value = 4")
    tab.press(Keys.HOME, Keys.SPACE)
    tab.run("runFor(1000)")
    assert at(tab) == paused
    tab.run("runFor(200000)")
    assert (at(tab), tab.find("#play").get_attribute("aria-pressed")) == (last(tab), "false")


@in_firefox
def test_any_moment_is_a_link(tab, file):
    assert at(tab.open(file, fragment="#7")) == 7
    tab.press(Keys.RIGHT, Keys.RIGHT, Keys.RIGHT)
    tab.wait_for("location.hash === '#10'")
    tab.run("location.hash = '#4'")
    tab.wait_for("one('#scrub').value == 4")
    tab.run("location.hash = '#9999'")
    tab.wait_for(f"location.hash === '#{last(tab)}'")


@in_both
def test_each_pin_can_be_tapped_and_explains_itself_in_the_footers_figure(tab, file):
    tab.open(file, PHONE)
    analysis, pins = brawl(), tab.boxes("#pins .pin")
    assert tab.texts("#chances b")[0].endswith(f" {analysis.curve.points[0].chances[0]:.0%}")
    assert len(pins) >= 3
    for pin, turn in zip(pins, analysis.curve.turning_points, strict=True):
        tab.drag(middle(pin))
        tab.wait_for("one('#why').textContent.includes(arguments[0])", analysis.heading(turn))
        assert tab.texts("#why .account") == [analysis.account(turn)]
        assert not tab.run("return isClipped(one('#why b'))")
        assert tab.texts("#chances b")[turn.side].split()[-1] in analysis.heading(turn)
    tab.run("""const holder = one("#pins");
        while (pins.length < 12) pins.push(holder.appendChild(pins[0].cloneNode(true)));
        for (const pin of pins) pin.dataset.frame = last;
        dispatchEvent(new Event("resize"));""")
    crowd = tab.boxes("#pins .pin")
    assert all(a["right"] <= b["left"] for a, b in pairwise(crowd))
    assert crowd[0]["left"] >= 0 and crowd[-1]["right"] <= PHONE[0] and crowd[0]["width"] >= 24


def test_a_blunder_has_a_frame_of_its_own(tab, saved):
    battle = hero_going_for("ox")
    tab.open(saved("blunder", lambda: battle_page(battle, analyse(battle))))
    tab.click("#pins .judgement")
    assert tab.texts("#turn, #why b, #why .account") == [
        "Round 1 · hero's turn",
        "Round 1. Judgement: hero <1%, not >99%.",
        "hero chooses: attack ox. Better was: attack wasp.",
    ]
    assert tab.texts("#chances b") == ["hero <1%", "beasts >99%"]


def test_a_log_with_no_events_has_a_page(tab, saved):
    battle = fight(duel())
    empty = type(battle).unplayed(battle.scenario())
    tab.open(saved("empty", lambda: battle_page(empty, analyse(empty, 100)))).press(Keys.END)
    assert tab.texts("#told p") == ["The log ends here."]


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
