"""The public API is pinned in `api.txt`. Lines there may grow; nothing may leave them.

To add what is new: python -m tests.test_api > tests/api.txt
"""

import inspect
import subprocess
import sys
from pathlib import Path

import attrs
from typer.main import get_command

import events
import sim
from sim import plugin, rl
from sim.cli.app import make_app

PINNED = Path(__file__).with_name("api.txt")
ROOT = Path(__file__).parents[1]


def arguments_of(function):
    """Their names and kinds, and which are optional."""
    bare = [
        each.replace(
            annotation=each.empty, default=each.empty if each.default is each.empty else ...
        )
        for each in inspect.signature(function).parameters.values()
    ]
    return str(inspect.Signature(bare)).replace("Ellipsis", "...")


def describe(name, thing):
    if inspect.isfunction(thing):
        yield f"{name}{arguments_of(thing)}"
    elif inspect.isclass(thing) and attrs.has(thing):
        members = {field.name for field in attrs.fields(thing)} | vars(thing).keys()
        yield f"{name}: {' '.join(sorted(each for each in members if not each.startswith('_')))}"
    else:
        yield name


def public_api():
    for module in (sim, events, plugin):
        for name in module.__all__:
            yield from describe(f"{module.__name__}.{name}", getattr(module, name))
    yield from describe("sim.rl.env", rl.env)
    for name, command in get_command(make_app()).commands.items():
        flags = [flag for each in command.params for flag in each.opts if flag.startswith("-")]
        yield f"battlefold {name} {' '.join(flags)}".strip()


def test_the_public_api_is_as_pinned():
    assert list(public_api()) == PINNED.read_text().splitlines()


def test_the_manual_lists_every_public_name_and_the_packages_are_typed():
    page = (ROOT / "docs" / "api.md").read_text()
    assert [name for name in (*sim.__all__, *events.__all__) if f"`{name}`" not in page] == []
    assert all((ROOT / package / "py.typed").exists() for package in ("sim", "events"))


def test_importing_sim_loads_nothing_else():
    script = "import sim, sys; print([name for name in sys.modules if name.startswith('sim.')])"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"


if __name__ == "__main__":
    print(*public_api(), sep="\n")
