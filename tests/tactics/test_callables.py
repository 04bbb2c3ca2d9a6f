"""A Python function as a player."""

import pytest

from sim import BadInputError, UserError, fight, load, run
from sim.scenario.loading import with_players
from tests.support.duel import duel
from tests.tactics.parlour import coin_game

MELEE = duel({"count": 2}, {"count": 3, "hit_points": 9})


def strongest(question):
    return max(question.options, key=lambda option: question.health[option.target])


def test_a_function_makes_its_sides_choices():
    asked = []

    def last(question):
        asked.append(question)
        return len(question.options) - 1

    result = run(MELEE, 20, set={"max_rounds": 1}, players={"red": last})
    assert result.engine == "python"
    assert result.combatants["blue 1"].taken == 0 < result.combatants["blue 3"].taken
    assert {question.who for question in asked} == {"red 1", "red 2"}
    first = asked[0]
    assert (first.side, first.round, len(first.allies)) == ("red", 1, 1)
    assert first.enemies == ("blue 1", "blue 2", "blue 3")
    assert list(map(str, first.options)) == [f"attack {name}" for name in first.enemies]


def test_none_leaves_the_choice_to_the_scenarios_tactics():
    assert run(MELEE, 20, players={"red": lambda _: None}).digest == run(MELEE, 20).digest


def test_fight_plays_the_same_battle_as_run():
    players = {"blue": strongest, "red 1": strongest}
    events = [fight(MELEE, battle=each, players=players).to_json()["events"] for each in range(9)]
    assert sum(events) == run(MELEE, 9, players=players).events != run(MELEE, 9).events


def test_a_combatants_own_function_comes_before_its_sides():
    callables = with_players(load(MELEE), {"Blue 2": min, "blue": max}).callables
    assert callables == {2: max, 3: min, 4: max}


def test_a_search_never_asks_a_function_what_it_would_do():
    asked = []
    run(coin_game("hidden_coin"), 3, players={"hider": lambda each: asked.append(each) or 0})
    assert len(asked) == 3


@pytest.mark.parametrize("answer", [7, -1, "attack", True])
def test_an_answer_that_is_no_option_is_explained(answer):
    with pytest.raises(UserError, match=r"battle 0: the player for red \d returned .*from 0 to 2"):
        run(MELEE, 1, players={"red": lambda question: answer})


def test_a_functions_own_error_is_named_and_kept():
    with pytest.raises(UserError, match=r"the player for red \d failed with KeyError") as caught:
        run(MELEE, 1, players={"red": lambda question: question.health["nobody"]})
    assert isinstance(caught.value.__cause__.__cause__, KeyError)


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ({"players": {"redd": strongest}}, 'did you mean "red"'),
        ({"players": {"red": "greedy"}}, "give a function"),
        ({"players": strongest}, "give a dict"),
        ({"players": {"red": strongest}, "engine": "compiled"}, "players"),
    ],
)
def test_wrong_players_are_refused(arguments, complaint):
    with pytest.raises(BadInputError, match=complaint):
        run(MELEE, 1, **arguments)
