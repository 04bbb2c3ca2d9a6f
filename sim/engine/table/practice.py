"""Working space for practised players, and for those with moves that they never make."""

from events import State
from events.core.practice import Playbook
from events.core.roster import Combatant, Tactics
from sim.engine.table.memory import Words, most_choices

MOST_CUES = 192


class Practice:
    forbidden: Words  # by choice on offer

    weights: Words  # shared; `sim.tactics.practised.weights` has the layout
    weighted: Words  # shared; by side, then move: 0 if it has none
    ceilings: Words  # likewise: the most that its weights can add up to
    worths: Words  # by choice on offer
    scores: Words  # likewise
    second_worth: int  # of greedy's second choice
    cues: Words  # those of the question, and then of one choice
    cued: int
    claims: Words  # by target
    noticing: int  # the slow cues that are heeded in this question

    # Only while a side learns.
    learner: int  # that side, counted from 1
    patient: int  # 1 if it judges a choice by the battle's end alone
    heeded: int  # the slow cues that it notices
    trail: Words  # this battle's pairs of a weight's place, and how much it swayed a choice
    trailed: int
    forks: Words  # this battle's pairs of where a question's trail begins, and its prospect
    forked: int
    usual_payoffs: Words  # by prospect
    gradient: Words  # like `weights`
    payoffs: Words  # pairs of a sum and a count, by prospect


def practising_sides(state: State) -> list[int]:
    """Those with a practised player who has choices to make."""
    choosers = (each for each in state[Combatant] if each.takes_turns)
    return sorted({each.side for each in choosers if each.tactics == Tactics.PRACTISED})


def practice_sizes(state: State) -> dict[str, int]:
    sizes = {"forbidden": most_choices(state)}
    if state.get(Playbook):
        sizes |= dict.fromkeys(("worths", "scores"), most_choices(state))
        sizes |= {"cues": MOST_CUES, "claims": len(state[Combatant])}
    return sizes
