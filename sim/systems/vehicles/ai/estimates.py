"""What the automated player works out about each ship before a fight."""

from collections import Counter

from events.vehicles.sheets import Crew, Gun, Ship, Skill, Training, Zone
from sim.plugin import NOBODY, Combatant, State, evolve, sheet
from sim.systems.vehicles.ai.guesses import shot_damage
from sim.systems.vehicles.ai.weights import WEIGHTS
from sim.systems.vehicles.rules.checks import HIGHEST_RANK
from sim.systems.vehicles.rules.dice import BOOST_MEAN, mean_successes


@sheet
class Firepower:
    """Damage is in hundredths of a point, against the enemy's usual ship."""

    best_range: int  # at which all its guns reach
    longest_range: int
    outranges: bool  # its side shoots farther than any other
    broadsides: tuple[int, ...]  # the damage that bears, by Zone
    gunnery: int  # the margin of its best shot
    has_gunners: bool
    has_spare_gun: bool  # one for the pilot
    output: int  # in a round
    per_shot: int
    menace: int  # the percentage by which foes scale the worth of damage to it
    hull_price: int  # what a point of its own hull is worth to it
    strain_price: int  # likewise, when strain is what will disable it
    hostile: int  # what it loses to one enemy ship's round of fire, as a worth


def toughness(ship: Ship) -> int:
    return ship.hull_threshold * max(1, ship.minions)


def gunnery_of(sheets: State, ship: Ship, who: int) -> int:
    training: Training = sheets[Crew][who].skills[Skill.GUNNERY]
    rank = min(HIGHEST_RANK, ship.minions - 1) if training.of_the_group else training.rank
    return mean_successes(training.characteristic, rank) + BOOST_MEAN * training.modifier


def shots_of(sheets: State, ship: Ship, target: Ship) -> list[int]:
    """The damage in a round of each gunner, and of the pilot with the guns that are left."""
    manned, steady, slow = [], 0, 0
    for gun in (sheets[Gun][each] for each in ship.guns):
        margin = gunnery_of(sheets, ship, ship.crew[0] if gun.gunner == NOBODY else gun.gunner)
        damage = shot_damage(gun, ship, target, margin, target.armor, max(1, target.minions))
        if gun.gunner != NOBODY:
            manned.append(damage // (1 + gun.slow_firing))
        elif gun.slow_firing:
            slow = max(slow, damage // (1 + gun.slow_firing))
        else:
            steady = max(steady, damage)
    spare = max(steady, slow + steady // 2)
    return manned + [spare] * (spare > 0)


def as_target(ship: Ship) -> Ship:
    """Without what tells copies apart, so that a large fleet has few kinds."""
    return evolve(ship, crew=(), guns=(), first_part=0)


def share(part: float, whole: float, least: int, most: int) -> int:
    return max(least, min(most, round(100 * part / whole))) if whole else 100


def estimates(sheets: State) -> State:
    fleet = sheets[Ship]
    sides = [each.side for each in sheets[Combatant][: len(fleet)]]
    kinds = Counter(zip(sides, map(as_target, fleet), strict=True))
    heads, hulls, fire = Counter(sides), Counter[int](), Counter[int]()
    outputs, shots, received = [], [], Counter[tuple[int, Ship]]()
    for side, ship in zip(sides, fleet, strict=True):
        volleys = {kind: shots_of(sheets, ship, kind[1]) for kind in kinds if kind[0] != side}
        received.update({kind: sum(each) for kind, each in volleys.items()})
        total = sum(sum(each) * kinds[kind] for kind, each in volleys.items())
        outputs.append(total // max(1, len(fleet) - heads[side]))
        shots.append(max([1, *map(len, volleys.values())]))
        hulls[side] += toughness(ship)
        fire[side] += outputs[-1]
    rows, reach = [], dict.fromkeys(sides, 0)
    for gun in sheets[Gun]:
        reach[sides[gun.ship]] = max(reach[sides[gun.ship]], gun.reach)
    for side, ship, output, count in zip(sides, fleet, outputs, shots, strict=True):
        guns, own = [sheets[Gun][gun] for gun in ship.guns], hulls[side]
        menace = share(
            output * own, fire[side] * toughness(ship), WEIGHTS.least_menace, WEIGHTS.most_menace
        )
        odds = share(hulls.total() - own, own, WEIGHTS.least_odds, WEIGHTS.most_odds)
        price, foes = menace * odds // 100, max(1, len(fleet) - heads[side])
        rivals = [each for other, each in reach.items() if other != side]
        rows.append(
            Firepower(
                best_range=min((gun.reach for gun in guns), default=0),
                longest_range=max((gun.reach for gun in guns), default=0),
                outranges=reach[side] > max(rivals, default=0),
                broadsides=tuple(
                    sum(gun.damage for gun in guns if ship.small or gun.arcs >> zone & 1)
                    for zone in Zone
                ),
                gunnery=max(gunnery_of(sheets, ship, who) for who in ship.crew),
                has_gunners=any(gun.gunner != NOBODY for gun in guns),
                has_spare_gun=any(gun.gunner == NOBODY for gun in guns),
                output=output,
                per_shot=output // count,
                menace=menace,
                hull_price=price,
                strain_price=price * ship.hull_threshold // ship.strain_threshold,
                hostile=received[side, as_target(ship)] * price // (100 * foes),
            )
        )
    return {Firepower: tuple(rows)}
