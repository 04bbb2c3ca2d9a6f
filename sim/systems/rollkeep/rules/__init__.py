"""Roll-and-keep as the engine sees it: turns, by initiative."""

from events.rollkeep.nerves import Nerve
from events.rollkeep.notes import Purpose
from events.rollkeep.sheets import Check, Fighter, Options, Traits
from events.rollkeep.wounds import Body
from sim.plugin import (
    NOBODY,
    Combatant,
    Table,
    conditions,
    is_present,
    is_standing,
    step_by_initiative,
)
from sim.plugin.conditions import Condition
from sim.plugin.conditions import make_last_checks as aftermath
from sim.systems.rollkeep.rules import host
from sim.systems.rollkeep.rules.checks import score
from sim.systems.rollkeep.rules.choices import Turn
from sim.systems.rollkeep.rules.dice import MOST_ROLLED, Exploded
from sim.systems.rollkeep.rules.movement import distance
from sim.systems.rollkeep.rules.nerves import meet_fear
from sim.systems.rollkeep.rules.surprise import spring_ambush
from sim.systems.rollkeep.rules.surveying import Patient, Sighting, Survey
from sim.systems.rollkeep.rules.turn import take_turn
from sim.systems.rollkeep.rules.wounds import feel_fatigue, feel_wounds, health

__all__ = [
    "SCRATCH",
    "aftermath",
    "arrive",
    "begin_battle",
    "begin_round",
    "distance",
    "health",
    "host",
    "initiative",
    "step",
    "take_turn",
]

#: A fight has two combatants at least, and they share the rows for a roll's exploded dice.
SCRATCH = {Turn: 1, Survey: 1, Sighting: 1, Patient: 1, Exploded: MOST_ROLLED // 2}
ABOVE_ANY_AGILITY = 100


def step(table: Table) -> None:
    step_by_initiative(table, table.row(Options).initiative_each_round)


def initiative(table: Table, who: int) -> int:
    total = score(table, who, Purpose.INITIATIVE, Check.INITIATIVE)
    return total * ABOVE_ANY_AGILITY + table.row(Fighter, who).agility


def begin_battle(table: Table) -> None:
    spring_ambush(table)


def begin_round(table: Table) -> None:
    conditions.begin_round(table)
    for who in range(table.count(Combatant)):
        if table.row(Nerve, who).fear_to_face and is_standing(table, who):
            meet_fear(table, who)


def arrive(table: Table, who: int) -> None:
    """What someone brings to the fight takes effect."""
    if not is_present(table, who):
        return
    body = table.row(Body, who)
    if body.wounds or body.fatigue:
        feel_wounds(table, who, NOBODY)
        feel_fatigue(table, who)
    if table.row(Traits, who).blind:
        conditions.gain(table, who, Condition.BLINDED)
    conditions.arrive(table, who)
