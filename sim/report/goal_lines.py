"""Narration for objectives, tasks and noncombatants."""

from events.core.goals import (
    Clause,
    Escort,
    Joined,
    Objective,
    ObjectiveSettled,
    PickedUp,
    PlaceHeld,
    Progress,
    PutDown,
    Shielded,
    Standing,
    SteppedIn,
    Task,
    TaskTried,
    Work,
)
from events.core.roster import NOBODY, Combatant, Goal, Manner, Presence, Side, Status
from sim.interface.scene import Narrator, Scene

GOAL_LINES = Narrator()
STANDINGS = {Standing.OPEN: "", Standing.MET: "met", Standing.OUT_OF_REACH: "out of reach"}


@GOAL_LINES.tells
def settled(event: ObjectiveSettled, scene: Scene) -> str | None:
    wanted, wording = scene.row(Objective, event.objective), scene.word("goals", event.objective)
    side = scene.word("sides", wanted.side)
    if wanted.fails:
        return f"Failure for {side}: {wording}."
    if scene.row(Side, wanted.side).goal != Goal.OBJECTIVES:
        return None  # the battle's last line says it
    return f"Goal {STANDINGS[event.standing]} for {side}: {wording}."


@GOAL_LINES.tells
def held(event: PlaceHeld, scene: Scene) -> str:
    wanted = scene.row(Objective, event.objective)
    side, place = scene.word("sides", wanted.doer), scene.word("places", wanted.place)
    if not event.held:
        return f"The hold of {side} on {place} is broken."
    return f"{place} is held by {side}: round {event.held} of {wanted.rounds}."


@GOAL_LINES.tells
def tried(event: TaskTried, scene: Scene) -> str:
    name, task = scene.word("tasks", event.task), scene.row(Task, event.task)
    if event.ended:
        return f"{name} {'is ruined' if event.work.ruined else 'must be begun again'}."
    gain = f"gains {event.gained}" if event.gained else "makes no progress"
    return f"{scene.name(event.who)} {gain} on {name}: {work_in_words(task, event.work)}."


def work_in_words(task: Task, work: Work) -> str:
    failed = f", {work.failures} of {task.failures} failures"
    return f"{work.successes} of {task.successes}" + failed * bool(work.failures)


@GOAL_LINES.tells
def joined(event: Joined, scene: Scene) -> str:
    return f"{scene.name(event.friend)} reaches {scene.name(event.who)}, who comes along."


@GOAL_LINES.tells
def picked_up(event: PickedUp, scene: Scene) -> str:
    return f"{scene.name(event.who)} picks up {scene.name(event.target)}."


@GOAL_LINES.tells
def put_down(event: PutDown, scene: Scene) -> str:
    return f"{scene.name(event.who)} no longer carries {scene.name(event.target)}."


@GOAL_LINES.tells
def shielded(event: Shielded, scene: Scene) -> str:
    return f"{scene.name(event.who)} shields {scene.name(event.target)}."


@GOAL_LINES.tells
def stepped_in(event: SteppedIn, scene: Scene) -> str:
    guard, ward, attacker = map(scene.name, (event.who, event.target, event.attacker))
    return f"{guard} steps in front of {ward}, and faces {attacker} instead."


def goals_of(scene: Scene, side: int) -> list[str]:
    """A line for the side's goal and one for its failures, each with its progress."""
    own = [(at, row) for at, row in enumerate(scene.rows.get(Objective, ())) if row.side == side]
    goals, failures = (
        [progress_in_words(scene, at) for at, row in own if row.fails == fails]
        for fails in (False, True)
    )
    only_fights = not own or scene.row(Side, side).goal == Goal.DEFEAT
    lines = [] if only_fights else [f"Goal: {', '.join(goals)}"]
    return lines + [f"Fails if: {', '.join(failures)}"] * bool(failures)


def progress_in_words(scene: Scene, objective: int) -> str:
    wanted, progress = scene.row(Objective, objective), scene.row(Progress, objective)
    words = "true" if wanted.fails and progress.standing else STANDINGS[progress.standing]
    if not words and wanted.clause == Clause.HOLD:
        words = f"{progress.held} so far"
    elif not words and wanted.clause == Clause.FINISH:
        work = scene.row(Work, wanted.task * scene.count(Side) + wanted.doer)
        words = work_in_words(scene.row(Task, wanted.task), work)
    return scene.word("goals", objective) + f" ({words})" * bool(words)


def escort_remarks(scene: Scene, who: int) -> list[str]:
    if not scene.rows.get(Escort):
        return []
    escort, combatant = scene.row(Escort, who), scene.row(Combatant, who)
    has_guard = (
        escort.guard != NOBODY and scene.row(Presence, escort.guard).status == Status.STANDING
    )
    return [
        *["noncombatant"] * (combatant.manner != Manner.FIGHTS and combatant.aboard == NOBODY),
        *[f"shielded by {scene.name(escort.guard)}"] * has_guard,
        *[f"carrying {scene.name(escort.load)}"] * (escort.load != NOBODY),
    ]
