"""The conditions layer's units, in roll-and-keep's own terms."""

from events.rollkeep.movement import Position
from events.rollkeep.notes import Pool, Reason
from events.rollkeep.sheets import Check, Fighter, Knack, Options
from events.rollkeep.wounds import Band, Body, Wounded
from sim.plugin import Table, conditions
from sim.plugin.conditions import Injury, Result, Skill, Trial
from sim.plugin.space import Point, grid_distance
from sim.systems.rollkeep.rules import checks
from sim.systems.rollkeep.rules.dice import usual_total
from sim.systems.rollkeep.rules.movement import is_in_reach
from sim.systems.rollkeep.rules.wounds import feel_wounds, is_exhausted

__all__ = ["is_in_reach"]

#: By Skill. For BEST_OF_BOTH, `check_for` may pick Toughness instead.
CHECKS = (Check.TOUGHNESS, Check.WILLPOWER, Check.WILLPOWER, Check.FIRST_AID, Check.BALANCE)


def toughness_lost(table: Table, who: int, trial: Trial) -> Pool:
    rank = table.row(Knack, checks.knack_for(table, who, Check.TOUGHNESS)).rank
    lost = min(trial.ranks_lost, rank)
    return Pool(-lost, -lost)


def check_for(table: Table, who: int, trial: Trial) -> Check:
    if trial.skill == Skill.BEST_OF_BOTH:
        toughness = table.row(Knack, checks.knack_for(table, who, Check.TOUGHNESS)).pool
        willpower = table.row(Knack, checks.knack_for(table, who, Check.WILLPOWER)).pool
        if usual_total(toughness.plus(toughness_lost(table, who, trial))) > usual_total(willpower):
            return Check.TOUGHNESS
    return CHECKS[trial.skill]


def check(table: Table, who: int, trial: Trial) -> Result:
    chosen = check_for(table, who, trial)
    knack, options = checks.knack_for(table, who, chosen), table.row(Options)
    pool = (
        checks.fresh_pool(table, who, knack)
        if trial.forced
        else checks.worn_pool(table, who, knack)
    )
    if chosen == Check.TOUGHNESS:
        lost = toughness_lost(table, who, trial)
        pool = pool.plus(checks.adjust(table, who, Reason.LOST_TOUGHNESS, lost))
    extra = trial.modifier + checks.talent_dice(table, who, knack)
    margin = checks.roll_against(table, who, knack, pool.plus(Pool(extra)), trial.difficulty)
    if margin >= 0:
        return Result.EXTREME_SUCCESS if margin >= options.extreme_success else Result.SUCCESS
    return Result.EXTREME_FAILURE if -margin >= options.extreme_failure else Result.FAILURE


def grapple_score(table: Table, who: int, modifier: int) -> int:
    knack = checks.knack_for(table, who, Check.GRAPPLE)
    modifier += checks.talent_dice(table, who, knack)
    return checks.roll_score(
        table, who, knack, checks.worn_pool(table, who, knack).plus(Pool(modifier))
    )


def injure(table: Table, who: int, source: int, cause: int, injury: Injury, amount: int) -> None:
    """The layer's wound is so many wounds for each point of Endurance."""
    points = amount * table.row(Fighter, who).endurance if injury == Injury.WOUND else amount
    table.emit(Wounded(who, source, cause, points))
    feel_wounds(table, who, source)


def die_by_own_rules(table: Table, who: int, source: int) -> None:
    conditions.die(table, who)


def is_too_hurt_to_wake(table: Table, who: int) -> bool:
    return table.row(Body, who).band >= Band.DOWN or is_exhausted(table, who)


def nears(table: Table, who: int, other: int, to: Point) -> bool:
    here, there = table.row(Position, who).at, table.row(Position, other).at
    return grid_distance(to, there) < grid_distance(here, there)


def is_overstressed(table: Table, who: int) -> bool:
    return (
        checks.wound_penalty(table, who) + table.row(Body, who).fatigue
        > table.row(Fighter, who).cool
    )
