"""Where a replay draws things: the ground, its places and tokens, the dice and the hurt."""

import base64
import json
from functools import cache
from pathlib import Path

import pytest
from selenium.webdriver import Keys

from events.core.notes import Rolled
from sim import fight
from sim.report.html.battle import battle_page
from sim.report.html.maps import plan_of
from sim.report.html.marks import marks_of
from sim.report.story import Storyteller
from tests.report.html.test_battle_page import folded_tracks, shown_tracks
from tests.support.browser import DESKTOP, HOSTILE_NAME, PHONE, SIDEWAYS, in_firefox, middle
from tests.support.cli import battlefold
from tests.support.maps import export, exported_fight, fight_on

EXAMPLE = Path(__file__).parents[3] / "docs" / "d20-duel"
PICTURE = Path(__file__).parents[3] / "docs" / "images" / "report.png"
FIGHTS = [
    ("chromium", "alternity/boarding"),
    ("firefox", "fate/rooftops"),
    ("firefox", "rollkeep/customs-raid"),
    ("chromium", "vehicles/dogfight"),
]
ON_TWO_SCREENS = pytest.mark.parametrize(
    ("tab", "size"), [("chromium", PHONE), ("firefox", DESKTOP)], indirect=["tab"]
)
#: Visits so many frames with harm, and as many with the most dice. It says what is not in view, or
#: not in its zone.
SURVEY = """
    const [faults, seen] = [[], { dice: 0, hurt: 0 }];
    const screen = { left: 0, top: 0, right: innerWidth, bottom: box(one("footer")).top };
    const outline = (token) => one("path", token);
    const rolls = frames.toSorted((a, b) => b.dice.length - a.dice.length).slice(0, arguments[0]);
    let tracks = [];
    frames.forEach((frame, number) => {
        const now = combatants.map((_, who) => figureAt(who, number).tracks.reduce((sum, [, marked]) => sum + marked, 0));
        const changed = now.flatMap((each, who) => (number && each !== tracks[who] ? [who] : []));
        tracks = now;
        seen.dice += frame.dice.length + frame.dice.join().split("10+").length - 1;
        if (!(changed.length && seen.hurt < arguments[0]) && !rolls.includes(frame)) return;
        seek(number);
        const need = (holds, what) => holds || faults.push(`${number}: ${what}`);
        const isSeen = (each) => each && box(each).width && inside(box(each), screen) && !isClipped(each);
        need(isSeen(one("#ground")) && box(one("#ground")).height >= 80, "ground");
        need(isSeen(one("#words")) && box(one("#words")).height >= 36, "words");
        need(all(".die, .roller").every(isSeen) && all(".die").length === frame.dice.length, "dice");
        for (const who of changed) {
            const token = one(`.token[data-who="${carrier(who)}"]`);
            need(isSeen(one(`#spotlight [data-who="${who}"] .change`)), "harm");
            need(token.style.display || inside(box(outline(token)), box(one("#ground"))), "token");
            seen.hurt++;
        }
        const shown = all(".token").filter((token) => !token.style.display);
        const boxes = shown.map((token) => box(outline(token)));
        need(one(".plan") || boxes.every((a, at) => !boxes.slice(0, at).some((b) => overlap(a, b))), "overlap");
        for (const zone of all(".zone")) shown.forEach((token, at) => {
            const isThere = figureAt(token.dataset.who, number).place === zone.dataset.name;
            need(isThere === inside(boxes[at], box(one("rect", zone))), "zone");
        });
    });
    return [faults, seen];"""


@cache
def played(name):
    return fight(name, 1).up_to(3)


def opened(tab, saved, name, battle, size):
    return tab.open(saved(name.replace("/", "-"), lambda: battle_page(battle)), size)


def token_at(tab, who):
    return middle(tab.boxes(f'.token[data-who="{who}"] path')[0])


def value_at(tab, axis, pixel):
    """What the ruler reads there."""
    kind = ("across", "down")[axis]
    values = [float(each) for each in tab.texts(f".tick.{kind} text")]
    lines = [middle(each)[axis] for each in tab.boxes(f".tick.{kind} path")]
    return values[0] + (pixel - lines[0]) * (values[-1] - values[0]) / (lines[-1] - lines[0])


