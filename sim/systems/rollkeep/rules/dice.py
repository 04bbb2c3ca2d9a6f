"""XkY: roll X ten-sided dice, explode the tens, and add up the highest Y."""

from events.rollkeep.notes import Chain, Dice, Kept, Pool
from sim.plugin import Table, record

D10 = 10
#: The ten-dice rule.
DICE_LIMIT, ROLLED_FOR_ONE_KEPT, BONUS_FOR_A_SPARE_DIE = 10, 2, 2
#: No roll of a fight throws more, so that the count of one face fits in BITS_FOR_A_FACE.
MOST_ROLLED = 60
BITS_FOR_A_FACE = 6
#: By what a die shows: one more in the count of that face, and of each lower one.
REACHED = tuple(sum(1 << BITS_FOR_A_FACE * face for face in range(top)) for top in range(D10 + 1))
#: The means of pools up to this size are looked up; a larger one counts as this.
LARGEST = 24


@record
class Exploded:
    """Scratch: the dice of one roll that went past ten, highest first."""

    value: int = 0


def take_up(pool: Pool, ten_dice_rule: bool, explodes: bool, most: int = MOST_ROLLED) -> Dice:
    """Once all modifiers are in: at least 1k1, and never more kept than rolled."""
    rolled = max(1, pool.rolled)
    kept = max(1, min(pool.kept, rolled))
    if not ten_dice_rule or rolled <= DICE_LIMIT:
        return Dice(min(rolled, most), min(kept, most), 0, explodes)
    spare = rolled - DICE_LIMIT
    gained = min(spare // ROLLED_FOR_ONE_KEPT, max(0, DICE_LIMIT - kept))
    kept, spare = kept + gained, spare - gained * ROLLED_FOR_ONE_KEPT
    if kept < DICE_LIMIT:
        return Dice(DICE_LIMIT, kept, 0, explodes)
    bonus = BONUS_FOR_A_SPARE_DIE * (spare + kept - DICE_LIMIT)
    return Dice(DICE_LIMIT, DICE_LIMIT, bonus, explodes)


def roll_and_keep(table: Table, who: int, dice: Dice) -> int:
    """Sorting is the slow part of a roll, so plain faces are only counted, all in one int."""
    counts, exploded = 0, 0
    for _ in range(dice.rolled):
        value = table.roll(who, D10)
        if value == D10 and dice.explodes:
            value = explode(table, who)
            rank_exploded(table, exploded, value)
            exploded += 1
        else:
            counts += REACHED[value]
        if table.noting:
            table.note(Chain(who, (value - 1) // D10, value))
    total, plain = dice.bonus, max(0, dice.kept - exploded)
    for place in range(dice.kept - plain):
        total += table.row(Exploded, place).value
        if table.noting:
            table.note(Kept(who, table.row(Exploded, place).value))
    if table.noting:
        for place in range(plain):
            table.note(Kept(who, highest(counts, place + 1) - highest(counts, place)))
    return total + highest(counts, plain)


def highest(counts: int, dice: int) -> int:
    """The sum of so many of the highest dice: each adds 1 for every face that it reaches."""
    total = 0
    for face in range(D10):
        total += min(dice, counts >> BITS_FOR_A_FACE * face & (1 << BITS_FOR_A_FACE) - 1)
    return total


def explode(table: Table, who: int) -> int:
    """The whole chain of a die that has just shown 10."""
    value, face = D10, D10
    while face == D10:
        face = table.roll(who, D10)
        value += face
    return value


def rank_exploded(table: Table, ranked: int, value: int) -> None:
    place = ranked
    while place and table.row(Exploded, place - 1).value < value:
        table.put(place, table.row(Exploded, place - 1))
        place -= 1
    table.put(place, Exploded(value))


def mean_in_tenths(rolled: int, kept: int) -> int:
    """The highest of evenly spread dice, plus what exploding adds."""
    return 105 * kept - 50 * kept * (kept + 1) // (rolled + 1) + 6 * rolled


MEANS = tuple(
    tuple(mean_in_tenths(max(1, rolled), max(1, min(kept, rolled))) for kept in range(LARGEST + 1))
    for rolled in range(LARGEST + 1)
)


def usual_total(pool: Pool) -> int:
    """Roughly, in tenths: enough to tell the better of two pools."""
    return MEANS[max(0, min(LARGEST, pool.rolled))][max(0, min(LARGEST, pool.kept))]
