"""Which actions are open to someone, the pilot's own among them, and their dispatcher."""

from events.vehicles import flight
from events.vehicles.damage import Component
from events.vehicles.flight import Helm
from events.vehicles.gunnery import Missile
from events.vehicles.notes import Move
from events.vehicles.sheets import Options, Ship, Space
from events.vehicles.timers import NEVER
from sim.plugin import (
    NOBODY,
    Choice,
    Clock,
    Combatant,
    Presence,
    Status,
    Table,
    conditions,
    evolve,
    goals,
    is_foe,
    is_standing,
    kind_of,
)
from sim.plugin.space import Nearest, line_distance
from sim.systems.vehicles.rules import flying, gunnery, repairs, ships
from sim.systems.vehicles.rules.action_checks import make_check, spend_symbols
from sim.systems.vehicles.rules.attacks import fire_weapon
from sim.systems.vehicles.rules.damage import settle
from sim.systems.vehicles.rules.escorting import may_roam
from sim.systems.vehicles.rules.moves import KINDS, Kind
from sim.systems.vehicles.rules.support import is_on_sensors, support
from sim.systems.vehicles.rules.turn_state import Outlook

PUBLISHED_CHASE_SPEED = 4
NO_FOE = 1 << 40  # farther than any range


def survey(table: Table, who: int, ship: int, has_shot: bool) -> None:
    """Note the nearest foe. Ties go by name, not by the order of the file."""
    side, position = table.row(Combatant, ship).side, table.row(Helm, ship).position
    nearest, friends, foes = Nearest(), 0, 0
    for other in range(table.count(Ship)):
        rival = table.row(Combatant, other)
        if rival.side == side:
            friends += is_standing(table, other)
        elif is_foe(table, ship, other):
            gap = line_distance(table.row(Helm, other).position, position)
            nearest, foes = nearest.or_nearer(other, gap, -rival.key), foes + 1
    table.put(who, Outlook(nearest.who, nearest.distance, has_shot, friends, foes))


def ready_guns(table: Table, who: int, ship: int) -> int:
    """A bit for each of the ship's guns that `who` could fire now."""
    if not goals.may_attack(table, who):
        return 0
    ready = 0
    for index, gun in enumerate(table.row(Ship, ship).guns):
        ready |= int(gunnery.is_ready(table, who, gun)) << index
    return ready


def can_hit(table: Table, ship: int, ready: int, target: int, gap: int) -> bool:
    for index, gun in enumerate(table.row(Ship, ship).guns):
        if ready >> index & 1 and gunnery.bears_on(table, gun, target, gap):
            return True
    return False


def offer_actions(table: Table, who: int, ship: int) -> bool:
    """Returns whether an attack on a standing enemy is among them."""
    repairs.offer_repairs(table, ship)
    conditions.offer_remedies(table, who)
    goals.offer_deeds(table, who)
    if not ships.has_power(table, ship):
        return False
    sheet, helm, options = table.row(Ship, ship), table.row(Helm, ship), table.row(Options)
    at_helm = helm.pilot == who and not flying.pace_of(table, ship).acted
    may_chase = at_helm and sheet.small and helm.speed >= PUBLISHED_CHASE_SPEED * options.published
    ready, has_shot, side = ready_guns(table, who, ship), False, table.row(Combatant, ship).side
    least = NO_FOE
    for other in range(table.count(Ship)):
        if table.row(Combatant, other).side == side:
            continue
        status = table.row(Presence, other).status
        is_hulk = status == Status.DOWN and goals.may_attack(table, other)
        if not (is_hulk or is_foe(table, ship, other)):
            continue
        gap = line_distance(table.row(Helm, other).position, helm.position)
        if ready and can_hit(table, ship, ready, other, gap):
            table.offer(Choice(Move.ATTACK, other))
            has_shot = has_shot or status == Status.STANDING
        if status == Status.STANDING:
            least = min(least, gap)
    if not goals.may_attack(table, who):
        least = NO_FOE
    if may_chase and least < NO_FOE and helm.held_by == NOBODY:
        table.offer(Choice(Move.PURSUE))
    if least <= sheet.sensors:
        table.offer(Choice(Move.USE_SENSORS))
    if at_helm and helm.held_by != NOBODY:
        table.offer(Choice(Move.BREAK_TRACTOR))
    if at_helm and may_navigate(table, who, ship):
        if may_roam(table, ship):
            table.offer(Choice(Move.NAVIGATE_TERRAIN))
        goals.offer_journeys(table, who)
    offer_support(table, who, ship)
    return has_shot


