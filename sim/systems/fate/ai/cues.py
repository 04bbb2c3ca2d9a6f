"""What a practised player notices of an invocation, beside greedy's opinion of its price."""

from events.fate.notes import Move
from sim.plugin import Choice, Table, kind_of
from sim.systems.fate.ai.estimates import SURE
from sim.systems.fate.ai.outcomes import outcome_worth
from sim.systems.fate.ai.weights import WEIGHTS
from sim.systems.fate.rules.invoking import ASPECT_BONUS, PLAIN_BONUS, Stakes
from sim.systems.fate.rules.moves import KINDS, Kind

#: A bit for each, from the lowest.
CUES = (
    "it changes nothing by itself",
    "it changes a little",
    "it is worth a consequence",
    "it decides who is taken out",
    "one more invocation would be worth a consequence",
    "defending",
)


def cues(table: Table, who: int, choice: Choice) -> int:
    if kind_of(KINDS, choice.move) != Kind.INVOCATION:
        return 0
    stakes = table.row(Stakes, who)
    defends = who == stakes.victim
    gain = PLAIN_BONUS if choice.move == Move.SPEND_POINT else ASPECT_BONUS
    if choice.move == Move.REROLL:
        gain = max(0, -(stakes.defense.dice if defends else stakes.attack.dice))
    sign, now = -1 if defends else 1, outcome_worth(table, who, stakes, stakes.margin)
    first = outcome_worth(table, who, stakes, stakes.margin + sign * gain)
    second = outcome_worth(table, who, stakes, stakes.margin + sign * (gain + ASPECT_BONUS))
    change, decides = abs(first - now), (first >= SURE) != (now >= SURE)
    size = 3 if decides else (change > 0) + (change >= WEIGHTS.mild - WEIGHTS.stress)
    return 1 << size | (abs(second - first) >= WEIGHTS.mild - WEIGHTS.stress) << 4 | defends << 5
