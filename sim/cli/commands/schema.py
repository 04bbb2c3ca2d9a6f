from typing import Annotated

from typer import Argument


def command(
    system: Annotated[str | None, Argument(help="One system; by default, all.")] = None,
) -> None:
    """Print a JSON Schema, with which an editor completes and checks keys.

    Example: battlefold schema > battlefold.schema.json
    """
    import json

    from sim.keys.problems import Place
    from sim.scenario.schema import scenario_schema
    from sim.systems.registry import system_names

    known = system_names()
    systems = [Place().require(system, known, "system", "schema")] if system else known
    print(json.dumps(scenario_schema(systems), indent=1))
