"""Alternity's rules, gathered as the engine's `Rules` protocol."""

from sim.systems.alternity.rules import host, map_host
from sim.systems.alternity.rules.declaring import declare
from sim.systems.alternity.rules.escorts import bring_along, can_carry, can_shield
from sim.systems.alternity.rules.geometry import distance, distance_to, is_beside
from sim.systems.alternity.rules.injuries import health
from sim.systems.alternity.rules.intents import SCRATCH
from sim.systems.alternity.rules.resolving import end_phase, resolve
from sim.systems.alternity.rules.rounds import (
    aftermath,
    arrive,
    begin_battle,
    begin_round,
    end_round,
    step,
)
from sim.systems.alternity.rules.routes import may_go
from sim.systems.alternity.rules.tasks import task_pace, try_task
