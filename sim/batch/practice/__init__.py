"""How the practised sides of a fight learn it: from the seed alone, on any engine or core count.

`drills` plays the battles, and `learning` and `forecasting` turn them into weights and omens.
`pupils` takes one side through its batches and `plans`, and `coaching` decides who learns against
whom. `settling` picks the weights that several sides bring, `trimming` and `repertoire` cut them
down, and `storing` keeps them.
"""

from typing import TypeVar, cast

from attrs import evolve

from events.core.practice import Playbook
from sim.batch.arguments import check_whole
from sim.batch.day import Day
from sim.batch.engines import Observer
from sim.engine.dice import LARGEST_SEED
from sim.engine.table.practice import practising_sides
from sim.scenario.loading import Scenario

Fight = TypeVar("Fight", bound=Scenario)


def after_practice(
    scenario: Fight, seed: int, jobs: int | None = None, observer: Observer | None = None
) -> Fight:
    """With its playbook, if it has practised players who lack one."""
    if isinstance(scenario, Day):
        fights = [after_practice(each, seed, jobs, observer) for each in scenario.fights]
        is_new = fights != list(scenario.fights)
        return cast(Fight, Day.of(fights, scenario.side)) if is_new else scenario
    if Playbook in scenario.state or not practising_sides(scenario.state):
        return scenario
    from sim.batch.practice.coaching import Coach

    check_whole("--seed", seed, 0, LARGEST_SEED)
    with Coach(scenario, seed, jobs, observer or Observer()) as coach:
        return with_playbook(scenario, coach.playbook())


def with_playbook(scenario: Fight, playbook: Playbook) -> Fight:
    return evolve(scenario, state={**scenario.state, Playbook: (playbook,)})
