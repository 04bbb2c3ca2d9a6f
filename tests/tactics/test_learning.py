"""The arithmetic of practice: weights, plans, trials and terms."""

from functools import partial
from unittest.mock import Mock, patch

import numpy as np
import pytest

from events.core.practice import Cue, Departure, Habit, Playbook
from events.core.roster import Combatant, Tactics
from sim import load
from sim.batch.engines import Observer
from sim.batch.practice import coaching, learning, pupils
from sim.batch.practice.coaching import Coach
from sim.batch.practice.drills import NO_STUDIES, Batch, Studies
from sim.batch.practice.learning import Learner
from sim.batch.practice.plans import plans_for
from sim.batch.practice.repertoire import (
    departures_made,
    filled_in,
    lineup_of,
    unpractised_roles,
    with_side_from,
)
from sim.tactics.practised.forecasts import SIGNS
from sim.tactics.practised.payoffs import PROSPECTS
from sim.tactics.practised.weights import (
    FIRST,
    LEVELS,
    MOVES,
    OCCASIONS,
    OPINION,
    RANKS,
    SIDE_WEIGHTS,
    SLOTS,
    SLOW_BIT,
    habit_at,
    move_number,
    weights_of,
)
from tests.support.duel import DUEL_FILE
from tests.support.practice import practise_briefly
from tests.tactics.parlour import wager_game

SKIRMISH = DUEL_FILE.with_name("skirmish.toml")


def drills_with(play, gradient, trail=0, forks=0):
    totals = trail, forks
    credit = gradient, np.zeros(2 * PROSPECTS, np.int64), np.zeros(2 * SIGNS, np.int64), totals
    shared = {"expected": np.zeros(PROSPECTS), "omens": np.zeros(SIGNS)}
    return Mock(play=play, take_credit=lambda side: credit, casts=1, **shared)


def test_steady_evidence_moves_a_weight_and_noise_or_a_trickle_does_not():
    learner = Learner(np.zeros(4, np.int64))
    for batch in range(16):
        learner.step(
            np.array([1000, 1000 * (-1) ** batch, 1000 * (batch == 0), 2]) * learning.COARSE
        )
    # Sixteen like gradients are four standard errors from 0.
    steady = learning.STEP * (4 - learning.DOUBT / 10)
    assert learner.weights.tolist() == [pytest.approx(steady, abs=1), 0, 0, 0]


def test_it_scouts_each_move_that_it_has_met_and_each_target_that_it_could_turn_on():
    swayed = np.zeros((MOVES, SLOTS), bool)
    attack, parry, instead = move_number(0), move_number(1), FIRST[Cue.INSTEAD]
    swayed[[attack, parry], FIRST[Cue.ALWAYS]] = swayed[attack, [instead + 2, instead + 5]] = True
    swayed[parry, FIRST[Cue.TARGET] :][:6] = True
    changed = [plan(np.zeros(SIDE_WEIGHTS, np.int64)) for plan in plans_for(swayed)]
    assert [[habit_at(0, int(at), 0) for at in np.flatnonzero(each)] for each in changed] == [
        *([Habit(0, move, Cue.ALWAYS, 0, 0)] for move in (0, 1)),
        *([Habit(0, 0, Cue.INSTEAD, role, 0)] for role in (2, 5)),
    ]


def test_a_plan_that_keeps_the_attacks_replaces_only_other_moves():
    swayed = np.zeros((MOVES, SLOTS), bool)
    attack, wait, walk = map(move_number, range(3))
    swayed[walk, FIRST[Cue.ALWAYS]] = swayed[attack, FIRST[Cue.INSTEAD]] = True
    plan = plans_for(swayed, keeps_attacks=True)[0](np.zeros(SIDE_WEIGHTS, np.int64))
    own = plan.reshape(MOVES, SLOTS)[walk]
    worst = own[FIRST[Cue.ALWAYS]] + min(OPINION)
    assert worst + own[FIRST[Cue.USUAL] + wait] > 0
    assert own[FIRST[Cue.ALWAYS]] + own[FIRST[Cue.USUAL] + attack] == 0


def test_a_term_scouts_both_kinds_of_plan():
    pupil = pupils.Pupil(Mock(), 0, 0, Learner(np.zeros(SIDE_WEIGHTS, np.int64)), 1)
    pupil.wins = lambda *trial: np.zeros(1)
    with patch.object(pupils, "plans_for", return_value=[]) as plans:
        for batch in range(1, 13):
            pupil.review(batch, 12, {})
    assert [call.args[1] for call in plans.call_args_list] == [False, True]


