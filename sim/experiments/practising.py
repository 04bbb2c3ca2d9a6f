"""Whether an experiment's practised players learn once, or again at each setting."""

from typing import Literal
from weakref import WeakKeyDictionary

from events.core.practice import Playbook
from sim.batch.day import fights_of
from sim.batch.engines import Observer
from sim.batch.practice import after_practice, with_playbook
from sim.engine.table.practice import practising_sides
from sim.scenario.loading import Scenario

#: With more settings than this, learning at each would take many minutes.
MOST_SETTINGS = 12
Learned = Literal["once", "at each setting", "for each fight"]


class Practice:
    def __init__(self, seed: int, jobs: int | None, observer: Observer) -> None:
        self._arguments = seed, jobs, observer
        self._ready: WeakKeyDictionary[Scenario, Scenario] = WeakKeyDictionary()
        self._bases: dict[str, Scenario] = {}
        #: None while nobody has had to.
        self.learned: Learned | None = None

    def learn_once(self, *bases: Scenario, settings: int = MOST_SETTINGS + 1) -> None:
        """Let each base's variants play as it learned to, unless there are few `settings`."""
        self._bases = {each.source: each for each in bases if settings > MOST_SETTINGS}

    def ready(self, scenario: Scenario) -> Scenario:
        fights = fights_of(scenario)
        if all(Playbook in each.state or not practising_sides(each.state) for each in fights):
            return scenario
        if scenario not in self._ready:
            base = self._bases.get(scenario.source)
            if base and have_the_same_learners(base, scenario):
                base = self._bases[base.source] = after_practice(base, *self._arguments)
                self._ready[scenario] = with_playbook(scenario, base.state[Playbook][0])
                self.learned = self.learned or "once"
            else:
                self._ready[scenario] = after_practice(scenario, *self._arguments)
                self.learned = "for each fight" if len(fights) > 1 else "at each setting"
        return self._ready[scenario]

    def challenged(self, scenario: Scenario, side: int) -> Scenario:
        """With one side having learned afresh, against what the others have learned."""
        from sim.batch.practice.coaching import Coach

        with Coach(scenario, *self._arguments) as coach:
            return with_playbook(scenario, coach.challenger(side, scenario.state[Playbook][0]))


def have_the_same_learners(one: Scenario, other: Scenario) -> bool:
    return one.sides == other.sides and practising_sides(one.state) == practising_sides(other.state)
