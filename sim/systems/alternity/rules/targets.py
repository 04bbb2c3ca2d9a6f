"""Who can be seen, and who can be attacked with what."""

from events.alternity.attacks import Grenade, Stance
from events.alternity.positions import Position
from events.alternity.sheets import Battlefield, Camp, Weapon
from events.alternity.terms import Cover, Hiding
from sim.engine.dice import mix
from sim.plugin import NOBODY, Combatant, Goal, Presence, Status, Table, conditions, goal_of
from sim.plugin.conditions import has_any
from sim.plugin.space import squared_distance
from sim.systems.alternity.rules.dying import is_unstable
from sim.systems.alternity.rules.geometry import gap_to
from sim.systems.alternity.rules.intents import Outlook


def is_in_sight(table: Table, who: int) -> bool:
    return table.row(Stance, who).hiding == Hiding.SEEN


def can_reach(table: Table, who: int, target: int, weapon: Weapon) -> bool:
    """Total cover stops direct fire, out as well as in."""
    here, there = table.row(Position, who), table.row(Position, target)
    if squared_distance(here.at, there.at) > weapon.reach * weapon.reach:
        return False
    walled_off = here.cover == Cover.TOTAL or there.cover == Cover.TOTAL
    return not walled_off or weapon.close or (weapon.scatters and len(weapon.radii) > 0)


def look_around(table: Table, who: int) -> None:
    camp, here = table.row(Camp, table.row(Combatant, who).side), table.row(Position, who).at
    nearest, least = NOBODY, 0
    for foe in camp.foes:
        if table.row(Presence, foe).status == Status.STANDING:
            gap = squared_distance(here, table.row(Position, foe).at)
            nearer = nearest == NOBODY or is_nearer(table, foe, gap, nearest, least)
            if nearer and is_in_sight(table, foe):
                nearest, least = foe, gap
    patient, least_to_help = NOBODY, 0
    for friend in camp.friends:
        if has_any(table, friend) and friend != who and is_patient(table, friend):
            gap = gap_to(table, who, friend)
            if patient == NOBODY or is_nearer(table, friend, gap, patient, least_to_help):
                patient, least_to_help = friend, gap
    settled = nearest != NOBODY and patient == NOBODY and is_well_placed(table, who, nearest, least)
    table.put(who, Outlook(nearest, least, patient, settled))


def is_well_placed(table: Table, who: int, foe: int, gap: int) -> bool:
    """Out to win, at close quarters, with no shelter or fuse to mind. It spares greedy thought."""
    if goal_of(table, who) != Goal.DEFEAT or len(table.row(Battlefield).shelters) > 0:
        return False
    if table.count(Grenade):
        return False
    weapon = table.row(Weapon, table.row(Stance, who).held)
    near = weapon.close or gap <= weapon.ranges[0] * weapon.ranges[0]
    return near and can_reach(table, who, foe, weapon)


def is_patient(table: Table, who: int) -> bool:
    """First aid for mortal damage changes nothing unless surgery is some way off."""
    if conditions.needs_help(table, who):
        return True
    down = table.row(Presence, who).status == Status.DOWN
    return down and table.row(Battlefield).hours_to_surgery > 0 and is_unstable(table, who)


def is_nearer(table: Table, who: int, gap: int, rival: int, rival_gap: int) -> bool:
    return gap < rival_gap or (gap == rival_gap and wins_toss(table, who, rival))


def wins_toss(table: Table, who: int, rival: int) -> bool:
    """Settles a tie by luck, so that the order of a file favours nobody."""
    mine, theirs = table.row(Combatant, who).key, table.row(Combatant, rival).key
    return mix(table.key, mine) > mix(table.key, theirs)
