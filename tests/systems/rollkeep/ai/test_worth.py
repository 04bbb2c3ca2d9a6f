import pytest

from events.core.notes import Choice, Chose, SharedMove
from events.core.turns import InitiativeSet
from events.records import evolve
from events.rollkeep.movement import Placed, Position
from events.rollkeep.nerves import Surprised
from events.rollkeep.notes import Move
from sim import load, run
from sim.batch.single import play_battle
from sim.plugin import conditions
from sim.plugin.conditions import Condition
from tests.support.scripted import of_kind
from tests.systems.rollkeep.ring import FIVE, GUNMAN, HIT, A, B, C, Ring

ACE = {"agility": 5, "skills": {"ballistic": 5}, "weapons": ["pistol"]}
PROFESSIONAL = GUNMAN | {"skills": {"ballistic": 3}}
KNIFER = {"agility": 3, "skills": {"knife": 3}, "weapons": ["knife"]}
MEDIC = GUNMAN | {"intelligence": 4, "skills": {"first aid": 4, "ballistic": 2}}
WRESTLER = {"strength": 4, "skills": {"wrestling": 4}}
DIRK = {"weapons": ["pistol", "knife"], "off_hand": "knife"}
D = C + 1
SHOT = [Move.ATTACK, Move.BODY_SHOT]
#: Who is there, the scene, and how greedy's turn begins.
SITUATIONS = {
    "a plain shot": ((GUNMAN, GUNMAN), {}, SHOT),
    "an expert": ((ACE, GUNMAN), {}, [Move.ATTACK, Move.HEAD_SHOT]),
    "thick armor": ((PROFESSIONAL, {"armor": 14}), {}, [Move.ATTACK, Move.LIMB_SHOT]),
    "a hard shot": ((GUNMAN, {"cover": "heavy"}), {"light": "low"}, [Move.AIM]),
    "hurt, with a fit ally": (
        (GUNMAN | {"wounds": 24}, GUNMAN, GUNMAN),
        {"light": "low"},
        [Move.DODGE],
    ),
    "a holstered gun": ((GUNMAN | {"drawn": False},), {}, [Move.DRAW]),
    "an empty gun": ((GUNMAN | {"ammo": {"pistol": 0}},), {}, [Move.RELOAD]),
    "a blade": ((KNIFER, GUNMAN), {}, [Move.APPROACH, *SHOT]),
    "a gun just out of reach": ((KNIFER, GUNMAN), {"distance": 12}, [Move.APPROACH] * 2),
    "long range": ((GUNMAN, GUNMAN), {"distance": 25}, [Move.APPROACH, *SHOT]),
    "a blade coming": ((GUNMAN, KNIFER), {}, [*SHOT, Move.RETREAT]),
    "a rifle in reach": (
        (WRESTLER, GUNMAN | {"weapons": ["rifle"]}),
        {"distance": 1},
        [Move.GRAPPLE],
    ),
    "a judoka": (({"skills": {"judo": 3}},), {"distance": 1}, [Move.THROW]),
    "an ally just down": ((MEDIC, GUNMAN, GUNMAN | {"wounds": 27}), {}, [Move.TREAT]),
    "a dying ally": (
        (MEDIC, GUNMAN, {"wounds": 35, "at": -8}),
        {},
        [Move.APPROACH, SharedMove.FIRST_AID],
    ),
    "on the floor": ((KNIFER | {"conditions": {"prone": True}},), {}, [SharedMove.STAND]),
    "a way out": ((GUNMAN,), {"sides": {"red": {"goal": "escape"}}}, [Move.FLEE, Move.FLEE]),
    "nearly safe": ((GUNMAN, GUNMAN), {"sides": {"red": {"goal": "survive 2"}}}, [Move.DODGE]),
    "hunted against the clock": (
        (GUNMAN, GUNMAN, GUNMAN),
        {"sides": {"blue": {"goal": "defeat a", "fails_if": "round 3"}}},
        [Move.DODGE],
    ),
    "no hope": ((GUNMAN | {"wounds": 20}, {"count": 3}), {}, [Move.SURRENDER]),
}


