"""The worth of what advantage, threat and their rarer kin buy."""

from events.vehicles.damage import Component, Hull
from events.vehicles.flight import Helm, Scanned
from events.vehicles.notes import Move
from events.vehicles.sheets import Crew, Gun, Ship
from events.vehicles.timers import NEVER
from sim.plugin import Choice, Clock, Table, evolve, is_standing, kind_of, talents
from sim.plugin.turns import has_acted
from sim.plugin.worth import POINTLESS
from sim.systems.vehicles.ai import guns
from sim.systems.vehicles.ai.attacking import (
    can_be_pinned,
    is_a_shooter,
    is_best_stranded,
    knows,
    track_share,
)
from sim.systems.vehicles.ai.estimates import Firepower
from sim.systems.vehicles.ai.slots import has_foe_in_reach, has_next_slot
from sim.systems.vehicles.ai.weights import SPENDING_ORDER, WEIGHTS
from sim.systems.vehicles.ai.wishes import wants_away
from sim.systems.vehicles.rules import ships
from sim.systems.vehicles.rules.attacks import Shot, past_armor
from sim.systems.vehicles.rules.checks import attack_on
from sim.systems.vehicles.rules.flying import FAST, may_steer
from sim.systems.vehicles.rules.moves import places_in
from sim.systems.vehicles.rules.turn import may_take_strain
from sim.systems.vehicles.rules.turn_state import Outlook, Turn

SPENDING_RANKS = places_in(SPENDING_ORDER[::-1])


def usual_worth(choice: Choice) -> int:
    """By SPENDING_ORDER."""
    rank = kind_of(SPENDING_RANKS, choice.move)
    return WEIGHTS.per_spending_place * (rank if rank else -1) + (choice.amount > 0)


def advantage_worth(table: Table, who: int, choice: Choice) -> int:
    move = choice.move
    if move in (Move.EXTRA_HIT, Move.CRITICAL, Move.BLAST):
        return harm_worth(table, table.row(Shot), choice)
    if move == Move.HINDER_TARGET and is_finishing(table, table.row(Shot)):
        return POINTLESS
    if move == Move.OVERLOAD and is_fresh(table, who, choice.target):
        return 1 + (choice.amount > 0)
    if move == Move.FREE_MANEUVER and (table.row(Turn, who).free or may_take_strain(table, who)):
        return POINTLESS
    if move == Move.FREE_PILOT_MANEUVER and would_turn_a_broadside(table, who):
        return usual_worth(Choice(Move.BLAST, amount=choice.amount))
    if move == Move.IGNORE_TERRAIN and has_far_to_go(table, who):
        return usual_worth(Choice(Move.FREE_MANEUVER)) - 1
    if move == Move.DISABLE_COMPONENT and would_stop_a_jump(table, choice.target):
        return WEIGHTS.stopping_a_jump + (choice.amount > 0)
    if move == Move.DISABLE_COMPONENT and is_worth_more_than_damage(table, who, choice.target):
        is_needless = is_finishing(table, table.row(Shot))
        return POINTLESS if is_needless else WEIGHTS.decisive_purchase + (choice.amount > 0)
    if move == Move.BOOST_ALLY and len(table.row(Ship, table.row(Crew, who).ship).crew) > 1:
        # Just ahead of the side's die, which a helper might use up.
        return usual_worth(Choice(Move.BOOST_NEXT_ALLY, amount=choice.amount)) + 2
    if move == Move.DESTROY_COMPONENT and table.row(Helm, choice.target).jumps_in != NEVER:
        working = ships.works(table, choice.target, Component.JUMP_DRIVE)
        return WEIGHTS.stopping_a_jump + WEIGHTS.decisive_purchase if working else POINTLESS
    return usual_worth(choice)


def is_worth_more_than_damage(table: Table, who: int, target: int) -> bool:
    """A component is, if the ship is best stopped, or the hit fills the wrong track."""
    shot = table.row(Shot)
    is_weighed = can_be_pinned(table, target) and knows_the_armor(table, shot)
    if is_weighed and points_per_hit(table, shot) <= WEIGHTS.glancing_hit:
        return True
    gun, is_single = table.row(Gun, shot.gun), not table.row(Ship, target).minions
    strains = gun.ion and is_single and knows(table, gun.ship, target, Scanned.DAMAGE)
    is_wasted = strains and track_share(table, target, True) < WEIGHTS.wasted_ion
    return is_wasted or is_best_stranded(table, who, target)


def would_turn_a_broadside(table: Table, who: int) -> bool:
    """On a foe in range, in time to fire in the next slot."""
    ship = table.row(Crew, who).ship
    own = table.row(Firepower, ship)
    if not own.has_broadsides or table.row(Outlook, who).gap > own.longest_range:
        return False
    is_in_time = has_next_slot(table, who) and may_steer(table, ship)
    return is_in_time and guns.idle_broadsides(table, ship) > 0


def has_far_to_go(table: Table, who: int) -> bool:
    outlook = table.row(Outlook, who)
    return outlook.gap > 1 and not outlook.has_shot


