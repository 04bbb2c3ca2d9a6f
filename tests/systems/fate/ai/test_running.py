import pytest

from events.core.notes import Chose
from events.fate.notes import Move
from events.fate.sheets import Track
from events.fate.zones import Block, BlockSet
from sim import run
from sim.plugin import NOBODY, Status
from sim.systems.fate.ai.barring import barring_worth
from sim.systems.fate.ai.running import head_start_worth
from sim.systems.fate.rules.blocks import block
from sim.systems.fate.rules.declaring import declare
from sim.systems.fate.rules.harm import leave
from tests.support.scripted import of_kind
from tests.systems.fate.stage import BLUE, LINE, RED, first_choice, play, scene, skills, stage

RUNNER = {"red": {"goal": "escape"}}
CHASE = {"blue": {"goal": "escape"}}
HUNT = {"blue": {"goal": "defeat boss"}}
ALLY = 2


@pytest.mark.parametrize(("foes", "move"), [(1, Move.ATTACK), (4, Move.ESCAPE)])
def test_a_slow_runner_turns_on_a_lone_foe_and_runs_from_many(foes, move):
    table = stage(skills(melee=3, athletics=1), {"count": foes}, sides=RUNNER)
    assert first_choice(table).move == move


def test_a_runner_who_is_sure_to_get_out_does_not_stay_for_a_lone_foe():
    table = stage(skills(melee=3, athletics=8), sides=RUNNER)
    assert first_choice(table).move == Move.ESCAPE


@pytest.mark.parametrize(
    ("speed", "is_away", "move"),
    [(3, False, Move.MANEUVER), (0, False, Move.ESCAPE), (3, True, Move.ESCAPE)],
)
def test_a_runner_makes_an_opening_for_a_quicker_ally_until_one_is_away(speed, is_away, move):
    others = {
        "ally": {"side": "red", **skills(athletics=speed)},
        "mob": {"side": "blue", "count": 3},
    }
    table = stage(skills(athletics=1, might=3), others=others, sides=RUNNER)
    if is_away:
        leave(table, ALLY, Status.ESCAPED)
    assert first_choice(table).move == move


def test_barring_the_way_is_worth_more_against_a_quick_runner_than_a_slow_one():
    def worth(speed):
        others = {"ally": {"side": "red"}}
        table = stage(skills(might=3), skills(athletics=speed), others=others, sides=CHASE)
        return barring_worth(table, RED)

    assert worth(4) > 2 * worth(0) > 0


@pytest.mark.parametrize(("allies", "move"), [(6, Move.BLOCK), (0, Move.ATTACK)])
def test_greedy_holds_a_runner_up_for_allies_who_hit_harder(allies, move):
    others = {"ally": {"side": "red", "count": 2, **skills(melee=allies)}}
    runner = skills(athletics=3, defense=2)
    table = stage(skills(melee=4), runner, others=others, sides=CHASE)
    assert first_choice(table).move == move


@pytest.mark.parametrize(("speed", "bars"), [(4, False), (0, True)])
def test_a_block_is_no_use_while_a_quicker_runner_is_past_it(speed, bars):
    others = {
        "ally": {"side": "red"},
        "ahead": {"side": "blue", "zone": "gate", **skills(athletics=speed)},
    }
    zones = {"yard": {"links": ["gate"]}, "gate": {"exit": True}}
    table = stage(skills(might=4), skills(athletics=3), others=others, zones=zones, sides=CHASE)
    assert (barring_worth(table, RED) > 0) == bars


def test_behind_a_block_a_runner_has_a_use_for_its_own_opening_and_an_ally_less():
    others = {"slow": {"side": "blue"}}
    table = stage(skills(might=4), skills(athletics=3), others=others, sides=CHASE)
    own, allys = (head_start_worth(table, who) for who in (BLUE, ALLY))
    table.emit(BlockSet(RED, Block(True, NOBODY, Track.HEALTH, 4)))
    assert own == 0 < head_start_worth(table, BLUE) == head_start_worth(table, ALLY) < allys


def test_a_blocked_runner_does_not_bind_itself_to_an_attack():
    guards = {"guard": {"side": "red", "count": 3}}
    table = stage(skills(might=7), skills(athletics=3, melee=4), others=guards, sides=CHASE)
    table.emit(BlockSet(RED, Block(True, NOBODY, Track.HEALTH, 7)))
    assert first_choice(table, BLUE).move == Move.ATTACK
    table.secret = True
    assert of_kind(Chose, play(table, declare, BLUE))[0].choice.move == Move.OTHER_ACTION


@pytest.mark.parametrize(
    ("hunter", "boss", "bars"),
    [
        ("middle", "far", True),
        ("west", "far", True),
        ("east", "far", False),
        ("west", "middle", False),
    ],
)
def test_greedy_bars_the_way_where_a_hunter_has_to_pass(hunter, boss, bars):
    others = {"boss": {"side": "red", "zone": boss}}
    guard = {"zone": "middle", **skills(might=4)}
    table = stage(guard, {"zone": hunter}, others=others, zones=LINE, sides=HUNT)
    assert (barring_worth(table, RED) > 0) == bars


@pytest.mark.parametrize(("sides", "effort"), [(HUNT, 3 + 2), (CHASE, 3)])
def test_greedy_pays_for_a_firmer_block_but_not_just_to_slow_a_runner(sides, effort):
    guard = {"fate_points": 1, "aspects": ["Stubborn"], **skills(might=3)}
    table = stage(guard, others={"boss": {"side": "red"}}, sides=sides)
    play(table, block, RED, rolls=[0])
    assert table.row(Block, RED).effort == effort


def test_against_one_strong_foe_a_quicker_runner_gets_away_no_less_often():
    """The runner is good enough to win the fight, and a dash past that sword is the worse risk."""

    def rate(athletics):
        runner = skills(athletics=athletics, melee=5, defense=2, endurance=2)
        foe = {"weapon": "sword", **skills(melee=5, defense=1, endurance=2)}
        fight = scene(runner, foe, sides=RUNNER)
        return run(fight, 2000, engine="compiled", jobs=1).sides["red"].rate

    assert rate(2) > rate(1) - 0.03
