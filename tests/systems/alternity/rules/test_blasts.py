"""Throws, indirect fire, scatter and explosions."""

import pytest

from events.alternity.attacks import Landed, Magazine
from events.alternity.notes import Move
from tests.support.scripted import of_kind
from tests.systems.alternity.arena import BOB, Arena, attack_steps, checks, on, ranked

GEAR = {
    "bomb": {"skill": "throw", "blast": "2/4/6", "damage": "1s/2s/3s"},
    "dart": {"skill": "throw", "damage": "1s/2s/3s"},
}
BOMBER = {**ranked("bomb", throw=6), "str": 10}
STEADY = {"skills": {"endurance": 12}}
THROW = on(Move.ATTACK, BOB)
#: A control die for each degree, with a situation die of 1, at a score of 16.
CONTROLS = (20, 19, 12, 6, 2)


@pytest.mark.parametrize(
    ("gap", "step", "metres"),
    [(10, -1, (4, 2, 0, 0, 0)), (20, 1, (8, 4, 2, 0, 0)), (40, 2, (12, 6, 4, 2, 0))],
)
def test_a_throw_scatters_by_range_and_degree(gap, step, metres):
    for control, off in zip(CONTROLS, metres, strict=True):
        arena = Arena(BOMBER, gap=gap, weapons=GEAR, rules={"grenade_delay_phases": 1})
        happened = arena.play(THROW, dice=[control, 1, *[(6, 1)] * bool(off)])
        assert checks(happened)[0].step == step
        assert of_kind(Landed, happened)[0].at.x == 100 * (gap + off)
        assert arena.row(Magazine, 0).shots == 0


@pytest.mark.parametrize(("gap", "least"), [(10, 2), (20, 3), (40, 4)])
def test_what_does_not_explode_hurts_only_when_it_lands_true(gap, least):
    for degree, control in enumerate(CONTROLS):
        arena = Arena(ranked("dart", throw=6), STEADY, gap=gap, weapons=GEAR)
        arena.play(THROW, dice=[control, 1, *[5] * (degree == 4)])
        assert arena.boxes()[0] == (degree - 1 if degree >= least else 0)


def test_distance_from_the_impact_picks_the_damage_for_friend_and_foe():
    others = {f"at {north}": {"position": [10, north], **STEADY} for north in (2, 4, 7)}
    others["friend"] = {"side": "red", "position": [10, -6]}
    arena = Arena(BOMBER, STEADY, gap=10, others=others, weapons=GEAR)
    arena.play(THROW, dice=[12, 1, 5, 5])
    assert [arena.boxes(who)[0] for who in range(6)] == [0, 3, 3, 2, 0, 1]


def test_a_dodge_lowers_the_band():
    arena = Arena(BOMBER, {"skills": {"dodge": 2}}, gap=10, weapons=GEAR, acts=(0, 0))
    arena.play(THROW, Move.DODGE, dice=[12, 12, 1])
    assert arena.boxes()[0] == 2


@pytest.mark.parametrize(("counts", "step"), [(False, -1), (True, 1)])
def test_aiming_at_a_spot_ignores_cover_and_by_default_resistance(counts, step):
    bob, rules = {"dex": 13, "cover": "total"}, {"area_attack_uses_rm": counts}
    assert attack_steps(BOMBER, bob, gap=10, weapons=GEAR, rules=rules) == [step]


@pytest.mark.parametrize(
    ("weapon", "adds", "stun"), [("bomb", False, 3), ("bomb", True, 5), ("dart", False, 5)]
)
def test_strength_adds_to_a_throw_but_not_to_a_blast(weapon, adds, stun):
    ann, rules = {**ranked(weapon, throw=6), "str": 13}, {"str_adds_to_blast": adds}
    arena = Arena(ann, STEADY, gap=10, weapons=GEAR, rules=rules)
    arena.play(THROW, dice=[2, 1, 5])
    assert arena.boxes()[0] == stun


def test_a_delayed_grenade_explodes_so_many_phases_later():
    arena = Arena(BOMBER, STEADY, gap=10, weapons=GEAR, rules={"grenade_delay_phases": 2})
    arena.play(THROW, dice=[12, 1])
    arena.play(Move.WAIT, dice=[])
    assert arena.boxes()[0] == 0
    arena.play(Move.WAIT, dice=[5])
    assert arena.boxes()[0] == 3


def test_a_launcher_delivers_its_grenade_over_total_cover():
    gear = GEAR | {"grenade launcher": {"fires": "bomb"}}
    ann = ranked("grenade launcher", indirect_fire=6)
    arena = Arena(ann, {**STEADY, "cover": "total"}, gap=100, weapons=gear)
    arena.play(THROW, dice=[9, (6, 1), 5])
    assert arena.boxes()[0] == 3
