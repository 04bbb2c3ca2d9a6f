"""What it is worth to get nearer the way out."""

from events.fate.sheets import NOTHING, HouseRules, Skill, Track
from events.fate.zones import OUTSIDE, Block
from sim.plugin import NOBODY, Combatant, Goal, Side, Table, goal_of, goals, is_standing, side_of
from sim.plugin.morale import heads_against, heads_with
from sim.systems.fate.ai.estimates import SURE, NearestExit, mean_shifts
from sim.systems.fate.ai.weights import WEIGHTS
from sim.systems.fate.rules.blocks import blocking_skill, strongest_blocker
from sim.systems.fate.rules.invoking import ASPECT_BONUS
from sim.systems.fate.rules.minions import is_attached
from sim.systems.fate.rules.movement import progress_toward, shifts_to_escape, zone_of
from sim.systems.fate.rules.places import distance_to
from sim.systems.fate.rules.rolls import Turn
from sim.systems.fate.rules.skills import skill_total


def sprint_margin(table: Table, who: int) -> int:
    """A declared attack binds, so nobody makes one for a block that may lapse or be beaten."""
    blocker = NOBODY if table.secret else strongest_blocker(table, who, NOBODY, Track.HEALTH)
    margin = skill_total(table, who, Skill.SPEED) - table.row(Turn, who).moved
    return margin if blocker == NOBODY else margin - table.row(Block, blocker).effort


def running_worth(table: Table, who: int) -> int:
    return 1 + progress_worth(table, who, mean_shifts(sprint_margin(table, who)))


def progress_worth(table: Table, who: int, thousandths: int) -> int:
    """Of so many thousandths of a shift. Getting away is as good as beating every foe left."""
    covered = min(SURE, thousandths // way_left(table, who))
    foes = heads_against(table, who).standing if needs_one_out(table, who) else WEIGHTS.most_foes
    whole = WEIGHTS.getting_away * max(1, min(WEIGHTS.most_foes, foes))
    worth = covered * (whole - WEIGHTS.long_run * (SURE - covered) // SURE) // SURE
    return worth if foes > 1 else worth * WEIGHTS.lone_foe // 100


def needs_one_out(table: Table, who: int) -> bool:
    """The side's one goal is to escape, which it has won once anyone is away."""
    is_plain = table.row(Side, side_of(table, who)).goal == Goal.ESCAPE
    return is_plain and not heads_with(table, who).escaped


def way_left(table: Table, who: int) -> int:
    left = shifts_to_escape(table, who) - progress_toward(table, who, OUTSIDE)
    return max(1, left + table.row(NearestExit, zone_of(table, who)).shifts)


def head_start_worth(table: Table, who: int) -> int:
    """Of a free tag for an ally who will be away sooner, or for oneself behind a block."""
    runner, best = who, pace_of(table, who)
    for ally in range(table.count(Combatant) if table.row(HouseRules).share_free_tags else 0):
        if ally != who and acts_with(table, who, ally) and pace_of(table, ally) > best:
            runner, best = ally, pace_of(table, ally)
    blocker = strongest_blocker(table, runner, NOBODY, Track.HEALTH)
    if blocker == NOBODY:
        return 0 if runner == who else progress_worth(table, runner, ASPECT_BONUS * SURE)
    # The block will be rolled again by then.
    block = skill_total(table, blocker, blocking_skill(table, blocker, Track.HEALTH))
    margin = skill_total(table, runner, Skill.SPEED) - max(0, block)
    return progress_worth(table, runner, mean_shifts(margin + ASPECT_BONUS) - mean_shifts(margin))


def acts_with(table: Table, who: int, other: int) -> bool:
    """On the same side, standing, and with turns of their own."""
    is_ours = side_of(table, other) == side_of(table, who)
    return is_ours and is_standing(table, other) and not is_attached(table, other)


def pace_of(table: Table, who: int) -> int:
    """The share of the way left that a sprint covers, with a shift from points and tags."""
    return (mean_shifts(skill_total(table, who, Skill.SPEED)) + SURE) // way_left(table, who)


def wants_to_leave(table: Table, who: int) -> bool:
    return goal_of(table, who) == Goal.ESCAPE or has_place_to_reach(table, who)


def has_place_to_reach(table: Table, who: int) -> bool:
    place = goals.errand_of(table, who).place
    return place != NOTHING and distance_to(table, who, place) > 0