@pytest.mark.parametrize(("tab", "name"), FIGHTS, indirect=["tab"])
def test_the_ground_the_dice_and_the_hurt_are_in_view_together(tab, saved, name):
    battle = played(name)
    opened(tab, saved, name, battle, PHONE)
    for size, visits in [(PHONE, 8), (SIDEWAYS, 2), (DESKTOP, 2)]:
        tab.resize(size)
        faults, seen = tab.run(SURVEY, visits)
        assert not faults and seen["hurt"] and tab.fits_its_width(), size
    assert seen["dice"] == sum(type(each) is Rolled for each in battle.events)
    tab.press(Keys.END)
    assert shown_tracks(tab) == folded_tracks(battle)
    marks = tab.texts("#sides .badge")
    assert len(set(marks)) == len(marks)


def test_a_vehicles_roll_says_who_rolled_and_for_what(tab, saved):
    battle = played("vehicles/dogfight")
    opened(tab, saved, "vehicles/dogfight", battle, PHONE)
    told = tab.run("""return frames.flatMap((frame, at) => {
        if (!frame.lines[0][1].startsWith("Faces") || at > 60) return [];
        seek(at);
        return [[one(".roller").textContent, frames[at - 1].lines.at(-1)[1]]];
    })""")
    assert len(told) > 3
    for caption, announcement in told:
        who, purpose = caption.split(" rolls for ")
        assert announcement.startswith(f"{who} rolls") and purpose in announcement


def test_zones_are_joined_where_they_are_linked(tab, saved):
    zones = {"a": {"links": ["b"]}, "b": {"links": ["c", "d"]}, "c": {}, "d": {}}
    combatants = {"x": {"side": "x", "zone": "a"}, "y": {"side": "y", "zone": "a"}}
    battle = fight({"system": "fate", "zones": zones, "combatants": combatants}).up_to(0)
    opened(tab, saved, "zones", battle, PHONE)
    assert [title[-1] for title in tab.texts(".zone title")] == ["b", "d", "b", "b"]
    assert tab.find(".link").get_attribute("d").count("M") == 3
    a, b, c, d = tab.boxes(".zone rect")
    assert a["right"] < b["left"] < b["right"] < c["left"] == d["left"]


@ON_TWO_SCREENS
def test_open_ground_and_its_places_are_to_scale_and_goals_fill_up(tab, saved, size):
    battles = (fight(EXAMPLE / "vault.toml", number) for number in range(99))
    battle = next(each for each in battles if each.winner == "crew")
    opened(tab, saved, "vault", battle, size)
    (vault,) = tab.boxes('[data-name="vault"] rect')
    assert [value_at(tab, 0, vault[side]) for side in ("left", "right")] == pytest.approx(
        [19, 21], abs=0.4
    )
    clerk = token_at(tab, battle.names["combatants"].index("clerk"))
    assert [value_at(tab, axis, clerk[axis]) for axis in (0, 1)] == pytest.approx([14, 2], abs=0.3)
    assert value_at(tab, 1, middle(vault)[1]) == pytest.approx(10, abs=0.3)
    assert middle(vault)[1] < clerk[1]  # north is up
    assert tab.texts(".aim")[0] == "crew: finish lock (0 of 4)"
    shares = tab.run("""return frames.flatMap((frame, at) => {
        if (!frame.goals) return [];
        seek(at);
        return [[one(".aim").textContent, one(".aim").style.getPropertyValue("--share")]];
    })""")
    begun = [(words, share) for words, share in shares if " of 4" in words and "(0" not in words]
    assert begun and all(share == f"{25 * int(words[-7])}%" for words, share in begun)
    assert tab.texts(".aim.met")[0] == "crew: finish lock (met)"
    assert not tab.run("return all('.aim').some(isClipped)")


