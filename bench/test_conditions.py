"""What the conditions layer costs a fight that names no condition.

Each mirror is timed against itself with the layer cut out by a house rule: nobody has a condition,
so the compiler drops every test for one, and a knock-out only sets a status. A mirror still uses
the layer for those who fall, so it is also timed for three rounds in which nobody does.
"""

from time import process_time

import pytest
from attrs import evolve

from events.conditions.afflictions import Affliction
from events.conditions.sheets import Condition
from events.core.roster import Status
from sim import load
from sim.batch.engines import Observer, worker_maker
from sim.batch.workers import Chunk
from sim.conditions import changes, queries, remedies, timing
from sim.engine.combatants import is_present, set_status
from sim.house_rules.binding import variant_of
from sim.interface.system import HouseRule
from sim.systems.registry import BUNDLED

CHUNK, TRIES = Chunk(0, 0, 1000), 40
STURDY = {
    "alternity": {"armor": "body tank", "con": 30, "weapons": "stun baton"},
    "fate": {"skills.endurance": 12},
    "rollkeep": {"monster": True, "endurance": 10, "armor": "battlesuit"},
    "vehicles": {"hull_trauma": 500, "system_strain": 500},
}


def has(table, who, condition):
    return False


def has_any(table, who):
    return False


def is_anyone_afflicted(table):
    return False


def begin_round(table):
    pass


def gain(table, who, condition, source=-1, level=0, rounds=0):
    if condition in (Condition.UNCONSCIOUS, Condition.DYING) and is_present(table, who):
        set_status(table, who, Status.DOWN)


CUTS = {
    queries.has: has,
    queries.has_any: has_any,
    timing.begin_round: begin_round,
    remedies.is_anyone_afflicted: is_anyone_afflicted,
    changes.gain: gain,
}
RULES = {system: HouseRule(system, CUTS) for system in BUNDLED}


def timed(worker):
    began = process_time()
    worker.play(CHUNK)
    return process_time() - began


def percent_slower(whole):
    cut = variant_of(whole.system, (RULES[whole.system.name],))[0]
    bare = evolve(whole, system=cut, state={**whole.state, Affliction: ()})
    workers = [worker_maker(each, "compiled", False, Observer())() for each in (whole, bare)]
    tries = [list(map(timed, workers)) for _ in range(TRIES)]
    assert workers[1].given_up == 0
    with_layer, without = map(min, zip(*tries, strict=True))
    return 100 * (with_layer / without - 1)


@pytest.mark.parametrize("system", BUNDLED)
def test_the_cost_of_the_layer(benchmark, figures, system):
    sturdy = {
        f"combatants.{side}.{k}": v for side in ("red", "blue") for k, v in STURDY[system].items()
    }
    quiet = load(f"{system}/mirror", {"max_rounds": 3, **sturdy})
    figures["% slower where nobody falls"] = benchmark.pedantic(percent_slower, (quiet,))
    figures["% slower in the mirror"] = percent_slower(load(f"{system}/mirror"))
