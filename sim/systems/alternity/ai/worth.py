"""Greedy's view of each choice."""

from events.alternity.notes import Move
from events.alternity.terms import Medium, Pace
from sim.plugin import NOBODY, Choice, Table, conditions, kind_of, maps, talents
from sim.plugin.worth import POINTLESS
from sim.systems.alternity.ai import attacking, defending, errands, helping, moving, paces, squares
from sim.systems.alternity.ai.estimates import estimates, usual_harm
from sim.systems.alternity.ai.exchanges import Bearings
from sim.systems.alternity.ai.weights import WEIGHTS
from sim.systems.alternity.rules import intents
from sim.systems.alternity.rules.intents import Intent, Outlook
from sim.systems.alternity.rules.moves import KINDS, Kind

__all__ = ["SCRATCH", "estimates", "good_attack", "worth"]

SCRATCH = {**intents.SCRATCH, Bearings: 1, squares.Walk: 1}


def worth(table: Table, who: int, choice: Choice) -> int:
    kind = kind_of(KINDS, choice.move)
    if kind == Kind.NOTHING:
        return 0
    if kind == Kind.ATTACK:
        if table.row(Intent, who).move == Move.ATTACK:
            return attacking.style_worth(table, who, choice)
        return attacking.attack_worth(table, who, choice.target, choice.option, choice.amount)
    if choice.move == Move.APPROACH and choice.target != NOBODY:
        return moving.destination_worth(table, who, choice.target)
    if kind in (Kind.POSTURE, Kind.TRAVEL) and table.row(Outlook, who).settled:
        return POINTLESS
    if kind == Kind.POSTURE:
        kneels = choice.move == Move.KNEEL
        if kneels and maps.has_map(table) and table.row(Outlook, who).nearest == NOBODY:
            return squares.kneeling_worth(table, who)
        return moving.posture_worth(table, who, kneels)
    if kind == Kind.TRAVEL:
        return moving.move_worth(table, who, choice)
    if kind == Kind.PACE:
        return paces.pace_worth(table, who, Pace(choice.option), choice.move == Move.ALL_OUT)
    if kind == Kind.UPKEEP:
        return attacking.upkeep_worth(table, who, choice)
    if choice.move == Move.AIM:
        return attacking.aim_worth(table, who, choice.target)
    if choice.move == Move.DODGE:
        return defending.dodge_worth(table, who)
    if choice.move == Move.CHANGE_MODE:
        return paces.mode_worth(table, who, Medium(choice.option))
    if kind == Kind.NEXT_TARGET:
        return attacking.next_target_worth(table, who, choice.target)
    if kind == Kind.DEFENCE:
        return defending.defence_worth(table, who, choice)
    if kind == Kind.LAST_RESORT:
        return defending.last_resort_worth(table, who, choice)
    if talents.is_talent_choice(choice):
        return talents.talent_worth(choice)
    if conditions.is_remedy(choice):
        return helping.treatment_worth(table, who, choice)
    return errands.errand_worth(table, who, choice)


def good_attack(table: Table, who: int) -> int:
    return usual_harm(table, who) * WEIGHTS.usual_appeal
