"""What the actions against conditions are worth, if they succeed."""

from events.conditions.sheets import Condition
from events.core.notes import Choice, SharedMove
from sim.conditions.queries import level_of
from sim.engine.table import Table
from sim.worth.scale import POINTLESS, in_attacks

#: Percentages of a good attack.
AID_THE_DYING, WAKE_AN_ALLY, AID_EACH_BLEEDING_LEVEL = 160, 110, 42
ESCAPING, STANDING_UP, RESTARTING = 70, 60, 200


def remedy_worth(table: Table, who: int, choice: Choice) -> int:
    return in_attacks(table, who, remedy_percent(table, choice))


def remedy_percent(table: Table, choice: Choice) -> int:
    if choice.move == SharedMove.FIRST_AID and choice.option == Condition.BLEEDING:
        return AID_EACH_BLEEDING_LEVEL * level_of(table, choice.target, Condition.BLEEDING)
    if choice.move == SharedMove.FIRST_AID:
        return AID_THE_DYING if choice.option == Condition.DYING else WAKE_AN_ALLY
    if choice.move == SharedMove.ESCAPE_GRAPPLE:
        return ESCAPING
    if choice.move == SharedMove.RESTART:
        return RESTARTING
    return STANDING_UP if choice.move == SharedMove.STAND else POINTLESS
