"""One turn: an action, and perhaps a step beside it."""

from events.fate.defense import Guard, Intent
from events.fate.notes import Move
from events.fate.sheets import NOTHING, Conflict, HouseRules, Limit, Mark
from sim.plugin import (
    NOBODY,
    Choice,
    SharedMove,
    Table,
    conditions,
    evolve,
    goals,
    is_foe,
    is_standing,
    kind_of,
)
from sim.plugin.conditions import Compulsion, Condition, Urge, has
from sim.systems.fate.rules import movement, social
from sim.systems.fate.rules.aspects import holds, remove
from sim.systems.fate.rules.attacks import attack, can_get_at, offer_targets, offer_weapons
from sim.systems.fate.rules.blocks import block, drop_block
from sim.systems.fate.rules.limits import is_denied, may_attack
from sim.systems.fate.rules.maneuvers import maneuver
from sim.systems.fate.rules.minions import is_attached
from sim.systems.fate.rules.moves import KINDS, Kind
from sim.systems.fate.rules.places import next_leg
from sim.systems.fate.rules.pushing import push
from sim.systems.fate.rules.rolls import Turn
from sim.systems.fate.rules.scattering import is_in_earshot


def take_turn(table: Table, who: int) -> None:
    drop_block(table, who)
    conditions.begin_turn(table, who)
    if is_standing(table, who) and not is_occupied(table, who):
        act(table, who)
    conditions.end_turn(table, who)


def is_occupied(table: Table, who: int) -> bool:
    full_defense = table.row(Guard, who).full_defense
    return full_defense or is_attached(table, who) or is_denied(table, who, Limit.ACTION)


def act(table: Table, who: int) -> None:
    if conditions.compulsion(table, who).urge == Urge.HELPLESS:
        return
    has_action = conditions.braves_agony(table, who)
    if not has_action and (
        conditions.compulsion(table, who).urge == Urge.HELPLESS
        or not conditions.braves_agony(table, who)
    ):
        return
    turn = as_declared(table, who)
    while True:
        table.put(who, turn)
        offer_choices(table, who, turn, has_action)
        if not table.offers:
            return
        choice = table.ask(who)
        if goals.is_journey(choice):
            choice = next_leg(table, who, choice)
        if choice.move == Move.RETARGET:
            turn = evolve(turn, target=NOBODY, retargeted=True)
        elif choice.move == Move.ATTACK and choice.option == NOTHING:
            turn = evolve(turn, target=choice.target, retargeted=True)
        elif choice.move in (Move.MOVE, SharedMove.STAND):
            perform(table, who, choice)
            if has(table, who, Condition.SLOWED) or not has_action:
                return
            turn = evolve(turn, moved=True)
        else:
            perform(table, who, choice)
            return


def as_declared(table: Table, who: int) -> Turn:
    """A threat lowers a foe's Defense, so it has to be carried out while it can be."""
    target = table.row(Intent, who).target
    if target == NOBODY or not is_foe(table, who, target):
        return Turn()
    binds = table.row(HouseRules).declarations_bind and may_attack(table, who)
    return Turn(target, bound=binds and can_get_at(table, who, target))


def offer_choices(table: Table, who: int, turn: Turn, has_action: bool) -> None:
    urge = conditions.compulsion(table, who)
    if urge.urge == Urge.FREE and has_action:
        offer_actions(table, who, turn)
    elif urge.urge == Urge.FLEE:
        movement.offer_flight(table, who, urge.other, turn.moved)
    elif urge.urge == Urge.ATTACK and has_action:
        offer_rage(table, who, urge, turn.moved)
    elif urge.urge == Urge.RESTART:
        table.offer(Choice(SharedMove.RESTART, who))
    if urge.urge == Urge.ONLY_MOVE or urge.urge == Urge.FREE:
        if not turn.bound or urge.urge == Urge.ONLY_MOVE:
            movement.offer_movement(table, who, turn.moved)
            goals.offer_journeys(table, who)
        elif not turn.moved:
            movement.offer_steps(table, who)
        if not turn.moved and not is_denied(table, who, Limit.MOVEMENT):
            conditions.offer_standing(table, who)
        table.offer(Choice(Move.PASS))


def offer_actions(table: Table, who: int, turn: Turn) -> None:
    if turn.bound:
        offer_violence(table, who, turn)
    elif not goals.is_noncombatant(table, who):
        offer_fighting(table, who, turn)
    if holds(table, who, Mark.HANGING) and conditions.may_move(table, who):
        table.offer(Choice(Move.CLIMB_UP))
    conditions.offer_remedies(table, who)
    if not turn.bound:
        goals.offer_deeds(table, who)


def offer_fighting(table: Table, who: int, turn: Turn) -> None:
    conflict, attacks = table.row(HouseRules).conflict, may_attack(table, who)
    if conflict != Conflict.SOCIAL and attacks:
        offer_violence(table, who, turn)
    if conflict != Conflict.PHYSICAL:
        social.offer_social_actions(table, who, attacks)
    table.offer(Choice(Move.MANEUVER, NOBODY, NOTHING))
    table.offer(Choice(Move.BLOCK))


def offer_violence(table: Table, who: int, turn: Turn) -> None:
    target = turn.target
    if target == NOBODY:
        offer_targets(table, who, turn.moved)
        return
    offer_weapons(table, who, target)
    if not movement.distance(table, who, target):
        table.offer(Choice(Move.PUSH, target))
        table.offer(Choice(Move.MANEUVER, target, Mark.OFF_BALANCE))
    if not turn.retargeted:
        table.offer(Choice(Move.RETARGET))


def offer_rage(table: Table, who: int, urge: Compulsion, moved: bool) -> None:
    if not may_attack(table, who):
        return
    if table.row(HouseRules).conflict != Conflict.SOCIAL:
        offer_weapons(table, who, urge.other)
    elif is_in_earshot(table, who, urge.other):
        social.offer_words(table, who, urge.other)
    if not table.offers:
        movement.offer_pursuit(table, who, urge.other, moved)


def perform(table: Table, who: int, choice: Choice) -> None:
    move, target = choice.move, choice.target
    if move == Move.ATTACK:
        attack(table, who, target, choice.option)
    elif move == Move.PUSH:
        push(table, who, target)
    elif move == Move.MANEUVER:
        maneuver(table, who, target, choice.option)
    elif kind_of(KINDS, move) == Kind.SOCIAL_ATTACK:
        social.social_attack(table, who, target, social.social_skill(move))
    elif move == Move.READ:
        social.read_person(table, who, target)
    elif move == Move.BLOCK:
        block(table, who)
    elif move == Move.MOVE:
        movement.step(table, who, choice.option)
    elif move == Move.SPRINT:
        movement.sprint(table, who, choice.option)
    elif move == Move.ESCAPE:
        movement.escape(table, who)
    elif move == Move.CLIMB_UP:
        remove(table, who, Mark.HANGING)
    elif conditions.is_remedy(choice):
        conditions.perform_remedy(table, who, choice)
    elif goals.is_deed(choice):
        goals.perform_deed(table, who, choice)
