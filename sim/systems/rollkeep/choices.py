"""What a fighter may do with what is left of the turn."""

from events.conditions.sheets import Condition
from events.core.notes import Choice, SharedMove
from events.core.roster import NOBODY, Combatant, Goal, Presence, Status
from events.records import record
from events.rollkeep.movement import Position
from events.rollkeep.nerves import Nerve
from events.rollkeep.notes import Move
from events.rollkeep.sheets import Fighter, Options, Weapon
from events.rollkeep.weapons import Hand
from events.rollkeep.wounds import Band, Body
from sim.conditions.having import has, has_any, has_from
from sim.conditions.remedies import needs_help, offer_remedies, offer_standing
from sim.conditions.restrictions import Compulsion, Urge, may_evade
from sim.engine.roster import goal_of
from sim.engine.table import Table
from sim.systems.rollkeep.movement import can_walk, dares, distance, metres_between
from sim.systems.rollkeep.weapons import can_reload, is_ready, is_usable
from sim.systems.rollkeep.wounds import can_be_treated


@record
class Turn:
    """What is left of a turn. The action can be spent as a second move."""

    move: bool = True
    action: bool = True
    may_draw: bool = True
    may_reload: bool = True


@record
class Sighting:
    """Scratch: one for each standing foe of whoever is choosing, the nearest first."""

    foe: int = NOBODY
    metres: int = 0


def offer_choices(table: Table, who: int, turn: Turn, forced: Compulsion) -> None:
    foes = sight_foes(table, who)
    table.put(0, turn)
    if forced.urge in (Urge.FREE, Urge.ONLY_MOVE):
        if turn.action and forced.urge == Urge.FREE:
            offer_actions(table, who, turn, foes)
        offer_moves(table, who, foes)
        table.offer(Choice(Move.WAIT))
    elif forced.urge == Urge.FLEE:
        offer_standing(table, who)
        if can_walk(table, who):
            table.offer(Choice(Move.FLEE, forced.other))
    elif forced.urge == Urge.ATTACK and turn.action:
        offer_rage(table, who, forced.other)
    elif forced.urge == Urge.RESTART and turn.action:
        table.offer(Choice(SharedMove.RESTART, who))


def sight_foes(table: Table, who: int) -> int:
    """Returns how many there are."""
    side, here = table.row(Combatant, who).side, table.row(Position, who)
    foes, nearest, nearest_rank = 0, 0, 0
    for other in range(table.count(Combatant)):
        combatant = table.row(Combatant, other)
        if combatant.side == side or table.row(Presence, other).status != Status.STANDING:
            continue
        metres = metres_between(here, table.row(Position, other))
        table.put(foes, Sighting(other, metres))
        rank = metres << 20 | (combatant.key ^ table.key) >> 43  # ties by luck
        if not foes or rank < nearest_rank:
            nearest, nearest_rank = foes, rank
        foes += 1
    first = table.row(Sighting, 0)
    table.put(0, table.row(Sighting, nearest) if foes else Sighting())
    if nearest:
        table.put(nearest, first)
    return foes


def offer_actions(table: Table, who: int, turn: Turn, foes: int) -> None:
    fighter = table.row(Fighter, who)
    if foes and not table.row(Nerve, who).peaceful:
        offer_attacks(table, who, foes)
        table.offer(Choice(Move.AIM))
    if may_evade(table, who):
        table.offer(Choice(Move.DODGE))
    for weapon in range(fighter.unarmed + 1, fighter.last_weapon + 1):
        in_hand = weapon == table.row(Hand, who).weapon
        if turn.may_draw and table.row(Weapon, weapon).hands and not in_hand:
            table.offer(Choice(Move.DRAW, NOBODY, weapon))
        if turn.may_reload and can_reload(table, weapon) and is_ready(table, who, weapon):
            table.offer(Choice(Move.RELOAD, NOBODY, weapon))
    offer_help(table, who)
    if foes and (table.row(Body, who).band or has(table, who, Condition.GRAPPLED)):
        table.offer(Choice(Move.SURRENDER))


def offer_attacks(table: Table, who: int, foes: int) -> None:
    fighter, nearest = table.row(Fighter, who), table.row(Sighting).metres
    for weapon in range(fighter.unarmed, fighter.last_weapon + 1):
        longest = table.row(Weapon, weapon).longest_range
        if nearest > longest or not is_usable(table, who, weapon):
            continue
        for index in range(foes):
            sighting = table.row(Sighting, index)
            if sighting.metres <= longest:
                table.offer(Choice(Move.ATTACK, sighting.foe, weapon))
    reach = table.row(Options).reach
    for index in range(foes if nearest <= reach else 0):
        sighting = table.row(Sighting, index)
        if sighting.metres <= reach:
            if not has_from(table, sighting.foe, Condition.GRAPPLED, who):
                table.offer(Choice(Move.GRAPPLE, sighting.foe))
            table.offer(Choice(Move.THROW, sighting.foe))


def offer_help(table: Table, who: int) -> None:
    side, reach = table.row(Combatant, who).side, table.row(Options).reach
    anyone_afflicted = False
    for other in range(table.count(Combatant)):
        anyone_afflicted = anyone_afflicted or has_any(table, other)
        ally = table.row(Combatant, other).side == side
        if ally and can_be_treated(table, other) and distance(table, who, other) <= reach:
            table.offer(Choice(Move.TREAT, other))
    if anyone_afflicted:
        offer_remedies(table, who)


def offer_moves(table: Table, who: int, foes: int) -> None:
    """Toward the nearest foe, any foe beyond the range of what is in hand, or a fallen ally."""
    if not can_walk(table, who):
        offer_standing(table, who)
        return
    reach = table.row(Options).reach
    wanted = max(reach, table.row(Weapon, table.row(Hand, who).weapon).range)
    for index in range(foes):
        sighting = table.row(Sighting, index)
        if sighting.metres > (wanted if index else reach):
            offer_move(table, who, Move.APPROACH, sighting.foe)
    side = table.row(Combatant, who).side
    for ally in range(table.count(Combatant)):
        if table.row(Combatant, ally).side != side or not has_any(table, ally):
            continue
        if distance(table, who, ally) > reach and needs_a_medic(table, ally):
            offer_move(table, who, Move.APPROACH, ally)
    nearest = table.row(Sighting).foe
    if goal_of(table, who) == Goal.ESCAPE:
        offer_move(table, who, Move.FLEE, nearest if foes else who)
    elif foes:
        offer_move(table, who, Move.RETREAT, nearest)


def offer_move(table: Table, who: int, move: Move, other: int) -> None:
    if dares(table, who, move, other):
        table.offer(Choice(move, other))


def needs_a_medic(table: Table, who: int) -> bool:
    down = table.row(Body, who).band == Band.DOWN
    return (down and can_be_treated(table, who)) or needs_help(table, who)


def offer_rage(table: Table, who: int, victim: int) -> None:
    """The Berserk strike with whatever is ready, and close in only if nothing reaches."""
    fighter, metres = table.row(Fighter, who), distance(table, who, victim)
    for weapon in range(fighter.unarmed, fighter.last_weapon + 1):
        if metres <= table.row(Weapon, weapon).longest_range and is_usable(table, who, weapon):
            table.offer(Choice(Move.ATTACK, victim, weapon))
    if table.offers:
        return
    offer_standing(table, who)
    if can_walk(table, who):
        table.offer(Choice(Move.APPROACH, victim))
