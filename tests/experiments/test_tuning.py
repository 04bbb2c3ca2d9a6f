import pytest

from sim import BadInputError, run, tune
from sim.experiments.outcomes import ExperimentInterrupted
from tests.support.d20_odds import mean_rounds, red_wins
from tests.support.duel import duel
from tests.support.experiments import BLUE_POINTS, FAST, CtrlC


def nearest(figure, target):
    return min(range(1, 60), key=lambda points: abs(figure(blue={"hit_points": points}) - target))


def test_it_finds_the_value_nearest_the_target_without_trying_them_all():
    found = tune(duel(), f"{BLUE_POINTS}=1..1000", "red=40%", **FAST)
    assert found.to_json()["value"] == nearest(red_wins, 0.4)
    assert found.verdict == "met"
    assert len(found.points) < 30


def test_a_rising_measure_is_tuned_too():
    found = tune(duel(), f"{BLUE_POINTS}=1..60", "rounds=3", **FAST)
    assert found.value == nearest(mean_rounds, 3)


def test_the_measure_may_be_named_apart_from_its_target():
    found = tune(duel(), f"{BLUE_POINTS}=1..60", 0.6, measure="red.any_dead", **FAST)
    assert found.value == nearest(red_wins, 0.4)


def test_the_answer_is_confirmed_on_another_seed():
    found = tune(duel(), f"{BLUE_POINTS}=10..30", "red=50%", n=2000, **FAST)
    again = run(duel(), 2000, seed=found.fresh_seed, set={BLUE_POINTS: found.value}, **FAST)
    assert found.fresh_seed != found.effort.seed
    assert found.confirmed.estimate.value == again.sides["red"].rate


def test_it_says_when_the_target_is_out_of_reach():
    found = tune(duel(), f"{BLUE_POINTS}=20..40", "red=90%", **FAST)
    assert (found.verdict, found.value) == ("out of reach", 20)
    assert "out of reach: every value tried stays below it" in found.findings()[0]


def test_it_says_when_the_steps_are_too_coarse():
    found = tune(duel(), "combatants.blue.count=1..4", "red=40%", **FAST)
    assert (found.verdict, found.value) == ("nearest", 1)


def test_a_list_in_no_order_is_tried_in_full():
    values = [50, 3, 41, 7, 33, 26, 11, 60, 15, 45, 9, 55]
    found = tune(duel(), {BLUE_POINTS: values}, "red=40%", n=1000, **FAST)
    assert (found.value, len(found.points)) == (26, len(values))


def test_of_values_that_all_meet_the_target_it_takes_the_edge():
    """With +5 to hit, nothing strikes an armor class above 25."""
    weak = duel(red={"hit_points": 1})
    for values in ("10..60", "60..10"):
        found = tune(weak, f"combatants.red.armor_class={values}", "red.any_dead=0%", n=500, **FAST)
        assert found.value == 26


def test_ctrl_c_names_the_nearest_so_far_as_unconfirmed():
    with pytest.raises(ExperimentInterrupted) as stopped:
        tune(duel(), f"{BLUE_POINTS}=1..60", "red=50%", n=100, observer=CtrlC(350), **FAST)
    assert stopped.value.result.verdict == "unconfirmed"


@pytest.mark.parametrize(
    ("target", "options", "message"),
    [
        ("red=60", {}, "write one figure, such as red=60%"),
        ("red", {}, "write one figure"),
        ("rounds=50%", {}, "such as rounds=4"),
        ("rde=60%", {}, '--target: there is no measure "rde"'),
        ("red=60%", {"measure": "rounds"}, "--target already names red"),
    ],
)
def test_bad_targets_are_refused(target, options, message):
    with pytest.raises(BadInputError, match=message):
        tune(duel(), f"{BLUE_POINTS}=1..9", target, **options)
