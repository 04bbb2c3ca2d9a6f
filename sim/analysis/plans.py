"""How finely a battle's odds are weighed, so that a large one does not take hours.

Work is counted and never timed, so a plan is the same on any machine.
"""

from typing import NamedTuple

from events.core.maps import BattleMap
from events.core.notes import Chose, Rolling
from events.core.roster import Combatant
from sim.analysis.rollouts import Opening, Rollouts
from sim.store.logs.log import Log

USUAL_ROLLOUTS, FEWEST_ROLLOUTS, MOST_ROLLOUTS = 2000, 100, 1_000_000
#: In events of a duel on open ground, of which a core plays a few million a second.
MOST_WORK_IN_FULL, WORK_IN_OUTLINE = 110_000_000, 50_000_000
#: An event costs twice as much among so many combatants, and so many times more on a map.
CROWD, MAP_COST = 40, 6
#: With fewer rollouts than this, single rolls and choices are lost in the noise.
FEWEST_IN_FULL = 200
#: The search for better choices adds about half to the curve's own rollouts.
WITH_JUDGING = 1.5
OUTLINE_POINTS, SAMPLE = 40, 8


class Plan(NamedTuple):
    rollouts: int
    points: int
    #: Only the ends of a few stretches of the battle are weighed, and no choice is judged.
    is_outline: bool = False

    @property
    def battles(self) -> int:
        """About so many in all."""
        return round(self.rollouts * self.points * (1 if self.is_outline else WITH_JUDGING))


def plan_for(log: Log, player: Rollouts, rollouts: int | None) -> Plan:
    """Whoever names a number of rollouts gets them at every point."""
    points = 1 + sum(
        type(each) is Rolling or (type(each) is Chose and each.options > 1) for each in log.events
    )
    if rollouts is not None:
        return Plan(rollouts, points)
    work = work_of_a_rollout(log, player)
    in_full = hundreds(MOST_WORK_IN_FULL / (work * points * WITH_JUDGING))
    if in_full >= FEWEST_IN_FULL:
        return Plan(in_full, points)
    rollouts = hundreds(WORK_IN_OUTLINE / (work * OUTLINE_POINTS))
    points = min(OUTLINE_POINTS, int(WORK_IN_OUTLINE / (work * rollouts)))
    return Plan(rollouts, max(1, points), is_outline=True)


def hundreds(rollouts: float) -> int:
    return max(FEWEST_ROLLOUTS, min(USUAL_ROLLOUTS, int(rollouts) // 100 * 100))


def work_of_a_rollout(log: Log, player: Rollouts) -> float:
    """From the average point, which lies halfway through the log."""
    (sample,) = player.tallies([Opening(log.start)], SAMPLE, "plan")
    whole = sample.events / SAMPLE
    left = max(1, whole / 2, whole - log.event_count / 2)
    ground = MAP_COST if log.start.get(BattleMap) else 1
    return left * ground * (1 + len(log.start[Combatant]) / CROWD)
