"""What greedy makes of attacks, and of the symbols that there are to spend."""

from events.vehicles.crew import Post
from events.vehicles.damage import Component
from events.vehicles.flight import Helm, Pair, Scanned
from events.vehicles.notes import Move
from events.vehicles.sheets import Crew, Gun, Options, Ship
from events.vehicles.timers import NEVER, Timed
from sim.plugin import Choice, Goal, Presence, Status, Table, appeal, are_enemies, goal_of
from sim.systems.vehicles.rules import ships
from sim.systems.vehicles.rules.components import FIRST_GUN
from sim.systems.vehicles.rules.gunnery import bears_on, is_ready, size_difficulty
from sim.worth.appeal import BASE_APPEAL

GOOD_ATTACK = 300
#: A rough chance to hit in percent: the base, less so much for each difficulty die and upgrade.
BASE_CHANCE, PER_DIFFICULTY, PER_EVASION, LEAST_CHANCE = 89, 12, 8, 10
USUAL_SUCCESSES = 2
CATCH_A_RUNNER = 450
#: Greedy goes down this list, paying with advantage where it can, or else with triumph.
SPENDING_ORDER = (
    *(Move.JAM_ANOTHER, Move.READ_DAMAGE, Move.OVERLOAD, Move.SHUT_DOWN_WEAPON),
    *(Move.SPOOF_HARDER, Move.KEEP_UP_PRESSURE),
    *(Move.EXTRA_HIT, Move.CRITICAL, Move.BLAST, Move.GUIDE),
    *(Move.UPGRADE_ALLY, Move.HINDER_TARGET, Move.BOOST_NEXT_ALLY),
    *(Move.WEAPON_OFFLINE, Move.COLLISION, Move.ENDANGER_CHECK, Move.STRAIN_SHIP),
)
RANKS = tuple(
    10 * (len(SPENDING_ORDER) - SPENDING_ORDER.index(move)) if move in SPENDING_ORDER else -10
    for move in range(max(Move) + 1)
)
FIRST_OF_ALL = 1000


def knows(table: Table, ship: int, target: int, what: Scanned) -> bool:
    if not table.row(Options).hidden_stats:
        return True
    return table.row(Pair, ships.pair_of(table, ship, target)).scanned >= what


def shot_worth(table: Table, gun: int, target: int) -> int:
    """About the damage to expect, in hundredths. Unknown armor is guessed from the silhouette."""
    weapon, hull = table.row(Gun, gun), table.row(Ship, target)
    size = size_difficulty(table.row(Ship, weapon.ship).silhouette, hull.silhouette)
    chance = BASE_CHANCE - PER_DIFFICULTY * size
    if not ships.holds_advantage(table, weapon.ship, target):
        chance -= PER_EVASION * ships.stance(table, target, Timed.EVASIVE)
    known = knows(table, weapon.ship, target, Scanned.STATISTICS)
    armor = max(0, (hull.armor if known else hull.silhouette) - weapon.breach)
    worth = max(LEAST_CHANCE, chance) * max(0, weapon.damage + USUAL_SUCCESSES - armor)
    if weapon.tractor and table.row(Helm, target).held_by < 0:
        worth += CATCH_A_RUNNER if goal_of(table, target) == Goal.ESCAPE else 20
    return 5 + worth * (4 + min(2, weapon.linked)) // 5


def attack_worth(table: Table, who: int, target: int) -> int:
    if table.row(Presence, target).status != Status.STANDING:
        return 2
    ship, best = table.row(Crew, who).ship, 0
    guns, gap = table.row(Ship, ship).guns, ships.gap_between(table, ship, target)
    for gun in guns:
        if len(guns) == 1 or (is_ready(table, who, gun) and bears_on(table, gun, target, gap)):
            best = max(best, shot_worth(table, gun, target))
    known = knows(table, ship, target, Scanned.DAMAGE)
    return 3 + best * (appeal(table, who, target) if known else BASE_APPEAL) // 100


def weapon_worth(table: Table, who: int, choice: Choice) -> int:
    """Auto-fire's extra difficulty pays for a good shot who has taken aim."""
    gun = table.row(Ship, table.row(Crew, who).ship).guns[choice.option]
    aimed = table.row(Post, who).aim > 0
    return shot_worth(table, gun, choice.target) + choice.amount * (1 if aimed else -1)


def component_worth(table: Table, choice: Choice) -> int:
    """The gun with the most damage, the drive, shields, then the jump drive unless it is in use."""
    if choice.option >= FIRST_GUN:
        gun = table.row(Ship, choice.target).guns[choice.option - FIRST_GUN]
        return 10 + table.row(Gun, gun).damage
    jumping = table.row(Helm, choice.target).jumps_in != NEVER
    return FIRST_OF_ALL if jumping and choice.option == Component.JUMP_DRIVE else -choice.option


def zone_worth(table: Table, who: int, choice: Choice) -> int:
    """Attackers pick the worst zone, and defenders the best."""
    defense = ships.defense_of(table, choice.target, choice.option)
    return -defense if are_enemies(table, who, choice.target) else defense


def purchase_worth(table: Table, choice: Choice) -> int:
    move = choice.move
    if move in (Move.EXTRA_HIT, Move.BLAST, Move.COLLISION) and not choice.option:
        return -1
    if move == Move.CRITICAL and table.row(Ship, choice.target).minions:
        return FIRST_OF_ALL + (choice.amount > 0)
    if move == Move.DESTROY_COMPONENT and table.row(Helm, choice.target).jumps_in != NEVER:
        return FIRST_OF_ALL if ships.works(table, choice.target, Component.JUMP_DRIVE) else -1
    return RANKS[move] + (choice.amount > 0)
