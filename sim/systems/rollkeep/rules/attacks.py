"""An attack: its dice, its threshold, called shots, damage and armor."""

from events.rollkeep.movement import Position
from events.rollkeep.notes import AttackRolled, Pool, Purpose, Reason, Spot
from events.rollkeep.sheets import Fighter, Knack, Options, Traits, Weapon
from events.rollkeep.stances import Stance
from events.rollkeep.weapons import Attack
from sim.plugin import Choice, Clock, Table, conditions, goals, is_standing, maps, talents
from sim.plugin.conditions import Condition, ConditionRules, Hit, has
from sim.plugin.talents import Attempt
from sim.systems.rollkeep.rules.checks import adjust, dice_for, roll_amount, tries_again, worn_pool
from sim.systems.rollkeep.rules.dice import roll_and_keep
from sim.systems.rollkeep.rules.movement import distance
from sim.systems.rollkeep.rules.moves import SHOTS, spot_of
from sim.systems.rollkeep.rules.nerves import provoke
from sim.systems.rollkeep.rules.weapons import is_in_off_hand
from sim.systems.rollkeep.rules.wounds import take_damage

#: The margins of a good and an amazing hit, for a weapon's `on_hit`.
GOOD_MARGIN, AMAZING_MARGIN = 5, 10


def has_aimed(table: Table, who: int) -> bool:
    return table.row(Stance, who).aimed_for == table.row(Clock).round


def weapon_pool(table: Table, who: int, weapon: int, aimed: bool) -> Pool:
    """An attack's dice, whoever it is aimed at."""
    pool = worn_pool(table, who, table.row(Weapon, weapon).knack)
    if aimed:
        pool = pool.plus(adjust(table, who, Reason.AIM, table.row(Options).aim_bonus))
    if is_in_off_hand(table, who, weapon) and not table.row(Traits, who).ambidextrous:
        pool = pool.plus(adjust(table, who, Reason.OFF_HAND, table.row(Options).off_hand_penalty))
    return pool


def attack_on(table: Table, who: int, target: int, weapon: int) -> Attempt:
    listed = table.row(Weapon, weapon)
    return Attempt(who, table.row(Knack, listed.knack).number, target, listed.melee)


def attack_pool(table: Table, who: int, target: int, weapon: int, aimed: bool) -> Pool:
    pool = weapon_pool(table, who, weapon, aimed)
    extra = conditions.attack_modifier(table, who, target, table.row(Weapon, weapon).melee)
    attempt = attack_on(table, who, target, weapon)
    extra += talents.modifier(table, attempt) + talents.hindrance(table, attempt)
    return Pool(pool.rolled + extra, pool.kept) if extra else pool


def threshold_to_hit(
    table: Table, who: int, target: int, weapon: int, metres: int, spot: int
) -> int:
    options, listed = table.row(Options), table.row(Weapon, weapon)
    threshold = table.row(Fighter, target).defense
    if options.light:
        threshold += table.modifier(who, Reason.POOR_LIGHT, options.light_threshold)
    if metres > options.reach:
        threshold += table.modifier(who, Reason.COVER, cover_bonus(table, who, target))
    if metres > listed.range:
        far = options.extreme_range if metres > 2 * listed.range else options.long_range
        threshold += table.modifier(who, Reason.RANGE, far)
    if spot:
        threshold += table.modifier(who, Reason.CALLED_SHOT, options.spot_thresholds[spot])
    if is_dodging(table, target):
        threshold += table.modifier(who, Reason.DODGE, dodge_bonus(table, target))
    return threshold


def cover_bonus(table: Table, who: int, target: int) -> int:
    """On a map, cover that the game master has ruled counts where it is the better."""
    options = table.row(Options)
    own = options.cover_thresholds[table.row(Position, target).cover]
    if not maps.has_map(table):
        return own
    return max(own, options.map_cover_thresholds[maps.cover_against(table, who, target)])


