import pytest

from sim import BadInputError, compare, run
from sim.experiments.outcomes import ExperimentInterrupted
from tests.support.d20_odds import mean_rounds, red_wins
from tests.support.duel import FIRST_WINS, duel
from tests.support.experiments import BLUE_POINTS, FAST, CtrlC, is_near

TOUGHER = {"hit_points": 22}


def test_the_reference_agrees_with_the_known_odds():
    assert red_wins() == pytest.approx(FIRST_WINS)


def test_the_difference_is_b_less_a():
    found = compare(duel(), duel(blue=TOUGHER), n=20_000, **FAST)
    assert is_near(found.difference, red_wins(blue=TOUGHER) - FIRST_WINS)
    assert found.verdict == "lower"


def test_one_scenario_is_compared_with_its_settings():
    by_setting = compare(duel(), set={BLUE_POINTS: 22}, **FAST)
    assert by_setting.difference == compare(duel(), duel(blue=TOUGHER), **FAST).difference


def test_settings_change_both_of_two_scenarios():
    found = compare(duel(), duel(blue=TOUGHER), set={BLUE_POINTS: 30}, **FAST)
    assert found.difference.value == 0


@pytest.mark.parametrize("seed", range(5))
def test_a_scenario_does_not_differ_from_itself(seed):
    found = compare(duel(), duel(), seed=seed, **FAST)
    assert found.difference.low < found.difference.value == 0 < found.difference.high
    assert found.verdict == "no clear difference"
    assert found.findings()[0].startswith("No clear difference")


def test_each_variant_plays_the_battles_of_its_own_run():
    found = compare(duel(), duel(blue=TOUGHER), n=700, seed=3, **FAST)
    alone = [run(each, 700, seed=3, **FAST).digest for each in (duel(), duel(blue=TOUGHER))]
    assert [each.digest for each in found.runs.values()] == alone


def test_a_plain_difference_stops_early_unless_a_margin_is_asked_for():
    early = compare(duel(), set={BLUE_POINTS: 40}, **FAST)
    exact = compare(duel(), set={BLUE_POINTS: 40}, margin="1%", **FAST)
    assert early.pairs == 500
    assert exact.difference.margin <= 0.01 < early.difference.margin


@pytest.mark.parametrize(
    ("measure", "truth"),
    [
        ("rounds", mean_rounds(blue=TOUGHER) - mean_rounds()),
        ("blue", FIRST_WINS - red_wins(blue=TOUGHER)),
        ("red.any_dead", FIRST_WINS - red_wins(blue=TOUGHER)),
        ("blue.all_down", red_wins(blue=TOUGHER) - FIRST_WINS),
    ],
)
def test_any_measure_can_be_compared(measure, truth):
    found = compare(duel(), duel(blue=TOUGHER), measure=measure, n=10_000, **FAST)
    assert is_near(found.difference, truth)


def test_sides_are_matched_by_name_not_by_order():
    turned = duel()
    turned["combatants"] = dict(reversed(turned["combatants"].items()))
    assert compare(duel(), turned, **FAST).difference.value == 0


def test_pairing_saves_battles_on_a_small_change():
    """One hit point turns only wins into losses, so the variances follow from the odds."""
    before, after = FIRST_WINS, red_wins(blue={"hit_points": 21})
    apart, gap = before * (1 - before) + after * (1 - after), before - after
    found = compare(duel(), set={BLUE_POINTS: 21}, n=50_000, **FAST)
    assert found.saving == pytest.approx(apart / (gap * (1 - gap)), rel=0.1)


def test_ctrl_c_gives_what_a_shorter_comparison_would():
    with pytest.raises(ExperimentInterrupted) as stopped:
        compare(duel(), duel(blue=TOUGHER), n=10**6, observer=CtrlC(2500), **FAST)
    so_far = stopped.value.result
    shorter = compare(duel(), duel(blue=TOUGHER), n=so_far.pairs, **FAST)
    assert so_far.effort.interrupted
    assert so_far.contrasts == shorter.contrasts


def test_one_scenario_alone_is_refused():
    with pytest.raises(BadInputError, match="name a second scenario, or a change with --set"):
        compare(duel())


def test_scenarios_with_no_side_in_common_are_compared_only_in_rounds():
    other = {"system": "d20", "combatants": {"a": {"side": "a"}, "b": {"side": "b"}}}
    with pytest.raises(BadInputError, match="no side in common"):
        compare(duel(), other)
    assert is_near(compare(duel(), other, measure="rounds", n=2000, **FAST).difference, 0)
