"""The steps between phases or turns, which both modes of the scheduler share."""

from events.core.clock import BattleBegan, Clock, RoundClosing, RoundEnded, RoundStarted
from sim.engine.arrival import bring_reinforcements, take_the_field
from sim.engine.table import Table

# Moments within a round. Phases count from 0, and turns go by their owner's key.
BEGINNING, OPENING, CLOSING = -3, -2, -1
MOMENTS_IN_A_ROUND = 1 << 40


def begin_step(table: Table, round: int, moment: int) -> None:
    table.begin(round * MOMENTS_IN_A_ROUND + moment)


def begin_battle(table: Table) -> None:
    begin_step(table, 0, BEGINNING)
    table.emit(BattleBegan())
    take_the_field(table)
    table.rules.begin_battle(table)


def open_round(table: Table) -> None:
    round = table.row(Clock).round + 1
    begin_step(table, round, OPENING)
    table.renew_event_cap()
    table.emit(RoundStarted(round))
    bring_reinforcements(table)


def close_round(table: Table) -> None:
    round = table.row(Clock).round
    begin_step(table, round, CLOSING)
    if round:
        table.note(RoundClosing(round))
        table.rules.end_round(table)
    table.emit(RoundEnded(round))


def line_up(table: Table, who: int, score: int) -> None:
    """Put `who` in the table's queue: highest score first, and ties by luck, never by the file."""
    place = table.queued
    while place and goes_before(table, who, score, place - 1):
        table.queue[place] = table.queue[place - 1]
        table.queue_scores[place] = table.queue_scores[place - 1]
        place -= 1
    table.queue[place] = who
    table.queue_scores[place] = score
    table.queued += 1


def goes_before(table: Table, who: int, score: int, place: int) -> bool:
    if score != table.queue_scores[place]:
        return score > table.queue_scores[place]
    return table.luck(who) > table.luck(table.queue[place])
