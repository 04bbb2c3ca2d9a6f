from typing import Annotated

from typer import Argument


def command(
    names: Annotated[
        list[str] | None,
        Argument(metavar="[SYSTEM|SCENARIO]...", help="By default, every bundled system."),
    ] = None,
) -> None:
    """Compile the rules now, so that no later run has to wait.

    Example: battlefold warm alternity
    """
    from time import perf_counter

    from sim.batch.engines import compile_all, worker_maker
    from sim.cli.progress import ProgressBar
    from sim.keys.spelling import match
    from sim.report.story import printable
    from sim.scenario.loading import load
    from sim.systems.registry import BUNDLED

    systems = {name: match(name, BUNDLED) for name in names or BUNDLED}
    scenarios = {
        name: load(f"{system}/duel" if system else name) for name, system in systems.items()
    }
    for name, scenario in scenarios.items():
        began = perf_counter()
        with ProgressBar() as bar:
            if systems[name]:
                compile_all(scenario, bar)
            else:
                worker_maker(scenario, "compiled", False, bar)
        print(printable(f"{name}: ready in {perf_counter() - began:.1f} s"), flush=True)
