"""The least system that can host the layer: a check is one d4, whose face is its result."""

import sys
from enum import IntEnum

from attrs import frozen

from sim import plugin as bf
from sim.conditions import dying, remedies, restrictions, timing
from sim.conditions.building import Translation, condition_rows
from sim.conditions.changes import die
from sim.conditions.host import Result, Trial
from sim.conditions.keys import AfflictableCombatant, ConditionOptions, HazardScene
from sim.conditions.restrictions import Urge
from sim.keys.declaring import key


@frozen(kw_only=True)
class Keys(AfflictableCombatant):
    initiative: int = key(0, "")
    at: int = key(0, "")
    nerve: int = key(3, "")


class Move(IntEnum):
    WAIT = 0


@bf.sheet
class Stats:
    initiative: int
    at: int
    nerve: int


@bf.record
class Hurt:
    points: int = 0


@bf.harm
class Injured:
    who: int
    source: int
    cause: int
    points: int


@bf.event
class Acted:
    who: int


@bf.verdict
class Checked:
    who: int
    trial: Trial


@bf.verdict
class Wrestled:
    who: int
    modifier: int


@bf.reducer(at="who")
def hurt(hurt: Hurt, event: Injured) -> Hurt:
    return Hurt(hurt.points + event.points)


def build(setup):
    stats = tuple(Stats(e.keys.initiative, e.keys.at, e.keys.nerve) for e in setup.entrants)
    layer = condition_rows(
        setup, Translation(penalty=1, difficulty=int, wound=10, rounds_in_an_hour=3)
    )
    return {Stats: stats, Hurt: (Hurt(),) * len(stats), **bf.turn_rows(len(stats)), **layer}


def step(table):
    bf.step_by_initiative(table)


def initiative(table, who):
    return table.row(Stats, who).initiative


def take_turn(table, who):
    timing.begin_turn(table, who)
    urge = restrictions.compulsion(table, who).urge
    if (
        bf.is_standing(table, who)
        and urge != Urge.HELPLESS
        and restrictions.braves_agony(table, who)
    ):
        table.emit(Acted(who))
        table.offer(bf.Choice(Move.WAIT))
        remedies.offer_remedies(table, who)
        remedies.offer_standing(table, who)
        choice = table.ask(who)
        if remedies.is_remedy(choice):
            remedies.perform_remedy(table, who, choice)
    timing.end_turn(table, who)


def worth(table, who, choice):
    return int(choice.move == Move.WAIT)


def health(table, who):
    return 100


def distance(table, who, other):
    return abs(table.row(Stats, who).at - table.row(Stats, other).at)


def check(table, who, trial):
    face = table.roll(who, 4)
    table.note(Checked(who, trial))
    return Result(face - 1)


def grapple_score(table, who, modifier):
    face = table.roll(who, 4)
    table.note(Wrestled(who, modifier))
    return face


def injure(table, who, source, cause, injury, amount):
    table.emit(Injured(who, source, cause, amount))


def die_by_own_rules(table, who, source):
    die(table, who)


def is_too_hurt_to_wake(table, who):
    return table.row(Hurt, who).points >= 100


def is_overstressed(table, who):
    return table.row(Hurt, who).points > table.row(Stats, who).nerve


def is_in_reach(table, who, other):
    return distance(table, who, other) <= 1


host = sys.modules[__name__]
arrive, begin_round = timing.arrive, timing.begin_round
aftermath = dying.make_last_checks

SYSTEM = bf.System(
    name="toy",
    module=host,
    combatant=Keys,
    options=ConditionOptions,
    scene=HazardScene,
    build=build,
    vocabulary=bf.Vocabulary(moves=Move, purposes=Move),
    narrator=bf.Narrator(),
    figure=lambda scene, who: bf.Figure(),
)