def test_a_third_of_the_way_through_a_term_it_drops_the_faintest_slow_cues():
    habits = [Habit(0, 0, Cue.FIELD, watch * LEVELS, 100 + watch) for watch in range(16)]
    pupil = pupils.Pupil(Mock(), 0, 0, Learner(weights_of(1, habits)), 1)
    pupil.scout = Mock()
    pupil.review(40, 120, {})
    assert np.array_equal(pupil.weights, weights_of(1, habits[-pupils.SLOW_CUES :]))


def test_a_weight_that_may_be_noise_is_not_played_but_outlasts_a_plan():
    faint, bold = (
        weights_of(1, [Habit(0, move, Cue.NEAREST, 0, 50 + 50 * move)]) for move in (0, 1)
    )
    pupil = pupils.Pupil(Mock(), 0, 0, Learner(faint), 1)
    pupil.wins = lambda weights, *trial: np.full(9, weights.any(), np.int64)
    with patch.object(pupils, "plans_for", return_value=[partial(np.add, bold)]):
        pupil.scout({}, keeps_attacks=False)
    assert np.array_equal(pupil.weights, bold)
    assert np.array_equal(pupil.learner.weights, faint + bold)


def test_a_plan_that_was_taken_up_is_judged_beside_what_was_learned_after_it(monkeypatch):
    practise_briefly(monkeypatch)
    plan = np.full(SIDE_WEIGHTS, 7)
    with (
        Coach(wager_game("practised"), 0, 1, Observer()) as coach,
        patch.multiple(pupils.Pupil, drill=Mock(), scout=Mock(return_value=[plan])),
        patch.object(pupils.Pupil, "wins", lambda _, weights, *trial: weights[:9] // 7),
    ):
        assert coach.learn_alone(0, "test", lineup_of(coach.blank)) is plan


@pytest.mark.parametrize(
    ("effort", "events", "battles", "retries"),
    [(1, 10, 80, 13), (3, 10, 240, 16), (1, 25, 32, 5), (1, 100, 8, 1)],
)
def test_a_batch_is_as_large_as_its_effort_affords_and_has_six_sets_of_dice_or_more(
    monkeypatch, effort, events, battles, retries
):
    monkeypatch.setattr(pupils, "BATCH_WORK", 800)
    nothing, play = np.zeros(SIDE_WEIGHTS, np.int64), Mock(return_value=Batch([], 8 * events))
    pupils.Pupil(drills_with(play, nothing), 0, 0, Learner(nothing), 1, effort).drill({})
    _, played, studies = play.call_args.args
    assert (played, studies.retries) == (battles, retries)


@pytest.mark.parametrize(("trail", "battles"), [(0, 80), (80, 40), (240, 20)])
def test_a_batch_is_smaller_where_there_is_more_to_weigh(monkeypatch, trail, battles):
    """The first eight battles have 80 events, and that much trail."""
    monkeypatch.setattr(pupils, "BATCH_WORK", 800)
    nothing, play = np.zeros(SIDE_WEIGHTS, np.int64), Mock(return_value=Batch([], 80))
    pupil = pupils.Pupil(drills_with(play, nothing, trail), 0, 0, Learner(nothing), 1)
    pupil.explore({})
    assert pupil.usual_batch == battles


@pytest.mark.parametrize(
    ("name", "cost"), [("fate/mirror", 39), ("fate/ritual", 85), ("rollkeep/warehouse", 132)]
)
def test_an_event_costs_more_in_a_crowd_and_with_goals_or_a_map(name, cost):
    """They have eight, six and nine combatants."""
    assert pupils.cost_of_an_event(load(name).state) == cost


def test_a_pupil_soon_stops_looking_for_slow_cues_that_it_has_not_met():
    gradient = weights_of(1, [Habit(0, 0, Cue.NEAREST, 0, 1)])
    drills = drills_with(Mock(return_value=Batch(np.zeros(8), 80)), gradient)
    pupil = pupils.Pupil(drills, 0, 0, Learner(0 * gradient), cost=1)
    for batch in range(1, pupils.FIRST_LOOK + 2):
        pupil.drill({})
        pupil.review(batch, 100, {})
    before, after = (call.args[2].heeded for call in drills.play.call_args_list[-2:])
    assert before > after == SLOW_BIT[Cue.NEAREST]


def test_plans_that_change_nothing_do_not_crowd_out_an_unlucky_one():
    pupil = pupils.Pupil(Mock(), 0, 0, Learner(np.zeros(1, np.int64)), cost=1)
    pupil.wins = lambda weights, *trial: np.array(np.arange(9) < 5 + weights[0], np.int64)
    idle, unlucky, lucky = (partial(np.add, wins) for wins in (0, -1, 1))
    assert pupil.ranked([idle, unlucky, lucky], {}, 9) == [lucky, unlucky]


@pytest.mark.parametrize(
    ("more_wins", "weights_kept", "plan_kept"), [(1, 0, 0), (3, 1, 0), (5, 1, 1)]
)
def test_a_plan_must_gain_more_clearly_than_weights(more_wins, weights_kept, plan_kept):
    """So many more wins, and no more losses, are their square root of standard errors."""
    old, new = np.zeros(1, np.int64), np.ones(1, np.int64)
    pupil = pupils.Pupil(Mock(), 0, 0, Learner(old), cost=1)
    pupil.wins = lambda weights, *trial: np.array(np.arange(9) < more_wins * weights[0], np.int64)
    assert pupil.best_of([old, new], {}) == weights_kept
    with patch.object(pupils, "plans_for", return_value=[lambda weights: new]):
        assert len(pupil.scout({}, keeps_attacks=False)) == plan_kept


@pytest.mark.parametrize(("events", "played"), [(10, 80), (20, 80), (40, 40), (1000, 10)])
def test_weights_that_drag_battles_out_are_judged_on_fewer(monkeypatch, events, played):
    """A batch is 40 battles of 10 events, and this trial may cost twice two batches."""

    def play(seed, battles, studies=NO_STUDIES, first=0):
        return Batch(np.zeros(battles, np.int64), battles * (10 if studies.learner else events))

    monkeypatch.setattr(pupils, "BATCH_WORK", 400)
    nothing = np.zeros(SIDE_WEIGHTS, np.int64)
    pupil = pupils.Pupil(drills_with(play, nothing), 0, 0, Learner(nothing), cost=1)
    pupil.explore({})
    assert len(pupil.wins(nothing, {}, 0, 80)) == played


def test_a_weight_that_says_more_than_its_cue_is_worth_is_drawn_back():
    """At this worth, the scores overstate what every departure costs."""
    game = load(SKIRMISH, {"sides.town.tactics": "practised"})
    with Coach(game, 0, 1, Observer()) as coach:
        lineup = lineup_of(coach.blank)

        def pull_of(score_worth):
            coach.drills.field(lineup)
            coach.drills.play(0, 200, Studies(learner=1, score_worth=score_worth))
            gradient = coach.drills.take_credit(0).gradient.reshape(MOVES, SLOTS)
            return gradient[:, FIRST[Cue.WORTH]].sum()  # on greedy's own choice

        assert pull_of(score_worth=20_000) < -abs(pull_of(score_worth=0))


@pytest.mark.parametrize(
    ("forks", "later"), [(0, [110, 70, 20]), (120, [110, 70, 20]), (170, [55, 35, 10])]
)
def test_a_point_of_score_stands_for_less_as_a_term_goes_on_and_among_many_forks(forks, later):
    nothing, play = np.zeros(SIDE_WEIGHTS, np.int64), Mock(return_value=Batch([], 80))
    drills = drills_with(play, nothing, forks=forks * pupils.LARGEST_BATCH)
    pupil = pupils.Pupil(drills, 0, 0, Learner(nothing), 1)
    for batch in (10, 50, 100):
        pupil.drill({})
        pupil.review(batch, 100, {})
    pupil.drill({})
    worths = [call.args[2].score_worth for call in play.call_args_list]
    assert worths == [120, 120, *later]


@pytest.mark.parametrize(("effort", "judged"), [(1, 7 * 80), (2, 14 * 80), (5, 21 * 80)])
def test_more_effort_goes_mostly_to_learning(monkeypatch, effort, judged):
    """A usual batch has 80 battles."""
    monkeypatch.setattr(pupils, "BATCH_WORK", 800)
    nothing, play = np.zeros(SIDE_WEIGHTS, np.int64), Mock(return_value=Batch([], 80))
    pupil = pupils.Pupil(drills_with(play, nothing), 0, 0, Learner(nothing), 1, effort)
    pupil.explore({})
    with patch.object(pupil, "wins", return_value=np.zeros(1)) as wins:
        pupil.scout({}, keeps_attacks=False)
        pupil.best_of([nothing, nothing + 1], {})
    assert [call.args[-1] for call in wins.call_args_list] == [27, 80, judged, judged]


def kept_of(departures, habits=(), hider="practised", passed=0):
    """By the move made in place of move 0: the hider's counts by rank, in 1,000 battles."""
    counts = np.zeros((2, MOVES, MOVES, OCCASIONS, 2), np.int64)
    for move, by_rank in departures.items():
        counts[1, move_number(0), move_number(move), RANKS:][: len(by_rank)] = [
            (passed, made) for made in by_rank
        ]
    drills = Mock(play=lambda *_: Batch(np.zeros(8), 8), count_departures=lambda *_: counts)
    lineup = dict(enumerate(weights_of(2, habits).reshape(2, -1)))
    made = departures_made(drills, lineup, 0, wager_game("practised", hider).state)
    return filled_in(Playbook(2), lineup, made)


def test_a_playbook_keeps_only_the_departures_that_are_made_and_their_moves_weights():
    habits = [Habit(side, move, Cue.ALWAYS, 0, 7) for side in (0, 1) for move in (0, 1, 2)]
    playbook = kept_of({1: [20], 2: [19]}, habits)
    assert playbook.habits == tuple(habits[3:5])
    assert [(each.side, each.usual, each.chosen) for each in playbook.repertoire] == [(1, 0, 1)]


@pytest.mark.parametrize(
    ("counts", "passed", "kept"),
    [([19, 1], 0, 0b11), ([11, 10], 1000, 0b01), ([99, 100], 50_000, 0b10), ([20, 0], 0, 0b01)],
)
def test_an_occasion_is_left_out_if_it_is_seldom_made_and_mostly_in_vain(counts, passed, kept):
    (made,) = kept_of({1: counts}, passed=passed).repertoire
    assert made.occasions >> RANKS & 0b1111111 == kept


def test_a_departure_that_is_spread_over_many_occasions_is_kept_on_them_all():
    (made,) = kept_of({1: [5] * 6}).repertoire
    assert made.occasions >> RANKS & 0b1111111 == 0b111111


def test_a_departure_with_no_occasion_left_is_left_out():
    assert kept_of({1: [30]}, passed=50_000).repertoire == ()


def test_a_role_that_did_not_practise_may_make_any_departure_of_its_side():
    (made,) = kept_of({1: [20]}, hider="greedy").repertoire
    assert made.occasions >> RANKS & 0b1111111 == 0b1111111


def test_only_a_sides_own_learners_hold_its_roles_to_their_occasions():
    """Roles 9 apart share their 7 bits."""
    seats = [(0, 10, True), (0, 8, True), (0, 3, False), (1, 2, True)]
    everyone = [
        Mock(side=side, role=role, takes_turns=chooses, tactics=Tactics.PRACTISED)
        for side, role, chooses in seats
    ]
    free = unpractised_roles({Combatant: everyone}, 0)
    assert [free >> 7 * role & 127 for role in range(10)] == [127, 0, *[127] * 6, 0, 0]


def test_a_challenger_meets_the_other_sides_as_they_were():
    def playbook(moves):
        habits = (Habit(side, move, Cue.ALWAYS, 0, 7) for side, move in enumerate(moves))
        made = (Departure(side, 0, move) for side, move in enumerate(moves))
        return Playbook(3, habits=tuple(habits), repertoire=tuple(made), styles=tuple(moves))

    assert with_side_from(playbook([4, 1, 4]), 1, playbook([1, 2, 3])) == playbook([1, 1, 3])


def test_a_fresh_learner_meets_foes_who_keep_to_their_repertoire(monkeypatch):
    """The town would do anything but what greedy does, and has none of that in its repertoire."""

    def learn_alone(coach, side, term, lineup):
        coach.drills.field(lineup)
        departures.append(coach.drills.count_departures(0, 5).sum())
        return np.zeros(SIDE_WEIGHTS, np.int64)

    monkeypatch.setattr(Coach, "learn_alone", learn_alone)
    monkeypatch.setattr("sim.batch.practice.coaching.remembered", lambda key, learn: learn())
    contrary = tuple(Habit(0, move, Cue.WORTH, 0, -1000) for move in range(-20, 20))
    departures = []
    with Coach(load(SKIRMISH, {"sides.town.tactics": "practised"}), 0, 1, Observer()) as coach:
        coach.challenger(1, Playbook(2, habits=contrary, repertoire=(Departure(0, 99, 99),)))
        coach.learn_alone(1, "", lineup_of(Playbook(2, habits=contrary)))
    assert departures[0] == 0 < departures[1]


def test_sides_that_learn_together_scout_too(monkeypatch):
    practise_briefly(monkeypatch)
    with (
        Coach(wager_game("practised", "practised"), 0, 1, Observer()) as coach,
        patch.object(pupils.Pupil, "scout") as scout,
    ):
        coach.learn_together(lineup_of(coach.blank))
    assert scout.call_count == 2 * 2


def test_a_lone_side_goes_on_from_its_first_term_with_larger_batches(monkeypatch, tmp_path):
    def drill(pupil, lineup):
        pupil.explore(lineup)
        pupil.learner.weights[0] += 100
        drilled.append((pupil._size, pupil.weights[0]))

    drilled, observer = [], Mock(wraps=Observer())
    monkeypatch.setattr("sim.batch.practice.storing.cache_folder", lambda: tmp_path)
    monkeypatch.setattr(coaching, "BATCHES", 1)
    monkeypatch.setattr(pupils, "LARGEST_BATCH", 10)
    with (
        Coach(wager_game("practised"), 0, 1, observer) as coach,
        patch.multiple(pupils.Pupil, drill=drill, best_of=lambda pupil, *_: pupil.weights),
    ):
        coach.playbook()
    assert drilled == [(10, 100), (10 * coaching.EFFORT, 200)]
    _, done, planned = observer.practising.call_args.args
    assert done == planned


def test_the_bar_moves_while_sides_settle_and_is_full_only_after(monkeypatch, tmp_path):
    def settle(candidates, winners_with):
        lineup = {side: own[0] for side, own in candidates.items()}
        for _ in range(30):
            winners_with(lineup)
            told.append(observer.practising.call_args.args[1])
        return lineup

    told, observer = [], Mock(wraps=Observer())
    practise_briefly(monkeypatch)
    monkeypatch.setattr("sim.batch.practice.storing.cache_folder", lambda: tmp_path)
    monkeypatch.setattr(coaching, "settle", settle)
    with Coach(wager_game("practised", "practised"), 0, 1, observer) as coach:
        coach.playbook()
    _, done, planned = observer.practising.call_args.args
    assert told[0] < told[-1] < done == planned


def test_a_side_may_bring_its_weights_from_partway_through_the_sparring():
    greedy, partway, last = (np.full(SIDE_WEIGHTS, each) for each in range(3))

    def spar(coach, pupils, start, earlier):
        earlier += [dict.fromkeys((0, 1), each) for each in (partway, partway, last)]
        return earlier[-1]

    def winners(pupil, lineup, seed, battles):
        return np.full(9, np.array_equal(lineup[1], partway), np.int64)

    with (
        Coach(wager_game("practised", "practised"), 0, 1, Observer()) as coach,
        patch.object(Coach, "spar", spar),
        patch.object(pupils.Pupil, "winners", winners),
    ):
        first, second = coach.learn_together({0: greedy, 1: greedy}).values()
    assert (first.max(), second.max()) == (0, 1)


def test_a_side_goes_back_to_what_it_learned_alone_if_that_beats_the_final_foes():
    """Nothing else wins for the first side, and nothing helps the second, which stays greedy."""
    greedy, alone, sparred = (np.full(SIDE_WEIGHTS, each) for each in range(3))

    def winners(pupil, lineup, seed, battles):
        return np.full(9, 0 if np.array_equal(lineup[0], alone) else 1)

    with (
        Coach(wager_game("practised", "practised"), 0, 1, Observer()) as coach,
        patch.object(Coach, "spar", side_effect=lambda *_: {0: sparred, 1: sparred}),
        patch.object(pupils.Pupil, "winners", winners),
    ):
        first, second = coach.learn_together({0: alone, 1: greedy}).values()
    assert (first.max(), second.max()) == (1, 0)
