"""Wound bands, fatigue and first aid."""

from events.rollkeep.notes import Attempted, BledFreely, Exhausted, Move, Purpose
from events.rollkeep.sheets import Check, Fighter, Options, Traits
from events.rollkeep.wounds import Band, BandChanged, Body, Tired, Treated, Wounded
from sim.plugin import NOBODY, Clock, Status, Table, conditions, is_present, is_standing, set_status
from sim.plugin.conditions import Condition, has
from sim.systems.rollkeep.rules.checks import passes, roll_amount

#: Between fights: wounds for each point of Endurance, and levels of fatigue.
HEALED_IN_A_NIGHT, RESTED_IN_AN_HOUR = 2, 1


def band_of(table: Table, who: int, wounds: int) -> Band:
    band = 0
    for limit in table.row(Fighter, who).band_limits:
        band += wounds > limit
    return Band(band)


def health(table: Table, who: int) -> int:
    falls_at = table.row(Fighter, who).band_limits[Band.CRIPPLED] + 1
    return max(0, 100 - 100 * table.row(Body, who).wounds // falls_at)


def take_damage(table: Table, who: int, source: int, cause: int, damage: int, armor: int) -> None:
    stopped = min(damage, armor)
    table.emit(Wounded(who, source, cause, damage - stopped, stopped))
    if damage == stopped:
        return
    conditions.take_hurt(table, who)
    feel_wounds(table, who, source)
    if table.row(Traits, who).hemophiliac and is_present(table, who):
        table.note(BledFreely(who))
        conditions.gain(table, who, Condition.BLEEDING, source, level=1)
    conditions.check_nerve(table, who)


def update_band(table: Table, who: int) -> Band:
    band = band_of(table, who, table.row(Body, who).wounds)
    if band != table.row(Body, who).band:
        table.emit(BandChanged(who, band))
    return band


def feel_wounds(table: Table, who: int, source: int) -> None:
    """Fall, pass out or start dying, as the total calls for."""
    band = update_band(table, who)
    if band < Band.DOWN or not is_present(table, who) or conditions.is_dying(table, who):
        return
    if band == Band.DYING:
        conditions.become_dying(table, who, source)
        return
    set_status(table, who, Status.DOWN)
    conditions.let_go(table, who)
    condition = Condition.UNCONSCIOUS if band == Band.OUT else Condition.PRONE
    if not has(table, who, condition):
        conditions.gain(table, who, condition, source)


def is_exhausted(table: Table, who: int) -> bool:
    return table.row(Body, who).fatigue > table.row(Fighter, who).endurance


def feel_fatigue(table: Table, who: int) -> None:
    if is_exhausted(table, who):
        table.note(Exhausted(who))
        conditions.gain(table, who, Condition.UNCONSCIOUS, NOBODY)


def tire(table: Table, who: int) -> None:
    """At the end of a turn, for those whom the scenario wears out."""
    every = table.row(Fighter, who).tires_every
    if every and table.row(Clock).round % every == 0 and is_standing(table, who):
        table.emit(Tired(who))
        feel_fatigue(table, who)
        conditions.check_nerve(table, who)


def can_be_treated(table: Table, patient: int) -> bool:
    body = table.row(Body, patient)
    return body.wounds > 0 and not body.treated and is_present(table, patient)


def treat(table: Table, who: int, patient: int) -> None:
    """First aid for wounds. It works once for each patient, and can put the fallen back up."""
    options = table.row(Options)
    table.note(Attempted(who, Move.TREAT, patient))
    if not passes(table, who, Purpose.FIRST_AID, Check.FIRST_AID, options.first_aid_threshold):
        return
    table.rolling(who, Purpose.HEALING)
    healed = roll_amount(table, who, options.first_aid_heals, options.first_aid_heals)
    table.emit(Treated(patient, min(healed, table.row(Body, patient).wounds)))
    if update_band(table, patient) < Band.DOWN and not conditions.is_out(table, patient):
        set_status(table, patient, Status.STANDING)
