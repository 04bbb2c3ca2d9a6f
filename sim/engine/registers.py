"""The table's own counters and buffers. None of it is state: a step can start without any of it."""

from events import State
from events.core.clock import Encounter, Ending
from events.core.roster import Combatant, Side, Status, Tactics

#: A buffer of ints whose length is fixed when the table is laid.
Words = list[int]

#: A battle is graded by the first side's result (loss, draw, win), then by the margin in health.
MARGINS = 201
GRADES = 3 * MARGINS
#: What becomes of a combatant: a Status, or this.
DYING = len(Status)
FATES = DYING + 1
#: The words of one battle's summary, for a batch that keeps them.
SUMMARY_WORDS = 7
#: The most choices that a search weighs against greedy's.
MOST_CONTENDERS = 15


class Registers:
    """Every `int` and `Words` named here exists on both engines, and starts at zero."""

    key: int  # the battle's luck
    moment: int
    step_key: int
    thrown: Words  # dice, by roller, in this step
    asked: Words  # questions, by chooser, in this step
    offers: int
    secret: int  # true while declarations are being collected

    tape: Words  # the step's dice and answers so far
    cursor: int
    taped: int  # this many entries are replayed before any fresh one is drawn

    searching: int  # true where someone searches
    keepers: Words  # for a search: whose secret each entry of the tape is, or NOBODY
    contenders: Words  # the choices that a search is weighing, best first
    gains: Words  # by contender: its payoffs less those of greedy's choice, summed
    squares: Words  # the same differences, squared and summed

    # A rollout replays its tape with the luck that is known, and all else with imagined luck.
    known_key: int
    imagined_key: int
    veiled_from: int  # from this entry on, the tape has only those of `seeing_side`
    seeing_side: int

    ordered: int  # true where someone has a priority list

    measured: int  # the distance to the nearest foe
    measured_for: int  # from this combatant, counted from 1
    measured_at: int  # after so many events

    queue: Words  # combatants, lined up by `queue_scores`
    queue_scores: Words
    queued: int

    events: int
    event_cap: int
    digest: int
    halted: int  # set from outside to stop a long battle
    noting: int  # true where notes are kept
    imagining: int  # true while nothing that happens should be tallied

    seed: int  # a batch plays `battles` from `first_battle` on, and has `played` so many
    first_battle: int
    battles: int
    played: int
    summaries: Words
    opening: Words  # the tape with which each battle's first step begins
    opening_key: int  # the luck of the battle that it comes from, if that is another
    # For a day of fights: the words of `changing` that each battle starts with, and ends with.
    brought_at: Words
    brought: Words  # battle after battle
    kept_at: Words
    kept: Words

    # Tallies, summed over the battles played on this table.
    events_played: Words
    digest_halves: Words  # high and low, summed apart so that neither overflows
    endings: Words  # by winner (draws first), then Ending
    lengths: Words  # by rounds
    grades: Words
    grade_examples: Words  # the first battle of each grade, plus one
    any_dead: Words  # by side
    all_down: Words  # by side
    losses: Words  # combatants left down or dead, by side, then the round in which they fell
    falls: Words  # by combatant
    fates: Words  # by combatant, then fate
    dealt: Words  # by combatant
    taken: Words  # by combatant
    tolls: Words  # points of harm, by the victim's side, then cause
    fired: Words  # by line of the priority lists


def tally_sizes(state: State) -> dict[str, int]:
    combatants, sides, (encounter,) = len(state[Combatant]), len(state[Side]), state[Encounter]
    rounds = encounter.max_rounds + 1
    return {
        "events_played": 1,
        "digest_halves": 2,
        "endings": (sides + 1) * len(Ending),
        "lengths": rounds,
        "grades": GRADES,
        "grade_examples": GRADES,
        "any_dead": sides,
        "all_down": sides,
        "losses": sides * rounds,
        "falls": combatants,
        "fates": combatants * FATES,
        "dealt": combatants,
        "taken": combatants,
        "tolls": sides * encounter.causes,
        "fired": max(each.orders[-1].number + 1 if each.orders else 0 for each in state[Combatant]),
    }


def has_searchers(state: State) -> bool:
    return any(each.tactics == Tactics.SEARCH for each in state[Combatant])


def buffer_sizes(state: State, summaries: int) -> dict[str, int]:
    combatants = len(state[Combatant])
    tape = 2048 + 128 * combatants
    return tally_sizes(state) | {
        "thrown": combatants,
        "asked": combatants,
        "tape": tape,
        "keepers": tape * has_searchers(state),
        # One more, for a newcomer to be ranked in.
        **dict.fromkeys(("contenders", "gains", "squares"), MOST_CONTENDERS + 1),
        "queue": combatants,
        "queue_scores": combatants,
        **dict.fromkeys(("opening", "brought_at", "brought", "kept_at", "kept"), 0),
        "summaries": SUMMARY_WORDS * summaries,
    }


COUNTERS = tuple(name for name, kind in Registers.__annotations__.items() if kind is int)
BUFFERS = tuple(name for name, kind in Registers.__annotations__.items() if kind is not int)
