"""About what a roll comes to. These are straight lines through the exact odds."""

from events.vehicles.sheets import Gun, Ship
from sim.plugin import record
from sim.systems.vehicles.ai.weights import WEIGHTS
from sim.systems.vehicles.rules.dice import BOOST_MEAN, DIFFICULTY_MEAN
from sim.systems.vehicles.rules.gunnery import size_difficulty


def chance_at(margin: int) -> int:
    """In percent."""
    return max(WEIGHTS.least_chance, min(WEIGHTS.most_chance, WEIGHTS.even_chance + margin))


def successes_at(margin: int) -> int:
    """Hundredths, given that the check passes."""
    return WEIGHTS.even_successes + WEIGHTS.successes_per_margin * max(0, margin)


@record
class Guess:
    """Of one check: its percent chance, and hundredths of successes and of threat."""

    chance: int
    successes: int
    threat: int


def guess_at(skill: int, difficulty: int) -> Guess:
    """`skill` is the margin of the roller's own dice."""
    margin = skill - DIFFICULTY_MEAN * difficulty
    threat = WEIGHTS.even_threat + WEIGHTS.threat_per_difficulty * difficulty
    threat = max(WEIGHTS.least_threat, threat - WEIGHTS.threat_per_margin * margin)
    return Guess(chance_at(margin), successes_at(margin), threat)


def spoiled_by(upgrades: int) -> int:
    """The percentage of a shot's worth that so much evasion takes."""
    return 100 * upgrades // (upgrades + WEIGHTS.halving_evasion)


def shot_damage(weapon: Gun, own: Ship, target: Ship, margin: int, armor: int, members: int) -> int:
    """Hundredths. `margin` has all but what the weapon and the ships' sizes add."""
    margin += WEIGHTS.usual_aim + BOOST_MEAN * (weapon.accurate - weapon.inaccurate)
    margin -= DIFFICULTY_MEAN * size_difficulty(own.silhouette, target.silhouette)
    added = successes_at(margin) - 100 * max(0, armor - weapon.breach)
    hit = 100 * weapon.damage + added
    if hit <= 0:
        return 0
    links = WEIGHTS.first_link * (weapon.linked > 0) + WEIGHTS.second_link * (weapon.linked > 1)
    damage = hit * (100 + links) // 100
    if weapon.blast:
        damage += max(0, 100 * weapon.blast + added) * (members - 1) * WEIGHTS.blast_chance // 100
    if weapon.ion and not target.minions:
        damage = damage * WEIGHTS.ion * target.hull_threshold // (100 * target.strain_threshold)
    if weapon.crit:
        damage += WEIGHTS.critical // (weapon.crit + target.massive)
    return damage * chance_at(margin) // 100
