"""Hits mark their damage at once, and all else that they do waits for the end of the phase."""

from events.alternity.actions import LastResorts
from events.alternity.notes import Purpose, WentProne
from events.alternity.sheets import Battlefield, HouseRules, Weapon
from events.alternity.terms import Degree
from sim.plugin import NOBODY, Presence, Status, Table, conditions, evolve, is_standing
from sim.plugin.conditions import Condition, Hit, has
from sim.systems.alternity.rules.damage import deal_damage
from sim.systems.alternity.rules.heights import fall
from sim.systems.alternity.rules.injuries import apply_injuries, check_knockout, resist_pain
from sim.systems.alternity.rules.intents import Blow, Shock, Threat
from sim.systems.alternity.rules.movement import is_flying
from sim.systems.alternity.rules.overpowering import take_hold
from sim.systems.alternity.rules.rolling import ask_last_resort


def after_last_resort(table: Table, target: int, attacker: int, row: int, degree: Degree) -> Degree:
    """The degree of a hit, after its target's last resort."""
    if table.row(LastResorts, target).left:
        table.put(target, Threat(row, degree, attacker))
        return ask_last_resort(table, target, Purpose.INCOMING_HIT, attacker, degree)
    return degree


def land_hit(table: Table, who: int, target: int, row: int, degree: Degree) -> None:
    weapon = table.row(Weapon, row)
    marked = deal_damage(table, who, target, weapon, degree)
    if marked and conditions.is_dying(table, target):
        conditions.take_hurt(table, target)
    if degree == Degree.AMAZING or weapon.knocks_down or len(weapon.effects) > 0:
        queue_blow(table, Blow(target, who, row, degree, marked))


def queue_blow(table: Table, blow: Blow) -> None:
    for place in range(table.count(Blow)):
        if table.row(Blow, place).target == NOBODY:
            table.put(place, blow)
            return
    # Only many blasts in one crowd fill the queue. The victim's declared action still happens.
    apply_blow(table, blow)


def apply_blow(table: Table, blow: Blow) -> None:
    if blow.overpowers:
        take_hold(table, blow.source, blow.target)
        return
    rules, weapon = table.row(HouseRules), table.row(Weapon, blow.weapon)
    if blow.degree == Degree.AMAZING and (blow.marked or not rules.knockout_needs_damage):
        check_knockout(table, blow.target, weapon.knockout_steps)
    fells = (
        weapon.knocks_down and blow.degree >= rules.knockdown_on and is_standing(table, blow.target)
    )
    if fells and not has(table, blow.target, Condition.PRONE):
        table.note(WentProne(blow.target, blow.source))
        conditions.gain(table, blow.target, Condition.PRONE, blow.source)
    hit = Hit(blow.degree - Degree.FAILURE)
    conditions.land_effects(table, weapon.effects, blow.target, blow.source, hit)
    fall_if_limp(table, blow.target)


def settle_blows(table: Table) -> None:
    """New penalties and full tracks; then knockout checks and conditions; then pain."""
    anyone_hurt = False
    for who in range(table.count(Shock)):
        if table.row(Shock, who).hurt:
            anyone_hurt = True
            apply_injuries(table, who)
    for place in range(table.count(Blow)):
        if table.row(Blow, place).target == NOBODY:
            break
        apply_blow(table, table.row(Blow, place))
    for who in range(table.count(Shock) if anyone_hurt else 0):
        if table.row(Shock, who).hurt:
            resist_pain(table, who)
            conditions.check_nerve(table, who)
            fall_if_limp(table, who)


def forget_blows(table: Table) -> None:
    """Those that have been settled, before a late attack in the same phase."""
    for who in range(table.count(Shock)):
        table.put(who, evolve(table.row(Shock, who), hurt=False))
    for place in range(table.count(Blow)):
        table.put(place, Blow())


def fall_if_limp(table: Table, who: int) -> None:
    """A flier who is out cold or dead."""
    limp = table.row(Presence, who).status in (Status.DOWN, Status.DEAD)
    if limp and is_flying(table, who) and not table.row(Battlefield).weightless:
        fall(table, who)
