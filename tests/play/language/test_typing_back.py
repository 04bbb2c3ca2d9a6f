"""Whatever a menu prints can be typed back, at any question of any system."""

from random import Random

import pytest

from sim import load
from sim.play.language.clauses import Part, read_line
from sim.play.session.live_battle import Session
from sim.play.session.matching import match
from sim.scenario.finding import bundled
from sim.store.logs.log import Log

QUESTIONS = 120


class Typist:
    """Chooses at random, having typed back every choice that it has not met before."""

    def __init__(self):
        self.random, self.seen, self.asked = Random(0), set(), 0

    def choose(self, question):
        self.asked += 1
        for at, line in enumerate(question.legal):
            if line not in self.seen:
                self.seen.add(line)
                for typed in (line, line.replace("_", " ").replace(":", "").upper()):
                    (clause,) = read_line(question.lexicon, typed)
                    assert clause.part is Part.CHOICE and question.is_for(clause.who), typed
                    assert match(question, clause.words) == (at, ()), typed
        return self.random.randrange(len(question.choices))

    observe = choose

    def roll(self, roll):
        return None


@pytest.mark.parametrize("name", [each for each in bundled() if not each.endswith("mirror")])
def test_every_choice_of_a_menu_reads_back_as_itself(name):
    typist = Typist()
    session = Session(Log.unplayed(load(name), seed=1), typist)
    while not session.over and typist.asked < QUESTIONS:
        session.play_step()
    assert typist.seen
