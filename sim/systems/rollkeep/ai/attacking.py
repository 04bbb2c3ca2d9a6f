"""What attacks are worth, and getting a weapon ready for one."""

from events.rollkeep.movement import Position
from events.rollkeep.nerves import Nerve
from events.rollkeep.notes import Spot
from events.rollkeep.sheets import NO_WEAPON, Check, Fighter, Options, Weapon
from events.rollkeep.weapons import Hand, Magazine
from events.rollkeep.wounds import Body
from sim.plugin import (
    NOBODY,
    Choice,
    Combatant,
    Goal,
    SharedMove,
    Table,
    appeal,
    conditions,
    goal_of,
    goals,
    is_standing,
    mix,
)
from sim.plugin.conditions import Condition, has
from sim.plugin.space import Nearest
from sim.plugin.worth import POINTLESS, in_attacks, remedy_worth
from sim.systems.rollkeep.ai import estimates
from sim.systems.rollkeep.ai.estimates import (
    FighterEstimate,
    WeaponEstimate,
    expected_from,
    in_attacks_now,
    threat_of,
)
from sim.systems.rollkeep.ai.weights import WEIGHTS
from sim.systems.rollkeep.rules.attacks import has_aimed
from sim.systems.rollkeep.rules.movement import distance, stride
from sim.systems.rollkeep.rules.surveying import UNSEEN, Sighting, Survey, wait_for
from sim.systems.rollkeep.rules.weapons import (
    can_reload,
    is_in_off_hand,
    is_loaded,
    is_ready,
    is_wieldable,
)


def attack_worth(table: Table, who: int, target: int, weapon: int, metres: int) -> int:
    wounds = expected_from(table, who, target, weapon, metres, Spot.BODY, has_aimed(table, who))
    worth = (1 + wounds) * priority(table, who, target, metres)
    if table.row(WeaponEstimate, weapon).stuns:
        worth += stun_worth(table, who, target, weapon, metres)
    return worth


def stun_worth(table: Table, who: int, target: int, weapon: int, metres: int) -> int:
    """The turn that the target would lose."""
    immune = conditions.is_immune(table, target, Condition.STUNNED)
    if immune or has(table, target, Condition.STUNNED) or not is_standing(table, target):
        return 0
    lead = estimates.lead_of(table, who, target, weapon, metres, Spot.BODY, has_aimed(table, who))
    chance = estimates.chance_of(lead) * table.row(WeaponEstimate, weapon).stuns // 100
    return in_attacks_now(table, target, WEIGHTS.stunning) * chance // 100


def priority(table: Table, who: int, target: int, metres: int) -> int:
    """In percent: the side's liking for a target, by the harm that it can do, and how soon."""
    if not is_standing(table, target):
        return WEIGHTS.finishing
    threat, nerve = threat_of(table, who, target), table.row(Nerve, target)
    held = table.row(Survey).held_ally
    if is_pinned(table, target):
        threat = WEIGHTS.disabled
    elif nerve.peaceful or nerve.frozen:
        threat = threat * WEIGHTS.not_fighting_yet // 100
    elif held != NOBODY and conditions.has_from(table, held, Condition.GRAPPLED, target):
        threat = threat * WEIGHTS.holding_an_ally // 100
    elif nerve.surprised or has(table, target, Condition.STUNNED):
        threat = threat * WEIGHTS.losing_a_turn // 100
    elif not table.row(FighterEstimate, target).shoots:
        threat = threat * blade_percent(table, who, target, metres) // 100
    # No ally could stop its next attack.
    acts_first = wait_for(table, who, target) < table.row(Survey).next_ally
    threat += threat * WEIGHTS.acting_first * acts_first // 100
    if threat < WEIGHTS.wanted_threat and goals.importance(table, who, target) > 100:
        threat = WEIGHTS.wanted_threat
    return appeal(table, who, target) * threat // 100


def blade_percent(table: Table, who: int, foe: int, metres: int) -> int:
    """Of its threat: less if its charge falls short, and more if a move would not escape it."""
    spare = charge_of(table, foe) - metres
    if spare < 0:
        return WEIGHTS.blade_far_off
    return WEIGHTS.blade_at_hand if spare >= table.row(Fighter, who).speed else 100


