"""What greedy makes of its choices."""

import pytest

from events.alternity.actions import PHASES, ActionSpent, LastResortSpent, WentAllOut
from events.alternity.attacks import Attack, Stance
from events.alternity.notes import Move, Purpose
from events.alternity.terms import Cost, Degree, Phase
from events.core.maps import Motive
from events.core.notes import Choice, Chose, SharedMove
from events.core.roster import NOBODY
from sim import load, run
from sim.batch.single import play_battle
from sim.systems.alternity.ai.targeting import later_actions
from sim.systems.alternity.ai.worth import worth
from sim.systems.alternity.rules.intents import Threat
from tests.support.scripted import of_kind
from tests.systems.alternity.arena import ANN, BOB, KNIFE, PISTOL, Arena, chosen, ranked, scenario

RIFLEMAN, BOMBER = ranked("11mm charge rifle", rifle=2), ranked("plasma grenade", throw=4)
CROWD = {"cy": {"position": [9, 2]}, "di": {"position": [9, 4]}}
SURVIVE = {"sides": {"red": {"goal": "survive 3"}}}
DYING = {"side": "red", "position": [0, 1], "damage": {"mortal": 1, "stun": 10}}
SUIT = {"suit": {"air": {}}}
MEDIC = ranked("9mm charge pistol", pistol=4, first_aid=6)
BOTH_POSTS = {"near": {"at": [0, 0]}, "far": {"at": [50, 0]}}
SLOW_GUN = {
    "weapons": {
        "slow gun": {"skill": "pistol", "range": "20/40/80", "damage": "d4w/d6w/d4m", "actions": 1}
    },
    "rules": {"weapon_action_cap": True},
}
WALL = {"wall": {"toughness": "amazing", "hi": "d4+20"}}
SWORD = {"sword": {"skill": "blade", "damage": "d6+4w/d6+5w/d4m"}}


@pytest.mark.parametrize(
    ("move", "ann", "bob", "keys"),
    [
        (Move.AUTOFIRE, RIFLEMAN, {}, {"others": CROWD}),
        (Move.BURST, RIFLEMAN, {"damage": {"wound": 8}}, {}),
        (Move.CALLED_SHOT, {**KNIFE, "modifiers": {"attack": -9}}, {}, {}),
        (Move.DOUBLE_SHOT, ranked("laser pistol", pistol=6), {}, {}),
        (Move.DOUBLE_STRIKE, ranked("combat knife", blade=6), {}, {}),
        (Move.MULTISTRIKE, ranked("combat knife", blade=9), {}, {}),
        (Move.TWO_WEAPONS, {**ranked("combat knife", blade=5), "off_hand": "combat knife"}, {}, {}),
        (
            Move.GUARDED_ATTACK,
            {**ranked("stun baton", powered=1, shield=3), "shield": "medium shield"},
            {**ranked("chainsword", powered=9), "str": 16},
            {},
        ),
        (Move.CHARGE, KNIFE, {}, {}),
        (Move.ALL_OUT, KNIFE, {}, {"gap": 200}),
        (Move.AIM, {**PISTOL, "ammo": 1, "clips": 0}, {}, {}),
        (Move.RELOAD, {**ranked("crossbow", crossbow=2), "ammo": 0}, {}, {}),
        (Move.DRAW, {**RIFLEMAN, "holstered": True}, {}, {}),
        (Move.DODGE, PISTOL, PISTOL, SURVIVE | {"gap": 20}),
        (Move.RETREAT, PISTOL, KNIFE, SURVIVE),
        (Move.KNEEL, {**PISTOL, "armor": "battle jacket"}, PISTOL, SURVIVE | {"gap": 20}),
        (Move.LIE_DOWN, {"armor": "battle jacket"}, PISTOL, SURVIVE | {"gap": 20}),
        (Move.TAKE_COVER, PISTOL, PISTOL, {"cover": {"wall": {"at": [0, 3]}}}),
        (Move.CLIMB, KNIFE, {"elevation": 5}, {"gap": 1}),
        (Move.JUMP_DOWN, {**KNIFE, "elevation": 2}, {}, {}),
        (Move.CHANGE_MODE, {**KNIFE, "armor": "suit"}, {}, {"gap": 90, "armor": SUIT}),
        (Move.KNEEL, PISTOL, PISTOL, {"gap": 50, "light": "dark", "cover": BOTH_POSTS}),
        (Move.AIM, {**PISTOL, "weapons": ["slow gun"]}, {}, SLOW_GUN),
        (Move.DODGE, PISTOL, {**PISTOL, "armor": "wall"}, {"gap": 5, "armor": WALL}),
        (Move.RETREAT, ranked("laser pistol", pistol=2), PISTOL, {"gap": 6}),
        (Move.APPROACH, PISTOL, RIFLEMAN, {"gap": 11}),
        (SharedMove.FIRST_AID, MEDIC, {}, {"others": {"cy": DYING}, "hours_to_surgery": 1}),
        (
            Move.APPROACH,
            MEDIC,
            {},
            {"others": {"cy": {**DYING, "position": [0, 9]}}, "hours_to_surgery": 1},
        ),
    ],
)
def test_greedy_uses_each_move_where_it_pays(move, ann, bob, keys):
    assert move in chosen(Arena(ann, bob, **{"gap": 9, **keys}))


