"""Where greedy fights from on a map."""

import pytest

from events.alternity.actions import ActionsGranted, WentAllOut
from events.alternity.attacks import Attack, Landed
from events.alternity.notes import Move, Purpose
from events.alternity.positions import Knelt, Moved
from events.alternity.terms import Degree, Pace, Phase
from events.core.clock import RoundStarted
from events.core.maps import Door, Footing
from events.core.notes import Choice
from sim.systems.alternity.ai.worth import worth
from tests.support.scripted import of_kind
from tests.systems.alternity.arena import ANN, KNIFE, PISTOL, arena_on, ranked, where

SMG = ranked("9mm SMG", smg=3)
RIFLE = ranked("11mm charge rifle", rifle=3)
LASER = ranked("laser pistol", pistol=4)
GRENADIER = {"weapons": ["9mm charge pistol", "concussion grenade"], "skills": {"throw": 4}}
CORNER = "a....\n####.\n####.\n###bb"
LOCK = {"tasks": {"lock": {"skill": "security", "successes": 3}}}


def begin(arena, round):
    arena.emit(RoundStarted(round))
    arena.emit(ActionsGranted(ANN, round, Phase.AMAZING, False, 0))


def paces(happened):
    return {moved.pace for moved in of_kind(Moved, happened)}


def test_it_spoils_a_poor_shot_to_run_into_short_range():
    happened = arena_on("a.........b", SMG, RIFLE).play()
    assert of_kind(Attack, happened)
    assert paces(happened) == {Pace.RUN}


def test_it_does_not_run_out_of_its_own_range_for_cover():
    arena = arena_on("....%....a...b\n..............", PISTOL, LASER)
    assert of_kind(Attack, arena.play())
    assert where(arena) == "J1"


@pytest.mark.parametrize(("foes", "goes"), [(1, True), (4, False)])
def test_alone_it_steps_out_before_one_gun_but_not_before_four(foes, goes):
    arena = arena_on("a.....\n####.#\n###bbb\n###bbb", PISTOL, {**RIFLE, "count": foes})
    arena.play()
    assert (where(arena) in ("E1", "F1")) == goes


def test_it_does_not_shy_from_foes_whom_it_has_not_noticed():
    others = {"cy": {**RIFLE, "count": 4, "position": "c", "stealth": "conceal"}}
    arena = arena_on("a.....\n####.#\n###cbc\n###ccc", PISTOL, RIFLE, others=others)
    arena.play()
    assert where(arena) in ("E1", "F1")


@pytest.mark.parametrize(("phase", "opens"), [(Phase.AMAZING, True), (Phase.MARGINAL, False)])
def test_it_opens_a_door_on_three_foes_only_with_an_action_to_follow(phase, opens):
    arena = arena_on("a+bbb", PISTOL, {**PISTOL, "count": 3}, acts=(phase,))
    for _ in range(phase + 1):
        arena.play()
    assert arena.row(Door).open == opens


def test_it_does_not_sprint_away_from_its_friend():
    rows = "ca" + "." * 20 + "+..b"
    alone = arena_on(rows, PISTOL, PISTOL)
    paired = arena_on(rows, PISTOL, PISTOL, others={"cy": {"side": "red", "position": "c"}})
    assert paces(alone.play()) == {Pace.SPRINT}
    assert Pace.SPRINT not in paces(paired.play())


def test_a_gun_holds_a_shot_for_a_blade_who_has_to_come():
    arena = arena_on("a.....+....b", PISTOL, KNIFE)
    arena.play()
    assert where(arena) == "A1"
    assert arena.row(Footing, ANN).watching


def test_a_gun_does_not_run_to_meet_a_blade():
    arena = arena_on("a.........b", SMG, KNIFE)
    assert of_kind(Attack, arena.play())
    assert where(arena) == "A1"


@pytest.mark.parametrize(("goal", "goes"), [("defeat", True), ("defeat ann", False)])
def test_it_joins_a_friend_under_fire_unless_the_foes_are_after_it(goal, goes):
    others = {"cy": {"side": "red", "position": "E1", **PISTOL}}
    rows, foes = "a.....\n####..\n####bb\n####bb", {**RIFLE, "count": 4}
    arena = arena_on(rows, PISTOL, foes, others=others, sides={"blue": {"goal": goal}})
    arena.play()
    assert (where(arena) in ("D1", "E2", "F1", "F2")) == goes


@pytest.mark.parametrize("friend", [{"stealth": "conceal"}, {"noncombatant": True}])
def test_a_friend_whom_the_foes_would_not_attack_draws_no_fire_from_it(friend):
    others = {"cy": {"side": "red", "position": "E1", **friend}}
    rows, foes = "a.....\n####..\n####bb\n####bb", {**RIFLE, "count": 4}
    arena = arena_on(rows, PISTOL, foes, others=others)
    arena.play()
    assert where(arena) not in ("D1", "E2", "F1", "F2")


def test_it_does_not_wait_for_its_friend_when_the_foe_has_only_to_last():
    others = {"cy": {"side": "red", "position": "c"}}
    rows, sides = "ca" + "." * 20 + "+..b", {"blue": {"goal": "survive 3"}}
    assert paces(arena_on(rows, PISTOL, others=others, sides=sides).play()) == {Pace.SPRINT}