@pytest.mark.parametrize("name", SITUATIONS)
def test_greedy_does_what_pays(name):
    fighters, scene, moves = SITUATIONS[name]
    assert Ring(*fighters, **scene).greedy(A)[: len(moves)] == moves


def test_greedy_has_a_use_for_every_move():
    used = {move for _, _, moves in SITUATIONS.values() for move in moves}
    assert used >= set(Move) - {Move.WAIT}


def test_greedy_keeps_its_cover():
    assert Ring(PROFESSIONAL | {"cover": "half"}, KNIFER, distance=25).greedy(A) == SHOT


def test_greedy_shoots_the_more_dangerous_foe():
    ring = Ring(GUNMAN, GUNMAN, ACE | {"side": "blue", "weapons": ["rifle"]})
    assert of_kind(Chose, ring.turn(A))[0].choice.target == C


GUNNER = {"agility": 4, "skills": {"heavy weapons": 3}, "weapons": ["heavy gun"]}
VERMIN = KNIFER | {"side": "blue", "endurance": 1}


@pytest.mark.parametrize(("shooter", "target"), [(GUNNER, B), (GUNMAN, C)])
def test_a_heavy_gun_is_not_wasted_on_a_foe_whom_a_pistol_would_fell(shooter, target):
    brute = KNIFER | {"endurance": 2, "strength": 5, "skills": {"knife": 4}}
    assert first_choice(Ring(shooter, brute, VERMIN)).target == target


@pytest.mark.parametrize(("shooter", "target"), [(GUNNER, B), (GUNMAN, C)])
def test_a_heavy_gun_leaves_the_maimed_to_a_pistol(shooter, target):
    ring = Ring(shooter, PROFESSIONAL, PROFESSIONAL | {"side": "blue", "wounds": 20})
    assert first_choice(ring).target == target


@pytest.mark.parametrize("wounds", [4, 6, 8])
def test_focus_finishes_the_hurt_despite_the_overkill(wounds):
    ring = Ring(GUNNER, VERMIN, VERMIN | {"wounds": wounds})
    assert first_choice(ring).target == C


@pytest.mark.parametrize("wounds", [10, 12, 13])
def test_of_two_whom_one_hit_would_fell_the_crippled_is_left(wounds):
    ring = Ring(GUNNER, VERMIN, VERMIN | {"wounds": wounds})
    assert first_choice(ring).target == B


def test_focus_finishes_a_crippled_foe_whom_one_hit_would_just_fell():
    foe = GUNMAN | {"side": "blue", "endurance": 3}
    assert first_choice(Ring(GUNMAN, foe, foe | {"wounds": 34})).target == C


def test_a_sure_fall_comes_before_more_wounds_on_a_monster():
    hulk = KNIFER | {"monster": True, "endurance": 6, "strength": 6, "weapons": ["axe"]}
    gear = {"axe": {"skill": "knife", "damage": "2k3"}}
    ring = Ring(GUNNER, hulk, VERMIN, weapons=gear)
    assert first_choice(ring).target == C


def in_order(ring, *order):
    for place, who in enumerate(order):
        ring.emit(InitiativeSet(who, 1000 - place))
    return ring


@pytest.mark.parametrize(("order", "target"), [((A, C, B, D), C), ((C, A, D, B), D)])
def test_of_two_alike_the_one_who_acts_before_any_ally_is_shot(order, target):
    ring = Ring(GUNMAN, GUNMAN | {"side": "red"}, GUNMAN | {"side": "blue", "count": 2})
    assert first_choice(in_order(ring, *order)).target == target


@pytest.mark.parametrize(("stunned", "target"), [(B, C), (C, B)])
def test_one_who_is_about_to_lose_a_turn_is_left_for_later(stunned, target):
    ring = Ring(GUNMAN, GUNMAN | {"count": 2})
    conditions.gain(ring, stunned, Condition.STUNNED, A, rounds=1)
    assert first_choice(ring).target == target