def test_greedy_shoots_instead_of_nursing_when_outnumbered_or_unskilled():
    others = {"ed": DYING, **CROWD}
    assert Move.ATTACK in chosen(Arena(MEDIC, gap=8, others=others, hours_to_surgery=1))
    assert Move.ATTACK in chosen(Arena(PISTOL, gap=8, others={"ed": DYING}, hours_to_surgery=1))
    asleep = {"side": "red", "position": [0, 1], "conditions": {"unconscious": True}}
    assert Move.ATTACK in chosen(Arena(PISTOL, gap=8, others={"ed": asleep}))


def test_greedy_leaves_cover_that_the_enemy_holds():
    assert Move.TAKE_COVER not in chosen(
        Arena(PISTOL, PISTOL, gap=8, cover={"wall": {"at": [8, 0]}})
    )


def targets(happened):
    return [each.target for each in of_kind(Attack, happened)]


def test_greedy_shoots_the_foe_who_is_most_dangerous():
    arena = Arena(
        PISTOL, {"damage": {"stun": 2}}, gap=6, others={"cy": {**RIFLEMAN, "position": [6, 2]}}
    )
    assert targets(arena.play()) == [2]


def test_allies_do_not_all_shoot_one_who_is_nearly_down():
    others = {"cy": {"position": [6, 2]}, "di": {**PISTOL, "side": "red", "position": [0, 2]}}
    arena = Arena(PISTOL, {"damage": {"wound": 9}}, gap=6, others=others, acts=(0, 4, 4, 0))
    assert sorted(targets(arena.play())) == [BOB, 2]


def test_greedy_keeps_its_cover_when_a_walk_would_help_the_foe_as_much():
    assert chosen(Arena({**PISTOL, "cover": "light"}, PISTOL, gap=11))[0] == Move.ATTACK


def test_greedy_does_not_turn_its_back_on_a_knife_to_reach_cover():
    keys = {
        "gap": 8,
        "cover": {"wall": {"at": [0, 3]}},
        "others": {"cy": {**KNIFE, "position": [2, 0]}},
    }
    assert Move.TAKE_COVER not in chosen(Arena(PISTOL, PISTOL, **keys))


def test_greedy_wastes_no_autofire_on_a_hopeless_shot():
    moves = chosen(Arena({**RIFLEMAN, "modifiers": {"attack": 7}}, gap=9))
    assert Move.AUTOFIRE not in moves and Move.ATTACK in moves


def test_greedy_changes_its_clip_as_it_shoots():
    assert chosen(Arena({**PISTOL, "ammo": 0}, gap=6))[0] == Move.ATTACK


def test_greedy_seldom_falls_with_a_last_resort_point_unspent():
    fight = load(scenario(PISTOL, {**PISTOL, "last_resorts": 1}, gap=6))
    logs = [play_battle(fight, 0, number).log for number in range(20)]
    assert sum(bool(of_kind(LastResortSpent, log)) for log in logs) >= 16


