import subprocess
import sys

import pytest

from sim import load
from sim.compiled import cache, source
from sim.compiled.program import Program
from sim.compiled.table import CompiledTable
from sim.tactics import players
from tests.support.duel import DUEL_FILE, duel

ANSWER = 42


class Limits:
    most = 3


LIMITS = Limits()


def answer(table):
    table.played = ANSWER


def program():
    scenario = load(duel())
    return Program(answer, scenario.system.rules, players, scenario.state), scenario.state


def ask_machine_code():
    """As a new process would."""
    cache._loaded.clear()
    code, state = program()
    table = CompiledTable(code, state)
    cache.compiled(code)(table.address)
    return table.get("played")


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("BATTLEFOLD_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.mark.parametrize(
    "damage", [lambda code: code[:200], lambda code: b"", lambda code: code[:-1] + b"!"]
)
def test_a_damaged_file_is_compiled_again(folder, damage):
    assert ask_machine_code() == 42
    (file,) = folder.glob("*.code")
    whole = file.read_bytes()
    file.write_bytes(damage(whole))
    assert ask_machine_code() == 42
    assert len(file.read_bytes()) == len(whole)


def test_a_cache_that_cannot_be_written_only_costs_a_compile(folder):
    folder.write_text("a file where the folder should be")
    assert ask_machine_code() == 42


def test_a_changed_constant_is_compiled_anew(folder, monkeypatch):
    assert ask_machine_code() == 42
    monkeypatch.setattr(sys.modules[__name__], "ANSWER", 43)
    assert ask_machine_code() == 43


def test_two_processes_can_compile_at_once_and_the_next_translates_nothing(folder):
    script = (
        "import sys, sim;"
        f"print(sim.run({str(DUEL_FILE)!r}, 100, engine='compiled').digest,"
        " 'sim.compiled.translation' in sys.modules)"
    )

    def start():
        return subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE, text=True)

    first, second = (each.communicate()[0].split() for each in [start(), start()])
    third = start().communicate()[0].split()
    assert first[0] == second[0] == third[0]
    assert third[1] == "False"


def rule_in(file, text):
    file.write_text(text)
    source.text_of.cache_clear()
    scope = {"__name__": "rule", "LIMITS": LIMITS}
    exec(compile(text, file, "exec"), scope)
    scenario = load(duel())
    return Program(scope["rule"], scenario.system.rules, players, scenario.state)


def test_a_fingerprint_follows_the_code_and_not_its_comments(tmp_path, monkeypatch):
    def fingerprint(before="", doc="Old.", number="1"):
        text = f'{before}def rule(table):\n    "{doc}"\n    table.played = {number} + LIMITS.most'
        return rule_in(tmp_path / "rule.py", text).fingerprint

    usual = fingerprint()
    assert usual == fingerprint("# why\nUNUSED = 3\n", "New.") != fingerprint(number="2")
    monkeypatch.setattr(LIMITS, "most", 4)
    assert fingerprint() != usual


def test_code_from_a_file_edited_since_its_import_is_not_kept(folder, tmp_path):
    edited = rule_in(tmp_path / "rule.py", "def rule(table):\n    table.played = 1")
    (tmp_path / "rule.py").write_text("def rule(table):\n    table.played = 2")
    cache.compiled(edited)
    assert not list(folder.glob("*.code"))


def test_without_llvmlite_the_interpreter_plays_with_one_notice():
    def command(*flags):
        script = "import sys; sys.modules['llvmlite'] = None; import sim.cli; sim.cli.main()"
        words = [sys.executable, "-c", script, "run", DUEL_FILE, "-n", "20", "--jobs", "1", *flags]
        return subprocess.run(words, capture_output=True, text=True)

    played, refused = command(), command("--engine", "compiled")
    assert played.returncode == 0 and played.stderr.count("llvmlite") == 1
    assert refused.returncode == 2 and "needs the package llvmlite" in refused.stderr
