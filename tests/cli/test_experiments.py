import csv
import html
import json
import re
import shlex

import pytest

from sim import compare, run_day, sweep, tournament, tune, weights
from sim.cli import experimenting
from tests.support.cli import battlefold, json_of
from tests.support.duel import duel
from tests.support.experiments import BLUE_POINTS, FAST, FLAGS, CtrlC, figures_of, roster, saved

POINTS = f"{BLUE_POINTS}=10..30:10"
#: The words after the scenario, and the same call in Python.
COMMANDS = {
    "compare": (["--set", f"{BLUE_POINTS}=25"], compare, {"set": {BLUE_POINTS: 25}}),
    "sweep": (
        ["--vary", POINTS, "--measure", "rounds"],
        sweep,
        {"vary": POINTS, "measure": "rounds"},
    ),
    "weights": (["--vary", BLUE_POINTS], weights, {"vary": BLUE_POINTS}),
    "tune": (
        ["--vary", POINTS, "--target", "red=55%"],
        tune,
        {"vary": POINTS, "target": "red=55%"},
    ),
    "tournament": (["--builds"], tournament, {"builds": True}),
}


@pytest.fixture
def fight(tmp_path):
    return saved(tmp_path, duel())


def table_in(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def without_timing(printed):
    return {name: each for name, each in printed.items() if name != "timing"}


@pytest.mark.parametrize("name", COMMANDS)
def test_json_csv_and_python_carry_the_same_figures(name, fight, tmp_path):
    words, function, arguments = COMMANDS[name]
    sheet = tmp_path / "out.csv"
    printed = json_of(name, fight, *words, "-n", 200, "--seed", 7, "--csv", sheet, *FLAGS)
    assert without_timing(printed) == figures_of(
        function(fight, n=200, seed=7, **arguments, **FAST)
    )
    rows = table_in(sheet)
    assert rows
    for row in rows:
        assert '"value": {value}, "low": {low}, "high": {high}'.format(**row) in json.dumps(printed)


def test_a_page_has_the_command_that_repeats_it(fight, tmp_path):
    page = tmp_path / "out.html"
    words = ["tune", fight, *COMMANDS["tune"][0], "--set", "name=Two words", "-n", 50, "--seed", 3]
    first = json_of(*words, "--html", page, *FLAGS)
    command = html.unescape(re.search('<code id="command">(.*?)</code>', page.read_text())[1])
    command = command.replace("<wbr>", "")  # a place to wrap, which is not copied
    assert without_timing(json_of(*shlex.split(command)[1:])) == without_timing(first)


@pytest.mark.parametrize("name", COMMANDS)
def test_the_terminal_shows_intervals_within_80_columns(name, tmp_path):
    long = "a very long name indeed " * 3 + "[bold]"
    document = duel(name=long)
    document["combatants"]["red"]["side"] = long
    words = [word.replace("red=", f"{long}=") for word in COMMANDS[name][0]]
    printed = battlefold(name, saved(tmp_path, document), *words, "-n", 100, *FLAGS).stdout
    assert max(map(len, printed.splitlines())) <= 80
    assert "95% interval" in printed
    assert "[bold]" in printed
    assert "…" not in printed


@pytest.mark.parametrize("size", [7, 9])
def test_a_large_grid_still_fits(size, fight, tmp_path):
    vary = ["--vary", "combatants.red.to_hit=90,91", "--vary", f"{BLUE_POINTS}=1..{size}"]
    builds = saved(
        tmp_path, roster(**{f"build {n}": {"to_hit": 9 * n} for n in range(size)}), "b.json"
    )
    for words in (["sweep", fight, *vary], ["tournament", builds]):
        printed = battlefold(*words, "-n", 5, *FLAGS).stdout
        assert max(map(len, printed.splitlines())) <= 80
        assert "…" not in printed


def test_ctrl_c_prints_what_there_is(fight, monkeypatch):
    monkeypatch.setattr(experimenting.ProgressBar, "played", CtrlC(250).played)
    printed = json_of("sweep", fight, "--vary", POINTS, "-n", 100, *FLAGS, status=130)
    assert printed["interrupted"]
    assert len(printed["points"]) == 2


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)"])
def test_a_name_that_looks_like_a_formula_stays_text(name, tmp_path):
    sheet, document = tmp_path / "out.csv", duel({"side": name}, name=name)
    battlefold("run", saved(tmp_path, document), "-n", 10, "--csv", sheet, *FLAGS)
    first = table_in(sheet)[0]
    assert first["scenario"] == first["of"] == f"'{name}"


def test_a_negative_figure_stays_a_number(fight, tmp_path):
    sheet = tmp_path / "out.csv"
    battlefold("compare", fight, "--set", f"{BLUE_POINTS}=40", "--csv", sheet, *FLAGS)
    assert float(table_in(sheet)[2]["value"]) < 0


def test_a_runs_csv_has_the_figures_of_its_json(fight, tmp_path):
    sheet = tmp_path / "out.csv"
    printed = json_of("run", fight, "-n", 300, "--csv", sheet, *FLAGS)
    rows = {(row["figure"], row["of"], row["detail"]): row for row in table_in(sheet)}
    assert float(rows["wins", "red", ""]["low"]) == printed["sides"]["red"]["low"]
    assert float(rows["survival", "blue", "3"]["value"]) == printed["survival"]["blue"][3]
    assert float(rows["taken", "red", ""]["value"]) == printed["combatants"]["red"]["taken"]


@pytest.mark.parametrize("flag", ["--csv", "--html"])
def test_an_output_never_replaces_a_scenario(flag, fight):
    before = fight.read_text()
    refused = battlefold("weights", fight, flag, fight, status=2)
    assert "give another name" in refused.stderr
    assert fight.read_text() == before


def test_results_may_replace_results(fight, tmp_path):
    sheet = tmp_path / "out.csv"
    for n in (10, 20):
        battlefold("run", fight, "-n", n, "--csv", sheet, *FLAGS)
    assert table_in(sheet)[0]["battles"] == "20"


def test_a_missing_folder_is_found_before_any_battle(fight, tmp_path):
    refused = battlefold("weights", fight, "--csv", tmp_path / "no" / "out.csv", status=2)
    assert "create it first" in refused.stderr
    assert not refused.stdout


def test_a_day_prints_a_line_for_each_fight(fight):
    printed = battlefold("run", fight, fight, "--carry", "red", "-n", 200, "--json", *FLAGS).stdout
    first, second = map(json.loads, printed.splitlines())
    assert first["battles"] == second["battles"] == 200
    assert second["day"]["through"] == run_day([fight] * 2, "red", n=200, **FAST).through._asdict()


def test_a_day_fails_when_a_fight_misses_its_expectation(fight, tmp_path):
    second = saved(tmp_path, duel(expect={"red": "50%.."}), "second.json")
    battlefold("run", fight, second, *FLAGS)
    printed = battlefold("run", fight, second, "--carry", "red", *FLAGS, status=1).stdout
    assert "red gets through the day" in printed
