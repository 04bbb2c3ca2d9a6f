"""Exact odds of an attack, against arithmetic and against the rules as they are played."""

from collections import Counter

import icepool
import pytest

from events.alternity.attacks import Attack
from events.alternity.notes import Checked, Move
from events.core.notes import Choice
from events.core.roster import Presence, Status
from sim.api.odds import attack_odds, odds
from sim.engine.dice import battle_key
from sim.errors import BadInputError
from tests.support.scripted import of_kind
from tests.systems.alternity.arena import ANN, BOB, KNIFE, PISTOL, Arena, ranked, scenario

SAMPLES = 800


def test_the_odds_of_a_hit_match_icepool():
    total = icepool.map(lambda d20, d4: 99 if d20 == 20 else d20 - d4, icepool.d20, icepool.d4)
    found = attack_odds(scenario(PISTOL), "ann:bob")
    assert found.chances["hit"] == pytest.approx(float(total.probability("<=", 14)))
    assert found.chances["amazing"] == pytest.approx(float(total.probability("<=", 3)))
    assert found.figures["mean_mortal"] == pytest.approx(2.5 * found.chances["amazing"])


@pytest.mark.parametrize(
    ("ann", "gap"),
    [(ranked("11mm charge rifle", rifle=2), 9), (ranked("plasma grenade", throw=2), 30)],
)
def test_sampled_attacks_agree_with_the_exact_odds(ann, gap):
    bob = {"armor": "battle jacket", "skills": {"operation": 2}, "damage": {"wound": 4}, "con": 8}
    keys = {"gap": gap, "others": {"cy": {"position": [999, 0]}}}
    exact = attack_odds(scenario(ann, bob, **keys), "ann:bob")
    arena, seen = Arena(ann, bob, **keys), Counter()
    arena.answer = lambda who, options: int(arena.row(Choice, 0).move == Move.WAIT)
    arena.save()
    for number in range(SAMPLES):
        arena.restore()
        arena.key = battle_key(1, number)
        arena.renew_event_cap()
        assert of_kind(Attack, arena.play())
        status = arena.row(Presence, BOB).status
        seen.update(hurt=arena.boxes() != (0, 4, 0), down=status == Status.DOWN)
        seen.update(dead=status == Status.DEAD)
    for key in ("hurt", "down", "dead"):
        chance = exact.chances[key]
        assert abs(seen[key] / SAMPLES - chance) <= 3.5 * (chance * (1 - chance) / SAMPLES) ** 0.5


def test_sampled_checks_agree_with_the_odds_command():
    arena, seen = Arena(PISTOL), Counter()
    arena.save()
    for number in range(SAMPLES):
        arena.restore()
        arena.key = battle_key(2, number)
        seen[of_kind(Checked, arena.play(Move.ATTACK, Move.ATTACK))[0].degree.name.lower()] += 1
    for degree, chance in odds("alternity", 14, step=-1).chances.items():
        assert (
            abs(seen[degree] / SAMPLES - chance) <= 3.5 * (chance * (1 - chance) / SAMPLES) ** 0.5
        )


def test_an_attack_out_of_range_is_refused():
    with pytest.raises(BadInputError, match="cannot reach bob"):
        attack_odds(scenario(PISTOL, gap=61), "ann:bob")


def test_each_choice_that_rolls_has_its_chance():
    arena = Arena({**KNIFE, "skills": {"blade": 2, "dodge": 5}})
    chance = arena.scenario.system.chance
    assert chance(arena, ANN, Choice(Move.ATTACK, BOB, 0, 0)) == pytest.approx(0.6)
    assert chance(arena, ANN, Choice(Move.CALLED_SHOT, BOB, 0, 0)) == pytest.approx(67 / 240)
    assert chance(arena, ANN, Choice(Move.PARRY, BOB, 0)) == pytest.approx(0.6)
    assert chance(arena, ANN, Choice(Move.DODGE)) == pytest.approx(0.75)
    assert chance(arena, ANN, Choice(Move.WAIT)) is None
