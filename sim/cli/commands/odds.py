from typing import Annotated

from typer import Argument, Option

from sim.cli import options

#: So that a negative skill, `odds fate -1`, is not taken for a flag.
SETTINGS = {"ignore_unknown_options": True}


def command(
    subject: Annotated[str, Argument(metavar="SYSTEM|SCENARIO", show_default=False)],
    roll: Annotated[str | None, Argument(metavar="CHECK", help="14, 7k3, 3 or 2y1g2p.")] = None,
    step: Annotated[int | None, Option(help="Alternity's situation steps.")] = None,
    target: Annotated[int | None, Option(help="The total to meet or beat.")] = None,
    check: Annotated[str | None, Option(help="A named check, such as running-jump.")] = None,
    rank: Annotated[int | None, Option(help="The rank in that check's skill.")] = None,
    attack: Annotated[str | None, Option(metavar="A:B", help="One attack in a scenario.")] = None,
    set: options.Set = None,
    json: options.Json = False,
) -> None:
    """Give the exact odds of one check, or of what one attack does.

    Example: battlefold odds alternity 14 --step=-1
    """
    from sim.api.odds import attack_odds, odds
    from sim.cli.output import print_json
    from sim.errors import BadInputError
    from sim.report.odds import odds_report
    from sim.report.terminal import console
    from sim.scenario.settings import parse_settings

    flags = {"step": step, "target": target, "check": check, "rank": rank}
    given = {name: value for name, value in flags.items() if value is not None}
    settings = parse_settings(set or [])
    if attack is not None and roll is None and not given:
        found = attack_odds(subject, attack, settings)
    elif attack is None and roll is not None:
        found = odds(subject, roll, **settings | given)
    else:
        raise BadInputError("odds", "write `odds SYSTEM CHECK`, or `odds SCENARIO --attack A:B`")
    if json:
        print_json({**found.chances, **found.figures})
    else:
        console().print(odds_report(found))
