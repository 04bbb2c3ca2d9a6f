"""Which of the three plain goals a combatant acts on now."""

from events.core.clock import Clock
from events.core.goals import Clause, Objective
from events.core.roster import NOBODY, Combatant, Force, Goal, Manner, Presence, Side
from sim.engine.combatants import body_of, is_standing, side_of
from sim.engine.goals.deeds import needs_carrying
from sim.engine.goals.queries import (
    best_worker,
    deadline_of,
    has_objectives,
    is_fighting_for,
    is_named,
    is_noncombatant,
    is_open,
    is_roused,
    load_of,
)
from sim.engine.hints import cold
from sim.engine.table import Table

#: One whose fall would lose the fight keeps out of harm's way from this health down.
CAUTIOUS_HEALTH = 50
#: One who is hunted does so in the hunters' last rounds too. Any sooner, the others may fall alone.
LAST_ROUNDS = 5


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
    """One who is named leaves once nothing else needs them; the rest, when all else is done.

    Fighters who are named together count as the rest, or they would leave a worker alone.
    """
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
            alone = len(wanted.named) == 1 or is_noncombatant(table, who)
            named, all_leave = named or alone, all_leave or not alone
            unfinished = unfinished or (is_standing(table, who) and any_lies(table, objective))
        elif not wanted.fails:
            if is_needed_for(table, objective, who):
                return False
            unfinished = True
    return named or (all_leave and not unfinished)


def any_lies(table: Table, objective: int) -> bool:
    """Whether one of those whom it names is down, and has yet to be picked up."""
    for who in table.row(Objective, objective).named:
        if needs_carrying(table, who):
            return True
    return False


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
    """Where only surviving is left to do; or where `who` must not fall, and has help."""
    side, holding_out, unfinished = side_of(table, who), False, False
    for objective in range(table.count(Objective)):
        wanted = table.row(Objective, objective)
        if wanted.side != side or not is_open(table, objective):
            continue
        if wanted.clause == Clause.SURVIVE:
            holding_out = True
        elif not wanted.fails and wanted.clause != Clause.ESCAPE:
            unfinished = True
    if is_cautious(table, who) and has_bolder_help(table, who):
        return True
    return holding_out and not unfinished


def is_cautious(table: Table, who: int) -> bool:
    """Its fall would lose the fight, and it is hurt, or those who hunt it are short of time."""
    is_at_stake = False
    for objective in range(table.count(Objective)):
        wanted = table.row(Objective, objective)
        if not is_named(table, objective, who) or not is_open(table, objective):
            continue
        if wanted.clause == Clause.DEFEAT_NAMED and is_last_quarry(table, wanted.side, who):
            if can_outlast(table, who, wanted.side):
                return True
            is_at_stake = True
        elif wanted.side == side_of(table, who) and wanted.clause in (Clause.DOWN, Clause.DEAD):
            is_at_stake = True
    return is_at_stake and table.rules.health(table, body_of(table, who)) <= CAUTIOUS_HEALTH


def is_last_quarry(table: Table, hunters: int, who: int) -> bool:
    """No other stands whom that side has to defeat by name."""
    for objective in range(table.count(Objective)):
        wanted = table.row(Objective, objective)
        if wanted.side == hunters and wanted.clause == Clause.DEFEAT_NAMED:
            for each in wanted.named:
                if body_of(table, each) != body_of(table, who) and is_standing(table, each):
                    return False
    return True


def can_outlast(table: Table, who: int, hunters: int) -> bool:
    """Their deadline is near, and comes before any of its own side's."""
    theirs, own = deadline_of(table, hunters), deadline_of(table, side_of(table, who))
    return 0 < theirs < table.row(Clock).round + LAST_ROUNDS and not 0 < own <= theirs


def has_bolder_help(table: Table, who: int) -> bool:
    """If all were to wait for each other, nobody would fight."""
    for other in range(table.count(Combatant)):
        if is_fighting_for(table, other, side_of(table, who)) and not is_cautious(table, other):
            return True
    return False
