"""Vehicle combat as the engine's `Rules` protocol."""

from sim.plugin.conditions import make_last_checks as aftermath
from sim.systems.vehicles.rules import host
from sim.systems.vehicles.rules.attacks import Shot
from sim.systems.vehicles.rules.damage import health
from sim.systems.vehicles.rules.escorting import (
    bring_along,
    can_carry,
    can_shield,
    distance_to,
    is_beside,
)
from sim.systems.vehicles.rules.flying import may_go
from sim.systems.vehicles.rules.rounds import (
    arrive,
    begin_round,
    can_fill_slot,
    end_round,
    initiative,
    step,
)
from sim.systems.vehicles.rules.ships import distance
from sim.systems.vehicles.rules.tasks import task_pace, try_task
from sim.systems.vehicles.rules.turn import take_turn
from sim.systems.vehicles.rules.turn_state import Outlook, Owed, Turn

SCRATCH = {Turn: 1, Outlook: 1, Owed: 1, Shot: 1}
