"""For a system that hosts the conditions layer."""

from events.conditions.sheets import Condition, ConditionRules, Effect, Hazard, Hit
from sim.conditions.building import Translation, condition_rows, on_hit_effects
from sim.conditions.changes import die, gain, is_immune, is_out, let_go, lose
from sim.conditions.dying import (
    become_dying,
    begin_own_dying,
    is_dying,
    make_last_checks,
    take_hurt,
)
from sim.conditions.host import Injury, Result, Skill, Trial
from sim.conditions.inflicting import land_effects
from sim.conditions.keys import (
    Afflictable,
    AfflictableCombatant,
    ConditionOptions,
    HazardScene,
    OnHitKeys,
)
from sim.conditions.morale import check_nerve
from sim.conditions.penalties import attack_modifier, check_modifier, count_roll
from sim.conditions.queries import anyone_has, has, has_any, has_from, has_own_dying_rules
from sim.conditions.remedies import (
    first_aid_trial,
    is_remedy,
    needs_help,
    offer_help,
    offer_remedies,
    offer_standing,
    perform_remedy,
    roll_first_aid,
)
from sim.conditions.restrictions import (
    Compulsion,
    Urge,
    braves_agony,
    compulsion,
    finds_purchase,
    may_approach,
    may_evade,
    may_move,
    may_move_to,
    may_wield,
    movement_cost,
)
from sim.conditions.ruled import spend_modifier
from sim.conditions.timing import arrive, begin_round, begin_turn, end_turn

__all__ = [
    "Afflictable",
    "AfflictableCombatant",
    "Compulsion",
    "Condition",
    "ConditionOptions",
    "ConditionRules",
    "Effect",
    "Hazard",
    "HazardScene",
    "Hit",
    "Injury",
    "OnHitKeys",
    "Result",
    "Skill",
    "Translation",
    "Trial",
    "Urge",
    "anyone_has",
    "arrive",
    "attack_modifier",
    "become_dying",
    "begin_own_dying",
    "begin_round",
    "begin_turn",
    "braves_agony",
    "check_modifier",
    "check_nerve",
    "compulsion",
    "condition_rows",
    "count_roll",
    "die",
    "end_turn",
    "finds_purchase",
    "first_aid_trial",
    "gain",
    "has",
    "has_any",
    "has_from",
    "has_own_dying_rules",
    "is_dying",
    "is_immune",
    "is_out",
    "is_remedy",
    "land_effects",
    "let_go",
    "lose",
    "make_last_checks",
    "may_approach",
    "may_evade",
    "may_move",
    "may_move_to",
    "may_wield",
    "movement_cost",
    "needs_help",
    "offer_help",
    "offer_remedies",
    "offer_standing",
    "on_hit_effects",
    "perform_remedy",
    "roll_first_aid",
    "spend_modifier",
    "take_hurt",
]
