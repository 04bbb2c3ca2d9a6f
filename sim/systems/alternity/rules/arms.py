"""The attacks on offer, and the questions that settle one: on whom and with what, and how."""

from events.alternity.actions import Tempo
from events.alternity.attacks import Magazine, Stance
from events.alternity.notes import Move
from events.alternity.positions import Position
from events.alternity.sheets import NO_WEAPON, Camp, Character, Style, Weapon
from sim.plugin import (
    NOBODY,
    Choice,
    Combatant,
    Presence,
    SharedMove,
    Status,
    Table,
    conditions,
    evolve,
    maps,
)
from sim.systems.alternity.rules.ammunition import can_be_used, is_empty, offer_upkeep
from sim.systems.alternity.rules.autofire import name_targets
from sim.systems.alternity.rules.geometry import gap_to, is_within
from sim.systems.alternity.rules.intents import Intent, Outlook, Stride
from sim.systems.alternity.rules.movement import (
    charging_pace,
    closing_pace,
    is_flying,
    is_mobile,
    rate_of,
)
from sim.systems.alternity.rules.overpowering import can_overpower
from sim.systems.alternity.rules.parry import off_hand_guard
from sim.systems.alternity.rules.routes import dares_go, is_perched
from sim.systems.alternity.rules.situation import attacker_step, charge_step, target_step
from sim.systems.alternity.rules.targets import can_reach, is_left_alone, is_target

AIM = Choice(Move.AIM)


def offer_attacks(table: Table, who: int, only: int) -> None:
    """On any foe, or on `only`.

    Each choice carries its weapon and the step of a plain attack. Greedy leaves the fallen alone,
    so for them only the attacker's share of the step is worked out.
    """
    held, noting = table.row(Stance, who).held, table.noting
    table.noting = False
    for row in table.row(Character, who).weapons:
        weapon = table.row(Weapon, row)
        draws = must_draw(weapon, row, held)
        if draws and (not weapon.quick_draw or is_empty(table, row)):
            continue
        is_spare = weapon.close and row != held
        if is_spare and only == NOBODY and not has_foe_in_reach(table, who, weapon):
            continue
        if can_be_used(table, row) and conditions.may_wield(table, who, weapon.light):
            offer_attacks_with(table, who, row, draws, only)
    table.noting = noting


def must_draw(weapon: Weapon, row: int, held: int) -> bool:
    return row != held and not weapon.unarmed and not weapon.thrown


def has_foe_in_reach(table: Table, who: int, weapon: Weapon) -> bool:
    outlook = table.row(Outlook, who)
    return outlook.nearest != NOBODY and is_within(table, who, outlook.nearest, weapon.reach)


def offer_attacks_with(table: Table, who: int, row: int, draws: bool, only: int) -> None:
    weapon, split = table.row(Weapon, row), table.row(Tempo, who).split
    step = attacker_step(table, who, weapon, draws, is_empty(table, row), split)
    lunge = charge_reach(table, who, row) if weapon.close else 0
    if only != NOBODY:
        offer_attack_on(table, who, only, row, step, lunge)
        return
    sees_any = table.row(Outlook, who).nearest != NOBODY
    for foe in table.row(Camp, table.row(Combatant, who).side).foes:
        if sees_any and is_target(table, who, foe):
            offer_attack_on(table, who, foe, row, step, lunge)
        elif is_down(table, who, foe) and can_reach(table, who, foe, weapon):
            table.offer(Choice(Move.ATTACK, foe, row, step))


def is_down(table: Table, who: int, foe: int) -> bool:
    return table.row(Presence, foe).status == Status.DOWN and not is_left_alone(table, who, foe)


def offer_attack_on(table: Table, who: int, target: int, row: int, step: int, lunge: int) -> None:
    weapon = table.row(Weapon, row)
    if can_reach(table, who, target, weapon):
        table.offer(
            Choice(Move.ATTACK, target, row, step + target_step(table, who, target, weapon))
        )
    elif lunge and gap_to(table, who, target) <= lunge * lunge and can_charge(table, who, target):
        step += charge_step(table, who, closing_pace(table, who, target))
        step += target_step(table, who, target, weapon)
        table.offer(Choice(Move.CHARGE, target, row, step))


