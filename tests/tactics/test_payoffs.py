"""What a battle pays a learner."""

import pytest

from events.core.clock import BattleEnded, Ending
from events.core.roster import NOBODY
from sim.tactics.practised.payoffs import payoff_of
from tests.systems.fate.stage import BLUE, RED, hit, stage

NO_GOALS = {}
OWN_GOAL = {"sides": {"red": {"goal": "escape"}, "blue": {}}}
FOES_GOAL = {"sides": {"red": {}, "blue": {"goal": "survive 5"}}}
OBJECTIVE = {"zones": ["yard", "gate"], "sides": {"red": {"goal": "reach gate"}, "blue": {}}}


def reds_payoff(top, winner, shifts_on_blue=0):
    table = stage(**top)
    if shifts_on_blue:
        hit(table, shifts_on_blue)
    table.emit(BattleEnded(winner, Ending.TIME if winner == NOBODY else Ending.DEFEAT))
    return payoff_of(table, RED)


@pytest.mark.parametrize("winner", [RED, BLUE])
@pytest.mark.parametrize(
    ("top", "harm_pays"),
    [(NO_GOALS, True), (OWN_GOAL, False), (FOES_GOAL, False), (OBJECTIVE, False)],
)
def test_harm_to_the_foe_pays_only_in_a_fight_with_no_goals(top, harm_pays, winner):
    assert (reds_payoff(top, winner, 4) > reds_payoff(top, winner)) == harm_pays


@pytest.mark.parametrize("top", [NO_GOALS, OWN_GOAL, FOES_GOAL, OBJECTIVE])
def test_a_draw_pays_less_than_a_loss_however_much_harm_it_did(top):
    assert reds_payoff(top, NOBODY, 4) < reds_payoff(top, BLUE) < reds_payoff(top, RED)
