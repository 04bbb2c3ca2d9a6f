"""The rows of a fight that is about something: its places, tasks and objectives."""

from typing import Any

from events import State
from events.core.goals import NO_PLACE, NO_TASK, Clause, Escort, Objective, Progress, Task, Work
from events.core.roster import NOBODY, Goal
from events.core.space import Area
from sim.interface.system import System
from sim.keys.goals import Phrase, TaskKeys
from sim.keys.problems import Place
from sim.keys.setup import Setup
from sim.keys.spelling import match
from sim.scenario.building.sides import check_name

#: How each clause is told.
WORDINGS = {
    Clause.DEFEAT: "defeat",
    Clause.DEFEAT_NAMED: "defeat {name}",
    Clause.ESCAPE: "escape",
    Clause.ESCAPE_NAMED: "escape {name}",
    Clause.SURVIVE: "survive {rounds}",
    Clause.REACH: "{side} reach {place}",
    Clause.HOLD: "{side} hold {place} {rounds}",
    Clause.FINISH: "{side} finish {task}",
    Clause.DOWN: "{name} down",
    Clause.DEAD: "{name} dead",
    Clause.LEFT: "{name} left",
    Clause.ROUND: "round {rounds}",
}


def is_about_something(setup: Setup[Any, Any]) -> bool:
    return bool(
        setup.scene.places
        or setup.scene.tasks
        or any(each.keys.noncombatant for each in setup.entrants)
        or any(
            keys.goal.plain == Goal.OBJECTIVES or keys.fails_if.phrases
            for keys in setup.sides.values()
        )
    )


def known_as(name: str, known: list[str], what: str, place: Place) -> str | None:
    """`the vault` is the vault."""
    return match(name, known) or place.find(name.removeprefix("the "), known, what)


class Objectives:
    """Reads what the keys name, once the system has built its own rows."""

    def __init__(self, system: System, setup: Setup[Any, Any]) -> None:
        self.system, self.setup = system, setup
        self.rows: list[Objective] = []
        #: The key that each row comes from.
        self.places: list[Place] = []
        self.wordings: list[str] = []
        self.read_places()
        if setup.scene.tasks and not system.goals.task:
            setup.place.at("tasks").complain(f"{system.name} has no rules for tasks; remove them")
        for side, (name, keys) in enumerate(setup.sides.items()):
            for phrase in keys.goal.phrases:
                self.add(side, phrase, False, setup.place.at("sides", name, "goal"))
            for phrase in keys.fails_if.phrases:
                self.add(side, phrase, True, setup.place.at("sides", name, "fails_if"))
        self.tasks = tuple(self.task_of(name, keys) for name, keys in setup.tasks.items())

    def state(self) -> State:
        setup = self.setup
        return {
            Objective: tuple(self.rows),
            Progress: (Progress(),) * len(self.rows),
            Area: tuple(setup.areas[name] for name in setup.words.get("places", ())),
            Task: self.tasks,
            Work: (Work(),) * (len(self.tasks) * len(setup.sides)),
            Escort: (Escort(),) * len(setup.everyone),
        }

    def read_places(self) -> None:
        setup, read_place = self.setup, self.system.goals.read_place
        if setup.scene.places and not read_place:
            setup.place.at("places").complain(f"{self.system.name} has no places; remove them")
        for name, value in setup.scene.places.items():
            place = setup.place.at("places", name)
            check_name(name, place)

            # One that is wrong keeps its name, so that no goal is blamed for it too.
            if not setup.has_map:
                setup.areas[name] = (read_place and read_place(setup, value, place)) or Area()
            setup.word("places", name)

    def place_named(self, name: str, place: Place) -> int:
        if not self.system.goals.read_place:
            place.complain(f"{self.system.name} has no places")
            return NO_PLACE
        found = known_as(name, list(self.setup.areas), "place", place)
        return NO_PLACE if found is None else self.setup.word("places", found)

    def named(self, name: str, place: Place) -> tuple[str, tuple[int, ...]]:
        """A combatant, a group, or else the fighters of a side."""
        setup = self.setup
        meanings = {
            known: [each.who for each in setup.entrants if each.side == side and each.heads]
            for side, known in enumerate(setup.sides)
        }
        own: dict[str, list[int]] = {}
        for each in setup.everyone:
            for known in dict.fromkeys((each.group, each.name)):
                own.setdefault(known, []).append(each.who)
        meanings = own | {name: whos for name, whos in meanings.items() if whos} | own
        found = known_as(name, list(meanings), "combatant", place)
        return (name, ()) if found is None else (found, tuple(meanings[found]))

    def add(self, side: int, phrase: Phrase, fails: bool, place: Place) -> None:
        setup, sides, tasks = self.setup, list(self.setup.sides), list(self.setup.tasks)
        name, named = self.named(phrase.name, place) if phrase.name else ("", ())
        where = self.place_named(phrase.place, place) if phrase.place else NO_PLACE
        task = phrase.task and known_as(phrase.task, list(setup.scene.tasks), "task", place)
        if phrase.task and not self.system.goals.task:
            place.complain(f"{self.system.name} has no rules for tasks")
        doer = phrase.side and known_as(phrase.side, sides, "side", place)
        row = Objective(
            side,
            phrase.clause,
            fails,
            sides.index(doer) if doer else NOBODY if fails else side,
            named,
            where,
            tasks.index(task) if task in tasks else NO_TASK,
            phrase.rounds,
        )
        wording = WORDINGS[phrase.clause].format(
            name=name,
            side=doer or "",
            place=list(setup.words["places"])[where] if where != NO_PLACE else "",
            task=task,
            rounds=phrase.rounds,
        )
        self.rows.append(row)
        self.places.append(place)
        self.wordings.append(wording.strip() + f" with {name}" * bool(name and phrase.place))

    def task_of(self, name: str, keys: TaskKeys) -> Task:
        setup, place = self.setup, self.setup.place.at("tasks", name)
        check_name(name, place)
        task = setup.word("tasks", name)
        doers = {row.doer for row in self.rows if row.task == task}
        if not doers and name not in setup.locks:
            setup.remarks.append(f'no goal names the task "{name}", so greedy leaves it alone')
        if keys.by:
            chosen = {who for each in keys.by for who in self.named(each, place.at("by"))[1]}
            workers = [each for each in setup.everyone if chosen & {each.who, each.aboard}]
        else:
            fighters = [each for each in setup.everyone if not is_noncombatant(setup, each.who)]
            workers = [each for each in fighters if each.side in doers or not doers]
        where = self.place_named(keys.place, place.at("place")) if keys.place else NO_PLACE
        able = tuple(each.who for each in workers if each.takes_turns)
        return Task(keys.successes, where, keys.failures, keys.retry, able)


def is_noncombatant(setup: Setup[Any, Any], who: int) -> bool:
    """Crew are what their ship is."""
    aboard = setup.everyone[who].aboard
    return bool(setup.entrants[who if aboard == NOBODY else aboard].keys.noncombatant)
