"""The worth of evading, and of each shield zone."""

from events.vehicles.flight import Advantage, Pair
from events.vehicles.gunnery import Shields
from events.vehicles.sheets import Crew, Ship, Zone
from events.vehicles.timers import TIMERS, Timed, Timer
from sim.plugin import NOBODY, Choice, Clock, Table, are_enemies, goals
from sim.systems.vehicles.ai.costs import fire_facing, incoming, stride_of
from sim.systems.vehicles.ai.estimates import Firepower
from sim.systems.vehicles.ai.guesses import spoiled_by
from sim.systems.vehicles.ai.weights import WEIGHTS
from sim.systems.vehicles.ai.wishes import wants_away
from sim.systems.vehicles.rules import ships
from sim.systems.vehicles.rules.flying import most_evasion
from sim.systems.vehicles.rules.turn_state import Outlook


def exposure(table: Table, who: int, ship: int) -> int:
    """The fire that a ship will draw in a round, less its own that evading would spoil."""
    own, outlook = table.row(Firepower, ship), table.row(Outlook, who)
    fire = incoming(table, who, ship, outlook.gap)
    if not goals.may_attack(table, ship):
        return fire
    holds = table.row(Advantage, ship).through >= table.row(Clock).round + (not own.has_gunners)
    if holds or outlook.gap > own.longest_range + stride_of(table, ship) + 1:
        return fire
    if wants_away(table, ship):
        return fire - own.output * WEIGHTS.runners_fire // 100
    return fire - own.output * WEIGHTS.own_fire // 100


def evasion_gain(table: Table, who: int, ship: int) -> int:
    if table.row(Timer, ship * TIMERS + Timed.EVASIVE).until.round > table.row(Clock).round:
        return 0
    at_stake = exposure(table, who, ship)
    return at_stake * spoiled_by(most_evasion(table, ship)) // 100 if at_stake > 0 else 0


def upgrades_worth(table: Table, who: int, upgrades: int) -> int:
    """All that it can, or the least where its own shots matter more."""
    return upgrades if exposure(table, who, table.row(Crew, who).ship) > 0 else -upgrades


def angling_gain(table: Table, who: int, ship: int) -> int:
    """A small ship picks the zone that is hit, so it puts all in one."""
    defense, nearest = table.row(Shields, ship).defense, table.row(Outlook, who).nearest
    if nearest == NOBODY:
        return 0
    if not table.row(Ship, ship).small:
        return evening_gain(table, who, ship)
    if max(defense.fore, defense.aft) in (defense.total, ships.MOST_DEFENSE):
        return 0
    if table.row(Ship, nearest).small and wants_away(table, ship):
        return 0  # a bare side invites a chaser's Advantage, which also cuts through evasion
    return incoming(table, who, ship, 0) * WEIGHTS.per_setback // 100


def evening_gain(table: Table, who: int, ship: int) -> int:
    """A large ship moves a point from its strongest side to a thinner one that is under fire."""
    defense, outlook = table.row(Shields, ship).defense, table.row(Outlook, who)
    strongest = max(max(defense.fore, defense.aft), max(defense.port, defense.starboard))
    lack = strongest - defense.of(threatened_zone(table, who))
    # A small foe would just go round to the side that gave up its one point more.
    if lack < (2 if table.row(Ship, outlook.nearest).small else 1):
        return 0
    return incoming(table, who, ship, 0) // max(1, outlook.foes) * WEIGHTS.per_setback // 100


def shifting_worth(table: Table, who: int, choice: Choice) -> int:
    """To the zone under fire, from the strongest of the others."""
    spare = table.row(Shields, table.row(Crew, who).ship).defense.of(choice.amount)
    return spare if choice.option == threatened_zone(table, who) else 0


def zone_worth(table: Table, who: int, choice: Choice) -> int:
    """Attackers pick the worst zone, and defenders the best."""
    if choice.amount:
        return shift_worth(table, who, choice)
    defense = ships.defense_of(table, choice.target, choice.option)
    return -defense if are_enemies(table, who, choice.target) else defense


def shift_worth(table: Table, who: int, choice: Choice) -> int:
    """Boost or slice the zone that the next shots will meet."""
    ship, target = table.row(Crew, who).ship, choice.target
    if table.row(Ship, target).small:
        return ships.defense_of(table, target, choice.option)
    if target == ship:
        return int(choice.option == threatened_zone(table, who))
    return int(choice.option == table.row(Pair, ships.pair_of(table, target, ship)).bearing)


def threatened_zone(table: Table, who: int) -> int:
    """Of a large ship, the one that faces the heaviest fire."""
    ship = table.row(Crew, who).ship
    nearest, defense = table.row(Outlook, who).nearest, table.row(Shields, ship).defense
    if table.row(Ship, ship).small or nearest == NOBODY:
        return Zone.FORE if defense.fore >= defense.aft else Zone.AFT
    worst = table.row(Pair, ships.pair_of(table, ship, nearest)).bearing
    fire = fire_facing(table, ship, NOBODY)
    for zone in Zone:
        if fire.of(zone) > fire.of(worst):
            worst = zone
    return worst
