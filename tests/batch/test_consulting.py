"""A battle's searches run in machine code, and come to what the interpreter's do."""

from sim import fight, run
from sim.batch.consulting import Consulting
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
