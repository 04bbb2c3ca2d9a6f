"""Small d20 fights that are about something. Nobody can be hit unless a test says so."""

from events.core.clock import Clock
from sim.engine.battle import finish
from sim.engine.combatants import set_status
from sim.engine.goals.verdict import judge
from tests.support.scripted import ScriptedTable

CREW, GUARDS = 0, 1
ROOTED = {"speed": 0}
DEADLY = {"to_hit": 200, "damage_bonus": 100}
#: Every try succeeds.
LOCK = {"skill": "locks", "successes": 3, "difficulty": 1}


def heist(goal="defeat", fails_if=(), guards=None, lock=None, **combatants):
    """A thief at 0 and a guard who stays at 50, with a vault at 12 between them."""
    cast = {
        "thief": {"side": "crew", "skills": {"locks": 0}, "initiative": 9},
        "guard": {"side": "guards", "x": 50, **ROOTED},
    }
    for name, keys in combatants.items():
        cast[name] = cast.get(name, {"side": "crew"}) | keys
    return {
        "system": "d20",
        "max_rounds": 12,
        "places": {"vault": [12, 0, 0]},
        "tasks": {"lock": LOCK | (lock or {})},
        "sides": {"crew": {"goal": goal, "fails_if": list(fails_if)}, "guards": guards or {}},
        "combatants": {name: {"armor_class": 99} | keys for name, keys in cast.items()},
    }


def played(document):
    table = ScriptedTable(document)
    finish(table)
    return table


def end_of(table):
    clock = table.row(Clock)
    return clock.winner, clock.ending, clock.round


def judged(document, **statuses):
    """The winner and the ending, once these statuses have all come about in one step."""
    table = ScriptedTable(document)
    for name, status in statuses.items():
        set_status(table, table.who(name), status)
    result = judge(table)
    return result.winner, result.ending
