"""The worth of a block that keeps foes from leaving a zone."""

from events.fate.sheets import Skill, Track, Zone
from events.fate.zones import Block, Blocks
from sim.plugin import (
    NOBODY,
    Combatant,
    Goal,
    Table,
    are_enemies,
    goal_of,
    goals,
    is_foe,
    is_standing,
    side_of,
)
from sim.systems.fate.ai.attacking import target_worth
from sim.systems.fate.ai.estimates import SURE, chance_of, mean_shifts
from sim.systems.fate.ai.helping import has_ally
from sim.systems.fate.ai.memos import Hunt
from sim.systems.fate.ai.priorities import quarry_of
from sim.systems.fate.ai.running import acts_with, has_place_to_reach, way_left
from sim.systems.fate.ai.weights import WEIGHTS
from sim.systems.fate.rules.attacks import can_get_at, is_in_range
from sim.systems.fate.rules.blocks import blocking_skill
from sim.systems.fate.rules.minions import is_attached, numbers_bonus
from sim.systems.fate.rules.movement import distance, zone_of
from sim.systems.fate.rules.rolls import Turn
from sim.systems.fate.rules.skills import skill_total


def barring_worth(table: Table, who: int) -> int:
    """One blocker in a zone is enough."""
    if not has_ally(table, who) or is_barred_by_ally(table, who):
        return 0
    block, meets_runner, worth = block_total(table, who, Track.HEALTH), False, 0
    for foe in range(table.count(Combatant)):
        if not is_foe(table, who, foe) or is_attached(table, foe):
            continue
        zones = distance(table, who, foe)
        if not zones and goal_of(table, foe) == Goal.ESCAPE:
            meets_runner = True
        elif zones <= 1 and goals.has_objectives(table):
            worth += stopping_worth(table, who, foe, block)
    if meets_runner and (delay := delay_by(table, who, block)):
        worth += delay * hunt_worth(table, who) * WEIGHTS.delay // 100 // SURE
    return worth


def is_barred_by_ally(table: Table, who: int) -> bool:
    for other in range(table.count(Block) if table.row(Blocks).count else 0):
        block = table.row(Block, other)
        bars = block.held and block.ward == NOBODY and block.effort > 0
        is_here = bars and is_standing(table, other) and not distance(table, who, other)
        if is_here and other != who and not are_enemies(table, who, other):
            return True
    return False


def block_total(table: Table, who: int, track: Track) -> int:
    total = skill_total(table, who, blocking_skill(table, who, track))
    return total + numbers_bonus(table, who) - table.row(Turn, who).moved


def delay_by(table: Table, who: int, block: int) -> int:
    """In thousandths of a round, to the first who would be away. The slow may fight instead."""
    free, held_up = 0, 0
    for foe in range(table.count(Combatant)):
        if is_runner(table, who, foe):
            speed, way = skill_total(table, foe, Skill.SPEED), way_left(table, foe)
            met = 0 if distance(table, who, foe) else max(0, block)
            free = max(free, min(SURE, mean_shifts(speed) // way))
            held_up = max(held_up, min(SURE, mean_shifts(speed - met) // way))
    return SURE * (free - held_up) // max(free, WEIGHTS.brisk_pace)


def is_runner(table: Table, who: int, foe: int) -> bool:
    runs = is_foe(table, who, foe) and goal_of(table, foe) == Goal.ESCAPE
    return runs and not is_attached(table, foe)


def hunt_worth(table: Table, who: int) -> int:
    """Of one more round in which the whole side can go for the runners."""
    side = side_of(table, who)
    if table.row(Hunt, side).events != table.events:
        worth = 0
        for ally in range(table.count(Combatant)):
            if acts_with(table, who, ally):
                worth += hunter_worth(table, ally)
        table.put(side, Hunt(table.events, worth))
    return table.row(Hunt, side).worth


def hunter_worth(table: Table, who: int) -> int:
    """A weak attack only marks boxes, and stops nobody in time."""
    best = WEIGHTS.any_hunter
    for foe in range(table.count(Combatant)):
        if is_runner(table, who, foe) and can_get_at(table, who, foe):
            best = max(best, target_worth(table, who, foe) - WEIGHTS.weak_attack)
    return best


def stopping_worth(table: Table, who: int, foe: int, block: int) -> int:
    """Against a foe in that zone or the next who has a place to reach or one to hunt."""
    here, there, quarry = zone_of(table, who), zone_of(table, foe), quarry_of(table, foe)
    hunts = quarry != NOBODY and zone_of(table, quarry) != here
    hunts = hunts and not is_in_range(table, foe, quarry)
    if there != here:
        comes_by = hunts and table.row(Zone, there).first_steps[zone_of(table, quarry)] == here
        percent = WEIGHTS.still_coming * comes_by
    elif hunts:
        percent = 100
    else:
        percent = goals.importance(table, who, foe) if has_place_to_reach(table, foe) else 0
    margin = skill_total(table, foe, Skill.SPEED) - block - (there != here)
    worth = WEIGHTS.stopping_a_dash if goals.errand_of(table, foe).is_dash else WEIGHTS.stopping
    return worth * percent // 100 * (SURE - chance_of(1, margin, True)) // SURE
