"""Goals, failures and tasks as a page shows them, each with how far it has come."""

from collections.abc import Iterator
from typing import NamedTuple

from events.core.clock import Clock, Ending, Stage
from events.core.goals import Clause, Objective, Progress, Standing, Task, Work
from events.core.roster import NOBODY, Goal, Side
from sim.interface.scene import Scene
from sim.report.goal_lines import progress_in_words, work_in_words


class Aim(NamedTuple):
    side: int
    kind: str  # "goal", "fails if" or "task"
    words: str
    share: float  # of the way there
    look: str = ""  # "met" or "lost", once it is settled


def aims_of(scene: Scene) -> list[Aim]:
    goals = objectives(scene) if scene.rows.get(Objective) else plain_goals(scene)
    return [*sorted(goals, key=lambda aim: aim.side), *other_tasks(scene)]


def plain_goals(scene: Scene) -> Iterator[Aim]:
    """A fight in which sides only escape or survive has no rows of objectives."""
    clock = scene.row(Clock)
    for at, side in enumerate(scene.rows[Side]):
        is_met = clock.winner == at and clock.ending in (Ending.ESCAPE, Ending.SURVIVAL)
        if side.goal == Goal.ESCAPE:
            words, share = "escape", 0.0
        elif side.goal == Goal.SURVIVE:
            words, share = f"survive {side.survive_rounds}", time_gone(scene, side.survive_rounds)
        else:
            continue
        yield Aim(at, "goal", words + " (met)" * is_met, 1 if is_met else share, "met" * is_met)


def objectives(scene: Scene) -> Iterator[Aim]:
    for at, wanted in enumerate(scene.rows.get(Objective, ())):
        if not wanted.fails and scene.row(Side, wanted.side).goal == Goal.DEFEAT:
            continue
        progress = scene.row(Progress, at)
        is_true = progress.standing == Standing.MET
        look = "met" if is_true and not wanted.fails else "lost" * bool(progress.standing)
        share = 1 if is_true else share_of(scene, wanted, progress)
        kind = "fails if" if wanted.fails else "goal"
        yield Aim(wanted.side, kind, progress_in_words(scene, at), share, look)


def share_of(scene: Scene, wanted: Objective, progress: Progress) -> float:
    if wanted.clause == Clause.HOLD:
        return progress.held / wanted.rounds
    if wanted.clause == Clause.FINISH:
        work = scene.row(Work, wanted.task * scene.count(Side) + wanted.doer)
        return work.successes / scene.row(Task, wanted.task).successes
    if wanted.clause in (Clause.SURVIVE, Clause.ROUND):
        return time_gone(scene, wanted.rounds)
    return 0


def time_gone(scene: Scene, rounds: int) -> float:
    clock = scene.row(Clock)
    ended = clock.round - (clock.stage != Stage.BETWEEN_ROUNDS)
    return max(0, ended) / max(1, rounds)


def other_tasks(scene: Scene) -> Iterator[Aim]:
    """Those that no objective names, such as the lock of a door on the way."""
    named = {wanted.task for wanted in scene.rows.get(Objective, ())}
    sides = scene.count(Side)
    for at, task in enumerate(scene.rows.get(Task, ())):
        works = enumerate(scene.rows[Work][at * sides : (at + 1) * sides])
        begun = [(side, work) for side, work in works if work != Work()]
        for side, work in [] if at in named else begun or [(NOBODY, Work())]:
            words = f"{scene.word('tasks', at)} ({work_in_words(task, work)})"
            look = "lost" if work.ruined else "met" * (work.successes >= task.successes)
            yield Aim(side, "task", words, work.successes / task.successes, look)
