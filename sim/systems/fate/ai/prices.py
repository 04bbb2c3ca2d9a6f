"""What it is worth to keep a fate point or a free tag, by what it could buy later."""

from events.fate.aspects import Aspects, FatePoints
from events.fate.defense import Guard
from events.fate.sheets import NOTHING, Conflict, HouseRules, Skill
from sim.plugin import Combatant, Goal, Table, goal_of, goals, is_standing, record, side_of
from sim.plugin.morale import heads_against
from sim.systems.fate.ai.estimates import Hurry
from sim.systems.fate.ai.reserves import Reserve, aspects_at_hand
from sim.systems.fate.ai.weights import WEIGHTS
from sim.systems.fate.rules.aspects import the_scene
from sim.systems.fate.rules.invoking import Stake, Stakes
from sim.systems.fate.rules.stress import health


@record
class Bidder:
    reserve: Reserve = Reserve()
    point: int = 0  # the price of the next
    tag: int = 0  # of a free one
    last_tag: int = 0  # added for the last of those

    def cost_of_points(self, invocations: int) -> int:
        points = max(0, invocations - self.reserve.tags)
        return self.point * points + WEIGHTS.spare_point * (points * (points - 1) >> 1)

    def cost_of(self, invocations: int) -> int:
        tags = self.tag * min(invocations, self.reserve.tags)
        tags += self.last_tag * (invocations >= self.reserve.tags)
        return tags + self.cost_of_points(invocations)


def bidder_of(table: Table, who: int, reserve: Reserve, stakes: Stakes, is_foe: bool) -> Bidder:
    """A point is cheaper to one who has many, no aspect to save it for, or little time left."""
    if not reserve.size:
        return Bidder()
    stake, defends = stakes.stake, who == stakes.victim
    hurt, dearer = 100 - health(table, who), price_of_goal(table, who, stake)
    point = WEIGHTS.fate_point - WEIGHTS.spare_point * (table.row(FatePoints, who).left - 1)
    point -= WEIGHTS.frail * hurt // 100
    point += price_of_guarding(table, who, is_foe)
    point -= WEIGHTS.under_attack * (1 + table.row(Guard, who).avoided) * defends
    point -= 0 if dearer or stake == Stake.WORK else table.row(Hurry, who).discount
    point = max(WEIGHTS.cheapest_point, point) + dearer
    if not reserve.tags:
        return Bidder(reserve, point)
    tag = WEIGHTS.free_tag + WEIGHTS.hurt_tag * hurt // 100 + dearer
    return Bidder(reserve, point, tag, 0 if stake == Stake.WORK else price_of_opening(table, who))


def price_of_guarding(table: Table, who: int, is_foe: bool) -> int:
    """A point that is kept buys two shifts of defense with an aspect, and else only one."""
    skill = Skill.RESOLVE if table.row(HouseRules).conflict == Conflict.SOCIAL else Skill.DEFENSE
    has_aspect = aspects_at_hand(table, who, skill, is_foe) > 0
    return WEIGHTS.guarding_point if has_aspect else -WEIGHTS.guarding_point


def price_of_goal(table: Table, who: int, stake: Stake) -> int:
    """Added for a runner or a worker, on any roll but those that get on with it."""
    if stake == Stake.WORK:
        return 0
    if goal_of(table, who) == Goal.ESCAPE:
        return 0 if stake == Stake.SPRINT else WEIGHTS.for_the_run
    return WEIGHTS.for_the_task if goals.errand_of(table, who).task != NOTHING else 0


def price_of_opening(table: Table, who: int) -> int:
    """Unlike a tag on one foe, it serves against the next foe too, or on an ally's task."""
    if not table.row(Aspects, the_scene(table)).free >> side_of(table, who) & 1:
        return 0
    rules = table.row(HouseRules)
    for ally in range(table.count(Combatant) if len(rules.tasks) and rules.share_free_tags else 0):
        is_ours = ally != who and side_of(table, ally) == side_of(table, who)
        if is_ours and is_standing(table, ally) and goals.errand_of(table, ally).task != NOTHING:
            return WEIGHTS.for_the_worker
    return WEIGHTS.for_another_foe * (heads_against(table, who).standing > 1)
