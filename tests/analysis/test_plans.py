"""How finely a large battle is weighed."""

from pytest import approx

from sim import fight
from sim.analysis import plans
from sim.batch.engines import Observer
from sim.report.analysis import analyse
from tests.support.duel import FIRST_WINS, duel


class Counting(Observer):
    def __init__(self):
        self.reports = []

    def played(self, battles, of):
        self.reports.append((battles, of))


def test_a_battle_too_large_to_weigh_in_full_is_outlined_and_shows_its_progress(monkeypatch):
    monkeypatch.setattr(plans, "MOST_WORK_IN_FULL", 1)
    battle, progress = fight(duel()), Counting()
    analysis = analyse(battle, jobs=1, observer=progress)
    start, *rest = analysis.curve.points
    assert start.chances[0] == approx(FIRST_WINS, abs=0.045)
    assert {point.cause for point in rest} == {"stretch"} and len(rest) <= plans.OUTLINE_POINTS
    assert rest[-1].end == len(battle.events) and max(rest[-1].chances) == 1
    assert "in outline" in analysis.method
    assert progress.reports[-1][0] >= plans.USUAL_ROLLOUTS and progress.reports[-1][1]


def test_whoever_names_the_rollouts_gets_every_point(monkeypatch):
    monkeypatch.setattr(plans, "MOST_WORK_IN_FULL", 1)
    analysis = analyse(fight(duel()), 100, jobs=1)
    assert "roll" in {point.cause for point in analysis.curve.points}
    assert "in outline" not in analysis.method
