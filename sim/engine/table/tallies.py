"""What a table counts, summed over the battles played on it."""

from events import State
from events.core.clock import Encounter, Ending
from events.core.goals import Group, Objective, Task
from events.core.roster import NOBODY, Combatant, Side, Status
from sim.engine.table.falls import Falls, fall_buffer_sizes, fall_tally_sizes
from sim.engine.table.maps import count_squares
from sim.engine.table.memory import Words

#: A battle is graded by the first side's result (loss, draw, win), then by the margin in health.
MARGINS = 201
GRADES = 3 * MARGINS
#: What becomes of a combatant: a Status, or this.
DYING = len(Status)
FATES = DYING + 1
#: The marks of a combatant as a battle ends, a bit each. A group has those of all its members.
DOWN, DEAD, LEFT = 1, 2, 4
MARKS = 8


class Tallies(Falls):
    imagining: int  # true while nothing that happens should be tallied

    events_played: Words
    digest_halves: Words  # high and low, summed apart so that neither overflows
    endings: Words  # by winner (draws first), then Ending
    lengths: Words  # by rounds
    grades: Words
    grade_examples: Words  # the first battle of each grade, plus one
    any_dead: Words  # by side
    all_down: Words  # by side
    any_down: Words  # by side
    marks: Words  # by combatant and then by group, then by its marks
    done: Words  # by task
    objectives_met: Words
    undoings: Words  # by winner, then Ending, then the objective that kept its side from winning
    losses: Words  # combatants left down or dead, by side, then the round in which they fell
    falls: Words  # by combatant
    fates: Words  # by combatant, then fate
    dealt: Words  # by combatant
    taken: Words  # by combatant
    tolls: Words  # points of harm, by the victim's side, then cause
    attacks_from: Words  # on a map: by side, then square
    fallen_at: Words  # those left down or dead, likewise
    fired: Words  # by line of the priority lists
    # Each battle's part of these four tallies, squared and summed, for their intervals.
    dealt_squares: Words
    taken_squares: Words
    tolls_squares: Words
    fired_squares: Words
    # The same four as the battle in hand began.
    dealt_before: Words
    taken_before: Words
    tolls_before: Words
    fired_before: Words

    def count_harm(self, who: int, source: int, cause: int, points: int) -> None:
        if self.imagining:
            return
        self.taken[who] += points
        self.tolls[self.row(Combatant, who).side * self.row(Encounter).causes + cause] += points
        if source != NOBODY:
            self.dealt[source] += points
        if points > 0:
            self.remember_harm(who, source, cause)


def tally_sizes(state: State) -> dict[str, int]:
    combatants, sides, (encounter,) = len(state[Combatant]), len(state[Side]), state[Encounter]
    rounds, objectives = encounter.max_rounds + 1, len(state.get(Objective, ()))
    return {
        "events_played": 1,
        "digest_halves": 2,
        "endings": (sides + 1) * len(Ending),
        "lengths": rounds,
        "grades": GRADES,
        "grade_examples": GRADES,
        "any_dead": sides,
        "all_down": sides,
        "any_down": sides,
        "marks": (combatants + len(state.get(Group, ()))) * MARKS,
        "done": len(state.get(Task, ())),
        "objectives_met": objectives,
        "undoings": sides * len(Ending) * objectives,
        "losses": sides * rounds,
        "falls": combatants,
        "fates": combatants * FATES,
        "dealt": combatants,
        "taken": combatants,
        "tolls": sides * encounter.causes,
        "attacks_from": sides * count_squares(state),
        "fallen_at": sides * count_squares(state),
        "fired": count_lines(state),
        "dealt_squares": combatants,
        "taken_squares": combatants,
        "tolls_squares": sides * encounter.causes,
        "fired_squares": count_lines(state),
        **fall_tally_sizes(state),
    }


def battle_buffer_sizes(state: State) -> dict[str, int]:
    """What the tallies need to know of the battle in hand."""
    before = dict.fromkeys(("dealt_before", "taken_before"), len(state[Combatant]))
    before["tolls_before"] = len(state[Side]) * state[Encounter][0].causes
    return {**before, "fired_before": count_lines(state), **fall_buffer_sizes(state)}


def count_lines(state: State) -> int:
    lines = (line for each in state[Combatant] for line in (*each.orders[-1:], *each.bans[-1:]))
    return max((line.number + 1 for line in lines), default=0)
