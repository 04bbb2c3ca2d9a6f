"""The exact outcome of one attack, from the rules' own pools and thresholds."""

from collections import defaultdict

import numpy as np

from events.rollkeep.notes import Dice, Spot
from events.rollkeep.sheets import Fighter, Options, Weapon
from events.rollkeep.weapons import Hand
from events.rollkeep.wounds import Band, Body
from sim.plugin import BadInputError, Names, Odds, Table, maps
from sim.systems.rollkeep.loading.notation import show_pool
from sim.systems.rollkeep.odds.second_tries import final_totals, passing
from sim.systems.rollkeep.odds.totals import totals
from sim.systems.rollkeep.rules.attacks import (
    armor_at,
    attack_on,
    attack_pool,
    damage_pool,
    protection,
    threshold_to_hit,
)
from sim.systems.rollkeep.rules.checks import dice_for
from sim.systems.rollkeep.rules.dice import take_up
from sim.systems.rollkeep.rules.movement import distance
from sim.systems.rollkeep.rules.wounds import band_of

#: What a target's band means in the report, from Band.UNHURT up.
OUTCOMES = ("no_penalty", *(f"penalty_{dice}" for dice in (1, 2, 3, 4)), "down", "out", "dying")
#: Attack totals less likely than this are left out.
REMOTE = 1e-15


def attack_odds(table: Table, names: Names, who: int, target: int) -> Odds:
    """A shot at the body with the attacker's first weapon, as the two stand at the start.

    If the target is beyond that weapon, the attacker is taken to have closed to its listed range.
    """
    if not maps.sees(table, who, target):
        pair = " and ".join(names["combatants"][each] for each in (who, target))
        raise BadInputError("--attack", f"{pair} start out of sight; --set a `position` for one")
    weapon = first_weapon(table, who)
    listed, metres = table.row(Weapon, weapon), distance(table, who, target)
    metres = metres if metres <= listed.longest_range else listed.range
    dice = dice_for(table, listed.knack, attack_pool(table, who, target, weapon, False))
    threshold = threshold_to_hit(table, who, target, weapon, metres, Spot.BODY)
    hit = passing(table, attack_on(table, who, target, weapon), dice, threshold)
    dealt = wounds_dealt(table, who, target, weapon, dice, threshold)
    before, ends = table.row(Body, target).wounds, dict.fromkeys(OUTCOMES, 0.0)
    for points, chance in dealt.items():
        ends[OUTCOMES[band_of(table, target, before + points)]] += chance
    hurt = sum(chance for points, chance in dealt.items() if points)
    fighters, how = names["combatants"], f"{names['weapons'][listed.name]}, {metres} m"
    return Odds(
        f"{fighters[who]} attacks {fighters[target]} ({how}): "
        f"{show_pool(dice)} against {threshold}, armor {armor_at(table, target, Spot.BODY)}",
        {"hit": hit, "hurt": hurt, "falls": sum(map(ends.__getitem__, OUTCOMES[Band.DOWN :]))}
        | ends,
        {"mean_wounds": sum(points * chance for points, chance in dealt.items())},
    )


def first_weapon(table: Table, who: int) -> int:
    fighter, held = table.row(Fighter, who), table.row(Hand, who).weapon
    return held if held != fighter.unarmed else min(held + 1, fighter.last_weapon)


def wounds_dealt(
    table: Table, who: int, target: int, weapon: int, dice: Dice, threshold: int
) -> dict[int, float]:
    """The chance of each number of wounds, misses included."""
    blows: dict[Dice, float] = defaultdict(float)
    rolled = final_totals(table, attack_on(table, who, target, weapon), dice, threshold)
    for total, chance in enumerate(rolled.tolist()):
        if total >= threshold and chance > REMOTE and table.row(Weapon, weapon).damage.kept:
            pool = damage_pool(table, who, weapon, total - threshold, Spot.BODY)
            blows[take_up(pool, table.row(Options).ten_dice_rule, True)] += chance
    dealt: dict[int, float] = defaultdict(float, {0: max(0.0, 1 - sum(blows.values()))})
    armor = protection(table, who, target, weapon, Spot.BODY)
    for blow, chance in blows.items():
        damages = totals(blow)
        for damage in np.flatnonzero(damages).tolist():
            dealt[max(0, damage - armor)] += chance * float(damages[damage])
    return dealt
