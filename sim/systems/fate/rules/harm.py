"""Taking a hit: stress, consequences, concession, and what being done means."""

from events.fate.notes import Move
from events.fate.sheets import Character, HouseRules, Mark, Severity, Track
from events.fate.stress import Conceded, Hit, MinionsHit, Mob, Scattered
from sim.plugin import (
    NOBODY,
    Choice,
    Presence,
    Status,
    Table,
    conditions,
    is_present,
    is_standing,
    record,
    set_status,
)
from sim.plugin.morale import thin
from sim.systems.fate.rules.aspects import place
from sim.systems.fate.rules.minions import are_minions, group_of, members_left, number_fleeing, soak
from sim.systems.fate.rules.stress import has_consequence, landing, stress_of

#: Each track's mild consequence; the moderate and the severe follow it.
FIRST_MARK = (Mark.MILD_INJURY, Mark.MILD_SHOCK)


@record
class Blow:
    source: int
    cause: int
    shifts: int
    track: Track = Track.HEALTH
    lethal: bool = False
    single_target: bool = False
    outright: bool = False  # done by it is dead, with no dying


def strike(table: Table, who: int, blow: Blow) -> int:
    """An attack's hit, which minions absorb first. Returns whoever took the last of it."""
    group = group_of(table, who) if blow.track == Track.HEALTH else NOBODY
    if group != NOBODY:
        spare = cut_down(table, group, blow)
        if group == who or not spare:
            return group
        blow = Blow(blow.source, blow.cause, spare, blow.track, blow.lethal)
    box, severity = landing(table, who, blow.track, blow.shifts)
    if not concedes(table, who, severity):
        mark(table, who, blow, box, severity, True)
    return who


def suffer(table: Table, who: int, blow: Blow, shakes: bool) -> None:
    """Harm from within, which nobody absorbs and no concession stops."""
    if are_minions(table, who):
        cut_down(table, who, blow)
    else:
        box, severity = landing(table, who, blow.track, blow.shifts)
        mark(table, who, blow, box, severity, shakes)


def concedes(table: Table, who: int, severity: Severity) -> bool:
    if not table.row(HouseRules).concession:
        return False
    if not is_standing(table, who) or table.row(Presence, who).dying:
        return False
    table.offer(Choice(Move.TAKE_HIT, NOBODY, severity))
    table.offer(Choice(Move.CONCEDE, NOBODY, severity))
    if table.ask(who).move == Move.TAKE_HIT:
        return False
    table.emit(Conceded(who, severity))
    leave(table, who, Status.SURRENDERED)
    return True


def mark(table: Table, who: int, blow: Blow, box: int, severity: Severity, shakes: bool) -> None:
    """`shakes` says that it counts against someone already Dying."""
    track = blow.track
    is_consequence = Severity.MILD <= severity <= Severity.SEVERE
    is_new = is_consequence and not has_consequence(stress_of(table, who, track), severity)
    row = 2 * who + track
    table.emit(Hit(who, blow.source, blow.cause, blow.shifts, row, track, box, severity))
    if is_new:
        place(table, who, FIRST_MARK[track] + severity - Severity.MILD, blow.source, False)
    if track == Track.SOCIAL:
        if severity == Severity.DONE:
            leave(table, who, Status.FLED)
        else:
            conditions.check_nerve(table, who)
        return
    if severity == Severity.DONE and blow.outright:
        conditions.die(table, who)
        return
    if shakes:
        conditions.take_hurt(table, who)
    if severity == Severity.DONE:
        take_out(table, who, blow.source, blow.lethal)


def take_out(table: Table, who: int, source: int, lethal: bool) -> None:
    if not is_present(table, who):
        return
    if lethal:
        conditions.become_dying(table, who, source)
    elif conditions.is_immune(table, who, conditions.Condition.UNCONSCIOUS):
        leave(table, who, Status.DOWN)
    else:
        conditions.gain(table, who, conditions.Condition.UNCONSCIOUS, source)


def leave(table: Table, who: int, status: Status) -> None:
    set_status(table, who, status)
    conditions.let_go(table, who)


def cut_down(table: Table, group: int, blow: Blow) -> int:
    """Returns the shifts left once the last member has fallen."""
    members = members_left(table, group)
    if not members:
        return blow.shifts
    before = table.row(Mob, group).damage
    lost, damage, spare = soak(table, group, blow.shifts, blow.single_target)
    points = lost * table.row(Character, group).quality + damage - before
    table.emit(MinionsHit(group, blow.source, blow.cause, points, lost, damage))
    if lost < members:
        thin(table, group, lost, dead=blow.lethal)
    elif blow.lethal:
        conditions.die(table, group)
    else:
        leave(table, group, Status.DOWN)
    return spare


def scatter(table: Table, group: int, source: int, cause: int, effort: int) -> int:
    members = members_left(table, group)
    fleeing = min(members, number_fleeing(effort, table.row(Character, group).resistance))
    table.emit(Scattered(group, source, cause, fleeing, effort))
    if fleeing < members:
        thin(table, group, fleeing, dead=False)
    else:
        leave(table, group, Status.FLED)
    return fleeing


def is_done(table: Table, who: int) -> bool:
    if are_minions(table, who):
        return members_left(table, who) <= 0
    return stress_of(table, who, Track.HEALTH).done


def recall_harm(table: Table, who: int) -> None:
    """What `who` brings into the fight: consequences are aspects, and the done stay out."""
    if is_done(table, who):
        set_status(table, who, Status.DOWN)
    elif are_minions(table, who):
        if is_standing(table, who):
            gone = table.row(Presence, who).heads - members_left(table, who)
            thin(table, who, gone, dead=False)
    else:
        recall_consequences(table, who, Track.HEALTH)
        recall_consequences(table, who, Track.SOCIAL)


def recall_consequences(table: Table, who: int, track: Track) -> None:
    stress = stress_of(table, who, track)
    if stress.mild or stress.moderate or stress.severe:
        for severity in range(Severity.MILD, Severity.DONE):
            if has_consequence(stress, severity):
                place(table, who, FIRST_MARK[track] + severity - Severity.MILD, NOBODY, False)