def may_navigate(table: Table, who: int, ship: int) -> bool:
    """As an action, by the published rules."""
    if not flying.flies_by_action(table, ship):
        return False
    driven = ships.has_power(table, ship) and ships.works(table, ship, Component.DRIVE)
    return driven and flying.may_fly(table, who, ship)


def offer_support(table: Table, who: int, ship: int) -> None:
    sheet, helm = table.row(Ship, ship), table.row(Helm, ship)
    if table.row(Space).terrain:
        table.offer(Choice(Move.PLOT_COURSE))
    if helm.pilot != who:
        table.offer(Choice(Move.COPILOT))
    if len(sheet.guns) and goals.may_attack(table, ship):
        table.offer(Choice(Move.FIRE_DISCIPLINE))
    if table.count(Missile):
        table.offer(Choice(Move.SPOOF_MISSILES))
    boostable = ships.may_strain(table, ship) and ships.works(table, ship, Component.SHIELDS)
    if boostable and (not table.row(Options).published or ships.best_defense(table, ship)):
        table.offer(Choice(Move.BOOST_SHIELDS))
    if may_jump(table, ship):
        table.offer(Choice(Move.JUMP))


def may_jump(table: Table, ship: int) -> bool:
    helm, has_drive = table.row(Helm, ship), table.row(Ship, ship).hyperdrive
    idle = helm.jumps_in == NEVER and helm.held_by == NOBODY and may_roam(table, ship)
    return has_drive and idle and ships.works(table, ship, Component.JUMP_DRIVE)


def narrow_down(table: Table, who: int, ship: int, lead: int) -> Choice:
    for other in range(table.count(Ship)):
        if not is_foe(table, ship, other):
            continue
        if lead == Move.PURSUE:
            table.offer(Choice(Move.GAIN_ADVANTAGE, other))
        elif is_on_sensors(table, ship, other):
            table.offer(Choice(Move.SLICE, other))
            table.offer(Choice(Move.SCAN, other))
            table.offer(Choice(Move.JAM, other))
    return table.ask(who)


def act(table: Table, who: int, ship: int, choice: Choice) -> None:
    if choice.move in (Move.USE_SENSORS, Move.PURSUE):
        choice = narrow_down(table, who, ship, choice.move)
    kind = kind_of(KINDS, choice.move)
    if kind == Kind.ATTACK:
        fire_weapon(table, who, ship, choice.target)
    elif conditions.is_remedy(choice):
        conditions.perform_remedy(table, who, choice)
        settle(table, ship)
    elif goals.is_deed(choice):
        goals.perform_deed(table, who, choice)
    elif kind in (Kind.HELM_ACTION, Kind.PILOT_MANEUVER):
        act_at_the_helm(table, who, ship, choice)
    elif kind == Kind.REPAIR:
        repairs.repair(table, who, ship, choice)
    else:
        support(table, who, ship, choice)


def act_at_the_helm(table: Table, who: int, ship: int, choice: Choice) -> None:
    move, pace = choice.move, flying.pace_of(table, ship)
    if move != Move.JUMP:  # anyone may plot a jump, so it is not the pilot's one action
        moves = pace.moves + (move == Move.NAVIGATE_TERRAIN)
        table.emit(flight.PaceUsed(ship, evolve(pace, acted=True, moves=moves)))
    if move == Move.NAVIGATE_TERRAIN:
        flying.travel(table, who, ship, choice, pace.moves)
        return
    result = make_check(table, who, choice)
    if result.successes > 0:
        succeed(table, ship, choice, result.successes)
    spend_symbols(table, result, choice)


def succeed(table: Table, ship: int, choice: Choice, successes: int) -> None:
    target, round = choice.target, table.row(Clock).round
    if choice.move == Move.GAIN_ADVANTAGE:
        if ships.holds_advantage(table, target, ship):
            table.emit(flight.AdvantageLost(target))
        table.emit(
            flight.GainAdvantage(ship, target, ships.pair_of(table, ship, target), round + 1)
        )
    elif choice.move == Move.JUMP:
        least = table.row(Options).jump_min_rounds
        rounds = max(least, table.row(Ship, ship).silhouette - successes)
        table.emit(flight.JumpSet(ship, round + rounds - 1))
    elif choice.move == Move.REGAIN_CONTROL:
        table.emit(flight.VeeringChanged(ship, False))
    else:
        table.emit(flight.TractorChanged(ship, NOBODY, 0))
