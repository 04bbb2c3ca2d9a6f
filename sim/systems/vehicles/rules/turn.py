"""One crew member's turn: an action and up to two maneuvers, in any order."""

from events.vehicles.crew import Post, Strained
from events.vehicles.flight import Helm
from events.vehicles.notes import Move
from events.vehicles.sheets import Crew, Ship, Space
from events.vehicles.timers import Timed
from sim.plugin import NOBODY, Choice, SharedMove, Table, conditions, evolve, goals, is_standing
from sim.plugin.conditions import Compulsion, Condition, Urge, has, has_any
from sim.plugin.morale import heads_against
from sim.systems.vehicles.rules import actions, flying, maneuvers, ships
from sim.systems.vehicles.rules.action_checks import is_action
from sim.systems.vehicles.rules.damage import settle
from sim.systems.vehicles.rules.turn_state import Owed, Turn, timed

MOST_MANEUVERS = 2
SECOND_MANEUVER_STRAIN = 2


def take_turn(table: Table, who: int) -> None:
    ship, afflicted = table.row(Crew, who).ship, has_any(table, who)
    helm = table.row(Helm, ship)
    veering = helm.veering and helm.pilot == who and ships.has_power(table, ship)
    table.put(who, Turn(begun=True))
    conditions.begin_turn(table, who)
    while is_standing(table, who) and is_needed(table, who) and do_something(table, who, veering):
        grant_free_maneuvers(table, who)
    maneuvers.lapse_assists(table, who)
    conditions.end_turn(table, who)
    if afflicted or has_any(table, who):
        settle(table, ship)


def is_needed(table: Table, who: int) -> bool:
    """While there are enemies, or goals that may outlast them."""
    enemies = heads_against(table, who)
    return enemies.standing + enemies.waiting > 0 or goals.has_objectives(table)


def may_take_strain(table: Table, who: int) -> bool:
    crew = table.row(Crew, who)
    bearable = table.row(Post, who).strain + SECOND_MANEUVER_STRAIN <= crew.strain_threshold
    return bearable and not table.row(Ship, crew.ship).minions


def do_something(table: Table, who: int, veering: bool) -> bool:
    """Returns whether the turn goes on."""
    ship, turn = table.row(Crew, who).ship, table.row(Turn, who)
    urge = conditions.compulsion(table, who)
    spent = has(table, who, Condition.SLOWED) and (turn.acted or turn.maneuvers > 0)
    if spent or urge.urge == Urge.HELPLESS:
        return False
    out_of_control = veering or timed(table, ship, Timed.SPIN) > 0
    may_maneuver = turn.maneuvers < MOST_MANEUVERS and not out_of_control
    if turn.maneuvers and not turn.free and turn.acted:
        may_maneuver = may_maneuver and may_take_strain(table, who)
    if turn.acted and not may_maneuver:
        return False
    has_shot = False
    if urge.urge not in (Urge.FREE, Urge.ONLY_MOVE) or veering:
        offer_forced(table, who, ship, urge, may_maneuver, veering)
    else:
        table.offer(Choice(Move.END_TURN))
        if not turn.acted and urge.urge == Urge.FREE:
            has_shot = actions.offer_actions(table, who, ship)
        if may_maneuver:
            maneuvers.offer_maneuvers(table, who, ship)
    if not table.offers:
        return False
    actions.survey(table, who, ship, has_shot)
    choice = as_own_move(table, ship, table.ask(who))
    if choice.move == Move.END_TURN:
        return False
    is_remedy = conditions.is_remedy(choice) and choice.move != SharedMove.STAND
    if is_remedy or goals.is_deed(choice) or is_action(table, choice.move):
        table.put(who, evolve(turn, acted=True))
        if conditions.braves_agony(table, who):
            actions.act(table, who, ship, choice)
    else:
        pay_for_maneuver(table, who, turn, urge.urge == Urge.FLEE)
        if conditions.braves_agony(table, who):
            maneuvers.maneuver(table, who, ship, choice)
    return True


