"""The `never` lines of a list, which bind whatever player comes after them."""

from events.core.notes import Choice
from events.core.orders import Order
from events.core.roster import NOBODY, Combatant
from sim.engine.dice import below
from sim.engine.hints import cold
from sim.engine.table import Table
from sim.tactics.greedy import wins_tie, worth_of
from sim.tactics.lists import has_details, may_aim_at, names_a_target


@cold
def mark_forbidden(table: Table, who: int, options: int) -> int:
    """Fill `forbidden`, and return how many choices are left. If none would be, all are."""
    bans, left = table.row(Combatant, who).bans, options
    for index in range(options):
        table.forbidden[index] = 0
        for ban in bans:
            if forbids(table, who, ban, table.row(Choice, index)):
                table.forbidden[index] = ban.number + 1
                left -= 1
                break
    if not left:
        table.zero(table.forbidden)
    return left or options


def forbids(table: Table, who: int, ban: Order, choice: Choice) -> bool:
    if choice.move != ban.move or not has_details(ban, choice):
        return False
    if choice.target == NOBODY and names_a_target(ban):
        return False
    return may_aim_at(table, who, ban, choice.target)


@cold
def instead_of(table: Table, who: int, options: int, forbidden: int) -> int:
    """Greedy's pick of what is left. The line has fired, since it has changed an answer."""
    table.fired[table.forbidden[forbidden] - 1] += not table.imagining
    best, best_worth = forbidden, 0
    for index in range(options):
        if not table.forbidden[index]:
            choice = table.row(Choice, index)
            worth = worth_of(table, who, choice)
            if (
                best == forbidden
                or worth > best_worth
                or (worth == best_worth and wins_tie(table, who, choice, table.row(Choice, best)))
            ):
                best, best_worth = index, worth
    return best


@cold
def any_allowed(table: Table, who: int, options: int, left: int) -> int:
    """A random player's pick. A line fires if the pick would have been what it forbids."""
    if line := table.forbidden[below(table.luck(who), options)]:
        table.fired[line - 1] += not table.imagining
    skipped, index = below(table.luck(who), left), 0
    while skipped or table.forbidden[index]:
        skipped -= not table.forbidden[index]
        index += 1
    return index