@pytest.mark.parametrize(("surprised", "target"), [(B, C), (C, B)])
def test_one_who_is_still_surprised_is_left_for_later(surprised, target):
    ring = Ring(GUNMAN, GUNMAN | {"count": 2})
    ring.emit(Surprised(surprised))
    assert first_choice(ring).target == target


@pytest.mark.parametrize(("posts", "target"), [((2, 10), B), ((10, 2), C), ((15, 10), C)])
def test_of_two_blades_in_range_the_nearer_is_shot(posts, target):
    blades = (KNIFER | {"side": "blue", "at": at} for at in posts)
    assert first_choice(Ring(GUNMAN | {"at": 0}, *blades)).target == target


def test_a_blade_runs_at_the_foe_whom_it_would_best_strike_next_turn():
    cast = (KNIFER | {"at": [0, 0]}, GUNMAN | {"armor": 14, "at": [15, 0]})
    ring = Ring(*cast, GUNMAN | {"side": "blue", "at": [0, 18]})
    assert first_choice(ring) == Choice(Move.APPROACH, C)


def test_the_hurt_go_on_shooting_while_they_can_hit():
    assert Ring(PROFESSIONAL | {"wounds": 19}, GUNMAN, GUNMAN).greedy(A) == SHOT


def test_a_grappler_does_not_walk_away_from_its_hold():
    held = GUNMAN | {"weapons": ["rifle"], "at": 1}
    ring = Ring(WRESTLER | {"at": 0}, held, ACE | {"side": "blue", "at": 7})
    conditions.gain(ring, B, Condition.GRAPPLED, A)
    assert Move.APPROACH not in ring.greedy(A)


def test_a_pinned_gunner_throws_the_holder_where_that_is_likelier_than_breaking_free():
    ring = Ring(
        GUNNER | {"strength": 3}, WRESTLER | {"armor": 10}, VERMIN | {"wounds": 8}, distance=1
    )
    conditions.gain(ring, A, Condition.GRAPPLED, B)
    assert of_kind(Chose, ring.turn(A))[0].choice == Choice(Move.THROW, B)


@pytest.mark.parametrize("holder", [C, C + 1])
def test_greedy_shoots_the_foe_who_holds_an_ally(holder):
    ring = Ring(GUNMAN, {"side": "red", "at": 9}, VERMIN | {"count": 2, "at": 10})
    conditions.gain(ring, B, Condition.GRAPPLED, holder)
    assert of_kind(Chose, ring.turn(A))[0].choice.target == holder


def first_choice(ring, who=A):
    return of_kind(Chose, ring.turn(who))[0].choice


def test_a_grappler_whose_foe_has_fallen_is_free_to_move():
    ring = Ring(GUNMAN | {"at": 0}, {"wounds": 26, "at": 2}, KNIFER | {"side": "blue", "at": -1})
    conditions.gain(ring, B, Condition.GRAPPLED, A)
    shot = Choice(Move.ATTACK, B, ring.weapon(A))
    happened = ring.turn(A, shot, Move.BODY_SHOT, dice=HIT + FIVE)
    assert of_kind(Chose, happened)[-1].choice.move == Move.RETREAT


@pytest.mark.parametrize("trait", ["pacifism", "combat paralysis"])
def test_one_who_is_not_fighting_is_left_for_later(trait):
    idle = PROFESSIONAL | {"disadvantages": [trait], "wounds": 5}
    assert first_choice(Ring(GUNMAN, idle, PROFESSIONAL | {"side": "blue"})).target == C


def test_a_harmless_foe_whom_the_goal_names_comes_before_a_gunman():
    sides = {"red": {"goal": "defeat b"}}
    assert first_choice(Ring(GUNMAN, {}, ACE | {"side": "blue"}, sides=sides)).target == B