def test_greedy_clears_a_jam():
    arena = Arena(RIFLEMAN, gap=9)
    arena.play(Move.ATTACK, Move.BURST, dice=[20, 1])
    assert chosen(arena) == [Move.UNJAM]


@pytest.mark.parametrize(
    ("move", "ann", "bob"),
    [
        (Move.PARRY, ranked("sword", blade=2), ranked("combat knife", blade=8)),
        (Move.LAST_RESORT, ranked("sword", blade=2), {"last_resorts": 1}),
        (
            Move.BLOCK,
            {"skills": {"power martial arts": 2}, "damage_adjustment": 6},
            {"skills": {"defensive martial arts": 8}},
        ),
        (
            Move.OFF_HAND_PARRY,
            ranked("sword", blade=2),
            {**ranked("sword", blade=12), "off_hand": "combat knife"},
        ),
    ],
)
def test_greedy_defends_itself(move, ann, bob):
    fight = load(scenario(ann, {**bob, "resistance": {"str": 0}}, weapons=SWORD))
    logs = (play_battle(fight, 0, number).log for number in range(20))
    assert any(each.choice.move == move for log in logs for each in of_kind(Chose, log))


def test_a_champion_parries_a_blow_that_he_would_take_among_his_equals():
    champion = ranked("sword", blade=9)

    def parry_worth(friend):
        others = {"cy": {**friend, "side": "red", "position": [0, 9]}}
        arena = Arena(champion, ranked("sword", blade=2), others=others, weapons=SWORD)
        arena.put(ANN, Threat(arena.row(Stance, BOB).held, Degree.ORDINARY, BOB))
        return worth(
            arena, ANN, Choice(Move.PARRY, BOB, arena.row(Stance, ANN).held, Cost.THIS_ACTION)
        )

    assert parry_worth(KNIFE) > max(0, parry_worth(champion))


@pytest.mark.parametrize(("damage", "spends"), [("d4w/d4w/d4+1w", False), ("d4w/d4w/d6+2m", True)])
def test_a_last_point_waits_for_the_knockout_check_unless_the_hit_itself_is_grave(damage, spends):
    weapons = {"sword": {"skill": "blade", "damage": damage}}
    arena = Arena({"last_resorts": 1}, ranked("sword", blade=2), weapons=weapons)
    arena.put(ANN, Threat(arena.row(Stance, BOB).held, Degree.AMAZING, BOB))
    soften = Choice(Move.LAST_RESORT, BOB, Purpose.INCOMING_HIT, Degree.AMAZING)
    assert (worth(arena, ANN, soften) > 0) == spends


@pytest.mark.parametrize(("bob", "holds"), [(RIFLEMAN, True), (ranked("sword", blade=2), False)])
def test_it_overpowers_a_foe_with_a_long_gun_but_strikes_a_swordsman(bob, holds):
    brawler = {"skills": {"brawl": 4}}
    arena = Arena(brawler, bob, gap=1, weapons=SWORD, rules={"grappling": True})
    assert (Move.OVERPOWER in chosen(arena)) == holds


def test_greedy_throws_no_grenade_on_a_friend():
    assert Move.ATTACK in chosen(Arena(BOMBER, gap=15))
    friend = {"cy": {"side": "red", "position": [15, 6]}}
    assert not of_kind(Attack, Arena(BOMBER, gap=15, others=friend).play())


def test_greedy_leaves_a_much_harder_target_out_of_its_autofire():
    others = {"cy": {"position": [9, 2]}, "di": {"position": [9, 4], "dex": 16}}
    happened = Arena(RIFLEMAN, gap=9, others=others).play()
    assert {each.target for each in of_kind(Attack, happened)} == {BOB, 2}


def test_greedy_beats_random():
    result = run(
        load("alternity/mirror", {"sides.blue.tactics": "random"}), 30, engine="python", jobs=1
    )
    assert result.sides["red"].wins >= 27


