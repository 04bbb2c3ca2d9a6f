"""Alternity's own dying: any mortal damage, which worsens until surgery."""

from events.alternity.injuries import Grit, Injuries, Stabilized
from events.alternity.notes import Purpose
from events.alternity.sheets import Battlefield, Character
from events.alternity.terms import Skill
from sim.plugin import NOBODY, Presence, Table, conditions, is_present
from sim.plugin.conditions import Condition
from sim.systems.alternity.rules.damage import mark
from sim.systems.alternity.rules.injuries import black_out, update_penalty
from sim.systems.alternity.rules.rolling import forced_check

MORTAL_BOXES = (2, 1, 0, 0, 0)  # by Degree
HOURS_IN_A_DAY = 24
PLAIN_DC = 6


def is_unstable(table: Table, who: int) -> bool:
    """Dying by these rules, and without first aid."""
    return (
        table.row(Presence, who).dying
        and conditions.has_own_dying_rules(table)
        and not table.row(Grit, who).stabilized
    )


def stabilize(table: Table, who: int, patient: int) -> None:
    """First aid makes the checks daily instead of hourly."""
    if is_unstable(table, patient):
        result = conditions.roll_first_aid(table, who, PLAIN_DC)
        if result >= conditions.Result.SUCCESS:
            table.emit(Stabilized(patient))


def worsen(table: Table, who: int, source: int, boxes: int) -> None:
    mark(table, who, source, table.row(Battlefield).dying_cause, 0, 0, boxes)
    if table.row(Injuries, who).mortal >= table.row(Character, who).mortal:
        conditions.die(table, who)
    else:
        update_penalty(table, who)


def die_by_own_rules(table: Table, who: int, source: int) -> None:
    """The layer's Dying is, in these rules, to be knocked out with mortal damage."""
    if not table.row(Injuries, who).mortal:
        worsen(table, who, source, 1)
    if not conditions.is_immune(table, who, Condition.DYING):
        conditions.begin_own_dying(table, who)
    if is_present(table, who):
        black_out(table, who)


def await_surgery(table: Table, who: int) -> None:
    """A check as the scene ends, and another for each hour, or each day after first aid."""
    hours = table.row(Battlefield).hours_to_surgery
    later = hours // HOURS_IN_A_DAY if table.row(Grit, who).stabilized else hours
    for _ in range(1 + later):
        if not table.row(Presence, who).dying:
            return
        boxes = MORTAL_BOXES[forced_check(table, who, Purpose.DYING, Skill.ENDURANCE)]
        if boxes:
            worsen(table, who, NOBODY, boxes)
