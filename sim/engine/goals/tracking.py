"""After each step: who has been carried or reached, and which objectives are settled."""

from events.core.clock import Clock, Stage
from events.core.goals import (
    Clause,
    Escort,
    Joined,
    Objective,
    ObjectiveSettled,
    PlaceHeld,
    Progress,
    PutDown,
    Standing,
    Task,
    Work,
)
from events.core.roster import NOBODY, Combatant, Force, Manner, Presence, Status
from sim.engine.combatants import body_of, is_present, is_standing, set_status, side_of
from sim.engine.ending import is_in_the_fight, rounds_completed
from sim.engine.goals.queries import (
    anyone_at,
    is_at,
    is_fighting_for,
    is_open,
    successes_left,
    work_row,
)
from sim.engine.table import Table

DEPARTED = (Status.FLED, Status.ESCAPED, Status.SURRENDERED)


def track_progress(table: Table) -> None:
    """Each objective is judged on the state alone, so their order decides nothing."""
    for who in range(table.count(Combatant)):
        if table.row(Escort, who).load != NOBODY:
            bring_load(table, who, table.row(Escort, who).load)
        if table.row(Combatant, who).manner == Manner.FOLLOWS:
            look_for_a_friend(table, who)
    for objective in range(table.count(Objective)):
        if not is_open(table, objective):
            continue
        if table.row(Objective, objective).clause == Clause.HOLD:
            count_hold(table, objective)
        if has_come_true(table, objective):
            table.emit(ObjectiveSettled(objective, Standing.MET))
        elif is_out_of_reach(table, objective):
            table.emit(ObjectiveSettled(objective, Standing.OUT_OF_REACH))


def bring_load(table: Table, who: int, load: int) -> None:
    """The carried go where their carrier goes, out of the fight too."""
    status, limp = table.row(Presence, who).status, table.row(Presence, load).status == Status.DOWN
    if limp and status in (Status.FLED, Status.ESCAPED):
        set_status(table, load, status)
        return
    if not is_present(table, load) and table.row(Presence, load).status == status != Status.DEAD:
        return
    table.rules.bring_along(table, load, who)
    if not limp or status != Status.STANDING:
        table.emit(PutDown(who, load))


def look_for_a_friend(table: Table, who: int) -> None:
    if table.row(Escort, who).joined or body_of(table, who) != who or not is_standing(table, who):
        return
    for other in range(table.count(Combatant)):
        friend = is_fighting_for(table, other, side_of(table, who))
        if friend and table.rules.is_beside(table, other, who):
            table.emit(Joined(who, other))
            return


def count_hold(table: Table, objective: int) -> None:
    """A round counts if it ends with one of the side in the place, and no foe."""
    clock, progress = table.row(Clock), table.row(Progress, objective)
    if clock.stage != Stage.BETWEEN_ROUNDS or clock.round <= progress.counted_in:
        return
    place, side = table.row(Objective, objective).place, table.row(Objective, objective).doer
    if anyone_at(table, place, side, False) and not anyone_at(table, place, side, True):
        table.emit(PlaceHeld(objective, progress.held + 1, clock.round))
    elif progress.held:
        table.emit(PlaceHeld(objective, 0, clock.round))


def has_foes(table: Table, side: int) -> bool:
    for other in range(table.count(Force)):
        if other != side and is_in_the_fight(table.row(Force, other)):
            return True
    return False


def has_come_true(table: Table, objective: int) -> bool:
    wanted = table.row(Objective, objective)
    clause, force = wanted.clause, table.row(Force, wanted.side)
    if clause == Clause.DEFEAT:
        return is_in_the_fight(force) and not has_foes(table, wanted.side)
    if clause == Clause.ESCAPE:
        return force.escaped > 0 and not is_in_the_fight(force)
    if clause in (Clause.SURVIVE, Clause.ROUND):
        return rounds_completed(table) >= wanted.rounds and (wanted.fails or force.standing > 0)
    if clause == Clause.HOLD:
        return table.row(Progress, objective).held >= wanted.rounds
    if clause == Clause.FINISH:
        return not successes_left(table, wanted.task, wanted.doer)
    if not len(wanted.named):
        return anyone_at(table, wanted.place, wanted.doer, False)
    needed = 1 if clause in (Clause.DOWN, Clause.DEAD, Clause.LEFT) else len(wanted.named)
    return how_many_fit(table, objective) >= needed


def how_many_fit(table: Table, objective: int) -> int:
    """Of those whom an objective names, how many are as it says."""
    wanted, count = table.row(Objective, objective), 0
    for who in wanted.named:
        presence = table.row(Presence, who)
        status, dead = presence.status, presence.status == Status.DEAD or presence.thinned
        if wanted.clause == Clause.DEFEAT_NAMED:
            count += is_beaten(table, who) or is_beaten(table, body_of(table, who))
        elif wanted.clause == Clause.ESCAPE_NAMED:
            count += status == Status.ESCAPED
        elif wanted.clause == Clause.REACH:
            count += is_present(table, who) and is_at(table, who, wanted.place)
        elif wanted.clause == Clause.DOWN:
            count += dead or presence.has_fallen
        else:
            count += dead if wanted.clause == Clause.DEAD else status in DEPARTED
    return count


def is_beaten(table: Table, who: int) -> bool:
    return table.row(Presence, who).status not in (Status.STANDING, Status.WAITING, Status.ESCAPED)


def is_out_of_reach(table: Table, objective: int) -> bool:
    """A goal that can no longer be met, whatever happens."""
    wanted = table.row(Objective, objective)
    if wanted.fails:
        return False
    if wanted.clause == Clause.FINISH:
        ruined = table.row(Work, work_row(table, wanted.task, wanted.side)).ruined
        fights_on = is_in_the_fight(table.row(Force, wanted.side))
        return ruined or (fights_on and not has_a_worker(table, wanted.task, wanted.side))
    for who in wanted.named:
        status = table.row(Presence, who).status
        if wanted.clause == Clause.DEFEAT_NAMED:
            if status == Status.ESCAPED:
                return True
        elif is_gone(table, who) and (status != Status.ESCAPED or wanted.clause == Clause.REACH):
            return True
    return False


def is_gone(table: Table, who: int) -> bool:
    return not is_present(table, who) and table.row(Presence, who).status != Status.WAITING


def has_a_worker(table: Table, task: int, side: int) -> bool:
    """One who is down may yet get up."""
    for who in table.row(Task, task).workers:
        ours = side_of(table, who) == side and not is_gone(table, who)
        if ours and table.rules.task_pace(table, who, task):
            return True
    return False
