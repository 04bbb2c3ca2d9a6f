"""For a system with places, tasks and noncombatants."""

from sim.engine.goals.deeds import is_deed, is_journey, offer_deeds, offer_journeys, perform_deed
from sim.engine.goals.queries import has_objectives, may_attack
from sim.interface.goals import GoalSupport, read_circle
from sim.keys.goals import TaskKeys
from sim.worth.errands import goal_worth, keeps_post
from sim.worth.importance import importance

__all__ = [
    "GoalSupport",
    "TaskKeys",
    "goal_worth",
    "has_objectives",
    "importance",
    "is_deed",
    "is_journey",
    "keeps_post",
    "may_attack",
    "offer_deeds",
    "offer_journeys",
    "perform_deed",
    "read_circle",
]
