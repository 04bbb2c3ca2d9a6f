"""Which of the three plain goals a combatant acts on now."""

from events.core.goals import Clause, Objective
from events.core.roster import NOBODY, Combatant, Force, Goal, Manner, Presence, Side
from sim.engine.combatants import body_of, side_of
from sim.engine.goals.queries import (
    best_worker,
    has_objectives,
    is_named,
    is_noncombatant,
    is_open,
    is_roused,
    load_of,
)
from sim.engine.hints import cold
from sim.engine.table import Table

#: One whose fall would fail the side keeps out of harm's way from this health down.
CAUTIOUS_HEALTH = 50


def goal_of(table: Table, who: int) -> Goal:
    """ESCAPE for one who should leave now, SURVIVE for one who plays for time, and else DEFEAT."""
    if has_objectives(table):
        return own_goal(table, who)
    return table.row(Side, side_of(table, who)).goal


@cold
def own_goal(table: Table, who: int) -> Goal:
    load = load_of(table, who)
    if is_roused(table, who) and should_leave(table, who if load == NOBODY else load):
        return Goal.ESCAPE
    if is_noncombatant(table, who) or should_keep_safe(table, who):
        return Goal.SURVIVE
    return Goal.DEFEAT


def should_leave(table: Table, who: int) -> bool:
    """One who is named leaves once nothing else needs them; the rest, when all else is done."""
    side = side_of(table, who)
    named = table.row(Combatant, who).manner == Manner.FLEES
    all_leave, unfinished = False, False
    for objective in range(table.count(Objective)):
        wanted = table.row(Objective, objective)
        if wanted.doer != side or not is_open(table, objective):
            continue
        if wanted.clause == Clause.ESCAPE:
            all_leave = True
        elif wanted.clause == Clause.ESCAPE_NAMED and is_named(table, objective, who):
            named = True
        elif not wanted.fails:
            if is_needed_for(table, objective, who):
                return False
            unfinished = True
    return named or (all_leave and not unfinished)


def is_needed_for(table: Table, objective: int, who: int) -> bool:
    """As one whom it names, as the best at its task, or as the last who keeps the side in."""
    wanted, body = table.row(Objective, objective), body_of(table, who)
    if table.row(Presence, body).heads >= table.row(Force, wanted.side).standing:
        return True
    if wanted.clause != Clause.FINISH:
        return is_named(table, objective, who)
    worker = best_worker(table, wanted.task, wanted.side)
    return worker != NOBODY and body_of(table, worker) == body


def should_keep_safe(table: Table, who: int) -> bool:
    """Where only surviving is left to do; or where `who` is hurt, must not fall, and has help."""
    side, body = side_of(table, who), body_of(table, who)
    holding_out, unfinished, precious = False, False, False
    for objective in range(table.count(Objective)):
        wanted = table.row(Objective, objective)
        if wanted.side != side or not is_open(table, objective):
            continue
        if wanted.clause in (Clause.DOWN, Clause.DEAD):
            precious = precious or is_named(table, objective, who)
        elif wanted.clause == Clause.SURVIVE:
            holding_out = True
        elif not wanted.fails and wanted.clause != Clause.ESCAPE:
            unfinished = True
    has_help = table.row(Force, side).standing > table.row(Presence, body).heads
    if precious and has_help and table.rules.health(table, body) <= CAUTIOUS_HEALTH:
        return True
    return holding_out and not unfinished
