import shlex
import signal
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from events.conditions.sheets import Condition
from events.core.marks import Overruled, Typed, Undone
from events.core.notes import Chose, Rolled
from sim import fight, load, replay
from tests.play.duels import DUELS, FATE, ROLLKEEP
from tests.support.cli import battlefold
from tests.support.duel import DUEL_FILE
from tests.support.notes import unmarked
from tests.support.scripted import of_kind
from tests.support.table import play

MANUAL = ("--dice", "manual")
posix = pytest.mark.skipif(sys.platform == "win32", reason="signals and file limits")


@pytest.fixture
def log(tmp_path):
    return tmp_path / "tonight.bflog"


def faces(log):
    return [each.face for each in of_kind(Rolled, replay(log).events)]


def taken(log):
    return [row["taken"] for row in replay(log).to_json()["state"]["wounds"]]


@pytest.mark.parametrize("name", DUELS, ids=lambda path: path.stem)
def test_following_greedy_plays_the_battle_that_fight_plays(name, log):
    play(name, *["auto"] * 600, log=log, flags=["--seed", 3])
    assert unmarked(replay(log).events) == fight(name, seed=3).events


@pytest.mark.parametrize("name", DUELS, ids=lambda path: path.stem)
def test_leaving_at_every_prompt_and_going_on_changes_nothing(name, log, tmp_path):
    lines = ["auto"] * 8
    play(name, *lines, log=tmp_path / "whole", flags=MANUAL)
    play(name, log=log, flags=MANUAL)
    for line in lines:
        play(log, line)
    assert replay(log).events == replay(tmp_path / "whole").events


@pytest.mark.parametrize("name", DUELS, ids=lambda path: path.stem)
def test_undo_goes_back_any_distance_by_appending(name, log, tmp_path):
    play(name, *["auto"] * 3, log=tmp_path / "short", flags=MANUAL)
    play(name, *["auto"] * 10, log=log, flags=MANUAL)
    before = log.read_bytes()
    play(log, "undo", "undo 6")
    assert replay(log).events == replay(tmp_path / "short").events
    assert log.read_bytes().startswith(before) and of_kind(Undone, replay(log).written)
    assert "nothing to undo" in play(log, "undo all", "undo")
    assert not of_kind(Rolled, replay(log).events)


def test_undo_goes_back_to_a_round_and_revives_a_finished_fight(log):
    play(DUEL_FILE, "15", "6", "2", "20", "8 8", log=log, flags=MANUAL)
    assert replay(log).winner == "first"
    play(log, "undo round 2", "3")
    assert faces(log) == [15, 6, 2, 3] and not replay(log).over


def test_an_undo_survives_export_and_import(log, tmp_path):
    play(DUEL_FILE, "15", "note hm", "undo 2", "2", log=log, flags=MANUAL)
    (tmp_path / "a.jsonl").write_text(battlefold("export", log).stdout)
    battlefold("import", tmp_path / "a.jsonl")
    assert replay(tmp_path / "a.bflog").written == replay(log).written


def test_as_leaves_the_other_sides_to_the_program(log):
    told = play(ROLLKEEP, *["wait"] * 2, log=log, flags=["--as", "outlaws"])
    assert "smuggler>" in told and "marshal>" not in told
    assert {each.who for each in of_kind(Chose, replay(log).events)} == {0, 1}
    assert "marshal>" not in play(log, "wait")


def test_choices_are_listed_with_exact_odds_and_greedys_mark(log):
    """A d20 with +5 meets 14 on 12 faces of 20."""
    flags = ["--set", "combatants.second.count=2"]
    told = play(DUEL_FILE, log=log, flags=flags)
    assert "attack second 2   60.0% to succeed" in told and told.count("*") == 1


def test_what_is_shown_does_not_depend_on_the_dice_to_come(log):
    flags = ["--set", "combatants.second.count=2", "--force", "--seed"]
    shown = {play(DUEL_FILE, log=log, flags=[*flags, seed]).split("can:")[1] for seed in range(4)}
    assert len({each.replace("*", " ") for each in shown}) == 1


def test_the_programs_declarations_stay_secret_until_all_are_made(log, monkeypatch):
    def tell_every_choice(note, scene):
        return f"{scene.name(note.who)} has chosen"

    monkeypatch.setitem(load(FATE).system.narrator.lines, Chose, tell_every_choice)
    before, after = play(FATE, "1", log=log, flags=["--as", "defender"]).split("brannock> ", 1)
    assert "isolde has chosen" not in before and "isolde has chosen" in after


def test_impossible_dice_are_refused_and_asked_for_again(log):
    told = play(
        DUEL_FILE,
        "21",
        "0",
        "3 4",
        "total 99",
        "parry",
        "total 20",
        "9",
        "6",
        log=log,
        flags=MANUAL,
    )
    assert told.count("No:") == 6 and faces(log) == [15, 6]


def test_dice_may_follow_the_choice(log):
    flags = [*MANUAL, "--set", "combatants.second.count=2"]
    play(DUEL_FILE, "attack second", "attack second 2; 15; 6", log=log, flags=flags)
    assert taken(log) == [0, 0, 9]


def test_typed_dice_are_refused_when_dice_are_rolled_for_you(log):
    flags = ["--set", "combatants.second.count=2"]
    assert "--dice manual" in play(DUEL_FILE, "attack second 2; 15", log=log, flags=flags)


def test_a_ruling_before_a_turn_takes_effect_at_once_and_can_be_undone(log):
    play(DUEL_FILE, "set second damage 7", log=log, flags=MANUAL)
    assert taken(log) == [0, 7] and len(of_kind(Overruled, replay(log).events)) == 1
    play(log, "undo")
    assert taken(log) == [0, 0]


