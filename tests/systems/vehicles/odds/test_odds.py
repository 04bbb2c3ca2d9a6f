"""Exact odds against sampled rolls."""

from collections import Counter

import pytest

from events.core.notes import Choice
from events.vehicles.damage import Hull
from events.vehicles.notes import Move
from sim.api.odds import attack_odds, odds
from sim.errors import BadInputError
from sim.systems.vehicles.odds.checks import parse_pool
from sim.systems.vehicles.odds.choices import chance
from sim.systems.vehicles.rules.attacks import fire_weapon
from sim.systems.vehicles.rules.dice import roll_pool
from tests.support.cli import json_of
from tests.support.scripted import ScriptedTable
from tests.systems.vehicles.bridge import Bridge, gun, scenario


def test_odds_agree_with_sampled_rolls():
    exact = json_of("odds", "vehicles", "2y1g1b1r1p1k")
    table, pool, seen = ScriptedTable("vehicles/duel"), parse_pool("YY g b r p k"), Counter()
    for moment in range(4000):
        table.begin(moment)
        result = roll_pool(table, 0, pool)
        seen.update(
            name for name in exact if getattr(result, name.replace("success", "successes")) > 0
        )
    assert list(exact) == ["success", "advantage", "threat", "triumph", "despair"]
    assert {name: seen[name] / 4000 for name in exact} == pytest.approx(exact, abs=0.025)


@pytest.mark.parametrize(
    ("pool", "options"), [("2x", {}), ("", {}), ("101g", {}), ("2g", {"step": 1})]
)
def test_odds_refuse_what_they_cannot_use(pool, options):
    with pytest.raises(BadInputError):
        odds("vehicles", pool, **options)


def test_attack_odds_agree_with_sampled_attacks():
    document = scenario(gun(crit=0, linked=2), {"hull": 7})
    exact, table = attack_odds(document, "red:blue"), ScriptedTable(document)
    table.steps(2)
    table.save()
    damage = []
    for moment in range(1500):
        table.start_battle(moment, 0)
        table.restore()
        table.begin(moment)
        fire_weapon(table, 2, 0, 1)
        damage.append(table.row(Hull, 1).trauma)
    assert sum(map(bool, damage)) / 1500 == pytest.approx(exact.chances["hit"], abs=0.04)
    assert sum(each > 7 for each in damage) / 1500 == pytest.approx(
        exact.chances["over_threshold"], abs=0.03
    )
    assert sum(damage) / 1500 == pytest.approx(exact.figures["mean_damage"], abs=0.25)


def test_an_offered_check_has_its_exact_chance():
    table = Bridge({"agility": 2, "intellect": 2, "ranks": 0}, {"defense": 0})
    for choice in (Choice(Move.ATTACK, 1), Choice(Move.BOOST_SHIELDS)):
        assert chance(table, 2, choice) == pytest.approx(891 / 2048)
    assert chance(table, 2, Choice(Move.AIM)) is None


def test_pursuit_has_a_chance_when_every_foe_is_as_hard_to_catch():
    pilot, slow = {"agility": 2, "ranks": 0, "handling": 0}, {"side": "blue", "current_speed": 1}
    assert chance(Bridge(pilot), 2, Choice(Move.PURSUE)) == pytest.approx(891 / 2048)
    assert chance(Bridge(pilot, others={"x": slow}), 3, Choice(Move.PURSUE)) is None
