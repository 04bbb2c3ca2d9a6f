"""What greedy thinks of each choice. `weights` gives the scale."""

from events.rollkeep.notes import Move
from sim.plugin import Choice, Table, conditions, kind_of
from sim.plugin.worth import POINTLESS
from sim.systems.rollkeep.ai.attacking import (
    called_shot_worth,
    draw_worth,
    offense_worth,
    reload_worth,
)
from sim.systems.rollkeep.ai.defending import dodge_worth, surrender_worth
from sim.systems.rollkeep.ai.estimates import FighterEstimate, estimates
from sim.systems.rollkeep.ai.helping import remedy_attempt_worth, treatment_worth
from sim.systems.rollkeep.ai.moving import walk_worth
from sim.systems.rollkeep.rules.moves import KINDS, Kind, spot_of

__all__ = ["estimates", "good_attack", "worth"]


def worth(table: Table, who: int, choice: Choice) -> int:
    move, kind = choice.move, kind_of(KINDS, choice.move)
    if kind == Kind.OFFENSE:
        return offense_worth(table, who, choice)
    if kind == Kind.SHOT:
        return called_shot_worth(table, who, choice.target, choice.option, spot_of(move))
    if kind == Kind.WALK:
        return walk_worth(table, who, choice)
    if kind == Kind.DEFENSE:
        return dodge_worth(table, who) if move == Move.DODGE else surrender_worth(table, who)
    if kind == Kind.READYING:
        if move == Move.DRAW:
            return draw_worth(table, who, choice.option)
        return reload_worth(table, who, choice.option)
    if kind == Kind.AID:
        return treatment_worth(table, who, choice.target)
    if kind == Kind.WAIT:
        return 0
    return remedy_attempt_worth(table, who, choice) if conditions.is_remedy(choice) else POINTLESS


def good_attack(table: Table, who: int) -> int:
    return 100 * table.row(FighterEstimate, who).wounds
