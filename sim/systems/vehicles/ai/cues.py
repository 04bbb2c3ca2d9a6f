"""What a practised player notices of a slot: who would fill it, and whose slots come next."""

from events.vehicles.flight import Helm
from events.vehicles.sheets import Crew
from sim.plugin import Choice, SharedMove, Table
from sim.systems.vehicles.ai import guns, slots, wishes

#: A bit for each, from the lowest.
CUES = (
    "a pilot would act with no foe next",
    "a pilot would act before one foe",
    "a pilot would act before several foes",
    "a gunner could fire with no foe next",
    "a gunner could fire before one foe",
    "a gunner could fire before several foes",
    "one with no shot would act with no foe next",
    "one with no shot would act before one foe",
    "one with no shot would act before several foes",
    "a pilot could outrun one foe",
    "a pilot could outrun two foes",
    "a pilot could outrun many foes",
    "a pilot could outrun one foe, with no jump plotted",
    "a pilot could outrun two foes, with no jump plotted",
    "a pilot could outrun many foes, with no jump plotted",
    "one with no shot could plot the jump",
)
#: The bits at which each three of them begin, and the last one's.
PILOT, GUNNER, HELPER, RUNNER, RUNNER_WITHOUT_A_JUMP, PLOTTER = range(0, len(CUES), 3)


def cues(table: Table, who: int, choice: Choice) -> int:
    if choice.move != SharedMove.TAKE_SLOT:
        return 0
    member = choice.target
    ship = table.row(Crew, member).ship
    foes_next = slots.slots_to_weather(table, ship)
    if table.row(Helm, ship).pilot == member:
        return 1 << pilots_cue(table, ship, foes_next)
    if guns.has_target(table, member, ship):
        return 1 << GUNNER + min(2, foes_next)
    return 1 << HELPER + min(2, foes_next) | wishes.has_jump_to_plot(table, ship) << PLOTTER


def pilots_cue(table: Table, ship: int, foes_next: int) -> int:
    may_run = foes_next > 0 and wishes.wants_away(table, ship)
    if may_run and slots.fire_outrun(table, ship, foes_next) > 0:
        first = RUNNER_WITHOUT_A_JUMP if wishes.has_jump_to_plot(table, ship) else RUNNER
        return first + min(2, foes_next - 1)
    return PILOT + min(2, foes_next)
