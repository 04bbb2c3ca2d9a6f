"""Search finds what greedy misses, from nothing that a player could not know."""

import threading

import pytest

from events.core.notes import Chose
from events.core.roster import Combatant
from sim import BadInputError, load, run
from sim.batch.engines import Observer, worker_maker
from sim.batch.single import play_battle
from sim.batch.workers import Chunk
from sim.engine.battle import advance, finish, is_over
from sim.engine.dice import battle_key
from sim.engine.table import HaltedError, Table
from sim.tactics import players
from tests.support.duel import duel
from tests.tactics.parlour import Move, coin_game


def guesser_wins(scenario, battles=2000):
    return run(scenario, battles, engine="compiled", jobs=1).sides["guesser"].rate


def melee(rollouts=48, **red):
    sides = {"red": {"tactics": "search", "rollouts": rollouts}}
    return load(duel({"count": 2, **red}, {"count": 3, "hit_points": 9}, sides=sides))


@pytest.mark.parametrize("game", ["shown_coin", "tossed_coin"])
def test_search_uses_what_is_known_where_greedy_guesses(game):
    assert guesser_wins(coin_game(game)) == 1
    assert guesser_wins(coin_game(game, guesser="greedy")) == pytest.approx(0.5, abs=0.04)


def test_search_cannot_call_a_coin_before_it_is_tossed():
    assert guesser_wins(coin_game("coin_to_toss")) == pytest.approx(0.5, abs=0.04)


@pytest.mark.parametrize("hider", ["random", "greedy", "search"])
def test_search_cannot_guess_a_hidden_declaration(hider):
    assert guesser_wins(coin_game("hidden_coin", hider)) == pytest.approx(0.5, abs=0.04)


def test_search_keeps_its_own_dice_while_it_imagines_the_others_secrets():
    """This hider always hides face 1; the guess is right only if the guesser's die is known."""
    scenario = coin_game("hidden_coin", "greedy")
    rules = scenario.system.rules
    with pytest.MonkeyPatch.context() as patched:
        patched.setattr(rules, "worth", lambda table, who, choice: choice.option * (who == 0))
        assert run(scenario, 30, engine="python", jobs=1).sides["guesser"].rate == 1


class Loaded(Table):
    """The hider's secret, and every die after the guess, is `face`."""

    face, guess = 0, None

    def answer(self, who, options):
        if who == 0:
            return self.face
        self.guess = super().answer(who, options)
        return self.guess

    def throw(self, who, sides):
        return super().throw(who, sides) if self.guess is None else 1 + self.face


@pytest.mark.parametrize("game", ["hidden_coin", "coin_to_toss"])
def test_an_answer_is_the_same_whatever_the_secret_or_the_dice_to_come(game):
    scenario, guesses = coin_game(game), {0: [], 1: []}
    for number in range(25):
        for face, made in guesses.items():
            table = Loaded(scenario.system.rules, players, scenario.state)
            table.face = face
            table.start_battle(battle_key(0, number), number)
            finish(table)
            made.append(table.guess)
    assert guesses[0] == guesses[1]
    assert set(guesses[0]) == {0, 1}


class Echo(Table):
    def answer(self, who, options):
        return next(self.answers)


class Recorder(Table):
    def answer(self, who, options):
        self.answers.append(super().answer(who, options))
        return self.answers[-1]


def test_rollouts_leave_no_trace():
    """A table that is simply told the same answers ends with the same log, digest and tallies."""
    scenario = melee()
    searched, told = (
        kind(scenario.system.rules, players, scenario.state, noting=True)
        for kind in (Recorder, Echo)
    )
    searched.answers = []
    told.answers = iter(searched.answers)
    for table in searched, told:
        table.start_battle(battle_key(0, 0), 0)
        finish(table)
    assert searched.rollout_table.events > 0
    for name in ("log", "state", "events", "digest", "dealt", "taken", "tolls"):
        assert getattr(searched, name) == getattr(told, name)


@pytest.mark.parametrize("scenario", [melee, lambda: coin_game("hidden_coin", "search")])
def test_both_engines_search_alike(scenario):
    slow, fast = (run(scenario(), 5, engine=engine, jobs=1) for engine in ("python", "compiled"))
    assert slow.tally == fast.tally


@pytest.mark.parametrize("budget", [1, 20, 100, 400])
def test_a_question_costs_no_more_rollouts_than_the_budget(budget):
    table, spent = melee(budget).table(), []
    start, answer = table.rollout_table.start_battle, table.answer
    table.rollout_table.start_battle = lambda *given: (spent.append(spent.pop() + 1), start(*given))
    table.answer = lambda *given: (spent.append(0), answer(*given))[1]
    table.start_battle(battle_key(0, 0), 0)
    for _ in range(4):
        advance(table)
    assert not is_over(table)
    assert budget // 10 <= max(spent) <= budget


def test_too_small_a_budget_to_be_sure_plays_as_greedy():
    greedy = load(duel({"count": 2}, {"count": 3, "hit_points": 9}))
    assert run(melee(4), 50, jobs=1).digest == run(greedy, 50, jobs=1).digest


def test_a_story_of_a_search_has_each_answer_once():
    log = play_battle(coin_game("shown_coin")).log
    assert sum(isinstance(each, Chose) and each.choice.move == Move.GUESS for each in log) == 1


@pytest.mark.parametrize("engine", ["python", "compiled"])
def test_a_search_can_be_halted(engine):
    endless = duel({"count": 200, "hit_points": 999}, {"count": 200, "hit_points": 999})
    scenario = load(endless, {"sides.red.tactics": "search", "sides.red.rollouts": 100_000})
    worker = worker_maker(scenario, engine, False, Observer())()
    threading.Timer(0.2, worker.halt).start()
    with pytest.raises(HaltedError):
        worker.play(Chunk(0, 0, 1))


def test_a_combatants_own_budget_comes_before_its_sides():
    sides = {"red": {"tactics": "search", "rollouts": 50}, "blue": {"tactics": "search"}}
    document = duel(sides=sides)
    document["combatants"]["boss"] = {"side": "red", "rollouts": 900}
    assert [each.rollouts for each in load(document).state[Combatant]] == [50, 1024, 900]


def test_a_budget_that_nobody_spends_is_a_mistake():
    with pytest.raises(BadInputError, match=r"sides\.red\.rollouts: nobody searches"):
        load(duel(sides={"red": {"rollouts": 50}}))
