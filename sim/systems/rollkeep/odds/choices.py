"""The exact chance of each choice on offer, for whoever plays at the table."""

from events.rollkeep.notes import Dice, Move
from events.rollkeep.sheets import Check, Options, Weapon
from sim.plugin import Choice, SharedMove, Table, talents
from sim.plugin.conditions import first_aid_trial
from sim.systems.rollkeep.odds.second_tries import final_totals, passing
from sim.systems.rollkeep.odds.totals import beats, higher
from sim.systems.rollkeep.rules.attacks import attack_on, attack_pool, has_aimed, threshold_to_hit
from sim.systems.rollkeep.rules.checks import (
    attempt_at,
    check_pool,
    dice_for,
    knack_for,
    least_usual,
)
from sim.systems.rollkeep.rules.movement import distance
from sim.systems.rollkeep.rules.moves import SHOTS, spot_of

OPPOSED: dict[int, Check] = {
    Move.GRAPPLE: Check.GRAPPLE,
    Move.THROW: Check.THROW,
    SharedMove.ESCAPE_GRAPPLE: Check.GRAPPLE,
}


def chance(table: Table, who: int, choice: Choice) -> float | None:
    """That an offered choice's own roll succeeds; for drawing and reloading, that it is free."""
    move, target, options = choice.move, choice.target, table.row(Options)
    if move == Move.ATTACK or move in SHOTS:
        weapon, spot = choice.option, spot_of(move)
        pool = attack_pool(table, who, target, weapon, has_aimed(table, who))
        needed = threshold_to_hit(table, who, target, weapon, distance(table, who, target), spot)
        dice = dice_for(table, table.row(Weapon, weapon).knack, pool)
        return passing(table, attack_on(table, who, target, weapon), dice, needed)
    if move in OPPOSED:
        return beating(table, who, target, OPPOSED[move])
    if move == SharedMove.FIRST_AID:
        needed = first_aid_trial(table, choice).difficulty
        return passing_check(table, who, Check.FIRST_AID, needed)
    tests: dict[int, tuple[Check, int]] = {
        Move.DRAW: (Check.FAST_DRAW, options.ready_threshold),
        Move.RELOAD: (Check.SPEED_LOAD, options.ready_threshold),
        Move.TREAT: (Check.FIRST_AID, options.first_aid_threshold),
    }
    if move not in tests:
        return None
    check, threshold = tests[move]
    return passing_check(table, who, check, threshold)


def passing_check(table: Table, who: int, check: Check, threshold: int) -> float:
    attempt = attempt_at(table, who, knack_for(table, who, check))
    return passing(table, attempt, check_dice(table, who, check), threshold)


def beating(table: Table, who: int, other: int, check: Check) -> float:
    dice = [check_dice(table, each, check) for each in (who, other)]
    attempts = [attempt_at(table, each, knack_for(table, each, check)) for each in (who, other)]
    if not any(talents.may_reroll(table, attempt) for attempt in attempts):
        return beats(*dice)
    pairs = zip(attempts, dice, strict=True)
    return higher(*(final_totals(table, each, own, least_usual(own)) for each, own in pairs))


def check_dice(table: Table, who: int, check: Check) -> Dice:
    return dice_for(table, knack_for(table, who, check), check_pool(table, who, check))
