"""What greedy thinks of first aid and the other remedies, on the scale of `worth`."""

from events.rollkeep.sheets import Check, Fighter, Options
from events.rollkeep.weapons import Hand
from events.rollkeep.wounds import Band, Body
from sim.plugin import Choice, Goal, SharedMove, Table, conditions, goal_of
from sim.plugin.conditions import Condition, has
from sim.plugin.worth import remedy_worth
from sim.systems.rollkeep.ai.estimates import usual_total
from sim.systems.rollkeep.ai.prospects import (
    FIRST_OF_ALL,
    POINTLESS,
    aid_threshold,
    chance_to_beat,
    chance_to_pass,
)
from sim.systems.rollkeep.rules.choices import Turn
from sim.systems.rollkeep.rules.weapons import is_wieldable

#: Percentages of a punch.
HELPING_UP, LEAVING_THE_FIGHT = 200, 25
#: Percentages: of the help itself, of an attack's appeal, and off the chance of treating wounds.
GOING_TO_HELP, EASING_WOUNDS, AID_LOST_TO_A_BAND = 90, 80, 8
#: With at least one chance in so many, aid for a condition is worth all that the layer says.
FAIR_CHANCE = 3


def worth_of_treating(table: Table, who: int, patient: int) -> int:
    options, body = table.row(Options), table.row(Body, patient)
    if not body.band:
        return POINTLESS
    healed = usual_total(options.first_aid_heals)
    chance = max(
        0, table.row(Fighter, who).aid_chance - AID_LOST_TO_A_BAND * table.row(Body, who).band
    )
    if body.band < Band.DOWN:
        return chance * healed * EASING_WOUNDS // 10
    excess = body.wounds - table.row(Fighter, patient).band_limits[Band.CRIPPLED]
    if conditions.is_out(table, patient) or 10 * excess > healed:
        return chance
    return table.row(Fighter, patient).punch * HELPING_UP * chance // 100


def worth_of_going_to_help(table: Table, who: int, patient: int) -> int:
    """Most of what the help would be worth."""
    if not conditions.needs_help(table, patient):
        return (
            worth_of_treating(table, who, patient) * GOING_TO_HELP // 100
            - table.row(Fighter, who).punch * LEAVING_THE_FIGHT
        )
    condition = Condition.DYING if has(table, patient, Condition.DYING) else Condition.BLEEDING
    aid = worth_of_remedy(table, who, Choice(SharedMove.FIRST_AID, patient, condition))
    return aid * GOING_TO_HELP // 100 - table.row(Fighter, who).punch * LEAVING_THE_FIGHT


def worth_of_remedy(table: Table, who: int, choice: Choice) -> int:
    """The layer's own figure, cut down for someone who is unlikely to manage it."""
    full = remedy_worth(table, who, choice)
    if choice.move == SharedMove.STAND and table.row(Turn).move:
        return FIRST_OF_ALL
    if choice.move == SharedMove.ESCAPE_GRAPPLE:
        if goal_of(table, who) == Goal.ESCAPE:
            return FIRST_OF_ALL
        pinned = not is_wieldable(table, who, table.row(Hand, who).weapon)
        return full * (1 + pinned) * chance_to_beat(table, who, choice.target, Check.GRAPPLE) // 100
    if choice.move != SharedMove.FIRST_AID:
        return full
    threshold = aid_threshold(table, choice)
    return (
        full * min(100, FAIR_CHANCE * chance_to_pass(table, who, Check.FIRST_AID, threshold)) // 100
    )
