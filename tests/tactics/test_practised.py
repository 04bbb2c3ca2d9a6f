"""Practised players, in games whose best play is known."""

from collections import Counter
from itertools import islice
from unittest.mock import patch

import pytest
from attrs import astuple

from events.conditions.sheets import Condition
from events.core.clock import RoundStarted
from events.core.maps import Footing
from events.core.notes import Choice, SharedMove
from events.core.practice import Cue, Departure, Habit, Playbook
from events.core.turns import TurnStarted
from events.records import evolve
from events.rollkeep.wounds import Body
from sim import BadInputError, fight, load, replay, run
from sim.batch.engines import Observer
from sim.batch.practice import after_practice, coaching, pupils, with_playbook
from sim.batch.practice.drills import NO_STUDIES, Drills
from sim.batch.workers import Chunk, InterpretedWorker
from sim.conditions.changes import gain
from sim.engine.fields import field_key
from sim.experiments.verdicts.watching import watch
from sim.systems.registry import BUNDLED, system_named
from sim.tactics.practised import choosing
from sim.tactics.practised.cues import (
    begin_noticing,
    level_of,
    notice_choice,
    notice_contrast,
    notice_situation,
    notice_target,
    role_of,
)
from sim.tactics.practised.scoring import find_rivals
from sim.tactics.practised.weights import (
    ALL_SLOW_CUES,
    LEVELS,
    MEANINGS,
    OCCASIONS,
    RUNNER_UP,
    first_departure,
    first_occasion,
    lookups_of,
    move_number,
)
from tests.conformance.test_conformance import assert_engines_agree
from tests.support.cli import battlefold
from tests.support.duel import DUEL_FILE, duel
from tests.support.experiments import FAST
from tests.support.practice import practise_briefly, with_odd_habits
from tests.tactics.parlour import Move, wager_game


@pytest.fixture(autouse=True)
def brief_practice(monkeypatch):
    practise_briefly(monkeypatch)


def guesser_wins(*arguments, **keys):
    return run(wager_game(*arguments, **keys), 2000, **FAST).sides["guesser"].rate


@pytest.mark.parametrize("tactics", ["practised", "practiced", ["fire if round > 1", "practised"]])
def test_it_finds_the_better_move(tactics):
    assert guesser_wins(tactics) == pytest.approx(0.8, abs=0.03)


def test_a_draw_is_no_better_than_a_loss():
    """It wins one time in ten, and could draw every time."""
    assert run(wager_game(["never attack", "practised"], ["fidget"]), 500, **FAST).draws == 0


def test_it_learns_from_a_systems_own_cue():
    assert guesser_wins("practised", "random", "shown_coin") == 1


def test_it_cannot_guess_dice_to_come_and_so_stays_greedy():
    result = run(wager_game("practised", "random", "coin_to_toss"), 500, **FAST)
    assert result.digest == run(wager_game("greedy", "random", "coin_to_toss"), 500, **FAST).digest
    assert "nothing better than greedy" in result.to_json()["players"]["guesser"]


def test_it_notices_the_same_whatever_a_foe_has_declared():
    game = wager_game("practised", "random", "hidden_coin")
    playbook = Playbook(2, habits=(Habit(0, Move.GUESS, Cue.ALWAYS, 0, 1),))
    seen = list(watch(with_playbook(game, playbook), 0, seed=0))
    assert len(seen) > 100
    assert len({each.cues for each in seen}) == 1


def learned(scenario, seed=0, jobs=1):
    """Briefly, and past the cache."""
    with (
        patch.multiple(coaching, BATCHES=12, JOINT_BATCHES=8),
        patch.object(coaching, "remembered", lambda key, learn: learn()),
        patch.object(pupils, "LARGEST_BATCH", 24),
        patch.object(pupils, "FEWEST_DEALS", 4),
    ):
        return after_practice(scenario, seed, jobs).state[Playbook][0]