def as_own_move(table: Table, ship: int, choice: Choice) -> Choice:
    return flying.flight_for(table, ship, choice) if goals.is_journey(choice) else choice


def offer_forced(
    table: Table, who: int, ship: int, urge: Compulsion, may_maneuver: bool, veering: bool
) -> None:
    """Of the terrified, only a pilot can get away; the rest cower."""
    turn, helm = table.row(Turn, who), table.row(Helm, ship)
    if urge.urge == Urge.RESTART or veering:
        if not turn.acted and urge.urge == Urge.RESTART:
            table.offer(Choice(SharedMove.RESTART, who))
        elif not turn.acted and urge.urge != Urge.ONLY_MOVE:
            table.offer(Choice(Move.REGAIN_CONTROL))
        return
    if urge.urge == Urge.ATTACK:
        ready = actions.ready_guns(table, who, ship)
        gap = ships.gap_between(table, ship, urge.other)
        if not turn.acted and actions.can_hit(table, ship, ready, urge.other, gap):
            table.offer(Choice(Move.ATTACK, urge.other))
        if turn.acted or table.offers or not gap:
            return
    if helm.pilot != who:
        return
    if may_maneuver and flying.may_steer(table, ship):
        flying.offer_flight(table, who, ship)
        if not helm.speed and ships.top_speed(table, ship):
            table.offer(Choice(Move.ACCELERATE))
    if not turn.acted and actions.may_navigate(table, who, ship):
        table.offer(Choice(Move.NAVIGATE_TERRAIN))


def pay_for_maneuver(table: Table, who: int, turn: Turn, fleeing: bool) -> None:
    """The second costs strain or the action, unless advantage has bought it."""
    acted = turn.acted
    if turn.maneuvers and not turn.free:
        if may_take_strain(table, who) and (acted or not fleeing):
            table.offer(Choice(Move.SUFFER_STRAIN))
        if not acted:
            table.offer(Choice(Move.GIVE_UP_ACTION))
        if table.ask(who).move == Move.GIVE_UP_ACTION:
            acted = True
        else:
            table.emit(Strained(who, SECOND_MANEUVER_STRAIN, table.row(Space).strain_cause))
            conditions.check_nerve(table, who)
    table.put(who, Turn(True, turn.maneuvers + 1, turn.free, acted))


def grant_free_maneuvers(table: Table, actor: int) -> None:
    """Those that symbols have bought for a pilot, who makes them at once, in turn or out of it."""
    owed = table.row(Owed)
    while owed.own != NOBODY or owed.opponent != NOBODY:
        own = owed.own != NOBODY
        table.put(0, evolve(owed, own=NOBODY) if own else Owed())
        ship = owed.own if own else owed.opponent
        who = table.row(Helm, ship).pilot
        if may_react(table, who, ship) and table.row(Turn, who).maneuvers < MOST_MANEUVERS:
            table.offer(Choice(Move.PASS))
            if not own:
                maneuvers.offer_maneuvers(table, who, ship)
            elif flying.may_steer(table, ship):
                flying.offer_piloting(table, who, ship)
            turn = table.row(Turn, who)
            table.put(who, evolve(turn, free=1))
            actions.survey(table, who, ship, who != actor)
            choice = as_own_move(table, ship, table.ask(who))
            made = choice.move != Move.PASS
            table.put(who, Turn(turn.begun, turn.maneuvers + made, turn.free | made, turn.acted))
            if made:
                maneuvers.maneuver(table, who, ship, choice)
        owed = table.row(Owed)


def may_react(table: Table, who: int, ship: int) -> bool:
    return (
        is_standing(table, who)
        and conditions.compulsion(table, who).urge == Urge.FREE
        and not has(table, who, Condition.SLOWED)
        and not table.row(Helm, ship).veering
        and not timed(table, ship, Timed.SPIN)
    )
