import math

import pytest

from sim import BadInputError, tournament
from sim.batch.statistics import Moments
from sim.experiments import tournaments
from sim.experiments.outcomes import ExperimentInterrupted
from sim.experiments.ratings import cycles_in, ratings
from tests.support.d20_odds import mean_rounds, red_wins
from tests.support.duel import FIRST_WINS, duel
from tests.support.experiments import FAST, CtrlC, is_near, roster

LADDER = roster(weak={"hit_points": 12}, strong={"hit_points": 30}, plain={})
#: The duelist kills before the giant swings, the giant outlasts the knight, and the knight's armor
#: stops the duelist.
CIRCLE = roster(
    duelist={"hit_points": 1, "damage_bonus": 100, "to_hit": 5, "initiative": 9},
    giant={"hit_points": 100, "armor_class": 5, "to_hit": 30},
    knight={"armor_class": 30},
)
BRAWL = duel({"count": 3}, {"count": 3})


def test_builds_meet_with_their_exact_odds():
    found = tournament(roster(quick={"initiative": 1}, tough={"hit_points": 30}), **FAST)
    truth = red_wins(blue={"hit_points": 30})
    assert is_near(found.matches["quick", "tough"].score, truth)
    assert is_near(found.matches["tough", "quick"].score, 1 - truth)
    lead = 400 * math.log10(truth / (1 - truth))
    assert is_near(found.standings[1].rating, 1500 + lead / 2)


def test_a_dominant_build_is_named_once_fresh_battles_agree():
    found = tournament(LADDER, n=500, **FAST)
    assert found.ranked == ["strong", "plain", "weak"]
    assert (found.dominant, found.cycles) == ("strong", [])
    again = tournament(LADDER, n=500, seed=found.fresh_seed, **FAST)
    assert again.matches["strong", "plain"] in found.fresh
    assert found.matches["strong", "plain"] not in found.fresh


def test_a_lucky_lead_is_not_called_dominant():
    twins = roster(one={}, other={})
    played = [tournament(twins, n=50, seed=seed, **FAST) for seed in range(60)]
    lucky = [each for each in played if not each.matches["one", "other"].score.covers(0.5)]
    assert lucky
    assert not any(each.dominant for each in lucky)


def test_a_cycle_is_named():
    found = tournament(CIRCLE, n=200, **FAST)
    assert (found.dominant, found.cycles) == (None, [("duelist", "giant", "knight")])
    assert "duelist beats giant beats knight beats duelist" in found.findings()[1]


def test_a_longer_cycle_is_found_too():
    assert cycles_in({(0, 1), (1, 2), (2, 3), (3, 0), (4, 0)}) == [(0, 1, 2, 3)]


def test_both_seats_cancel_the_advantage_of_one():
    """In a duel there is nothing to choose, so the tactics are equal and only the seat tells."""
    found = tournament(duel(), "greedy,random", **FAST)
    assert is_near(found.matches["greedy", "random"].score, 0.5)
    assert is_near(found.first_seat, FIRST_WINS)


def test_tactics_replace_those_of_the_file():
    led = duel({"count": 3, "tactics": "greedy"}, {"count": 3}, sides={"red": {"targets": "focus"}})
    found = tournament(led, ["greedy", "random"], n=2000, **FAST)
    assert found.matches == tournament(BRAWL, "greedy,random", n=2000, **FAST).matches
    assert found.dominant == "greedy"


def test_a_priority_list_can_enter():
    found = tournament(BRAWL, 'greedy,fair=["attack strongest"]', n=1000, **FAST)
    assert found.ranked == ["greedy", "fair"]
    assert found.matches["fair", "greedy"].score.high < 0.5


def test_search_gets_few_battles_unless_more_are_asked_for():
    found = tournament(duel(), **FAST)
    assert found.entrants == ["greedy", "random", "search"]
    assert found.matches["greedy", "search"].battles == 2 * tournaments.SEARCH_BATTLES
    assert (
        tournament(duel(), "greedy,search:8", n=300, **FAST).matches["greedy", "search:8"][4] == 600
    )


def test_a_draw_counts_half():
    walls = roster(one={"armor_class": 99}, other={"armor_class": 99}) | {"max_rounds": 1}
    found = tournament(walls, n=100, **FAST)
    assert found.matches["one", "other"].score.value == 0.5
    assert found.matches["one", "other"].measured.value == 0


@pytest.mark.parametrize(
    ("measure", "truth"),
    [("rounds", mean_rounds()), ("any_dead", 1 - FIRST_WINS), ("second.all_down", 1 - FIRST_WINS)],
)
def test_any_measure_is_of_each_entrants_own_side(measure, truth):
    found = tournament(roster(quick={"initiative": 1}, slow={}), measure=measure, n=3000, **FAST)
    assert is_near(found.matches["quick", "slow"].measured, truth)


def test_a_scenarios_combatants_can_enter_as_builds():
    found = tournament(duel(), builds=True, set={"combatants.blue.hit_points": 40}, n=200, **FAST)
    assert found.ranked == ["blue", "red"]


def test_a_spreadsheet_is_a_roster(tmp_path):
    path = tmp_path / "builds.csv"
    path.write_text("name,hit points\nweak,12\nstrong,30\nplain,\n")
    found = tournament(path, set={"system": "d20"}, n=200, **FAST)
    assert found.matches == tournament(LADDER, n=200, **FAST).matches
    with pytest.raises(BadInputError, match="add --set system=NAME"):
        tournament(path)


def test_ratings_recover_the_strengths_behind_the_scores():
    truths, battles = [1700, 1500, 1450, 1350], 10**8

    def seats(one, other):
        wins = battles / (1 + 10 ** ((truths[other] - truths[one]) / 400))
        return [Moments(battles, wins, wins)] * 2

    scores = {(one, other): seats(one, other) for other in range(4) for one in range(other)}
    assert [each.value for each in ratings(4, scores)] == pytest.approx(truths, abs=0.1)


def test_one_who_never_loses_has_a_finite_rating():
    best, worst = ratings(2, {(0, 1): [Moments(100, 100, 100)] * 2})
    assert worst.high < 1500 < best.low < best.high < 2500


def test_ctrl_c_keeps_the_pairings_so_far():
    with pytest.raises(ExperimentInterrupted) as stopped:
        tournament(LADDER, n=100, observer=CtrlC(250), **FAST)
    assert list(stopped.value.result.matches) == [("weak", "strong"), ("strong", "weak")]
    assert stopped.value.result.tables()


@pytest.mark.parametrize(
    ("given", "options", "message"),
    [
        (roster(alone={}), {}, "needs 2 to 32 entrants, not 1"),
        (
            roster(one={}, other={"to_hti": 1}),
            {},
            'other.to_hti: unknown key; did you mean "to_hit"',
        ),
        (LADDER, {"tactics": "greedy,random"}, "builds play by their own"),
        (LADDER, {"measure": "deaths"}, "there is no measure"),
        (duel(), {"tactics": "greedy,serch"}, 'did you mean "search"'),
        (duel(), {"tactics": "greedy,random:4"}, "only search takes a budget"),
        (duel(), {"tactics": "greedy,Greedy"}, "given twice"),
        (roster(a={"side": "a"}, b={"side": "b"}, c={"side": "c"}), {}, "it has 3 sides"),
    ],
)
def test_bad_fields_are_refused(given, options, message):
    with pytest.raises(BadInputError, match=message):
        tournament(given, **options)
