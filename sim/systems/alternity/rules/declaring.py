"""What each combatant means to do in a phase. All declare before anything resolves."""

from events.alternity.actions import Poise, Tempo
from events.alternity.attacks import Stance
from events.alternity.notes import Move, Purpose
from events.alternity.sheets import Camp, Character
from events.alternity.terms import Degree, Medium, Pace, Skill
from sim.plugin import (
    NO_ACTION,
    NOBODY,
    Choice,
    Clock,
    Presence,
    SharedMove,
    Table,
    conditions,
    evolve,
    goals,
    is_present,
    kind_of,
    side_of,
)
from sim.plugin.conditions import Compulsion, Condition, Urge, has, has_any
from sim.systems.alternity.rules.actions import has_action, is_barred, moment, precedence_of
from sim.systems.alternity.rules.arms import ask_aim, offer_attacks, offer_handling, plan_attack
from sim.systems.alternity.rules.dodge import may_dodge
from sim.systems.alternity.rules.dying import is_unstable
from sim.systems.alternity.rules.geometry import is_in_reach
from sim.systems.alternity.rules.intents import Intent, Stride
from sim.systems.alternity.rules.movement import is_mobile
from sim.systems.alternity.rules.moves import KINDS, SHARED_TRAVEL, Kind
from sim.systems.alternity.rules.rolling import DECLINE, try_skill
from sim.systems.alternity.rules.routes import offer_forced_move, offer_moves, plan_move
from sim.systems.alternity.rules.targets import look_around

WAIT, DODGE = Choice(Move.WAIT), Choice(Move.DODGE)


def declare(table: Table, who: int) -> int:
    if table.row(Poise, who).all_out:
        keep_going(table, who)
        return precedence_of(table, who)
    acts = has_action(table, who)
    dodges_early = not acts and table.row(Character, who).dodges_early and may_dodge(table, who)
    if not (acts or dodges_early) or is_barred(table, who):
        return NO_ACTION
    urge = conditions.compulsion(table, who)
    if urge.urge == Urge.HELPLESS or (dodges_early and urge.urge != Urge.FREE):
        return NO_ACTION
    if not conditions.braves_agony(table, who):
        table.put(who, Intent(Move.DECLINE))
        return precedence_of(table, who) if acts else NO_ACTION
    look_around(table, who)
    if dodges_early:
        table.offer(WAIT)
        table.offer(DODGE)
    else:
        offer_actions(table, who, urge)
    choice = table.ask(who)
    if choice.move == Move.WAIT:
        return NO_ACTION
    while choice.move in (Move.DODGE, Move.CHANGE_MODE) and leaves_an_action(table, who, choice):
        offer_actions(table, who, urge)
        choice = table.ask(who)
    plan(table, who, choice, urge)
    return precedence_of(table, who)


def offer_actions(table: Table, who: int, urge: Compulsion) -> None:
    if urge.urge == Urge.FREE:
        table.offer(WAIT)
        if not goals.may_attack(table, who):
            offer_all_but_fighting(table, who)
            return
        offer_attacks(table, who, NOBODY)
        if not table.row(Tempo, who).split:
            offer_all_else(table, who)
        return
    if urge.urge == Urge.RESTART:
        table.offer(Choice(SharedMove.RESTART, who))
    elif urge.urge == Urge.FLEE:
        offer_forced_move(table, who, Move.RETREAT, urge.other)
    elif urge.urge == Urge.ONLY_MOVE:
        table.offer(WAIT)
        offer_moves(table, who)
    else:
        if goals.may_attack(table, who):
            offer_attacks(table, who, urge.other)
        if not table.offers:
            offer_forced_move(table, who, Move.APPROACH, urge.other)
    if not table.offers:
        table.offer(WAIT)


def offer_all_but_fighting(table: Table, who: int) -> None:
    """For a noncombatant, and for one who carries somebody."""
    goals.offer_deeds(table, who)
    offer_moves(table, who)
    if goals.is_roused(table, who) and goals.load_of(table, who) == NOBODY:
        if not table.row(Stride, who).dodges and may_dodge(table, who):
            table.offer(DODGE)
        offer_help(table, who)


