"""The worth of attacks, and of what symbols buy."""

from events.vehicles.crew import Post
from events.vehicles.damage import Component
from events.vehicles.flight import Helm, Pair, Scanned
from events.vehicles.notes import Move
from events.vehicles.sheets import Crew, Gun, Options, Ship
from events.vehicles.timers import NEVER, Timed
from sim.plugin import NOBODY, Choice, Goal, Presence, Status, Table, appeal, goal_of, kind_of
from sim.plugin.worth import POINTLESS
from sim.systems.vehicles.ai.weights import SPENDING_ORDER, WEIGHTS
from sim.systems.vehicles.rules import ships
from sim.systems.vehicles.rules.components import FIRST_GUN
from sim.systems.vehicles.rules.gunnery import bears_on, is_ready, size_difficulty
from sim.systems.vehicles.rules.moves import places_in

SPENDING_RANKS = places_in(SPENDING_ORDER[::-1])


def knows(table: Table, ship: int, target: int, what: Scanned) -> bool:
    if not table.row(Options).hidden_stats:
        return True
    return table.row(Pair, ships.pair_of(table, ship, target)).scanned >= what


def shot_worth(table: Table, gun: int, target: int) -> int:
    """About the damage to expect, in hundredths. Unknown armor is guessed from the silhouette."""
    weapon, hull = table.row(Gun, gun), table.row(Ship, target)
    size = size_difficulty(table.row(Ship, weapon.ship).silhouette, hull.silhouette)
    chance = WEIGHTS.hit_chance - WEIGHTS.per_difficulty * size
    if not ships.holds_advantage(table, weapon.ship, target):
        chance -= WEIGHTS.per_evasion * ships.stance(table, target, Timed.EVASIVE)
    known = knows(table, weapon.ship, target, Scanned.STATISTICS)
    armor = max(0, (hull.armor if known else hull.silhouette) - weapon.breach)
    damage = max(0, weapon.damage + WEIGHTS.usual_successes - armor)
    worth = max(WEIGHTS.least_chance, chance) * damage
    if weapon.tractor and table.row(Helm, target).held_by == NOBODY:
        running = goal_of(table, target) == Goal.ESCAPE
        worth += WEIGHTS.tractor_on_runner if running else WEIGHTS.tractor
    percent = WEIGHTS.single_gun + WEIGHTS.per_link * min(WEIGHTS.most_links, weapon.linked)
    return WEIGHTS.any_shot + worth * percent // 100


def attack_worth(table: Table, who: int, target: int) -> int:
    if table.row(Presence, target).status != Status.STANDING:
        return WEIGHTS.attack_on_hulk
    ship, best = table.row(Crew, who).ship, 0
    guns, gap = table.row(Ship, ship).guns, ships.gap_between(table, ship, target)
    for gun in guns:
        if len(guns) == 1 or (is_ready(table, who, gun) and bears_on(table, gun, target, gap)):
            best = max(best, shot_worth(table, gun, target))
    known = knows(table, ship, target, Scanned.DAMAGE)
    percent = appeal(table, who, target) if known else WEIGHTS.unscanned_appeal
    return WEIGHTS.any_attack + best * percent // 100


def weapon_worth(table: Table, who: int, choice: Choice) -> int:
    """Auto-fire's extra difficulty pays for a good shot who has taken aim."""
    gun = table.row(Ship, table.row(Crew, who).ship).guns[choice.option]
    aimed = table.row(Post, who).aim > 0
    return shot_worth(table, gun, choice.target) + choice.amount * (1 if aimed else -1)


def component_worth(table: Table, choice: Choice) -> int:
    """The gun with the most damage, the drive, shields, then the jump drive unless it is in use."""
    if choice.option >= FIRST_GUN:
        gun = table.row(Ship, choice.target).guns[choice.option - FIRST_GUN]
        return WEIGHTS.disabling_a_gun + table.row(Gun, gun).damage
    if choice.option == Component.JUMP_DRIVE and table.row(Helm, choice.target).jumps_in != NEVER:
        return WEIGHTS.decisive_purchase
    return -choice.option


def purchase_worth(table: Table, choice: Choice) -> int:
    move = choice.move
    if move in (Move.EXTRA_HIT, Move.BLAST, Move.COLLISION) and not choice.option:
        return POINTLESS
    if move == Move.CRITICAL and table.row(Ship, choice.target).minions:
        return WEIGHTS.decisive_purchase + (choice.amount > 0)
    if move == Move.DESTROY_COMPONENT and table.row(Helm, choice.target).jumps_in != NEVER:
        working = ships.works(table, choice.target, Component.JUMP_DRIVE)
        return WEIGHTS.decisive_purchase if working else POINTLESS
    rank = kind_of(SPENDING_RANKS, move)
    return WEIGHTS.per_spending_place * (rank if rank else -1) + (choice.amount > 0)
