"""The worth of an invocation: what it and those after it would gain, against the best answer."""

from events.fate.defense import Guard, Intent
from events.fate.notes import Move
from sim.plugin import NOBODY, Choice, Combatant, Table, evolve, goals, is_standing, record
from sim.plugin.turns import has_acted
from sim.plugin.worth import POINTLESS
from sim.systems.fate.ai.dangers import Danger
from sim.systems.fate.ai.estimates import SURE
from sim.systems.fate.ai.memos import Bids, question_to
from sim.systems.fate.ai.outcomes import outcome_worth
from sim.systems.fate.ai.prices import Bidder, bidder_of
from sim.systems.fate.ai.priorities import is_sideshow
from sim.systems.fate.ai.reserves import Reserve, reserve_of
from sim.systems.fate.ai.weights import WEIGHTS
from sim.systems.fate.rules.invoking import ASPECT_BONUS, Stake, Stakes
from sim.systems.fate.rules.rolls import DICE, ways_to_roll

#: The most invocations of either side that are planned ahead.
LONGEST_RUN = 6
#: By the dice's total, from either end.
WAYS = tuple(ways_to_roll(DICE).values())
ALL_WAYS = sum(WAYS)
#: Three equal chances with the mean and the variance of the dice, best first.
LIKELY_DICE = (2, 0, -2)
BEYOND_ANY = 1 << 30


@record
class Bidding:
    attacker: Bidder
    defender: Bidder = Bidder()
    share: int = 100  # percent of the outcome's worth
    lasting: int = 0  # worth of each shift of Defense against the attacks to come
    passing: int = 0  # worth to the attacker of things as they stand


def invocation_worth(table: Table, who: int, choice: Choice) -> int:
    """A free tag comes before a point, and an aspect before a plain point."""
    if table.row(Bids, who).question != question_to(table, who):
        table.put(who, bids_of(table, who))
    bids = table.row(Bids, who)
    worth = bids.reroll if choice.move == Move.REROLL else bids.bonus
    if choice.move == Move.SPEND_POINT and bids.has_aspect:
        return min(worth, 0) + POINTLESS
    return worth - (bids.has_tag and choice.amount > 0)


def bids_of(table: Table, who: int) -> Bids:
    stakes, question = table.row(Stakes, who), question_to(table, who)
    defends, now = who == stakes.victim, outcome_worth(table, who, stakes, stakes.margin)
    if now < WEIGHTS.trifle if defends else now >= SURE:
        return Bids(question)
    roll, sign = (stakes.defense, -1) if defends else (stakes.attack, 1)
    own = reserve_of(table, who, stakes.attacker if defends else stakes.victim, roll, False)
    utmost = outcome_worth(table, who, stakes, stakes.margin + sign * own.shifts)
    # New dice can beat the bonus after a bad roll, and as a last hope after most.
    is_doomed = defends and utmost >= SURE
    has_aspect = own.tags + own.aspects > 0
    rerolls = has_aspect and (DICE if is_doomed else 1) - roll.dice > ASPECT_BONUS
    helps = sign * (utmost - now) >= WEIGHTS.trifle
    if not helps and not rerolls:
        return Bids(question)
    bidding = bidding_of(table, who, own, now)
    bonus = plan_gain(table, who, bidding, 0, 0) if helps else 0
    reroll = 0
    if rerolls and is_doomed:
        reroll = last_hope_gain(table, who, bidding, roll.dice)
    elif rerolls:
        reroll = reroll_gain(table, who, bidding, roll.dice, bonus)
    return Bids(question, bonus - 1, reroll - 1, own.tags > 0, has_aspect)


