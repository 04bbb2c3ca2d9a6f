"""What the automated player works out about each ship and crew member before a fight."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from events.vehicles.notes import Move
from events.vehicles.sheets import Crew, Gun, Options, Ship, Skill, Training, Zone
from sim.plugin import NOBODY, Combatant, State, Table, evolve, sheet
from sim.systems.vehicles.ai.guesses import Guess, guess_at, shot_damage
from sim.systems.vehicles.ai.weights import WEIGHTS
from sim.systems.vehicles.rules.action_checks import CHECKS, ROLLED_MOVES
from sim.systems.vehicles.rules.checks import FORMIDABLE, HIGHEST_RANK
from sim.systems.vehicles.rules.dice import BOOST_MEAN, mean_successes
from sim.systems.vehicles.rules.ships import members_of

#: A larger group has no more ranks.
GROUP_SIZES = HIGHEST_RANK + 1
ALL_ARCS = (1 << len(Zone)) - 1


@sheet
class Firepower:
    """Damage is in hundredths of a point, against the enemy's usual ship."""

    best_range: int  # at which all its guns reach
    longest_range: int
    outranges: bool  # its side shoots farther than any other
    stands_off: bool  # it is small, and its pilot can fire from beyond some guns of a large foe
    gunnery: int  # the margin of its best shot
    has_gunners: bool
    has_spare_gun: bool  # one for the pilot
    has_broadsides: bool  # it is large, and must turn to bring some guns to bear
    output: int  # in a round
    per_shot: int
    per_boost: int  # what a boost die adds to a shot
    menace: int  # the percentage by which foes scale the worth of damage to it
    hull_price: int  # what a point of its own hull is worth to it
    strain_price: int  # of its first point of strain
    strain_pressure: int  # hundredths more, for each point that it has
    hostile: int  # what it loses to one enemy ship's round of fire, as a worth


@sheet
class Punch:
    """Of one gun."""

    damage: int  # hundredths, from one shot at the enemy's usual ship


@sheet
class Knacks:
    """How a crew member's checks will go, each by the better of its skills."""

    plotting: Guess
    copiloting: Guess
    scanning: Guess
    slicing: Guess
    boosting: Guess
    discipline: Guess
    spoofing: Guess
    mending_by_hand: Guess
    mending: tuple[Guess, ...]  # by difficulty


def toughness(ship: Ship) -> int:
    return ship.hull_threshold * max(1, ship.minions)


def margin_of(training: Training, members: int) -> int:
    rank = min(HIGHEST_RANK, members - 1) if training.of_the_group else training.rank
    return mean_successes(training.characteristic, rank)


def gunnery_of(sheets: State, ship: Ship, who: int) -> int:
    """For a group, at its full strength."""
    training: Training = sheets[Crew][who].skills[Skill.GUNNERY]
    return margin_of(training, ship.minions) + BOOST_MEAN * training.modifier


@lru_cache
def knacks_of(margins: tuple[int, ...], published: bool) -> Knacks:
    def guess(move: Move) -> Guess:
        check = CHECKS[published][ROLLED_MOVES.index(move)]
        ways = ((check.skill, check.difficulty), (check.other_skill, check.other_difficulty))
        guesses = [guess_at(margins[skill], difficulty) for skill, difficulty in ways if difficulty]
        return max(guesses, key=lambda each: (each.chance, each.successes))

    return Knacks(
        plotting=guess(Move.PLOT_COURSE),
        copiloting=guess(Move.COPILOT),
        scanning=guess(Move.SCAN),
        slicing=guess(Move.SLICE),
        boosting=guess(Move.BOOST_SHIELDS),
        discipline=guess(Move.FIRE_DISCIPLINE),
        spoofing=guess(Move.SPOOF_MISSILES),
        mending_by_hand=guess(Move.MANUAL_REPAIR),
        mending=tuple(guess_at(margins[Skill.MECHANICS], each) for each in range(FORMIDABLE + 1)),
    )


def knacks(sheets: State) -> Iterator[Knacks]:
    """For every combatant, a row for each size of its group. A ship's have no skill."""
    for crew in sheets[Crew]:
        for members in range(1, GROUP_SIZES + 1):
            margins = tuple(margin_of(each, members) for each in crew.skills)
            yield knacks_of(margins or (0,) * len(Skill), sheets[Options][0].published)


def knacks_now(table: Table, who: int) -> Knacks:
    members = members_of(table, table.row(Crew, who).ship)
    return table.row(Knacks, who * GROUP_SIZES + max(1, min(GROUP_SIZES, members)) - 1)


def damage_of(sheets: State, gun: Gun, target: Ship) -> int:
    ship = sheets[Ship][gun.ship]
    margin = gunnery_of(sheets, ship, ship.crew[0] if gun.gunner == NOBODY else gun.gunner)
    return shot_damage(gun, ship, target, margin, target.armor, max(1, target.minions))


def punches(sheets: State, sides: list[int], kinds: Counter[tuple[int, Ship]]) -> Iterator[Punch]:
    for gun in sheets[Gun]:
        foes = [(kind, count) for (side, kind), count in kinds.items() if side != sides[gun.ship]]
        total = sum(damage_of(sheets, gun, kind) * count for kind, count in foes)
        yield Punch(total // max(1, sum(count for _, count in foes)))


def shots_of(sheets: State, ship: Ship, target: Ship) -> list[int]:
    """The damage in a round of each gunner, and of the pilot with the guns that are left."""
    manned, steady, slow = [], 0, 0
    for gun in (sheets[Gun][each] for each in ship.guns):
        damage = damage_of(sheets, gun, target)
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
    turrets = {(sides[gun.ship], gun.reach) for gun in sheets[Gun] if not fleet[gun.ship].small}
    for side, ship, output, count in zip(sides, fleet, outputs, shots, strict=True):
        guns, own = [sheets[Gun][gun] for gun in ship.guns], hulls[side]
        menace = share(
            output * own, fire[side] * toughness(ship), WEIGHTS.least_menace, WEIGHTS.most_menace
        )
        odds = share(hulls.total() - own, own, WEIGHTS.least_odds, WEIGHTS.most_odds)
        price, foes = menace * odds // 100, max(1, len(fleet) - heads[side])
        rivals = [each for other, each in reach.items() if other != side]
        disabling = price * ship.hull_threshold // ship.strain_threshold
        spare = max((gun.reach for gun in guns if gun.gunner == NOBODY), default=0)
        rows.append(
            Firepower(
                best_range=min((gun.reach for gun in guns), default=0),
                longest_range=max((gun.reach for gun in guns), default=0),
                outranges=reach[side] > max(rivals, default=0),
                stands_off=ship.small and any(by != side and far < spare for by, far in turrets),
                gunnery=max(gunnery_of(sheets, ship, who) for who in ship.crew),
                has_gunners=any(gun.gunner != NOBODY for gun in guns),
                has_spare_gun=any(gun.gunner == NOBODY for gun in guns),
                has_broadsides=not ship.small and any(gun.arcs != ALL_ARCS for gun in guns),
                output=output,
                per_shot=output // count,
                per_boost=output // count * WEIGHTS.per_boost // 100,
                menace=menace,
                hull_price=price,
                strain_price=disabling * WEIGHTS.idle_strain // 100,
                strain_pressure=disabling * WEIGHTS.strain_pressure // ship.strain_threshold,
                hostile=received[side, as_target(ship)] * price // (100 * foes),
            )
        )
    return {
        Firepower: tuple(rows),
        Punch: tuple(punches(sheets, sides, kinds)),
        Knacks: tuple(knacks(sheets)),
    }
