"""The player who plays the battle out many times from each choice, and compares.

Every contender is tried on the same imagined dice as greedy's choice, so that the difference
between them has little luck in it. Greedy's choice stands unless another is clearly better.
"""

from events.core.notes import Choice
from events.core.roster import NOBODY, Combatant
from sim.engine.dice import mix
from sim.engine.hints import cold
from sim.engine.table import Table
from sim.engine.table.search import MOST_CONTENDERS
from sim.tactics.greedy import worth_of
from sim.tactics.rollouts import roll_out

#: A small budget goes to few choices, so that each can still be told from luck.
ROLLOUTS_FOR_A_CONTENDER = 24
FEWEST_TRIALS = 8
# In tenths of a standard error: the lead that wins a question when the budget is spent, the lead
# that wins it early, and the lag at which a contender is dropped.
CLEAR_LEAD, CERTAIN_LEAD, HOPELESS_LAG = 10, 30, 10


class ConsultedError(Exception):
    """Stops a table that was only asked for one answer."""


@cold
def pick_by_search(table: Table, who: int, options: int, usual: int) -> int:
    if not table.consulted:
        return search(table, who, options, usual)
    if table.moment == table.consulted_in and table.cursor == table.consulted_at:
        table.advice = search(table, who, options, usual) + 1
    raise ConsultedError


@cold
def search(table: Table, who: int, options: int, usual: int) -> int:
    """`usual` is greedy's answer."""
    budget = table.row(Combatant, who).rollouts
    room = min(MOST_CONTENDERS, max(1, budget // ROLLOUTS_FOR_A_CONTENDER))
    entered = enter_contenders(table, who, options, usual, room)
    left, spent, trials = entered, 0, 0
    while left and spent + left < budget:
        run_trial(table, who, usual, left, mix(table.luck(who), trials))
        spent, trials = spent + left + 1, trials + 1
        if trials >= FEWEST_TRIALS:
            left = min(without_the_hopeless(table, left), places(entered, spent, budget))
            if left == 1 and leads_by(table, 0, CERTAIN_LEAD):
                break
    clear = left and trials >= FEWEST_TRIALS and leads_by(table, 0, CLEAR_LEAD)
    return table.contenders[0] if clear else usual


def enter_contenders(table: Table, who: int, options: int, usual: int, room: int) -> int:
    """Line up the choices that greedy likes next best, and return their number."""
    entered = 0
    for index in range(options):
        if index != usual and not table.forbidden[index]:
            table.contenders[entered] = index
            table.gains[entered] = rank_of(table, who, index)
            promote(table, entered)
            entered = min(entered + 1, room)
    table.zero(table.gains)
    table.zero(table.squares)
    return entered


def rank_of(table: Table, who: int, index: int) -> int:
    """Worth, with ties between targets settled by luck, never by the file."""
    choice = table.row(Choice, index)
    target_key = 0 if choice.target == NOBODY else table.row(Combatant, choice.target).key
    return worth_of(table, who, choice) * 256 + mix(table.luck(who), target_key) % 256


def run_trial(table: Table, who: int, usual: int, contenders: int, key: int) -> None:
    """One rollout of each choice, all with the same luck. The best so far ends up first."""
    par = roll_out(table, who, usual, key)
    for place in range(contenders):
        gain = roll_out(table, who, table.contenders[place], key) - par
        table.gains[place] += gain
        table.squares[place] += gain * gain
        promote(table, place)


def promote(table: Table, place: int) -> None:
    while place and table.gains[place] > table.gains[place - 1]:
        swap(table, place, place - 1)
        place -= 1


def swap(table: Table, place: int, other: int) -> None:
    contender, gain, squares = table.contenders[place], table.gains[place], table.squares[place]
    copy_place(table, other, place)
    table.contenders[other] = contender
    table.gains[other] = gain
    table.squares[other] = squares


def copy_place(table: Table, source: int, place: int) -> None:
    table.contenders[place] = table.contenders[source]
    table.gains[place] = table.gains[source]
    table.squares[place] = table.squares[source]


def without_the_hopeless(table: Table, contenders: int) -> int:
    """Drop those that lag, and those that have made no difference. Returns how many are left."""
    left = 0
    for place in range(contenders):
        if table.gains[place] > 0 or not differs_by(table, place, HOPELESS_LAG):
            copy_place(table, place, left)
            left += 1
    return left


def places(entered: int, spent: int, budget: int) -> int:
    """How many may go on: the field halves with each equal share of the budget."""
    shares = 1
    while entered >> shares:
        shares += 1
    return max(1, entered >> shares * spent // budget)


def leads_by(table: Table, place: int, tenths: int) -> bool:
    return table.gains[place] > 0 and differs_by(table, place, tenths)


def differs_by(table: Table, place: int, tenths: int) -> bool:
    """Were a choice no different, the sum of its gains would have its squares for a variance."""
    return 100 * table.gains[place] * table.gains[place] >= tenths * tenths * table.squares[place]
