"""The worth of an invocation: what it and those after it would change, less their price."""

from events.fate.aspects import FatePoints
from events.fate.notes import Move
from events.fate.sheets import NOTHING, Character, HouseRules, Poison, Track, Weapon
from sim.plugin import NOBODY, Choice, Goal, Table, goal_of, goals
from sim.plugin.worth import POINTLESS
from sim.systems.fate.ai.estimates import SURE
from sim.systems.fate.ai.weights import WEIGHTS
from sim.systems.fate.rules.defense import is_open_to
from sim.systems.fate.rules.invoking import ASPECT_BONUS, PLAIN_BONUS, Stake, Stakes
from sim.systems.fate.rules.minions import first_in_the_way, members_left, number_fleeing, soak
from sim.systems.fate.rules.poison import is_delivered, works_on
from sim.systems.fate.rules.pushing import shove_of
from sim.systems.fate.rules.stress import landing

#: By Severity, and by Shove.
HARMS = (0, WEIGHTS.stress, WEIGHTS.mild, WEIGHTS.moderate, WEIGHTS.severe, SURE)
SHOVES = (0, WEIGHTS.foe_tag, WEIGHTS.hanging, SURE, WEIGHTS.foe_tag)
#: The most invocations that are planned ahead.
LONGEST_RUN = 3


def invocation_worth(table: Table, who: int, choice: Choice) -> int:
    stakes = table.row(Stakes, who)
    sign = -1 if who == stakes.victim else 1
    first = gain = gain_of(choice, stakes)
    if (gain == 0) | ((sign < 0) & (stakes.margin < 0)):
        return POINTLESS
    points, aspects = table.row(FatePoints, who).left, stakes.aspects - (gain > PLAIN_BONUS)
    price = price_of(points) if choice.amount else WEIGHTS.free_tag
    points -= choice.amount
    now, share, best = outcome_worth(table, who, stakes, stakes.margin), share_of(table, who), 0
    if sign < 0 and now * share // 100 <= price:  # it is cheaper to take it
        return POINTLESS
    most = gain + ASPECT_BONUS * min(points, aspects) + PLAIN_BONUS * max(0, points - aspects)
    utmost = sign * (outcome_worth(table, who, stakes, stakes.margin + sign * most) - now)
    for _ in range(LONGEST_RUN):
        if utmost * share // 100 - price <= best:  # not even every point would pay
            break
        change = sign * max(0, gain - stakes.under_block)
        then = outcome_worth(table, who, stakes, stakes.margin + change)
        best = max(best, sign * (then - now) * share // 100 - price)
        if not points or not (aspects > 0 or table.row(HouseRules).plain_point_bonus):
            break
        gain += ASPECT_BONUS if aspects > 0 else PLAIN_BONUS
        price, points, aspects = price + price_of(points), points - 1, aspects - 1
    return best + first if best else POINTLESS


def gain_of(choice: Choice, stakes: Stakes) -> int:
    """A reroll counts only where its average beats the bonus; a plain point, only after aspects."""
    if choice.move == Move.REROLL:
        return -stakes.dice if -stakes.dice > ASPECT_BONUS else 0
    if choice.move == Move.SPEND_POINT:
        return 0 if stakes.aspects else PLAIN_BONUS
    return ASPECT_BONUS


def price_of(points: int) -> int:
    return max(WEIGHTS.cheapest_point, WEIGHTS.fate_point - WEIGHTS.spare_point * (points - 1))


def share_of(table: Table, who: int) -> int:
    """The percentage of a gain that counts: more with a goal at stake, less if it can be undone."""
    stakes = table.row(Stakes, who)
    if stakes.victim == NOBODY:
        return 100
    share = goals.importance(table, stakes.attacker, stakes.victim)
    can_answer = who != stakes.victim and table.row(FatePoints, stakes.victim).left > 0
    if can_answer and (stakes.stake == Stake.WORDS or not is_open_to(table, stakes.victim, who)):
        return share * WEIGHTS.answered // 100
    return share


def outcome_worth(table: Table, who: int, stakes: Stakes, margin: int) -> int:
    """What a margin would do, to the side that acts."""
    if margin < 0:
        return 0
    if stakes.stake == Stake.BLOW:
        return blow_harm(table, stakes.victim, stakes.weapon, margin)
    if stakes.stake == Stake.WORDS:
        return words_harm(table, stakes.victim, margin)
    if stakes.stake == Stake.PUSH:
        return SHOVES[shove_of(table, stakes.victim, margin)]
    if stakes.stake == Stake.WORK:
        return WEIGHTS.shift_of_work * min(margin, stakes.shifts) + SURE * (margin >= stakes.shifts)
    if stakes.stake == Stake.SPRINT:
        return arriving_worth(table, who) if margin >= stakes.shifts else 0
    if stakes.stake == Stake.POISON:
        return hit_harm(table, who, stakes.shifts, True)
    return WEIGHTS.success


def arriving_worth(table: Table, who: int) -> int:
    is_urgent = goal_of(table, who) == Goal.ESCAPE or goals.errand_of(table, who).percent > 100
    return WEIGHTS.good_attack if is_urgent else WEIGHTS.next_zone


def blow_harm(table: Table, target: int, row: int, margin: int) -> int:
    weapon, victim = table.row(Weapon, row), first_in_the_way(table, target)
    harm = hit_harm(table, victim, min(margin, weapon.most_shifts), weapon.single_target)
    poison = weapon.poison
    if (
        poison != NOTHING
        and is_delivered(table, poison, margin)
        and works_on(table, poison, victim)
    ):
        return min(SURE, harm + hit_harm(table, victim, table.row(Poison, poison).strength, True))
    return harm


def hit_harm(table: Table, victim: int, shifts: int, single_target: bool) -> int:
    if not shifts:
        return 0
    if table.row(Character, victim).quality:
        lost, _, _ = soak(table, victim, shifts, single_target)
        return minions_harm(table, victim, lost)
    _, severity = landing(table, victim, Track.HEALTH, shifts)
    return HARMS[severity]


def words_harm(table: Table, victim: int, margin: int) -> int:
    character = table.row(Character, victim)
    if character.quality:
        return minions_harm(table, victim, number_fleeing(margin, character.resistance))
    if margin < character.resistance:
        return 0
    _, severity = landing(table, victim, Track.SOCIAL, margin)
    return HARMS[severity]


def minions_harm(table: Table, group: int, lost: int) -> int:
    members = members_left(table, group)
    harm = WEIGHTS.minion * table.row(Character, group).quality * min(lost, members)
    return harm + WEIGHTS.last_minion * (lost >= members)
