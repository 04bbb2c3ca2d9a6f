"""A learner's battle, and the credit that each of its choices gets when that ends.

This is the policy gradient, in integers. A weight is credited with how much it swayed a choice,
times how much better things went than was forecast, than on other tries at these dice, and than
the scores foresaw. So a weight stops where it says what its cue is worth. Else that of a move
which mostly loses would fall for ever, past the reach of the cases in which it wins.
"""

from events.core.clock import Clock
from sim.engine.battle import advance, is_over
from sim.engine.dice import battle_key
from sim.engine.table import Table
from sim.tactics.practised.exploring import FORK_WORDS
from sim.tactics.practised.forecasts import (
    FORECAST,
    FORKS_BEFORE,
    OUTCOME,
    STOCK_WORDS,
    correct_forecast,
    take_stock,
)
from sim.tactics.practised.payoffs import payoff_of

#: A round's outcome is this percentage of the next one's, and the rest is the forecast in between.
RECALL = 60
#: A choice is judged by the outcome of so many rounds later, since forecasts miss much that it did.
HORIZON = 2
#: The words of `totals`.
ALL_TRAILS, ALL_FORKS = range(2)


def rehearse(table: Table) -> None:
    share_dice(table)
    table.begin(0)  # else the first stock would read the last battle's memos
    round = -1
    while not is_over(table):
        if round != table.row(Clock).round:
            round = table.row(Clock).round
            take_stock(table)
        advance(table)
    give_credit(table)


def share_dice(table: Table) -> None:
    """Tries at the same dice tell good choices from good luck."""
    number, casts = table.battle_number(), 1 + table.skipped
    first_try = number - number % (table.retries * casts) + number % casts
    table.whim, table.key = table.key, battle_key(table.seed, first_try)
    if number == first_try:
        for at in range(len(table.surprises)):  # `zero` cannot clear a shared buffer
            table.surprises[at] = 0


def give_credit(table: Table) -> None:
    """Round by round, from the last."""
    payoff = outcome = payoff_of(table, table.learner - 1)
    end = table.stocked
    table.totals[ALL_TRAILS] += table.trailed
    table.totals[ALL_FORKS] += table.forked // FORK_WORDS
    while table.stocked:
        table.stocked -= STOCK_WORDS
        stock, later = table.stocked, table.stocked + HORIZON * STOCK_WORDS
        table.stocks[stock + OUTCOME] = outcome
        forecast = table.stocks[stock + FORECAST]
        surprise = (table.stocks[later + OUTCOME] if later < end else payoff) - forecast
        credit_forks(table, table.stocks[stock + FORKS_BEFORE], beyond_luck(table, surprise))
        correct_forecast(table, outcome - forecast, payoff)
        outcome = forecast + (outcome - forecast) * RECALL // 100


def beyond_luck(table: Table, surprise: int) -> int:
    """Less what earlier tries at these dice had from the same round on, which was mostly luck."""
    at = 2 * (table.stocked // STOCK_WORDS)
    luck = table.surprises[at] // (table.surprises[at + 1] + 1)
    table.surprises[at] += surprise
    table.surprises[at + 1] += 1
    return surprise - luck


def credit_forks(table: Table, first: int, gain: int) -> None:
    """Those from `first` on, which are then forgotten."""
    while table.forked > first:
        table.forked -= FORK_WORDS
        begins, merit = table.forks[table.forked], gain - table.forks[table.forked + 1]
        for at in range(begins, table.trailed, 2):
            table.gradient[table.trail[at]] += merit * table.trail[at + 1]
        table.trailed = begins
