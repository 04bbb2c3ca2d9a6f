"""Quick guesses at what dice will do. `odds` has the exact figures."""

from events.rollkeep.notes import Pool, Spot
from events.rollkeep.sheets import Check, Fighter, Knack, Options, Weapon
from sim.plugin import State, Table, sheet
from sim.systems.rollkeep.ai.weights import CHANCE_BY_LEAD, FAR, WEIGHTS
from sim.systems.rollkeep.rules.attacks import armor_at, attack_pool, threshold_to_hit
from sim.systems.rollkeep.rules.checks import check_pool
from sim.systems.rollkeep.rules.dice import usual_total


@sheet
class WeaponEstimate:
    """Means, in tenths. It has the row number of its `Weapon`."""

    attack: int
    damage: int
    damage_for_margin: int  # added for each `margin_unit`
    damage_for_the_head: int


@sheet
class FighterEstimate:
    wounds: int  # hundredths, from its best attack on a usual target
    aid_chance: int  # percent, of treating wounds


def estimates(sheets: State) -> State:
    options, knacks = sheets[Options][0], sheets[Knack]
    weapons = tuple(estimate_weapon(each, knacks[each.knack], options) for each in sheets[Weapon])
    threshold, armor = usual_threshold(sheets), WEIGHTS.usual_armor
    wounds = [
        expected_wounds(each.attack - 10 * threshold, each.damage, each.damage_for_margin, armor)
        for each in weapons
    ]
    fighters = []
    for fighter in sheets[Fighter]:
        best = max(1, *wounds[fighter.unarmed : fighter.last_weapon + 1])
        aid = usual_total(knacks[fighter.knacks + Check.FIRST_AID].pool)
        fighters.append(FighterEstimate(best, chance_of(aid - 10 * options.first_aid_threshold)))
    return {WeaponEstimate: weapons, FighterEstimate: tuple(fighters)}


def usual_threshold(sheets: State) -> int:
    """The table's own, where it has one for hitting anyone."""
    defenses = {fighter.defense for fighter in sheets[Fighter]}
    is_flat = len(defenses) == 1 and not sheets[Options][0].defense_by_agility
    return int(defenses.pop()) if is_flat else WEIGHTS.usual_defense


def estimate_weapon(weapon: Weapon, knack: Knack, options: Options) -> WeaponEstimate:
    pool = weapon.damage
    for each in weapon.damage_adjustments:
        pool = pool.plus(each.dice)

    def damage_with(extra: Pool) -> int:
        return usual_total(pool.plus(extra)) if weapon.damage.kept else 0

    damage, dice, step = damage_with(Pool()), WEIGHTS.sampled_margin_dice, options.margin_step
    gain = damage_with(Pool(dice)) - damage
    return WeaponEstimate(
        usual_total(knack.pool),
        damage + sum(WEIGHTS.condition_on_hit * each.chance // 100 for each in weapon.on_hit),
        gain * WEIGHTS.margin_unit // (dice * step) if step else 0,
        damage_with(options.head_damage) - damage,
    )


def chance_of(lead: int) -> int:
    """In percent, for a mean that is `lead` tenths above the threshold."""
    return CHANCE_BY_LEAD[max(0, min(2 * FAR, (lead + 10 * FAR + 5) // 10))]


def past_armor(damage: int, armor: int) -> int:
    """In tenths, as `damage` is."""
    return max(damage - 10 * armor, damage // WEIGHTS.through_any_armor)


def expected_wounds(lead: int, damage: int, for_margin: int, armor: int) -> int:
    """In hundredths. `lead`, `damage` and `for_margin` are tenths."""
    damage += for_margin * max(WEIGHTS.least_margin, lead) // (10 * WEIGHTS.margin_unit)
    return chance_of(lead) * past_armor(damage, armor) // 10


def expected_from(
    table: Table, who: int, target: int, weapon: int, metres: int, spot: int, aimed: bool
) -> int:
    """One attack's wounds, in hundredths."""
    usual = table.row(WeaponEstimate, weapon)
    lead = usual_total(attack_pool(table, who, target, weapon, aimed))
    lead -= 10 * threshold_to_hit(table, who, target, weapon, metres, spot)
    damage = usual.damage + usual.damage_for_the_head * (spot == Spot.HEAD)
    return expected_wounds(lead, damage, usual.damage_for_margin, armor_at(table, target, spot))


def chance_to_pass(table: Table, who: int, check: Check, threshold: int) -> int:
    return chance_of(usual_total(check_pool(table, who, check)) - 10 * threshold)


def chance_to_beat(table: Table, who: int, other: int, check: Check) -> int:
    lead = usual_total(check_pool(table, who, check)) - usual_total(check_pool(table, other, check))
    return chance_of(lead * WEIGHTS.opposed_lead // 100)
