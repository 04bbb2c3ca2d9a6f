"""One imagined future, played on the rollout table so that the real battle is never touched."""

from events.core.clock import Clock
from events.core.goals import Clause, Objective, Progress, Standing, Task
from events.core.roster import NOBODY, Combatant, Presence, Status
from sim.engine.battle import is_over
from sim.engine.combatants import are_enemies, side_of
from sim.engine.goals.queries import has_objectives, successes_left
from sim.engine.goals.tracking import how_many_fit
from sim.engine.hints import cold
from sim.engine.table import Table
from sim.tactics.facts import health_of

#: A payoff is this for a win, and less it for a loss, plus the lead in strength.
VICTORY = 25
#: With objectives, a win counts so many times more, and a lead so many times less.
GOAL_WEIGHT = 4
#: Of a combatant's strength of 100, what it has for merely being in the fight. The rest is health.
STILL_FIGHTING = 40


def roll_out(table: Table, who: int, answer: int, key: int) -> int:
    """What comes to `who`'s side of giving `answer` now, with the luck of `key` from here on."""
    rollout = table.rollout_table
    rollout.start_battle(table.key, 0)
    rollout.imagining = True
    rollout.searching = False
    rollout.branch(table.key, key | 1)
    copy_what_is_known(table, rollout, who)
    rollout.tape[rollout.taped] = answer
    rollout.taped += 1
    while not is_over(rollout):
        rollout.play_step()
    return payoff(rollout, who)


def copy_what_is_known(table: Table, rollout: Table, who: int) -> None:
    """The step's tape so far, but for what other sides are keeping secret."""
    secret_from = table.cursor
    while table.secret and secret_from and table.keepers[secret_from - 1] != NOBODY:
        secret_from -= 1
    if table.secret:
        rollout.hidden_from = secret_from
        rollout.seeing_side = side_of(table, who)
    rollout.taped = 0
    for entry in range(table.cursor):
        if entry < secret_from or not are_enemies(table, who, table.keepers[entry]):
            rollout.tape[rollout.taped] = table.tape[entry]
            rollout.taped += 1


def payoff(table: Table, who: int) -> int:
    """The lead in strength tells a close result from a rout, which a bare win cannot."""
    side, winner = side_of(table, who), table.row(Clock).winner
    result = 0 if winner == NOBODY else VICTORY if winner == side else -VICTORY
    if has_objectives(table):
        return GOAL_WEIGHT * result + lead_of(table, side) // GOAL_WEIGHT
    return result + lead_of(table, side)


def lead_of(table: Table, side: int) -> int:
    """In mean strength, and in progress toward any objectives."""
    own, own_count, others, others_count = 0, 0, 0, 0
    for each in range(table.count(Combatant)):
        presence = table.row(Presence, each)
        if not presence.heads:
            continue
        lost = presence.status not in (Status.STANDING, Status.WAITING, Status.ESCAPED)
        strength = (
            0 if lost else STILL_FIGHTING + (100 - STILL_FIGHTING) * health_of(table, each) // 100
        )
        if side_of(table, each) == side:
            own, own_count = own + strength, own_count + 1
        else:
            others, others_count = others + strength, others_count + 1
    lead = own // max(1, own_count) - others // max(1, others_count)
    return lead + lead_in_progress(table, side) if has_objectives(table) else lead


@cold
def lead_in_progress(table: Table, side: int) -> int:
    """The side's own goals less the others', each from 0 to 100, on average."""
    lead, goals = 0, 0
    for objective in range(table.count(Objective)):
        wanted = table.row(Objective, objective)
        if wanted.doer != NOBODY and wanted.clause != Clause.DEFEAT:
            lead += percent_met(table, objective) * (1 if wanted.doer == side else -1)
            goals += 1
    return lead // max(1, goals)


def percent_met(table: Table, objective: int) -> int:
    wanted, progress = table.row(Objective, objective), table.row(Progress, objective)
    if progress.standing != Standing.OPEN:
        return 100 * (progress.standing == Standing.MET)
    if wanted.clause == Clause.FINISH:
        left = successes_left(table, wanted.task, wanted.doer)
        return 100 - 100 * left // table.row(Task, wanted.task).successes
    if wanted.clause == Clause.HOLD:
        return 100 * progress.held // wanted.rounds
    return 100 * how_many_fit(table, objective) // max(1, len(wanted.named))
