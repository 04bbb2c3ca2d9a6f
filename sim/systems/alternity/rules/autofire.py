"""Naming the further targets of autofire and of a multistrike."""

from events.alternity.attacks import Magazine
from events.alternity.notes import Move
from events.alternity.sheets import METRE, Camp, HouseRules, Style, Weapon
from sim.plugin import NOBODY, Choice, Table, evolve, side_of
from sim.systems.alternity.rules.ammunition import SHOTS_IN_A_BURST
from sim.systems.alternity.rules.geometry import gap_to
from sim.systems.alternity.rules.intents import Intent, Sweep
from sim.systems.alternity.rules.rolling import DECLINE
from sim.systems.alternity.rules.targets import can_reach, is_target

WIDEST_SWEEP = 6 * METRE


def name_targets(table: Table, who: int, style: Style) -> None:
    first = table.row(Intent, who).target
    if style.move == Move.AUTOFIRE:
        name_autofire_targets(table, who, style)
    elif style.move == Move.MULTISTRIKE:
        anywhere = 1 << 60
        table.put(who, Sweep(ask_target(table, who, first, first, anywhere, True)))
        third = ask_target(table, who, first, first, anywhere, True)
        table.put(who, evolve(table.row(Sweep, who), third=third))
    else:
        table.put(who, Sweep(first))


def name_autofire_targets(table: Table, who: int, style: Style) -> None:
    """The far end of the sweep, and then someone between the two ends."""
    intent, repeats = table.row(Intent, who), table.row(HouseRules).autofire_repeat_target
    first = intent.target
    last = ask_target(table, who, first, first, WIDEST_SWEEP * WIDEST_SWEEP, repeats)
    table.put(who, Sweep(last))
    middle = NOBODY
    if last != NOBODY:
        middle = ask_target(table, who, first, last, gap_to(table, first, last), repeats)
    if middle != NOBODY:
        table.put(who, Sweep(middle, last))
    shots = table.row(Magazine, intent.option).shots
    if intent.reloads:
        shots = table.row(Weapon, intent.option).capacity
    if len(style.steps) > 3 and shots >= style.shots + SHOTS_IN_A_BURST:
        table.offer(DECLINE)
        table.offer(Choice(Move.NEXT_TARGET, first))
        if middle not in (NOBODY, first):
            table.offer(Choice(Move.NEXT_TARGET, middle))
        if last not in (NOBODY, first, middle):
            table.offer(Choice(Move.NEXT_TARGET, last))
        fourth = table.ask(who).target
        table.put(who, evolve(table.row(Sweep, who), fourth=fourth))


def ask_target(table: Table, who: int, one: int, other: int, gap: int, repeats: bool) -> int:
    """A foe within `gap` of both of two targets. Without repeats, there may be nobody."""
    weapon = table.row(Weapon, table.row(Intent, who).option)
    if repeats:
        table.offer(Choice(Move.NEXT_TARGET, one))
        if other != one:
            table.offer(Choice(Move.NEXT_TARGET, other))
    else:
        table.offer(DECLINE)
    for foe in table.row(Camp, side_of(table, who)).foes:
        if foe in (one, other) or not is_target(table, who, foe):
            continue
        near = gap_to(table, one, foe) <= gap and gap_to(table, other, foe) <= gap
        if near and can_reach(table, who, foe, weapon):
            table.offer(Choice(Move.NEXT_TARGET, foe))
    return table.ask(who).target