def test_every_move_occurs_in_some_automated_battle():
    gifted = dict.fromkeys(("blade", "pistol", "smg", "dodge", "defensive martial arts"), 9)
    common = {"skills": gifted | {"operation": 1}, "last_resorts": 1, "armor": "suit", "count": 2}
    common |= {"durability": "40/40/20/20", "actions": 4, "tactics": "random"}
    ann = {**common, "weapons": ["combat knife", "laser pistol"], "off_hand": "stun baton"}
    bob = {**common, "weapons": ["9mm SMG"], "ammo": 12, "modifiers": {"attack": 3}}
    perched = {"position": [2, 1], "elevation": 1, "tactics": "random", "side": "blue"}
    runner = {"side": "green", "position": [0, 9]}
    keys = {"armor": SUIT, "size": [4, 10], "cover": {"wall": {"at": [3, 3]}}, "max_rounds": 6}
    sides = {"red": {}, "blue": {}, "green": {"goal": "escape"}}
    crowded = scenario(ann, bob, others={"cy": perched}, rules={"grappling": True}, **keys)
    missing = set(Move)
    for fight in map(load, (scenario(others={"di": runner}, sides=sides, max_rounds=2), crowded)):
        for number in range(200):
            missing -= {
                each.choice.move for each in of_kind(Chose, play_battle(fight, 0, number).log)
            }
            if Move.ESCAPE not in missing and (not missing or "green" in fight.sides):
                break
    assert not missing


@pytest.mark.parametrize(("delay", "runs"), [(1, False), (2, True)])
def test_it_runs_from_a_grenade_whose_fuse_leaves_time(delay, runs):
    arena = Arena(BOMBER, PISTOL, gap=8, acts=(0, 1), rules={"grenade_delay_phases": delay})
    arena.play(Move.ATTACK, dice=[5])
    assert (Move.RETREAT in chosen(arena, BOB)) == runs
    assert (arena.place(BOB)[0] > 8 + 8) == runs


def test_it_keeps_a_height_against_a_knife_but_not_against_a_gun():
    perched = {**KNIFE, "elevation": 5}
    assert Move.CLIMB not in chosen(Arena(perched, KNIFE, gap=9))
    assert Move.CLIMB in chosen(Arena(perched, PISTOL, gap=9))


@pytest.mark.parametrize(("gap", "move"), [(40, SharedMove.GO_TO), (6, Move.ATTACK)])
def test_a_defender_falls_back_on_the_place_that_a_distant_foe_must_reach(gap, move):
    keys = {"places": {"gate": [0, 20, 1]}, "sides": {"red": {}, "blue": {"goal": "reach gate"}}}
    assert chosen(Arena(PISTOL, PISTOL, gap=gap, **keys))[0] == move


def test_a_last_resort_point_buys_the_action_that_a_marginal_check_would_lose():
    fight = load(scenario({**RIFLEMAN, "last_resorts": 1}, gap=9))
    logs = (play_battle(fight, 0, number).log for number in range(10))
    purposes = {each.purpose for log in logs for each in of_kind(LastResortSpent, log)}
    assert Purpose.ACTION_CHECK in purposes


@pytest.mark.parametrize(
    ("ann", "bob", "fuse", "spends"),
    [
        ({**PISTOL, "weapons": ["9mm charge pistol", "plasma grenade"]}, PISTOL, 0, True),
        (PISTOL, BOMBER, 0, True),
        (PISTOL, BOMBER, 2, False),
        (PISTOL, PISTOL, 0, False),
    ],
)
def test_a_last_resort_point_buys_the_first_move_when_a_grenade_is_coming(ann, bob, fuse, spends):
    rules = {"grenade_delay_phases": fuse}
    arena = Arena({**ann, "last_resorts": 5}, bob, gap=15, rules=rules)
    good = Choice(Move.LAST_RESORT, NOBODY, Purpose.ACTION_CHECK, Degree.GOOD)
    assert (worth(arena, ANN, good) > 0) == spends


@pytest.mark.parametrize(("points", "spends"), [(1, False), (2, True)])
def test_a_runner_buys_no_action_with_its_last_point(points, spends):
    runner = {**RIFLEMAN, "last_resorts": points, "exit": [-99, 0]}
    arena = Arena(runner, sides={"red": {"goal": "escape"}})
    marginal = Choice(Move.LAST_RESORT, NOBODY, Purpose.ACTION_CHECK, Degree.FAILURE)
    assert (worth(arena, ANN, marginal) > 0) == spends


