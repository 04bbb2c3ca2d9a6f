from functools import partial

from typer import Context

from sim.cli import options


@options.with_batch_options
def command(context: Context, scenario: options.ScenarioName) -> None:
    """Is the fight fair, whoever plays well? And how should each side play it?

    Example: battlefold verdict alternity/ambush
    """
    from sim.cli.experimenting import run_experiment
    from sim.experiments.verdicts.judging import verdict

    run_experiment(context, partial(verdict, scenario))
