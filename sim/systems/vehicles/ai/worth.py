"""What each choice is worth to the automated player, by the kind of its move."""

from events.vehicles.notes import Move
from events.vehicles.sheets import Crew
from sim.plugin import Choice, SharedMove, Table, goals, kind_of, talents
from sim.plugin.worth import POINTLESS, remedy_worth
from sim.systems.vehicles import rules
from sim.systems.vehicles.ai import (
    attacking,
    buying,
    chasing,
    defending,
    helping,
    maneuvering,
    moving,
    slots,
    turning,
    wishes,
)
from sim.systems.vehicles.ai.cues import cues
from sim.systems.vehicles.ai.estimates import estimates
from sim.systems.vehicles.ai.weights import WEIGHTS
from sim.systems.vehicles.rules.checks import strength
from sim.systems.vehicles.rules.dice import DIFFICULTY_MEAN
from sim.systems.vehicles.rules.moves import KINDS, Kind
from sim.systems.vehicles.rules.turn_state import Turn

__all__ = ["cues", "estimates", "good_attack", "worth"]

SCRATCH = {**rules.SCRATCH, wishes.Wish: 1, wishes.Quarry: 1, turning.Broadsides: 1}


def worth(table: Table, who: int, choice: Choice) -> int:
    kind = kind_of(KINDS, choice.move)
    if kind == Kind.ADVANTAGE:
        return buying.advantage_worth(table, who, choice)
    if kind == Kind.THREAT:
        return buying.threat_worth(table, who, choice)
    if kind == Kind.DETAIL:
        return detail_worth(table, who, choice)
    if kind == Kind.ATTACK:
        return attacking.attack_worth(table, who, choice.target)
    if kind == Kind.PILOT_MANEUVER:
        return maneuvering.piloting_worth(table, who, choice)
    if kind == Kind.CREW_MANEUVER:
        return maneuvering.crew_maneuver_worth(table, who, choice)
    if kind == Kind.HELM_ACTION:
        return chasing.helm_action_worth(table, who, choice)
    if kind == Kind.REPAIR:
        return helping.repair_worth(table, who, table.row(Crew, who).ship, choice)
    if kind == Kind.SUPPORT:
        return helping.support_worth(table, who, choice)
    if choice.move == SharedMove.TAKE_SLOT:
        return slots.slot_worth(table, choice.target)
    return 0 if kind == Kind.END_TURN else shared_worth(table, who, choice)


def shared_worth(table: Table, who: int, choice: Choice) -> int:
    if talents.is_talent_choice(choice):
        return talents.talent_worth(choice)
    if goals.is_journey(choice):
        return maneuvering.journey_worth(table, who, choice)
    if choice.move == SharedMove.COWER and table.row(Turn, who).maneuvers:
        return POINTLESS
    if goals.is_deed(choice):
        return goals.goal_worth(table, who, choice)
    return remedy_worth(table, who, choice)


def detail_worth(table: Table, who: int, choice: Choice) -> int:
    move = choice.move
    if move in (Move.PASS, Move.GIVE_UP_ACTION):
        return 0
    if move == Move.ZONE:
        return defending.zone_worth(table, who, choice)
    if move == Move.WEAPON:
        return attacking.weapon_worth(table, who, choice)
    if move == Move.COMPONENT:
        return attacking.component_worth(table, who, choice)
    if move == Move.MOVE:
        return moving.steps_worth(table, who, choice.amount)
    if move == Move.BEARING:
        return turning.bearing_worth(table, who, choice)
    if move == Move.UPGRADES:
        return defending.upgrades_worth(table, who, choice.amount)
    if move == Move.SHIFT:
        return defending.shifting_worth(table, who, choice)
    if move == Move.SKILL:
        return strength(table, who, choice.option) - DIFFICULTY_MEAN * choice.amount
    return buying.ally_worth(table, choice.target) if move == Move.ALLY else 1


def good_attack(table: Table, who: int) -> int:
    return WEIGHTS.good_attack
