import json
import os
import signal
import subprocess
import sys

import pytest

from sim import run
from sim.scenario.finding import bundled
from tests.support.cli import battlefold, json_of
from tests.support.duel import DUEL_FILE, duel

COMMAND = [sys.executable, "-c", "from sim.cli import main; main()"]


def saved(folder, name, document):
    (folder / name).write_text(json.dumps(document))
    return folder / name


def test_json_has_the_promised_keys():
    found = json_of("run", DUEL_FILE, "-n", 100)
    assert (found["scenario"], found["system"], found["seed"]) == ("A d20 duel", "d20", 0)
    assert (
        found["battles"] == 100 == found["draws"] + sum(s["wins"] for s in found["sides"].values())
    )
    assert {"wins", "rate", "low", "high"} <= found["sides"]["first"].keys()
    assert {"engine", "seconds"} == found["timing"].keys()
    assert found["events"] > 0 and len(found["digest"]) == 16


def test_the_report_ends_with_a_command_that_tells_the_typical_battle():
    setting = "combatants.second.hit_points=1"
    result = battlefold("run", DUEL_FILE, "-n", 200, "--seed", 3, "--set", setting)
    command = result.stdout.strip().splitlines()[-1].split()
    assert command[:2] == ["battlefold", "fight"] and setting in command
    assert "Victory for first" in battlefold(*command[1:]).stdout
    assert "a second" in result.stderr and "a second" not in result.stdout


@pytest.mark.parametrize(
    ("expect", "verdict", "status"),
    [
        ({"red": "50%..65%"}, "inside", 0),
        ({"red": "57.6%..90%"}, "undecided", 0),
        ({"red": "70%.."}, "outside", 1),
        ({"red": {"any_dead": "..10%"}}, "outside", 1),
        ({"rounds": "3..5"}, "inside", 0),
    ],
)
def test_run_fails_only_when_a_measure_is_surely_outside_its_band(
    tmp_path, expect, verdict, status
):
    file = saved(tmp_path, "fight.json", duel(expect=expect))
    found = json_of("run", file, "-n", 2000, "--engine", "compiled", status=status)
    assert found["expect"][0]["verdict"] == verdict


def test_one_bad_file_in_a_folder_of_500_is_reported_and_the_rest_run(tmp_path):
    for number in range(499):
        saved(tmp_path, f"{number:03}.json", duel())
    saved(tmp_path, "250 bad.json", duel({"hitpoints": 3}))
    result = battlefold("run", tmp_path, "-n", 2, "--engine", "compiled", "--json", status=2)
    assert len(result.stdout.splitlines()) == 499
    assert (
        '250 bad.json: combatants.red.hitpoints: unknown key; did you mean "hit_points"?'
        in result.stderr
    )


def test_a_fight_in_which_nobody_can_be_hurt_is_a_draw_with_a_hint(tmp_path):
    file = saved(tmp_path, "walls.json", duel({"armor_class": 99}, {"armor_class": 99}))
    output = " ".join(battlefold("run", file, "-n", 5).stdout.split())
    assert "(draw) 100.0%" in output
    assert "nothing ever hurts red or blue. Check weapons against armor" in output


def test_names_stay_text_in_the_terminal(tmp_path):
    document = duel(name="[red]loud[/red] \x1b[2J :smile:")
    document["combatants"]["[bold]"] = {"side": "red"}
    output = battlefold("run", saved(tmp_path, "names.json", document), "-n", 5).stdout
    assert "[red]loud[/red]" in output and ":smile:" in output and "[bold]" in output
    assert "\x1b" not in output


@pytest.mark.parametrize("name", bundled())
def test_output_fits_80_columns(name):
    for command in (["run", name, "-n", 200, "--engine", "compiled"], ["fight", name]):
        assert max(map(len, battlefold(*command).stdout.splitlines())) <= 80


@pytest.mark.parametrize("engine", ["python", "compiled"])
def test_ctrl_c_prints_the_result_so_far(engine):
    """The run says that it has begun, so that the signal never comes too soon."""
    script = (
        "import sys; from sim.cli import main, progress;"
        "progress.ProgressBar.played = lambda *_: print(file=sys.stderr, flush=True); main()"
    )
    arguments = ["run", DUEL_FILE, "-n", str(10**11), "--engine", engine, "--json"]
    run(DUEL_FILE, 1, engine=engine)
    with subprocess.Popen(
        [sys.executable, "-c", script, *arguments],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        process.stderr.readline()
        os.killpg(process.pid, signal.SIGINT)
        output, errors = process.communicate(timeout=60)
    found = json.loads(output)
    assert process.returncode == 130 and b"Traceback" not in errors
    assert found["interrupted"]
    assert found["digest"] == run(DUEL_FILE, found["battles"], engine="compiled").digest


def test_output_survives_a_closed_pipe():
    reader, writer = os.pipe()
    os.close(reader)
    for command in (["fight", DUEL_FILE], ["run", DUEL_FILE, "-n", "5"]):
        done = subprocess.run(
            [*COMMAND, *command], stdout=writer, stderr=subprocess.PIPE, check=False
        )
        assert b"Traceback" not in done.stderr and b"Exception" not in done.stderr
    os.close(writer)


@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_no_color_is_respected(tmp_path, monkeypatch, no_color, coloured):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("NO_COLOR", no_color)
    file = saved(tmp_path, "fight.json", duel(expect={"red": "0%..100%"}))
    assert ("\x1b[32m" in battlefold("run", file, "-n", 5).stdout) == coloured