def test_a_spare_move_goes_toward_the_foe_whom_the_goal_names():
    cast = (GUNMAN | {"at": 0}, {"at": 45}, GUNMAN | {"side": "blue", "at": 5})
    ring = Ring(*cast, sides={"red": {"goal": "defeat b"}})
    assert of_kind(Chose, ring.turn(A, Move.DODGE))[-1].choice == Choice(Move.APPROACH, B)


@pytest.mark.parametrize(("immune", "target"), [([], B), (["stunned"], C)])
def test_a_stun_is_kept_for_the_foe_whose_turn_is_worth_most(immune, target):
    prod = {"prod": {"skill": "knife", "damage": "1k1", "on_hit": {"stunned": 1}}}
    brute = KNIFER | {"strength": 5, "endurance": 5, "armor": 10, "immune": immune}
    brute |= {"weapons": ["axe"]}
    gear = prod | {"axe": {"skill": "knife", "damage": "3k3"}}
    ring = Ring(KNIFER | {"weapons": ["prod"]}, brute, VERMIN, distance=1, weapons=gear)
    assert first_choice(ring).target == target


@pytest.mark.parametrize(
    ("off_hand", "metres", "backs_away"), [({}, 4, True), (DIRK, 10, True), (DIRK, 4, False)]
)
def test_a_gun_with_a_blade_of_its_own_backs_away_only_out_of_a_charge(
    off_hand, metres, backs_away
):
    blade = KNIFER | {"endurance": 5, "speed": 14}
    ring = Ring(GUNMAN | off_hand | {"armor": 14}, blade, distance=metres)
    assert (Move.RETREAT in ring.greedy(A)) == backs_away


@pytest.mark.parametrize(("speed", "backs_away"), [(6, True), (14, False)])
def test_it_backs_out_of_a_slower_blades_charge_though_the_nearest_will_strike(speed, backs_away):
    gun, blade = GUNMAN | DIRK | {"armor": 14}, KNIFER | {"endurance": 5, "speed": 14}
    ring = Ring(gun, blade, blade | {"side": "blue", "speed": speed}, distance=4)
    ring.emit(Placed(C, evolve(ring.row(Position, B), x=ring.row(Position, B).x + 1)))
    assert (Move.RETREAT in ring.greedy(A)) == backs_away


def test_an_off_hand_blade_does_not_wait_for_a_charge_that_cannot_reach_it_yet():
    blade = KNIFER | {"endurance": 5, "speed": 14}
    assert Move.RETREAT in Ring(PROFESSIONAL | DIRK, blade, distance=18).greedy(A)


@pytest.mark.parametrize(("room", "backs_away"), [(9, True), (0, False)])
def test_a_step_along_the_edge_that_escapes_no_charge_is_not_taken(room, backs_away):
    gun, blade = GUNMAN | DIRK | {"armor": 14}, KNIFER | {"endurance": 5, "speed": 14}
    ring = Ring(gun, blade, distance=8, size=[40, 40])
    for who, x in ((A, room), (B, room + 8)):
        ring.emit(Placed(who, Position(x, 20)))
    assert (Move.RETREAT in ring.greedy(A)) == backs_away


PACIFIST = {"disadvantages": ["pacifism"]}


@pytest.mark.parametrize(
    ("ally", "backs_away"),
    [(KNIFER, False), (GUNMAN, True), (KNIFER | PACIFIST, True), ({"noncombatant": True}, True)],
)
def test_a_gun_stands_by_an_ally_who_will_fight_with_a_blade(ally, backs_away):
    ring = Ring(GUNMAN, KNIFER | {"endurance": 5, "speed": 14}, ally, distance=4)
    assert (Move.RETREAT in ring.greedy(A)) == backs_away


def test_a_blade_dodges_on_the_way_to_a_gun_that_has_a_blade_too():
    assert Ring(KNIFER, GUNMAN | DIRK, distance=18).greedy(A) == [Move.APPROACH, Move.DODGE]


