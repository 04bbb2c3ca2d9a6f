"""A table whose dice and answers are written out beforehand."""

from collections import deque
from contextlib import contextmanager

from events.core.clock import Clock, Stage
from events.core.notes import Choice
from sim import load
from sim.engine.battle import advance, is_over
from sim.engine.table import Table
from sim.keys.spelling import match
from sim.tactics import players


class ScriptedTable(Table):
    """Outside `script`, dice are seeded and the scenario's own players answer."""

    def __init__(self, scenario, settings=None):
        self.scenario = load(scenario, settings)
        super().__init__(self.scenario.system.rules, players, self.scenario.state, noting=True)
        self.dice, self.answers = None, deque()
        self.start_battle(key=1, number=0)
        self.begin(0)

    def who(self, name):
        names = self.scenario.names["combatants"]
        return names.index(match(name, names))

    @contextmanager
    def script(self, dice=(), answers=()):
        """Yields a list that is filled with what happens. Fails if a die or answer is left over.

        A die is a face, or (sides, face). An answer is a move, a `Choice`, or a test of one; it is
        used by the first question that it fits, and the scenario's players answer the others.
        """
        self.dice, self.answers = deque(dice), deque(answers)
        happened, since = [], len(self.log)
        yield happened
        happened += self.log[since:]
        assert not self.dice, f"dice left over: {list(self.dice)}"
        assert not self.answers, f"answers left over: {list(self.answers)}"
        self.dice = None

    def throw(self, who, sides):
        if self.dice is None:
            return super().throw(who, sides)
        assert self.dice, f"the script has no die for a d{sides}"
        die = self.dice.popleft()
        wanted, face = die if isinstance(die, tuple) else (sides, die)
        assert wanted == sides, f"a d{sides} was rolled, not a d{wanted}"
        assert 1 <= face <= sides, f"a d{sides} cannot show {face}"
        return face

    def ask(self, who):
        if self.offers == 1 and self.answers and fits(self.answers[0], self.row(Choice, 0)):
            self.answers.popleft()
        return super().ask(who)

    def answer(self, who, options):
        for index in range(options if self.answers else 0):
            if fits(self.answers[0], self.row(Choice, index)):
                self.answers.popleft()
                return index
        return super().answer(who, options)

    def steps(self, count=1):
        for _ in range(count):
            advance(self)

    def play_through_round(self, round):
        """Until that round has ended, or the battle has."""
        while not is_over(self):
            clock = self.row(Clock)
            if clock.stage == Stage.BETWEEN_ROUNDS and clock.round >= round:
                return
            advance(self)


def fits(answer, choice):
    if isinstance(answer, Choice):
        return answer == choice
    return answer(choice) if callable(answer) else answer == choice.move


def of_kind(kind, events):
    return [event for event in events if isinstance(event, kind)]
