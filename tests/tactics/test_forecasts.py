"""What a learner expects a battle to pay."""

import numpy as np
import pytest

from events.conditions.sheets import Condition
from events.core.clock import RoundStarted
from events.core.maps import Footing
from events.core.practice import Playbook
from events.core.roster import Status
from events.records import evolve
from events.rollkeep.wounds import Body
from sim import load
from sim.batch.engines import Observer
from sim.batch.practice.coaching import Coach
from sim.batch.practice.forecasting import Forecaster
from sim.batch.practice.repertoire import lineup_of
from sim.conditions.changes import gain
from sim.engine.fields import field_key
from sim.plugin import set_status
from sim.tactics.practised import forecasts
from sim.tactics.practised.cues import role_of
from sim.tactics.practised.forecasts import READINGS, SIGNS, SLOPE, forecast_of, read_signs
from sim.tactics.practised.payoffs import BEST_PAYOFF
from tests.support.duel import duel
from tests.support.practice import with_odd_habits


def begun(scenario):
    table = scenario.table()
    table.start_battle(0, 0)
    return table


def signs_of(table):
    table.signs, table.signed = [0] * 1000, 0
    read_signs(table)
    assert max(table.signs) < SIGNS
    return set(table.signs[: table.signed])


def sign_of(table, who, gauge, reading):
    first = forecasts.OF_THE_FIGHT + forecasts.OF_A_ROLE * role_of(table, who)
    return READINGS * (first + gauge) + reading


def test_it_reads_the_round_and_each_combatants_state():
    scenario = with_odd_habits("rollkeep/duel")
    table = begun(scenario)
    before = signs_of(table)
    table.emit(RoundStarted(3))
    gain(table, 1, Condition.PRONE)
    table._rows[Body][0] = evolve(table.row(Body, 0), fatigue=2)
    keys = [each.key for each in table.row(Playbook).watches]
    assert signs_of(table) - before >= {
        READINGS * forecasts.ROUND + 3,
        sign_of(table, 1, forecasts.CONDITION, Condition.PRONE),
        sign_of(table, 0, forecasts.WATCH + keys.index(field_key(Body, "fatigue")), 2),
    }
    metres = table.rules.distance(table, 0, 1)
    assert sign_of(table, 0, forecasts.RANGE, metres.bit_length()) in before


def test_of_the_fallen_it_reads_only_that():
    table = begun(with_odd_habits("rollkeep/duel"))
    assert sign_of(table, 1, forecasts.HEALTH, 10) in signs_of(table)
    set_status(table, 1, Status.DEAD)
    theirs = {each for each in signs_of(table) if each >= sign_of(table, 1, 0, 0)}
    assert theirs == {sign_of(table, 1, forecasts.STATUS, Status.DEAD)}


def test_it_reads_squares_and_objectives():
    table = begun(with_odd_habits("rollkeep/warehouse"))
    square = table.row(Footing, 0).square % forecasts.SQUARES
    assert sign_of(table, 0, forecasts.SQUARE, square) in signs_of(table)
    assert READINGS * forecasts.OBJECTIVE in signs_of(begun(with_odd_habits("fate/ritual")))


@pytest.mark.parametrize(("omen", "part"), [(0, 0.5), (SLOPE, 0.854), (-SLOPE, 0.146), (10**8, 1)])
def test_omens_move_a_forecast_along_an_s_curve(omen, part):
    assert forecast_of(BEST_PAYOFF // 2, omen) == pytest.approx(part * BEST_PAYOFF, abs=2)


@pytest.mark.parametrize("usual", [0, 200, 1000, BEST_PAYOFF])
def test_with_no_omens_a_forecast_is_the_usual_payoff(usual):
    assert forecast_of(usual, 0) == pytest.approx(usual, abs=BEST_PAYOFF / 50)


def test_forecasts_come_to_tell_good_signs_from_bad():
    """Of 1,000 rounds, half have a sign that pays 900, and half one that pays 300."""
    forecaster, errors = Forecaster(), np.zeros((SIGNS, 2), np.int64)

    def forecast(sign):
        return forecast_of(600, int(forecaster.omens[[forecasts.EVER_PRESENT, sign]].sum()))

    for _ in range(60):
        errors[[5, 6]] = [(500 * (900 - forecast(5)), 500), (500 * (300 - forecast(6)), 500)]
        errors[forecasts.EVER_PRESENT] = errors[[5, 6]].sum(axis=0)
        forecaster.step(errors.ravel())
    assert [forecast(5), forecast(6)] == pytest.approx([900, 300], abs=10)


def test_a_side_that_has_only_to_last_learns_that_late_rounds_bode_well():
    sides = {"red": {"goal": "survive 8", "tactics": "practised"}, "blue": {}}
    with Coach(load(duel(sides=sides)), 0, 1, Observer()) as coach:
        lineup = lineup_of(coach.blank)
        pupil = coach.pupil(0, "test", lineup[0])
        for _ in range(12):
            pupil.explore(lineup)
        by_round = coach.drills.omens[READINGS * forecasts.ROUND :]
        assert by_round[8] > 0 > by_round[2]
