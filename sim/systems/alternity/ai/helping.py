"""What greedy thinks of first aid and the other remedies."""

from events.alternity.sheets import Battlefield
from sim.plugin import Choice, SharedMove, Table, is_standing
from sim.plugin.conditions import Condition, has_own_dying_rules
from sim.plugin.worth import POINTLESS, remedy_worth
from sim.systems.alternity.ai.estimates import first_aid_chance
from sim.systems.alternity.ai.moving import keeps_down, odds_against
from sim.systems.alternity.ai.weights import WEIGHTS


def treatment_worth(table: Table, who: int, choice: Choice) -> int:
    if choice.move == SharedMove.STAND and keeps_down(table, who):
        return POINTLESS
    worth = remedy_worth(table, who, choice)
    if choice.move == SharedMove.ESCAPE_GRAPPLE:
        return worth * WEIGHTS.breaking_a_hold // 100
    if choice.move != SharedMove.FIRST_AID:
        return worth
    if odds_against(table, who) > WEIGHTS.outnumbered:
        worth = worth * WEIGHTS.aid_when_outnumbered // 12
    chance = first_aid_chance(
        table, who, WEIGHTS.steps_to_wake * (choice.option == Condition.UNCONSCIOUS)
    )
    own_dying = choice.option == Condition.DYING and has_own_dying_rules(table)
    # One who still stands will keep until there is a lull.
    can_wait = not table.row(Battlefield).hours_to_surgery or is_standing(table, choice.target)
    needless = own_dying and can_wait
    return WEIGHTS.any_chore if needless or chance < WEIGHTS.fair_chance else worth * chance // 1000