def test_a_likely_hit_is_not_put_off_for_a_margin_that_would_get_through_armor():
    """A shot at a limb gets past the armor now."""
    ring = Ring(PROFESSIONAL, GUNMAN | {"armor": 14, "cover": "heavy"})
    assert ring.greedy(A)[:2] == [Move.ATTACK, Move.LIMB_SHOT]


def test_a_blade_that_is_under_no_fire_aims_on_the_way():
    assert Ring(KNIFER, KNIFER, distance=18).greedy(A) == [Move.APPROACH, Move.AIM]


@pytest.mark.parametrize(
    ("gunman", "second"),
    [
        ({}, Move.DODGE),
        (PACIFIST, Move.AIM),
        ({"weapons": ["musket"], "ammo": {"musket": 0}}, Move.AIM),
    ],
)
def test_a_blade_dodges_only_a_gun_that_may_be_fired(gunman, second):
    gear = {"musket": {"skill": "ballistic", "damage": "3k2", "range": 20, "shots": 1}}
    gear["musket"]["reloads"] = 0
    ring = Ring(KNIFER, KNIFER, GUNMAN | {"side": "blue"} | gunman, distance=18, weapons=gear)
    assert ring.greedy(A) == [Move.APPROACH, second]


@pytest.mark.parametrize(
    "arms",
    [
        DIRK | {"ammo": {"pistol": 0}},
        {"weapons": ["pistol", "talons"], "ammo": {"pistol": 0}},
        {"weapons": ["prod"], "ammo": {"prod": 2}},
    ],
)
def test_one_who_could_reload_but_would_rather_strike_goes_in(arms):
    gear = {
        "talons": {"skill": "knife", "damage": "3k3", "hands": 0},
        "prod": {"skill": "knife", "damage": "2k2", "shots": 3},
    }
    blade = KNIFER | {"strength": 4, "skills": {"knife": 5}} | arms
    assert Ring(blade, GUNMAN, weapons=gear).greedy(A)[:2] == [Move.APPROACH, Move.ATTACK]


def test_one_who_has_yet_to_reload_does_not_go_in_with_fists():
    ring = Ring(GUNMAN | {"ammo": {"pistol": 0}}, GUNMAN, distance=15)
    assert of_kind(Chose, ring.turn(A, Move.DODGE))[-1].choice.move == Move.WAIT


@pytest.mark.parametrize(("endurance", "move"), [(1, Move.ATTACK), (5, Move.GRAPPLE)])
def test_a_gun_is_not_pinned_by_one_who_would_be_shot_off_at_once(endurance, move):
    blade = KNIFER | {"endurance": endurance, "strength": 3}
    blade |= {"skills": {"knife": 3, "wrestling": 3}}
    others = PROFESSIONAL | {"side": "blue", "count": 3}
    ring = Ring(blade, GUNNER | {"armor": 5}, others, distance=1)
    assert first_choice(ring).move == move


def test_a_gun_backs_out_of_its_range_from_a_blade_that_will_come_into_it():
    assert Ring(PROFESSIONAL, KNIFER | {"endurance": 5}, distance=18).greedy(A)[-1] == Move.RETREAT


def test_a_holstered_gun_is_not_taken_for_a_blade():
    assert Ring(GUNMAN, GUNMAN | {"drawn": False, "endurance": 5}).greedy(A) == SHOT


@pytest.mark.parametrize(("cover", "second"), [("half", Move.DODGE), ("none", Move.APPROACH)])
def test_a_blade_dodges_on_the_way_to_a_gun_that_will_not_back_away(cover, second):
    ring = Ring(KNIFER, GUNMAN | {"cover": cover}, distance=18)
    assert ring.greedy(A) == [Move.APPROACH, second]


