from typing import Annotated

from typer import Exit, Option

from sim.cli import logs, options


def command(
    log: logs.LogName,
    to: Annotated[int | None, Option(metavar="ROUND", help="Stop when this round ends.")] = None,
    step: Annotated[bool, Option("--step", help="Tell one turn or phase at a time.")] = False,
    verify: Annotated[
        bool, Option("--verify", help="Play its choices and dice through today's rules.")
    ] = False,
    odds: options.Odds = None,
    html: options.Html = None,
    rollouts: options.Rollouts = None,
    engine: options.Engine = "auto",
    jobs: options.Jobs = None,
    lenient: logs.Lenient = False,
    output: logs.Output = None,
    force: options.Force = False,
    json: options.Json = False,
) -> None:
    """Fold a log, or play a transcript, and tell it.

    Example: battlefold replay seven.bflog --to 2
    """
    from sim.cli.analysing import show_battle
    from sim.cli.output import FAILED, notice, print_json
    from sim.errors import BadInputError
    from sim.store.logs.opening import reporting_damage

    if step and (odds or html or json or verify):
        raise BadInputError("--step", "leave out --odds, --html, --json and --verify")
    logs.check_outputs(output, force, html)
    battle = logs.open_battle(log, to, lenient)
    if output:
        battle.save(output, force=force)
    with reporting_damage(battle.source):
        if step:
            from sim.play.terminal.stepping import step_through

            return step_through(battle)
        if verify:
            from sim.report.verifying import verified

            agrees, words = verified(battle)
            (notice if json or odds or html else print)(words)
            if json and not (agrees and (odds or html)):
                print_json(battle.to_json() | {"verified": agrees})
            if not agrees:
                raise Exit(FAILED)
            if not (odds or html):
                return None
        show_battle(
            battle,
            odds=odds,
            html=html,
            force=force,
            rollouts=rollouts,
            engine=engine,
            jobs=jobs,
            json=json,
        )
    return None
