"""What greedy thinks of each choice. `weights` gives the scale."""

from events.rollkeep.notes import Move, Spot
from sim.plugin import (
    Choice,
    Goal,
    SharedMove,
    Table,
    are_enemies,
    conditions,
    goal_of,
    goals,
    maps,
    talents,
)
from sim.plugin.worth import POINTLESS
from sim.systems.rollkeep import rules
from sim.systems.rollkeep.ai import attacking
from sim.systems.rollkeep.ai.danger import Enemy, Expectation, Exposure, Outlook
from sim.systems.rollkeep.ai.defending import dodge_worth, surrender_worth
from sim.systems.rollkeep.ai.estimates import FighterEstimate, estimates
from sim.systems.rollkeep.ai.helping import (
    going_to_help_worth,
    remedy_attempt_worth,
    treatment_worth,
)
from sim.systems.rollkeep.ai.maps import aim_worth, map_move_worth
from sim.systems.rollkeep.ai.moving import closing_worth, following_worth, retreat_worth
from sim.systems.rollkeep.ai.tasks import task_pace
from sim.systems.rollkeep.ai.weights import WEIGHTS
from sim.systems.rollkeep.rules.movement import distance
from sim.systems.rollkeep.rules.surveying import Survey

__all__ = ["estimates", "good_attack", "task_pace", "worth"]

SCRATCH = {**rules.SCRATCH, Outlook: 1, Exposure: 1, Enemy: 1, Expectation: 1}


def worth(table: Table, who: int, choice: Choice) -> int:
    move, target = choice.move, choice.target
    if move == Move.ATTACK:
        metres = distance(table, who, target)
        return attacking.attack_worth(table, who, target, choice.option, metres)
    if move == Move.WAIT:
        return 0
    if move == Move.APPROACH:
        if keeps_hold(table, who):
            return POINTLESS
        if are_enemies(table, who, target):
            return closing_worth(table, who, target)
        return going_to_help_worth(table, who, target)
    if move == Move.RETREAT:
        return POINTLESS if keeps_hold(table, who) else retreat_worth(table, who, target)
    if move == Move.BODY_SHOT:
        return 0
    if move == Move.LIMB_SHOT:
        return attacking.called_shot_worth(table, who, target, choice.option, Spot.LIMB)
    if move == Move.HEAD_SHOT:
        return attacking.called_shot_worth(table, who, target, choice.option, Spot.HEAD)
    if move == Move.DODGE:
        return dodge_worth(table, who)
    if move == Move.AIM:
        return aim_worth(table, who)
    if move == Move.TREAT:
        return treatment_worth(table, who, target)
    if move == Move.GRAPPLE:
        return attacking.grapple_worth(table, who, target)
    if move == Move.THROW:
        return attacking.throw_worth(table, who, target)
    if move == Move.DRAW:
        return attacking.draw_worth(table, who, choice.option)
    if move == Move.RELOAD:
        return attacking.reload_worth(table, who, choice.option)
    if move == Move.SURRENDER:
        return surrender_worth(table, who)
    return WEIGHTS.urgent if move == Move.FLEE else shared_worth(table, who, choice)


def keeps_hold(table: Table, who: int) -> bool:
    return table.row(Survey).holds_a_foe and goal_of(table, who) != Goal.ESCAPE


def shared_worth(table: Table, who: int, choice: Choice) -> int:
    if talents.is_talent_choice(choice):
        return talents.talent_worth(choice)
    if conditions.is_remedy(choice):
        return remedy_attempt_worth(table, who, choice)
    if choice.move == SharedMove.GO and keeps_hold(table, who):
        return POINTLESS
    if choice.move == SharedMove.FOLLOW and choice.target == goals.ward_of(table, who):
        return following_worth(table, who, choice)
    if maps.is_map_move(table, choice):
        return map_move_worth(table, who, choice)
    return goals.goal_worth(table, who, choice) if goals.has_objectives(table) else POINTLESS


def good_attack(table: Table, who: int) -> int:
    return 100 * table.row(FighterEstimate, who).wounds