@pytest.mark.parametrize(
    ("profession", "points", "spends"),
    [("free agent", 2, True), ("free agent", 1, False), ("combat spec", 2, False)],
)
def test_two_points_mend_a_fumbled_knockout_check_for_one_who_may_spend_two(
    profession, points, spends
):
    arena = Arena({"profession": profession, "last_resorts": points})
    fumble = Choice(Move.LAST_RESORT, NOBODY, Purpose.KNOCKOUT, Degree.CRITICAL_FAILURE)
    assert (worth(arena, ANN, fumble) > 0) == spends


@pytest.mark.parametrize("late", [1, 2])
def test_of_two_like_foes_it_shoots_the_one_whose_actions_are_still_to_come(late):
    acts = (Phase.AMAZING, Phase.MARGINAL) if late == 1 else (Phase.AMAZING, PHASES, Phase.MARGINAL)
    arena = Arena(PISTOL, gap=5, others={"cy": {"position": [0, 5]}}, acts=acts)
    first, second = (worth(arena, ANN, Choice(Move.ATTACK, foe, 0, 0)) for foe in (late, 3 - late))
    assert first > second


def test_a_foe_who_is_running_all_out_has_no_actions_to_lose():
    arena = Arena(PISTOL, acts=(Phase.AMAZING, Phase.MARGINAL))
    assert later_actions(arena, BOB) == 1
    arena.emit(WentAllOut(BOB))
    assert later_actions(arena, BOB) == 0


@pytest.mark.parametrize(("goal", "takes_cover"), [("defeat", True), ("reach g", False)])
def test_a_defender_on_a_map_does_not_leave_the_way_open_to_take_cover(goal, takes_cover):
    keys = {
        "map": {"rows": "ga....b\n..%....\n......."},
        "sides": {"red": {}, "blue": {"goal": goal}},
    }
    at_short_range = {**PISTOL, "weapons": ["laser pistol"]}
    arena = Arena({**at_short_range, "position": "a"}, {**at_short_range, "position": "b"}, **keys)
    first = of_kind(Chose, arena.play())[0].choice
    assert ((first.move, first.amount) == (SharedMove.GO, Motive.COVER)) == takes_cover


@pytest.mark.parametrize(("fails_if", "move"), [([], Move.ATTACK), (["round 9"], SharedMove.GO_TO)])
def test_a_runner_fights_those_who_defend_a_locked_door_unless_time_presses(fails_if, move):
    keys = {
        "map": {"rows": "a.b...#.\n......+g", "locked": {"G2": "lock"}},
        "tasks": {"lock": {"skill": "security", "successes": 3}},
        "sides": {"red": {"goal": "reach g", "fails_if": fails_if}, "blue": {}},
    }
    slicer = {**ranked("9mm charge pistol", pistol=4, security=2), "position": "a"}
    assert chosen(Arena(slicer, {"position": "b"}, **keys))[0] == move


@pytest.mark.parametrize(("gap", "move"), [(6, Move.ATTACK), (11, Move.TAKE_COVER)])
def test_after_its_first_action_a_shooter_looks_for_cover_only_from_a_poor_place(gap, move):
    keys = {"gap": gap, "cover": {"wall": {"at": [0, 3], "grade": "heavy"}}}
    assert chosen(Arena(PISTOL, PISTOL, **keys))[0] == Move.TAKE_COVER
    arena = Arena(PISTOL, PISTOL, **keys)
    arena.emit(ActionSpent(ANN, 0))
    assert chosen(arena)[0] == move


@pytest.mark.parametrize(("grade", "runs"), [("light", False), ("medium", True)])
def test_a_shooter_runs_back_only_to_good_cover(grade, runs):
    keys = {"gap": 13, "cover": {"wall": {"at": [0, 0], "grade": grade}}}
    moves = chosen(Arena({**RIFLEMAN, "position": [7, 0]}, PISTOL, **keys))
    assert (Move.TAKE_COVER in moves) == runs
