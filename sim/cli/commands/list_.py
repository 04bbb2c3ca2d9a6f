from sim.cli import options


def command(json: options.Json = False) -> None:
    """List the bundled scenarios.

    Example: battlefold list
    """
    from sim.cli.output import print_json
    from sim.report.terminal import console, grid
    from sim.scenario.files.documents import read_document
    from sim.scenario.finding import bundled

    documents = {name: read_document(path) for name, path in bundled().items()}
    if not json:
        rows = [(name, each.get("description") or each["name"]) for name, each in documents.items()]
        table = grid(("Name", "What it is"), rows, words=(0, 1))
        table.columns[0].no_wrap = True
        console().print(table)
        return
    for name, each in documents.items():
        about = {"title": each["name"], "description": each.get("description", "")}
        print_json({"name": name, "system": each["system"], **about})
