"""Which side a large ship wants to show each foe, and which the foe wants to see."""

from events.vehicles.crew import Edge
from events.vehicles.damage import Hull
from events.vehicles.flight import Pair, Scanned
from events.vehicles.gunnery import Defense
from events.vehicles.sheets import Crew, Gun, Ship, Space, Zone
from sim.plugin import Choice, Table, is_foe, record
from sim.systems.vehicles.ai import guns
from sim.systems.vehicles.ai.attacking import knows
from sim.systems.vehicles.ai.costs import fire_facing
from sim.systems.vehicles.ai.estimates import ALL_ARCS, Firepower
from sim.systems.vehicles.ai.weights import WEIGHTS
from sim.systems.vehicles.rules import ships
from sim.systems.vehicles.rules.damage import health
from sim.systems.vehicles.rules.turn_state import Outlook


@record
class Broadsides:
    """Scratch: by side, the damage of the guns that bear on some sides only."""

    events: int = -1  # it holds until there is another
    damage: Defense = Defense()


def broadsides_of(table: Table, ship: int) -> Defense:
    if table.row(Broadsides, ship).events != table.events:
        table.put(ship, Broadsides(table.events, sum_broadsides(table, ship)))
    return table.row(Broadsides, ship).damage


def sum_broadsides(table: Table, ship: int) -> Defense:
    found = Defense()
    for gun in table.row(Ship, ship).guns:
        weapon = table.row(Gun, gun)
        if weapon.arcs != ALL_ARCS:
            damage, edge = weapon.damage, table.row(Edge, guns.hand_at(table, gun))
            if guns.misses_its_turn(table, gun):
                damage -= damage * WEIGHTS.reloading // 100
            damage += damage * (edge.boost + edge.action_boost) * WEIGHTS.broadside_per_die // 100
            for zone in Zone:
                if weapon.arcs >> zone & 1:
                    found = found.plus(ships.ONE_POINT[zone], damage)
    return found


def side_worth(table: Table, ship: int, zone: int, broadsides: Defense, others: Defense) -> int:
    """To a large ship, of showing one side. The guns of that side need only one target."""
    damage = broadsides.of(zone)
    if others.of(zone):
        damage -= damage * WEIGHTS.second_target // 100
    return damage + WEIGHTS.per_defense * ships.defense_of(table, ship, zone)


def bearing_gain(table: Table, large: int, viewer: int, zone: int) -> int:
    shown = table.row(Pair, ships.pair_of(table, large, viewer)).bearing
    broadsides, others = broadsides_of(table, large), fire_facing(table, large, viewer)
    now = side_worth(table, large, shown, broadsides, others)
    return side_worth(table, large, zone, broadsides, others) - now


def best_turn(table: Table, large: int, viewer: int, sign: int) -> int:
    """What another side would gain the large ship, or with a `sign` of -1 its viewer."""
    shown = table.row(Pair, ships.pair_of(table, large, viewer)).bearing
    broadsides, others = broadsides_of(table, large), fire_facing(table, large, viewer)
    now, best = side_worth(table, large, shown, broadsides, others), 0
    for zone in Zone:
        best = max(best, sign * (side_worth(table, large, zone, broadsides, others) - now))
    return best


def turning_gain(table: Table, ship: int) -> int:
    """Of the best bearing that a move could set, toward any foe."""
    best, is_large = 0, not table.row(Ship, ship).small
    for foe in range(table.count(Ship) if table.row(Space).has_large_ships else 0):
        if not is_foe(table, ship, foe):
            continue
        if is_large:
            best = max(best, best_turn(table, ship, foe, 1))
        if not table.row(Ship, foe).small:
            best = max(best, best_turn(table, foe, ship, -1))
    return WEIGHTS.per_broadside * best


def bearing_worth(table: Table, who: int, choice: Choice) -> int:
    ship, other = table.row(Crew, who).ship, choice.target
    if choice.amount:
        nearest = other == table.row(Outlook, who).nearest
        return -bearing_gain(table, other, ship, choice.option) * (1 + nearest) * 100
    if not is_foe(table, ship, other):  # a hulk
        return 0
    return bearing_gain(table, ship, other, choice.option) * claim_of(table, ship, other)


def claim_of(table: Table, ship: int, foe: int) -> int:
    """On a broadside, in percent. The turrets can finish the hurt, so it goes to the strongest."""
    claim = table.row(Firepower, foe).menace
    if knows(table, ship, foe, Scanned.DAMAGE):
        claim = claim * health(table, foe) // 100
    if table.row(Hull, foe).jury_rigged:
        claim = claim * WEIGHTS.disarmed_target // 100
    if ships.gap_between(table, ship, foe) > table.row(Firepower, ship).longest_range:
        claim = claim * WEIGHTS.out_of_range // 100
    return 1 + claim