def would_stop_a_jump(table: Table, target: int) -> bool:
    """A component stays off through the next round."""
    jump = table.row(Helm, target).jumps_in
    if jump == NEVER or jump > table.row(Clock).round + 1 or is_finishing(table, table.row(Shot)):
        return False
    return ships.works(table, target, Component.JUMP_DRIVE)


def harm_worth(table: Table, shot: Shot, choice: Choice) -> int:
    """A critical takes one of a group, and may stop a runner. Blast turns a miss into damage."""
    if not (choice.option or choice.move == Move.BLAST) or is_finishing(table, shot):
        return POINTLESS
    decisive = WEIGHTS.decisive_purchase + (choice.amount > 0)
    if choice.move == Move.BLAST and (not shot.hits or ships.members_of(table, shot.target) > 2):
        return WEIGHTS.decisive_purchase + decisive
    if choice.move == Move.EXTRA_HIT:
        if is_finishing(table, evolve(shot, hits=shot.hits + 1)):
            return WEIGHTS.finishing + (choice.amount > 0)
        sheet = table.row(Ship, shot.target)
        is_weighed = sheet.minions > 0 and knows_the_armor(table, shot)
        if is_weighed and points_per_hit(table, shot) >= sheet.hull_threshold - 1:
            return decisive + 2  # it all but takes one too, and for less
    if choice.move != Move.CRITICAL or shot.criticals:
        return usual_worth(choice)
    is_telling = table.row(Ship, shot.target).minions > 0 or wants_away(table, shot.target)
    return decisive if is_telling else usual_worth(choice)


def knows_the_armor(table: Table, shot: Shot) -> bool:
    return knows(table, table.row(Gun, shot.gun).ship, shot.target, Scanned.STATISTICS)


def points_per_hit(table: Table, shot: Shot) -> int:
    damage = table.row(Gun, shot.gun).damage + shot.successes
    past = past_armor(table, shot.gun, shot.target, damage)
    return max(0, past - talents.soak(table, attack_on(table, shot.who, shot.target)))


def is_finishing(table: Table, shot: Shot) -> bool:
    """What it has bought so far is known to put its target out of the fight."""
    if not shot.hits or shot.harmless:
        return False
    weapon, target = table.row(Gun, shot.gun), shot.target
    if not knows(table, weapon.ship, target, Scanned.DAMAGE):
        return False
    hull, sheet = table.row(Hull, target), table.row(Ship, target)
    points = shot.hits * points_per_hit(table, shot)
    if sheet.minions:
        return hull.trauma + points > sheet.hull_threshold * (sheet.minions - shot.criticals)
    if weapon.ion:
        return hull.strain + points > ships.strain_threshold(table, target)
    return hull.trauma + points > ships.hull_threshold(table, target)


def threat_worth(table: Table, who: int, choice: Choice) -> int:
    if choice.move == Move.COLLISION and not choice.option:
        return POINTLESS
    if choice.move == Move.SLOT_LAST and table.row(Clock).position < WEIGHTS.first_slots:
        return WEIGHTS.slowing_a_foe + 2 + (choice.amount > 0)  # it stays last in every round
    if choice.move == Move.LOSE_SPEED and needs_its_speed(table, who, choice.target):
        return WEIGHTS.slowing_a_foe + (choice.amount > 0)
    if choice.move == Move.STRAIN_SHIP and shrugs_off_strain(table, who, choice.target):
        return 1 + (choice.amount > 0)
    return usual_worth(choice)


def known_strain(table: Table, who: int, ship: int) -> int:
    is_known = knows(table, ships.ship_of(table, who), ship, Scanned.DAMAGE)
    return table.row(Hull, ship).strain if is_known else 0


def is_fresh(table: Table, who: int, ship: int) -> bool:
    strain, threshold = known_strain(table, who, ship), ships.strain_threshold(table, ship)
    return 100 * strain < WEIGHTS.harmless_strain * threshold and not table.row(Ship, ship).minions


def shrugs_off_strain(table: Table, who: int, ship: int) -> bool:
    return is_fresh(table, who, ship) and not wants_away(table, ship)


def needs_its_speed(table: Table, who: int, ship: int) -> bool:
    """It is running; or one point less would shorten its moves or end its stances."""
    strain, threshold = known_strain(table, who, ship), ships.strain_threshold(table, ship)
    if wants_away(table, ship):
        return strain < threshold
    speed, has_stances = table.row(Helm, ship).speed, table.row(Ship, ship).small
    is_at_a_limit = speed == FAST or (has_stances and speed <= ships.STANCE_SPEED)
    return 2 * strain < threshold and is_at_a_limit


def ally_worth(table: Table, member: int) -> int:
    """A die for the side goes to whoever fires next, and one against it likewise."""
    ship = table.row(Crew, member).ship
    if not is_a_shooter(table, member) or not is_standing(table, ship):
        return 0
    shot = guns.next_punch(table, member, ship)
    if not has_foe_in_reach(table, member, ship):
        return shot * WEIGHTS.shot_far_off // 100
    return shot * (2 - has_acted(table, member))
