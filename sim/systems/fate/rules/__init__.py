"""Fate's rules, gathered as the members of the engine's `Rules` protocol."""

from sim.plugin.conditions import make_last_checks as aftermath
from sim.systems.fate.rules import host
from sim.systems.fate.rules.attacks import answer_alarm as end_round
from sim.systems.fate.rules.declaring import Assailants, Declaration
from sim.systems.fate.rules.invoking import Stakes
from sim.systems.fate.rules.minions import is_attached as is_led
from sim.systems.fate.rules.movement import distance
from sim.systems.fate.rules.places import bring_along, can_carry, distance_to, is_beside, may_go
from sim.systems.fate.rules.rolls import Turn
from sim.systems.fate.rules.rounds import arrive, begin_round, initiative, step
from sim.systems.fate.rules.stress import health
from sim.systems.fate.rules.tasks import task_pace, try_task
from sim.systems.fate.rules.turn import take_turn

SCRATCH = {Declaration: 1, Assailants: 1, Turn: 1, Stakes: 1}
