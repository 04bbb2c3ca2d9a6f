"""What a practised player notices of a slot: who would fill it, and whose slots come next."""

from events.vehicles.flight import Helm
from events.vehicles.sheets import Crew
from sim.plugin import Choice, SharedMove, Table
from sim.systems.vehicles.ai import guns, slots, wishes
from sim.systems.vehicles.ai.costs import is_mobile
from sim.systems.vehicles.rules.actions import may_jump
from sim.systems.vehicles.rules.escorting import may_roam
from sim.systems.vehicles.rules.ships import has_power

#: A bit for each, from the lowest. "They" is the one who would fill the slot.
CUES = (
    "they are at the helm, and no enemy slot is next",
    "they are at the helm, and one enemy slot is next",
    "they are at the helm, and several enemy slots are next",
    "they have a shot, and no enemy slot is next",
    "they have a shot, and one enemy slot is next",
    "they have a shot, and several enemy slots are next",
    "they have no shot, and no enemy slot is next",
    "they have no shot, and one enemy slot is next",
    "they have no shot, and several enemy slots are next",
    "they can outrun fire, and one enemy slot is next",
    "they can outrun fire, and two enemy slots are next",
    "they can outrun fire, and many enemy slots are next",
    "they can outrun fire, no jump is plotted, and one enemy slot is next",
    "they can outrun fire, no jump is plotted, and two enemy slots are next",
    "they can outrun fire, no jump is plotted, and many enemy slots are next",
    "they are free to plot the jump",
)
#: The bits at which each three of them begin, and the last one's.
PILOT, GUNNER, HELPER, RUNNER, RUNNER_WITHOUT_A_JUMP, PLOTTER = range(0, len(CUES), 3)


def cues(table: Table, who: int, choice: Choice) -> int:
    if choice.move != SharedMove.TAKE_SLOT:
        return 0
    member = choice.target
    ship = table.row(Crew, member).ship
    if not has_power(table, ship):
        return 0
    enemy_slots = slots.slots_to_weather(table, ship)
    if table.row(Helm, ship).pilot == member:
        return 1 << pilots_cue(table, ship, enemy_slots)
    if guns.has_target(table, member, ship):
        return 1 << GUNNER + min(2, enemy_slots)
    return 1 << HELPER + min(2, enemy_slots) | awaits_a_plot(table, ship) << PLOTTER


def pilots_cue(table: Table, ship: int, enemy_slots: int) -> int:
    if enemy_slots and can_run(table, ship) and slots.fire_outrun(table, ship, enemy_slots) > 0:
        first = RUNNER_WITHOUT_A_JUMP if awaits_a_plot(table, ship) else RUNNER
        return first + min(2, enemy_slots - 1)
    return PILOT + min(2, enemy_slots)


def can_run(table: Table, ship: int) -> bool:
    return wishes.wants_away(table, ship) and is_mobile(table, ship) and may_roam(table, ship)


def awaits_a_plot(table: Table, ship: int) -> bool:
    return wishes.has_jump_to_plot(table, ship) and may_jump(table, ship)
