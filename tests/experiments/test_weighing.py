import pytest

from sim import BadInputError, compare, weights
from sim.experiments.outcomes import ExperimentInterrupted
from tests.support.d20_odds import USUAL, mean_rounds, red_wins
from tests.support.duel import FIRST_WINS, duel
from tests.support.experiments import FAST, CtrlC, is_near


def worths(found):
    return {weight.tweak.label: weight.worth for weight in found.weights}


def test_a_point_of_each_stat_is_worth_its_exact_odds_even_if_left_at_its_default():
    found = worths(weights(duel(), n=5000, **FAST))
    for stat, usual in USUAL.items():
        assert is_near(found[f"red.{stat} +1"], red_wins({stat: usual + 1}) - FIRST_WINS)
    assert found["red.initiative +1"].value == 0


def test_the_measures_side_is_the_one_weighed():
    found = worths(weights(duel(), measure="blue.any_dead", n=2000, **FAST))
    assert is_near(found["blue.to_hit +1"], red_wins(blue={"to_hit": 6}) - FIRST_WINS)


def test_named_paths_and_values_are_weighed_in_any_measure():
    vary = ["Combatants.Blue.Hit Points", "combatants.red.to_hit=0,10"]
    found = worths(weights(duel(), vary, measure="rounds", n=4000, **FAST))
    assert len(found) == 3
    assert is_near(
        found["blue.hit_points +1"], mean_rounds(blue={"hit_points": 21}) - mean_rounds()
    )
    assert is_near(found["red.to_hit = 0"], mean_rounds({"to_hit": 0}) - mean_rounds())


def test_a_stat_at_its_limit_is_weighed_by_the_point_below():
    giants = {"hit_points": 105, "damage_bonus": 100}
    (weight,) = weights(duel(giants, giants), "combatants.red.damage_bonus", n=4000, **FAST).weights
    lower = duel(giants | {"damage_bonus": 99}, giants)
    assert weight.worth == compare(lower, duel(giants, giants), n=4000, **FAST).difference
    assert weight.worth.low > 0


def test_a_point_for_one_is_no_point_for_those_like_it():
    alike = duel(blue={"like": "red", "initiative": 0})
    (weight,) = weights(alike, "combatants.red.to_hit", n=5000, **FAST).weights
    assert is_near(weight.worth, red_wins({"to_hit": 6}) - FIRST_WINS)


def test_the_largest_is_measured_again_on_another_seed():
    found = weights(duel(), n=1000, **FAST)
    more = {"combatants.red.count": 2}
    again = compare(duel(), set=more, n=1000, seed=found.fresh_seed, **FAST)
    assert found.largest.tweak == found.weights[0].tweak
    assert found.largest.worth == again.difference != found.weights[0].worth


def test_the_baseline_is_played_once():
    vary = ["combatants.red.to_hit", "combatants.red.hit_points"]
    assert weights(duel(), vary, n=1000, **FAST).effort.battles == 1000 * (1 + 2 + 2)


def test_ctrl_c_keeps_the_weights_so_far():
    with pytest.raises(ExperimentInterrupted) as stopped:
        weights(duel(), n=100, observer=CtrlC(350), **FAST)
    assert len(stopped.value.result.weights) == 2


@pytest.mark.parametrize(
    ("vary", "message"),
    [
        ("combatants.red.hit_pionts", 'did you mean "hit_points"'),
        ("combatants.red.side", "there is no number or item here"),
        ("combatants.red.hit_points=0", "from 1 to 1,000"),
    ],
)
def test_bad_paths_are_refused(vary, message):
    with pytest.raises(BadInputError, match=message):
        weights(duel(), vary)
