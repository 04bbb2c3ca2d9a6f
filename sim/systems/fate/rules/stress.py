"""Where a hit lands on a track, in each of the three stress modes."""

from events.fate.sheets import Character, Conflict, HouseRules, Severity, StressMode, Track
from events.fate.stress import Stress
from sim.plugin import Table
from sim.systems.fate.rules.bits import lowest_bit
from sim.systems.fate.rules.minions import stress_left
from sim.systems.fate.rules.skills import worst_consequence

BASE_BOXES = 5
#: Percentages of health lost to a mild, a moderate and a severe consequence, and to stress.
MILD_LOSS, MODERATE_LOSS, SEVERE_LOSS, LOSS_FOR_A_SHIFT, MOST_LOSS_TO_STRESS = 10, 20, 30, 5, 35


def stress_of(table: Table, who: int, track: Track) -> Stress:
    return table.row(Stress, 2 * who + track)


def landing(table: Table, who: int, track: Track, shifts: int) -> tuple[int, Severity]:
    size, mode = table.row(Character, who).tracks[track], table.row(HouseRules).stress_mode
    return land(stress_of(table, who, track), size, mode, shifts)


def land(stress: Stress, size: int, mode: StressMode, shifts: int) -> tuple[int, Severity]:
    """The box that a hit of one shift or more comes to, and what that means."""
    if stress.done:
        return size, Severity.DONE
    if mode == StressMode.SOTC:
        box = first_free(stress.boxes, min(shifts, size + 1))
        return (box, Severity.STRESS) if box <= size else (0, next_consequence(stress))
    if mode == StressMode.CUMULATIVE:
        box = min(size, running_total(stress, size) + shifts)
    else:
        box = first_free(marked_boxes(stress, size), min(shifts, size))
    return box, grade(box, size)


def first_free(marked: int, box: int) -> int:
    """That box, or the next above it."""
    return box + lowest_bit(~(marked >> box))


def grade(box: int, size: int) -> Severity:
    """The last box is done, and the three before it are the consequences."""
    return Severity(max(Severity.STRESS, Severity.DONE - max(0, size - box)))


def marked_boxes(stress: Stress, size: int) -> int:
    """A bit for each, with the consequences in the three boxes before the last."""
    consequences = stress.mild | stress.moderate << 1 | stress.severe << 2
    return stress.boxes | consequences << size >> 3


def has_consequence(stress: Stress, severity: int) -> bool:
    if severity == Severity.MILD:
        return stress.mild
    return stress.moderate if severity == Severity.MODERATE else stress.severe


def running_total(stress: Stress, size: int) -> int:
    """A consequence brought into the fight counts as the total that would have caused it."""
    worst = worst_consequence(stress)
    return max(stress.shifts, size - (Severity.DONE - worst) if worst else 0)


def next_consequence(stress: Stress) -> Severity:
    if not stress.mild:
        return Severity.MILD
    if not stress.moderate:
        return Severity.MODERATE
    return Severity.DONE if stress.severe else Severity.SEVERE


def highest_box(stress: Stress, size: int, mode: StressMode) -> int:
    if mode == StressMode.SOTC and (stress.mild or stress.moderate or stress.severe):
        return size + 1
    if mode == StressMode.CUMULATIVE:
        return running_total(stress, size)
    box = size
    while box > 0 and not marked_boxes(stress, size) >> box & 1:
        box -= 1
    return box


def health(table: Table, who: int) -> int:
    character = table.row(Character, who)
    if character.quality:
        capacity = character.members * character.quality
        return max(0, 100 * stress_left(table, who) // capacity)
    loss = track_loss(stress_of(table, who, Track.HEALTH))
    if table.row(HouseRules).conflict == Conflict.PHYSICAL:
        return 100 - loss
    return 100 - max(loss, track_loss(stress_of(table, who, Track.SOCIAL)))


def track_loss(stress: Stress) -> int:
    if stress.done:
        return 100
    loss = stress.mild * MILD_LOSS + stress.moderate * MODERATE_LOSS + stress.severe * SEVERE_LOSS
    return loss + min(MOST_LOSS_TO_STRESS, stress.shifts * LOSS_FOR_A_SHIFT)
