"""`targets` does what it says, in every system's mirror."""

from statistics import mean

import pytest

from events.core.clock import Clock
from events.core.notes import Choice
from events.core.roster import NOBODY
from sim import load
from sim.engine.battle import finish
from sim.engine.dice import battle_key
from sim.engine.roster import is_foe, side_of
from sim.engine.table import Table
from sim.systems.registry import BUNDLED
from sim.tactics import players

every_system = pytest.mark.parametrize("system", BUNDLED)


class Watched(Table):
    """Keeps each of red's attacks in which it had a choice of targets."""

    def answer(self, who, options):
        index = super().answer(who, options)
        choice, offered = self.row(Choice, index), [self.row(Choice, at) for at in range(options)]
        rivals = {each.target for each in offered if each.move == choice.move} - {NOBODY}
        attacks = (
            choice.move == self.attack and len(rivals) > 1 and is_foe(self, who, choice.target)
        )
        if attacks and side_of(self, who) == 0:
            self.attacks.append(
                (self.row(Clock).round, choice.target, self.rank(who, choice, rivals))
            )
        return index

    def rank(self, who, choice, rivals):
        """How many rivals were nearer, and how many more hurt."""
        distance, health = self.rules.distance, self.rules.health
        return (
            sum(distance(self, who, each) < distance(self, who, choice.target) for each in rivals),
            sum(health(self, each) < health(self, choice.target) for each in rivals),
        )


def battles(system, targets, settings=()):
    scenario = load(
        f"{system}/mirror", {"max_rounds": 3, "sides.red.targets": targets, **dict(settings)}
    )
    for number in range(12):
        table = Watched(scenario.system.rules, players, scenario.state)
        table.attack, table.attacks = scenario.system.vocabulary.moves.ATTACK, []
        table.lay(battle_key(0, number), number)
        finish(table)
        if table.attacks:
            yield table.attacks


def victims_of_the_first_volley(attacks):
    return len({target for round, target, _ in attacks[:4] if round == attacks[0][0]})


@every_system
def test_focus_gangs_up_on_the_most_hurt(system):
    fought = list(battles(system, "focus"))
    assert mean(map(victims_of_the_first_volley, fought)) < 2
    assert mean(more_hurt == 0 for each in fought for *_, (_, more_hurt) in each) > 0.8


@every_system
def test_spread_gives_each_a_foe_of_their_own(system):
    assert mean(map(victims_of_the_first_volley, battles(system, "spread"))) > 3
