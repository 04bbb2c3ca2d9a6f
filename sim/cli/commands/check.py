import typer

from sim.cli import options


def command(
    scenarios: options.ScenarioNames, set: options.Set = None, json: options.Json = False
) -> None:
    """Validate scenarios or rosters of builds, and their house rules and plug-ins, without playing.

    For each scenario that is named, and not in a folder, it shows goals and sheets as understood.

    Example: battlefold check my-fights/
    """
    from sim.cli.checking import check_scenario
    from sim.cli.output import BAD_INPUT, notice, print_json
    from sim.report.story import printable
    from sim.scenario.finding import expand
    from sim.scenario.settings import parse_settings

    settings, findings = parse_settings(set or []), []
    for name in [each for given in scenarios for each in expand(given)]:
        findings.append(found := check_scenario(name, settings))
        if found.error:
            notice(f"error: {found.error}")
        elif not json:
            print(printable(found.text()))
            if name in scenarios:
                print(printable(found.details()))
    if json:
        print_json([found.to_json() for found in findings])
    if any(found.error for found in findings):
        raise typer.Exit(BAD_INPUT)