def test_the_seed_alone_decides_what_is_learned():
    game = wager_game("practised", "practised")
    playbook = learned(game)
    assert playbook.habits and playbook.repertoire
    assert playbook == learned(game, jobs=3) != learned(game, seed=1)
    with patch.object(coaching, "worker_class", return_value=InterpretedWorker):
        assert learned(game) == playbook


@pytest.mark.parametrize("foe", ["greedy", "practised"])
def test_no_seed_serves_twice_and_none_is_the_users(foe):
    """But for trials, where rivals meet the same dice."""
    drilled, judged, play = [], set(), Drills.play

    def spy(drills, seed, battles, studies=NO_STUDIES, first=0):
        drilled.append(seed) if studies.learner else judged.add(seed)
        return play(drills, seed, battles, studies, first)

    with patch.object(Drills, "play", spy):
        learned(wager_game("practised", foe), seed=5)
    assert judged and len(drilled) == len(set(drilled))
    assert not judged & set(drilled) and 5 not in {*judged, *drilled}


def test_what_is_learned_is_kept_for_that_fight_and_seed(tmp_path, monkeypatch):
    class Counting(Observer):
        batches = 0

        def practising(self, sides, batches, of):
            self.batches += 1

    def learns(scenario, seed):
        after_practice(scenario, seed, 1, observer := Counting())
        return observer.batches > 0

    monkeypatch.setattr("sim.batch.practice.storing.cache_folder", lambda: tmp_path)
    monkeypatch.setattr(coaching, "BATCHES", 2)
    game, other = wager_game("practised"), wager_game("practised", "random")
    asked = [(game, 0), (game, 0), (game, 1), (other, 0)]
    assert [learns(*each) for each in asked] == [True, False, True, True]


def test_a_fight_that_is_too_long_to_practise_is_refused(monkeypatch):
    monkeypatch.setattr(pupils, "BATCH_WORK", 10)
    with pytest.raises(BadInputError, match=r"too long to practise: .* lower max_rounds"):
        learned(wager_game("practised"))


@pytest.mark.parametrize(("move", "is_scored"), [(Move.ATTACK, True), (Move.GUESS, False)])
def test_a_question_is_scored_only_if_a_move_on_offer_has_weights(move, is_scored):
    playbook = Playbook(2, habits=(Habit(0, move, Cue.ALWAYS, 0, 1),))
    game = with_playbook(wager_game("practised"), playbook)
    with patch.object(choosing, "score_choices", wraps=choosing.score_choices) as score:
        InterpretedWorker(game).play(Chunk(0, 0, 1))
    assert score.called == is_scored
    assert next(watch(game, 0, seed=0)).cues


def test_it_makes_no_departure_that_is_outside_its_repertoire():
    def departures(scenario):
        seen = (each.departure for each in islice(watch(scenario, 0, seed=0), 200))
        return {Departure(0, each.usual, each.chosen) for each in seen if each}

    scenario = with_odd_habits("rollkeep/mirror")
    kept, *others = sorted(departures(scenario), key=astuple)
    playbook = evolve(scenario.state[Playbook][0], repertoire=(kept,))
    assert others and departures(with_playbook(scenario, playbook)) == {kept}


@pytest.mark.parametrize("name", ["fate/mirror", "vehicles/mirror"])
def test_passing_over_what_cannot_matter_changes_no_choice(name):
    scenario, chunk = with_odd_habits(name), Chunk(0, 0, 2)
    thorough = InterpretedWorker(scenario)
    everything = len(thorough.table.weighted)
    thorough.table.weighted, thorough.table.ceilings = [-1] * everything, [10**6] * everything
    thorough.table.of_targets = thorough.table.weighted
    assert InterpretedWorker(scenario).play(chunk).digest == thorough.play(chunk).digest


@pytest.mark.parametrize("system", BUNDLED)
def test_every_move_of_a_bundled_system_has_weights_of_its_own(system):
    moves = [*SharedMove, *system_named(system).vocabulary.moves]
    assert len(set(map(move_number, moves))) == len(moves)