def is_pinned(table: Table, who: int) -> bool:
    return not is_wieldable(table, who, table.row(Hand, who).weapon)


def charge_of(table: Table, who: int) -> int:
    """The metres from which it can move and strike in one turn."""
    return table.row(Fighter, who).speed + table.row(Options).reach


def called_shot_worth(table: Table, who: int, target: int, weapon: int, spot: int) -> int:
    """What it gains over a shot at the body. Most never do, and are not worth working out."""
    usual, foe = table.row(WeaponEstimate, weapon), table.row(Fighter, target)
    aimed, harder = has_aimed(table, who), table.row(Options).spot_thresholds[spot]
    sure = aimed or usual.attack > 10 * (foe.defense + harder) + WEIGHTS.sure_lead
    if foe.armor < WEIGHTS.armor_worth_avoiding and not (sure and spot == Spot.HEAD):
        return POINTLESS
    metres = distance(table, who, target)
    called = expected_from(table, who, target, weapon, metres, spot, aimed)
    return called - expected_from(table, who, target, weapon, metres, Spot.BODY, aimed)


def aim_worth(table: Table, who: int) -> int:
    """An aimed attack takes two turns, of which the second may never come. A foe is in sight."""
    seen = table.row(Survey)
    foe, metres = seen.nearest, seen.nearest_metres
    longest = table.row(Weapon, seen.weapon).longest_range
    if metres > longest:
        foe, metres = next_in_range(table, who), longest
        if foe != NOBODY and is_a_blade(table, who) and is_under_fire(table):
            return POINTLESS  # a dodge is the better way to come in
    if foe == NOBODY:
        return POINTLESS
    lead = estimates.lead_of(table, who, foe, seen.weapon, metres, Spot.BODY, True)
    if lead >= WEIGHTS.needless_aim and seen.nearest_metres <= longest:
        return POINTLESS
    wounds = estimates.expected_at(table, who, foe, seen.weapon, Spot.BODY, lead)
    return wounds * priority(table, who, foe, metres) * WEIGHTS.aiming // 100


def is_under_fire(table: Table) -> bool:
    for index in range(table.row(Survey).foes):
        sighting = table.row(Sighting, index)
        weapon = table.row(Hand, sighting.foe).weapon
        listed = table.row(Weapon, weapon)
        if listed.melee or sighting.metres > listed.range:
            continue
        if will_fight(table, sighting.foe) and not is_spent(table, weapon):
            return True
    return False


def will_fight(table: Table, who: int) -> bool:
    return goals.may_attack(table, who) and not table.row(Nerve, who).peaceful


def is_spent(table: Table, weapon: int) -> bool:
    return not (is_loaded(table, weapon) or can_reload(table, weapon))


def next_in_range(table: Table, who: int) -> int:
    """A foe whom next turn's move will bring in range, even if it backs away; or NOBODY."""
    seen, found = table.row(Survey), Nearest()
    reach = table.row(Weapon, seen.weapon).longest_range + stride(table, who)
    for index in range(seen.foes if seen.nearest_metres <= reach else 0):
        foe, metres = table.row(Sighting, index).foe, table.row(Sighting, index).metres
        if metres > reach:
            continue
        may_slip = metres + stride(table, foe) > reach and not has_a_blade(table, foe)
        if not may_slip or table.row(Position, foe).cover:
            found = found.or_nearer(foe, metres, mix(table.key, table.row(Combatant, foe).key))
    return found.who


def is_a_blade(table: Table, who: int) -> bool:
    return table.row(Weapon, table.row(Hand, who).weapon).melee


def has_a_blade(table: Table, who: int) -> bool:
    """In either hand."""
    weapon = table.row(Fighter, who).off_hand
    is_held = weapon != NO_WEAPON and is_in_off_hand(table, who, weapon)
    return is_a_blade(table, who) or (is_held and table.row(Weapon, weapon).melee)


def grapple_worth(table: Table, who: int, target: int) -> int:
    immune = conditions.is_immune(table, target, Condition.GRAPPLED)
    if immune or has(table, target, Condition.GRAPPLED):
        return POINTLESS
    chance = estimates.chance_to_beat(table, who, target, Check.GRAPPLE)
    if goal_of(table, target) == Goal.ESCAPE:
        worth = in_attacks(table, target, WEIGHTS.holding_a_runner)
    elif has_a_long_gun(table, target):
        worth = pin_worth(table, who, target, chance)
    else:
        worth = in_attacks_now(table, target, WEIGHTS.holding)
    return worth * goals.importance(table, who, target) // 100 * chance // 100


