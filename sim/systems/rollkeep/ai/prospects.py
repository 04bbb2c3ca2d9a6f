"""What a fighter can expect of an attack, a weapon or a test, as things stand."""

from events.rollkeep.notes import Spot
from events.rollkeep.sheets import Check, Fighter, Weapon
from sim.conditions.remedies import first_aid_dc
from sim.plugin import Choice, Table
from sim.plugin.conditions import ConditionRules
from sim.systems.rollkeep.ai.estimates import chance_of, expected_wounds, usual_total
from sim.systems.rollkeep.rules.attacks import armor_at, attack_pool, threshold_to_hit
from sim.systems.rollkeep.rules.checks import check_pool
from sim.systems.rollkeep.rules.movement import stride
from sim.systems.rollkeep.rules.surveying import Survey
from sim.systems.rollkeep.rules.weapons import can_reload, is_loaded, is_ready, is_wieldable

#: Waiting is worth 0. These order what is done when there is nothing better.
POINTLESS, SPARE_MOMENT, WORTH_A_SPARE_MOVE, FIRST_OF_ALL = -1, 1, 2, 10**12


def expected_from(
    table: Table, who: int, target: int, weapon: int, metres: int, spot: int, aimed: bool
) -> int:
    """One attack's wounds, in hundredths."""
    listed = table.row(Weapon, weapon)
    lead = usual_total(attack_pool(table, who, target, weapon, aimed))
    lead -= 10 * threshold_to_hit(table, who, target, weapon, metres, spot)
    damage = listed.usual_damage + listed.damage_for_the_head * (spot == Spot.HEAD)
    return expected_wounds(lead, damage, listed.damage_for_a_die, armor_at(table, target, spot))


def prospect(table: Table, who: int, weapon: int) -> int:
    """What a weapon would do to the nearest foe, less the moves that it would take to get there."""
    seen, listed = table.row(Survey), table.row(Weapon, weapon)
    spent = not (is_loaded(table, weapon) or can_reload(table, weapon))
    if spent or not seen.foes or not is_wieldable(table, who, weapon):
        return 0
    metres = min(seen.nearest_metres, listed.longest_range)
    wounds = expected_from(table, who, seen.nearest, weapon, metres, Spot.BODY, False)
    moves = (seen.nearest_metres - metres) // max(1, stride(table, who))
    return wounds // (1 + moves)


def best_prospect(table: Table, who: int) -> int:
    """Of the weapons that need no drawing."""
    fighter, best = table.row(Fighter, who), 0
    for weapon in range(fighter.unarmed, fighter.last_weapon + 1):
        if is_ready(table, who, weapon):
            best = max(best, prospect(table, who, weapon))
    return best


def chance_to_pass(table: Table, who: int, check: Check, threshold: int) -> int:
    return chance_of(usual_total(check_pool(table, who, check)) - 10 * threshold)


def chance_to_beat(table: Table, who: int, other: int, check: Check) -> int:
    lead = usual_total(check_pool(table, who, check)) - usual_total(check_pool(table, other, check))
    return chance_of(lead * 3 // 4)  # two rolls spread wider than one


def aid_threshold(table: Table, choice: Choice) -> int:
    """Of first aid for a condition."""
    return table.row(ConditionRules).difficulties[first_aid_dc(table, choice.target, choice.option)]
