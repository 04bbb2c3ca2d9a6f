"""Quick guesses at what dice will do. `odds` has the exact figures."""

from collections import defaultdict

from events.rollkeep.notes import Pool, Spot
from events.rollkeep.sheets import Check, Fighter, Knack, Options, Weapon
from events.rollkeep.wounds import Band, Body
from sim.plugin import Combatant, Side, State, Table, Targets, sheet
from sim.plugin.conditions import Condition
from sim.plugin.worth import in_attacks
from sim.systems.rollkeep.ai.weights import CHANCE_BY_LEAD, FAR, WEIGHTS
from sim.systems.rollkeep.rules.attacks import attack_pool, protection, threshold_to_hit
from sim.systems.rollkeep.rules.checks import check_pool
from sim.systems.rollkeep.rules.dice import usual_total
from sim.systems.rollkeep.rules.surveying import Roster, rosters


@sheet
class WeaponEstimate:
    """Means, in tenths. It has the row number of its `Weapon`."""

    attack: int
    damage: int
    damage_for_margin: int  # added for each `margin_unit`
    damage_for_the_head: int
    stuns: int  # percent of its hits


@sheet
class FighterEstimate:
    wounds: int  # hundredths, from its best attack on a usual target
    aid_chance: int  # percent, of treating wounds
    nurses: bool  # a monster does only with a rank in it
    shoots: bool  # it carries a ranged weapon
    falls_at: int  # tenths of a wound
    threats: tuple[int, ...]  # by Band: how much it matters to bring it down, in percent


