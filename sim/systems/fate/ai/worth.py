"""What each choice is worth to the automated player. A foe surely done is worth about 1000."""

from events.fate.notes import Move
from events.fate.sheets import NOTHING
from sim.plugin import Choice, Table, conditions, goals, kind_of, talents
from sim.plugin.worth import POINTLESS
from sim.systems.fate import rules
from sim.systems.fate.ai import attacking, defending, helping, invoking, moving
from sim.systems.fate.ai.cues import cues
from sim.systems.fate.ai.estimates import estimates
from sim.systems.fate.ai.memos import MEMOS
from sim.systems.fate.ai.weights import WEIGHTS
from sim.systems.fate.rules.moves import KINDS, Kind
from sim.systems.fate.rules.social import social_skill

__all__ = ["cues", "estimates", "good_attack", "worth"]

SCRATCH = {**rules.SCRATCH, **MEMOS}


def worth(table: Table, who: int, choice: Choice) -> int:
    if choice.move == Move.ATTACK:  # by far the commonest choice
        if choice.option == NOTHING:
            return attacking.target_worth(table, who, choice.target)
        return attacking.weapon_worth(table, who, choice.target, choice.option)
    kind = kind_of(KINDS, choice.move)
    if kind == Kind.DECLINING:
        return 0
    if kind == Kind.INVOCATION:
        return invoking.invocation_worth(table, who, choice)
    if kind == Kind.OFFENSE:
        return attacking.offense_worth(table, who, choice)
    if kind == Kind.DEFENSE:
        return defending.defense_worth(table, who, choice)
    if kind == Kind.OTHER_ACTION:
        return other_action_worth(table, who)
    if kind == Kind.SOCIAL_ATTACK:
        return attacking.words_worth(table, who, choice.target, social_skill(choice.move))
    if kind == Kind.MOVEMENT:
        return moving.movement_worth(table, who, choice)
    if talents.is_talent_choice(choice):
        return talents.talent_worth(choice)
    if goals.is_journey(choice):
        return moving.journey_worth(table, who, choice)
    if goals.is_deed(choice):
        return goals.goal_worth(table, who, choice)
    return helping.aid_worth(table, who, choice) if conditions.is_remedy(choice) else POINTLESS


def other_action_worth(table: Table, who: int) -> int:
    """The best of what a declared attack would rule out."""
    best = max(attacking.best_words_worth(table, who), moving.errand_worth(table, who))
    best = max(best, attacking.opening_worth(table, who))
    return max(best, defending.best_block_worth(table, who), moving.leaving_worth(table, who))


def good_attack(table: Table, who: int) -> int:
    return WEIGHTS.good_attack
