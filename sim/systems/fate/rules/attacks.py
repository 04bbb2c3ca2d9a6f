"""Attacks with weapons: reach, modifiers, and what a hit brings."""

from events.fate.attacks import Alarm, AlarmRaised, Ammunition, Attack, Hand, ShotSpent, WeaponDrawn
from events.fate.notes import Move, Purpose, Reason
from events.fate.sheets import NOTHING, Character, HouseRules, Skill, Track, Weapon, Zone
from sim.plugin import (
    Choice,
    Combatant,
    Presence,
    Status,
    Table,
    conditions,
    is_foe,
    set_status,
    talents,
)
from sim.plugin.conditions import Condition, Hit, has
from sim.systems.fate.rules.defense import engage, meet_defense
from sim.systems.fate.rules.harm import Blow, strike
from sim.systems.fate.rules.invoking import Stake
from sim.systems.fate.rules.minions import first_in_the_way, is_attached, numbers_bonus
from sim.systems.fate.rules.movement import distance, is_mobile, may_step_nearer
from sim.systems.fate.rules.poison import deliver, is_delivered
from sim.systems.fate.rules.rolls import SUPPLEMENTAL_PENALTY, roll_action
from sim.systems.fate.rules.skills import attempt_at, total_with_stunts

#: The shifts that make a hit good, or amazing, for a weapon's `on_hit`.
GOOD_HIT, AMAZING_HIT = 3, 5


def is_usable(table: Table, who: int, row: int) -> bool:
    weapon = table.row(Weapon, row)
    if weapon.shots and not table.row(Ammunition, row).left:
        return False
    return conditions.may_wield(table, who, weapon.light | (weapon.skill == Skill.MELEE_COMBAT))


def reach_of(table: Table, who: int) -> int:
    reach = 0
    for row in table.row(Character, who).weapons:
        if is_usable(table, who, row):
            reach = max(reach, table.row(Weapon, row).range)
    return reach


def is_in_range(table: Table, who: int, target: int) -> bool:
    return distance(table, who, target) <= reach_of(table, who)


def offer_targets(table: Table, who: int, moved: bool) -> None:
    """Every foe who could be attacked this turn, with a step if need be."""
    spread_out = table.count(Zone) > 1
    reach = reach_of(table, who) if spread_out else 0
    for foe in range(table.count(Combatant)):
        if not is_foe(table, who, foe) or is_attached(table, foe):
            continue
        gap = distance(table, who, foe) - reach if spread_out else 0
        if gap <= 0 or (gap == 1 and not moved and may_close_with(table, who, foe)):
            table.offer(Choice(Move.ATTACK, foe, NOTHING))


def can_get_at(table: Table, who: int, foe: int) -> bool:
    """At the start of a turn."""
    zones = distance(table, who, foe)
    gap = zones and zones - reach_of(table, who)
    return gap <= 0 or (gap == 1 and may_close_with(table, who, foe))


def may_close_with(table: Table, who: int, foe: int) -> bool:
    if has(table, who, Condition.SLOWED) or not is_mobile(table, who):
        return False
    return conditions.may_approach(table, who, foe) and may_step_nearer(table, who, foe)


def offer_weapons(table: Table, who: int, target: int) -> None:
    zones = distance(table, who, target)
    for row in table.row(Character, who).weapons:
        if table.row(Weapon, row).range >= zones and is_usable(table, who, row):
            table.offer(Choice(Move.ATTACK, target, row))


def must_draw(table: Table, who: int, row: int) -> bool:
    return table.row(Hand, who).weapon != row and not table.row(Weapon, row).unarmed


def attack_total(table: Table, who: int, target: int, row: int, zones: int) -> int:
    """All of an attack but the dice, a move and spin."""
    weapon = table.row(Weapon, row)
    total = total_with_stunts(table, who, weapon.skill, target) + numbers_bonus(table, who)
    total += table.modifier(who, Reason.WEAPON, weapon.modifier)
    penalty = max(0, zones - 1 + weapon.improvised) * table.row(HouseRules).range_penalty
    total += table.modifier(who, Reason.RANGE, -penalty)
    total += table.modifier(who, Reason.DRAWING, -SUPPLEMENTAL_PENALTY * must_draw(table, who, row))
    melee = weapon.skill == Skill.MELEE_COMBAT
    return total + conditions.attack_modifier(table, who, target, melee)


def attack(table: Table, who: int, target: int, row: int) -> None:
    weapon = table.row(Weapon, row)
    engage(table, who, target)
    table.rolling(who, Purpose.ATTACK)
    base = attack_total(table, who, target, row, distance(table, who, target))
    roll = roll_action(table, who, weapon.skill, base, target)
    armor = table.row(Character, target).armor[weapon.skill]
    effort, defense = meet_defense(table, who, target, roll, armor, Stake.BLOW, row)
    shifts = max(0, min(weapon.most_shifts, effort - defense))
    table.emit(Attack(who, target, row, effort, defense, shifts))
    conditions.count_roll(table, who, shifts > 0)
    use_weapon(table, who, row)
    victim = first_in_the_way(table, target)
    if shifts := talents.after_soak(table, attempt_at(who, weapon.skill, target), shifts):
        blow = Blow(who, weapon.cause, shifts, Track.HEALTH, weapon.lethal, weapon.single_target)
        victim = strike(table, target, blow)
        if len(weapon.on_hit):
            conditions.land_effects(table, weapon.on_hit, victim, who, degree_of(effort - defense))
    if weapon.poison != NOTHING and is_delivered(table, weapon.poison, effort - defense):
        deliver(table, weapon.poison, victim, who)


def degree_of(margin: int) -> Hit:
    if margin >= AMAZING_HIT:
        return Hit.AMAZING
    return Hit.GOOD if margin >= GOOD_HIT else Hit.ORDINARY


def use_weapon(table: Table, who: int, row: int) -> None:
    weapon = table.row(Weapon, row)
    if must_draw(table, who, row):
        table.emit(WeaponDrawn(who, row))
    if weapon.shots:
        table.emit(ShotSpent(row, table.row(Ammunition, row).left - 1))
    if weapon.loud and not table.row(Alarm).raised:
        table.emit(AlarmRaised(who))


def answer_alarm(table: Table) -> None:
    """Reinforcements within earshot of a loud weapon join as that round ends."""
    for who in range(table.count(Combatant) if table.row(Alarm).raised else 0):
        waiting = table.row(Presence, who).status == Status.WAITING
        if waiting and table.row(Character, who).hears_shots:
            set_status(table, who, Status.STANDING)