def charge_reach(table: Table, who: int, row: int) -> int:
    """How far away a foe can be charged; 0 for one who cannot charge with this."""
    stride = table.row(Stride, who)
    if row != table.row(Stance, who).held or stride.move != Move.WAIT:
        return 0
    if table.row(Tempo, who).split or not is_mobile(table, who) or is_perched(table, who):
        return 0
    return table.row(Weapon, row).reach + rate_of(table, who, charging_pace(table, who))


def can_charge(table: Table, who: int, target: int) -> bool:
    level = table.row(Position, who).at.z == table.row(Position, target).at.z
    if not (level or is_flying(table, who)) or not dares_go(table, who, Move.CHARGE, target):
        return False
    if not maps.has_map(table):
        return True
    run, way = rate_of(table, who, charging_pace(table, who)), Choice(SharedMove.FOLLOW, target)
    return maps.sees(table, who, target) and maps.gets_there(table, who, way, run)


def offer_handling(table: Table, who: int) -> None:
    """Aiming, holding a shot, drawing, reloading and clearing a jam."""
    character, held = table.row(Character, who), table.row(Stance, who).held
    weapon = table.row(Weapon, held)
    if not weapon.close:
        offer_upkeep(table, held)
        if table.row(Outlook, who).nearest != NOBODY and not character.hampered:
            table.offer(AIM)
        if maps.has_map(table) and can_be_used(table, held):
            maps.offer_overwatch(table, who)
    if character.off_hand != NO_WEAPON:
        offer_upkeep(table, character.off_hand)
    for row in character.weapons:
        if row != held and (
            row == character.bare_hands or must_draw(table.row(Weapon, row), row, held)
        ):
            table.offer(Choice(Move.DRAW, option=row))


def ask_aim(table: Table, who: int) -> int:
    for foe in table.row(Camp, table.row(Combatant, who).side).foes:
        if is_target(table, who, foe):
            table.offer(Choice(Move.AIM, foe))
    return table.ask(who).target


def plan_attack(table: Table, who: int, choice: Choice) -> None:
    row, split = choice.option, table.row(Tempo, who).split
    weapon = table.row(Weapon, row)
    if choice.move == Move.CHARGE:
        pace, stride = closing_pace(table, who, choice.target), table.row(Stride, who)
        table.put(who, evolve(stride, move=Move.CHARGE, toward=choice.target, pace=pace))
    draws, reloads = must_draw(weapon, row, table.row(Stance, who).held), is_empty(table, row)
    intent = Intent(Move.ATTACK, choice.target, row, 0, draws, reloads, split)
    table.put(who, intent)
    number = 0 if split or len(weapon.styles) == 1 else ask_style(table, who, choice, reloads)
    style = weapon.styles[number]
    if number:
        table.put(who, evolve(intent, style=number, guarding=style.move == Move.GUARDED_ATTACK))
    if len(style.steps) > 1:
        name_targets(table, who, style)


def ask_style(table: Table, who: int, choice: Choice, reloads: bool) -> int:
    weapon = table.row(Weapon, choice.option)
    shots = weapon.capacity if reloads else table.row(Magazine, choice.option).shots
    for style in weapon.styles:
        if style.shots <= shots and can_use_style(table, who, choice.target, style):
            table.offer(Choice(style.move, choice.target, choice.option, choice.amount))
    return style_number(weapon, table.ask(who).move)


def style_number(weapon: Weapon, move: int) -> int:
    for number, style in enumerate(weapon.styles):
        if style.move == move:
            return number
    return 0


def can_use_style(table: Table, who: int, target: int, style: Style) -> bool:
    if style.move == Move.OVERPOWER:
        return can_overpower(table, who, target)
    if style.move == Move.GUARDED_ATTACK:
        return off_hand_guard(table, who) != NO_WEAPON
    if style.move != Move.TWO_WEAPONS:
        return True
    row = table.row(Character, who).off_hand
    second = table.row(Weapon, row)
    ready = can_be_used(table, row) and not is_empty(table, row)
    charging = second.close and table.row(Stride, who).move == Move.CHARGE
    in_range = charging or can_reach(table, who, target, second)
    return ready and in_range and conditions.may_wield(table, who, second.light)
