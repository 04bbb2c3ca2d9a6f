"""Every battle ends, and machine code hands what it cannot do to the interpreter."""

import d20_duel
import pytest
from attrs import evolve

from events.core.roster import DyingChanged
from sim import UserError, load, run
from sim.batch.engines import Observer, worker_maker
from sim.batch.workers import Chunk, InterpretedWorker
from sim.house_rules.binding import variant_of
from sim.interface.system import HouseRule
from tests.support.duel import duel


def misbehave(table, who, target):
    """One function for every case, so that it is compiled once. `to_hit` says which."""
    case = table.row(d20_duel.Stats, who).to_hit
    third_battle = table.first_battle + table.played == 3
    while case == 1 and third_battle:
        table.emit(DyingChanged(who, False))
    while case == 2 and third_battle:
        table.roll(who, 6)
    if case == 3 and third_battle:
        table.row(d20_duel.Stats, 7)
    if case == 4 and table.roll(who, 10) == 1:
        huge = table.roll(who, 6) << 70
        table.emit(d20_duel.Damage(target, who, huge >> 70))
    d20_duel.attack(table, who, target)


MISBEHAVING = HouseRule("d20", {d20_duel.attack: misbehave})


def misbehaving(case):
    scenario = load(duel({"to_hit": case}))
    return evolve(scenario, system=variant_of(scenario.system, (MISBEHAVING,))[0])


@pytest.mark.parametrize("engine", ["python", "compiled"])
@pytest.mark.parametrize(
    ("case", "reason"),
    [(1, "too many events"), (2, "too many dice"), (3, "a rule failed with IndexError")],
)
def test_a_battle_that_cannot_end_names_its_scenario_seed_and_number(engine, case, reason):
    with pytest.raises(UserError, match=f"scenario: seed 9, battle 3: .*{reason}"):
        run(misbehaving(case), 10, seed=9, engine=engine, jobs=2)


def test_a_battle_that_overflows_is_played_by_the_interpreter():
    scenario, chunk = misbehaving(4), Chunk(0, 0, 60)
    compiled = worker_maker(scenario, "compiled", True, Observer())()
    assert compiled.play(chunk) == InterpretedWorker(scenario, summaries=True).play(chunk)
    assert 0 < compiled.given_up < 60
