import json
import os
import subprocess
import sys
from pathlib import Path

import attrs
import msgpack
import pytest
from attrs import evolve

from events import fold_all
from events.core.clock import Clock, RoundStarted, Stage
from events.core.notes import Rolled
from events.log import codec, frames, naming
from sim import BadInputError, fight, replay, run
from sim.report.verifying import verified
from sim.scenario.finding import bundled
from sim.store.logs.opening import from_bytes
from sim.store.logs.steps import first_difference, steps
from tests.support.cli import battlefold, json_of
from tests.support.duel import DUEL_FILE, duel
from tests.support.forging import forged

SCENARIOS = [DUEL_FILE, *(name for name in bundled() if name.endswith("/duel"))]
BATTLE = fight(duel({"hit_points": 90}, {"hit_points": 90}))
CONTENT = BATTLE.to_bytes()


@pytest.fixture
def log(tmp_path):
    BATTLE.save(tmp_path / "a.bflog")
    return tmp_path / "a.bflog"


def refusal(content):
    with pytest.raises(BadInputError) as raised:
        from_bytes(content, "evening.bflog")
    assert raised.value.source == "evening.bflog"
    return str(raised.value)


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_replay_gives_what_fight_gave(scenario, tmp_path):
    path = tmp_path / "a.bflog"
    told = battlefold("fight", scenario, "--battle", 3, "--seed", 5, "-o", path).stdout
    assert battlefold("replay", path).stdout == told
    assert json_of("replay", path) == json_of("fight", scenario, "--battle", 3, "--seed", 5)
    assert replay(path).events == fight(scenario, battle=3, seed=5).events
    assert "verified" in battlefold("replay", path, "--verify").stdout


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_export_and_import_give_the_same_bytes(scenario, tmp_path):
    battlefold("fight", scenario, "-o", tmp_path / "a.bflog")
    exported = battlefold("export", tmp_path / "a.bflog").stdout
    (tmp_path / "b.jsonl").write_text(exported)
    battlefold("import", tmp_path / "b.jsonl")
    assert (tmp_path / "b.bflog").read_bytes() == (tmp_path / "a.bflog").read_bytes()
    names = [json.loads(line)["event"] for line in exported.splitlines()[1:]]
    assert names == [type(each).__name__ for each in fight(scenario).events]


def test_fights_are_the_battles_of_the_run():
    fights = [fight(DUEL_FILE, battle=number, seed=2) for number in range(20)]
    result = run(DUEL_FILE, n=20, seed=2, engine="python", jobs=1).to_json()
    assert result["events"] == sum(each.to_json()["events"] for each in fights)
    assert result["sides"]["first"]["wins"] == sum(each.winner == "first" for each in fights)


def test_state_names_members_and_lists_only_held_conditions():
    settings = {"combatants.marshal.conditions": {"blinded": True}}
    state = fight("rollkeep/duel", set=settings).up_to(0).to_json()["state"]
    assert state["clock"]["stage"] == "between_rounds"
    assert [[held["condition"] for held in each["conditions"]] for each in state["combatants"]] == [
        ["blinded"],
        [],
    ]


def test_to_stops_when_that_round_ends(log):
    early = replay(log, to=2)
    assert (early.state[Clock][0].stage, early.rounds, early.winner) == (
        Stage.BETWEEN_ROUNDS,
        2,
        None,
    )
    assert json_of("replay", log, "--to", 2) == early.to_json()
    assert json_of("replay", log, "--to", 999) == json_of("replay", log)
    assert "--to" in battlefold("replay", log, "--to", -1, status=2).stderr


def test_stepping_goes_forward_and_back(log):
    told = battlefold("replay", log, "--step", input="\n\nb\n3\nq\n").stdout
    assert [told.count(f"Round {round}") for round in (1, 2, 3)] == [2, 0, 1]


def test_each_step_resumes_from_its_start_and_tape():
    for step in steps(BATTLE):
        assert step.start == fold_all(BATTLE.start, BATTLE.events[: step.first])
        assert step.tape == tuple(each.face for each in step.events if type(each) is Rolled)


