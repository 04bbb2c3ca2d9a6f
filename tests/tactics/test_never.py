"""A `never` line forbids a choice to whatever player follows it."""

import pytest

from events.core.notes import Chose
from sim import BadInputError, fight, load, run
from sim.batch.workers import Chunk
from tests.conformance.test_conformance import assert_engines_agree
from tests.support.practice import practise_briefly
from tests.support.scripted import of_kind
from tests.tactics.parlour import wager_game
from tests.tactics.test_lists import gallery, shots


@pytest.mark.parametrize(
    ("lines", "shot"),
    [
        (["never wait"], ("guard 1", "heavy pistol", 1)),
        (["never wait", "never target guard"], ("hurt one", "heavy pistol", 1)),
        (["never wait", "Never use heavy pistol"], ("guard 1", "light pistol", 1)),
        (["attack", "wield heavy", "never pistol"], ("guard 1", "heavy rifle", 1)),
        (
            ["never wait", "never target enemy if target.health > 50"],
            ("hurt one", "heavy pistol", 1),
        ),
    ],
)
def test_the_best_of_what_is_left_is_chosen(lines, shot):
    assert shots(*lines) == [shot]


def test_a_line_whose_condition_fails_forbids_nothing():
    assert shots("never wait if round > 1") == []


def test_where_all_is_forbidden_nothing_is():
    assert shots("never wait", "never target") == [("guard 1", "heavy pistol", 1)]


@pytest.mark.parametrize("player", ["greedy", "random", "search", "practised"])
def test_it_binds_every_player(player, monkeypatch):
    """Only an attack wins more than 30%."""
    practise_briefly(monkeypatch)
    game = wager_game(["never attack", "never fire", player])
    result = run(game, 600, engine="compiled", jobs=1)
    assert result.draws == 0
    assert result.sides["guesser"].rate == pytest.approx(0.3, abs=0.06)


def test_a_line_fires_when_it_changes_an_answer():
    result = run(gallery("never wait", "never fidget"), 3, engine="python", jobs=1)
    assert [line.fired for line in result.tactics] == [3, 0]


def test_both_engines_obey_alike():
    assert_engines_agree(gallery("never wait", "never pistol", "random"), Chunk(0, 0, 20))


def test_a_weapon_alone_is_forbidden_in_a_real_system():
    def weapons_used(*lines):
        weapons = {"combatants.red.weapons": ["pistol", "rifle"], "sides.red.tactics": list(lines)}
        battle = fight(load("rollkeep/mirror", weapons))
        reds = [who for who, name in enumerate(battle.names["combatants"]) if "red" in name]
        vocabulary, scene = battle.system.vocabulary, battle.scenario()
        return {
            scene.names["weapons"][row.name]
            for each in of_kind(Chose, battle.events)
            if each.who in reds and vocabulary.move(each.choice.move) == "attack"
            for record, rows in battle.start.items()
            if record.__name__ == "Weapon"
            for row in [rows[each.choice.option]]
        }

    assert "pistol" in weapons_used("never rifle") - weapons_used("never pistol")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("never", "say what is forbidden"),
        ("never rifel", "rifle"),
        ("never target weakest", "not weakest"),
    ],
)
def test_a_wrong_line_is_refused(line, message):
    with pytest.raises(BadInputError, match=message):
        gallery(line)
