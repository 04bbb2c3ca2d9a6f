"""Each chance that a menu shows is how often that choice then succeeds."""

from random import Random
from typing import Any, NamedTuple

import pytest

from events.alternity import attacks as alternity
from events.alternity.notes import Jumped
from events.alternity.terms import Degree
from events.core.notes import Choice
from events.fate import attacks as fate
from events.fate import zones
from events.fate.notes import Measured
from sim import load
from sim.engine.battle import advance, is_over
from sim.engine.dice import battle_key
from sim.engine.table import Table
from sim.interface.scene import PLAIN_MOVES
from sim.play.session.chances import chance_of
from sim.scenario.finding import bundled
from sim.systems.registry import BUNDLED
from sim.tactics import players

BATTLES, SAMPLES = 2, 150


class Case(NamedTuple):
    scenario: Any
    state: dict
    tape: list[int]  # up to and with the answer that takes the choice
    who: int
    choice: Choice
    shown: float


class Collecting(Table):
    """Keeps, for each move, the offer whose chance is least certain."""

    def answer(self, who, options):
        system, tape = self.scenario.system, self.tape[: self.cursor]
        self.noting = False
        for at in range(options):
            choice = self.row(Choice, at)
            move, shown = system.vocabulary.move(choice.move), chance_of(self, system, who, choice)
            kept = self.cases.get(move)
            if shown is not None and (not kept or abs(shown - 0.5) < abs(kept.shown - 0.5)):
                self.cases[move] = Case(self.scenario, self.before, [*tape, at], who, choice, shown)
        return super().answer(who, options) if self.random.random() < 0.7 else self.pick(options)

    def pick(self, options):
        return self.random.randrange(options)


def cases_of(system):
    cases = {}
    for name in bundled():
        scenario = load(name) if name.startswith(system) else None
        for number in range(BATTLES if scenario else 0):
            table = Collecting(scenario.system.rules, players, scenario.state)
            table.cases, table.scenario, table.random = cases, scenario, Random(number)
            table.start_battle(battle_key(1, number), number)
            while not is_over(table):
                table.before = table.state
                advance(table)
    return cases


class Sampling(Table):
    """After the tape, nobody reacts or spends a point."""

    def answer(self, who, options):
        moves = [self.vocabulary.move(self.row(Choice, at).move) for at in range(options)]
        plain = [move for move in (*PLAIN_MOVES, *self.vocabulary.plain_moves) if move in moves]
        return moves.index(plain[0]) if plain else super().answer(who, options)

    def keep(self, who, value):
        if self.cursor < len(self.opening):
            self.log.clear()
        return super().keep(who, value)


def sample(case, number):
    system = case.scenario.system
    table = Sampling(system.rules, players, case.state, noting=True)
    table.vocabulary, table.opening = system.vocabulary, case.tape
    table.start_battle(battle_key(2, number), number)
    advance(table)
    return table.log


def first(events, *kinds):
    return next(each for each in events if type(each).__name__ in kinds)


def alternity_succeeds(case, move, own, events):
    if "parry" in move or move == "block":
        return next(each for each in own if type(each) is alternity.Parry).stopped
    if move == "jump":
        return any(type(each) is Jumped and each.centimetres >= each.needed for each in own)
    # A dodge that was declared with an attack is rolled before it.
    begins = next((at for at, each in enumerate(own) if type(each).__name__ == "Attacking"), 0)
    return first(own[begins:], "Checked").degree >= Degree.ORDINARY


def fate_succeeds(case, move, own, events):
    if move in ("block", "bar_the_way", "protect"):
        return first(own, "Effort").total > 0
    if move == "sprint":
        return zones.Moved(case.who, case.choice.option) in own
    if move == "escape":
        return any(type(each).__name__ == "StatusChanged" for each in own)
    result = first(own, "Attack", "SocialAttack", "Pushed", "Measured")
    if type(result) is Measured:
        return result.effort >= result.difficulty
    if type(result) is fate.SocialAttack:
        return result.shifts > 0
    return result.effort > result.defense


def rollkeep_succeeds(case, move, own, events):
    result = first(own, "AttackRolled", "Tested", "Scored")
    if hasattr(result, "threshold"):
        return result.total >= result.threshold
    return result.total > first(events[events.index(result) + 1 :], "Scored").total


def vehicles_succeeds(case, move, own, events):
    return first(own, "Checked").successes > 0


@pytest.mark.parametrize("system", BUNDLED)
def test_every_chance_in_a_menu_is_that_of_sampled_play(system):
    succeeds, wrong = globals()[f"{system}_succeeds"], {}
    cases = cases_of(system)
    for move, case in cases.items():
        successes = 0
        for number in range(SAMPLES):
            events = sample(case, number)
            own = [each for each in events if getattr(each, "who", None) == case.who]
            successes += succeeds(case, move, own, events)
        sigma = (case.shown * (1 - case.shown) / SAMPLES) ** 0.5
        if abs(successes / SAMPLES - case.shown) > 3.5 * sigma + 1 / SAMPLES:
            wrong[move] = (case.scenario.name, case.shown, successes / SAMPLES)
    assert len(cases) >= 8 and not wrong
