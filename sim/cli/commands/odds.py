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
    task: Annotated[str | None, Option(metavar="[WHO:]TASK", help="A scenario's task.")] = None,
    tries: Annotated[
        int | None, Option(help="How many tries at that task; by default, 10.")
    ] = None,
    set: options.Set = None,
    json: options.Json = False,
) -> None:
    """Give the exact odds of one check, one attack, or finishing a task.

    Example: battlefold odds alternity 14 --step=-1
    """
    from sim.api.odds import attack_odds, odds
    from sim.api.task_odds import USUAL_TRIES, task_odds
    from sim.cli.output import print_json
    from sim.errors import BadInputError
    from sim.report.odds import odds_report
    from sim.report.terminal import console
    from sim.scenario.settings import parse_settings

    flags = {"step": step, "target": target, "check": check, "rank": rank}
    given = {name: value for name, value in flags.items() if value is not None}
    settings = parse_settings(set or [])
    for name in given.keys() & settings.keys():
        raise BadInputError(f"--{name}", f"--set {name} gives it too; keep one")
    of_a_task = task is not None or tries is not None
    if task is not None and attack is None and roll is None and not given:
        found = task_odds(subject, task, USUAL_TRIES if tries is None else tries, settings)
    elif attack is not None and roll is None and not given and not of_a_task:
        found = attack_odds(subject, attack, settings)
    elif attack is None and roll is not None and not of_a_task:
        found = odds(subject, roll, **settings | given)
    else:
        forms = (
            "`odds SYSTEM CHECK`, or `odds SCENARIO --attack A:B`, or `odds SCENARIO --task TASK`"
        )
        raise BadInputError("odds", f"write {forms}")
    if json:
        print_json({**found.chances, **found.figures})
    else:
        console().print(odds_report(found))
