"""Small roll-and-keep fights, and ways to look into them."""

from contextlib import contextmanager

import pytest

from events.conditions.sheets import Condition
from events.core.clock import Clock, RoundStarted
from events.core.notes import Choice, Chose
from events.core.roster import Presence
from events.core.turns import TurnStarted
from events.rollkeep.notes import Move, Spot
from events.rollkeep.sheets import Fighter
from events.rollkeep.weapons import Hand
from sim import BadInputError, load
from sim.conditions.queries import has
from sim.engine.rounds import begin_step
from sim.systems.rollkeep import rules
from sim.systems.rollkeep.loading.notation import show_pool
from sim.systems.rollkeep.rules.attacks import attack_pool, has_aimed, threshold_to_hit
from sim.systems.rollkeep.rules.checks import check_pool, dice_for, knack_for
from sim.systems.rollkeep.rules.dice import take_up
from tests.support.scripted import ScriptedTable, of_kind

A, B, C = 0, 1, 2
#: 5k2 against 15, for 3k2 of damage.
GUNMAN = {"agility": 3, "skills": {"ballistic": 2}, "weapons": ["pistol"]}
#: Five dice that keep 15 or 14, and three that keep 5.
HIT, MISS, FIVE = [8, 7, 1, 1, 1], [7, 7, 1, 1, 1], [3, 2, 1]


def fight(a=None, b=None, c=None, **top):
    """`a` is red and `b` is blue. `c`, if any, is red unless it says otherwise."""
    combatants = {"a": {"side": "red", **(a or {})}, "b": {"side": "blue", **(b or {})}}
    if c is not None:
        combatants["c"] = {"side": "red", **c}
    return {"system": "rollkeep", "combatants": combatants, **top}


class Ring(ScriptedTable):
    """A fight in its first round, whose turns the test hands out."""

    def __init__(self, *fighters, begun=True, **top):
        super().__init__(fight(*fighters, **top))
        self.questions = []
        if begun:
            self.steps(2)

    def ask(self, who):
        self.questions.append([self.row(Choice, index) for index in range(self.offers)])
        return super().ask(who)

    def next_round(self):
        self.emit(RoundStarted(self.row(Clock).round + 1))
        rules.begin_round(self)

    def turn(self, who, *answers, dice=None):
        """What happens in a turn. With no `dice` they are seeded; greedy answers what is left."""
        self.questions = []
        begin_step(self, self.row(Clock).round, who)
        self.emit(TurnStarted(who, 0, self.row(Clock).round))
        with self.script(dice or (), answers) as happened:
            if dice is None:
                self.dice = None
            rules.take_turn(self, who)
        return happened

    def shoot(self, who, dice, spot=Move.BODY_SHOT):
        return self.turn(who, Move.ATTACK, spot, Move.WAIT, dice=dice)

    def offered(self, who):
        """The moves of the first question of a turn."""
        self.turn(who)
        return {choice.move for choice in self.questions[0]} if self.questions else set()

    def greedy(self, who):
        """The moves that greedy makes in a turn."""
        chosen = of_kind(Chose, self.turn(who))
        return [each.choice.move for each in chosen if each.choice.move != Move.WAIT]

    def weapon(self, who, slot=None):
        held = self.row(Hand, who).weapon
        return held if slot is None else self.row(Fighter, who).unarmed + slot

    def pool(self, who=A, target=B, slot=None):
        pool = attack_pool(self, who, target, self.weapon(who, slot), has_aimed(self, who))
        return show_pool(take_up(pool, False, True))

    def threshold(self, who=A, target=B, spot=Spot.BODY):
        metres = rules.distance(self, who, target)
        return threshold_to_hit(self, who, target, self.weapon(who), metres, spot)

    def dice_of(self, check, who=A):
        return show_pool(dice_for(self, knack_for(self, who, check), check_pool(self, who, check)))

    def status(self, who):
        return self.row(Presence, who).status

    def conditions(self, who):
        return {each.name.lower() for each in Condition if has(self, who, each)}


@contextmanager
def refused(*words):
    with pytest.raises(BadInputError) as caught:
        yield
    for word in words:
        assert word in str(caught.value)


def remarks(a, **top):
    return [line for line in load(fight(a, **top)).remarks if line.startswith("a: ")]
