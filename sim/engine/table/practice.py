"""Working space for practised players, and for those with moves that they never make."""

from events import State
from events.core.practice import Playbook
from events.core.roster import Combatant, Tactics
from sim.engine.table.memory import Words, most_choices

#: Of one choice, with those of its question.
MOST_CUES = 240


class Practice:
    forbidden: Words  # by choice on offer

    weights: Words  # shared; `sim.tactics.practised.weights` has the layout
    styles: Words  # shared; by side: how many it has
    weighted: Words  # shared; by page, then move: 0 if it has none
    of_targets: Words  # likewise: the watches of a target that have weights
    ceilings: Words  # likewise: the most that its weights can add up to
    repertoire: Words  # shared; by side, greedy's move and another: `Departure.occasions`
    departures: Words  # likewise, then by occasion: how often it was passed over, and made
    counting: int  # 1 while practice fills `departures`
    worths: Words  # by choice on offer
    scores: Words  # likewise
    ranks: Words  # likewise, of rivals alone: the value of `Cue.WORTH`
    rivals: Words  # the choices that are weighed against greedy's
    rivalled: int
    cues: Words  # those of the question, and then of each choice that is weighed
    cued: int
    situated: int  # how many of them are the question's
    cue_spans: Words  # by choice: pairs of where its own begin and end
    target_spans: Words  # likewise by target, for a learner, whose choices can share them
    claims: Words  # by target
    noticing: int  # the slow cues that are heeded in this question

    # Only while a side learns.
    learner: int  # that side, counted from 1
    heeded: int  # the slow cues that it notices
    score_worth: int  # the payoff that 1,000 points of score stand for
    odds: Words  # by choice on offer: of being drawn
    retries: int  # so many battles in a row are tries at the same dice, for each cast
    whim: int  # this battle's own luck, which draws its choices
    surprises: Words  # by round: a sum and a count, over the earlier tries at these dice
    trail: Words  # this battle's pairs of a weight's place, and how much it swayed a choice
    trailed: int  # where nobody learns, the trail has the places in `departures` instead
    forks: Words  # a few for each of this battle's questions that has left a trail
    forked: int
    signs: Words  # those that were read as each of this battle's rounds began
    signed: int
    stocks: Words  # a few for each of those rounds; `sim.tactics.practised.forecasts` names them
    stocked: int
    omens: Words  # shared; by sign: how much it moves a forecast
    errors: Words  # by sign: pairs of a sum of the forecasts' errors, and a count
    usual_payoffs: Words  # by prospect
    gradient: Words  # like `weights`, with one page for each side
    payoffs: Words  # pairs of a sum and a count, by prospect
    totals: Words  # since credit was last taken: the length of all trails, and the forks in them


def practised_players(state: State) -> list[Combatant]:
    """Only those who have choices to make."""
    choosers = (each for each in state[Combatant] if each.takes_turns)
    return [each for each in choosers if each.tactics == Tactics.PRACTISED]


def practising_sides(state: State) -> list[int]:
    return sorted({each.side for each in practised_players(state)})


def practice_sizes(state: State) -> dict[str, int]:
    sizes = {"forbidden": most_choices(state)}
    if state.get(Playbook):
        sizes |= dict.fromkeys(("worths", "ranks", "rivals", "scores", "odds"), most_choices(state))
        sizes |= {"cues": MOST_CUES * most_choices(state), "cue_spans": 2 * most_choices(state)}
        sizes |= {"claims": len(state[Combatant]), "target_spans": 2 * len(state[Combatant])}
    return sizes
