"""What holds for every rule system, over generated scenarios."""

import copy
import pkgutil
from functools import reduce
from importlib import import_module

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from events import fold
from events.core.notes import Choice, Chose
from events.records import is_note
from sim import load, run
from sim.batch.engines import Observer, worker_maker
from sim.batch.single import play_battle
from sim.batch.workers import Chunk, InterpretedWorker
from sim.engine.battle import advance, finish, is_over
from sim.engine.dice import battle_key
from sim.engine.table import Table
from sim.report.story import Storyteller, story
from sim.scenario.finding import bundled
from sim.tactics import players
from tests.conformance import strategies

SYSTEMS = [found.name for found in pkgutil.iter_modules(strategies.__path__)]
SEEDS = st.integers(0, 2**63 - 1)
FEWER = settings(max_examples=settings().max_examples // 3)
every_system = pytest.mark.parametrize("system", SYSTEMS)


def strategy_of(system):
    return import_module(f"{strategies.__name__}.{system}")


def draw_scenario(data, system):
    return load(data.draw(strategy_of(system).scenarios()))


def assert_engines_agree(scenario, chunk):
    compiled = worker_maker(scenario, "compiled", True, Observer())()
    assert compiled.play(chunk) == InterpretedWorker(scenario, summaries=True).play(chunk)
    assert compiled.given_up == 0


@every_system
@given(data=st.data(), seed=SEEDS)
def test_the_engines_agree_battle_for_battle(system, data, seed):
    assert_engines_agree(draw_scenario(data, system), Chunk(seed, 5, 4))


@pytest.mark.parametrize("name", bundled())
def test_the_engines_agree_on_each_bundled_scenario(name):
    assert_engines_agree(load(name), Chunk(1, 0, 10))


@every_system
@given(data=st.data(), seed=SEEDS)
def test_machine_code_gives_up_no_battle(system, data, seed):
    """It gives up wherever a rule would raise, so this tries many battles for errors at once."""
    compiled = worker_maker(draw_scenario(data, system), "compiled", False, Observer())()
    compiled.play(Chunk(seed, 0, 300))
    assert compiled.given_up == 0


@every_system
@FEWER
@given(data=st.data(), seed=SEEDS)
def test_any_number_of_jobs_gives_the_same_tallies(system, data, seed):
    scenario = draw_scenario(data, system)
    one, two, seven = (
        run(scenario, 200, seed=seed, engine="compiled", jobs=jobs).tally for jobs in (1, 2, 7)
    )
    assert one == two == seven


@every_system
@given(data=st.data(), seed=SEEDS)
def test_a_battle_alone_is_the_battle_of_the_batch(system, data, seed):
    scenario = draw_scenario(data, system)
    alone = play_battle(scenario, seed, 2)
    batch = worker_maker(scenario, "compiled", True, Observer())().play(Chunk(seed, 0, 3))
    assert batch.summaries[2].digest == alone.digest
    assert batch.summaries[2].events == sum(not is_note(event) for event in alone.log)


@every_system
@given(data=st.data(), seed=SEEDS)
def test_folding_the_log_gives_the_final_state(system, data, seed):
    scenario = draw_scenario(data, system)
    table = play_battle(scenario, seed)
    assert reduce(fold, table.log, scenario.state) == table.state


@every_system
@FEWER
@given(data=st.data(), seed=SEEDS)
def test_no_earlier_state_is_ever_altered(system, data, seed):
    scenario = draw_scenario(data, system)
    table, start = scenario.table(), copy.deepcopy(scenario.state)
    table.start_battle(battle_key(seed, 0), 0)
    history = []
    while not is_over(table):
        history.append((state := table.state, hash(tuple(state.values()))))
        advance(table)
    assert all(hash(tuple(state.values())) == then for state, then in history)
    assert scenario.state == start


class Watched(Table):
    """Keeps, at each question, all that is needed to get back to it."""

    def answer(self, who, options):
        tape = self.tape[: self.cursor]
        self.questions.append((self.step_state, self.step_log, tape, options))
        return super().answer(who, options)


def watch(scenario, seed):
    table = Watched(scenario.system.rules, players, scenario.state, noting=True)
    table.start_battle(battle_key(seed, 0), 0)
    table.questions = []
    while not is_over(table):
        table.step_state, table.step_log = table.state, len(table.log)
        advance(table)
    return table


def resumed(scenario, seed, state, tape):
    table = Table(scenario.system.rules, players, state, noting=True)
    table.start_battle(battle_key(seed, 0), 0)
    table.tape[: len(tape)], table.taped = tape, len(tape)
    return table


def some_questions(data, table):
    return (
        data.draw(st.lists(st.sampled_from(table.questions), max_size=3)) if table.questions else []
    )


@every_system
@given(data=st.data(), seed=SEEDS)
def test_playing_on_from_the_state_and_the_tape_changes_nothing(system, data, seed):
    scenario = draw_scenario(data, system)
    whole = watch(scenario, seed)
    for state, logged, tape, _ in some_questions(data, whole):
        table = resumed(scenario, seed, state, tape)
        finish(table)
        assert table.log == whole.log[logged:]
        assert table.state == whole.state


@every_system
@given(data=st.data(), seed=SEEDS)
def test_every_offered_choice_can_be_performed(system, data, seed):
    scenario = draw_scenario(data, system)
    for state, _, tape, options in some_questions(data, watch(scenario, seed)):
        stories = set()
        for answer in range(options):
            table = resumed(scenario, seed, state, [*tape, answer])
            advance(table)
            stories.add(tuple(event for event in table.log if isinstance(event, Chose)))
        assert len(stories) == options, "each choice is taken, and none is offered twice"


class Worded(Table):
    def answer(self, who, options):
        for event in self.log[self.heard :]:
            self.teller.hear(event)
        self.heard, system, scene = len(self.log), self.teller.system, self.teller.scene
        offered = [self.row(Choice, index) for index in range(options)]
        words = [
            (system.vocabulary.move(each.move), each.target, system.details(scene, who, each))
            for each in offered
            if each.move >= 0
        ]
        assert len(set(words)) == len(words), words
        return super().answer(who, options)


@every_system
@given(data=st.data(), seed=SEEDS)
def test_every_battle_and_choice_can_be_put_in_words(system, data, seed):
    scenario = draw_scenario(data, system)
    table = Worded(scenario.system.rules, players, scenario.state, noting=True)
    table.teller, table.heard = Storyteller(scenario.system, scenario.state, scenario.names), 0
    table.start_battle(battle_key(seed, 0), 0)
    finish(table)
    lines = story(scenario.system, scenario.state, scenario.names, table.log)
    assert any(line.text.startswith(("Victory for", "A draw")) for line in lines)


def lead_in_sigmas(first, second):
    return abs(first - second) / (first + second) ** 0.5


@every_system
def test_a_mirror_match_is_even(system):
    red, blue = run(strategy_of(system).MIRROR, 40_000, engine="compiled").sides.values()
    assert red.wins + blue.wins > 30_000
    assert lead_in_sigmas(red.wins, blue.wins) < 3.5


@pytest.mark.parametrize("name", bundled())
def test_reordering_a_file_favours_nobody(name):
    scenario = load(name)
    backwards = copy.deepcopy(scenario.document)
    for section in {"sides", "combatants"} & backwards.keys():
        backwards[section] = dict(reversed(backwards[section].items()))
    written, reordered = (run(each, 2500, engine="compiled") for each in (scenario, backwards))
    for side in scenario.sides:
        share = (written.sides[side].rate + reordered.sides[side].rate) / 2
        sigma = (2 * share * (1 - share) / 2500) ** 0.5
        assert abs(written.sides[side].rate - reordered.sides[side].rate) <= 3.5 * sigma