def test_a_wrestler_passes_an_easier_blow_to_pin_a_heavy_gun():
    gunner = GUNNER | {"armor": 10, "at": 6}
    ring = Ring(
        WRESTLER | KNIFER | {"at": 0, "skills": {"wrestling": 4, "knife": 3}},
        gunner,
        VERMIN | {"at": 1},
    )
    assert ring.greedy(A) == [Move.APPROACH, Move.GRAPPLE]


@pytest.mark.parametrize(("wounds", "target"), [((24, 0), C), ((0, 24), B)])
def test_of_two_riflemen_the_fitter_is_grappled(wounds, target):
    one, other = (
        PROFESSIONAL | {"weapons": ["rifle"], "side": "blue", "wounds": each} for each in wounds
    )
    ring = Ring(WRESTLER | {"strength": 5, "skills": {"wrestling": 5}}, one, other, distance=1)
    assert first_choice(ring) == Choice(Move.GRAPPLE, target)


def test_a_bodyguard_joins_its_ward_in_time_to_shield_them():
    cast = (PROFESSIONAL | {"at": 0}, GUNMAN | {"at": -15}, {"at": 6})
    ring = Ring(*cast, sides={"red": {"fails_if": "c down"}})
    assert ring.greedy(A) == [SharedMove.FOLLOW, SharedMove.SHIELD]


def test_a_house_rule_on_wielding_binds_one_who_has_no_condition(monkeypatch):
    monkeypatch.setattr(conditions, "may_wield", lambda table, who, is_light: is_light)
    assert Move.ATTACK not in Ring(GUNMAN | {"weapons": ["rifle"]}).offered(A)


def test_a_pacifist_does_not_close_in():
    assert Ring(GUNMAN | {"disadvantages": ["pacifism"]}, distance=50).greedy(A) == [Move.DODGE]


@pytest.mark.parametrize("rank", [0, 1])
def test_a_monster_gives_first_aid_only_with_a_rank_in_it(rank):
    beast = {"monster": True, "intelligence": 10, "skills": {"first aid": rank}}
    ring = Ring(beast, GUNMAN, ACE | {"wounds": 27}, distance=50)
    assert (Move.TREAT in ring.greedy(A)) == bool(rank)


def test_bleeding_is_stopped_before_the_dying_are_steadied():
    ring = Ring(MEDIC, GUNMAN, {"wounds": 35, "conditions": {"bleeding": 1}})
    aid = of_kind(Chose, ring.turn(A))[0].choice
    assert (aid.move, aid.option) == (SharedMove.FIRST_AID, Condition.BLEEDING)


def test_every_move_occurs_in_an_automated_battle():
    settings = {"sides.crew.tactics": "random", "sides.customs.goal": "escape"}
    scenarios = [load("rollkeep/customs-raid", each) for each in ({}, settings)]
    brawl = {"distance": 2, "sides.red.tactics": "random", "combatants.red.wounds": 11}
    brawl["combatants.blue.weapons"] = []  # so that red lives to try everything
    scenarios.append(load("rollkeep/mirror", brawl))
    logs = (play_battle(each, 0, number).log for each in scenarios for number in range(6))
    assert {each.choice.move for log in logs for each in of_kind(Chose, log)} >= set(Move)


def test_greedy_beats_random():
    result = run(load("rollkeep/mirror", {"sides.blue.tactics": "random"}), 60, engine="python")
    assert result.sides["red"].wins >= 0.7 * 60


@pytest.mark.parametrize("name", ["duel", "customs-raid", "derelict", "heist"])
def test_each_bundled_fight_is_worth_playing(name):
    result = run(f"rollkeep/{name}", 2000, engine="compiled", jobs=1)
    rates = [side.rate for side in result.sides.values()]
    assert min(rates) > 0.2
    assert sum(rates) > 0.98


def test_greedy_leaves_cover_from_which_it_cannot_hit():
    ring = Ring(PROFESSIONAL | {"cover": "half"}, {"cover": "heavy"}, distance=70, light="dark")
    assert Move.APPROACH in ring.greedy(A)
