"""Roll-and-keep as the engine sees it: turns, by initiative."""

from sim.plugin.conditions import make_last_checks as aftermath
from sim.systems.rollkeep.rules import host, map_host
from sim.systems.rollkeep.rules.choices import Turn
from sim.systems.rollkeep.rules.dice import MOST_ROLLED, Exploded
from sim.systems.rollkeep.rules.movement import (
    bring_along,
    can_carry,
    can_shield,
    distance,
    distance_to,
    may_go,
)
from sim.systems.rollkeep.rules.movement import is_in_reach as is_beside
from sim.systems.rollkeep.rules.rounds import arrive, begin_battle, begin_round, initiative, step
from sim.systems.rollkeep.rules.surveying import Casualty, Patient, Sighting, Survey
from sim.systems.rollkeep.rules.tasks import try_task
from sim.systems.rollkeep.rules.turn import take_turn
from sim.systems.rollkeep.rules.wounds import health

#: A fight has two combatants at least, and they share the rows for a roll's exploded dice.
SCRATCH = {Turn: 1, Survey: 1, Sighting: 1, Patient: 1, Casualty: 1, Exploded: MOST_ROLLED // 2}
