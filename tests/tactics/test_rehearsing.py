"""The credit that a learner's choices get."""

from unittest.mock import Mock, patch

import pytest

from events.core.practice import Latest
from sim import load
from sim.batch.engines import Observer
from sim.batch.practice import drills
from sim.batch.practice.coaching import Coach
from sim.batch.practice.drills import Studies
from sim.tactics.practised import rehearsing
from sim.tactics.practised.exploring import FORK_WORDS
from sim.tactics.practised.forecasts import FORECAST, FORKS_BEFORE, STOCK_WORDS, take_stock
from sim.tactics.practised.rehearsing import give_credit, share_dice
from tests.support.duel import DUEL_FILE

SKIRMISH = DUEL_FILE.with_name("skirmish.toml")


def credited(forecasts, payoff, surprises=None, foreseen=0):
    """By round: the credit of its one choice, which swayed one weight; and its forecast's error."""
    rounds = len(forecasts)
    table = Mock(learner=1, gradient=[0] * rounds, surprises=surprises or [0] * 2 * rounds)
    table.configure_mock(stocks=[0] * STOCK_WORDS * rounds, trail=[], forks=[], totals=[0, 0])
    for number, forecast in enumerate(forecasts):
        table.stocks[number * STOCK_WORDS + FORKS_BEFORE] = number * FORK_WORDS
        table.stocks[number * STOCK_WORDS + FORECAST] = forecast
        table.forks += len(table.trail), foreseen
        table.trail += number, 1
    table.stocked, table.forked, table.trailed = map(len, (table.stocks, table.forks, table.trail))
    with patch.multiple(rehearsing, payoff_of=lambda *_: payoff, correct_forecast=(told := Mock())):
        give_credit(table)
    assert table.stocked == table.forked == table.trailed == 0
    assert table.totals == [2 * rounds, rounds]
    return table.gradient, [call.args[1] for call in reversed(told.call_args_list)]


@pytest.mark.parametrize("foreseen", [0, 50])
def test_neither_what_every_try_at_the_same_dice_gains_nor_what_was_foreseen_is_credit(foreseen):
    surprises = [0, 0]
    credits = [credited([300], 900, surprises, foreseen)[0][0] for _ in range(4)]
    assert credits == [each - foreseen for each in (600, 300, 200, 150)]


def test_luck_that_comes_long_after_a_choice_counts_for_less():
    """The rounds' outcomes are 716, 860, 1,100 and 1,500, and each choice looks two rounds on."""
    credits, errors = credited([500] * 4, 1500)
    assert credits == [600, 1000, 1000, 1000]
    assert errors == [216, 360, 600, 1000]


def test_a_choice_gets_credit_for_better_forecasts_though_the_battle_is_lost_later():
    credits, _ = credited([500] + [900] * 12, 100)
    assert credits[0] == pytest.approx(400, abs=10)
    assert credits[-1] == -800


def town_coach(jobs=1):
    return Coach(load(SKIRMISH, {"sides.town.tactics": "practised"}), 0, jobs, Observer())


def test_each_round_is_forecast_until_there_is_no_room(monkeypatch):
    def forecasts(room):
        monkeypatch.setattr(drills, "ROUNDS", room)
        with town_coach() as coach:
            coach.drills.play(0, 20, Studies(learner=1))
            return coach.drills.take_credit(0).payoffs[1::2].sum()

    assert forecasts(room=2) == 2 * 20 < forecasts(room=100)


def test_the_length_of_every_trail_is_counted():
    def trail_total(first, battles):
        coach.drills.play(0, battles, Studies(learner=1), first)
        return coach.drills.take_credit(0).totals[0]

    with town_coach() as coach:
        assert trail_total(0, 10) == trail_total(0, 4) + trail_total(4, 6) > 0


def test_no_stock_is_taken_where_its_signs_might_not_fit():
    with town_coach() as coach:
        table = coach.casts([0])[0].table()
    table.stocks, table.signs = [0] * STOCK_WORDS, [0] * 5
    take_stock(table)
    assert table.stocked == table.signed == 0


def test_the_first_stock_reads_no_memo_of_the_last_battle():
    with town_coach() as coach:
        table = coach.casts([0])[0].table()
    table.start_battle(0, 0)
    table.retries = 1
    table.put(0, Latest(moved=True))
    with patch.object(rehearsing, "take_stock", side_effect=EOFError), pytest.raises(EOFError):
        rehearsing.rehearse(table)
    assert table.row(Latest, 0) == Latest()


def test_what_a_battle_left_when_it_was_given_up_gets_no_credit():
    def credit(left):
        with town_coach() as coach:
            table = coach.drills._benches[0].workers[0].table
            for name in ("trailed", "forked", "signed", "stocked"):
                table.set(name, left(name))
            coach.drills.play(0, 3, Studies(learner=1))
            return [each.tolist() for each in coach.drills.take_credit(0)]

    full = {"stocked": STOCK_WORDS, "signed": drills.TRAIL + drills.TRAIL_FOR_EACH * 100}
    assert credit(lambda name: full.get(name, FORK_WORDS)) == credit(lambda name: 0)


@pytest.mark.parametrize("casts", [1, 3])
def test_tries_share_their_dice_but_not_their_whims(casts):
    with town_coach() as coach:
        table = coach.casts([0])[0].table()
    table.retries, table.skipped, table.surprises = 4, casts - 1, [0]
    luck = []
    for table.played in range(8):
        table.start_battle(table.played, 0)
        share_dice(table)
        table.surprises[0] += 1
        luck.append((table.key, table.whim, table.surprises[0]))
    dice, whims, tries = zip(*luck, strict=True)
    assert dice == (dice[0],) * 4 + (dice[4],) * 4 and dice[0] != dice[4]
    assert len(set(whims)) == 8 and tries == (1, 2, 3, 4) * 2


@pytest.mark.parametrize("casts", [1, 3])
def test_credit_is_the_same_however_the_tries_are_shared_out(casts):
    def credit(jobs, retries):
        with town_coach(jobs) as coach:
            with patch.object(coach, "casts", return_value=coach.casts([0]) * casts):
                coach.drills.play(0, 50, Studies(learner=1, retries=retries))
            return [each.tolist() for each in coach.drills.take_credit(0)]

    assert credit(jobs=1, retries=4) == credit(jobs=3, retries=4) != credit(jobs=1, retries=1)
