"""The exact chance of each choice on offer, for whoever plays at the table."""

from events.rollkeep.notes import Dice, Move
from events.rollkeep.sheets import Check, Options, Weapon
from sim.plugin import Choice, SharedMove, Table
from sim.plugin.conditions import first_aid_trial
from sim.systems.rollkeep.odds.totals import at_least, beats
from sim.systems.rollkeep.rules.attacks import attack_pool, has_aimed, threshold_to_hit
from sim.systems.rollkeep.rules.checks import check_pool, dice_for, knack_for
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
        return at_least(dice_for(table, table.row(Weapon, weapon).knack, pool), needed)
    if move in OPPOSED:
        return beats(*(check_dice(table, each, OPPOSED[move]) for each in (who, target)))
    if move == SharedMove.FIRST_AID:
        needed = first_aid_trial(table, choice).difficulty
        return at_least(check_dice(table, who, Check.FIRST_AID), needed)
    tests: dict[int, tuple[Check, int]] = {
        Move.DRAW: (Check.FAST_DRAW, options.ready_threshold),
        Move.RELOAD: (Check.SPEED_LOAD, options.ready_threshold),
        Move.TREAT: (Check.FIRST_AID, options.first_aid_threshold),
    }
    if move not in tests:
        return None
    check, threshold = tests[move]
    return at_least(check_dice(table, who, check), threshold)


def check_dice(table: Table, who: int, check: Check) -> Dice:
    return dice_for(table, knack_for(table, who, check), check_pool(table, who, check))