def offer_all_else(table: Table, who: int) -> None:
    stride, armor = table.row(Stride, who), table.row(Character, who).armor
    if not stride.dodges and may_dodge(table, who):
        table.offer(DODGE)
    offer_handling(table, who)
    offer_moves(table, who)
    offer_help(table, who)
    goals.offer_deeds(table, who)
    if (armor.modes[Medium.AIR] or armor.modes[Medium.WATER]) and not stride.changes_mode:
        for mode in Medium:
            if armor.modes[mode] and mode != table.row(Stance, who).mode:
                table.offer(Choice(Move.CHANGE_MODE, option=mode))


def offer_help(table: Table, who: int) -> None:
    """With no grapple to break, the layer's remedies are all help for the friends at hand."""
    friends, anyone_near = table.row(Camp, side_of(table, who)).friends, False
    for friend in friends:
        is_unwell = table.row(Presence, friend).dying | has_any(table, friend)
        if is_unwell and can_treat(table, who, friend):
            anyone_near = True
            if is_unstable(table, friend):
                table.offer(Choice(SharedMove.FIRST_AID, friend, Condition.DYING))
    if conditions.anyone_has(table, Condition.GRAPPLED):
        conditions.offer_remedies(table, who)
    elif anyone_near:
        for friend in friends:
            if has_any(table, friend) and can_treat(table, who, friend):
                conditions.offer_help(table, friend)


def can_treat(table: Table, who: int, patient: int) -> bool:
    return is_in_reach(table, who, patient) and is_present(table, patient)


def leaves_an_action(table: Table, who: int, choice: Choice) -> bool:
    """Declare a dodge or a change of the armor's mode, which with skill take no whole action."""
    stride, character = table.row(Stride, who), table.row(Character, who)
    if choice.move == Move.DODGE:
        table.put(who, evolve(stride, dodges=True))
        return character.dodges_and_acts and has_action(table, who)
    table.put(who, evolve(stride, changes_mode=True, mode=choice.option))
    if not character.checks[Skill.OPERATION].rank:
        return False
    return try_skill(table, who, Purpose.MODE_CHANGE, Skill.OPERATION) >= Degree.ORDINARY


def plan(table: Table, who: int, choice: Choice, urge: Compulsion) -> None:
    if choice.move in (Move.ATTACK, Move.CHARGE):
        plan_attack(table, who, choice)
    elif kind_of(KINDS, choice.move) == Kind.TRAVEL or choice.move in SHARED_TRAVEL:
        plan_move(table, who, choice)
        if urge.urge == Urge.FREE and goals.may_attack(table, who):
            attack_on_the_move(table, who)
    elif choice.move == Move.AIM:
        table.put(who, Intent(Move.AIM, ask_aim(table, who)))
    else:
        table.put(who, Intent(choice.move, choice.target, choice.option))


def attack_on_the_move(table: Table, who: int) -> None:
    stride = table.row(Stride, who)
    if stride.all_out or stride.pace in (Pace.SWIM, Pace.CLIMB, Pace.JUMP):
        return
    table.offer(DECLINE)
    offer_attacks(table, who, NOBODY)
    choice = table.ask(who)
    if choice.move == Move.ATTACK:
        plan_attack(table, who, choice)


def keep_going(table: Table, who: int) -> None:
    """All-out movement repeats in every phase. Whoever declares none has stopped."""
    urge = conditions.compulsion(table, who)
    reeling = table.row(Poise, who).reels_until >= moment(table)
    unready = table.row(Tempo, who).round != table.row(Clock).round
    if reeling or unready or has(table, who, Condition.SLOWED):
        return
    compelled = urge.urge in (Urge.HELPLESS, Urge.RESTART, Urge.ATTACK)
    if compelled or not conditions.braves_agony(table, who):
        return
    look_around(table, who)
    if is_mobile(table, who) and urge.urge == Urge.FLEE:
        offer_forced_move(table, who, Move.RETREAT, urge.other)
    else:
        table.offer(WAIT)
        if is_mobile(table, who):
            offer_moves(table, who)
    choice = table.ask(who)
    if choice.move != Move.WAIT:
        plan_move(table, who, choice)
