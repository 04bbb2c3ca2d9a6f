"""Goals that name only combatants and rounds work in every system."""

import pytest

from events.core.roster import Goal, Status
from sim import fight, load, run
from sim.engine.combatants import set_status
from sim.engine.goals.intentions import goal_of
from sim.engine.goals.verdict import judge
from tests.support.scripted import ScriptedTable

every_system = pytest.mark.parametrize("system", ["alternity", "fate", "rollkeep", "vehicles"])


def mirror(system, goal, fails_if=()):
    """Three against three. In the phrases, OWN and FOE stand for the first of each side."""
    plain = load(f"{system}/mirror")
    document = plain.document
    own, foe = document["combatants"]
    side = document["combatants"][own]["side"]

    def spelt(phrases):
        return [each.replace("OWN", f"{own} 1").replace("FOE", f"{foe} 1") for each in phrases]

    settings = {f"combatants.{name}.count": 3 for name in (own, foe)}
    settings |= {f"sides.{side}.goal": spelt(goal), f"sides.{side}.fails_if": spelt(fails_if)}
    return load(plain, settings), side, f"{own} 1", f"{foe} 1"


@every_system
def test_a_side_wins_only_by_defeating_the_one_it_names_in_time(system):
    scenario, side, own, foe = mirror(system, ["defeat FOE"], ["OWN down", "round 4"])
    result = run(scenario, 8, engine="python", jobs=1)
    fates = result.combatants[foe]
    assert 0 < result.sides[side].rate <= fates.fell + fates.left
    assert result.sides[side].rate + result.combatants[own].fell <= 1
    assert len(result.survival[side]) <= 1 + 4


@every_system
def test_only_the_courier_runs(system):
    scenario, side, own, foe = mirror(system, ["escape OWN"])
    scenario = load(scenario, {f"combatants.{foe.split()[0]}.arrives": 15})
    table = ScriptedTable(scenario)
    assert [goal_of(table, who) for who in range(3)] == [Goal.ESCAPE, Goal.DEFEAT, Goal.DEFEAT]
    assert f"Goal met for {side}: escape {own}." in fight(scenario).story()


def test_an_escort_is_not_won_by_the_wingman_leaving():
    table = ScriptedTable(mirror("vehicles", ["escape OWN"])[0])
    set_status(table, 1, Status.ESCAPED)
    set_status(table, 0, Status.DEAD)
    assert judge(table).winner == 1


def test_all_leave_only_once_the_rest_is_done():
    scenario, _, _, foe = mirror("rollkeep", ["defeat FOE", "escape"])
    table = ScriptedTable(scenario)
    assert goal_of(table, 0) == Goal.DEFEAT
    set_status(table, table.who(foe), Status.DOWN)
    judge(table)
    assert goal_of(table, 0) == Goal.ESCAPE
