"""Spending advantage and triumph. The roller decides."""

from events.vehicles.crew import Aimed, Edge, EdgeGained, Momentum, MomentumChanged, Post
from events.vehicles.flight import Helm
from events.vehicles.notes import Move, Spent
from events.vehicles.sheets import Ship, Space
from events.vehicles.timers import Timed
from sim.plugin import (
    NOBODY,
    Choice,
    Combatant,
    Table,
    are_enemies,
    evolve,
    is_standing,
    kind_of,
    record,
)
from sim.systems.vehicles.rules.moves import MOVES, Kind, places_in
from sim.systems.vehicles.rules.turn_state import Owed, Turn, start, stop, through_next_turn, timed

TRIUMPH_ONLY = 1000  # a price that no advantage meets
PURCHASE_BITS = places_in(MOVES[Kind.ADVANTAGE] + MOVES[Kind.THREAT])


@record
class Purse:
    """Advantage and triumph, or threat and despair."""

    common: int = 0
    rare: int = 0
    bought: int = 0  # a bit for each move, by PURCHASE_BITS

    def has_bought(self, move: int) -> bool:
        return self.bought >> kind_of(PURCHASE_BITS, move) & 1 != 0


def offer_at(
    table: Table, purse: Purse, move: Move, price: int, target: int = NOBODY, option: int = 0
) -> None:
    """One rare symbol buys whatever is priced in common ones."""
    if purse.common >= price:
        table.offer(Choice(move, target, option, price))
    if purse.rare > 0:
        table.offer(Choice(move, target, option, 0))


def offer_once(table: Table, purse: Purse, move: Move, price: int, target: int = NOBODY) -> None:
    if not purse.has_bought(move):
        offer_at(table, purse, move, price, target)


def pay(table: Table, who: int, purse: Purse, choice: Choice) -> Purse:
    table.note(Spent(who, choice))
    rare = 0 if choice.amount else 1 + (choice.move == Move.DESTROY_COMPONENT)
    bought = purse.bought | 1 << kind_of(PURCHASE_BITS, choice.move)
    return Purse(purse.common - choice.amount, purse.rare - rare, bought)


def offer_general(table: Table, who: int, ship: int, target: int, purse: Purse) -> None:
    """What any check's symbols buy, success or not."""
    table.offer(Choice(Move.PASS))
    offer_once(table, purse, Move.BOOST_NEXT_ALLY, 1)
    if purse.common < 2 and purse.rare <= 0:
        return
    offer_once(table, purse, Move.BOOST_ALLY, 2)
    if table.row(Turn, who).maneuvers < 2:
        offer_once(table, purse, Move.FREE_MANEUVER, 2)
    offer_once(table, purse, Move.FREE_PILOT_MANEUVER, 3)
    if table.row(Space).has_terrain:
        offer_once(table, purse, Move.IGNORE_TERRAIN, 3)
    offer_at(table, purse, Move.UPGRADE_ALLY, TRIUMPH_ONLY)
    if target != NOBODY:
        offer_once(table, purse, Move.HINDER_TARGET, 2, target)
        offer_once(table, purse, Move.ENDANGER_TARGET, TRIUMPH_ONLY, target)
        if is_aiming(table, target):
            offer_once(table, purse, Move.BREAK_AIM, 3, target)


def buy_general(table: Table, who: int, ship: int, choice: Choice) -> None:
    move = choice.move
    if move == Move.BOOST_NEXT_ALLY:
        side = table.row(Combatant, who).side
        table.emit(MomentumChanged(side, table.row(Momentum, side).boost + 1))
    elif move in (Move.BOOST_ALLY, Move.UPGRADE_ALLY):
        gain = Edge(boost=1) if move == Move.BOOST_ALLY else Edge(upgrades=1)
        table.emit(EdgeGained(pick_crew(table, who, who), gain))
    elif move == Move.FREE_MANEUVER:
        table.put(who, evolve(table.row(Turn, who), free=1))
    elif move == Move.FREE_PILOT_MANEUVER:
        table.put(0, evolve(table.row(Owed), own=ship))
    elif move == Move.IGNORE_TERRAIN:
        until = through_next_turn(table, table.row(Helm, ship).pilot)
        start(table, ship, Timed.CLEAR_PATH, 1, until)
    elif move == Move.HINDER_TARGET:
        table.emit(EdgeGained(choice.target, Edge(setback=1)))
    elif move == Move.ENDANGER_TARGET:
        table.emit(EdgeGained(choice.target, Edge(dangers=1)))
    elif move == Move.BREAK_AIM:
        break_aim(table, choice.target)


def pick_crew(table: Table, chooser: int, roller: int) -> int:
    """The roller or an ally. `option` marks the roller."""
    for member in range(table.count(Ship), table.count(Combatant)):
        is_ally = not are_enemies(table, roller, member) and is_standing(table, member)
        if is_ally or member == roller:
            table.offer(Choice(Move.ALLY, member, member == roller))
    return table.ask(chooser).target


def is_aiming(table: Table, ship: int) -> bool:
    for member in table.row(Ship, ship).crew:
        if table.row(Post, member).aim:
            return True
    return timed(table, ship, Timed.ON_TARGET) > 0


def break_aim(table: Table, ship: int) -> None:
    stop(table, ship, Timed.ON_TARGET)
    for member in table.row(Ship, ship).crew:
        if table.row(Post, member).aim:
            table.emit(Aimed(member, 0, False))
