"""The public API is pinned in `api.txt`. Lines there may grow; nothing may leave them.

To add what is new: python -m tests.test_api > tests/api.txt
"""

import inspect
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

import attrs
import pytest
from typer.main import get_command

import events
import sim
from sim import plugin, rl
from sim.cli.app import make_app

PINNED = Path(__file__).with_name("api.txt")
ROOT = Path(__file__).parents[1]
PLUGIN = [plugin, *(import_module(f"sim.plugin.{m.name}") for m in iter_modules(plugin.__path__))]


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
    for module in (sim, events, *PLUGIN):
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


@pytest.mark.parametrize("module", PLUGIN, ids=lambda module: module.__name__)
def test_the_plug_in_page_lists_just_a_modules_names_and_some_system_uses_each(module):
    page = (ROOT / "docs" / "plugin-api.md").read_text()
    section = page.split(f"## `{module.__name__}`")[1].split("##")[0]
    listed = re.findall(r"`(\w+)`", " ".join(re.findall(r"(?m)^\|([^|]*)", section)))
    assert sorted(listed) == sorted(module.__all__)
    files = [*ROOT.glob("sim/systems/*/**/*.py"), *ROOT.glob("docs/d20-duel/*.py")]
    used = set(re.findall(r"\w+", "".join(file.read_text() for file in files)))
    assert set(module.__all__) <= used


def test_importing_sim_loads_nothing_else():
    script = "import sim, sys; print([name for name in sys.modules if name.startswith('sim.')])"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"


if __name__ == "__main__":
    print(*public_api(), sep="\n")
