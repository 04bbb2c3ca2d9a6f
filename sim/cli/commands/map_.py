from typing import Annotated

from typer import Option

from sim.cli import options


def command(
    scenario: options.ScenarioName,
    from_square: Annotated[
        str | None, Option("--from", metavar="SQUARE", help="Shade what is not seen from there.")
    ] = None,
    set: options.Set = None,
    html: options.Html = None,
    force: options.Force = False,
    json: options.Json = False,
) -> None:
    """Draw a scenario's battle map, with its addresses and who stands where.

    SCENARIO may also be an exported map alone, such as tomb.dd2vtt.

    Example: battlefold map tomb.toml --from C3 --html tomb.html
    """
    from sim.cli.logs import check_outputs
    from sim.cli.mapping import show_map
    from sim.scenario.settings import parse_settings

    check_outputs(None, force, html)
    show_map(scenario, parse_settings(set or []), from_square, html, force, json)
