"""The exact chance of finishing a task in so many tries."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import islice

from events.core.goals import Task, Work
from events.core.roster import NOBODY, Combatant
from sim.batch.arguments import check_whole
from sim.engine.arrival import bring_in, take_the_field
from sim.engine.goals.deeds import after_try
from sim.engine.goals.queries import pace_of
from sim.engine.table import Table
from sim.errors import BadInputError
from sim.interface.scene import Odds
from sim.keys.problems import Place
from sim.keys.spelling import match
from sim.scenario.loading import Scenario, ScenarioLike, load_unvaried
from sim.scenario.settings import Settings

USUAL_TRIES, MOST_TRIES = 10, 100


def task_odds(
    scenario: ScenarioLike, task: str, tries: int = USUAL_TRIES, set: Settings | None = None
) -> Odds:
    """`task` is "TASK" or "WHO:TASK". By default, whoever is best at it tries, unharmed."""
    loaded = load_unvaried(scenario, set)
    check_whole("--tries", tries, 1, MOST_TRIES)
    worker, _, name = task.rpartition(":")
    names = loaded.names.get("tasks", ())
    number = names.index(Place("--task").require(name, names, "task", loaded.source))
    if loaded.system.goals.task_odds is None:
        raise BadInputError("--task", f"{loaded.system.name} has no exact odds here; use `run`")
    table = loaded.table()
    table.start_battle(0, 0)
    table.begin(0)
    who = worker_named(loaded, table, worker, number)
    ship = table.row(Combatant, who).aboard
    bring_in(table, who if ship == NOBODY else ship)
    take_the_field(table)
    one_try = loaded.system.goals.task_odds(table, who, number)
    by_try = list(islice(chances_by_try(table.row(Task, number), one_try), tries))
    chances = {f"within_{count}": done for count, (done, _) in enumerate(by_try, 1)}
    done, ruined = by_try[-1]
    title = f"{loaded.names['combatants'][who]} tries {names[number]}, up to {tries} times"
    return Odds(title, {"finished": done, "ruined": ruined, **chances})


def worker_named(scenario: Scenario, table: Table, name: str, task: int) -> int:
    names = scenario.names["combatants"]
    who = max(range(len(names)), key=lambda each: pace_of(table, each, task))
    if name:
        first_copy = match(f"{name} 1", names)
        who = names.index(
            first_copy or Place("--task").require(name, names, "combatant", scenario.source)
        )
    if not pace_of(table, who, task):
        raise BadInputError("--task", f"{names[who]} may not try it; see its `skill` and `by`")
    return who


def chances_by_try(task: Task, one_try: Mapping[int, float]) -> Iterator[tuple[float, float]]:
    """After each try, the chances that the task is finished and that it is ruined."""
    going, done, ruined = {Work(): 1.0}, 0.0, 0.0
    while True:
        after: dict[Work, float] = defaultdict(float)
        for work, chance in going.items():
            for gained, share in one_try.items():
                after[after_try(work, task, gained)[0]] += chance * share
        going = {}
        for work, chance in after.items():
            if work.ruined:
                ruined += chance
            elif work.successes >= task.successes:
                done += chance
            else:
                going[work] = chance
        yield done, ruined
