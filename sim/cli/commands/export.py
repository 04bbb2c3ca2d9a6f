from sim.cli import logs


def command(log: logs.LogName) -> None:
    """Print a log as JSON Lines: a header, then one event a line. `import` reads it back.

    Example: battlefold export seven.bflog > seven.jsonl
    """
    from events.log.jsonl import to_lines

    battle = logs.open_battle(log)
    for line in to_lines(battle.contents(), battle.enums()):
        print(line)
