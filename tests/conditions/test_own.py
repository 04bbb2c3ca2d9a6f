"""A table's own conditions."""

import pytest

from events.conditions.afflictions import OwnConditionEnding
from events.core.notes import FIRST_OWN_REASON, Chose, Modified
from events.rollkeep.notes import Move
from events.rollkeep.wounds import Wounded
from sim import BadInputError, fight, load, run
from tests.support.scripted import of_kind
from tests.support.table import read, saved


def scenario(red=None, **burning):
    keys = {"weapons": ["pistol"], "endurance": 5}
    return {
        "system": "rollkeep",
        "max_rounds": 3,
        "conditions": {"on fire": burning},
        "combatants": {
            "red": keys | {"side": "red", "conditions": {"own": "on fire"}} | (red or {}),
            "blue": keys | {"side": "blue"},
        },
    }


def test_its_modifiers_fall_on_its_holder_and_on_attackers():
    events = fight(scenario(penalty=1, attack_penalty=2, exposed=3)).events
    found = {
        (each.who, each.amount)
        for each in of_kind(Modified, events)
        if each.reason == FIRST_OWN_REASON
    }
    assert found == {(0, -1), (0, -2), (1, 3)}


def test_it_does_its_damage_each_turn_until_its_rounds_are_over():
    battle = fight(scenario(damage=2, rounds=2))
    cause = battle.names["causes"].index("on fire")
    assert [each.points for each in of_kind(Wounded, battle.events) if each.cause == cause] == [
        4,
        4,
    ]
    assert "red is no longer on fire" in battle.story()


@pytest.mark.parametrize(("dc", "ends"), [(1, True), (40, False)])
def test_a_save_ends_it(dc, ends):
    assert bool(of_kind(OwnConditionEnding, fight(scenario(save=dc)).events)) == ends


def test_a_priority_list_can_ask_for_it():
    events = fight(scenario({"tactics": ["dodge if on fire"]})).events
    assert next(each for each in of_kind(Chose, events) if each.who == 0).choice.move == Move.DODGE


def test_a_ruling_gives_and_clears_it(tmp_path):
    log = read(saved(scenario(), tmp_path), "condition blue on fire 2")
    assert log.to_json()["state"]["combatants"][1]["conditions"][0]["condition"] == "on fire"
    cleared = read(tmp_path / "fight.json", "condition blue on fire\nclear blue on fire")
    assert not cleared.to_json()["state"]["combatants"][1]["conditions"]


def test_both_engines_play_it_alike():
    burning = scenario({"tactics": ["dodge if on fire"]}, penalty=1, exposed=1, damage=1, save=8)
    assert (
        len({run(burning, 20, engine=each, jobs=1).digest for each in ("python", "compiled")}) == 1
    )


def test_an_undeclared_one_is_refused():
    with pytest.raises(BadInputError, match="on fire"):
        load(scenario({"conditions": {"own": "on fier"}}))
