"""What is known only during a turn, and the durations that are counted by turns."""

from events.vehicles.timers import TIMERS, Timed, Timer, TimerSet, Until
from sim.plugin import NOBODY, Clock, Table, record
from sim.plugin.turns import has_acted


@record
class Turn:
    begun: bool = False
    maneuvers: int = 0
    free: int = 0  # second maneuvers bought with advantage
    acted: bool = False


@record
class Outlook:
    """What someone sees as a question is put to them."""

    nearest: int = NOBODY
    gap: int = 0
    has_shot: bool = False
    friends: int = 1  # ships under way, their own among them; a group is one
    foes: int = 0


@record
class Owed:
    """Ships whose pilots have a free maneuver coming. Only the first row is used."""

    own: int = NOBODY
    opponent: int = NOBODY


def lasts(table: Table, until: Until) -> bool:
    round = table.row(Clock).round
    if round > until.round:
        return False
    if round < until.round or until.who == NOBODY or not has_acted(table, until.who):
        return True
    return until.through and table.row(Turn, until.who).begun


def for_rounds(table: Table, originator: int, rounds: int) -> Until:
    """Until the start of the originator's Nth following turn."""
    if originator == NOBODY:
        return Until(table.row(Clock).round + rounds - 1)
    return Until(table.row(Clock).round + rounds, originator)


def through_next_turn(table: Table, who: int) -> Until:
    return Until(table.row(Clock).round + has_acted(table, who), who, True)


def through_next_round(table: Table) -> Until:
    return Until(table.row(Clock).round + 1)


def timed(table: Table, who: int, effect: Timed) -> int:
    """The effect's amount while it lasts, and then 0."""
    timer = table.row(Timer, who * TIMERS + effect)
    return timer.amount if timer.amount and lasts(table, timer.until) else 0


def start(table: Table, who: int, effect: Timed, amount: int, until: Until) -> None:
    table.emit(TimerSet(who, effect, Timer(amount, until)))


def stop(table: Table, who: int, effect: Timed) -> None:
    if timed(table, who, effect):
        table.emit(TimerSet(who, effect, Timer()))
