"""Lists and search over the conformance suite's generated scenarios."""

import copy

from hypothesis import given, settings
from hypothesis import strategies as st

from events.core.maps import BattleMap
from events.core.roster import Combatant
from sim import load
from sim.batch.engines import Observer, worker_maker
from sim.batch.workers import Chunk
from sim.engine.battle import advance, finish, is_over
from sim.engine.dice import battle_key
from sim.engine.table import Table
from sim.tactics import players
from sim.tactics.callables import question_for
from sim.tactics.terms import OF_THE_BATTLE, Terms
from tests.conformance.test_conformance import (
    SEEDS,
    assert_engines_agree,
    every_system,
    resumed,
    some_questions,
    strategy_of,
    watch,
)

FEW = settings(max_examples=settings().max_examples // 5)


def lines_for(scenario):
    terms = Terms(scenario.system, scenario.state, scenario.names)
    aims = ["", "self", "ally", "enemy", "weakest", "strongest ally", "blue"]
    aims += ["nearest", "farthest enemy"] * terms.has_distance
    facts = [
        subject + name
        for name, proviso in terms.facts.items()
        for subject in ([""] if proviso.fact in OF_THE_BATTLE else ["", "target.", "red."])
    ]
    condition = st.builds(
        "{} {} {}".format,
        st.sampled_from(facts),
        st.sampled_from(["<", ">=", "!="]),
        st.integers(0, 3),
    )
    conditions = st.lists(condition, max_size=2).map(
        lambda each: " if " + " and ".join(each) if each else ""
    )
    absent = scenario.system.vocabulary.open_ground_moves if scenario.state.get(BattleMap) else ()
    moves = st.sampled_from(["attack"] * 5 + [move for move in terms.moves if move not in absent])
    return st.builds("{} {}{}".format, moves, st.sampled_from(aims), conditions)


def draw_tactical(data, system, fallback, **keys):
    """Red has a list that ends in `fallback`, and blue a plain one."""
    document = copy.deepcopy(data.draw(strategy_of(system).scenarios()))
    lists = st.lists(lines_for(load(document)), min_size=1, max_size=8)
    document["sides"]["red"] |= {"tactics": [*data.draw(lists), fallback], **keys}
    document["sides"]["blue"]["tactics"] = data.draw(lists)
    return load(document)


@every_system
@FEW
@given(data=st.data(), seed=SEEDS)
def test_the_engines_follow_lists_alike(system, data, seed):
    assert_engines_agree(draw_tactical(data, system, "greedy"), Chunk(seed, 0, 3))


@every_system
@FEW
@given(data=st.data(), seed=SEEDS)
def test_a_list_plays_on_the_same_from_the_middle_of_a_step(system, data, seed):
    scenario = draw_tactical(data, system, "random")
    whole = watch(scenario, seed)
    for state, logged, tape, _ in some_questions(data, whole):
        table = resumed(scenario, seed, state, tape)
        finish(table)
        assert table.log == whole.log[logged:]


@every_system
@FEW
@given(data=st.data(), seed=SEEDS)
def test_no_rollout_breaks_a_rule(system, data, seed):
    scenario = draw_tactical(data, system, "search", rollouts=48)
    compiled = worker_maker(scenario, "compiled", False, Observer())()
    compiled.play(Chunk(seed, 0, 3))
    assert compiled.given_up == 0


def small_mirror(system, **settings):
    counts = {"combatants.red.count": 2, "combatants.blue.count": 2}
    return load(strategy_of(system).MIRROR, counts | {"max_rounds": 2} | settings)


@every_system
def test_the_engines_search_alike(system):
    scenario = small_mirror(system, **{"sides.blue.tactics": "search", "sides.blue.rollouts": 48})
    assert_engines_agree(scenario, Chunk(0, 0, 1))


class Overheard(Table):
    """Red's secrets are as `whim` has them. Keeps all that blue is shown, and what it answers."""

    def answer(self, who, options):
        names = self.scenario.names
        if not self.secret:
            return 0
        if names["sides"][self.row(Combatant, who).side] == "red":
            self.whims += 1
            return self.whim % options
        question = question_for(self, self.scenario.system, names, who, options)
        self.heard.append((question, super().answer(who, options)))
        return self.heard[-1][1]


def overhear(scenario, state, whim):
    """One step."""
    table = Overheard(scenario.system.rules, players, state)
    table.scenario, table.whim, table.whims, table.heard = scenario, whim, 0, []
    table.start_battle(battle_key(0, 0), 0)
    advance(table)
    return table


@every_system
def test_nothing_that_a_player_sees_or_search_decides_hangs_on_another_sides_secret(system):
    scenario = small_mirror(system, **{"sides.blue.tactics": "search", "sides.blue.rollouts": 24})
    state, compared = scenario.state, 0
    while not is_over(table := overhear(scenario, state, 0)):
        if table.heard and table.whims:
            compared += 1
            assert all(overhear(scenario, state, whim).heard == table.heard for whim in (1, 2))
        state = table.state
    assert compared or system not in ("alternity", "fate")
