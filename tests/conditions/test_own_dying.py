"""Asphyxiation beside Alternity's own dying rule."""

import pytest

from events.conditions.sheets import Condition
from events.core.roster import NOBODY, Presence, Status
from sim.conditions.changes import gain
from sim.systems.alternity.rules.damage import mark
from sim.systems.alternity.rules.injuries import apply_injuries
from tests.support.scripted import ScriptedTable


def lose_air(table):
    gain(table, 0, Condition.ASPHYXIATING)


def take_a_mortal(table):
    mark(table, 0, NOBODY, 0, 0, 0, 1)
    apply_injuries(table, 0)


@pytest.mark.parametrize(
    ("mishaps", "rules", "dies"),
    [
        ((lose_air, take_a_mortal), {}, True),
        ((take_a_mortal, lose_air, take_a_mortal), {}, False),
        ((take_a_mortal, lose_air), {"dying_then_asphyxia": "dead"}, True),
    ],
)
def test_only_becoming_dying_while_asphyxiating_kills(mishaps, rules, dies):
    combatants = {"red": {"side": "red"}, "blue": {"side": "blue"}}
    table = ScriptedTable({"system": "alternity", "rules": rules, "combatants": combatants})
    for mishap in mishaps:
        mishap(table)
    assert (table.row(Presence, 0).status == Status.DEAD) == dies
