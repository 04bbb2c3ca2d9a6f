"""The tutorial's system hosts conditions, has positions and takes typed dice."""

import d20_duel
import pytest

from events.conditions.afflictions import BleedTick
from events.core.notes import Chose, SharedMove
from events.core.space import Moved, Point
from sim import fight, replay
from tests.support.cli import battlefold
from tests.support.duel import DUEL_FILE, duel


def reds(kind, red=None, blue=None):
    battle = fight(duel(red, blue))
    return [each for each in battle.events if isinstance(each, kind) and each.who == 0]


def test_greedy_closes_in_at_its_speed_and_stops_within_reach():
    moves = reds(Moved, blue={"x": 10, "y": 2, "speed": 0})
    assert [move.to for move in moves] == [Point(6, 1), Point(9, 1)]


@pytest.mark.parametrize(
    ("condition", "first_move"),
    [("slowed", [Point(3)]), ("terrified", [Point(-6)]), ("immobilized", []), ("frightened", [])],
)
def test_conditions_limit_movement(condition, first_move):
    moves = reds(Moved, {"conditions": {condition: True}}, {"x": 30, "speed": 0})
    assert [move.to for move in moves[:1]] == first_move


def test_a_hit_brings_its_conditions():
    bleeding = reds(BleedTick, {"hit_points": 60}, {"to_hit": 20, "on_hit": {"bleeding": 1}})
    assert bleeding[0].source == 1


def test_the_blinded_attack_at_two_penalties_of_two():
    usual, blind = (reds(d20_duel.Swing, {"conditions": {"blinded": on}}) for on in (False, True))
    assert blind[0].total == usual[0].total - 4


def test_greedy_gives_first_aid_to_a_dying_ally():
    document = duel()
    document["combatants"]["friend"] = {"side": "red", "conditions": {"dying": True}}
    first = next(each for each in fight(document).events if isinstance(each, Chose))
    assert first.choice.move == SharedMove.FIRST_AID


def test_a_typed_crit_doubles_the_damage_dice(tmp_path):
    log = tmp_path / "a.log"
    battlefold("play", DUEL_FILE, "--dice", "manual", "-o", log, input="crit\n8 7\n")
    assert replay(log).state[d20_duel.Wounds][1].taken == 8 + 7 + 3
