"""What greedy thinks of each choice. `weights` gives the scale."""

from events.rollkeep.notes import Move
from sim.plugin import (
    Choice,
    Goal,
    SharedMove,
    Table,
    are_enemies,
    conditions,
    goal_of,
    goals,
    kind_of,
    maps,
    talents,
)
from sim.plugin.worth import POINTLESS
from sim.systems.rollkeep.ai import attacking
from sim.systems.rollkeep.ai.defending import dodge_worth, surrender_worth
from sim.systems.rollkeep.ai.estimates import FighterEstimate, estimates
from sim.systems.rollkeep.ai.helping import (
    going_to_help_worth,
    remedy_attempt_worth,
    treatment_worth,
)
from sim.systems.rollkeep.ai.maps import map_move_worth
from sim.systems.rollkeep.ai.moving import closing_worth, is_holding, retreat_worth
from sim.systems.rollkeep.ai.tasks import task_pace
from sim.systems.rollkeep.ai.weights import WEIGHTS
from sim.systems.rollkeep.rules.movement import distance
from sim.systems.rollkeep.rules.moves import KINDS, Kind, spot_of

__all__ = ["estimates", "good_attack", "task_pace", "worth"]


def worth(table: Table, who: int, choice: Choice) -> int:
    move, target, kind = choice.move, choice.target, kind_of(KINDS, choice.move)
    if move == Move.ATTACK:
        metres = distance(table, who, target)
        return attacking.attack_worth(table, who, target, choice.option, metres)
    if kind == Kind.SHOT:
        return attacking.called_shot_worth(table, who, target, choice.option, spot_of(move))
    walks = move in (Move.APPROACH, Move.RETREAT) or move == SharedMove.GO
    if walks and is_holding(table, who) and goal_of(table, who) != Goal.ESCAPE:
        return POINTLESS
    if move == Move.APPROACH:
        if are_enemies(table, who, target):
            return closing_worth(table, who, target)
        return going_to_help_worth(table, who, target)
    if kind == Kind.WALK:
        return WEIGHTS.urgent if move == Move.FLEE else retreat_worth(table, who, target)
    if kind == Kind.DEFENSE:
        return dodge_worth(table, who) if move == Move.DODGE else surrender_worth(table, who)
    if move == Move.AIM:
        return attacking.aim_worth(table, who)
    if move == Move.GRAPPLE:
        return attacking.grapple_worth(table, who, target)
    if move == Move.THROW:
        return attacking.throw_worth(table, who, target)
    if move == Move.DRAW:
        return attacking.draw_worth(table, who, choice.option)
    if move == Move.RELOAD:
        return attacking.reload_worth(table, who, choice.option)
    if kind == Kind.AID:
        return treatment_worth(table, who, choice.target)
    if kind == Kind.WAIT:
        return 0
    if talents.is_talent_choice(choice):
        return talents.talent_worth(choice)
    if conditions.is_remedy(choice):
        return remedy_attempt_worth(table, who, choice)
    if move == SharedMove.FOLLOW and target == goals.ward_of(table, who):
        return max(WEIGHTS.keeping_up, goals.goal_worth(table, who, choice))
    if maps.is_map_move(table, choice):
        return map_move_worth(table, who, choice)
    return goals.goal_worth(table, who, choice) if goals.has_objectives(table) else POINTLESS


def good_attack(table: Table, who: int) -> int:
    return 100 * table.row(FighterEstimate, who).wounds
