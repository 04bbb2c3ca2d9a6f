import pytest

from sim import BadInputError, run, run_day
from sim.batch.day import seed_of
from sim.batch.single import play_battle
from sim.batch.statistics import rate
from sim.experiments.outcomes import ExperimentInterrupted
from tests.support.d20_odds import red_wins, red_wins_with
from tests.support.duel import FIRST_WINS, duel
from tests.support.experiments import FAST, CtrlC, is_near

WEAK = {"hit_points": 8}


def party(*names, foes=1):
    members = {name: {"side": "red", "initiative": 1} for name in names}
    return {"system": "d20", "combatants": {"blue": {"side": "blue", "count": foes}, **members}}


def test_the_chance_of_getting_through_is_exact():
    """It would be far off if wounds healed, or if the second fight had the first one's dice."""
    truth = sum(chance * red_wins(taken=taken) for taken, chance in red_wins_with().items())
    found = run_day([duel(), duel()], "red", n=50_000, **FAST)
    assert is_near(found.stages[0].through, FIRST_WINS)
    assert is_near(found.through, truth)
    assert found.fights[1].sides["red"].rate == found.through.value


def test_the_first_fight_is_its_own_run():
    found = run_day([duel(), duel()], "red", n=500, seed=4, **FAST)
    assert found.fights[0].digest == run(duel(), 500, seed=4, **FAST).digest


def test_the_fallen_stay_out():
    doomed = duel({"hit_points": 1}, {"to_hit": 99, "initiative": 9})
    found = run_day([doomed, duel({"hit_points": 1000})], "red", n=100, **FAST)
    red = found.fights[1].combatants["red"]
    assert (red.dead, red.dealt, red.taken) == (1, 0, 0)
    assert found.fights[1].sides["blue"].wins == 100


def test_the_other_side_starts_fresh():
    giant = {"hit_points": 1000}
    found = run_day([duel(giant), duel(giant)], "red", n=100, **FAST)
    assert found.fights[1].combatants["blue"].taken >= 20


def test_one_who_sits_a_fight_out_keeps_their_wounds():
    day = [party("ann", "bo", foes=2), party("bo"), party("bo", "ann")]
    found = run_day(day, "red", n=500, **FAST)
    first, _, last = (fight.combatants.get("ann") for fight in found.fights)
    assert last.dead > first.dead > 0.2


def test_a_newcomer_is_pointed_out():
    found = run_day([party("ann"), party("ann", "bo")], "red", n=10, **FAST)
    assert found.findings()[-1] == "New in fight 2, and so unhurt: bo."


def test_both_engines_and_any_number_of_jobs_agree():
    day = [party("ann", "bo", foes=2), party("bo", "ann"), party("ann", "bo")]
    ways = [("compiled", 1), ("compiled", 3), ("python", 1), ("python", 2)]
    found = [run_day(day, "red", n=80, engine=engine, jobs=jobs) for engine, jobs in ways]
    assert all(each.stages == found[0].stages for each in found)
    assert len({tuple(fight.digest for fight in each.fights) for each in found}) == 1


def test_any_battle_of_a_later_fight_can_be_played_alone():
    found = run_day([party("ann", "bo", foes=2), party("ann", "bo")], "red", n=12, seed=5, **FAST)
    alone = [play_battle(found.day.start_of(1, 5, k), seed_of(1, 5), k).digest for k in range(12)]
    assert f"{sum(alone) % 2**64:016x}" == found.fights[1].digest


def test_measures_are_of_the_whole_day():
    def measured(name):
        return run_day([duel(blue=WEAK), duel()], "red", n=1000, measure=name, **FAST)

    found = measured("rounds")
    assert found.measured.value == pytest.approx(sum(each.rounds.value for each in found.fights))
    assert measured("red.any_dead").measured.value == pytest.approx(1 - found.through.value)
    assert measured("blue").measured == rate(found.fights[1].sides["blue"].wins, 1000)


def test_a_margin_is_of_the_day():
    found = run_day([duel(blue=WEAK), duel()], "red", margin="2%", **FAST)
    assert 0.015 < found.through.margin <= 0.02


def test_ctrl_c_gives_what_fewer_days_would():
    with pytest.raises(ExperimentInterrupted) as stopped:
        run_day([duel(), duel()], "red", n=10**9, observer=CtrlC(100), **FAST)
    so_far = stopped.value.result
    assert (
        so_far.stages == run_day([duel(), duel()], "red", n=so_far.fights[0].battles, **FAST).stages
    )


@pytest.mark.parametrize(
    ("day", "side", "message"),
    [
        ([duel()], "red", "name 2 to 50 fights, not 1"),
        ([duel(), duel()], "rde", 'there is no side "rde"'),
        ([party("ann"), party("bo")], "red", "nobody of red has fought yet"),
        ([duel(), "rollkeep/mirror"], "red", "this is rollkeep; keep the day to d20"),
    ],
)
def test_bad_days_are_refused(day, side, message):
    with pytest.raises(BadInputError, match=message):
        run_day(day, side)
