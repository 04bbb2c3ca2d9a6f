"""The manual's examples run: commands in `sh` blocks, scenarios in `toml`, programs in `python`."""

import re
import shlex
import shutil
import tomllib
from pathlib import Path

import pytest

from sim import load
from sim.analysis import plans
from tests.support.cli import battlefold

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
#: Their own tests run these, and check what the pages say of the results.
RUN_ELSEWHERE = {"tutorial.md": ("sh", "toml"), "adding-a-system.md": ("python",)}


def commands_in(block):
    for line in block.replace("\\\n", " ").splitlines():
        words = shlex.split(line.removeprefix("uv run "), comments=True)
        if words[:1] == ["battlefold"]:
            yield words[1:]


def run_command(words):
    words, output = (words[:-2], words[-1]) if ">" in words else (words, None)
    result = battlefold(*words, input="")
    if output:
        Path(output).write_text(result.stdout)


def run_scenario(block):
    """A block whose first line is `# NAME.toml` is saved for the commands after it."""
    named = re.match(r"# (\S+\.toml)", block)
    file = Path(named[1] if named else "example.toml")
    file.write_text(block)
    if re.search(r"(?m)^system\b", block):
        battlefold("fight", file)
        assert len(load(file).sides) >= 2


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_pages_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for budget in ("MOST_WORK_IN_FULL", "WORK_IN_OUTLINE"):  # rough odds curves will do
        monkeypatch.setattr(plans, budget, getattr(plans, budget) // 20)
    for folder in ("docs/d20-duel", "replays"):
        shutil.copytree(ROOT / folder, folder)
    program = {}
    for language, block in re.findall(r"(?ms)^```(\w*)\n(.*?)^```", page.read_text()):
        if language in RUN_ELSEWHERE.get(page.name, ()):
            continue
        if language == "toml":
            run_scenario(block)
        elif language == "python":
            exec(block, program)
        for words in commands_in(block) if language == "sh" else ():
            run_command(words)


def anchors_of(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text())
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_pages_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors_of(target), f"{path}#{anchor}"


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text()
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in readme] == []


def test_the_manuals_expectations_load_as_written():
    page = (ROOT / "docs" / "scenarios.md").read_text()
    block = re.search(r"(?ms)^```toml\n(\[expect\].*?)^```", page)[1]
    fight = load("alternity/ambush", tomllib.loads(block))
    assert [each.measure.name for each in fight.expectations] == ["crew", "crew.any_dead", "rounds"]