def pin_worth(table: Table, who: int, target: int, grip: int) -> int:
    """The turns that a gun loses, until it beats a `grip` in percent or the holder is shot off."""
    left = max(1, 10 * table.row(FighterEstimate, who).falls_at - 100 * table.row(Body, who).wounds)
    fire = 0  # hundredths of a wound, as `left` is
    for index in range(table.row(Survey).foes):
        if (foe := table.row(Sighting, index).foe) != target:
            fire += in_attacks_now(table, foe, WEIGHTS.fire_on_a_holder) // 100
    lasts = 100 * left // (left + fire)
    turns = min(WEIGHTS.longest_hold, 10_000 * lasts // max(1, 10_000 - lasts * grip))
    fall = 10 * table.row(FighterEstimate, target).falls_at * threat_of(table, who, target)
    return fall * WEIGHTS.pinning_a_weapon // 100 * turns // 100


def has_a_long_gun(table: Table, who: int) -> bool:
    held = table.row(Weapon, table.row(Hand, who).weapon)
    return held.hands == 2 and not held.melee


def throw_worth(table: Table, who: int, target: int) -> int:
    damage = table.row(WeaponEstimate, table.row(Fighter, who).unarmed).damage
    through = estimates.past_armor(damage, table.row(Fighter, target).armor)
    chance = estimates.chance_to_beat(table, who, target, Check.THROW)
    useful = estimates.use_of(table, target, through)
    floored = 0 if has(table, target, Condition.PRONE) else WEIGHTS.flooring
    gain = in_attacks(table, target, floored)
    if conditions.has_from(table, who, Condition.GRAPPLED, target):
        gain += freedom_worth(table, who, target)  # the thrown let go
    return chance * useful // 10 * priority(table, who, target, 0) + chance * gain // 100


def freedom_worth(table: Table, who: int, holder: int) -> int:
    """Twice as much to one whose weapon is pinned."""
    usual = remedy_worth(table, who, Choice(SharedMove.ESCAPE_GRAPPLE, holder))
    return usual * (1 + is_pinned(table, who))


def reload_worth(table: Table, who: int, weapon: int) -> int:
    if table.row(Magazine, weapon).shots:
        seen = table.row(Survey)
        return POINTLESS if seen.foes and seen.nearest_metres < UNSEEN else WEIGHTS.spare_move
    is_best = prospect(table, who, weapon) >= best_prospect(table, who)
    return WEIGHTS.urgent if is_best else POINTLESS


def is_about_to_reload(table: Table, who: int) -> bool:
    weapon = table.row(Hand, who).weapon
    return can_reload(table, weapon) and reload_worth(table, who, weapon) == WEIGHTS.urgent


def draw_worth(table: Table, who: int, weapon: int) -> int:
    promise = prospect(table, who, weapon)
    better = 100 * promise > WEIGHTS.worth_drawing * best_prospect(table, who)
    return WEIGHTS.better_weapon + promise if better else POINTLESS


def prospect(table: Table, who: int, weapon: int) -> int:
    """What a weapon would do to the nearest foe, less the moves that it would take to get there."""
    seen, listed = table.row(Survey), table.row(Weapon, weapon)
    if is_spent(table, weapon) or not seen.foes or not is_wieldable(table, who, weapon):
        return 0
    apart = seen.nearest_metres % UNSEEN
    metres = min(apart, listed.longest_range)
    wounds = expected_from(table, who, seen.nearest, weapon, metres, Spot.BODY, False)
    moves = (apart - metres) // max(1, stride(table, who))
    return wounds // (1 + moves)


def best_prospect(table: Table, who: int) -> int:
    """Of the weapons that need no drawing."""
    fighter, best = table.row(Fighter, who), 0
    for weapon in range(fighter.unarmed, fighter.last_weapon + 1):
        if is_ready(table, who, weapon):
            best = max(best, prospect(table, who, weapon))
    return best
