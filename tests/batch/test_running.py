import pytest
from scipy.stats import binomtest

from events.core.roster import Presence, Status
from sim import BadInputError, load, run
from sim.batch.engines import choose_engine
from sim.batch.single import play_battle
from sim.batch.statistics import rate
from sim.compiled import cache
from tests.support.duel import duel


@pytest.mark.parametrize(("hits", "trials"), [(7031, 10000), (0, 20), (20, 20), (1, 3)])
def test_a_rates_interval_is_wilsons(hits, trials):
    expected = binomtest(hits, trials).proportion_ci(method="wilson")
    assert rate(hits, trials) == pytest.approx((hits / trials, expected.low, expected.high))


def without_timing(result):
    return {key: value for key, value in result.to_json().items() if key != "timing"}


def test_everything_but_timing_is_the_same_on_any_engine_and_job_count():
    results = [
        without_timing(run(duel(blue={"count": 2}), 300, seed=5, engine=engine, jobs=jobs))
        for engine in ("python", "compiled")
        for jobs in (1, 2, 7)
    ]
    assert all(result == results[0] for result in results)


def test_another_seed_gives_other_battles():
    assert len({run(duel(), 50, seed=seed, engine="compiled").digest for seed in range(3)}) == 3


def test_the_tallies_are_those_of_the_battles_played_alone():
    scenario, battles = load(duel()), 40
    result = run(scenario, battles, engine="compiled")
    tables = [play_battle(scenario, 0, number) for number in range(battles)]
    deaths = sum(table.row(Presence, 0).status == Status.DEAD for table in tables)
    damage = sum(e.points for table in tables for e in table.log if getattr(e, "source", 1) == 0)
    assert result.sides["blue"].wins == deaths
    assert result.combatants["red"].dead == result.sides["red"].any_dead == deaths / battles
    assert result.combatants["red"].dealt == result.combatants["blue"].taken == damage / battles
    assert result.sides["blue"].harmed_by == {"sword": damage / battles}
    taken = result.combatants["blue"]
    assert result.sides["blue"].harm_by("sword") == (taken.taken, taken.taken_low, taken.taken_high)
    assert result.survival["red"][-1] == pytest.approx(1 - deaths / battles)
    assert result.events == sum(table.events for table in tables)
    assert int(result.digest, 16) == sum(table.digest for table in tables) % 2**64


def test_the_best_and_worst_battles_are_the_first_sides():
    scenario = load(duel())
    examples = run(scenario, 3000, engine="compiled").examples
    best, worst = (play_battle(scenario, 0, examples[name]) for name in ("best", "worst"))
    assert [best.rules.health(best, who) for who in (0, 1)] == [100, 0]
    assert [worst.rules.health(worst, who) for who in (0, 1)] == [0, 100]


def test_a_margin_stops_at_the_first_look_that_meets_it_on_any_number_of_jobs():
    one, two = (run(duel(), margin="1%", engine="compiled", jobs=jobs) for jobs in (1, 2))
    assert one.tally == two.tally
    needed = 1.96**2 * 0.576 * 0.424 / 0.01**2
    assert needed * 0.98 < one.battles < needed * 1.25
    assert one.sides["red"].high - one.sides["red"].low <= 0.02


def test_a_margin_watches_the_measure():
    result = run(duel(), margin=0.02, measure="rounds", engine="compiled")
    assert 0.015 < result.rounds.margin <= 0.02


def test_auto_interprets_a_small_run_and_compiles_a_large_one(tmp_path, monkeypatch):
    with monkeypatch.context() as cold:
        cold.setenv("BATTLEFOLD_CACHE", str(tmp_path))
        cold.setattr(cache, "_loaded", {})
        assert run(duel(), 20).engine == "python"
    with monkeypatch.context() as unready:
        unready.setattr(cache, "ready", lambda program: None)
        assert choose_engine(load(duel()), "auto", 1_000_000, processes=2) == "compiled"
    run(duel(), 1, engine="compiled")
    assert run(duel(), 20).engine == "compiled"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"n": 0}, "-n: write a whole number from 1"),
        ({"seed": -1}, "--seed: write a whole number from 0"),
        ({"jobs": 0}, "--jobs"),
        ({"engine": "compield"}, 'did you mean "compiled"'),
        ({"margin": "wide"}, "--margin"),
        ({"n": 5, "margin": "1%"}, "leave out -n"),
        ({"measure": "red.anydead"}, 'did you mean "red.any_dead"'),
    ],
)
def test_a_bad_argument_is_named(arguments, message):
    with pytest.raises(BadInputError, match=message):
        run(duel(), **arguments)
