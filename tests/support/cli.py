"""Run the command line in this process."""

import json

from typer.testing import CliRunner

from sim.cli.app import make_app


def battlefold(*arguments, status=0, input=None):
    result = CliRunner().invoke(
        make_app(), [str(each) for each in arguments], input=input, catch_exceptions=False
    )
    assert result.exit_code == status, result.output
    return result


def json_of(*arguments, status=0):
    return json.loads(battlefold(*arguments, "--json", status=status).stdout)
