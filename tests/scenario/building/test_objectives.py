"""Goals that name nobody, or can never be met, are refused with the reason."""

import tomllib

import jsonschema
import pytest
from attrs import evolve
from d20_duel import SYSTEM

from sim import BadInputError, load
from sim.interface.goals import GoalSupport
from sim.scenario.loading import build
from sim.scenario.schema import scenario_schema
from tests.support.duel import DUEL_FILE
from tests.support.heist import heist


@pytest.mark.parametrize(
    ("document", "message"),
    [
        (heist("defeat gaurd"), 'goal: there is no combatant "gaurd"; did you mean "guard"'),
        (heist("defeat aide", aide={"count": 0}), 'there is no combatant "aide"'),
        (heist("reach valt"), 'there is no place "valt"; did you mean "vault"'),
        (heist("finish bomb"), 'there is no task "bomb"'),
        (heist(fails_if=["cops reach vault"]), 'fails_if: there is no side "cops"'),
        (heist("win"), '"hold PLACE 3" or "finish TASK", not "win"'),
        (heist([]), "write at least one of"),
        (heist(fails_if=["thief hurt"]), 'write "NAME down"'),
        (heist("defeat thief"), "thief is on this side"),
        (heist("reach vault with guard"), 'give them side = "crew"'),
        (heist("escape thief"), "d20 has no way to escape"),
        (heist("finish lock", lock={"skill": "lore"}), 'nobody of crew may try "lore"'),
        (heist("finish lock", lock={"by": "aide"}, aide={}), "among those that `by` names"),
        (heist("finish lock", lock={"place": "attic"}), "tasks.lock.place: there is no place"),
        (heist("hold vault 13"), "the fight ends first; max_rounds is 12"),
        (heist(fails_if=["round 13"]), "the fight ends first"),
        (heist("survive 4", ["round 4"]), "the side fails at the end of round 4"),
        (heist("hold vault 3", ["round 4"], thief={"arrives": 3}), "it takes until round 5"),
        (heist("defeat guard", ["round 2"], guard={"arrives": 3}), "it takes until round 3"),
        (heist("defeat aide", aide={"count": 3}), "aide 1 is on this side"),
        (heist("defeat guard", ["guard down"]), "meeting it fails the side"),
        (heist(fails_if=["crew reach vault"]), "the side's own deed"),
        (heist("reach vault with aide", aide={"noncombatant": "cower"}), "aide only cowers"),
        (heist(aide={"noncombatant": "flee"}), "d20 has no way to escape"),
        (heist(thief={"noncombatant": True}), "two sides with someone who fights"),
        (heist() | {"places": {"vault": "far"}}, "places.vault: write east, north and a radius"),
        (heist() | {"places": {"vault": [1, 1, -1]}}, "a radius cannot be less than 0"),
        (heist(guard={"x": 9}) | {"size": [10, 10]}, "places.vault: this is off the ground"),
        (heist(thief={"tactics": "go to attic"}), "attic"),
    ],
)
def test_a_mistake_gets_one_message(document, message):
    with pytest.raises(BadInputError) as caught:
        load(document)
    (problem,) = caught.value.problems
    assert message in problem


def test_a_system_refuses_the_keys_that_it_has_no_hooks_for():
    document = heist(["finish lock", "reach vault"], aide={"noncombatant": True})
    bare = evolve(SYSTEM, goals=GoalSupport())
    with pytest.raises(BadInputError, match="d20 has no rules for noncombatants"):
        build(document, "heist", system=bare)
    del document["combatants"]["aide"]
    with pytest.raises(BadInputError, match=r"(?s)d20 has no places.*d20 has no rules for tasks"):
        build(document, "heist", system=bare)


def test_check_remarks_on_an_idle_task_and_on_a_goal_that_is_already_met():
    idle, met = load(heist("reach vault", thief={"x": 12})).remarks
    assert 'no goal names the task "lock"' in idle and "true from the start" in met


def test_the_schema_knows_the_keys():
    document = tomllib.loads(DUEL_FILE.with_name("vault.toml").read_text())
    jsonschema.validate(document, schema := scenario_schema(["d20"]))
    document["tasks"]["lock"]["succeses"] = 1
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(document, schema)


def test_retry_is_said_to_do_nothing_without_failures():
    (warning,) = load(heist("finish lock", lock={"retry": True})).warnings
    assert "tasks.lock.retry: this does nothing while failures is 0" in warning
