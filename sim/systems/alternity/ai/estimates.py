"""What automated players expect of a weapon, worked out when a scenario is loaded."""

from collections import Counter
from functools import cache, lru_cache

from events.alternity.sheets import Armor, DamageCode, Dice
from events.alternity.terms import Degree, Form, Grade, Severity
from sim.systems.alternity.rules.checks import (
    CONTROL_DIE,
    EASIEST_STEP,
    HARDEST_STEP,
    degree_of,
    situation_dice,
)
from sim.systems.alternity.rules.damage import LEAST_DAMAGE, regraded, through_armor

#: What a point of each is worth. A hundred is a tenth of an ordinary person.
STUN_WORTH, WOUND_WORTH, MORTAL_WORTH, KNOCKOUT_WORTH, EFFECT_WORTH = 50, 80, 150, 350, 150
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


@cache
def odds_table(score: int) -> tuple[tuple[int, ...], ...]:
    return tuple(
        tuple(round(1000 * chance) for chance in degree_chances(score, step))
        for step in range(EASIEST_STEP, HARDEST_STEP + 1)
    )


@lru_cache(maxsize=1024)
def stopping_chances(layers: tuple[Dice, ...], shield: int) -> Chances:
    best = {0: 1.0}
    for dice in layers:
        more: Counter[int] = Counter()
        for before, chance in best.items():
            for total, share in chances_of(dice).items():
                more[max(before, total)] += chance * share  # type: ignore[assignment]
        best = dict(more)
    return {total + shield: chance for total, chance in best.items()}


@lru_cache(maxsize=4096)
def expected_harm(
    code: DamageCode, bonus: int, form: Form, firepower: Grade, armor: Armor, upgrade: bool
) -> int:
    severity = regraded(code.severity, firepower, armor.toughness, upgrade)
    if severity == Severity.NONE:
        return 0
    stops = stopping_chances(tuple(layer[form] for layer in armor.layers), armor.shield[form])
    harm = 0.0
    for rolled, chance in chances_of(code.dice).items():
        for stopped, share in stops.items():
            points = max(LEAST_DAMAGE, rolled + bonus)
            stun, wound, mortal = through_armor(points, severity, stopped, False)
            stun = max(0, stun - armor.stun_shaken)
            harm += (
                chance * share * (STUN_WORTH * stun + WOUND_WORTH * wound + MORTAL_WORTH * mortal)
            )
    return round(harm)
