"""The order of play: arrival, initiative, and the start of a round."""

from events.rollkeep.nerves import Nerve
from events.rollkeep.notes import Purpose
from events.rollkeep.sheets import Check, Fighter, Options, Traits
from events.rollkeep.wounds import Body
from sim.plugin import NOBODY, Table, conditions, is_present, is_standing, maps, step_by_initiative
from sim.plugin.conditions import Condition
from sim.systems.rollkeep.rules.checks import score
from sim.systems.rollkeep.rules.nerves import meet_fear
from sim.systems.rollkeep.rules.surprise import spring_ambush
from sim.systems.rollkeep.rules.wounds import feel_fatigue, feel_wounds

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
    for who in range(table.count(Nerve)):
        if table.row(Nerve, who).fear_to_face and is_standing(table, who):
            meet_fear(table, who)


def arrive(table: Table, who: int) -> None:
    """What someone brings to the fight takes effect."""
    if not is_present(table, who):
        return
    maps.make_room(table, who)
    body = table.row(Body, who)
    if body.wounds or body.fatigue:
        feel_wounds(table, who, NOBODY)
        feel_fatigue(table, who)
    if table.row(Traits, who).blind:
        conditions.gain(table, who, Condition.BLINDED)
    conditions.arrive(table, who)
