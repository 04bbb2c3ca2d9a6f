"""The player who follows a priority list.

Rules ask a compound choice as several small questions. A line answers those that lead to its move,
fires on the one that offers it, and stays in force for those that settle its target or details.
"""

from enum import IntEnum

from events.core.notes import Choice
from events.core.orders import NO_LINE, Following, Order, Preference, Whom
from events.core.roster import NOBODY, Combatant
from events.records import evolve
from sim.engine.combatants import is_foe, is_present
from sim.engine.hints import cold
from sim.engine.table import Table
from sim.tactics.facts import health_of, holds, is_among
from sim.tactics.greedy import wins_tie, worth_of

NO_ANSWER = -1
#: Puts every enemy who stands before all others, where a line says only `weakest` or the like.
FOE_FIRST = 1 << 40


class Role(IntEnum):
    """What a choice may be to a line."""

    OPENS = 0  # it leads to the line's move
    FIRES = 1
    CONTINUES = 2  # it settles a target or details for the line in force


@cold
def pick_by_list(table: Table, who: int, options: int) -> int:
    """NO_ANSWER where no line has anything to say."""
    orders = table.row(Combatant, who).orders
    for order in orders:
        for role in (Role.FIRES, Role.OPENS):
            answer = best_fit(table, who, options, order, role)
            if answer != NO_ANSWER:
                return answer
    line = table.row(Following, who).line
    if line != NO_LINE and is_follow_up(table, options, orders[line]):
        return best_fit(table, who, options, orders[line], Role.CONTINUES)
    return NO_ANSWER


@cold
def on_choice(table: Table, who: int, options: int, answer: int) -> None:
    """Note the line, if any, that an answer carries out. A replayed one puts it in force too."""
    orders, choice = table.row(Combatant, who).orders, table.row(Choice, answer)
    before = table.row(Following, who)
    no_target, no_option = choice.target == NOBODY, choice.option < 0
    after = Following(NO_LINE, no_target, no_option, True, choice.move)
    for line, order in enumerate(orders):
        fires = fits(table, who, options, order, choice, Role.FIRES)
        if fires or fits(table, who, options, order, choice, Role.OPENS):
            settles = (before.open_target and not no_target) or (
                before.open_option and not no_option
            )
            goes_on = line == before.line and choice.move == before.move and settles
            table.fired[order.number] += fires and not goes_on and not table.imagining
            table.put(who, evolve(after, line=line))
            return
    if before.line != NO_LINE and is_follow_up(table, options, orders[before.line]):
        after = evolve(after, line=before.line, open_target=before.open_target and no_target)
    table.put(who, after)


def is_follow_up(table: Table, options: int, order: Order) -> bool:
    """A question of one move, or with the line's sequels, only settles how a move is made."""
    if offers_a_sequel(table, options, order):
        return True
    for index in range(1, options):
        if table.row(Choice, index).move != table.row(Choice, 0).move:
            return False
    return True


def offers_a_sequel(table: Table, options: int, order: Order) -> bool:
    for index in range(options):
        if is_in(table.row(Choice, index).move, order.sequels):
            return True
    return False


def fits(table: Table, who: int, options: int, order: Order, choice: Choice, role: Role) -> bool:
    if role == Role.CONTINUES:
        return continues(table, who, order, choice)
    if not (choice.move == order.move if role == Role.FIRES else is_in(choice.move, order.openers)):
        return False
    # Offered again beside its sequels, a move is just the plain way to make it, which is left open.
    before = table.row(Following, who)
    if before.answered and before.move == choice.move and offers_a_sequel(table, options, order):
        return False
    return calls_for(table, who, order, choice)


def best_fit(table: Table, who: int, options: int, order: Order, role: Role) -> int:
    """Of the choices that a line allows, the one it prefers; greedy settles the rest."""
    aiming = role != Role.CONTINUES or table.row(Following, who).open_target
    best, best_liking, best_worth = NO_ANSWER, 0, 0
    for index in range(options):
        choice = table.row(Choice, index)
        if table.forbidden[index] or not fits(table, who, options, order, choice, role):
            continue
        liking = preference_for(table, who, order, choice.target) if aiming else 0
        if best != NO_ANSWER and liking < best_liking:
            continue
        worth = worth_of(table, who, choice)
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
    if not has_details(order, choice):
        return False
    if choice.target != NOBODY or not names_a_target(order):
        return may_aim_at(table, who, order, choice.target)
    # The target is still to be asked for, so the line needs only somebody who would do.
    for other in range(table.count(Combatant)):
        likely = order.whom != Whom.ANYONE or is_foe(table, who, other)
        if likely and is_present(table, other) and may_aim_at(table, who, order, other):
            return True
    return False


def continues(table: Table, who: int, order: Order, choice: Choice) -> bool:
    """Whether a choice settles, as the line would have it, something that it left open."""
    if not has_details(order, choice):
        return False
    if table.row(Following, who).open_target and names_a_target(order) and choice.target != NOBODY:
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
        if detail.move != choice.move:
            continue
        if len(detail.options) and not is_in(choice.option, detail.options):
            return False
        if len(detail.amounts) and not is_in(choice.amount, detail.amounts):
            return False
    return True


def is_in(value: int, values: tuple[int, ...]) -> bool:
    for each in values:
        if each == value:
            return True
    return False


def preference_for(table: Table, who: int, order: Order, target: int) -> int:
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
