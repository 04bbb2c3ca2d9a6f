"""From a hit to the boxes that it marks."""

from events.alternity.injuries import Hurt, Injuries
from events.alternity.notes import (
    ArmorRolled,
    DamageRolled,
    Overflowed,
    Purpose,
    Reason,
    Regraded,
    SecondaryDamage,
    StunShaken,
)
from events.alternity.sheets import Armor, Character, HouseRules, Weapon
from events.alternity.terms import Degree, Form, Grade, Severity
from sim.plugin import Table, evolve, talents
from sim.systems.alternity.rules.intents import Shock
from sim.systems.alternity.rules.rolling import attack_on, roll_dice

LEAST_DAMAGE = 1


def regraded(severity: Severity, firepower: Grade, toughness: Grade, upgrade: bool) -> Severity:
    """One type lower for each grade by which toughness exceeds firepower."""
    if firepower > toughness and not upgrade:
        return severity
    return Severity(max(Severity.NONE, min(Severity.MORTAL, severity + firepower - toughness)))


def through_armor(
    points: int, severity: Severity, stopped: int, secondary_after_armor: bool
) -> tuple[int, int, int]:
    """Stun, wound and mortal damage. Armor stops none of the secondary damage."""
    primary = max(0, points - stopped)
    secondary = (primary if secondary_after_armor else points) // 2
    if severity == Severity.MORTAL:
        return secondary, secondary, primary
    if severity == Severity.WOUND:
        return secondary, primary, 0
    return (primary if severity == Severity.STUN else 0), 0, 0


def boxes_for(
    character: Character, injuries: Injuries, stun: int, wound: int, mortal: int
) -> tuple[int, int, int]:
    """Every two points beyond a full track mark one box of the next."""
    stun_boxes = min(stun, character.stun - injuries.stun)
    wound += (stun - stun_boxes) // 2
    wound_boxes = min(wound, character.wound - injuries.wound)
    mortal += (wound - wound_boxes) // 2
    return stun_boxes, wound_boxes, min(mortal, character.mortal - injuries.mortal)


def mark(
    table: Table, who: int, source: int, cause: int, stun: int, wound: int, mortal: int
) -> bool:
    """Whether any box was marked. What that leads to is for `injuries.apply_injuries`."""
    character, injuries = table.row(Character, who), table.row(Injuries, who)
    if stun and character.armor.stun_shaken:
        stun -= shake_off(table, who, stun)
    if table.noting:
        note_overflow(table, who, stun, wound)
    stun, wound, mortal = boxes_for(character, injuries, stun, wound, mortal)
    if stun + wound + mortal == 0:
        return False
    table.emit(Hurt(who, source, cause, stun, wound, mortal))
    return True


def shake_off(table: Table, who: int, stun: int) -> int:
    """Armor Operation's cut in stun, whatever caused it."""
    shock = table.row(Shock, who)
    shaken = min(stun, table.row(Character, who).armor.stun_shaken - shock.stun_shaken)
    if shaken and table.noting:
        table.note(StunShaken(who, shaken))
    if table.row(HouseRules).shakes_stun_per_phase:
        table.put(who, evolve(shock, stun_shaken=shock.stun_shaken + shaken))
    return shaken


def note_overflow(table: Table, who: int, stun: int, wound: int) -> None:
    character, injuries = table.row(Character, who), table.row(Injuries, who)
    spare_stun = max(0, injuries.stun + stun - character.stun)
    spare_wound = injuries.wound + wound + spare_stun // 2 - character.wound
    if spare_stun:
        table.note(Overflowed(who, Severity.STUN, spare_stun))
    if spare_wound > 0:
        table.note(Overflowed(who, Severity.WOUND, spare_wound))


def note_secondary(table: Table, who: int, severity: Severity, stun: int, wound: int) -> None:
    if table.noting and severity >= Severity.WOUND and stun:
        table.note(SecondaryDamage(who, stun, wound if severity == Severity.MORTAL else 0))


def deal_damage(table: Table, who: int, target: int, weapon: Weapon, degree: Degree) -> bool:
    """Whether any box was marked."""
    rules, armor = table.row(HouseRules), table.row(Character, target).armor
    code = weapon.damage[degree - Degree.ORDINARY]
    table.rolling(who, Purpose.DAMAGE)
    rolled = roll_dice(table, who, code.dice) + weapon.strength_bonus + weapon.rank_bonus
    points = max(LEAST_DAMAGE, rolled)
    severity = regraded(code.severity, weapon.firepower, armor.toughness, rules.firepower_upgrade)
    if table.noting:
        table.modifier(who, Reason.WEAPON, code.dice.bonus)
        table.modifier(who, Reason.STRENGTH, weapon.strength_bonus)
        table.modifier(who, Reason.RANK_BENEFIT, weapon.rank_bonus)
        table.modifier(who, Reason.MINIMUM_DAMAGE, points - rolled)
        table.note(DamageRolled(who, points, code.severity))
        if severity != code.severity:
            table.note(Regraded(target, code.severity, severity))
    if severity == Severity.NONE:
        return False
    stopped = roll_armor(table, target, armor, weapon.form)
    if points > stopped:
        stopped = points - talents.after_soak(
            table, attack_on(who, target, weapon), points - stopped
        )
    stun, wound, mortal = through_armor(points, severity, stopped, rules.secondary_after_armor)
    note_secondary(table, target, severity, stun, wound)
    marked = mark(table, target, who, weapon.cause, stun, wound, mortal)
    if marked:
        table.put(target, evolve(table.row(Shock, target), hurt=True))
    return marked


def roll_armor(table: Table, who: int, armor: Armor, form: Form) -> int:
    """The best of the layers, and a shield on top."""
    if len(armor.layers) == 0 and armor.shield[form] == 0:
        return 0
    table.rolling(who, Purpose.ARMOR)
    best = 0
    for layer in armor.layers:
        best = max(best, roll_dice(table, who, layer[form]))
    total = best + table.modifier(who, Reason.SHIELD, armor.shield[form])
    if table.noting:
        table.note(ArmorRolled(who, form, total))
    return total
