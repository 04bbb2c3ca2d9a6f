"""What first aid and the other remedies are worth."""

from events.rollkeep.sheets import Check, Fighter, Options
from events.rollkeep.wounds import Band, Body
from sim.plugin import Choice, Goal, SharedMove, Table, conditions, goal_of
from sim.plugin.conditions import Condition, has
from sim.plugin.worth import POINTLESS, in_attacks, remedy_worth
from sim.systems.rollkeep.ai.attacking import freedom_worth
from sim.systems.rollkeep.ai.estimates import FighterEstimate, chance_to_beat, chance_to_pass
from sim.systems.rollkeep.ai.weights import WEIGHTS
from sim.systems.rollkeep.rules.choices import Turn
from sim.systems.rollkeep.rules.dice import usual_total


def treatment_worth(table: Table, who: int, patient: int) -> int:
    options, body = table.row(Options), table.row(Body, patient)
    if not body.band or not table.row(FighterEstimate, who).nurses:
        return POINTLESS
    healed = usual_total(options.first_aid_heals)
    lost = WEIGHTS.aid_lost_to_a_band * table.row(Body, who).band
    chance = max(0, table.row(FighterEstimate, who).aid_chance - lost)
    if body.band < Band.DOWN:
        return chance * healed * WEIGHTS.easing_wounds // 10
    excess = body.wounds - table.row(Fighter, patient).band_limits[Band.CRIPPLED]
    if conditions.is_out(table, patient) or 10 * excess > healed:
        return chance
    return in_attacks(table, patient, WEIGHTS.helping_up) * chance // 100


def going_to_help_worth(table: Table, who: int, patient: int) -> int:
    """Most of what the help would be worth."""
    if conditions.needs_help(table, patient):
        bleeds = has(table, patient, Condition.BLEEDING)
        condition = Condition.BLEEDING if bleeds else Condition.DYING
        aid = remedy_attempt_worth(table, who, Choice(SharedMove.FIRST_AID, patient, condition))
    else:
        aid = treatment_worth(table, who, patient)
    return aid * WEIGHTS.going_to_help // 100 - in_attacks(table, who, WEIGHTS.leaving_the_fight)


def remedy_attempt_worth(table: Table, who: int, choice: Choice) -> int:
    """The layer's own figure, cut down for someone who is unlikely to manage it."""
    full = remedy_worth(table, who, choice)
    if choice.move == SharedMove.STAND and table.row(Turn).move:
        return WEIGHTS.urgent
    if choice.move == SharedMove.ESCAPE_GRAPPLE:
        if goal_of(table, who) == Goal.ESCAPE:
            return WEIGHTS.urgent
        chance = chance_to_beat(table, who, choice.target, Check.GRAPPLE)
        return freedom_worth(table, who, choice.target) * chance // 100
    if choice.move != SharedMove.FIRST_AID:
        return full
    if not table.row(FighterEstimate, who).nurses:
        return POINTLESS
    if has(table, choice.target, Condition.DYING) and has(table, choice.target, Condition.BLEEDING):
        # Steadied first, they would only bleed into dying again.
        dying = remedy_worth(table, who, Choice(choice.move, choice.target, Condition.DYING))
        full = dying * (choice.option == Condition.BLEEDING)
    threshold = conditions.first_aid_trial(table, choice).difficulty
    chance = chance_to_pass(table, who, Check.FIRST_AID, threshold)
    span = WEIGHTS.fair_chance - WEIGHTS.slim_chance
    return max(1, full * min(span, chance - WEIGHTS.slim_chance) // span)
