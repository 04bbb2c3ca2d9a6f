"""What a fighter may do with what is left of the turn."""

from events.rollkeep.nerves import Nerve
from events.rollkeep.notes import Move
from events.rollkeep.sheets import Fighter, Options, Weapon
from events.rollkeep.weapons import Hand
from events.rollkeep.wounds import Body
from sim.plugin import (
    NOBODY,
    Choice,
    Combatant,
    Goal,
    Presence,
    SharedMove,
    Status,
    Table,
    are_enemies,
    conditions,
    goal_of,
    goals,
    is_standing,
    maps,
    record,
)
from sim.plugin.conditions import Compulsion, Condition, Urge, has, has_any
from sim.systems.rollkeep.rules.movement import (
    CENTIMETRES,
    can_walk,
    destination,
    has_room_to_retreat,
    stride,
)
from sim.systems.rollkeep.rules.surveying import (
    Casualty,
    Patient,
    Sighting,
    Survey,
    metres_in_sight,
)
from sim.systems.rollkeep.rules.weapons import can_reload, is_ready, is_usable
from sim.systems.rollkeep.rules.wounds import can_be_treated

AIM, DODGE, SURRENDER, WAIT = map(Choice, (Move.AIM, Move.DODGE, Move.SURRENDER, Move.WAIT))


@record
class Turn:
    """What is left of a turn. The action can be spent as a second move."""

    move: bool = True
    action: bool = True
    may_draw: bool = True
    may_reload: bool = True


def offer_choices(table: Table, who: int, turn: Turn, forced: Compulsion) -> None:
    if forced.urge in (Urge.FREE, Urge.ONLY_MOVE):
        if turn.action and forced.urge == Urge.FREE:
            offer_actions(table, who, turn)
        offer_moves(table, who)
        table.offer(WAIT)
    elif forced.urge == Urge.FLEE:
        offer_flight(table, who, forced.other)
    elif forced.urge == Urge.ATTACK and turn.action:
        offer_rage(table, who, forced.other)
    elif forced.urge == Urge.RESTART and turn.action:
        table.offer(Choice(SharedMove.RESTART, who))


def offer_actions(table: Table, who: int, turn: Turn) -> None:
    fighter, seen = table.row(Fighter, who), table.row(Survey)
    if seen.foes and not table.row(Nerve, who).peaceful and goals.may_attack(table, who):
        offer_attacks(table, who, seen)
        if fighter.ruthless:
            offer_attacks_on_the_fallen(table, who)
        table.offer(AIM)
        maps.offer_overwatch(table, who)
    goals.offer_deeds(table, who)
    if conditions.may_evade(table, who):
        table.offer(DODGE)
    for weapon in range(fighter.unarmed + 1, fighter.last_weapon + 1):
        in_hand = weapon == table.row(Hand, who).weapon
        if turn.may_draw and not in_hand and table.row(Weapon, weapon).hands:
            table.offer(Choice(Move.DRAW, NOBODY, weapon))
        if turn.may_reload and can_reload(table, weapon) and is_ready(table, who, weapon):
            table.offer(Choice(Move.RELOAD, NOBODY, weapon))
    offer_aid(table, who, seen)
    beaten = table.row(Body, who).band or has(table, who, Condition.GRAPPLED)
    if beaten and seen.foes and not fighter.monster and not goals.is_noncombatant(table, who):
        table.offer(SURRENDER)


def offer_attacks(table: Table, who: int, seen: Survey) -> None:
    fighter = table.row(Fighter, who)
    for weapon in range(fighter.unarmed, fighter.last_weapon + 1):
        longest = table.row(Weapon, weapon).longest_range
        if seen.nearest_metres > longest or not is_usable(table, who, weapon):
            continue
        for index in range(seen.foes):
            sighting = table.row(Sighting, index)
            if sighting.metres <= longest:
                table.offer(Choice(Move.ATTACK, sighting.foe, weapon))
    reach = table.row(Options).reach
    for index in range(seen.foes if seen.nearest_metres <= reach else 0):
        sighting = table.row(Sighting, index)
        if sighting.metres <= reach:
            if not conditions.has_from(table, sighting.foe, Condition.GRAPPLED, who):
                table.offer(Choice(Move.GRAPPLE, sighting.foe))
            table.offer(Choice(Move.THROW, sighting.foe))


