"""A program that is tailored to one scenario plays the same battles as the general one."""

from unittest.mock import Mock

import pytest

from sim import load, run
from sim.batch import long_runs
from sim.batch.engines import Observer, compile_all
from sim.batch.running import Interrupted
from sim.batch.workers import Chunk, CompiledWorker, InterpretedWorker, program_of
from sim.compiled import cache, profiling
from sim.compiled.facts import ANY, ScenarioFacts
from sim.compiled.table import CompiledTable
from sim.compiled.translation import translate
from tests.support.duel import DUEL_FILE, duel


def tailored(scenario):
    return CompiledTable(program_of(scenario), scenario.state).tailored_program()


@pytest.mark.parametrize("name", ["rollkeep/derelict", DUEL_FILE.with_name("guardroom.toml")])
def test_a_tailored_program_plays_what_the_interpreter_plays(name):
    scenario, chunk = load(name), Chunk(3, 0, 10)
    program = program_of(scenario)
    worker = CompiledWorker(scenario, program, None, summaries=True)
    worker.entry = cache.compiled(worker.table.tailored_program())
    assert worker.play(chunk) == InterpretedWorker(scenario, summaries=True).play(chunk)
    assert not worker.given_up


def test_rules_that_a_scenario_cannot_reach_are_left_out():
    scenario = load(duel())
    program = program_of(scenario)
    assert "pick_by_search" in translate(program)
    assert "pick_by_search" not in translate(tailored(scenario))


def test_each_scenario_has_its_own_tailored_program():
    usual, tougher = load(duel()), load(duel(), {"combatants.red.hit_points": 21})
    programs = [tailored(each) for each in (usual, usual, tougher)]
    first, again, other = (each.fingerprint for each in programs)
    assert first == again
    assert len({first, other, program_of(usual).fingerprint}) == 3


def test_a_translation_holds_unless_it_changes_a_field_that_it_has_relied_on():
    facts = ScenarioFacts()
    for value in (2, 5):
        facts.starts_with("read", (value, value))
        facts.starts_with("unread", (value, value))
    assert facts.bounds("read") == (2, 5)
    facts.is_given("read", (3, 5))
    facts.is_given("unread", (0, 9))
    assert facts.held
    facts.is_given("read", (3, 6))
    assert not facts.held and facts.bounds("read") == ANY


@pytest.mark.parametrize(("cost", "programs"), [(10**6, 0), (0, 1)])
def test_a_run_is_tailored_only_where_that_pays(cost, programs, tmp_path, monkeypatch):
    usual = run(duel(), 20_000, engine="compiled", jobs=2)
    monkeypatch.setenv("BATTLEFOLD_CACHE", str(tmp_path))
    monkeypatch.setattr(cache, "_loaded", dict(cache._loaded))
    monkeypatch.setattr(long_runs, "TRIAL_SECONDS", 1e-6)
    monkeypatch.setattr(long_runs, "COST", cost)
    for _ in ("while it compiles", "from the cache"):
        assert run(duel(), 20_000, engine="compiled", jobs=2).tally == usual.tally
        assert len(list(tmp_path.glob("*.code"))) == programs


def test_a_plain_fight_is_spared_the_code_for_goals_and_maps():
    plain, guardroom = (
        load(each) for each in (duel({"count": 2}), DUEL_FILE.with_name("guardroom.toml"))
    )
    for name in ("tally_objectives", "cover_from"):
        assert name in translate(program_of(guardroom))
        assert name not in translate(program_of(plain))


def test_warming_a_system_serves_fights_with_and_without_a_map(monkeypatch):
    warmed = []
    monkeypatch.setattr(cache, "compiled", lambda program, _: warmed.append(program.fingerprint))
    compile_all(load(duel()), Observer())
    fights = duel(), DUEL_FILE.with_name("guardroom.toml")
    assert warmed == [program_of(load(each)).fingerprint for each in fights]


def test_a_run_goes_on_if_tailoring_fails(monkeypatch, caplog):
    usual = run(duel(), 20_000, engine="compiled", jobs=2)
    monkeypatch.setattr(long_runs, "TRIAL_SECONDS", 1e-6)
    monkeypatch.setattr(long_runs, "COST", 0)
    monkeypatch.setattr(cache, "build", Mock(side_effect=MemoryError("no room")))
    assert run(duel(), 20_000, engine="compiled", jobs=2).tally == usual.tally
    assert "no room" in caplog.text


def test_an_interrupted_run_does_not_wait_for_its_tailor(monkeypatch):
    monkeypatch.setattr(long_runs.Tailor, "finish", finish := Mock())
    observer = Mock(Observer, played=Mock(side_effect=KeyboardInterrupt))
    with pytest.raises(Interrupted):
        run(duel(), 20_000, engine="compiled", observer=observer)
    assert not finish.called


@pytest.mark.parametrize(("enough", "is_used"), [(1, True), (10**15, False)])
def test_a_profile_weighs_the_branches_if_it_has_counted_enough(enough, is_used, monkeypatch):
    monkeypatch.setattr(profiling, "ENOUGH_CALLS", enough)
    assert ("branch_weights" in translate(tailored(load(duel())))) == is_used
