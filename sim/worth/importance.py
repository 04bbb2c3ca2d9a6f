"""How much the objectives add to a side's wish to bring one foe down."""

from events.core.goals import Clause, Objective
from events.core.roster import NOBODY
from sim.engine.combatants import body_of, is_foe, side_of
from sim.engine.goals.queries import (
    best_worker,
    has_objectives,
    is_at,
    is_named,
    is_open,
    is_to_be_brought,
    load_of,
)
from sim.engine.hints import cold, inlined
from sim.engine.table import Table
from sim.worth.errands import is_guarded_by, nearest_fighter, threat_to

#: Percentages, of which the highest that applies counts.
ORDINARY, IN_THE_PLACE, THREAT, MAKING_PROGRESS, DECISIVE = 100, 160, 180, 220, 280
#: Of one whose fall would fail the attacker's own side.
TO_BE_SPARED = 10


@inlined
def importance(table: Table, who: int, target: int) -> int:
    """A percentage, which `appeal` includes. A system scales closing in on `target` by it too."""
    return importance_by_objectives(table, who, target) if has_objectives(table) else ORDINARY


@cold
def importance_by_objectives(table: Table, who: int, target: int) -> int:
    side, found = side_of(table, who), ORDINARY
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
    if wanted.doer != side_of(table, target):
        return ORDINARY
    return MAKING_PROGRESS if lead_of(table, objective) == target else ORDINARY


def lead_of(table: Table, objective: int) -> int:
    """Who works on its task, or is nearest to reaching its place; or NOBODY."""
    wanted = table.row(Objective, objective)
    if wanted.clause == Clause.REACH and not len(wanted.named):
        return nearest_fighter(table, wanted.doer, wanted.place, NOBODY)
    if wanted.clause != Clause.FINISH:
        return NOBODY
    worker = best_worker(table, wanted.task, wanted.doer)
    return NOBODY if worker == NOBODY else body_of(table, worker)
