"""Which guns can fire at whom, the zone that they hit, and an attack's dice."""

from events.vehicles.crew import Post
from events.vehicles.damage import Hull
from events.vehicles.flight import Pair
from events.vehicles.gunnery import Magazine, Volley
from events.vehicles.notes import Move, Pool, Reason
from events.vehicles.sheets import Gun, Ship, Skill, Station, Zone
from events.vehicles.timers import Timed
from sim.plugin import NOBODY, Choice, Clock, Table, conditions, is_standing, talents
from sim.systems.vehicles.rules import ships
from sim.systems.vehicles.rules.checks import attack_on, check_pool, setbacks
from sim.systems.vehicles.rules.dice import Terms, build_pool
from sim.systems.vehicles.rules.ships import defense_of, stance
from sim.systems.vehicles.rules.turn_state import timed

#: Difficulty by the attacker's silhouette less the target's, from -2 to +4.
SIZE_DIFFICULTY = (1, 2, 2, 2, 3, 4, 5)
CALLED_SHOT_SETBACKS = (0, 2, 1)  # by maneuvers spent aiming


def size_difficulty(attacker: int, target: int) -> int:
    return SIZE_DIFFICULTY[max(-2, min(4, attacker - target)) + 2]


def is_manned(table: Table, gun: int) -> bool:
    """Its own gunner is at it."""
    gunner = table.row(Gun, gun).gunner
    return gunner != NOBODY and is_standing(table, gunner)


def is_ready(table: Table, who: int, gun: int) -> bool:
    """A gun is its gunner's. One without is the pilot's, or any gunner's."""
    sheet = table.row(Gun, gun)
    if sheet.gunner != who and (
        is_manned(table, gun) or table.row(Post, who).station not in (Station.PILOT, Station.GUNNER)
    ):
        return False
    return is_loaded(table, gun, table.row(Clock).round) and ships.has_power(table, sheet.ship)


def is_loaded(table: Table, gun: int, round: int) -> bool:
    """By that round, and in working order."""
    sheet, magazine = table.row(Gun, gun), table.row(Magazine, gun)
    if magazine.ready_in > round or 0 < sheet.ammo <= magazine.shots:
        return False
    return ships.is_working(table, sheet.part) and not table.row(Hull, sheet.ship).jury_rigged


def bears_on(table: Table, gun: int, target: int, gap: int) -> bool:
    sheet = table.row(Gun, gun)
    if gap > sheet.reach:
        return False
    if table.row(Ship, sheet.ship).small:
        return True
    return sheet.arcs >> table.row(Pair, ships.pair_of(table, sheet.ship, target)).bearing & 1 != 0


def struck_zone(table: Table, who: int, ship: int, target: int, may_choose: bool) -> Zone:
    """The holder of the advantage picks, or else a small defender; for a large one, its bearing."""
    chooser = who if may_choose and ships.holds_advantage(table, ship, target) else target
    if chooser == target and not table.row(Ship, target).small:
        return table.row(Pair, ships.pair_of(table, target, ship)).bearing
    if not is_standing(table, target):  # it has no defense left
        return Zone.FORE
    for zone in range(ships.zones_of(table, target)):
        table.offer(Choice(Move.ZONE, target, zone))
    return Zone(table.ask(chooser).option)


def spoofing(table: Table, ship: int) -> int:
    total = 0
    for member in table.row(Ship, ship).crew:
        total += timed(table, member, Timed.SPOOF)
    return total


def attack_pool(table: Table, who: int, gun: int, target: int, zone: int, auto: bool) -> Pool:
    weapon, post = table.row(Gun, gun), table.row(Post, who)
    ship = weapon.ship
    size = size_difficulty(table.row(Ship, ship).silhouette, table.row(Ship, target).silhouette)
    difficulty = table.modifier(who, Reason.SILHOUETTE, size)
    difficulty += table.modifier(who, Reason.AUTO_FIRE, int(auto))
    boost = table.modifier(who, Reason.ACCURATE, weapon.accurate)
    boost += table.modifier(who, Reason.FIRE_DISCIPLINE, min(1, table.row(Volley, ship).attacks))
    setback = setbacks(table, who, Reason.DEFENSE, defense_of(table, target, zone))
    setback += setbacks(table, who, Reason.INACCURATE, weapon.inaccurate)
    setback += setbacks(table, who, Reason.SPIN, timed(table, ship, Timed.SPIN))
    if post.called:
        setback += setbacks(table, who, Reason.CALLED_SHOT, CALLED_SHOT_SETBACKS[post.aim])
    else:
        boost += table.modifier(who, Reason.AIM, post.aim)
    own, theirs = (
        stance(table, ship, Timed.ON_TARGET),
        stance(table, target, Timed.ON_TARGET),
    )
    upgrades = table.modifier(who, Reason.STAY_ON_TARGET, own)
    upgrades += table.modifier(who, Reason.TARGET_HOLDS_COURSE, theirs)
    dangers = table.modifier(who, Reason.SPOOFED, spoofing(table, target)) if weapon.guided else 0
    if not ships.holds_advantage(table, ship, target):
        dangers += table.modifier(who, Reason.OWN_EVASION, stance(table, ship, Timed.EVASIVE))
        dangers += table.modifier(who, Reason.TARGET_EVADES, stance(table, target, Timed.EVASIVE))
    attempt = attack_on(table, who, target)
    dangers = max(0, dangers + talents.hindrance(table, attempt))
    terms = Terms(difficulty, boost, setback, upgrades, dangers)
    penalties = conditions.attack_modifier(table, who, target, melee=False)
    return check_pool(table, who, Skill.GUNNERY, terms, penalties, True, attempt.target)


def guided_pool(table: Table, who: int, gun: int, target: int, zone: int) -> Pool:
    """A guided shot's own attack, from silhouette 0. Only what the target does counts."""
    size = size_difficulty(0, table.row(Ship, target).silhouette)
    difficulty = table.modifier(who, Reason.SILHOUETTE, size)
    setback = setbacks(table, who, Reason.DEFENSE, defense_of(table, target, zone))
    dangers = table.modifier(who, Reason.SPOOFED, spoofing(table, target))
    dangers += table.modifier(who, Reason.TARGET_EVADES, stance(table, target, Timed.EVASIVE))
    dangers = max(0, dangers + talents.hindrance(table, attack_on(table, who, target)))
    terms = Terms(difficulty, setback=setback, dangers=dangers)
    return build_pool(table.row(Gun, gun).guided, 0, terms)