def test_a_changed_rule_folds_as_before_and_fails_verification(log, monkeypatch):
    before = json_of("replay", log)
    monkeypatch.setattr("d20_duel.DAMAGE_DIE", 6)
    assert json_of("replay", log) == before
    first = next(at for at, each in enumerate(BATTLE.events) if getattr(each, "sides", 0) == 8)
    told = battlefold("replay", log, "--verify", status=1).stdout
    told = " ".join(told.split())
    assert f"entry {first + 1}" in told and "sides=8" in told and "roll a d6" in told
    assert json_of("replay", log, "--verify", status=1)["verified"] is False
    _, words = verified(evolve(replay(log), source="a long name " * 9))
    assert max(map(len, words.splitlines())) <= 80


@pytest.mark.parametrize("command", ["fight", "play", "import", "replay"])
def test_no_command_overwrites_unasked(command, log, tmp_path):
    source, target = DUEL_FILE if command in ("fight", "play") else log, tmp_path / "precious"
    target.write_text("mine")
    assert "--force" in battlefold(command, source, "-o", target, status=2).stderr
    assert target.read_text() == "mine"
    battlefold(command, source, "-o", target, "--force")
    assert replay(target).over


def test_a_failed_write_leaves_the_old_file(log, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    for name in (log.name, "new"):
        told = battlefold("fight", DUEL_FILE, "-o", log.parent / name, "--force", status=2).stderr
        assert "No space left" in told
    assert os.listdir(log.parent) == [log.name] and log.read_bytes() == CONTENT


def test_a_log_cut_anywhere_gives_whole_steps_and_says_so():
    lengths = set()
    for size in [*range(0, len(CONTENT), 53), *range(len(CONTENT) - 60, len(CONTENT))]:
        try:
            opened = from_bytes(CONTENT[:size], "a")
        except BadInputError as error:
            assert "tail was cut" in str(error) and not lengths
            continue
        assert opened.events == BATTLE.events[: len(opened.events)]
        assert "tail of this log was cut" in opened.warnings[0]
        lengths.add(len(opened.events))
    assert len(lengths) > 2 and len(BATTLE.events) in lengths


def test_zeros_left_by_a_crash_are_a_cut_tail():
    opened = from_bytes(CONTENT + bytes(500), "a")
    assert opened.events == BATTLE.events and opened.warnings


def test_any_changed_bit_is_refused():
    for at in [*range(64), *range(64, len(CONTENT), 3), *range(len(CONTENT) - 64, len(CONTENT))]:
        damaged = CONTENT[:at] + bytes([CONTENT[at] ^ 1 << at % 8]) + CONTENT[at + 1 :]
        assert any(word in refusal(damaged) for word in ("damaged", "newer"))


def test_a_missing_frame_is_refused():
    payloads = frames.split(CONTENT).payloads
    start = CONTENT.index(bytes(payloads[3])) - 12
    assert "damaged" in refusal(CONTENT[:start] + CONTENT[start + 12 + len(payloads[3]) :])


def test_a_newer_format_is_refused():
    newer = frames.SIGNATURE + frames.VERSION.pack(2) + CONTENT[len(frames.PREAMBLE) :]
    assert "newer log format 2" in refusal(newer)


def renamed(content, old, new):
    return forged(content, lambda parts: json.loads(json.dumps(parts).replace(old, new)))


def test_an_unknown_event_is_an_error_by_name():
    assert "core.RoundPostponed" in refusal(renamed(CONTENT, "RoundStarted", "RoundPostponed"))


def test_an_unknown_field_is_an_error_by_name():
    assert "unknown field weather" in refusal(renamed(CONTENT, '"position"', '"weather"'))


def test_an_unknown_system_is_an_error_by_name():
    assert "install" in refusal(renamed(CONTENT, '"d20"', '"d21"'))


def test_a_wrong_final_hash_is_refused():
    assert "final state" in refusal(forged(CONTENT, lambda parts: [*parts[:-1], ["seal", "0"]]))


def test_an_upcaster_reads_an_older_name(monkeypatch):
    older = renamed(CONTENT, "core.RoundStarted", "core.RoundOpened")
    monkeypatch.setattr(frames, "FORMAT", 2)
    upcaster = lambda name, fields: ("core.RoundStarted", fields)  # noqa: E731
    monkeypatch.setitem(naming.UPCASTERS, (1, "core.RoundOpened"), upcaster)
    assert from_bytes(older, "a").events == BATTLE.events


def test_fields_and_members_are_read_by_name():
    """As if written when RoundStarted had no `position`, and Stage had other numbers."""

    def older(parts):
        schema = parts[0][1]
        code = list(schema["records"]).index("core.RoundStarted")
        del schema["records"]["core.RoundStarted"]["position"]
        schema["enums"]["core.Stage"] = {
            name: 9 - n for name, n in schema["enums"]["core.Stage"].items()
        }
        parts[1][1]["start"]["core.Clock"][0][0] = 9
        for kind, entries in parts:
            for entry in entries if kind == "events" else ():
                if isinstance(entry, list) and entry[0] == code:
                    entry.pop()
        return parts

    opened = from_bytes(forged(CONTENT, older), "a")
    assert RoundStarted(1) in opened.events
    assert (opened.start, opened.events) == (BATTLE.start, BATTLE.events)


def test_the_header_describes_classes_and_needs_no_scenario():
    schema = msgpack.unpackb(frames.split(CONTENT).payloads[0])[1]
    assert schema["records"]["core.Rolled"] == {"who": "int", "sides": "int", "face": "int"}
    assert schema["enums"]["d20_duel.Deed"] == {"attack": 0, "damage": 1, "save": 2}
    bare = attrs.evolve(BATTLE, document={}).to_bytes()
    assert codec.decode(bare).contents.state == BATTLE.state
    assert from_bytes(CONTENT, "a").scenario().state == BATTLE.start


def test_an_edited_export_is_refused_until_its_hash_is_removed(log, tmp_path):
    header, *lines = map(json.loads, battlefold("export", log).stdout.splitlines())
    next(line for line in lines if line["event"] == "Damage")["points"] += 1
    path = tmp_path / "edited.jsonl"
    path.write_text("\n".join(map(json.dumps, [header, *lines])))
    assert "state_hash" in battlefold("import", path, status=2).stderr
    del header["state_hash"]
    path.write_text("\r\n".join(map(json.dumps, [header, *lines])), encoding="utf-16")
    assert "Damage" in battlefold("replay", path, "--verify", status=1).stdout


def python(code):
    root = Path(__file__).parents[3]
    return subprocess.run([sys.executable, "-c", code], cwd=root, capture_output=True, text=True)


def test_one_battle_never_imports_llvmlite(tmp_path):
    code = f"""
import sim, sys
sim.fight("rollkeep/duel").save({str(tmp_path / "a")!r})
sim.replay({str(tmp_path / "a")!r}).story()
print("llvmlite" in sys.modules)"""
    assert python(code).stdout == "False\n"
    code = f"""
import sys
from events.log.codec import decode
entries = decode(open({str(tmp_path / "a")!r}, "rb").read()).contents.entries
print(len(entries), "sim" in sys.modules)"""
    assert python(code).stdout == f"{len(fight('rollkeep/duel').events)} False\n"


def test_a_log_is_verified_by_its_house_rules_and_opens_without_them():
    battle = fight("rollkeep/mirror", set={"house_rules": ["bare-heads"]})
    opened = from_bytes(battle.to_bytes(), "a")
    assert opened.house_rules == ("bare-heads",) and first_difference(opened) is None
    orphan = from_bytes(renamed(battle.to_bytes(), "bare-heads", "lost-rule"), "a")
    assert orphan.state == battle.state
    with pytest.raises(BadInputError, match="lost-rule"):
        first_difference(orphan)
