"""Parrying and blocking: who may, what it costs, and whether it stops the hit."""

from events.alternity.actions import ActionBorrowed, ActionSplit, FreeParryUsed, Tempo
from events.alternity.attacks import Parry, Stance
from events.alternity.notes import Move, Purpose, Reason
from events.alternity.positions import Position
from events.alternity.sheets import NO_WEAPON, Character, HouseRules, Weapon
from events.alternity.terms import Cost, Degree
from sim.plugin import Choice, Table, conditions, evolve, goals
from sim.plugin.conditions import Urge
from sim.systems.alternity.rules import actions
from sim.systems.alternity.rules.geometry import Arc, arc_of
from sim.systems.alternity.rules.intents import Intent, Stride, Threat
from sim.systems.alternity.rules.rolling import DECLINE, dodger_step, roll_check, skill_step
from sim.systems.alternity.rules.situation import SECOND_OF_TWO, is_unaware


def may_defend(table: Table, who: int, attacker: int) -> bool:
    if table.row(Character, who).hampered or actions.is_barred(table, who):
        return False
    if not goals.may_attack(table, who):
        return False
    from_behind = arc_of(table.row(Position, who), table.row(Position, attacker).at) == Arc.REAR
    if from_behind or is_unaware(table, who, attacker):
        return False
    return conditions.may_evade(table, who) and conditions.compulsion(table, who).urge == Urge.FREE


def ask_defence(table: Table, who: int, attacker: int, row: int, degree: Degree) -> Choice:
    """Against a close attack with weapon `row`. `degree` is FAILURE before the attack is rolled."""
    if not may_defend(table, who, attacker):
        return DECLINE
    rules, character = table.row(HouseRules), table.row(Character, who)
    unarmed, held = table.row(Weapon, row).unarmed, table.row(Stance, who).held
    in_hand = table.row(Weapon, held)
    table.offer(DECLINE)
    if in_hand.parries and (unarmed or not in_hand.unarmed or rules.unarmed_parries_weapons):
        cost = cost_of(table, who, in_hand.reacts, rules.parry_borrows_next_round)
        offer_defence(table, Move.PARRY, attacker, held, cost)
    if unarmed and character.blocks_with != NO_WEAPON:
        cost = cost_of(table, who, table.row(Weapon, character.blocks_with).reacts, True)
        offer_defence(table, Move.BLOCK, attacker, character.blocks_with, cost)
    guard = off_hand_guard(table, who)
    if guard != NO_WEAPON:
        # The reaction is a benefit of the weapon's skill, which may be used with a shield.
        lent = guard == character.shield and in_hand.parries and in_hand.reacts
        reacts = lent or table.row(Weapon, guard).reacts
        cost = cost_of(table, who, reacts, rules.parry_borrows_next_round)
        if table.row(Tempo, who).free_parries < character.free_parries:
            cost = Cost.FREE
        offer_defence(table, Move.PARRY, attacker, guard, cost)
        offer_defence(table, Move.OFF_HAND_PARRY, attacker, guard, shared_cost(table, who, reacts))
    if table.offers == 1:
        table.offers = 0
        return DECLINE
    table.put(who, Threat(row, degree, attacker))
    return table.ask(who)


def offer_defence(table: Table, move: Move, attacker: int, row: int, cost: Cost) -> None:
    if cost != Cost.REFUSED:
        table.offer(Choice(move, attacker, row, cost))


def off_hand_guard(table: Table, who: int) -> int:
    """The shield, or a second weapon that can parry."""
    character = table.row(Character, who)
    row = character.off_hand if character.shield == NO_WEAPON else character.shield
    if row == NO_WEAPON or table.row(Weapon, table.row(Stance, who).held).two_handed:
        return NO_WEAPON
    return row if table.row(Weapon, row).parries else NO_WEAPON


def has_declared(table: Table, who: int) -> bool:
    return table.row(Intent, who).move != Move.WAIT or table.row(Stride, who).move != Move.WAIT


def is_committed(table: Table, who: int) -> bool:
    """To an action in this phase that has yet to resolve."""
    return has_declared(table, who) and actions.has_action(table, who)


