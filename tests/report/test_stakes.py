"""`check` says when each side wins and fails."""

import json

from sim import load
from sim.report.stakes import stakes_of
from tests.support.cli import battlefold
from tests.support.heist import heist


def test_each_goal_and_failure_is_put_in_words():
    document = heist(
        ["finish lock", "reach vault with aide", "defeat guards"],
        ["aide down", "round 9", "guards hold vault 2"],
        guards={"goal": "survive 5"},
        lock={"place": "vault", "failures": 2},
        aide={"count": 2},
        clerk={"side": "town", "noncombatant": True},
    )
    document["sides"]["town"] = {}
    assert stakes_of(load(document)) == {
        "crew": {
            "goal": [
                "lock is finished: 3 successes at vault, by thief; 2 failures would ruin it",
                "aide 1 and aide 2 are at vault",
                "guard is down, dead or routed",
            ],
            "fails_if": [
                "aide 1 or aide 2 is down or dead",
                "round 9 ends",
                "a fighter of guards is at vault, and no foe, as 2 rounds in a row end",
            ],
        },
        "guards": {"goal": ["round 5 ends with a fighter of guards standing"], "fails_if": []},
    }


def test_check_shows_plain_goals_too():
    assert "wins when all of" in battlefold("check", "vehicles/blockade-run").stdout
    (found,) = json.loads(battlefold("check", "fate/mirror", "--json").stdout)
    assert [side["goal"] for side in found["sides"].values()] == [["no foe who fights is left"]] * 2