def test_a_ruling_inside_a_turn_waits_for_its_end_even_across_a_break(log):
    assert "takes effect" in play(DUEL_FILE, "15", "set second damage 1", log=log, flags=MANUAL)
    assert taken(log) == [0, 0]
    play(log, "6")
    assert taken(log) == [0, 1]


def test_all_that_is_shown_fits_80_columns(log):
    shown = play(DUEL_FILE, "help", "set first " + "luck " * 9 + "3", log=log, flags=MANUAL)
    told = [line for line in shown.splitlines() if "> " not in line]
    assert "Rulings" in shown and "No:" in shown and max(map(len, told)) <= 80


def test_a_side_with_the_name_of_its_one_member_is_named_once(log):
    told = play(DUEL_FILE, log=log, flags=["--set", "combatants.second.count=2"])
    assert "\nfirst can:" in told and "\n  first: damage 0/20\n  second\n    second 1:" in told


def test_a_misspelt_command_and_dice_out_of_turn_are_told_apart(log):
    told = play(DUEL_FILE, "hlep", "?", log=log, flags=["--set", "combatants.second.count=2"])
    assert 'did you mean "help"?' in told and "no roll is due" in told


def test_the_command_for_going_on_can_be_pasted(tmp_path):
    said = battlefold("play", DUEL_FILE, *MANUAL, "-o", log := tmp_path / "my night", input="")
    assert shlex.split(said.stderr)[-1] == str(log)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ([], "-o"),
        (["--lenient"], "transcripts"),
        (["--as", "frist"], '"first"'),
        (["--dice", "manuel"], '"manual"'),
    ],
)
def test_bad_arguments_are_refused(arguments, words):
    assert words in battlefold("play", DUEL_FILE, *arguments, status=2).stderr


def started(*arguments, **options):
    command = [sys.executable, "-uc", "from sim.cli import main; main()", "play", *arguments]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    root = Path(__file__).parents[3]
    return subprocess.Popen(list(map(str, command)), cwd=root, text=True, **pipes, **options)


@posix
def test_after_kill_every_finished_decision_is_there(log):
    with started(DUEL_FILE, *MANUAL, "-o", log) as process:
        process.stdin.write("15\n6\n17\n")
        process.stdin.flush()
        next(line for line in process.stdout if "d20=17" in line)
        assert "has it open" in battlefold("play", log, status=2).stderr
        process.send_signal(signal.SIGKILL)
    assert "tail of this log was cut" in battlefold("replay", log).stderr
    play(log, "2")
    assert faces(log) == [15, 6, 17, 2] and not replay(log).warnings


def test_no_flag_overwrites_a_log_in_use(log, tmp_path):
    with started(DUEL_FILE, *MANUAL, "-o", log) as process:
        process.stdin.write("15\n")
        process.stdin.flush()
        next(line for line in process.stdout if "d20=15" in line)
        for command in ("fight", "play"):
            refused = battlefold(command, DUEL_FILE, "-o", log, "--force", status=2)
            assert "has it open" in refused.stderr
        process.communicate("6\n")
    assert faces(log) == [15, 6] and list(tmp_path.iterdir()) == [log]
    battlefold("fight", DUEL_FILE, "-o", log, "--force")


@posix
def test_after_a_full_disk_the_fight_goes_on_from_the_last_whole_decision(log):
    import resource

    play(DUEL_FILE, log=log, flags=MANUAL)
    room = log.stat().st_size + 400

    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))

    with started(log, preexec_fn=limit) as process:
        told, errors = process.communicate("2\n" * 50)
    assert process.returncode == 2 and "tail was cut" in errors and "Traceback" not in errors
    kept = told.count("d20=2,")
    assert faces(log) == [2] * kept and kept and replay(log).warnings
    play(log, "3")
    assert faces(log) == [2] * kept + [3] and of_kind(Typed, replay(log).events)[-1] == Typed("3")


def whims(name, seed, count):
    """Anything that people might type, in any order."""
    scenario, random = load(name), Random(seed)
    tracks = scenario.system.tracks(scenario.system.carried, scenario.names)
    for _ in range(count):
        who = random.randrange(len(scenario.names["combatants"]))
        whom, condition = scenario.names["combatants"][who], random.choice(list(Condition)).name
        what = random.choice([*tracks.cells(scenario.state, who), "x"])
        rulings = [
            f"set {whom} {what} {random.choice([0, 1, 3, 40])}",
            f"condition {whom} {condition} 2",
            f"clear {whom} {condition}",
            f"bring {whom}",
            f"remove {whom} {random.choice(['', 'down', 'dead'])}",
            f"initiative {whom}",
            f"modifier {whom} +2, smoke",
            f"check {whom} {random.choice(['stealth', 'cool', 'stealth with an action'])}",
            f"{random.choice(['delay', 'hold', 'act', 'skip'])} {whom}",
            f"add extra {random.randrange(99)} like {scenario.names['combatants'][0]}",
            f"move {whom} to {random.randrange(4)}",
            f"allow {whom} attack {scenario.names['combatants'][0]}",
        ]
        yield random.choice(
            [*random.sample(rulings, 4), "undo 2", *"1234?", *["auto"] * 5, "?", "?"]
        )


@pytest.mark.parametrize("name", DUELS, ids=lambda path: path.stem)
def test_any_mix_of_choices_rulings_and_undos_leaves_a_log_that_verifies(name, log):
    play(name, "?", "undo", *whims(name, 1, 80), log=log, flags=MANUAL)
    assert of_kind(Undone, replay(log).written) and replay(log).story()
