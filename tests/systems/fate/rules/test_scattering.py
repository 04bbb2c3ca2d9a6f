import pytest

from events.core.notes import Chose
from events.core.roster import Presence, Status
from events.fate.notes import Move
from events.fate.sheets import Skill
from sim import fight
from sim.systems.fate.rules.social import social_attack
from tests.systems.fate.stage import BLUE, LINE, RED, play, scene, skills, stage

MINOR = {"social_track": 1}


def fleeing(effort, crowd, *more_rolls, **keys):
    table = stage(skills(intimidation=effort), crowd, **keys)
    play(table, social_attack, RED, BLUE, Skill.INTIMIDATION, rolls=[0, *more_rolls])
    return sum(each.status == Status.FLED for each in table.state[Presence])


@pytest.mark.parametrize("minor", [MINOR, {"minions": 1}])
@pytest.mark.parametrize(
    ("effort", "resistance", "fled"), [(4, 1, 4), (6, 2, 3), (6, 3, 2), (1, 2, 0)]
)
def test_one_roll_chases_off_minor_characters_listed_one_by_one(minor, effort, resistance, fled):
    assert fleeing(effort, minor | {"count": 5, "resistance": resistance}) == fled


def test_it_spares_allies_major_characters_and_those_out_of_earshot():
    others = {
        "friend": {"side": "red", **MINOR},
        "boss": {"side": "blue"},
        "sentry": {"side": "blue", "zone": "east", **MINOR},
    }
    assert fleeing(6, MINOR, others=others, zones=LINE) == 1


def test_an_option_keeps_it_to_one_target_who_rolls():
    assert fleeing(4, MINOR | {"count": 5}, 0, rules={"intimidation_spreads": False}) == 1


def test_greedy_shouts_at_a_crowd_that_it_could_only_stab_one_by_one():
    battle = fight(scene(skills(intimidation=3, melee=5), MINOR | {"count": 5, "health_track": 2}))
    moves = [each.choice.move for each in battle.events if type(each) is Chose and each.who == RED]
    assert moves[0] == Move.OTHER_ACTION and Move.INTIMIDATE in moves
