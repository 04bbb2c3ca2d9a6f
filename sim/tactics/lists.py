"""The player who follows a priority list.

Rules ask a compound choice as several small questions. A line fires on the one that offers its
move, and stays in force for those that follow, which settle its target or its details.
"""

from events.core.notes import Choice
from events.core.orders import Order, Preference, Whom
from events.core.roster import NOBODY, Combatant
from sim.engine.roster import is_foe, is_present
from sim.engine.table import Table
from sim.tactics.facts import health_of, holds, is_among
from sim.tactics.greedy import wins_tie

NO_LINE = NO_ANSWER = -1
#: Puts every enemy who stands before all others, where a line says only `weakest` or the like.
FOE_FIRST = 1 << 40


def pick_by_list(table: Table, who: int, options: int) -> int:
    """NO_ANSWER where no line has anything to say."""
    orders = table.row(Combatant, who).orders
    for order in orders:
        answer = best_fit(table, who, options, order, False)
        if answer != NO_ANSWER:
            return answer
    line = table.following[who] - 1
    if line != NO_LINE and is_follow_up(table, options):
        return best_fit(table, who, options, orders[line], True)
    return NO_ANSWER


def heed(table: Table, who: int, options: int, answer: int) -> None:
    """Note the line, if any, that an answer carries out. A replayed one puts it in force too."""
    choice, in_force = table.row(Choice, answer), table.following[who] - 1
    for line, order in enumerate(table.row(Combatant, who).orders):
        if calls_for(table, who, order, choice):
            goes_on = line == in_force and table.open_targets[who] and choice.target != NOBODY
            table.fired[order.number] += not goes_on and not table.imagining
            table.following[who] = line + 1
            table.open_targets[who] = choice.target == NOBODY
            return
    if not is_follow_up(table, options):
        table.following[who] = 0
    elif choice.target != NOBODY:
        table.open_targets[who] = False


def is_follow_up(table: Table, options: int) -> bool:
    """A question with but one move on offer only settles how that move is made."""
    for index in range(1, options):
        if table.row(Choice, index).move != table.row(Choice, 0).move:
            return False
    return True


def best_fit(table: Table, who: int, options: int, order: Order, following: bool) -> int:
    """Of the choices that a line allows, the one it prefers; greedy settles the rest."""
    aiming = not following or (table.open_targets[who] != 0 and names_a_target(order))
    best, best_liking, best_worth = NO_ANSWER, 0, 0
    for index in range(options):
        choice = table.row(Choice, index)
        if following:
            fits = continues(table, who, order, choice, aiming)
        else:
            fits = calls_for(table, who, order, choice)
        if not fits:
            continue
        liking = liking_for(table, who, order, choice.target) if aiming else 0
        if best != NO_ANSWER and liking < best_liking:
            continue
        worth = table.rules.worth(table, who, choice)
        if (
            best == NO_ANSWER
            or liking > best_liking
            or worth > best_worth
            or (worth == best_worth and wins_tie(table, who, choice, table.row(Choice, best)))
        ):
            best, best_liking, best_worth = index, liking, worth
    return best


def names_a_target(order: Order) -> bool:
    return order.whom != Whom.ANYONE or order.preference != Preference.NONE


def calls_for(table: Table, who: int, order: Order, choice: Choice) -> bool:
    if choice.move != order.move or not has_details(order, choice):
        return False
    if choice.target != NOBODY or not names_a_target(order):
        return may_aim_at(table, who, order, choice.target)
    # The target is still to be asked for, so the line needs only somebody who would do.
    for other in range(table.count(Combatant)):
        likely = order.whom != Whom.ANYONE or is_foe(table, who, other)
        if likely and is_present(table, other) and may_aim_at(table, who, order, other):
            return True
    return False


def continues(table: Table, who: int, order: Order, choice: Choice, aiming: bool) -> bool:
    """Whether a choice settles, as the line would have it, something that it left open."""
    if not has_details(order, choice):
        return False
    if aiming and choice.target != NOBODY:
        return may_aim_at(table, who, order, choice.target)
    for detail in order.details:
        if detail.move == choice.move:
            return True
    return False


def may_aim_at(table: Table, who: int, order: Order, target: int) -> bool:
    if target != NOBODY and not is_among(table, who, target, order.whom, order.named):
        return False
    for proviso in order.provisos:
        if not holds(table, who, target, proviso):
            return False
    return True


def has_details(order: Order, choice: Choice) -> bool:
    for detail in order.details:
        fits = allows(detail.options, choice.option) and allows(detail.amounts, choice.amount)
        if detail.move == choice.move and not fits:
            return False
    return True


def allows(values: tuple[int, ...], value: int) -> bool:
    for each in values:
        if each == value:
            return True
    return len(values) == 0


def liking_for(table: Table, who: int, order: Order, target: int) -> int:
    if order.preference == Preference.NONE:
        return 0
    if target == NOBODY:
        return -FOE_FIRST
    if order.preference in (Preference.WEAKEST, Preference.STRONGEST):
        measure = health_of(table, target)
    else:
        measure = table.rules.distance(table, who, target)
    least_first = order.preference in (Preference.WEAKEST, Preference.NEAREST)
    return FOE_FIRST * is_foe(table, who, target) + (-measure if least_first else measure)