def test_a_line_has_a_ruler_and_conditions_follow_the_battle(tab, saved):
    brawler = {"skills": {"knife": 3}, "weapons": ["knife"]}
    combatants = {
        "west": brawler | {"side": "west", "conditions": {"bleeding": 1}},
        "east": brawler | {"side": "east"},
    }
    battle = fight({"system": "rollkeep", "distance": 40, "combatants": combatants}).up_to(1)
    opened(tab, saved, "line", battle, PHONE)
    west, east = (value_at(tab, 0, token_at(tab, who)[0]) for who in (0, 1))
    assert east - west == pytest.approx(40, abs=0.3) and " m apart" in tab.texts("#key")[0]
    tab.press(Keys.PAGE_DOWN, Keys.END)
    scene = Storyteller(battle.system, battle.state, battle.names).scene
    moved = battle.system.figure(scene, 0).x
    assert value_at(tab, 0, token_at(tab, 0)[0]) == pytest.approx(moved, abs=0.3) != west
    assert tab.texts("#sides .side-0 .condition") == ["bleeding 1"]


@ON_TWO_SCREENS
def test_on_a_map_tokens_stand_on_their_squares_and_fire_runs_between_them(tab, saved, size):
    battle = fight(EXAMPLE / "guardroom.toml", 1)
    opened(tab, saved, "guardroom", battle, size)
    assert "A square is 2 m" in tab.texts("#key")[0] and len(tab.texts(".plan .door.open")) == 1
    assert not tab.run(SURVEY, 3)[0]
    shooter, target = tab.run("""
        seek(frames.findIndex((frame) => frame.target >= 0 && frame.dice.length));
        return [frames[at].actor, frames[at].target];""")
    labels = dict(zip(tab.texts(".axis text"), map(middle, tab.boxes(".axis text")), strict=True))
    for who in (shooter, target):
        (square,) = tab.texts(f'#sides [data-who="{who}"] .place')
        centre = labels[square[0]][0], labels[square[1:]][1]
        assert token_at(tab, who) == pytest.approx(centre, abs=2)
    halfway = [
        sum(pair) / 2
        for pair in zip(*(token_at(tab, who) for who in (shooter, target)), strict=True)
    ]
    assert middle(tab.boxes("#aim")[0]) == pytest.approx(halfway, abs=6)
    tab.press(Keys.END)
    assert len(tab.texts(".plan .door.open")) == 2


def test_a_typed_door_lies_across_the_way_through_it():
    battle = fight(fight_on("a+.\n##+\nb..")).up_to(0)
    assert [door[0] for door in plan_of(battle.start, battle.names)["doors"]] == [
        "M1.5 0v1",
        "M2 1.5h1",
    ]


@in_firefox
def test_a_large_map_follows_the_event_on_a_phone(tab, saved):
    battle = fight(fight_on("\n".join(["." * 57 + "a.b"] + ["." * 60] * 39)))
    opened(tab, saved, "large", battle, PHONE)
    assert not tab.run(SURVEY, 3)[0]
    assert tab.boxes(".token path")[0]["width"] >= 17
    tab.click("#zoom")
    assert tab.run("return inside(box(one('.floor')), box(one('#ground')))")


def test_the_maps_own_page_names_the_square_under_the_pointer(tab, tmp_path):
    path = export(tmp_path, (4, 3), image=base64.b64encode(PICTURE.read_bytes()).decode())
    document = exported_fight(path, "B2", "D3", crop="B2:D3") | {"places": {HOSTILE_NAME: "C2"}}
    (tmp_path / "fight.json").write_text(json.dumps(document))
    battlefold("map", tmp_path / "fight.json", "--html", tmp_path / "map.html")
    tab.open(tmp_path / "map.html", PHONE).drag(middle(tab.boxes(".piece")[-1]))
    tab.wait_for("one('#pointed').textContent === 'D3'")
    assert tab.find("image").get_dom_attribute("x") == "-1"


def test_no_two_tokens_have_the_same_letters():
    names = ["marine 1", "marine 2", "medic 1", "medic", "mercenary", "Mark Ellis", "M", "m", "!"]
    assert marks_of(names)[:2] == ["M1", "M2"]
    assert len({mark.casefold() for mark in marks_of(names)}) == len(names)
    assert max(map(len, marks_of(names))) <= 3