def has_used_the_phase(table: Table, who: int) -> bool:
    """A parry is all that one does in its phase, so none follows an action or another parry."""
    if not table.row(HouseRules).parry_takes_phase:
        return False
    stride = table.row(Stride, who)
    declared = has_declared(table, who) or stride.dodges or stride.changes_mode
    return table.row(Intent, who).parried or (declared and not actions.has_action(table, who))


def cost_of(table: Table, who: int, reacts: bool, borrows: bool) -> Cost:
    rules, committed = table.row(HouseRules), is_committed(table, who)
    if has_used_the_phase(table, who):
        return Cost.REFUSED
    if actions.has_action(table, who) and (rules.parry_replaces_declared or not committed):
        return Cost.THIS_ACTION
    if not reacts or (committed and rules.parry_takes_phase):
        return Cost.REFUSED
    if actions.actions_left(table, who) > int(committed):
        return Cost.NEXT_ACTION
    in_credit = table.row(Tempo, who).debt < rules.max_action_debt
    return Cost.NEXT_ROUND if borrows and in_credit else Cost.REFUSED


def shared_cost(table: Table, who: int, reacts: bool) -> Cost:
    """Of a parry that shares one action with a plain attack."""
    intent = table.row(Intent, who)
    if intent.guarding:
        return Cost.PREPAID
    if has_used_the_phase(table, who):
        return Cost.REFUSED
    if is_committed(table, who):
        plain = intent.move == Move.ATTACK and intent.style == 0 and not intent.split
        return Cost.HALF_THIS_ACTION if plain else Cost.REFUSED
    if table.row(Tempo, who).split or actions.actions_left(table, who) <= 0:
        return Cost.REFUSED
    return Cost.HALF_NEXT_ACTION if reacts else Cost.REFUSED


def pay_for(table: Table, who: int, cost: Cost) -> None:
    if cost == Cost.THIS_ACTION:
        table.put(who, Intent())
        table.put(who, Stride())
        actions.spend_next_action(table, who)
    elif cost == Cost.NEXT_ACTION:
        if is_committed(table, who):
            actions.spend_next_action(table, who)
        actions.spend_next_action(table, who)
    elif cost == Cost.NEXT_ROUND:
        table.emit(ActionBorrowed(who))
    elif cost == Cost.FREE:
        table.emit(FreeParryUsed(who))
    elif cost == Cost.PREPAID:
        table.put(who, evolve(table.row(Intent, who), guarding=False))
    elif cost == Cost.HALF_THIS_ACTION:
        table.put(who, evolve(table.row(Intent, who), split=True))
    else:
        table.emit(ActionSplit(who))
    if cost != Cost.FREE:
        table.put(who, evolve(table.row(Intent, who), parried=True))


def parry_step(table: Table, who: int, defence: Choice) -> int:
    step = skill_step(table, who, table.row(Weapon, defence.option).parry)
    if defence.move == Move.OFF_HAND_PARRY:
        step += table.modifier(who, Reason.OFF_HAND, SECOND_OF_TWO)
    return step + dodger_step(table, who) + conditions.check_modifier(table, who, True, True)


def parry(table: Table, who: int, defence: Choice, hit: Degree) -> bool:
    """A success of equal or better degree stops the hit. One declared against a miss is wasted."""
    cost = Cost(defence.amount)
    pay_for(table, who, cost)
    if hit < Degree.ORDINARY or not conditions.braves_agony(table, who):
        return False
    purpose = Purpose.BLOCK if defence.move == Move.BLOCK else Purpose.PARRY
    table.put(who, evolve(table.row(Threat, who), degree=hit))
    table.rolling(who, purpose)
    check, step = table.row(Weapon, defence.option).parry, parry_step(table, who, defence)
    degree = roll_check(table, who, purpose, check.score, step, check.skill)
    conditions.count_roll(table, who, degree >= Degree.ORDINARY)
    table.emit(Parry(who, defence.target, defence.option, cost, degree, degree >= hit))
    return degree >= hit