def test_it_notices_a_targets_state():
    scenario = with_odd_habits("rollkeep/duel")
    table = scenario.table()
    table.start_battle(0, 0)
    for event in (RoundStarted(1), TurnStarted(1, 0, 1)):
        table.emit(event)
    gain(table, 1, Condition.PRONE)
    begin_noticing(table, 0)
    notice_target(table, 0, 1, watches=0)
    metres = table.rules.distance(table, 0, 1)
    assert {MEANINGS[slot] for slot in table.cues[: table.cued]} == {
        *((Cue.TARGET, 1), (Cue.PAIR, 1), (Cue.ROUND_TARGET, 1), (Cue.TARGET_ACTED, 1)),
        *((Cue.TARGET_HEALTH, 0), (Cue.TARGET_CONDITION, Condition.PRONE), (Cue.NEAREST, 0)),
        (Cue.TARGET_RANGE, metres.bit_length()),
    }


def test_on_a_map_it_notices_its_own_square_and_where_a_walk_ends():
    table = with_odd_habits("rollkeep/warehouse").table()
    table.start_battle(0, 0)
    walk = Choice(SharedMove.GO, option=30)
    notice_situation(table, 0, walk)
    notice_choice(table, 0, walk, 0)
    noticed = {MEANINGS[slot] for slot in table.cues[: table.cued]}
    assert {(Cue.SQUARE, table.row(Footing, 0).square), (Cue.TO_SQUARE, 30)} <= noticed


def test_it_notices_a_targets_tracked_numbers_and_a_choices_option_and_amount_together():
    scenario = with_odd_habits("rollkeep/duel")
    table = scenario.table()
    table.start_battle(0, 0)
    table._rows[Body][1] = evolve(table.row(Body, 1), fatigue=2)
    keys = [each.key for each in scenario.state[Playbook][0].watches]
    fatigue = keys.index(field_key(Body, "fatigue"))
    table.learner, table.heeded = 1, ALL_SLOW_CUES
    notice_choice(table, 0, Choice(0, 1, option=3, amount=1), rank=0)
    assert {MEANINGS[slot] for slot in table.cues[: table.cued]} >= {
        (Cue.TARGET_FIELD, fatigue * LEVELS + level_of(2)),
        (Cue.OPTION_AMOUNT, 3 * LEVELS + level_of(1)),
    }


def test_a_learner_sees_a_target_alike_for_each_choice_and_afresh_for_each_question():
    def noticed(move, target):
        begins = table.cued
        notice_choice(table, 0, Choice(move, target), rank=0)
        return table.cues[begins : table.cued]

    table = with_odd_habits("rollkeep/duel").table()
    table.start_battle(0, 0)
    table.learner, table.heeded = 1, ALL_SLOW_CUES
    begin_noticing(table, 0)
    upright = noticed(0, 1)
    assert noticed(0, 0) != upright == noticed(1, 1)
    gain(table, 1, Condition.PRONE)
    begin_noticing(table, 0)
    assert (Cue.TARGET_CONDITION, Condition.PRONE) in [MEANINGS[slot] for slot in noticed(0, 1)]


def offering(*offers):
    """A table with these pairs of a choice and its worth on offer. Greedy takes the first."""
    table = with_odd_habits("rollkeep/mirror").table()
    table.start_battle(0, 0)
    for index, (choice, worth) in enumerate(offers):
        table.offer(choice)
        table.worths[index] = worth
    return table


@pytest.mark.parametrize(
    ("worths", "ranks"),
    [
        ((100, 95, 20, -1), (1, 4, 6)),
        ((100, 40, 20, -1), (RUNNER_UP, 4, 6)),
        ((0, -1, -300), (6, RUNNER_UP)),
        ((0, -1), (RUNNER_UP,)),
    ],
)
def test_greedys_second_choice_stands_well_however_little_it_is_worth(worths, ranks):
    table = offering(*((Choice(), worth) for worth in worths))
    find_rivals(table, 0, len(worths), 0)
    assert tuple(table.ranks[1 : len(worths)]) == ranks