def offer_attacks_on_the_fallen(table: Table, who: int) -> None:
    for other in range(table.count(Combatant)):
        fallen = table.row(Presence, other).status == Status.DOWN and are_enemies(table, who, other)
        if fallen and not goals.is_spared(table, who, other):
            offer_attacks_on(table, who, other)


def offer_aid(table: Table, who: int, seen: Survey) -> None:
    """With no grapple to break, the layer's remedies are all help for the patients at hand."""
    if seen.any_grappled:
        conditions.offer_remedies(table, who)
    for index in range(seen.patients):
        patient = table.row(Patient, index).ally
        if can_be_treated(table, patient):
            table.offer(Choice(Move.TREAT, patient))
        if has_any(table, patient) and not seen.any_grappled:
            conditions.offer_help(table, patient)


def offer_moves(table: Table, who: int) -> None:
    if not can_walk(table, who):
        conditions.offer_standing(table, who)
        return
    if maps.has_map(table):
        maps.offer_moves(table, who, CENTIMETRES * stride(table, who))
    else:
        goals.offer_journeys(table, who)
    seen, fights = table.row(Survey), not goals.is_noncombatant(table, who)
    if fights and not maps.has_map(table):
        offer_closing_in(table, who)
    for index in range(seen.casualties if fights else 0):
        offer_approach(table, who, table.row(Casualty, index).ally)
    if maps.has_map(table):
        return
    if goal_of(table, who) == Goal.ESCAPE:
        offer_move(table, who, Move.FLEE, seen.nearest if seen.foes else who)
    elif (
        fights and seen.foes and has_room_to_retreat(table, who, seen.nearest, seen.nearest_metres)
    ):
        offer_move(table, who, Move.RETREAT, seen.nearest)


def offer_closing_in(table: Table, who: int) -> None:
    """Toward the nearest foe, or any foe beyond the range of what is in hand."""
    seen, reach = table.row(Survey), table.row(Options).reach
    if seen.nearest_metres > reach:
        offer_move(table, who, Move.APPROACH, seen.nearest)
    wanted = max(reach, table.row(Weapon, table.row(Hand, who).weapon).range)
    for index in range(seen.foes if seen.farthest_metres > wanted else 0):
        foe, metres = table.row(Sighting, index).foe, table.row(Sighting, index).metres
        if metres > wanted and foe != seen.nearest and is_standing(table, foe):
            offer_move(table, who, Move.APPROACH, foe)


def offer_approach(table: Table, who: int, other: int) -> None:
    if maps.has_map(table):
        maps.offer_approach(table, who, other, CENTIMETRES * stride(table, who))
    else:
        offer_move(table, who, Move.APPROACH, other)


def offer_flight(table: Table, who: int, feared: int) -> None:
    if not can_walk(table, who):
        conditions.offer_standing(table, who)
    elif maps.has_map(table):
        maps.offer_flight(table, who, feared, CENTIMETRES * stride(table, who))
    else:
        table.offer(Choice(Move.FLEE, feared))


def offer_move(table: Table, who: int, move: Move, other: int) -> None:
    unafraid = not has(table, who, Condition.FRIGHTENED)  # the usual case needs no destination
    if unafraid or conditions.may_move_to(table, who, destination(table, who, move, other).at):
        table.offer(Choice(move, other))


def offer_attacks_on(table: Table, who: int, victim: int) -> None:
    fighter, metres = table.row(Fighter, who), metres_in_sight(table, who, victim)
    for weapon in range(fighter.unarmed, fighter.last_weapon + 1):
        if metres <= table.row(Weapon, weapon).longest_range and is_usable(table, who, weapon):
            table.offer(Choice(Move.ATTACK, victim, weapon))


def offer_rage(table: Table, who: int, victim: int) -> None:
    """The Berserk strike with whatever is ready, and close in only if nothing reaches."""
    if not goals.may_attack(table, who):
        return
    offer_attacks_on(table, who, victim)
    if table.offers:
        return
    if not can_walk(table, who):
        conditions.offer_standing(table, who)
    elif maps.has_map(table):
        offer_approach(table, who, victim)
    else:
        table.offer(Choice(Move.APPROACH, victim))
