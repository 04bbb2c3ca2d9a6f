"""The chances of dice, degrees and damage. This is ordinary Python, for estimates and odds."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache

from events.alternity.sheets import Armor, Dice
from events.alternity.terms import Degree, Form, Severity
from sim.plugin import evolve
from sim.systems.alternity.rules.checks import CONTROL_DIE, degree_of, situation_dice
from sim.systems.alternity.rules.damage import LEAST_DAMAGE, through_armor

Chances = dict[int, float]


@cache
def chances_of(dice: Dice) -> Chances:
    totals = {dice.bonus: 1.0}
    for _ in range(dice.count):
        more: Chances = {}
        for total, chance in totals.items():
            for face in range(1, dice.sides + 1):
                more[total + face] = more.get(total + face, 0) + chance / dice.sides
        totals = more
    return totals


@cache
def degree_chances(score: int, step: int) -> tuple[float, ...]:
    """By Degree, for a clamped step."""
    count, sides, sign = situation_dice(step)
    found = [0.0] * len(Degree)
    for situation, chance in chances_of(Dice(count, sides, 0)).items():
        for control in range(1, CONTROL_DIE + 1):
            degree = degree_of(control, control + sign * situation, score, step)
            found[degree] += chance / CONTROL_DIE
    return tuple(found)


@lru_cache(maxsize=1024)
def stopping_chances(layers: tuple[Dice, ...], shield: int) -> Chances:
    best = {0: 1.0}
    for dice in layers:
        more: Chances = defaultdict(float)
        for before, chance in best.items():
            for total, share in chances_of(dice).items():
                more[max(before, total)] += chance * share
        best = more
    return {total + shield: chance for total, chance in best.items()}


def with_soak(armor: Armor, soak: int) -> Armor:
    """A talent's soak stops as much of every form as a shield of that size."""
    return evolve(armor, shield=tuple(points + soak for points in armor.shield))


def damage_chances(
    dice: Dice, bonus: int, severity: Severity, form: Form, armor: Armor, after_armor: bool
) -> Iterator[tuple[tuple[int, int, int], float]]:
    """The stun, wound and mortal damage that can get through, with the chance of each."""
    stops = stopping_chances(tuple(layer[form] for layer in armor.layers), armor.shield[form])
    for rolled, chance in chances_of(dice).items():
        points = max(LEAST_DAMAGE, rolled + bonus)
        for stopped, share in stops.items():
            stun, wound, mortal = through_armor(points, severity, stopped, after_armor)
            yield (max(0, stun - armor.stun_shaken), wound, mortal), chance * share
