"""The moments of a logged battle at which its odds can move."""

from collections.abc import Iterator
from typing import Literal

from attrs import evolve, frozen

from events import fold_all
from events.core.marks import Overruled
from events.core.notes import Choice, Chose, Rolled, Rolling
from sim.analysis.rollouts import Opening
from sim.store.logs.log import Log
from sim.store.logs.steps import Replayer, Step, is_input, steps

#: "order" is luck without dice, as in a tie for initiative. A "step" is one that today's rules play
#: otherwise, so that only its end can be weighed. A "stretch" is a part of a large battle.
Cause = Literal["start", "choice", "roll", "order", "ruling", "step", "stretch"]


@frozen(eq=False)
class Moment:
    cause: Cause
    #: The log's events from `first` on made it, and are known up to `end`, which is not included.
    first: int
    end: int
    after: Opening
    step: Step | None = None


def moments_of(log: Log) -> list[Moment]:
    found, folded = [Moment("start", 0, 0, Opening(log.start))], 0
    for step in steps(log):
        found += rulings(log, folded, step.first - 1, Opening(step.start))
        found += moments_in(step)
        folded = step.first + len(step.events)
    return found + rulings(log, folded, len(log.events), Opening(log.state))


def stretches_of(log: Log, most: int) -> list[Moment]:
    """The start, and the ends of a few runs of whole steps, about equal in their events."""
    found, total = [Moment("start", 0, 0, Opening(log.start))], len(log.events)
    for step in steps(log):
        began, end = found[-1].end, step.first - 1
        if end * most // total > began * most // total:
            found.append(Moment("stretch", began, end, Opening(step.start)))
        if step.open:  # the state inside a step cannot be played on from
            return found
    return [*found, Moment("stretch", found[-1].end, total, Opening(log.state))]


def rulings(log: Log, first: int, end: int, after: Opening) -> list[Moment]:
    """Those between two steps, as one moment."""
    ruled = any(type(each) is Overruled for each in log.events[first:end])
    return [Moment("ruling", first, first + 1, after)] * ruled


def moments_in(step: Step) -> list[Moment]:
    end, ended = step.first + len(step.events), Opening(fold_all(step.start, step.events))
    if step.difference:
        return [] if step.open else [Moment("step", step.first, end, ended)]
    inside = list(choices_and_rolls(step))
    if step.open:
        return inside
    # After a step's last roll nothing is left to chance but ties, which are luck as well.
    if inside and inside[-1].cause == "roll":
        return [*inside[:-1], evolve(inside[-1], after=ended)]
    return [*inside, Moment("order", inside[-1].end if inside else step.first, end, ended)]


def choices_and_rolls(step: Step) -> Iterator[Moment]:
    tape, taped = step.tape, 0
    roll: Moment | None = None
    opened: int | None = None  # where the roll was announced, or else its first die
    for index, event in enumerate(step.events, step.first):
        if roll and (type(event) is Rolling or (type(event) is Chose and is_input(event))):
            yield roll
            roll = None
        if type(event) is Rolling:
            opened = index
        if not is_input(event):
            continue
        taped += 1
        after = Opening(step.start, tape[:taped])
        if type(event) is Rolled:
            opened = index if opened is None else opened
            roll = Moment("roll", opened, index + 1, after)
        else:
            opened = None
            yield Moment("choice", index, index + 1, after, step)
    if roll:
        yield roll


class OfferRecorder(Replayer):
    """Replays a step, and keeps what was on offer at each place of its tape."""

    def __init__(self, step: Step) -> None:
        super().__init__(step)
        self.offered: dict[int, list[Choice]] = {}

    def answer(self, who: int, options: int) -> int:
        self.offered[self.cursor] = [self.row(Choice, index) for index in range(options)]
        return super().answer(who, options)


def choices_at(moment: Moment) -> list[Choice]:
    assert moment.step
    table = OfferRecorder(moment.step)
    table.replay()
    return table.offered[len(moment.after.tape) - 1]
