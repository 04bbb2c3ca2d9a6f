"""Priority lists: what each word of a line does, and what is said of a wrong one."""

from unittest.mock import patch

import pytest

from events.core.notes import Chose, SharedMove
from events.core.roster import Combatant, Tactics
from sim import BadInputError, load, run
from sim.batch.single import play_battle
from sim.batch.workers import program_of
from tests.conditions import toy_host
from tests.support.cli import battlefold, json_of
from tests.support.duel import DUEL_FILE, duel
from tests.support.scripted import of_kind
from tests.tactics.parlour import WEAPONS, Shot, parlour

RANGE = {
    "anna": {"side": "red", "hurt": 10},
    "bo": {"side": "red", "hurt": 70, "hides": True, "weapons": 1},
    "guard": {"side": "blue", "hurt": 20, "place": 5, "count": 2},
    "hurt one": {"side": "blue", "hurt": 60, "place": 7},
    "whole": {"side": "blue", "place": 6},
    "close": {"side": "blue", "hurt": 30, "place": -1},
    "far": {"side": "blue", "hurt": 40, "place": 30},
}


def gallery(*lines, **top):
    return parlour(RANGE, sides={"red": {"tactics": list(lines)}}, **top)


def shots(*lines, **top):
    """Left to greedy, Anna waits; and her first choices are guard 1, heavy pistol, 1 shot."""
    scenario = gallery(*lines, **top)
    names = scenario.names["combatants"]
    fired = of_kind(Shot, play_battle(scenario).log)
    return [(names[each.who], WEAPONS[each.weapon], each.shots) for each in fired]


@pytest.mark.parametrize(
    ("words", "victim"),
    [
        ("", "guard 1"),
        ("enemy", "guard 1"),
        ("weakest", "hurt one"),
        ("the weakest enemy", "hurt one"),
        ("strongest", "whole"),
        ("nearest", "close"),
        ("farthest", "far"),
        ("Hurt One", "hurt one"),
        ("hurt_one", "hurt one"),
        ('"guard 2"', "guard 2"),
        ("weakest guard", "guard 1"),
        ("nearest blue", "close"),
        ("enemy if target.health = 70", "close"),
        ("enemy if enemy.bruises >= 40 and distance < 10", "hurt one"),
        ("strongest if target.health < 80", "close"),
    ],
)
def test_a_line_picks_its_target_though_that_is_a_later_question(words, victim):
    assert shots(f"attack {words}") == [(victim, "heavy pistol", 1)]


@pytest.mark.parametrize(
    ("line", "shot"),
    [
        ("attack with rifle", ("guard 1", "heavy rifle", 1)),
        ("attack light pistol far", ("far", "light pistol", 1)),
        ("ATTACK far with heavy_rifle, 3 shots", ("far", "heavy rifle", 3)),
        ("attack guard 2 with 3 shots", ("guard 2", "heavy pistol", 3)),
    ],
)
def test_a_lines_details_are_kept_for_the_questions_that_follow(line, shot):
    assert shots(line) == [shot]


def test_a_later_question_may_have_a_line_of_its_own():
    assert shots("fire 2", "attack far with rifle") == [("far", "heavy rifle", 2)]


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("health == 90", True),
        ("health != 90", False),
        ("health < 90", False),
        ("health <= 90%", True),
        ("health>90", False),
        ("self.health ≥ 90", True),
        ("not health < 50", True),
        ("round = 1", True),
        ("round > 1", False),
        ("allies = 1 and enemies = 6", True),
        ("allies = 1 and enemies = 5", False),
        ("bruises = 10", True),
        ("bruises", True),
        ("bruises_bruises > 10", False),
        ("not whole.bruises", True),
        ("ally.health = 30", True),
        ("ally.health = 90", False),
        ("enemy.health = 40", True),
        ("enemy.health = 30", False),
        ("hurt one.distance = 7", True),
        ("distance = 1", True),
        ("distance = 5", False),
        ("bo.standing", True),
        ("bo.down", False),
        ("ally.dying", False),
    ],
)
def test_a_line_fires_only_when_its_conditions_hold(condition, holds):
    scenario = gallery(f"attack if {condition}")
    for engine in ("python", "compiled"):
        assert run(scenario, 1, engine=engine, jobs=1).tactics[0].fired == holds


def test_the_first_line_that_can_fire_does_and_greedy_is_the_fallback():
    lines = "attack if ally.down", "attack far if round = 2", "attack close if round < 3"
    assert [victim for victim, *_ in shots(*lines, max_rounds=3)] == ["close", "far"]
    fired = [each.fired for each in run(gallery(*lines, max_rounds=3), 10, jobs=1).tactics]
    assert fired == [0, 10, 10]


def test_whoever_lacks_a_lines_weapon_goes_without_the_line():
    anna, bo, *_ = gallery("attack with rifle", "wait").state[Combatant]
    assert [[order.number for order in each.orders] for each in (anna, bo)] == [[0, 1], [1]]


