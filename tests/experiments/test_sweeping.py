import gc
import tracemalloc

import pytest

from sim import BadInputError, run, sweep
from sim.experiments.outcomes import ExperimentInterrupted
from tests.support.d20_odds import mean_rounds, red_wins
from tests.support.duel import duel
from tests.support.experiments import BLUE_POINTS, FAST, CtrlC, is_near


def test_each_point_has_its_exact_odds_within_the_margin():
    found = sweep(duel(), f"{BLUE_POINTS}=10..30:10", **FAST)
    assert [point.settings for point in found.points] == [{BLUE_POINTS: n} for n in (10, 20, 30)]
    for point in found.points:
        assert is_near(point.estimate, red_wins(blue={"hit_points": point.settings[BLUE_POINTS]}))
        assert point.estimate.margin <= 0.01


def test_two_paths_give_every_combination_in_any_measure():
    vary = {"combatants.red.to_hit": [0, 9], BLUE_POINTS: [5, 25, 40]}
    found = sweep(duel(), vary, measure="rounds", n=2000, **FAST)
    assert len(found.points) == 6
    for point in found.points:
        to_hit, points = point.settings.values()
        assert is_near(point.estimate, mean_rounds({"to_hit": to_hit}, {"hit_points": points}))


def test_the_highest_and_lowest_are_measured_again_on_another_seed():
    found = sweep(duel(), f"{BLUE_POINTS}=20,10,30", n=1000, **FAST)
    lowest, highest, _, seed = found.extremes
    assert (lowest.settings, highest.settings) == ({BLUE_POINTS: 30}, {BLUE_POINTS: 10})
    assert seed != found.effort.seed
    again = run(duel(), 1000, seed=seed, set=highest.settings, **FAST)
    assert highest.estimate.value == again.sides["red"].rate


def test_a_key_that_does_not_matter_shows_no_clear_difference():
    found = sweep(duel(), "combatants.red.initiative=1..4", n=500, **FAST)
    assert found.findings()[0].startswith("No clear difference")


def test_a_bad_value_is_found_before_any_battle():
    with pytest.raises(BadInputError, match=f"with {BLUE_POINTS}=1001: .* from 1 to 1,000"):
        sweep(duel(), f"{BLUE_POINTS}=999..1001", observer=CtrlC(0), **FAST)


@pytest.mark.parametrize(
    ("vary", "message"),
    [
        (["a=1,2", "b=1,2", "c=1,2"], "give one or two"),
        (["a=1,2", "A=3"], "given twice"),
        (["a=1..200", "b=1..200"], "40,000 variants; the limit is 10,000"),
        ("combatants.bleu.to_hit=1,2", '--vary combatants.bleu.to_hit: .*did you mean "blue"'),
    ],
)
def test_bad_paths_are_refused(vary, message):
    with pytest.raises(BadInputError, match=message):
        sweep(duel(), vary)


def test_ctrl_c_keeps_the_points_so_far():
    with pytest.raises(ExperimentInterrupted) as stopped:
        sweep(duel(), f"{BLUE_POINTS}=1..9", n=100, observer=CtrlC(350), **FAST)
    assert len(stopped.value.result.points) == 3
    assert stopped.value.result.extremes is None


def test_memory_grows_only_by_the_figures_of_each_variant():
    def held_after(variants):
        tracemalloc.start()
        found = sweep(duel(), {BLUE_POINTS: range(1, variants + 1)}, n=4, engine="python", jobs=1)
        gc.collect()
        held = tracemalloc.get_traced_memory()[0]
        tracemalloc.stop()
        assert len(found.points) == variants
        return held

    held_after(2)
    # One variant's tally alone takes 10 kB.
    assert held_after(130) - held_after(10) < 120 * 1000
