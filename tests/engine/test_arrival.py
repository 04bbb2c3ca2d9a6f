"""However someone enters a fight, what they bring takes effect, once."""

import attrs
import pytest

from events import fold_all
from events.conditions.afflictions import Affliction, ConditionSet
from events.conditions.sheets import Condition
from events.core.clock import RoundStarted
from events.rollkeep.wounds import Band, Body
from sim import load
from sim.engine.arrival import bring_reinforcements
from sim.play.language.lexicon import Lexicon
from sim.play.rulings.carrying_out import rule
from sim.play.rulings.ruling import Occasion
from sim.store.logs.log import Log
from sim.systems.registry import BUNDLED
from tests.support.scripted import ScriptedTable, of_kind


def with_a_latecomer(system, arrives, **keys):
    document = load(f"{system}/duel").document
    model = next(iter(document["combatants"].values()))
    late = {**model, "arrives": arrives, **keys}
    return load(document | {"combatants": document["combatants"] | {"late": late}})


def brought_in_round_one(scenario):
    table, log = ScriptedTable(scenario), Log.unplayed(scenario)
    table.steps(2)
    ruled = rule(
        Occasion(log, Lexicon(log.system, log.names, table.state), table.state), "bring late"
    )
    return table.who("late"), ruled, fold_all(table.state, ruled)


def floating(events):
    return [
        each
        for each in of_kind(ConditionSet, events)
        if each.affliction.condition == Condition.FLOATING
    ]


@pytest.mark.parametrize("system", BUNDLED)
def test_a_ruling_brings_the_conditions_that_the_appointed_round_would(system):
    scenario = with_a_latecomer(system, 2, conditions={"floating": True})
    _, ruled, state = brought_in_round_one(scenario)
    table = ScriptedTable(scenario)
    table.steps(1)
    table.emit(RoundStarted(2))
    bring_reinforcements(table)
    assert len(floating(ruled)) == len(floating(table.log)) > 0
    assert any(each.held and each.condition == Condition.FLOATING for each in state[Affliction])
    table = ScriptedTable(attrs.evolve(scenario, state=state))
    table.play_through_round(2)
    assert floating(table.log) == []


def test_a_ruling_brings_wound_penalties():
    late, _, state = brought_in_round_one(with_a_latecomer("rollkeep", 5, wounds=16))
    assert state[Body][late].band > min(Band)