def test_a_combatants_own_tactics_replace_its_sides():
    combatants = RANGE | {"anna": {"side": "red", "tactics": "attack far"}}
    scenario = parlour(combatants, sides={"red": {"tactics": ["attack close"]}})
    fired = {each.owner: each.fired for each in run(scenario, 1, jobs=1).tactics}
    assert fired == {"anna": 1, "red": 0}


@pytest.mark.parametrize("last", list(Tactics))
def test_a_last_line_may_name_the_fallback(last):
    anna = gallery("attack far", last.name.lower()).state[Combatant][0]
    assert (anna.tactics, len(anna.orders)) == (last, 1)


@pytest.mark.parametrize(("level", "aided"), [(1, False), (2, True)])
def test_first_aid_goes_to_an_ally_who_bleeds_enough(level, aided):
    document = {
        "system": "toy",
        "max_rounds": 1,
        "combatants": {
            "medic": {"side": "red", "tactics": ["first aid ally if ally.bleeding >= 2"]},
            "patient": {"side": "red", "conditions": {"bleeding": level}},
            "foe": {"side": "blue"},
        },
    }
    with patch("sim.scenario.loading.find_system", return_value=toy_host.SYSTEM):
        scenario = load(document)
    medics = [each.choice for each in of_kind(Chose, play_battle(scenario).log) if each.who == 0]
    assert run(scenario, 1, engine="python").tactics[0].fired == aided
    assert not aided or (medics[0].move, medics[0].target) == (SharedMove.FIRST_AID, 1)


def test_editing_a_list_or_changing_tactics_compiles_nothing():
    tactics = ["greedy", "search", ["attack weakest"], ["attack blue if taken > 3", "random"]]
    scenarios = [load(duel({"tactics": each})) for each in tactics]
    assert len({program_of(each).fingerprint for each in scenarios}) == 1


def test_run_shows_how_often_each_line_fired():
    lines = 'combatants.first.tactics=["attack if round = 1", "attack if round > 999"]'
    arguments = "run", DUEL_FILE, "-n", 20, "--jobs", 1, "--set", lines
    once, never = json_of(*arguments)["tactics"]
    line = {"owner": "first", "line": "attack if round = 1", "fired": 20, "per_battle": 1.0}
    assert once == line | {"low": 1.0, "high": 1.0}
    assert (never["line"], never["fired"], never["per_battle"]) == ("attack if round > 999", 0, 0)
    text = " ".join(battlefold(*arguments).stdout.split())
    assert "first attack if round = 1 20 1.00 ±0.00 first attack if round > 999 0 never" in text


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("atack weakest", 'no move "atack"; did you mean "attack"'),
        ("serch", 'did you mean "search"'),
        ("first_aid ally", 'no move "first_aid"'),
        ("attack weakst", 'did you mean "weakest"'),
        ("attack gard", 'did you mean "guard"'),
        ("attack far with hevy rifle", 'did you mean "heavy rifle"'),
        ("attack far with wait", 'give "wait" a line of its own'),
        ("attack if helth < 3", 'no fact "helth"; did you mean "health"'),
        ("attack if bleeding", 'no fact "bleeding"'),
        ("attack if aly.health < 3", 'did you mean "ally"'),
        ("attack if ally.round < 3", 'without "ally."'),
        ("attack if enemy.down", "never means the down"),
        ("attack if health < half", 'whole number after "health <"'),
        ("attack if health =< 3", 'no sign "=<"'),
        ("attack if round = 1 or round = 2", "a line for each case"),
        ("attack if round = 1 if health", '"if" once'),
        ("attack if", "write a condition"),
        ("if round = 1", "begin with a move"),
        ("", "begin with a move"),
        ("greedy", "only be the last line"),
        ("attack " * 99, "too long"),
    ],
)
def test_a_wrong_line_is_reported_at_load_with_its_fix(line, complaint):
    with pytest.raises(BadInputError) as caught:
        gallery("wait", line, "attack")
    (problem,) = caught.value.problems
    assert problem.startswith("sides.red.tactics.2: ")
    assert complaint in problem


def test_nearest_needs_a_system_with_distances(monkeypatch):
    assert load(duel({"tactics": ["attack nearest"]})).system.rules.distance
    monkeypatch.delattr("d20_duel.distance")
    with pytest.raises(BadInputError, match="d20 has no distances"):
        load(duel(sides={"red": {"targets": "nearest"}}))
    with pytest.raises(BadInputError, match="d20 has no distances"):
        load(duel({"tactics": ["attack nearest"]}))


def test_targets_on_a_side_of_random_players_is_a_mistake():
    sides = {"red": {"tactics": "random", "targets": "spread"}}
    with pytest.raises(BadInputError, match=r"sides\.red\.targets: random players ignore this"):
        load(duel(sides=sides))
    assert load(duel({"tactics": "greedy"}, sides=sides))
