from sim import analyse, fight
from tests.analysis.test_curve import hero_going_for
from tests.support.duel import duel


def test_a_notebook_shows_a_battles_result_and_story_as_text():
    battle = fight(duel() | {"name": "<b>"})
    shown = battle._repr_html_()
    assert f"<summary>&lt;b&gt;: won by {battle.winner} in round {battle.rounds}<" in shown
    assert "red attacks blue" in shown and "<b>" not in shown


def test_a_notebook_shows_an_analysis_as_its_chances_and_turning_points():
    analysis = analyse(hero_going_for("ox"), 100)
    assert repr(analysis).endswith(" points, 1 turning point>")
    assert ">100%</td>" in analysis._repr_html_()
    assert "Better was: attack wasp." in analysis._repr_html_()