def estimates(sheets: State) -> State:
    options, knacks = sheets[Options][0], sheets[Knack]
    weapons = tuple(estimate_weapon(each, knacks[each.knack], options) for each in sheets[Weapon])
    threshold = usual_threshold(sheets)

    def best_attack(fighter: Fighter, needed: int, band: int) -> int:
        best, lost = 1, Pool(-band, -band * options.wounds_lower_rank)
        for row in range(fighter.unarmed, fighter.last_weapon + 1):
            each, pool = weapons[row], knacks[sheets[Weapon][row].knack].pool.plus(lost)
            lead, armor = usual_total(pool) - 10 * needed, WEIGHTS.usual_armor
            best = max(best, chance_of(lead) * wounds_of_a_hit(each, lead, 0, armor) // 10)
        return best

    # For each point of Endurance, since a wound takes more of a frail foe out of the fight.
    needed = threshold + options.light_threshold
    firepower = [
        [10 * best_attack(each, needed, band) // each.endurance for band in range(Band.DOWN)]
        for each in sheets[Fighter]
    ]
    sides: dict[int, list[int]] = defaultdict(list)
    for combatant, by_band in zip(sheets[Combatant], firepower, strict=True):
        sides[combatant.side].append(by_band[Band.UNHURT])
    fighters = []
    for who, fighter in enumerate(sheets[Fighter]):
        aid = knacks[fighter.knacks + Check.FIRST_AID]
        estimate = FighterEstimate(
            best_attack(fighter, threshold, Band.UNHURT),
            chance_of(usual_total(aid.pool) - 10 * options.first_aid_threshold),
            aid.rank > 0 or not fighter.monster,
            not all(
                each.melee for each in sheets[Weapon][fighter.unarmed : fighter.last_weapon + 1]
            ),
            10 * (fighter.band_limits[Band.CRIPPLED] + 1),
            threats_of(firepower[who], sides[sheets[Combatant][who].side]),
        )
        fighters.append(estimate)
    return {WeaponEstimate: weapons, FighterEstimate: tuple(fighters), Roster: rosters(sheets)}


def threats_of(firepower: list[int], side: list[int]) -> tuple[int, ...]:
    """The unhurt of a side average 100. Even the harmless have to be brought down."""
    least, disabled, unhurt = WEIGHTS.least_threat, WEIGHTS.disabled, firepower[Band.UNHURT]
    threat = min(WEIGHTS.most_threat, least + (100 - least) * unhurt * len(side) // sum(side))
    shares = (disabled + (100 - disabled) * each // unhurt for each in firepower)
    return tuple(threat * share // 100 for share in shares)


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
    stuns = [each.chance for each in weapon.on_hit if each.condition == Condition.STUNNED]
    return WeaponEstimate(
        usual_total(knack.pool),
        damage + sum(WEIGHTS.condition_on_hit * each.chance // 100 for each in weapon.on_hit),
        gain * WEIGHTS.margin_unit // (dice * step) if step else 0,
        damage_with(options.head_damage) - damage,
        max(stuns, default=0),
    )


def chance_of(lead: int) -> int:
    """In percent, for a mean that is `lead` tenths above the threshold."""
    return CHANCE_BY_LEAD[(max(-10 * FAR, min(10 * FAR, lead)) + 10 * FAR + 5) // 10]


def past_armor(damage: int, armor: int) -> int:
    """In tenths, as `damage` is."""
    return max(damage - 10 * armor, damage // WEIGHTS.through_any_armor)


def wounds_of_a_hit(usual: WeaponEstimate, lead: int, extra: int, armor: int) -> int:
    """In tenths, as `lead` and the `extra` damage are."""
    margin = max(WEIGHTS.least_margin, lead)
    extra += usual.damage_for_margin * margin // (10 * WEIGHTS.margin_unit)
    return past_armor(usual.damage + extra, armor)


def use_of(table: Table, target: int, wounds: int) -> int:
    """Of a hit of so many tenths. Overkill counts for less, and the chance of a fall for more."""
    falls_at = table.row(FighterEstimate, target).falls_at
    left = falls_at - 10 * table.row(Body, target).wounds
    if left <= 0:
        return wounds
    wasted = max(0, wounds - left) * WEIGHTS.overkill // 100
    return wounds - wasted + chance_of(wounds - left) * falls_at * WEIGHTS.felling // 10_000


def lead_of(
    table: Table, who: int, target: int, weapon: int, metres: int, spot: int, aimed: bool
) -> int:
    """The tenths by which an attack's mean is above its threshold."""
    total = usual_total(attack_pool(table, who, target, weapon, aimed))
    return total - 10 * threshold_to_hit(table, who, target, weapon, metres, spot)


def expected_from(
    table: Table, who: int, target: int, weapon: int, metres: int, spot: int, aimed: bool
) -> int:
    """One attack's useful wounds, in hundredths."""
    lead = lead_of(table, who, target, weapon, metres, spot, aimed)
    return expected_at(table, who, target, weapon, spot, lead)


def expected_at(table: Table, who: int, target: int, weapon: int, spot: int, lead: int) -> int:
    usual = table.row(WeaponEstimate, weapon)
    extra = usual.damage_for_the_head * (spot == Spot.HEAD)
    wounds = wounds_of_a_hit(usual, lead, extra, protection(table, who, target, weapon, spot))
    return chance_of(lead) * use_of(table, target, wounds) // 10


def threat_of(table: Table, who: int, foe: int) -> int:
    """Under `focus`, wounds take only so much off, which keeps the maimed worth finishing."""
    threats = table.row(FighterEstimate, foe).threats
    threat = threats[min(table.row(Body, foe).band, Band.CRIPPLED)]
    if table.row(Side, table.row(Combatant, who).side).targets != Targets.FOCUS:
        return threat
    return max(threat, threats[Band.UNHURT] * WEIGHTS.maimed // 100)


def in_attacks_now(table: Table, who: int, percent: int) -> int:
    """As `in_attacks`, less what wounds have taken."""
    left = max(0, 100 - WEIGHTS.lost_to_a_band * table.row(Body, who).band)
    return in_attacks(table, who, percent * left // 100)


def chance_to_pass(table: Table, who: int, check: Check, threshold: int) -> int:
    return chance_of(usual_total(check_pool(table, who, check)) - 10 * threshold)


def chance_to_beat(table: Table, who: int, other: int, check: Check) -> int:
    lead = usual_total(check_pool(table, who, check)) - usual_total(check_pool(table, other, check))
    return chance_of(lead * WEIGHTS.opposed_lead // 100)
