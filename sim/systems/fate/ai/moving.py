"""Where the automated player wants to be, and the worth of each way of getting there."""

from events.fate.notes import Move
from events.fate.sheets import NOTHING, Character, Conflict, HouseRules, Skill, Track, Weapon, Zone
from events.fate.zones import Block
from sim.plugin import NOBODY, Choice, Combatant, Goal, Table, are_enemies, goal_of
from sim.plugin.conditions import needs_help
from sim.plugin.space import Nearest, nearest
from sim.plugin.worth import POINTLESS
from sim.systems.fate.ai.attacking import strike_worth
from sim.systems.fate.ai.estimates import SURE, NearestExit, chance_of
from sim.systems.fate.ai.weights import WEIGHTS
from sim.systems.fate.rules.attacks import is_usable
from sim.systems.fate.rules.blocks import strongest_blocker
from sim.systems.fate.rules.movement import distance, distance_from, zone_of
from sim.systems.fate.rules.rolls import Turn
from sim.systems.fate.rules.scattering import is_in_earshot
from sim.systems.fate.rules.skills import skill_total


def patient_of(table: Table, who: int) -> int:
    """The nearest ally in need of first aid."""
    found = Nearest()
    for other in range(table.count(Combatant)):
        if other != who and needs_help(table, other) and not are_enemies(table, who, other):
            found = found.or_nearer(other, distance(table, who, other), 0)
    return found.who


def escaping_worth(table: Table, who: int) -> int:
    return WEIGHTS.escaping if goal_of(table, who) == Goal.ESCAPE else 0


def running_worth(table: Table, who: int) -> int:
    """Against a block that is too strong, it is better to fight."""
    blocker = strongest_blocker(table, who, NOBODY, Track.HEALTH)
    if blocker == NOBODY:
        return WEIGHTS.escaping
    margin = skill_total(table, who, Skill.SPEED) - table.row(Block, blocker).effort
    return WEIGHTS.escaping * chance_of(1, margin, False) // SURE


def destination(table: Table, who: int) -> tuple[int, int]:
    """A zone, and how much it matters to get there."""
    if goal_of(table, who) == Goal.ESCAPE:
        return table.row(NearestExit, zone_of(table, who)).zone, running_worth(table, who)
    patient = patient_of(table, who)
    if patient != NOBODY:
        return zone_of(table, patient), WEIGHTS.rescuing
    foe = table.row(Turn, who).target
    if foe == NOBODY:
        foe = nearest(table, who, True)
    if foe == NOBODY or goal_of(table, who) == Goal.SURVIVE:
        return NOTHING, 0
    if table.row(HouseRules).conflict == Conflict.SOCIAL and is_in_earshot(table, who, foe):
        return NOTHING, 0
    return zone_of(table, foe), WEIGHTS.closing_in


def movement_worth(table: Table, who: int, choice: Choice) -> int:
    if choice.move == Move.ESCAPE:
        return running_worth(table, who)
    if choice.move == Move.CLIMB_UP:
        return WEIGHTS.climbing_up
    goal, urgency = destination(table, who)
    here, zone = zone_of(table, who), choice.option
    if goal in (NOTHING, here):
        return POINTLESS
    if choice.move == Move.SPRINT:
        return urgency if zone == goal else POINTLESS
    on_the_way = zone == table.row(Zone, here).first_steps[goal]
    return max(urgency + 1 if on_the_way else POINTLESS, stepping_worth(table, who, zone))


def stepping_worth(table: Table, who: int, zone: int) -> int:
    """The attack that a step nearer would open. At equal odds, it shortens a long shot."""
    target, best = table.row(Turn, who).target, POINTLESS
    if target == NOBODY or distance_from(table, zone, target) >= distance(table, who, target):
        return best
    zones = distance_from(table, zone, target)
    tie_break = 1 if zones else -1
    for row in table.row(Character, who).weapons:
        if table.row(Weapon, row).range >= zones and is_usable(table, who, row):
            best = max(best, strike_worth(table, who, target, row, zones, True) + tie_break)
    return best
