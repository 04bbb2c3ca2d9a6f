import typer

from sim.cli import options


def command(scenarios: options.ScenarioNames, set: options.Set = None) -> None:
    """Validate scenarios, and the code of their house rules and plug-ins, without playing them.

    Example: battlefold check my-fights/
    """
    from sim.cli.checking import check_rule_code
    from sim.cli.output import BAD_INPUT, notice
    from sim.errors import BadInputError, UserError
    from sim.report.story import printable
    from sim.scenario.finding import expand
    from sim.scenario.loading import load
    from sim.scenario.settings import parse_settings
    from sim.systems.registry import BUNDLED

    settings, any_wrong = parse_settings(set or []), False
    for name in [each for given in scenarios for each in expand(given)]:
        try:
            loaded = load(name, settings)
            if loaded.house_rules or loaded.system.name not in BUNDLED:
                check_rule_code(loaded)
        except UserError as error:
            notice(f"error: {error}")
            any_wrong = True
            continue
        if loaded.objections:
            notice(f"error: {BadInputError(name, *loaded.objections)}")
            any_wrong = True
            continue
        combatants, sides = len(loaded.names["combatants"]), " v ".join(loaded.sides)
        print(printable(f"{name}: ok, {loaded.system.name}, {combatants} combatants, {sides}"))
        for remark in loaded.remarks:
            print(printable(f"  {remark}"))
    if any_wrong:
        raise typer.Exit(BAD_INPUT)