def test_with_the_clock_on_its_side_it_kneels_and_then_holds_a_shot():
    arena = arena_on("a............+....b", PISTOL, PISTOL, sides={"blue": {"fails_if": "round 5"}})
    assert of_kind(Knelt, arena.play())
    arena.play()
    assert where(arena) == "A1"
    assert arena.row(Footing, ANN).watching


@pytest.mark.parametrize(("round", "opens"), [(1, False), (30, True)])
def test_it_grows_bolder_so_that_two_cautious_sides_still_meet(round, opens):
    arena = arena_on("a+bbbbb", LASER, {**LASER, "count": 5}, max_rounds=40)
    begin(arena, round)
    arena.play()
    assert arena.row(Door).open == opens


def test_a_fugitive_goes_all_out():
    sides = {"red": {"goal": "escape"}}
    arena = arena_on("b.a" + "." * 30 + "x", keys={"exits": ["x"]}, sides=sides)
    assert of_kind(WentAllOut, arena.play())


@pytest.mark.parametrize(
    ("at", "noncombatant", "throws"),
    [("I2", False, True), ("G2", False, False), ("I2", True, False)],
)
def test_a_grenade_may_risk_only_a_fighter_and_only_at_its_edge(at, noncombatant, throws):
    rows = ".....b...\na....b...\n.....b..."
    friend = {"noncombatant": noncombatant}
    others = {"cy": {"side": "red", "position": at, **friend}}
    arena = arena_on(rows, GRENADIER, {"count": 3}, others=others)
    assert bool(of_kind(Landed, arena.play())) == throws


@pytest.mark.parametrize(
    ("friend", "sides"),
    [
        ({"con": 4}, {}),
        ({}, {"red": {"fails_if": "cy down"}}),
        ({}, {"blue": {"goal": "defeat cy"}}),
    ],
)
def test_a_grenade_risks_no_friend_who_is_frail_or_must_not_fall(friend, sides):
    rows = ".....b...\na....b...\n.....b..."
    others = {"cy": {"side": "red", "position": "I2", **friend}}
    arena = arena_on(rows, GRENADIER, {"count": 3}, others=others, sides=sides)
    assert not of_kind(Landed, arena.play())


def test_a_grenade_may_risk_a_friend_who_only_leads_the_way():
    rows = ".....b...x\na....b....\n.....b...."
    others = {"cy": {"side": "red", "position": "I2"}}
    arena = arena_on(
        rows, GRENADIER, {"count": 3}, others=others, sides={"red": {"goal": "reach x"}}
    )
    assert of_kind(Landed, arena.play())


@pytest.mark.parametrize(("between", "spends"), [(".", True), ("+", False)])
def test_a_point_buys_an_action_only_with_a_foe_in_sight(between, spends):
    arena = arena_on(f"a.{between}.b", {**RIFLE, "per": 14, "actions": 4, "last_resorts": 3})
    choice = Choice(Move.LAST_RESORT, option=Purpose.ACTION_CHECK, amount=Degree.FAILURE)
    assert (worth(arena, ANN, choice) > 0) == spends


@pytest.mark.parametrize(
    ("way", "beyond", "goes"),
    [("....", 9, False), ("." * 12, 9, True), ("..+.", 9, True), ("..+.", 2, False)],
)
def test_a_guard_stops_short_of_a_lock_when_it_sees_it_or_has_a_foe_at_hand(way, beyond, goes):
    rows = f"x+{way}a..+{'.' * beyond}b"
    sides = {"blue": {"goal": "reach x"}}
    picker = {"skills": {"security": 2}}
    arena = arena_on(rows, PISTOL, picker, keys={"locked": {"B1": "lock"}}, sides=sides, **LOCK)
    assert bool(paces(arena.play())) == goes


@pytest.mark.parametrize(("strength", "goes"), [(10, True), (14, False)])
def test_a_guard_has_a_foe_at_hand_within_its_own_run(strength, goes):
    """The foe is some 14 m away: more than the slower guard runs, and less than the faster."""
    guard, sides = {**PISTOL, "str": strength, "dex": strength}, {"blue": {"goal": "reach x"}}
    rows, keys = "x+..+.a.#....\n#######....#b", {"locked": {"B1": "lock"}}
    arena = arena_on(rows, guard, keys=keys, sides=sides, **LOCK)
    assert bool(paces(arena.play())) == goes


@pytest.mark.parametrize(("round", "goes"), [(1, False), (13, True)])
def test_a_lock_that_is_guarded_is_left_alone_until_the_fight_drags_on(round, goes):
    rows = "x+.bbbb.+...a"
    sides = {"red": {"goal": "reach x"}}
    picker = {**PISTOL, "skills": {"security": 2}}
    guards = {**RIFLE, "count": 4}
    arena = arena_on(rows, picker, guards, keys={"locked": {"B1": "lock"}}, sides=sides, **LOCK)
    begin(arena, round)
    arena.play()
    assert arena.row(Door, 1).open == goes