@pytest.mark.parametrize(("is_its_role", "rivals"), [(True, [2]), (False, [])])
def test_it_weighs_a_departure_only_on_the_occasions_of_its_repertoire(is_its_role, rivals):
    table = offering((Choice(0), 100), (Choice(1), 95), (Choice(1), 20), (Choice(2), 20))
    role, other = (role_of(table, 0) + apart for apart in (not is_its_role, 2))
    fourth_rank, first_rank = 0b1000 << first_occasion(role), 1 << first_occasion(other)
    made = Departure(0, 0, 1, occasions=fourth_rank | first_rank)
    table.repertoire = lookups_of(Playbook(2, repertoire=(made,)))["repertoire"]
    find_rivals(table, 0, 4, 0)
    assert table.rivals[: table.rivalled] == rivals


def test_a_rival_is_counted_by_its_choosers_role_its_rank_and_whether_it_was_made():
    table = offering((Choice(0), 100), (Choice(1), 95), (Choice(1), 20))
    table.trail, table.departures = [0, 0], Counter()
    find_rivals(table, 4, 3, 0)
    choosing.note_rivals(table, 4, 0, 2)
    choosing.count_departures(table)
    first = OCCASIONS * (first_departure(1, 0) + move_number(1))
    first += first_occasion(role_of(table, 4))
    assert table.departures == {2 * first: 1, 2 * (first + 3) + 1: 1}


@pytest.mark.parametrize(("move", "is_noticed"), [(0, False), (1, True)])
def test_the_situation_is_noticed_only_where_moves_differ(move, is_noticed):
    table = offering((Choice(0), 100), (Choice(move, option=1), 95))
    with patch.object(choosing, "notice_situation") as notice:
        choosing.pick_by_practice(table, 0, 2, 0)
    assert notice.called == is_noticed


@pytest.mark.parametrize(
    ("choice", "worth", "cues"),
    [
        (Choice(0, 0, 1), 100, set()),
        (Choice(1, 1), 95, {(Cue.GAP, 3)}),
        (Choice(0, 4), 36, {(Cue.GAP, 7), (Cue.INSTEAD, 1)}),
        (Choice(0, 1), 100, set()),  # a copy of greedy's own target
    ],
)
def test_it_notices_how_a_choice_differs_from_greedys(choice, worth, cues):
    table = offering((Choice(0, 0), 100), (choice, worth))
    notice_contrast(table, 1, 0)
    assert {MEANINGS[slot] for slot in table.cues[: table.cued]} == cues


def test_a_log_keeps_the_playbook(tmp_path):
    scenario = load(DUEL_FILE.with_name("skirmish.toml"), {"sides.town.tactics": "practised"})
    battle = fight(scenario, 3)
    battle.save(tmp_path / "fight.bflog")
    with patch.object(coaching, "Coach", side_effect=AssertionError):
        assert replay(tmp_path / "fight.bflog").start[Playbook] == battle.start[Playbook]
        battlefold("replay", tmp_path / "fight.bflog", "--verify")
    assert battle.start[Playbook][0].habits


@pytest.mark.parametrize("name", ["rollkeep/warehouse", "vehicles/mirror"])
def test_both_engines_follow_a_playbook_alike(name):
    assert_engines_agree(with_odd_habits(name), Chunk(0, 0, 1))


def test_run_says_who_played():
    said = " ".join(battlefold("run", DUEL_FILE, "-n", 10).stdout.split())
    assert "Players: all greedy. `battlefold verdict`" in said
    players = run(duel(red={"tactics": ["wait", "random"]}), 1).to_json()["players"]
    assert players == {"red": "random with a list", "blue": "greedy"}
