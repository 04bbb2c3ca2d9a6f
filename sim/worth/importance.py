"""How much the objectives add to a side's wish to bring one foe down."""

from events.core.goals import NO_PLACE, Clause, Objective, Task
from events.core.maps import BattleMap
from events.core.memos import KeptImportance
from events.core.roster import NOBODY, Goal
from sim.engine.combatants import body_of, is_foe, side_of
from sim.engine.goals.deeds import is_workable
from sim.engine.goals.intentions import goal_of
from sim.engine.goals.queries import (
    best_worker,
    has_objectives,
    is_at,
    is_named,
    is_open,
    is_to_be_brought,
    load_of,
    may_attack,
)
from sim.engine.hints import cold, inlined
from sim.engine.table import Table
from sim.space.maps.locks import can_be_picked, has_locks, lock_in_the_way
from sim.worth.errands import errand_of, is_guarded_by, nearest_fighter, threat_to

#: Percentages, of which the highest that applies counts.
ORDINARY, IN_THE_PLACE, THREAT, MAKING_PROGRESS, DECISIVE = 100, 160, 180, 270, 280
#: Of one whose fall would fail the attacker's own side.
TO_BE_SPARED = 10


@inlined
def importance(table: Table, who: int, target: int) -> int:
    """A percentage, which `appeal` includes. A system scales closing in on `target` by it too."""
    return importance_by_objectives(table, who, target) if has_objectives(table) else ORDINARY


@inlined
def is_decisive(table: Table, who: int, target: int) -> bool:
    """A goal or a failure names `target`, so that their fall does most to win `who` the fight."""
    return importance(table, who, target) == DECISIVE


@cold
def importance_by_objectives(table: Table, who: int, target: int) -> int:
    side, kept = side_of(table, who), table.row(KeptImportance, target)
    if kept.events != table.events or kept.side != side:
        kept = KeptImportance(table.events, side, find_importance(table, side, target))
        table.put(target, kept)
    return kept.percent


def find_importance(table: Table, side: int, target: int) -> int:
    found = ORDINARY
    for objective in range(table.count(Objective)):
        if not is_open(table, objective):
            continue
        wanted = table.row(Objective, objective)
        ours = wanted.side == side and wanted.clause == Clause.DOWN
        if ours and is_named(table, objective, target):
            return TO_BE_SPARED
        found = max(found, importance_for(table, objective, side, body_of(table, target)))
    return found


def importance_for(table: Table, objective: int, side: int, target: int) -> int:
    wanted = table.row(Objective, objective)
    if is_guarded_by(table, objective, side):
        for ward in wanted.named:
            if is_foe(table, target, ward) and threat_to(table, ward) == target:
                return THREAT
        return ORDINARY
    if wanted.clause == Clause.HOLD:
        return IN_THE_PLACE if is_at(table, target, wanted.place) else ORDINARY
    if wanted.clause in (Clause.DOWN, Clause.DEAD) or is_to_be_brought(table, objective):
        load = load_of(table, target)
        if is_named(table, objective, target if load == NOBODY else load):
            return DECISIVE
    if wanted.clause == Clause.DEFEAT_NAMED and wanted.side == side:
        return DECISIVE if is_named(table, objective, target) else ORDINARY
    if wanted.side == side_of(table, target) and opens_the_way(table, objective, target):
        return MAKING_PROGRESS
    if wanted.doer != side_of(table, target):
        return ORDINARY
    return MAKING_PROGRESS if lead_of(table, objective) == target else ORDINARY


def opens_the_way(table: Table, objective: int, who: int) -> bool:
    """It is its side's best at a lock, behind which is someone whom that side must defeat."""
    wanted = table.row(Objective, objective)
    if wanted.clause != Clause.DEFEAT_NAMED or not has_locks(table):
        return False
    for door, doorway in enumerate(table.row(BattleMap).doorways):
        if can_be_picked(table, door) and best_worker(table, doorway.lock, wanted.side) == who:
            for foe in wanted.named:
                if lock_in_the_way(table, who, NO_PLACE, foe) == doorway.lock:
                    return True
    return False


@inlined
def place_to_defend(table: Table, who: int) -> int:
    """Where a foe has to come to meet a goal, for one with no errand; or NO_PLACE."""
    return place_foes_need(table, who) if has_objectives(table) else NO_PLACE


@cold
def place_foes_need(table: Table, who: int) -> int:
    for objective in range(table.count(Objective)):
        wanted = table.row(Objective, objective)
        if wanted.doer in (NOBODY, side_of(table, who)) or not is_open(table, objective):
            continue
        place = wanted.place if wanted.clause == Clause.REACH else NO_PLACE
        if wanted.clause == Clause.FINISH and is_workable(table, wanted.task, wanted.doer):
            place = table.row(Task, wanted.task).place
        if place != NO_PLACE:
            is_free = goal_of(table, who) == Goal.DEFEAT and not errand_of(table, who).percent
            return place if is_free and may_attack(table, who) else NO_PLACE
    return NO_PLACE


def lead_of(table: Table, objective: int) -> int:
    """Who works on its task, or is nearest to reaching its place; or NOBODY."""
    wanted = table.row(Objective, objective)
    if wanted.clause == Clause.REACH and not len(wanted.named):
        return nearest_fighter(table, wanted.doer, wanted.place, NOBODY)
    if wanted.clause != Clause.FINISH:
        return NOBODY
    worker = best_worker(table, wanted.task, wanted.doer)
    return NOBODY if worker == NOBODY else body_of(table, worker)
