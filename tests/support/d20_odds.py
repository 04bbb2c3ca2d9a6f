"""The d20 duel's exact odds, by icepool, against which experiments are judged."""

from functools import cache

from icepool import Die, d8, d20

USUAL = {"hit_points": 20, "armor_class": 14, "to_hit": 5, "damage_bonus": 3}
MOST_SWINGS = 100


@cache
def swing(to_hit, armor_class, damage_bonus):
    """The chance of each amount of damage."""

    def damage(natural):
        if natural + to_hit < armor_class:
            return Die([0])
        return (2 @ d8 if natural == 20 else d8) + damage_bonus

    die = d20.map(damage)
    return dict(zip(die.outcomes(), map(float, die.probabilities()), strict=True))


def still_up(attacker, target, taken=0):
    """After 0, 1, 2… swings, the chance that the target stands with each amount of damage."""
    blow = swing(attacker["to_hit"], target["armor_class"], attacker["damage_bonus"])
    history = [{taken: 1.0}]
    while len(history) <= MOST_SWINGS and sum(history[-1].values()) > 1e-12:
        after = {}
        for before, chance in history[-1].items():
            for points, odds in blow.items():
                if before + points < target["hit_points"]:
                    after[before + points] = after.get(before + points, 0) + chance * odds
        history.append(after)
    return history + [{}] * (MOST_SWINGS + 1 - len(history))


def red_wins_with(red=None, blue=None, taken=0):
    """The chance that red, who acts first, wins with each amount of damage."""
    red, blue = USUAL | (red or {}), USUAL | (blue or {})
    blue_up = [sum(each.values()) for each in still_up(red, blue)]
    wins = {}
    for swings, reds in enumerate(still_up(blue, red, taken)[:-1]):
        for damage, chance in reds.items():
            wins[damage] = wins.get(damage, 0) + chance * (blue_up[swings] - blue_up[swings + 1])
    return wins


def red_wins(red=None, blue=None, taken=0):
    return sum(red_wins_with(red, blue, taken).values())


def mean_rounds(red=None, blue=None):
    red, blue = USUAL | (red or {}), USUAL | (blue or {})
    both = zip(still_up(red, blue), still_up(blue, red), strict=True)
    return sum(sum(blues.values()) * sum(reds.values()) for blues, reds in both)
