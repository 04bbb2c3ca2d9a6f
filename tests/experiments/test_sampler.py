"""What holds for every experiment."""

from functools import partial

import pytest

from sim import BadInputError, compare, run_day, sweep, tournament, tune, weights
from sim.batch.workers import CompiledWorker
from sim.experiments.outcomes import ExperimentInterrupted
from tests.support.duel import duel
from tests.support.experiments import BLUE_POINTS, FAST, CtrlC, figures_of, roster

NAMED = duel(name="<b>bold</b>")
EXPERIMENTS = {
    "compare": partial(compare, NAMED, set={BLUE_POINTS: 25}),
    "sweep": partial(sweep, NAMED, f"{BLUE_POINTS}=10,20"),
    "weights": partial(weights, NAMED, ["combatants.red.to_hit", BLUE_POINTS]),
    "tune": partial(tune, NAMED, f"{BLUE_POINTS}=10,20,30", "red=50%"),
    "tournament": partial(
        tournament, roster(a={}, b={}, c={"to_hit": 15}) | {"name": NAMED["name"]}
    ),
}
every_experiment = pytest.mark.parametrize("experiment", EXPERIMENTS.values(), ids=EXPERIMENTS)


@every_experiment
def test_results_depend_on_the_seed_but_not_on_engine_or_jobs(experiment):
    usual = figures_of(experiment(n=40, **FAST))
    assert figures_of(experiment(n=40, engine="compiled", jobs=3)) == usual
    assert figures_of(experiment(n=40, engine="python", jobs=2)) == usual
    assert figures_of(experiment(n=40, seed=1, **FAST))["digest"] != usual["digest"]


@every_experiment
def test_early_stopping_does_not_depend_on_jobs(experiment):
    one, three = (experiment(margin="3%", engine="compiled", jobs=jobs) for jobs in (1, 3))
    assert figures_of(one) == figures_of(three)


@pytest.mark.parametrize(
    "experiment",
    [*EXPERIMENTS.values(), partial(run_day, [duel(), duel()], "red")],
    ids=[*EXPERIMENTS, "day"],
)
def test_with_a_database_no_battle_is_played_twice(experiment, tmp_path, monkeypatch):
    whole, db = experiment(n=300, **FAST), tmp_path / "work.db"
    with pytest.raises(ExperimentInterrupted):
        experiment(n=300, db=db, observer=CtrlC(whole.effort.battles - 1), **FAST)
    assert experiment(n=300, db=db, **FAST).effort.digest == whole.effort.digest
    monkeypatch.delattr(CompiledWorker, "play")
    assert experiment(n=300, db=db, **FAST).rows() == whole.rows()


@every_experiment
def test_a_notebook_shows_a_table_with_names_escaped(experiment):
    html = experiment(n=20, **FAST)._repr_html_()
    assert "<table>" in html
    assert "&lt;b&gt;bold" in html
    assert "<b>" not in html


@every_experiment
def test_ctrl_c_before_any_figure_is_a_plain_interrupt(experiment):
    with pytest.raises(KeyboardInterrupt) as stopped:
        experiment(observer=CtrlC(0), **FAST)
    assert not isinstance(stopped.value, ExperimentInterrupted)


@every_experiment
def test_battles_and_a_margin_cannot_both_be_given(experiment):
    with pytest.raises(BadInputError, match="leave out -n"):
        experiment(n=10, margin="1%")
