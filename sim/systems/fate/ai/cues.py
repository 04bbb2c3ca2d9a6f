"""What a practised player notices of an invocation, beside greedy's opinion of its price."""

from events.fate.notes import Move
from sim.plugin import NOBODY, Choice, Table, kind_of
from sim.systems.fate.ai.estimates import SURE
from sim.systems.fate.ai.memos import Reach, question_to
from sim.systems.fate.ai.outcomes import outcome_worth
from sim.systems.fate.ai.reserves import reserve_of
from sim.systems.fate.ai.weights import WEIGHTS
from sim.systems.fate.rules.invoking import ASPECT_BONUS, PLAIN_BONUS, Stake, Stakes
from sim.systems.fate.rules.moves import KINDS, Kind

#: A bit for each, from the lowest.
CUES = (
    "it changes nothing by itself",
    "it changes a little",
    "it is worth a consequence",
    "it is decisive",
    "defending",
    "invoking can cause a consequence, unless answered",
    "invoking can cause a consequence, whatever the answer",
    "invoking can take the foe out, unless answered",
    "invoking can take the foe out, whatever the answer",
    "invoking can avoid a consequence, unless answered",
    "invoking can avoid a consequence, whatever the answer",
    "invoking can avoid being taken out, unless answered",
    "invoking can avoid being taken out, whatever the answer",
)
#: The bits at which those of a run of invocations begin.
DEFENDING, OF_AN_ATTACK, OF_A_DEFENSE = 4, 5, 9
#: The sizes of a change, which are also its bits.
CONSEQUENCE, DECISIVE = 2, 3


def cues(table: Table, who: int, choice: Choice) -> int:
    # A pass also ends a turn, so the first choice on offer says which question this is.
    move = table.row(Choice, 0).move if choice.move == Move.PASS else choice.move
    if kind_of(KINDS, move) != Kind.INVOCATION:
        return 0
    if table.row(Reach, who).question != question_to(table, who):
        table.put(who, reach_of(table, who))
    stakes, reach = table.row(Stakes, who), table.row(Reach, who)
    if choice.move == Move.PASS:
        return reach.cues
    gain = PLAIN_BONUS if choice.move == Move.SPEND_POINT else ASPECT_BONUS
    if choice.move == Move.REROLL:
        gain = -(stakes.defense.dice if who == stakes.victim else stakes.attack.dice)
    return reach.cues | 1 << size_of_change(table, who, reach.now, gain)


def reach_of(table: Table, who: int) -> Reach:
    """What all of their invocations would do to an attack, alone and against all of the foe's."""
    stakes = table.row(Stakes, who)
    defends, now = who == stakes.victim, outcome_worth(table, who, stakes, stakes.margin)
    if stakes.stake not in (Stake.BLOW, Stake.WORDS, Stake.PUSH):
        return Reach(question_to(table, who), now, defends << DEFENDING)
    foe = stakes.attacker if defends else stakes.victim
    own = reserve_of(table, who, foe, stakes.defense if defends else stakes.attack, False).shifts
    unanswered = answered = size_of_change(table, who, now, own)
    if foe != NOBODY and unanswered >= CONSEQUENCE:
        theirs = reserve_of(table, foe, who, stakes.attack if defends else stakes.defense, True)
        answered = size_of_change(table, who, now, own - theirs.shifts)
    bits, first = defends << DEFENDING, OF_A_DEFENSE if defends else OF_AN_ATTACK
    if unanswered >= CONSEQUENCE:
        bits |= 1 << first + (answered >= CONSEQUENCE)
    if unanswered == DECISIVE:
        bits |= 1 << first + 2 + (answered == DECISIVE)
    return Reach(question_to(table, who), now, bits)


def size_of_change(table: Table, who: int, now: int, shifts: int) -> int:
    """From the outcome that is worth `now`, by so many more shifts for their own roll."""
    if shifts <= 0:
        return 0
    stakes = table.row(Stakes, who)
    margin = stakes.margin + (-shifts if who == stakes.victim else shifts)
    after = outcome_worth(table, who, stakes, margin)
    if (after >= SURE) != (now >= SURE):
        return DECISIVE
    return (after != now) + (abs(after - now) >= WEIGHTS.mild - WEIGHTS.stress)
