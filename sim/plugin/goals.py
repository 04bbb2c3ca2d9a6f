"""For a system with places, tasks and noncombatants."""

from sim.engine.combatants import is_spared
from sim.engine.goals.deeds import (
    BOTCHED,
    is_deed,
    is_journey,
    offer_deeds,
    offer_journeys,
    perform_deed,
)
from sim.engine.goals.queries import (
    deadline_of,
    failures_left,
    has_objectives,
    is_noncombatant,
    is_roused,
    load_of,
    may_attack,
    successes_left,
)
from sim.engine.goals.shielding import shield_of, step_in
from sim.interface.goals import GoalSupport, read_circle, read_stretch
from sim.keys.goals import TaskKeys
from sim.worth.errands import errand_of, goal_worth, keeps_post, ward_of
from sim.worth.importance import importance, is_decisive, place_to_defend
from sim.worth.waiting import can_wait, rounds_to_last

__all__ = [
    "BOTCHED",
    "GoalSupport",
    "TaskKeys",
    "can_wait",
    "deadline_of",
    "errand_of",
    "failures_left",
    "goal_worth",
    "has_objectives",
    "importance",
    "is_decisive",
    "is_deed",
    "is_journey",
    "is_noncombatant",
    "is_roused",
    "is_spared",
    "keeps_post",
    "load_of",
    "may_attack",
    "offer_deeds",
    "offer_journeys",
    "perform_deed",
    "place_to_defend",
    "read_circle",
    "read_stretch",
    "rounds_to_last",
    "shield_of",
    "step_in",
    "successes_left",
    "ward_of",
]
