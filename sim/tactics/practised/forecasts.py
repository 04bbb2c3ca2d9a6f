"""What a learner expects a battle to pay, from the signs that it reads as each round begins.

A choice can then be judged by the next rounds' forecasts, which hold less luck than the ending.
"""

from math import isqrt

from events.conditions.sheets import Condition
from events.core.clock import Clock
from events.core.goals import Objective
from events.core.practice import Playbook
from events.core.roster import Combatant, Presence, Status
from sim.engine.combatants import body_of
from sim.engine.hints import inlined
from sim.engine.table import Table
from sim.space.maps.squares import has_map, square_of
from sim.tactics.facts import BITS, health_of
from sim.tactics.practised.cues import CONDITIONS, doublings, role_of
from sim.tactics.practised.payoffs import BEST_PAYOFF, prospect_of
from sim.tactics.practised.weights import ROLES, SQUARES, WATCHES
from sim.tactics.rollouts import percent_met
from sim.worth.appeal import least_distance

#: A sign is one reading of one gauge. One that has more readings runs on into the next gauges.
READINGS = 16
#: The gauges of the fight, and then those of each role.
EVERY_ROUND, ROUND, OBJECTIVE, OBJECTIVES = 0, 1, 3, 8
STATUS, HEALTH, RANGE, CONDITION, SQUARE, WATCH = 0, 1, 2, 3, 7, 23
OF_THE_FIGHT, OF_A_ROLE = OBJECTIVE + OBJECTIVES, WATCH + WATCHES
SIGNS = READINGS * (OF_THE_FIGHT + ROLES * OF_A_ROLE)
#: The sign that every forecast reads.
EVER_PRESENT = READINGS * EVERY_ROUND
#: The most signs that one combatant gives: status, health, range and square, and then these.
MOST_SIGNS = 4 + len(Condition) + WATCHES
#: The words of the stock that is taken of each round.
SIGNS_BEFORE, FORKS_BEFORE, PROSPECT, FORECAST, OUTCOME, STOCK_WORDS = range(6)
#: Omens that add up to this move a forecast from half of the best payoff to 85%.
SLOPE = 1 << 16


def take_stock(table: Table) -> None:
    """Where there is no room left, the round counts as one with the last."""
    most = OF_THE_FIGHT + MOST_SIGNS * table.count(Combatant)
    if table.stocked == len(table.stocks) or table.signed + most > len(table.signs):
        return
    stock, prospect = table.stocked, prospect_of(table, table.learner - 1)
    table.stocks[stock + SIGNS_BEFORE] = table.signed
    table.stocks[stock + FORKS_BEFORE] = table.forked
    table.stocks[stock + PROSPECT] = prospect
    read_signs(table)
    omen = 0
    for at in range(table.stocks[stock + SIGNS_BEFORE], table.signed):
        omen += table.omens[table.signs[at]]
    table.stocks[stock + FORECAST] = forecast_of(table.usual_payoffs[prospect], omen)
    table.stocked += STOCK_WORDS


def read_signs(table: Table) -> None:
    sign(table, EVERY_ROUND, 0)
    sign(table, ROUND, min(table.row(Clock).round, 2 * READINGS - 1))
    for objective in range(min(table.count(Objective), OBJECTIVES)):
        sign(table, OBJECTIVE + objective, reading(percent_met(table, objective) // 10))
    for who in range(table.count(Combatant)):
        first, status = (
            OF_THE_FIGHT + OF_A_ROLE * role_of(table, who),
            table.row(Presence, who).status,
        )
        sign(table, first + STATUS, status)
        if status == Status.STANDING:
            read_combatant(table, who, first)


def read_combatant(table: Table, who: int, first: int) -> None:
    is_body, watches = body_of(table, who) == who, table.row(Playbook).watches
    if is_body:
        sign(table, first + HEALTH, reading(health_of(table, who) // 10))
        sign(table, first + RANGE, doublings(least_distance(table, who)))
    bits = table.peek(BITS, who) & CONDITIONS
    while bits:
        condition = bits.bit_length() - 1
        sign(table, first + CONDITION, condition)
        bits ^= 1 << condition
    if has_map(table):
        sign(table, first + SQUARE, square_of(table, who) % SQUARES)
    for number in range(len(watches)):
        is_theirs = is_body or not watches[number].of_ship  # saves reading the crew's zeros
        value = table.peek(watches[number].key, who) if is_theirs else 0
        if value:
            sign(table, first + WATCH + number, reading(value))


@inlined
def reading(value: int) -> int:
    return max(0, min(value, READINGS - 1))


@inlined
def sign(table: Table, gauge: int, value: int) -> None:
    table.signs[table.signed] = READINGS * gauge + value
    table.signed += 1


def forecast_of(usual: int, omen: int) -> int:
    """The usual payoff, moved along an S-curve: little moves a battle that is all but over."""
    half = BEST_PAYOFF // 2
    lead = (min(usual, BEST_PAYOFF) - half) * 97 // 100  # the curve never reaches its ends
    total = omen + SLOPE * lead // isqrt(half * half - lead * lead)
    return half + half * total // isqrt(total * total + SLOPE * SLOPE)


def correct_forecast(table: Table, error: int, payoff: int) -> None:
    """That of the stock at `stocked`, whose signs are then forgotten."""
    begins, prospect = (
        table.stocks[table.stocked + SIGNS_BEFORE],
        table.stocks[table.stocked + PROSPECT],
    )
    table.payoffs[2 * prospect] += payoff
    table.payoffs[2 * prospect + 1] += 1
    for at in range(begins, table.signed):
        table.errors[2 * table.signs[at]] += error
        table.errors[2 * table.signs[at] + 1] += 1
    table.signed = begins
