"""Alternity on a battle map."""

import pytest
import shapely

from events.alternity.attacks import Attack, Landed, Revealed
from events.alternity.notes import Move
from events.alternity.terms import Pace
from events.core.maps import BattleMap, Door, Footing, ShotReleased, Stepped, Terrain, Walked
from events.core.notes import Choice, SharedMove
from events.core.roster import Presence, Status
from sim import BadInputError, load, run
from sim.batch.single import play_battle
from sim.report.story import Storyteller
from sim.space.maps.addresses import square_named
from sim.space.maps.answers import answer_for
from tests.support.scripted import of_kind
from tests.systems.alternity.arena import (
    BOB,
    KNIFE,
    PISTOL,
    arena_on,
    checks,
    mapped,
    on,
    ranked,
    scenario,
    using,
    where,
)

BOMBER = ranked("concussion grenade", throw=4)
CORNER = "a....\n####.\n####b"


@pytest.mark.parametrize("between", "#+")
@pytest.mark.parametrize("arms", [PISTOL, KNIFE, BOMBER])
def test_there_is_no_attack_without_sight(between, arms):
    arena = arena_on(f"a{between}b\n...", arms)
    arena.play(Move.WAIT)
    assert not arena.offered() & {Move.ATTACK, Move.CHARGE, Move.AIM}


@pytest.mark.parametrize(
    ("rows", "steps"), [("a...b", 0), ("a.%.b", 1), ("a..%b", 2), ("a..=b", 3), ("a...b%", 0)]
)
def test_cover_is_worth_the_games_own_steps(rows, steps):
    (check,) = checks(arena_on(rows, PISTOL).play(Move.ATTACK, Move.ATTACK))
    assert check.step == -1 + steps


def test_a_blast_stops_at_a_wall():
    others = {"cy": {"position": "c"}, "di": {"position": "d"}}
    arena = arena_on("a...db#c\n........", BOMBER, others=others)
    arena.play(on(Move.ATTACK, BOB), dice=[9, *[1] * 6])
    assert [any(arena.boxes(who)) for who in (BOB, 2, 3)] == [True, False, True]


def test_a_stray_grenade_does_not_pass_a_wall():
    arena = arena_on("a....b#..\n.........", BOMBER)
    (landed,) = of_kind(Landed, arena.play(Move.ATTACK, dice=[20, 1, 1, 1, 1]))
    assert (landed.metres_off, landed.at.x) == (4, 1100)


@pytest.mark.parametrize(("rows", "end"), [("a.....b", "C1"), ("a~....b", "B1"), ("a+....b", "B1")])
def test_a_walk_of_4_m_is_slowed_by_rough_ground_and_doors(rows, end):
    arena = arena_on(rows)
    arena.play(SharedMove.GO, using(Move.MOVE, Pace.WALK), Move.DECLINE)
    assert where(arena) == end


def test_a_blow_reaches_across_a_corner():
    assert of_kind(Attack, arena_on("a.\n.b", KNIFE).play(Move.ATTACK, Move.ATTACK))


def test_only_one_charger_gets_at_a_foe_in_a_doorway():
    cy = {"side": "red", "position": "c", **KNIFE}
    arena = arena_on("ca..b", KNIFE, others={"cy": cy}, acts=(0, 4, 0))
    assert len(of_kind(Attack, arena.play())) == 1
    assert where(arena) != where(arena, 2)


def test_a_charge_does_not_go_through_a_window():
    arena = arena_on("a.=.b", KNIFE)
    arena.play(Move.WAIT)
    assert Move.CHARGE not in arena.offered()


def test_a_held_shot_drops_a_runner_where_he_comes_into_sight():
    arena = arena_on(CORNER, PISTOL, {**KNIFE, "durability": "9/9/1/1"}, acts=(0, 1))
    arena.play(SharedMove.OVERWATCH)
    happened = arena.play(
        Move.WAIT, SharedMove.GO, using(Move.MOVE, Pace.RUN), Move.DECLINE, dice=[1, 1, 4]
    )
    assert len(of_kind(ShotReleased, happened)) == 1
    assert (where(arena, BOB), arena.row(Presence, BOB).status) == ("E1", Status.DEAD)


def test_a_held_shot_passes_over_a_sneak():
    arena = arena_on("a....\n####b", PISTOL, {**KNIFE, "stealth": "sneak"}, acts=(0, 0))
    happened = arena.play(
        SharedMove.OVERWATCH, SharedMove.GO, using(Move.MOVE, Pace.SNEAK), Move.DECLINE
    )
    assert where(arena, BOB) == "E1"
    assert not of_kind(ShotReleased, happened) + of_kind(Revealed, happened)


