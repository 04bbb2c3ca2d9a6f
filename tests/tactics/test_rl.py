"""The PettingZoo environment."""

import pickle

import numpy as np
import pytest
from pettingzoo import test as zoo

from events.core.clock import Clock
from sim import BadInputError, load
from sim.batch.single import play_battle
from sim.rl import env
from sim.scenario.loading import with_players
from sim.systems.registry import BUNDLED
from tests.support.duel import duel
from tests.tactics.parlour import coin_game

MELEE = duel({"count": 2}, {"count": 3, "hit_points": 9})
SCENARIOS = {"d20": MELEE, "no questions": duel()} | {name: f"{name}/mirror" for name in BUNDLED}
every_scenario = pytest.mark.parametrize("scenario", SCENARIOS.values(), ids=SCENARIOS)
# Its advice on style: agents here are named for sides, and observations carry their masks.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")


@every_scenario
def test_it_passes_pettingzoos_api_test(scenario):
    zoo.api_test(env(scenario), num_cycles=100)


@every_scenario
def test_it_passes_pettingzoos_seed_test(scenario):
    zoo.seed_test(lambda: env(scenario), num_cycles=20)


def play_last_options(game):
    rewards = {}
    for agent in game.agent_iter():
        observation, rewards[agent], ended, _, _ = game.last()
        game.step(None if ended else np.flatnonzero(observation["action_mask"])[-1])
    return rewards


@every_scenario
@pytest.mark.parametrize("sides", [["red"], ["red", "blue"]])
def test_an_episode_is_the_battle_that_a_function_would_play(scenario, sides):
    last = dict.fromkeys(sides, lambda question: len(question.options) - 1)
    loaded = load(scenario, {"max_rounds": 4})
    game = env(loaded, sides=sides, render_mode="ansi")
    game.reset(seed=3, options={"battle": 4})
    game.reset()
    rewards = play_last_options(game)
    table = play_battle(with_players(loaded, last), 3, 5)
    assert game.unwrapped._table.state == table.state
    assert game.unwrapped._table.digest == table.digest
    by_winner = {-1: (0, 0), 0: (1, -1), 1: (-1, 1)}[table.row(Clock).winner]
    assert rewards == dict(zip(sides, by_winner, strict=False))
    assert "Round 1" in game.render()


def test_an_observation_describes_the_state_and_each_choice():
    game = env(MELEE, sides="red", set={"combatants.blue.count": 2})
    game.reset(seed=0)
    observation, *_, info = game.last()
    seen = dict(zip(game.unwrapped.features, observation["observation"], strict=True))
    assert info["options"] == ("attack blue 1", "attack blue 2")
    assert observation["action_mask"].nonzero()[0].tolist() == [0, 1]
    assert (seen["Clock[0].round"], seen["Choice[1].target"]) == (1, 3)
    assert info["who"] == f"red {seen['who'] + 1:.0f}"


def test_no_observation_info_or_picture_shows_a_secret():
    views = []
    for answers in ([0], [1, 0]):
        game, view = env(coin_game("hidden_coin"), render_mode="ansi"), set()
        game.reset(seed=0)
        for answer in answers:
            assert game.agent_selection == "hider"
            view.add(repr([each.tolist() for each in game.observe("guesser").values()]))
            game.step(answer)
        observation, *rest = game.last()
        views.append((view, observation["observation"].tolist(), rest, game.render()))
    assert views[0] == views[1]


@pytest.mark.parametrize("action", [3, -1, None, 0.5])
def test_a_masked_action_is_refused_and_changes_nothing(action):
    game = env(MELEE)
    game.reset(seed=0)
    with pytest.raises(BadInputError, match="the action of red: write a whole number from 0 to 2"):
        game.step(action)
    assert set(play_last_options(game)) == {"red", "blue"}


def test_an_unknown_side_is_refused():
    with pytest.raises(BadInputError, match='did you mean "blue"'):
        env(MELEE, sides=["bleu"])


def test_unseeded_environments_play_different_battles_copies_included():
    game = env(MELEE)
    games = [game, env(MELEE), pickle.loads(pickle.dumps(game))]
    for each in games:
        each.reset()
    assert len({each.unwrapped._table.key for each in games}) == 3


def test_a_pickled_environment_goes_on_from_where_it_was():
    game = env(MELEE, set={"combatants.blue.hit_points": "5..12"}, render_mode="ansi")
    game.reset(seed=1, options={"battle": 3})
    game.step(1)
    copy = pickle.loads(pickle.dumps(game))
    assert play_last_options(copy) == play_last_options(game) and copy.render() == game.render()
    assert game.unwrapped._table.start == game.unwrapped.scenario.drawn(1, 3).state
