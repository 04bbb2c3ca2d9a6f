"""The shared moves. Deeds are performed here; a journey is performed by the system."""

from events.core.goals import Escort, Objective, PickedUp, PutDown, Shielded, Task, TaskTried, Work
from events.core.notes import Choice, SharedMove, SharedPurpose
from events.core.roster import NOBODY, Combatant, Presence, Status
from events.core.space import Area
from sim.engine.combatants import are_enemies, body_of, is_present, is_standing, side_of
from sim.engine.goals.queries import (
    has_objectives,
    is_at,
    is_named,
    is_noncombatant,
    is_roused,
    load_of,
    pace_of,
    successes_left,
    work_row,
)
from sim.engine.goals.shielding import is_able_to_shield, shield_of
from sim.engine.hints import cold, inlined
from sim.engine.table import Table

#: What `try_task` returns for a try so bad that it ends the attempt at once.
BOTCHED = -1
DEEDS = (
    SharedMove.WORK,
    SharedMove.CARRY,
    SharedMove.PUT_DOWN,
    SharedMove.COWER,
    SharedMove.SHIELD,
)
JOURNEYS = (SharedMove.GO_TO, SharedMove.FOLLOW)


@inlined
def is_deed(choice: Choice) -> bool:
    return choice.move in DEEDS


@inlined
def is_journey(choice: Choice) -> bool:
    """`GO_TO` the place in `option`, or `FOLLOW` the `target` until beside them."""
    return choice.move in JOURNEYS


@inlined
def offer_deeds(table: Table, who: int) -> None:
    """Each costs an action. The system offers them when `who` has a free choice."""
    if has_objectives(table):
        offer_each_deed(table, who)


@inlined
def offer_journeys(table: Table, who: int) -> None:
    """Each costs a move. The system offers them when `who` is able to make one."""
    if has_objectives(table):
        offer_each_journey(table, who)


@cold
def offer_each_deed(table: Table, who: int) -> None:
    if is_noncombatant(table, who):
        table.offer(Choice(SharedMove.COWER))
    if load_of(table, who) != NOBODY:
        table.offer(Choice(SharedMove.PUT_DOWN, load_of(table, who)))
    for task in range(table.count(Task)):
        if may_work(table, who, task):
            table.offer(Choice(SharedMove.WORK, NOBODY, task))
    for other in range(table.count(Combatant)):
        if may_pick_up(table, who, other):
            table.offer(Choice(SharedMove.CARRY, other))
        if may_shield(table, who, other):
            table.offer(Choice(SharedMove.SHIELD, other))


@cold
def offer_each_journey(table: Table, who: int) -> None:
    if not is_roused(table, who):
        return
    for place in range(table.count(Area)):
        if not is_at(table, who, place):
            offer_journey(table, who, Choice(SharedMove.GO_TO, NOBODY, place))
    for other in range(table.count(Combatant)):
        friend = not are_enemies(table, who, other) and is_present(table, other)
        if not friend or other == body_of(table, who) or other != body_of(table, other):
            continue
        worth_following = is_noncombatant(table, who) or is_ward(table, other)
        if worth_following and not table.rules.is_beside(table, who, other):
            offer_journey(table, who, Choice(SharedMove.FOLLOW, other))


def offer_journey(table: Table, who: int, choice: Choice) -> None:
    if table.rules.may_go(table, who, choice):
        table.offer(choice)


def is_ward(table: Table, who: int) -> bool:
    """A noncombatant, or one whom an objective names."""
    for objective in range(table.count(Objective)):
        if is_named(table, objective, who):
            return True
    return is_noncombatant(table, who)


def is_workable(table: Table, task: int, side: int) -> bool:
    ruined = table.row(Work, work_row(table, task, side)).ruined
    return not ruined and successes_left(table, task, side) > 0


def may_work(table: Table, who: int, task: int) -> bool:
    return (
        is_workable(table, task, side_of(table, who))
        and load_of(table, who) == NOBODY
        and is_at(table, who, table.row(Task, task).place)
        and pace_of(table, who, task) > 0
    )


def needs_carrying(table: Table, who: int) -> bool:
    down = table.row(Presence, who).status == Status.DOWN
    return down and table.row(Escort, who).carrier == NOBODY


def may_pick_up(table: Table, who: int, other: int) -> bool:
    return (
        needs_carrying(table, other)
        and not are_enemies(table, who, other)
        and not is_noncombatant(table, who)
        and load_of(table, who) == NOBODY
        and is_ward(table, other)
        and table.rules.can_carry(table, who, other)
        and table.rules.is_beside(table, who, other)
    )


def may_shield(table: Table, who: int, other: int) -> bool:
    return (
        other != body_of(table, who)
        and not are_enemies(table, who, other)
        and not is_noncombatant(table, who)
        and is_able_to_shield(table, who, other)
        and is_ward(table, other)
        and shield_of(table, other) != who
    )


@cold
def perform_deed(table: Table, who: int, choice: Choice) -> None:
    """In phase mode the chance may have passed since it was declared; then nothing happens."""
    if choice.move == SharedMove.WORK:
        if is_workable(table, choice.option, side_of(table, who)):
            work_on(table, who, choice.option)
    elif choice.move == SharedMove.CARRY:
        if is_standing(table, who) and may_pick_up(table, who, choice.target):
            table.emit(PickedUp(who, choice.target))
    elif choice.move == SharedMove.SHIELD:
        if may_shield(table, who, choice.target):
            table.emit(Shielded(who, choice.target))
    elif choice.move == SharedMove.PUT_DOWN and load_of(table, who) != NOBODY:
        table.rules.bring_along(table, load_of(table, who), who)  # after a move in this same step
        table.emit(PutDown(who, load_of(table, who)))


def work_on(table: Table, who: int, task: int) -> None:
    row, asked = work_row(table, task, side_of(table, who)), table.row(Task, task)
    table.rolling(who, SharedPurpose.TASK)
    gained = table.rules.try_task(table, who, task)
    work, ended = after_try(table.row(Work, row), asked, gained)
    table.emit(TaskTried(who, task, row, max(0, gained), ended, work))


def after_try(work: Work, task: Task, gained: int) -> tuple[Work, bool]:
    """The work as one try leaves it, and whether that try has ended the attempt."""
    failures = work.failures + (gained <= 0 < task.failures)
    if gained != BOTCHED and not 0 < task.failures <= failures:
        return Work(min(task.successes, work.successes + gained), failures, False), False
    return Work(0, 0, not task.retry), True
