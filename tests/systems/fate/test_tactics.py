import pytest

from events.core.clock import RoundStarted
from events.core.notes import Chose, SharedMove
from events.core.turns import InitiativeSet, TurnStarted
from events.fate.attacks import Attack
from events.fate.defense import Avoided, Declared
from events.fate.notes import Move
from sim import load, run
from sim.batch.single import play_battle
from sim.systems.fate.blocks import block
from sim.systems.fate.declaring import declare_round
from sim.systems.fate.turn import take_turn
from tests.support.scripted import of_kind
from tests.systems.fate.stage import BLUE, LINE, RED, one, play, scene, skills, stage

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


SWORDS = {"weapons": ["sword"], **skills(melee=4, defense=2)}


@pytest.mark.parametrize("quickest", [0, 1, 2])
def test_greedy_avoids_the_first_of_three_equal_blows(quickest):
    table = stage(SWORDS | {"count": 3}, SWORDS)
    table.emit(InitiativeSet(quickest, 1))
    happened = play(table, declare_round)
    assert [each.attacker for each in of_kind(Avoided, happened) if each.who == 3] == [quickest]


def test_greedy_turns_from_a_foe_who_has_acted_to_one_who_has_not():
    table = stage(SWORDS, SWORDS | {"count": 2})
    table.emit(RoundStarted(1))
    table.emit(Declared(RED, 1, False))
    table.emit(TurnStarted(1, 0, 1))
    assert one(Attack, play(table, take_turn, RED, rolls=[-4, 0])).target == 2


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
