"""The worth of attacks."""

from events.vehicles.crew import Post
from events.vehicles.damage import Component, Hull
from events.vehicles.flight import Helm, Pair, Scanned
from events.vehicles.gunnery import Shields
from events.vehicles.sheets import Crew, Gun, Options, Ship, Station
from events.vehicles.timers import NEVER, Timed
from sim.plugin import NOBODY, Choice, Goal, Presence, Status, Table, appeal, goals, talents
from sim.plugin.turns import has_acted
from sim.systems.vehicles.ai.estimates import Firepower, Punch
from sim.systems.vehicles.ai.guesses import shot_damage
from sim.systems.vehicles.ai.weights import WEIGHTS
from sim.systems.vehicles.rules import ships
from sim.systems.vehicles.rules.checks import attack_on
from sim.systems.vehicles.rules.components import FIRST_GUN
from sim.systems.vehicles.rules.damage import health
from sim.systems.vehicles.rules.dice import BOOST_MEAN
from sim.systems.vehicles.rules.escorting import distance_to, goal_aboard
from sim.systems.vehicles.rules.gunnery import bears_on, is_ready
from sim.systems.vehicles.rules.turn_state import timed


def knows(table: Table, ship: int, target: int, what: Scanned) -> bool:
    if not table.row(Options).hidden_stats:
        return True
    return table.row(Pair, ships.pair_of(table, ship, target)).scanned >= what


def is_a_shooter(table: Table, who: int) -> bool:
    station, own = table.row(Post, who).station, table.row(Firepower, table.row(Crew, who).ship)
    return station == Station.GUNNER or (station == Station.PILOT and own.has_spare_gun)


def shot_worth(table: Table, gun: int, target: int) -> int:
    """About the damage to expect, in hundredths. Unknown armor is guessed from the silhouette."""
    weapon, hull, defense = (
        table.row(Gun, gun),
        table.row(Ship, target),
        table.row(Shields, target).defense,
    )
    ship = weapon.ship
    margin = table.row(Firepower, ship).gunnery
    if ships.holds_advantage(table, ship, target):
        margin -= BOOST_MEAN * min(defense.fore, defense.aft)
    else:
        zone = table.row(Pair, ships.pair_of(table, target, ship)).bearing
        margin -= BOOST_MEAN * (max(defense.fore, defense.aft) if hull.small else defense.of(zone))
        margin -= WEIGHTS.per_evasion * timed(table, target, Timed.EVASIVE)
    armor = hull.armor if knows(table, ship, target, Scanned.STATISTICS) else hull.silhouette
    if talents.has_talents(table):
        attempt = attack_on(table, table.row(Helm, ship).pilot, target)
        margin -= WEIGHTS.per_evasion * talents.hindrance(table, attempt)
        margin -= BOOST_MEAN * talents.modifier(table, attempt)
        armor = max(armor, weapon.breach) + talents.soak(table, attempt)
    members = ships.members_of(table, target)
    worth = shot_damage(weapon, table.row(Ship, ship), hull, margin, armor, max(1, members))
    if not hull.minions and knows(table, ship, target, Scanned.DAMAGE):
        worth = worth * track_share(table, target, weapon.ion) // 100
    if weapon.tractor and table.row(Helm, target).held_by == NOBODY:
        running = goal_aboard(table, target) == Goal.ESCAPE
        worth += WEIGHTS.tractor_on_runner if running else WEIGHTS.tractor
    return WEIGHTS.any_shot + worth


def track_share(table: Table, target: int, ion: bool) -> int:
    """Trauma and strain do not add up, so damage counts for less on the emptier track."""
    hull, sheet = table.row(Hull, target), table.row(Ship, target)
    if not (hull.trauma if ion else hull.strain):
        return 100
    torn = 100 * hull.trauma // (sheet.hull_threshold + 1)
    strained = 100 * hull.strain // (sheet.strain_threshold + 1)
    filled = WEIGHTS.empty_track + (strained if ion else torn)
    return 100 * filled // (WEIGHTS.empty_track + max(torn, strained))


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
    if known and table.row(Ship, target).minions:  # a full group shoots best, and wastes no damage
        percent -= percent * (100 - health(table, target)) * WEIGHTS.thinned_group // 10_000
    percent = percent * WEIGHTS.firing_now // 100
    if table.row(Hull, target).jury_rigged:
        percent = percent * WEIGHTS.disarmed_target // 100
    elif not has_acted(table, table.row(Helm, target).pilot):
        percent += percent * WEIGHTS.turn_to_come // 100
    return WEIGHTS.any_attack + best * percent * table.row(Firepower, target).menace // 10_000


def weapon_worth(table: Table, who: int, choice: Choice) -> int:
    """Auto-fire's extra difficulty pays for a good shot who has taken aim."""
    gun = table.row(Ship, table.row(Crew, who).ship).guns[choice.option]
    aimed = table.row(Post, who).aim > 0
    return shot_worth(table, gun, choice.target) + choice.amount * (1 if aimed else -1)


def component_worth(table: Table, who: int, choice: Choice) -> int:
    """The most harmful gun, the drive, shields, then the jump drive; but first a drive in use."""
    if choice.option >= FIRST_GUN:
        gun = table.row(Ship, choice.target).guns[choice.option - FIRST_GUN]
        rounds = 1 + table.row(Gun, gun).slow_firing
        return WEIGHTS.disabling_a_gun + table.row(Punch, gun).damage // rounds
    if choice.option == Component.JUMP_DRIVE and table.row(Helm, choice.target).jumps_in != NEVER:
        return WEIGHTS.before_the_action
    if choice.option != Component.DRIVE:
        return -choice.option
    is_in_use = can_be_pinned(table, choice.target) or is_best_stranded(table, who, choice.target)
    return WEIGHTS.urgent * is_in_use


def can_be_pinned(table: Table, ship: int) -> bool:
    """Without its drive, it could not turn its broadsides on anyone."""
    return table.row(Firepower, ship).has_broadsides and ships.works(table, ship, Component.DRIVE)


def is_best_stranded(table: Table, who: int, ship: int) -> bool:
    """It has a place to reach, and is too sturdy to be shot down on the way."""
    pilot = table.row(Helm, ship).pilot
    place = goals.errand_of(table, pilot).place
    if place < 0 or not distance_to(table, pilot, place) or table.row(Ship, ship).minions:
        return False
    left = ships.hull_threshold(table, ship)
    if knows(table, table.row(Crew, who).ship, ship, Scanned.DAMAGE):
        left -= table.row(Hull, ship).trauma
    return left > WEIGHTS.sturdy_hull and ships.works(table, ship, Component.DRIVE)
