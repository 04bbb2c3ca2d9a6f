"""Each side's goals and failures as the program understood them, for `check`."""

from collections.abc import Iterable, Iterator

from events.core.goals import NO_PLACE, Clause, Objective, Task
from events.core.roster import NOBODY, Combatant, Goal, Manner, Side
from events.folding import thaw
from sim.engine.combatants import side_of
from sim.engine.goals.queries import pace_of
from sim.engine.table import Table
from sim.interface.scene import Scene
from sim.report.shared_lines import counted
from sim.report.story import wrapped
from sim.scenario.loading import Scenario
from sim.tactics import players

#: By side, and then by `goal` or `fails_if`.
Stakes = dict[str, dict[str, list[str]]]

PLAIN_CLAUSES = {
    Goal.DEFEAT: Clause.DEFEAT,
    Goal.ESCAPE: Clause.ESCAPE,
    Goal.SURVIVE: Clause.SURVIVE,
}
MEANINGS = {
    Clause.DEFEAT: "no foe who fights is left",
    Clause.DEFEAT_NAMED: "{all} down, dead or routed",
    Clause.ESCAPE: "all of {doer} who stand are away",
    Clause.ESCAPE_NAMED: "{all} away",
    Clause.SURVIVE: "round {rounds} ends with a fighter of {doer} standing",
    Clause.REACH: "a fighter of {doer} is at {place}",
    Clause.HOLD: "a fighter of {doer} is at {place}, and no foe, as {ends}",
    Clause.DOWN: "{any} is down or dead",
    Clause.DEAD: "{any} is dead",
    Clause.LEFT: "{any} flees, escapes or surrenders",
    Clause.ROUND: "round {rounds} ends",
}
LABELS = {"goal": ("wins when", "and"), "fails_if": ("fails if", "or")}


def stakes_of(scenario: Scenario) -> Stakes:
    scene = Scene(thaw(scenario.state), scenario.names, scenario.system.vocabulary)
    table = Table(scenario.system.rules, players, scenario.state)
    stakes: Stakes = {name: {"goal": [], "fails_if": []} for name in scenario.sides}
    for wanted in scene.rows.get(Objective) or plain_objectives(scene):
        own = stakes[scene.word("sides", wanted.side)]
        own["fails_if" if wanted.fails else "goal"].append(meaning_of(table, scene, wanted))
    fighting = {each.side for each in scene.rows[Combatant] if each.manner == Manner.FIGHTS}
    return {name: own for side, (name, own) in enumerate(stakes.items()) if side in fighting}


def plain_objectives(scene: Scene) -> list[Objective]:
    return [
        Objective(number, PLAIN_CLAUSES[side.goal], doer=number, rounds=side.survive_rounds)
        for number, side in enumerate(scene.rows[Side])
    ]


def meaning_of(table: Table, scene: Scene, wanted: Objective) -> str:
    if wanted.clause == Clause.FINISH:
        return work_on(table, scene, wanted.task, wanted.doer)
    brought = wanted.clause == Clause.REACH and wanted.named
    rounds = wanted.rounds
    return ("{all} at {place}" if brought else MEANINGS[wanted.clause]).format(
        all=listed(scene, wanted.named, "and") + (" are" if len(wanted.named) > 1 else " is"),
        any=listed(scene, wanted.named, "or"),
        doer=scene.word("sides", wanted.side if wanted.doer == NOBODY else wanted.doer),
        place=scene.word("places", wanted.place) if wanted.place != NO_PLACE else "",
        rounds=rounds,
        ends=f"{rounds} rounds in a row end" if rounds > 1 else "a round ends",
    )


def work_on(table: Table, scene: Scene, number: int, side: int) -> str:
    task = scene.row(Task, number)
    workers = [
        who for who in task.workers if side_of(table, who) == side and pace_of(table, who, number)
    ]
    successes = f"{task.successes} success{'es' * (task.successes > 1)}"
    where = f" at {scene.word('places', task.place)}" if task.place != NO_PLACE else ""
    ending = "start it over" if task.retry else "ruin it"
    limit = f"; {counted(task.failures, 'failure')} would {ending}" * bool(task.failures)
    name = scene.word("tasks", number)
    return f"{name} is finished: {successes}{where}, by {listed(scene, workers, 'or')}{limit}"


def listed(scene: Scene, whos: Iterable[int], joint: str) -> str:
    names = [scene.name(who) for who in whos]
    return f" {joint} ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def stake_lines(stakes: Stakes) -> Iterator[str]:
    for side, own in stakes.items():
        yield f"\n  Side {side}"
        for key, (first, further) in LABELS.items():
            for place, meaning in enumerate(own[key]):
                yield wrapped(f"    {further if place else first} {meaning}")
