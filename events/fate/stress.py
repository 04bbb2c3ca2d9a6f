"""Stress tracks, consequences, and what minions have in their place."""

from events.fate.sheets import Severity, Track
from events.folding import reducer
from events.records import event, evolve, harm, record


@record
class Stress:
    """One track. Each combatant has two rows: Health, then Social."""

    boxes: int = 0  # a bit for each plain box that is marked
    shifts: int = 0  # all that it has taken
    mild: bool = False
    moderate: bool = False
    severe: bool = False
    done: bool = False


@record
class Mob:
    lost: int = 0
    damage: int = 0  # on the next to fall


@harm
class Hit:
    who: int
    source: int
    cause: int
    points: int
    row: int
    track: Track
    box: int
    severity: Severity


@harm
class MinionsHit:
    who: int
    source: int
    cause: int
    points: int
    lost: int
    damage: int


@harm
class Scattered:
    who: int
    source: int
    cause: int
    points: int  # members who flee
    effort: int


@event
class Conceded:
    who: int
    spared: Severity


@reducer(at="row")
def mark_track(stress: Stress, event: Hit) -> Stress:
    severity = event.severity
    return Stress(
        stress.boxes | (severity == Severity.STRESS) << event.box,
        stress.shifts + event.points,
        stress.mild or severity == Severity.MILD,
        stress.moderate or severity == Severity.MODERATE,
        stress.severe or severity == Severity.SEVERE,
        stress.done or severity == Severity.DONE,
    )


@reducer(at="who")
def cut_down(mob: Mob, event: MinionsHit) -> Mob:
    return Mob(mob.lost + event.lost, event.damage)


@reducer(at="who")
def scatter(mob: Mob, event: Scattered) -> Mob:
    return evolve(mob, lost=mob.lost + event.points)
