import pytest

from events.core.notes import Chose, SharedMove
from events.fate.notes import Move
from sim import load, run
from sim.batch.single import play_battle
from sim.systems.fate.rules.blocks import block
from sim.systems.fate.rules.turn import take_turn
from tests.support.scripted import of_kind
from tests.systems.fate.stage import BLUE, LINE, RED, play, scene, skills, stage

BUNDLED = ["fate/duel", "fate/mirror", "fate/rooftops", "fate/inquest"]
PROUD = {"Proud": {"compel": {"forbids": "defense"}}}
MIDDLE = {"zone": "middle"}
SHOWCASES = [
    *BUNDLED,
    scene(skills(might=5), skills(athletics=3), zones={"cliff": {"edge": True}}, max_rounds=5),
    scene(MIDDLE | skills(might=8, melee=-4), MIDDLE | skills(defense=2), zones=LINE, max_rounds=3),
    scene({"aspects": PROUD, "fate_points": 1}, max_rounds=1),
    scene({"count": 2, **skills(might=4)}, skills(athletics=4), sides={"blue": {"goal": "escape"}}),
    scene(
        skills(melee=4),
        {"health_marked": ["severe"]},
        others={"friend": {"side": "blue", **skills(might=5)}},
        max_rounds=2,
    ),
]


def decided(scenario, battles):
    scenario = load(scenario)
    logs = (play_battle(scenario, 0, number).log for number in range(battles))
    return {note.choice.move for log in logs for note in of_kind(Chose, log) if note.options > 1}


def test_greedy_makes_every_kind_of_choice():
    made = set().union(*(decided(scenario, 12) for scenario in SHOWCASES))
    assert set(Move) - made == set()


def test_greedy_holds_out_behind_full_defense():
    sides = {"blue": {"goal": "survive 3"}}
    assert Move.FULL_DEFENSE in decided(scene(sides=sides), 1)
    assert Move.FULL_DEFENSE not in decided(scene(), 1)


def test_greedy_stands_up_when_that_costs_no_attack():
    lying = scene({"conditions": {"prone": True}, **skills(melee=3)}, skills(defense=3))
    assert SharedMove.STAND in decided(lying, 1)


def test_greedy_beats_random():
    sides = run(load("fate/mirror", {"sides.blue.tactics": "random"}), 40, engine="python").sides
    assert sides["red"].wins >= 0.7 * (sides["red"].wins + sides["blue"].wins) > 0


@pytest.mark.parametrize("name", BUNDLED)
def test_a_bundled_fight_can_go_either_way(name):
    sides = run(name, 2000, engine="compiled", jobs=1).sides.values()
    assert all(0.25 < side.rate < 0.75 for side in sides)
    assert sum(side.rate for side in sides) > 0.99


RUNNER = {"blue": {"goal": "escape"}}


@pytest.mark.parametrize(
    ("red", "others", "blocks"),
    [
        ({"minions": 5, "quality": 2}, {}, False),
        (skills(might=4), {"pack": {"side": "red", "minions": 3, "attached_to": "red"}}, False),
        ({"minions": 5, "quality": 2, "count": 2}, {}, True),
    ],
)
def test_greedy_blocks_only_while_someone_else_does_the_fighting(red, others, blocks):
    chase = scene(red, skills(defense=6), others=others, sides=RUNNER, max_rounds=3)
    assert (Move.BLOCK in decided(chase, 2)) == blocks


@pytest.mark.parametrize(("might", "fights"), [(1, False), (7, True)])
def test_a_runner_fights_a_block_that_it_cannot_get_past(might, fights):
    table = stage(skills(might=might), skills(athletics=2, melee=2), sides=RUNNER)
    play(table, block, RED, rolls=[0])
    chosen = {
        note.choice.move
        for note in of_kind(Chose, play(table, take_turn, BLUE, rolls=[-4] * (1 + fights)))
    }
    assert (Move.ATTACK in chosen, Move.ESCAPE in chosen) == (fights, not fights)


@pytest.mark.parametrize(("medicine", "helps"), [(-1, False), (3, True)])
def test_greedy_gives_first_aid_only_with_a_fair_chance(medicine, helps):
    hurt = {"friend": {"side": "red", "conditions": {"bleeding": 4}, "health_track": 30}}
    table = stage(skills(melee=2, medicine=medicine), others=hurt)
    with table.script((), ()) as happened:
        table.dice = None
        take_turn(table, RED)
    assert (of_kind(Chose, happened)[0].choice.move == SharedMove.FIRST_AID) == helps
