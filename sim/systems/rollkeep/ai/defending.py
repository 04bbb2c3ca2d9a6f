"""What dodging and surrender are worth."""

from events.rollkeep.wounds import Band, Body
from sim.plugin import Clock, Goal, Side, Table, goal_of, goals, is_foe, is_standing, side_of
from sim.plugin.morale import heads_against, heads_with
from sim.plugin.worth import POINTLESS, in_attacks
from sim.systems.rollkeep.ai.weights import WEIGHTS
from sim.systems.rollkeep.rules.surveying import UNSEEN, Roster, Survey


def dodge_worth(table: Table, who: int) -> int:
    """Those too hurt to hit much do well to duck while a fitter ally shoots."""
    side, band = table.row(Side, side_of(table, who)), table.row(Body, who).band
    seen = table.row(Survey)
    if not seen.foes or not is_foe(table, seen.nearest, who):
        return POINTLESS
    if seen.nearest_metres >= UNSEEN:
        return WEIGHTS.idle_dodge
    percent = WEIGHTS.dodging_for_each_band * band
    if side.goal == Goal.SURVIVE:
        nearly_there = side.survive_rounds - table.row(Clock).round < WEIGHTS.last_rounds
        percent = WEIGHTS.last_stand if nearly_there else WEIGHTS.holding_out + percent
    elif goals.has_objectives(table) and goal_of(table, who) == Goal.SURVIVE:
        is_hunted = goals.is_decisive(table, seen.nearest, who)
        percent = WEIGHTS.last_stand if is_hunted else WEIGHTS.holding_out + percent
    elif not (band and has_a_fit_ally(table, who)):
        return WEIGHTS.idle_dodge
    return in_attacks(table, who, percent)


def has_a_fit_ally(table: Table, who: int) -> bool:
    """One who stands, with no wound penalty."""
    for ally in table.row(Roster, side_of(table, who)).members:
        if is_standing(table, ally) and not table.row(Body, ally).band:
            return True
    return False


def surrender_worth(table: Table, who: int) -> int:
    """Only for someone badly hurt, the last of their side, and far outnumbered."""
    if table.row(Body, who).band < Band.INJURED or goal_of(table, who) != Goal.DEFEAT:
        return POINTLESS
    own, foes = heads_with(table, who), heads_against(table, who)
    hopeless = own.standing + own.waiting == 1 and foes.standing >= WEIGHTS.hopeless_odds
    return WEIGHTS.urgent if hopeless else POINTLESS
