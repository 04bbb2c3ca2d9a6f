"""Who can be seen, and who can be attacked with what."""

from events.alternity.actions import Tempo
from events.alternity.attacks import Grenade, Stance
from events.alternity.notes import Move
from events.alternity.positions import Position
from events.alternity.sheets import Battlefield, Camp, Weapon
from events.alternity.terms import Cover, Hiding
from sim.plugin import (
    NOBODY,
    Combatant,
    Goal,
    Presence,
    Status,
    Table,
    conditions,
    goal_of,
    goals,
    maps,
    mix,
)
from sim.plugin.conditions import has_any
from sim.plugin.space import Nearest, squared_distance
from sim.systems.alternity.rules.ammunition import can_be_used
from sim.systems.alternity.rules.dying import is_unstable
from sim.systems.alternity.rules.geometry import cover_of, gap_to, is_within
from sim.systems.alternity.rules.intents import Intent, Mark, Outlook, Sweep


def is_in_sight(table: Table, who: int) -> bool:
    return table.row(Stance, who).hiding == Hiding.SEEN


def is_left_alone(table: Table, who: int, other: int) -> bool:
    return goals.has_objectives(table) and goals.is_spared(table, who, other)


def is_target(table: Table, who: int, enemy: int) -> bool:
    """One who stands, is seen, and is no mere bystander."""
    if table.row(Presence, enemy).status != Status.STANDING or not is_in_sight(table, enemy):
        return False
    return maps.sees(table, who, enemy) and not is_left_alone(table, who, enemy)


def can_reach(table: Table, who: int, target: int, weapon: Weapon) -> bool:
    """Total cover stops direct fire, out as well as in."""
    if not is_within(table, who, target, weapon.reach):
        return False
    if not is_walled_off(table, who, target) and not is_walled_off(table, target, who):
        return True
    return weapon.close or (weapon.scatters and len(weapon.radii) > 0)


def is_walled_off(table: Table, who: int, other: int) -> bool:
    behind_a_wall = table.row(Position, who).cover == Cover.TOTAL
    return behind_a_wall and cover_of(table, other, who) == Cover.TOTAL


def nearest_target(table: Table, who: int) -> Nearest:
    nearest, here = Nearest(), table.row(Position, who).at
    for foe in table.row(Camp, table.row(Combatant, who).side).foes:
        if table.row(Presence, foe).status == Status.STANDING:
            gap = squared_distance(here, table.row(Position, foe).at)
            if (nearest.who == NOBODY or gap <= nearest.distance) and is_target(table, who, foe):
                nearest = nearest.or_nearer(foe, gap, tie_break(table, foe))
    return nearest


def look_around(table: Table, who: int) -> None:
    nearest, patient = nearest_target(table, who), Nearest()
    camp = table.row(Camp, table.row(Combatant, who).side)
    for enemy in camp.foes:
        table.put(enemy, Mark())
    for friend in camp.friends:
        if table.row(Intent, friend).move == Move.ATTACK:
            mark_targets(table, friend)
        if has_any(table, friend) and friend != who and is_patient(table, friend):
            gap = gap_to(table, who, friend)
            patient = patient.or_nearer(friend, gap, tie_break(table, friend))
    foe, gap = nearest.who, nearest.distance
    if foe == NOBODY:
        table.put(who, Outlook(patient=patient.who))
        return
    held = table.row(Stance, who).held
    weapon = table.row(Weapon, held)
    in_range = can_reach(table, who, foe, weapon)
    ready = not weapon.close and can_be_used(table, held) and goals.may_attack(table, who)
    settled = in_range and patient.who == NOBODY and is_well_placed(table, who, foe, gap)
    table.put(who, Outlook(foe, gap, not in_range, in_range and ready, patient.who, settled))


def mark_targets(table: Table, who: int) -> None:
    """Allies call their targets to each other."""
    sweep = table.row(Sweep, who)
    for target in (table.row(Intent, who).target, sweep.second, sweep.third):
        if target != NOBODY:
            table.put(target, Mark(table.row(Mark, target).attacks + 1))


def is_well_placed(table: Table, who: int, foe: int, gap: int) -> bool:
    """Of one who has that foe in range and is out to win: greedy then weighs no move.

    Where there may be better ground, one in cover or at short range looks for it once a round.
    """
    if goals.has_objectives(table) or maps.has_map(table):
        return False
    if goal_of(table, who) != Goal.DEFEAT or table.count(Grenade):
        return False
    weapon = table.row(Weapon, table.row(Stance, who).held)
    if weapon.close:
        return True
    is_near = gap <= weapon.ranges[0] * weapon.ranges[0]
    if table.row(Tempo, who).spent:
        return is_near or table.row(Position, who).cover != Cover.NONE
    theirs = table.row(Weapon, table.row(Stance, foe).held)
    outranges = not theirs.close and theirs.ranges[0] < weapon.ranges[0]
    return is_near and not outranges and len(table.row(Battlefield).shelters) == 0


def is_patient(table: Table, who: int) -> bool:
    """First aid for mortal damage changes nothing unless surgery is some way off."""
    if conditions.needs_help(table, who):
        return True
    down = table.row(Presence, who).status == Status.DOWN
    return down and table.row(Battlefield).hours_to_surgery > 0 and is_unstable(table, who)


def tie_break(table: Table, who: int) -> int:
    """Luck settles ties, so that the order of a file favours nobody."""
    return -mix(table.key, table.row(Combatant, who).key)
