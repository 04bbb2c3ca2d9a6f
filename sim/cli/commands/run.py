from sim.cli import options


def command(
    scenarios: options.ScenarioNames,
    n: options.Battles = None,
    margin: options.Margin = None,
    seed: options.Seed = 0,
    set: options.Set = None,
    measure: options.Measure = None,
    engine: options.Engine = "auto",
    jobs: options.Jobs = None,
    json: options.Json = False,
) -> None:
    """Play many battles: who wins, how surely, how long, at what cost.

    Example: battlefold run alternity/ambush -n 100000
    """
    from sim.cli.running import Orders, run_all

    run_all(scenarios, Orders(n, margin, seed, set or [], measure, engine, jobs, json))
