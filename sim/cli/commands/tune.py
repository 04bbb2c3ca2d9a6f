from functools import partial
from typing import Annotated

from typer import Context, Option

from sim.cli import options

VARY_HELP = "A key and its values: 1..20, 10..40:5, sword,axe or d6+{0..3}. Give up to six."
Vary = Annotated[list[str], Option("--vary", metavar="PATH=VALUES", help=VARY_HELP)]
TARGET_HELP = "crew=65%..80%, crew.any_dead=..10% or rounds=4. Repeatable; by default, [expect]."
Target = Annotated[list[str] | None, Option("--target", metavar="MEASURE=BAND", help=TARGET_HELP)]
OUTPUT_HELP = "Write the scenario with the recommended values."
Output = Annotated[str | None, Option("-o", "--output", metavar="FILE", help=OUTPUT_HELP)]


@options.with_batch_options
def command(
    context: Context,
    scenario: options.ScenarioName,
    vary: Vary,
    target: Target = None,
    output: Output = None,
) -> None:
    """The smallest change that brings each measure to its target.

    Example: battlefold tune alternity/mirror --vary combatants.blue.count=1..9 --target red=50%
    """
    from sim.cli.experimenting import run_experiment
    from sim.cli.output import notice
    from sim.experiments.tuning import tune

    force = context.params["force"]
    found = run_experiment(
        context, partial(tune, scenario, vary, target, output=output, force=force)
    )
    if output is not None:
        is_met = found.to_json()["values"] is not None
        notice(f"Wrote {output}." if is_met else f"No setting will do, so {output} is not written.")
