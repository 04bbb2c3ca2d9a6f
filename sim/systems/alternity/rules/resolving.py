"""Playing out a phase: dodges, then actions in order, and then their effects."""

from events.alternity.actions import NEVER, Aimed, Poise, Tempo
from events.alternity.attacks import Drew, ModeChanged, Stance
from events.alternity.injuries import Grit, Woke
from events.alternity.notes import Move, WentProne
from events.alternity.positions import Knelt, Position
from events.alternity.sheets import Character, Weapon
from events.alternity.terms import Medium
from sim.plugin import (
    NOBODY,
    Choice,
    Clock,
    SharedMove,
    Table,
    conditions,
    evolve,
    goals,
    is_standing,
    maps,
)
from sim.plugin.conditions import Condition
from sim.systems.alternity.rules import movement
from sim.systems.alternity.rules.actions import moment, spend_next_action
from sim.systems.alternity.rules.ammunition import reload, unjam
from sim.systems.alternity.rules.attacks import make_attack
from sim.systems.alternity.rules.blast import burn_fuses
from sim.systems.alternity.rules.blows import settle_blows
from sim.systems.alternity.rules.dodge import dodge
from sim.systems.alternity.rules.dying import stabilize
from sim.systems.alternity.rules.geometry import gap_to, is_within, turn_toward
from sim.systems.alternity.rules.heights import fall
from sim.systems.alternity.rules.intents import Intent, Stride
from sim.systems.alternity.rules.overpowering import let_go_to_move
from sim.systems.alternity.rules.squares import face_the_foe
from sim.systems.alternity.rules.stealth import reveal
from sim.systems.alternity.rules.targets import is_in_sight

DOOR_MOVES = (SharedMove.OPEN_DOOR, SharedMove.CLOSE_DOOR)


def resolve(table: Table, who: int) -> None:
    if who == table.queue[0]:
        for place in range(table.queued):
            if table.row(Stride, table.queue[place]).dodges:
                dodge(table, table.queue[place])
    # A dodge or a parry may have paid for this phase already.
    if table.row(Tempo, who).next_phase <= table.row(Clock).position:
        spend_next_action(table, who)
    maps.end_overwatch(table, who)
    intent, stride = table.row(Intent, who), table.row(Stride, who)
    if stride.move != Move.WAIT:
        stride = evolve(stride, percent=movement.percent_achieved(table, who, stride))
        table.put(who, stride)
    if intent.move == Move.ATTACK:
        if stride.move != Move.CHARGE or charge_arrives(table, who, intent, stride):
            make_attack(table, who, intent)
    elif intent.move == Move.AIM:
        table.emit(Aimed(who, intent.target, moment(table)))
    elif intent.move == Move.RELOAD:
        reload(table, who, intent.option)
    elif intent.move == Move.UNJAM:
        unjam(table, who, intent.option)
    elif intent.move == SharedMove.WORK:
        goals.perform_deed(table, who, choice_of(intent))
    elif intent.move == SharedMove.OVERWATCH:
        use_map(table, who)


def choice_of(intent: Intent) -> Choice:
    return Choice(intent.move, intent.target, intent.option)


def use_map(table: Table, who: int) -> None:
    """Hold a shot, or open or close a door."""
    if maps.has_map(table):
        maps.perform(table, who, choice_of(table.row(Intent, who)), 0, not is_in_sight(table, who))


def charge_arrives(table: Table, who: int, intent: Intent, stride: Stride) -> bool:
    """On a map it waits for `run_charge`."""
    if maps.has_map(table):
        return False
    run = movement.rate_of(table, who, stride.pace) * stride.percent // 100
    reach = table.row(Weapon, intent.option).reach + run
    return gap_to(table, who, intent.target) <= reach * reach


def run_charge(table: Table, who: int) -> None:
    """On a map the run comes first, since another may take the last free square."""
    intent, stride = table.row(Intent, who), table.row(Stride, who)
    if stride.move == Move.CHARGE:
        length = movement.rate_of(table, who, stride.pace) * stride.percent // 100
        let_go_to_move(table, who)
        maps.perform(table, who, movement.walk_of(stride), length, not is_in_sight(table, who))
        if is_within(table, who, intent.target, table.row(Weapon, intent.option).reach):
            make_attack(table, who, intent)


def end_phase(table: Table) -> None:
    for place in range(table.queued if maps.has_map(table) else 0):
        run_charge(table, table.queue[place])
    burn_fuses(table)
    for place in range(table.queued):
        finish_action(table, table.queue[place])
    settle_blows(table)
    for place in range(table.queued if maps.has_map(table) else 0):
        who = table.queue[place]
        if table.row(Intent, who).move in DOOR_MOVES and is_standing(table, who):
            use_map(table, who)
    for place in range(table.queued):
        finish_move(table, table.queue[place])
    for place in range(table.queued if maps.has_map(table) else 0):
        face_the_foe(table, table.queue[place])


def finish_action(table: Table, who: int) -> None:
    """Whatever would have changed how this phase's attacks were rolled."""
    intent = table.row(Intent, who)
    if intent.move == Move.ATTACK:
        reveal(table, who)
        charges = table.row(Stride, who).move == Move.CHARGE and not maps.has_map(table)
        if charges and is_standing(table, who):
            movement.carry_out(table, who, table.row(Stride, who))
        turn_toward(table, who, intent.target)
    elif intent.move == Move.DRAW:
        table.emit(Drew(who, intent.option))
    elif intent.move == Move.KNEEL:
        table.emit(Knelt(who, True))
    elif intent.move == Move.LIE_DOWN:
        table.note(WentProne(who, NOBODY))
        conditions.gain(table, who, Condition.PRONE)
    elif conditions.is_remedy(Choice(intent.move)):
        treat(table, who, choice_of(intent))
    elif intent.move in (SharedMove.CARRY, SharedMove.PUT_DOWN, SharedMove.SHIELD):
        goals.perform_deed(table, who, choice_of(intent))


def treat(table: Table, who: int, remedy: Choice) -> None:
    for_the_dying = remedy.move == SharedMove.FIRST_AID and remedy.option == Condition.DYING
    if for_the_dying and conditions.has_own_dying_rules(table):
        stabilize(table, who, remedy.target)
    else:
        conditions.perform_remedy(table, who, remedy)
    if remedy.move == SharedMove.FIRST_AID and is_standing(table, remedy.target):
        if table.row(Grit, remedy.target).wakes_in != NEVER:
            table.emit(Woke(remedy.target, 0))
    elif remedy.move == SharedMove.STAND and table.row(Position, who).kneeling:
        table.emit(Knelt(who, False))


def finish_move(table: Table, who: int) -> None:
    """One who is dropped, felled or held in the phase goes nowhere. A charge has been run."""
    stride = table.row(Stride, who)
    if not is_standing(table, who):
        return
    if stride.move == Move.WAIT:
        if table.row(Poise, who).all_out:
            movement.halt(table, who)
    elif stride.move != Move.CHARGE and movement.is_mobile(table, who):
        movement.carry_out(table, who, stride)
    if stride.changes_mode and is_standing(table, who):
        was_aloft = table.row(Stance, who).mode == Medium.AIR
        table.emit(ModeChanged(who, Medium(stride.mode)))
        if was_aloft and not table.row(Character, who).flies:
            fall(table, who)
