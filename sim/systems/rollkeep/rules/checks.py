"""Tests against a threshold, and opposed tests."""

from events.rollkeep import notes
from events.rollkeep.notes import Dice, Pool, Purpose, Reason
from events.rollkeep.sheets import Ability, Check, Fighter, Knack, Options, Traits
from events.rollkeep.wounds import Band, Body
from sim.plugin import Modified, Table, conditions, talents
from sim.plugin.talents import Attempt
from sim.systems.rollkeep.rules.dice import roll_and_keep, take_up, usual_total

PHYSICAL = (Ability.STRENGTH, Ability.AGILITY, Ability.ENDURANCE)
BY_SIGHT = (Check.AWARENESS, Check.FIRST_AID)
NO_THRESHOLD = -(10**6)


def adjust(table: Table, who: int, reason: Reason, dice: Pool) -> Pool:
    """Like `table.modifier`, for a modifier that may also change the dice kept."""
    if table.noting and (dice.rolled or dice.kept):
        table.note(Modified(who, reason, dice.rolled))
        table.modifier(who, Reason.KEPT, dice.kept)
    return dice


def wound_penalty(table: Table, who: int) -> int:
    band = table.row(Body, who).band
    return min(band, Band.CRIPPLED) + table.row(Traits, who).pain if band else 0


def knack_for(table: Table, who: int, check: Check) -> int:
    return table.row(Fighter, who).knacks + check


def fresh_pool(table: Table, who: int, knack: int) -> Pool:
    """Ability plus rank, keep rank, with all that the sheet adds."""
    if table.noting:
        for each in table.row(Knack, knack).adjustments:
            adjust(table, who, each.reason, each.dice)
    return table.row(Knack, knack).pool


def worn_pool(table: Table, who: int, knack: int) -> Pool:
    """The same, less wounds and fatigue."""
    pool, body = fresh_pool(table, who, knack), table.row(Body, who)
    if not (body.band or body.fatigue):
        return pool
    lost = wound_penalty(table, who)
    wounds = Pool(-lost, -lost if table.row(Options).wounds_lower_rank else 0)
    adjust(table, who, Reason.WOUNDS, wounds)
    fatigue = table.modifier(who, Reason.FATIGUE, -body.fatigue)
    return Pool(pool.rolled + wounds.rolled + fatigue, pool.kept + wounds.kept)


def attempt_at(table: Table, who: int, knack: int) -> Attempt:
    return Attempt(who, table.row(Knack, knack).number)


def talent_dice(table: Table, who: int, knack: int) -> int:
    return talents.modifier(table, attempt_at(table, who, knack))


def afflicted_pool(table: Table, who: int, knack: int, by_sight: bool) -> Pool:
    """The same, with what conditions and talents do to it."""
    pool, physical = worn_pool(table, who, knack), table.row(Knack, knack).ability in PHYSICAL
    extra = conditions.check_modifier(table, who, physical, by_sight)
    return pool.plus(Pool(extra + talent_dice(table, who, knack)))


def check_pool(table: Table, who: int, check: Check) -> Pool:
    return afflicted_pool(table, who, knack_for(table, who, check), check in BY_SIGHT)


def dice_for(table: Table, knack: int, pool: Pool) -> Dice:
    return take_up(pool, table.row(Options).ten_dice_rule, table.row(Knack, knack).explodes)


def tries_again(table: Table, attempt: Attempt, failed: bool) -> bool:
    """Call it after a first roll's verdict. If true, a second one has been opened."""
    talents.count_uses(table, attempt)
    if failed and talents.takes_reroll(table, attempt):
        table.rolling(attempt.who, Purpose.SECOND_TRY)
        return True
    return False


def roll_against(table: Table, who: int, knack: int, pool: Pool, threshold: int) -> int:
    """The margin: 0 or more succeeds."""
    dice = dice_for(table, knack, pool)
    total = roll_test(table, who, knack, dice, threshold)
    if tries_again(table, attempt_at(table, who, knack), total < threshold):
        total = roll_test(table, who, knack, dice, threshold)
    return total - threshold


def roll_score(table: Table, who: int, knack: int, pool: Pool) -> int:
    dice = dice_for(table, knack, pool)
    total = roll_test(table, who, knack, dice, NO_THRESHOLD)
    if talents.has_talents(table) and tries_again(
        table, attempt_at(table, who, knack), total < least_usual(dice)
    ):
        total = roll_test(table, who, knack, dice, NO_THRESHOLD)
    return total


def least_usual(dice: Dice) -> int:
    """A roll that has no threshold is worth a second try below this."""
    return usual_total(Pool(dice.rolled, dice.kept)) // 10 + dice.bonus


def roll_test(table: Table, who: int, knack: int, dice: Dice, threshold: int) -> int:
    total = roll_and_keep(table, who, dice)
    if table.noting and threshold == NO_THRESHOLD:
        table.note(notes.Scored(who, knack, dice, total))
    elif table.noting:
        table.note(notes.Tested(who, knack, dice, total, threshold))
    return total


def roll_amount(table: Table, who: int, listed: Pool, pool: Pool) -> int:
    """Damage and healing always explode, and take no penalties."""
    dice = take_up(pool, table.row(Options).ten_dice_rule, True)
    total = roll_and_keep(table, who, dice)
    if table.noting:
        table.note(notes.AmountRolled(who, listed, dice, total))
    return total


def passes(table: Table, who: int, purpose: Purpose, check: Check, threshold: int) -> bool:
    table.rolling(who, purpose)
    pool = check_pool(table, who, check)
    passed = roll_against(table, who, knack_for(table, who, check), pool, threshold) >= 0
    conditions.count_roll(table, who, passed)
    return passed


def score(table: Table, who: int, purpose: Purpose, check: Check) -> int:
    table.rolling(who, purpose)
    total = roll_score(table, who, knack_for(table, who, check), check_pool(table, who, check))
    conditions.spend_modifier(table, who)
    return total


def beats(table: Table, who: int, other: int, purpose: Purpose, check: Check) -> bool:
    """An opposed test. A tie changes nothing, so it goes to `other`."""
    won = score(table, who, purpose, check) > score(table, other, purpose, check)
    if not won:
        table.note(notes.Resisted(other, purpose))
    conditions.count_roll(table, who, won)
    return won
