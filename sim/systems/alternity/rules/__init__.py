"""Alternity's rules, gathered as the engine's `Rules` protocol."""

from sim.systems.alternity.rules import host
from sim.systems.alternity.rules.declaring import declare
from sim.systems.alternity.rules.geometry import distance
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
