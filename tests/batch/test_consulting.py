"""A battle's searches run in machine code, and come to what the interpreter's do."""

import pytest

from sim import fight, run
from sim.batch.consulting import Consulting
from tests.support.cli import battlefold
from tests.support.duel import duel

SEARCHING = duel({"tactics": "search", "rollouts": 64}, {"count": 3, "hit_points": 6})


def test_machine_code_gives_the_interpreters_answers(monkeypatch):
    run(SEARCHING, 1, engine="compiled", jobs=1)
    answers, consult = [], Consulting.consult
    monkeypatch.setattr(
        Consulting, "consult", lambda *given: answers.append(consult(*given)) or answers[-1]
    )
    consulted = fight(SEARCHING, seed=2).events
    monkeypatch.setattr(Consulting, "consult", lambda *given: None)
    assert answers and None not in answers and fight(SEARCHING, seed=2).events == consulted


@pytest.mark.parametrize("tactics", ["greedy", "search"])
def test_play_goes_on_once_a_ruling_has_removed_the_last_goal(tactics, tmp_path):
    settings = [f"sides.outlaws.tactics={tactics}", "sides.law.fails_if=round 8"]
    said = battlefold(
        *("play", "rollkeep/duel", "-o", tmp_path / "fight.bflog", "--as", "law"),
        *(word for each in settings for word in ("--set", each)),
        input="goal law fails if nothing\n" + "auto\n" * 200,
    )
    assert "Victory for" in said.stdout