def bidding_of(table: Table, who: int, own: Reserve, now: int) -> Bidding:
    stakes = table.row(Stakes, who)
    attacker, victim = stakes.attacker, stakes.victim
    attack = own if who == attacker else reserve_of(table, attacker, victim, stakes.attack, True)
    bidder = bidder_of(table, attacker, attack, stakes, who != attacker)
    if victim == NOBODY:
        return Bidding(bidder, passing=now)
    defense = own if who == victim else reserve_of(table, victim, attacker, stakes.defense, True)
    lasts = stakes.stake != Stake.WORDS and table.row(Guard, victim).avoided > 1
    lasting = WEIGHTS.lasting * attacks_to_come(table, victim) if lasts and defense.size else 0
    importance = goals.importance(table, attacker, victim)
    importance = min(importance, 100 + (importance - 100) * WEIGHTS.goal_at_stake // 100)
    least = 100 * goals.is_decisive(table, attacker, victim)  # however harmless they are
    share = max(least, table.row(Danger, victim).percent) * importance // 100
    if who == attacker and goals.has_objectives(table) and is_sideshow(table, who, victim):
        share = share * WEIGHTS.sideshow // 100
    passing = now * share // 100 + WEIGHTS.finishing * (now >= SURE)
    defender = bidder_of(table, victim, defense, stakes, who != victim)
    return Bidding(bidder, defender, share, lasting, passing)


def attacks_to_come(table: Table, who: int) -> int:
    count = 0
    for other in range(table.count(Combatant)):
        count += is_to_attack(table, other, who)
    return count


def is_to_attack(table: Table, attacker: int, who: int) -> bool:
    """In this round, and against the Defense of `who`."""
    intent = table.row(Intent, attacker)
    is_faced = intent.target == who and not intent.ignored
    return is_faced and is_standing(table, attacker) and not has_acted(table, attacker)


def reroll_gain(table: Table, who: int, bidding: Bidding, dice: int, rival: int) -> int:
    """Over LIKELY_DICE, until the rest could not make it gain more than its `rival`."""
    total, left = 0, len(LIKELY_DICE)
    for rolled in LIKELY_DICE:
        too_little = (rival * len(LIKELY_DICE) - total) // left
        gain = plan_gain(table, who, bidding, rolled - dice - ASPECT_BONUS, too_little)
        if gain == too_little:
            return 0
        total, left = total + gain, left - 1
    return total // len(LIKELY_DICE)


def last_hope_gain(table: Table, who: int, bidding: Bidding, dice: int) -> int:
    """Of a reroll, where the best dice count however rare, and those that fail lose nothing."""
    total = 0
    for index, ways in enumerate(WAYS):
        gain = plan_gain(table, who, bidding, DICE - index - dice - ASPECT_BONUS, 0)
        if not gain:
            break
        total += ways * gain
    return total // ALL_WAYS


def plan_gain(table: Table, who: int, bidding: Bidding, change: int, least: int) -> int:
    """Over passing, of the best run of invocations against the best answer; at least `least`."""
    stakes = table.row(Stakes, who)
    defends = who == stakes.victim
    own, other = bidding.attacker.reserve.size, bidding.defender.reserve.size
    own, other = (other, own) if defends else (own, other)
    best, answers = least, min(other, LONGEST_RUN)
    for made in range(1, min(own, LONGEST_RUN) + 1):
        gain = BEYOND_ANY
        for tried in range(answers + 1):
            met = answers if tried == 1 else max(0, tried - 1)  # none and all are tried first
            attacks, defenses = (met, made) if defends else (made, met)
            ending = ending_worth(table, who, stakes, bidding, attacks, defenses, change)
            gain = min(gain, bidding.passing - ending if defends else ending - bidding.passing)
            if gain <= best:
                break
        best = max(best, gain)
    return best


def ending_worth(
    table: Table,
    who: int,
    stakes: Stakes,
    bidding: Bidding,
    attacks: int,
    defenses: int,
    change: int,
) -> int:
    """To the attacker, after so many invocations each, and a `change` to the dice of `who`."""
    attacker, defender = bidding.attacker, bidding.defender
    defends = who == stakes.victim
    raised = defender.reserve.shifts_of(defenses) + change * defends
    effort = stakes.attack.total + attacker.reserve.shifts_of(attacks) + change * (not defends)
    margin = effort - evolve(stakes.defense, total=stakes.defense.total + raised).met
    outcome = outcome_worth(table, who, stakes, margin)
    worth = outcome * bidding.share // 100
    if outcome >= SURE and stakes.victim != NOBODY:  # the victim's points and tags count no more
        return worth + WEIGHTS.finishing - attacker.cost_of_points(attacks)
    worth += defender.cost_of(defenses) - bidding.lasting * raised
    return worth - attacker.cost_of(attacks)