def is_dodging(table: Table, who: int) -> bool:
    dodged = table.row(Stance, who).dodging
    return dodged and is_standing(table, who) and conditions.may_evade(table, who)


def dodge_bonus(table: Table, who: int) -> int:
    """A dodge rolls no dice, so the penalties of the Blinded come off its bonus."""
    rules, bonus = table.row(ConditionRules), table.row(Fighter, who).dodge
    if has(table, who, Condition.BLINDED):
        return max(0, bonus + rules.disadvantage_units * rules.penalty)
    return bonus


def damage_pool(table: Table, who: int, weapon: int, margin: int, spot: int) -> Pool:
    options, listed = table.row(Options), table.row(Weapon, weapon)
    pool = listed.damage
    for each in listed.damage_adjustments:
        pool = pool.plus(adjust(table, who, each.reason, each.dice))
    if spot == Spot.HEAD:
        pool = pool.plus(adjust(table, who, Reason.HEAD_HIT, options.head_damage))
    extra = margin // options.margin_step if options.margin_step else 0
    return Pool(pool.rolled + table.modifier(who, Reason.MARGIN, extra), pool.kept)


def armor_at(table: Table, target: int, spot: int) -> int:
    armor = table.row(Fighter, target).armor
    return armor * table.row(Options).limb_armor // 100 if spot == Spot.LIMB else armor


def protection(table: Table, who: int, target: int, weapon: int, spot: int) -> int:
    """All that would come off a hit, for odds and players."""
    soak = talents.soak(table, attack_on(table, who, target, weapon))
    return armor_at(table, target, spot) + soak


def call_shot(table: Table, who: int, target: int, weapon: int) -> Spot:
    for spot in Spot:
        table.offer(Choice(SHOTS[spot], target, weapon))
    return spot_of(table.ask(who).move)


def attack(table: Table, who: int, target: int, weapon: int) -> None:
    strike(table, who, target, weapon, call_shot(table, who, target, weapon), has_aimed(table, who))


def strike(table: Table, who: int, target: int, weapon: int, spot: Spot, aimed: bool) -> None:
    target = goals.step_in(table, who, target)
    listed, metres = table.row(Weapon, weapon), distance(table, who, target)
    maps.count_attack(table, who)
    table.rolling(who, Purpose.ATTACK)
    pool = attack_pool(table, who, target, weapon, aimed)
    threshold = threshold_to_hit(table, who, target, weapon, metres, spot)
    dice = dice_for(table, listed.knack, pool)
    total = roll_and_keep(table, who, dice)
    if table.noting:
        table.note(AttackRolled(who, target, weapon, spot, metres, dice, total, threshold))
    if tries_again(table, attack_on(table, who, target, weapon), total < threshold):
        total = roll_and_keep(table, who, dice)
        table.note(AttackRolled(who, target, weapon, spot, metres, dice, total, threshold))
    table.emit(Attack(who, target, weapon, total >= threshold, min(1, listed.shots)))
    conditions.count_roll(table, who, total >= threshold)
    if total >= threshold:
        land_hit(table, who, target, weapon, total - threshold, spot)
    provoke(table, target)


def land_hit(table: Table, who: int, target: int, weapon: int, margin: int, spot: int) -> None:
    listed = table.row(Weapon, weapon)
    if listed.damage.kept:
        table.rolling(who, Purpose.DAMAGE)
        pool = damage_pool(table, who, weapon, margin, spot)
        damage = roll_amount(table, who, listed.damage, pool)
        past = max(0, damage - armor_at(table, target, spot))
        left = talents.after_soak(table, attack_on(table, who, target, weapon), past)
        take_damage(table, target, who, listed.cause, damage - (past - left), damage - past)
    if len(listed.on_hit):
        hit = Hit(Hit.ORDINARY + (margin >= GOOD_MARGIN) + (margin >= AMAZING_MARGIN))
        conditions.land_effects(table, listed.on_hit, target, who, hit)
