"""Grapples and throws."""

from events.rollkeep.notes import Attempted, Move, Purpose, Spot, Thrown
from events.rollkeep.sheets import Check, Fighter
from sim.plugin import Table, conditions, goals
from sim.plugin.conditions import Condition, has
from sim.systems.rollkeep.rules.attacks import land_hit
from sim.systems.rollkeep.rules.checks import beats
from sim.systems.rollkeep.rules.nerves import provoke


def grapple(table: Table, who: int, target: int) -> None:
    target = goals.step_in(table, who, target)
    table.note(Attempted(who, Move.GRAPPLE, target))
    if beats(table, who, target, Purpose.GRAPPLE, Check.GRAPPLE):
        conditions.gain(table, target, Condition.GRAPPLED, who)
    provoke(table, target)


def throw(table: Table, who: int, target: int) -> None:
    target = goals.step_in(table, who, target)
    table.note(Attempted(who, Move.THROW, target))
    if beats(table, who, target, Purpose.THROW, Check.THROW):
        table.note(Thrown(target))
        if not has(table, target, Condition.PRONE):
            conditions.gain(table, target, Condition.PRONE, who)
        conditions.let_go(table, target)
        land_hit(table, who, target, table.row(Fighter, who).unarmed, 0, Spot.BODY)
    provoke(table, target)
