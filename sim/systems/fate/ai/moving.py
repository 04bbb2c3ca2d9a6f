"""Where greedy wants to be, and what it thinks of each way of getting there."""

from events.fate.notes import Move
from events.fate.sheets import NOTHING, Character, Conflict, HouseRules, Skill, Track, Weapon, Zone
from events.fate.zones import Block
from sim.plugin import NOBODY, Choice, Combatant, Goal, Table, are_enemies, conditions, goal_of
from sim.plugin.space import nearest
from sim.systems.fate.ai.attacking import strike_worth
from sim.systems.fate.ai.prospects import SURE, chance_of
from sim.systems.fate.rules.attacks import is_usable
from sim.systems.fate.rules.blocks import strongest_blocker
from sim.systems.fate.rules.movement import distance, distance_from, nearest_exit, zone_of
from sim.systems.fate.rules.rolls import Turn
from sim.systems.fate.rules.skills import skill_total
from sim.systems.fate.rules.social import is_in_earshot

#: What the conditions layer's remedies are measured against.
GOOD_ATTACK = 600
GETTING_OUT, RESCUING, CLOSING_IN = 2000, 700, 40


def patient_of(table: Table, who: int) -> int:
    """The nearest ally in need of first aid."""
    found = NOBODY
    for other in range(table.count(Combatant)):
        if (
            other != who
            and conditions.needs_help(table, other)
            and not are_enemies(table, who, other)
        ):
            nearer = found == NOBODY or distance(table, who, other) < distance(table, who, found)
            found = other if nearer else found
    return found


def errand_worth(table: Table, who: int) -> int:
    return GETTING_OUT if goal_of(table, who) == Goal.ESCAPE else 0


def running_worth(table: Table, who: int) -> int:
    """Against a block that is too strong, it is better to fight."""
    blocker = strongest_blocker(table, who, NOBODY, Track.HEALTH)
    if blocker == NOBODY:
        return GETTING_OUT
    margin = skill_total(table, who, Skill.SPEED) - table.row(Block, blocker).effort
    return GETTING_OUT * chance_of(1, margin, False) // SURE


def destination(table: Table, who: int) -> tuple[int, int]:
    """A zone, and how much it matters to get there."""
    if goal_of(table, who) == Goal.ESCAPE:
        return nearest_exit(table, who), running_worth(table, who)
    patient = patient_of(table, who)
    if patient != NOBODY:
        return zone_of(table, patient), RESCUING
    quarry = table.row(Turn, who).target
    if quarry == NOBODY:
        quarry = nearest(table, who, True)
    if quarry == NOBODY or goal_of(table, who) == Goal.SURVIVE:
        return NOTHING, 0
    if table.row(HouseRules).conflict == Conflict.SOCIAL and is_in_earshot(table, who, quarry):
        return NOTHING, 0
    return zone_of(table, quarry), CLOSING_IN


def movement_worth(table: Table, who: int, choice: Choice) -> int:
    if choice.move == Move.ESCAPE:
        return running_worth(table, who)
    goal, urgency = destination(table, who)
    here, zone = zone_of(table, who), choice.option
    if goal in (NOTHING, here):
        return -1
    if choice.move == Move.SPRINT:
        return urgency if zone == goal else -1
    on_the_way = zone == table.row(Zone, here).first_steps[goal]
    return max(urgency + 1 if on_the_way else -1, stepping_worth(table, who, zone))


def stepping_worth(table: Table, who: int, zone: int) -> int:
    """The attack that a step nearer would open. At equal odds, it shortens a long shot."""
    target, best = table.row(Turn, who).target, -1
    if target == NOBODY or distance_from(table, zone, target) >= distance(table, who, target):
        return best
    zones = distance_from(table, zone, target)
    sway = 1 if zones else -1
    for row in table.row(Character, who).weapons:
        if table.row(Weapon, row).range >= zones and is_usable(table, who, row):
            best = max(best, strike_worth(table, who, target, row, zones, True) + sway)
    return best


def shoving_worth(table: Table, who: int, zone: int) -> int:
    """Toward an edge, or else behind the highest border."""
    there = table.row(Zone, zone)
    return GOOD_ATTACK * there.edge + there.borders[zone_of(table, who)]
