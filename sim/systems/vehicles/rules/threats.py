"""Spending threat and despair. An opposing ship decides."""

from events.vehicles.crew import Aimed, Edge, EdgeGained, Post
from events.vehicles.flight import Accelerate, Helm
from events.vehicles.notes import Checked, Move
from events.vehicles.sheets import Crew, Ship, Space
from events.vehicles.timers import Timed
from sim.plugin import NOBODY, Choice, Clock, Combatant, Table, evolve, is_foe, is_present
from sim.plugin.space import nearest
from sim.plugin.turns import Initiative, InitiativeSet, Slot
from sim.systems.vehicles.rules import spending
from sim.systems.vehicles.rules.components import take_offline
from sim.systems.vehicles.rules.criticals import collide
from sim.systems.vehicles.rules.damage import strain_ship
from sim.systems.vehicles.rules.ships import gap_between
from sim.systems.vehicles.rules.spending import TRIUMPH_ONLY, Purse, offer_at, offer_once
from sim.systems.vehicles.rules.turn_state import Owed, stop, through_next_round, timed

DESPAIR_ONLY = TRIUMPH_ONLY


def spend_threat(
    table: Table, result: Checked, target: int, gun_part: int, in_terrain: bool
) -> None:
    """`gun_part` is the weapon used, or negative."""
    if not (result.threat or result.despair):
        return
    who, purse = result.who, Purse(result.threat, result.despair)
    ship = table.row(Crew, who).ship
    opponent = target
    while (purse.common or purse.rare) and is_present(table, ship):
        if opponent == NOBODY or not is_foe(table, who, opponent):
            opponent = nearest(table, who, enemies_only=True)
        if opponent == NOBODY:
            return
        offer_setbacks(table, who, ship, target, purse)
        if gun_part >= 0:
            offer_once(table, purse, Move.WEAPON_OFFLINE, DESPAIR_ONLY, ship)
        if purse.rare and table.row(Helm, ship).speed and not purse.has_bought(Move.COLLISION):
            table.offer(Choice(Move.COLLISION, ship, in_terrain))
        choice = table.ask(opponent)
        if choice.move == Move.PASS:
            return
        purse = spending.pay(table, opponent, purse, choice)
        if choice.move == Move.WEAPON_OFFLINE:
            take_offline(table, ship, gun_part, through_next_round(table))
        elif choice.move == Move.COLLISION:
            collide(table, ship, result.successes <= 0)
            if target != NOBODY and not gap_between(table, ship, target):
                collide(table, target, result.successes <= 0)
        else:
            buy_setback(table, who, ship, opponent, choice)


def offer_setbacks(table: Table, who: int, ship: int, target: int, purse: Purse) -> None:
    table.offer(Choice(Move.PASS))
    offer_at(table, purse, Move.STRAIN_SHIP, 1, ship)
    helm = table.row(Helm, ship)
    if helm.pilot == who and helm.speed:
        offer_once(table, purse, Move.LOSE_SPEED, 1, ship)
    in_stance = timed(table, ship, Timed.EVASIVE) or timed(table, ship, Timed.ON_TARGET)
    if in_stance or table.row(Post, who).aim:
        offer_once(table, purse, Move.LOSE_BENEFIT, 1, ship)
    if purse.common < 2 and not purse.rare:
        return
    offer_once(table, purse, Move.OPPONENT_MANEUVER, 2)
    if target != NOBODY:
        offer_once(table, purse, Move.BOOST_TARGET, 2, target)
    offer_once(table, purse, Move.HINDER_ACTION, 2)
    if table.row(Clock).position >= 0:
        offer_once(table, purse, Move.SLOT_LAST, 3)
    offer_at(table, purse, Move.ENDANGER_CHECK, DESPAIR_ONLY)


def buy_setback(table: Table, who: int, ship: int, opponent: int, choice: Choice) -> None:
    move = choice.move
    if move == Move.STRAIN_SHIP and table.row(Ship, ship).minions:
        table.emit(EdgeGained(who, Edge(setback=1)))
    elif move == Move.STRAIN_SHIP:
        strain_ship(table, ship, NOBODY, table.row(Space).threat_cause, 1)
    elif move == Move.LOSE_SPEED:
        table.emit(Accelerate(ship, -1))
    elif move == Move.LOSE_BENEFIT:
        lose_benefit(table, who, ship)
    elif move == Move.OPPONENT_MANEUVER:
        table.put(0, evolve(table.row(Owed), opponent=opponent))
    elif move == Move.BOOST_TARGET:
        table.emit(EdgeGained(choice.target, Edge(boost=1)))
    elif move == Move.SLOT_LAST:
        move_slot_last(table)
    else:
        gain = Edge(action_setback=1) if move == Move.HINDER_ACTION else Edge(dangers=1)
        table.emit(EdgeGained(spending.pick_crew(table, opponent, who), gain))


def lose_benefit(table: Table, who: int, ship: int) -> None:
    if timed(table, ship, Timed.EVASIVE):
        stop(table, ship, Timed.EVASIVE)
    elif timed(table, ship, Timed.ON_TARGET):
        stop(table, ship, Timed.ON_TARGET)
    else:
        table.emit(Aimed(who, 0, False))


def move_slot_last(table: Table) -> None:
    lowest = 0
    for who in range(table.count(Combatant)):
        lowest = min(lowest, table.row(Initiative, who).score)
    table.emit(InitiativeSet(table.row(Slot, table.row(Clock).position).owner, lowest - 1))
