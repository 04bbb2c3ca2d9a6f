"""Who has won a fight that has objectives."""

from events.core.clock import BattleEnded, Encounter, Ending
from events.core.goals import Clause, Objective, Progress, Standing, Task
from events.core.roster import NOBODY, Force, Goal, Side
from sim.engine.combatants import is_standing, side_of
from sim.engine.ending import is_in_the_fight, manner_of_defeat, rounds_completed
from sim.engine.goals.deeds import is_workable
from sim.engine.goals.queries import best_worker, deadline_of, has_objectives, is_open, is_roused
from sim.engine.goals.tracking import has_foes, track_progress
from sim.engine.hints import cold, inlined
from sim.engine.table import Table

NOTHING_AMISS = -1


@inlined
def judge(table: Table) -> BattleEnded:
    """Record any progress, and say how the fight stands."""
    return judge_objectives(table) if has_objectives(table) else table.rules.outcome(table)


@cold
def judge_objectives(table: Table) -> BattleEnded:
    """Failures count first, then goals, and then who is left."""
    track_progress(table)
    achievers, achiever, contenders, contender = 0, NOBODY, 0, NOBODY
    unfailed, survivor = 0, NOBODY
    for side in range(table.count(Side)):
        undoing = undoing_of(table, side)
        if not has_failed(table, undoing) and has_heads(table.row(Force, side)):
            unfailed, survivor = unfailed + 1, side if undoing == NOTHING_AMISS else NOBODY
        if undoing != NOTHING_AMISS:
            continue
        if has_met_goal(table, side):
            achievers, achiever = achievers + 1, side
        if is_in_the_fight(table.row(Force, side)):
            contenders, contender = contenders + 1, side
    if achievers:
        only = achievers == 1
        return BattleEnded(achiever, ending_for(table, achiever)) if only else a_draw()
    if unfailed == 1 and survivor != NOBODY:
        return victory(table, survivor)
    if not contenders:
        return a_draw()
    if contenders == 1 and is_unopposed(table, contender):
        return victory(table, contender)
    out_of_time = rounds_completed(table) >= table.row(Encounter).max_rounds
    return BattleEnded(NOBODY, Ending.TIME if out_of_time else Ending.UNDECIDED)


@cold
def after_aftermath(table: Table, result: BattleEnded) -> BattleEnded:
    """One who dies of the fight's wounds can still fail the side that seemed to have won."""
    again = judge_objectives(table)
    if result.winner == NOBODY or not has_failed(table, undoing_of(table, result.winner)):
        return result
    return a_draw() if again.winner == NOBODY else again


def a_draw() -> BattleEnded:
    return BattleEnded(NOBODY, Ending.MUTUAL)


def victory(table: Table, side: int) -> BattleEnded:
    """Of a side that has outlasted the others, or seen them fail."""
    walkover = is_in_the_fight(table.row(Force, side)) and not has_foes(table, side)
    return BattleEnded(side, manner_of_defeat(table, side) if walkover else Ending.FAILURE)


def has_heads(force: Force) -> bool:
    """A side of noncombatants has none, and neither wins nor fails."""
    return force.standing + force.waiting + force.lost + force.escaped > 0


def undoing_of(table: Table, side: int) -> int:
    """The side's first failure that has come true; or else a goal that is out of its reach."""
    found = NOTHING_AMISS
    for objective in range(table.count(Objective)):
        wanted, standing = table.row(Objective, objective), table.row(Progress, objective).standing
        if wanted.side == side and wanted.fails and standing == Standing.MET:
            return objective
        if wanted.side == side and standing == Standing.OUT_OF_REACH and found == NOTHING_AMISS:
            found = objective
    return found


def has_failed(table: Table, undoing: int) -> bool:
    return undoing != NOTHING_AMISS and table.row(Objective, undoing).fails


def only_fights(table: Table, side: int) -> bool:
    """Its whole goal is `defeat`."""
    return table.row(Side, side).goal == Goal.DEFEAT


def has_met_goal(table: Table, side: int) -> bool:
    for objective in range(table.count(Objective)):
        wanted = table.row(Objective, objective)
        if wanted.side == side and not wanted.fails and is_open(table, objective):
            return False
    return not only_fights(table, side)


def ending_for(table: Table, side: int) -> Ending:
    goal = table.row(Side, side).goal
    if goal == Goal.OBJECTIVES:
        return Ending.GOAL
    return Ending.ESCAPE if goal == Goal.ESCAPE else Ending.SURVIVAL


def is_unopposed(table: Table, side: int) -> bool:
    """Of the one side that can still win: whether there is nothing left to play for."""
    if only_fights(table, side):
        return True
    if has_foes(table, side):
        return False
    for objective in range(table.count(Objective)):
        if not is_open(table, objective):
            continue
        wanted = table.row(Objective, objective)
        if wanted.side == side and not wanted.fails:
            if is_in_doubt(table, objective):
                return False
        elif (wanted.side == side) == wanted.fails and is_raced_for(table, objective, side):
            return False
    return True


def is_raced_for(table: Table, objective: int, side: int) -> bool:
    """Of a failure of `side`, or another's goal: whether noncombatants may yet bring it about."""
    wanted = table.row(Objective, objective)
    if wanted.clause == Clause.FINISH:
        worker = best_worker(table, wanted.task, wanted.doer)
        return worker != NOBODY and is_workable(table, wanted.task, wanted.doer)
    if wanted.clause in (Clause.REACH, Clause.ESCAPE_NAMED, Clause.LEFT):
        for who in wanted.named:
            if side_of(table, who) != side and is_standing(table, who) and is_roused(table, who):
                return True
    return False


def is_in_doubt(table: Table, objective: int) -> bool:
    """With no foe left: a quarry stands, a clock runs, a task can be ruined, or someone is down."""
    wanted = table.row(Objective, objective)
    if wanted.clause == Clause.SURVIVE:
        return False
    if wanted.clause == Clause.DEFEAT_NAMED or deadline_of(table, wanted.side):
        return True
    if wanted.clause == Clause.FINISH:
        task = table.row(Task, wanted.task)
        can_be_ruined = task.failures > 0 and not task.retry
        return can_be_ruined or best_worker(table, wanted.task, wanted.side) == NOBODY
    for who in wanted.named:
        if not is_standing(table, who):
            return True
    return False