def test_overwatch_can_be_switched_off():
    arena = arena_on(CORNER, PISTOL, keys={"overwatch": False})
    arena.play(Move.WAIT)
    assert SharedMove.OVERWATCH not in arena.offered()


def test_a_door_is_opened_as_an_action():
    arena = arena_on("a+b", PISTOL)
    arena.play(SharedMove.OPEN_DOOR)
    assert arena.row(Door).open


def test_a_locked_door_opens_once_its_task_is_done():
    tasks = {"lock": {"skill": "lockpick"}}
    arena = arena_on(
        "a+..b", {"skills": {"lockpick": 2}}, keys={"locked": {"B1": "lock"}}, tasks=tasks
    )
    arena.play(SharedMove.WORK, dice=[9])
    assert SharedMove.OPEN_DOOR not in arena.offered()
    arena.play(SharedMove.OPEN_DOOR)
    assert arena.row(Door).open


def test_a_person_names_any_square_and_then_a_pace_that_gets_there():
    arena = arena_on("a....\n.....\n....b")
    choice = Choice(SharedMove.GO, option=square_named(arena.row(BattleMap), "D2"))

    def answer(who, options):
        offered = [arena.row(Choice, index) for index in range(options)]
        return answer_for(arena, who, offered, choice) if arena.stride else 0

    arena.answer = answer
    arena.play()
    assert where(arena) == "D2"
    assert {each.option for each in arena.questions[1][1]} == {Pace.RUN, Pace.SPRINT}


@pytest.mark.parametrize(
    ("ann", "top"),
    [
        ({"elevation": 2}, {}),
        ({"count": 2, "spacing": [0, 2]}, {}),
        ({}, {"size": [9, 9]}),
        ({}, {"cover": {"crate": {"at": [1, 1]}}}),
    ],
)
def test_keys_of_open_ground_are_refused(ann, top):
    with pytest.raises(BadInputError, match="map"):
        load(scenario(**mapped("a...b", ann, **top)))


def test_greedy_walks_to_cover_and_shoots_on_the_way():
    arena = arena_on(
        "......\n.%....\n.....b\n.a....",
        PISTOL,
        PISTOL,
        keys={"square": 1},
    )
    assert of_kind(Attack, arena.play())
    assert where(arena) != "B4"


def is_clear(scene, one, other, blocking):
    """By plain geometry, on a typed map."""
    ground = scene.row(BattleMap)
    ends = [(at % ground.columns + 0.5, at // ground.columns + 0.5) for at in (one, other)]
    corners = [
        divmod(at, ground.columns) for at, each in enumerate(ground.terrain) if each in blocking
    ]
    walls = [shapely.box(x, y, x + 1, y + 1) for y, x in corners]
    return not shapely.intersects(shapely.LineString(ends), walls).any()


@pytest.mark.parametrize("tactics", ["greedy", "random"])
def test_no_move_crosses_a_wall_and_no_attack_lacks_sight(tactics):
    fight = load(
        "alternity/corridors", {f"sides.{side}.tactics": tactics for side in ("boarders", "crew")}
    )
    seen = set()
    for number in range(3):
        teller = Storyteller(fight.system, fight.state, fight.names)
        scene = teller.scene
        squares = [each.square for each in scene.rows[Footing]]
        for event in play_battle(fight, 0, number).log:
            teller.hear(event)
            seen.add(type(event))
            if type(event) is Stepped:
                assert is_clear(
                    scene, squares[event.who], event.square, (Terrain.WALL, Terrain.WINDOW)
                )
                squares[event.who] = event.square
            elif type(event) is Attack:
                assert is_clear(scene, squares[event.who], squares[event.target], (Terrain.WALL,))
            elif type(event) is Walked:
                up = [
                    at
                    for at, each in zip(squares, scene.rows[Presence], strict=True)
                    if each.status == Status.STANDING
                ]
                assert up.count(event.square) == 1
    assert {Stepped, Attack} <= seen


def test_a_mirrored_map_is_an_even_fight_that_gets_decided():
    rows = "aa.#....#.bb\naa.+.%%.+.bb\n.%.#....#.%.\n............"
    gunmen = {**PISTOL, "count": 3, "con": 6}
    result = run(scenario(**mapped(rows, gunmen, gunmen)), 4000, engine="compiled", jobs=1)
    red, blue = (result.sides[side].wins for side in ("red", "blue"))
    assert red + blue > 3800
    assert abs(red - blue) < 3 * (red + blue) ** 0.5
