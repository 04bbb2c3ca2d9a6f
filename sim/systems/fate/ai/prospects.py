"""What automated players expect of a roll, out of 1000 for a sure success or a foe surely done."""

from events.fate.defense import Guard
from events.fate.sheets import (
    NOTHING,
    Character,
    Conflict,
    HouseRules,
    Poison,
    Skill,
    StressMode,
    Track,
    Weapon,
)
from events.fate.stress import Mob, Stress
from sim.plugin import NOBODY, Table
from sim.systems.fate.rules.defense import defense_total, is_open_to, rolls_defense
from sim.systems.fate.rules.minions import first_in_the_way, members_left
from sim.systems.fate.rules.poison import works_on
from sim.systems.fate.rules.stress import running_total

SURE = 1000
ANY_HIT, ALMOST_DONE = 100, 700
WIDEST_MARGIN, MOST_NEEDED = 12, 12
MARGINS = 2 * WIDEST_MARGIN + 1
#: Percentages of health lost to a mild, a moderate and a severe consequence, and to stress.
MILD_LOSS, MODERATE_LOSS, SEVERE_LOSS, LOSS_FOR_A_SHIFT, MOST_LOSS_TO_STRESS = 10, 20, 30, 5, 35


def ways_to_roll(dice: int) -> dict[int, int]:
    ways = {0: 1}
    for _ in range(dice):
        totals = range(min(ways) - 1, max(ways) + 2)
        ways = {total: sum(ways.get(total - face, 0) for face in (-1, 0, 1)) for total in totals}
    return ways


def hit_worth(shifts: int, needed: int) -> int:
    if shifts >= needed:
        return SURE
    return ANY_HIT + (ALMOST_DONE - ANY_HIT) * shifts // needed if shifts > 0 else 0


def expectations(dice: int) -> tuple[int, ...]:
    ways = ways_to_roll(dice)
    return tuple(
        sum(
            count * hit_worth(margin + total, needed)
            for total, count in ways.items()
            if margin + total > 0
        )
        // 3**dice
        for needed in range(1, MOST_NEEDED + 1)
        for margin in range(-WIDEST_MARGIN, WIDEST_MARGIN + 1)
    )


#: By whether the other side has yet to roll, then the shifts needed, then the margin before dice.
EXPECTED = (*expectations(4), *expectations(8))


def expected(margin: int, needed: int, opposed: bool) -> int:
    row = opposed * MOST_NEEDED + max(1, min(needed, MOST_NEEDED)) - 1
    return EXPECTED[row * MARGINS + max(0, min(margin + WIDEST_MARGIN, MARGINS - 1))]


def chance_of(shifts: int, margin: int, opposed: bool) -> int:
    """Of at least so many shifts."""
    return expected(margin - shifts + 1, 1, opposed)


def shifts_to_finish(table: Table, who: int, track: Track) -> int:
    """Roughly the smallest hit that leaves someone done, or a whole group."""
    character = table.row(Character, who)
    if character.quality:
        return members_left(table, who) * character.quality - table.row(Mob, who).damage
    stress, size = table.row(Stress, 2 * who + track), character.tracks[track]
    mode = table.row(HouseRules).stress_mode
    if mode == StressMode.GRADED:
        return size - stress.severe * (1 + stress.moderate * (1 + stress.mild))
    return size + 1 if mode == StressMode.SOTC else size - running_total(stress, size)


def expected_defense(table: Table, who: int, attacker: int, armor: int) -> tuple[int, bool]:
    """What an attack would meet now, and whether dice are still to be added to that."""
    if is_open_to(table, who, attacker):
        return table.row(HouseRules).ignored_defense + armor, False
    guard = table.row(Guard, who)
    total = defense_total(table, who) + guard.dice + armor
    return total, not guard.rolled and rolls_defense(table, who)


def blow_prospect(table: Table, target: int, row: int, margin: int, opposed: bool) -> int:
    weapon, victim = table.row(Weapon, row), target
    needed, most = shifts_to_finish(table, target, Track.HEALTH), weapon.most_shifts
    if table.row(Character, target).followers != NOBODY:
        victim = first_in_the_way(table, target)
        needed += shifts_to_finish(table, victim, Track.HEALTH) if victim != target else 0
    if weapon.single_target and table.row(Character, victim).quality:
        most = min(most, table.row(Character, victim).quality)
    prospect = expected(margin, needed, opposed)
    if most < needed:
        prospect = min(prospect, chance_of(1, margin, opposed) * hit_worth(most, needed) // SURE)
    if weapon.poison != NOTHING and works_on(table, weapon.poison, victim):
        blow = hit_worth(table.row(Poison, weapon.poison).strength, needed)
        prospect = min(SURE, prospect + chance_of(1, margin, opposed) * blow // SURE)
    if len(weapon.on_hit):
        prospect += chance_of(1, margin, opposed) * ANY_HIT // SURE
    return prospect


def paper_margin(table: Table, who: int, target: int, row: int) -> int:
    """By the two sheets alone."""
    weapon, foe = table.row(Weapon, row), table.row(Character, target)
    attack = table.row(Character, who).ratings[weapon.skill] + weapon.modifier
    return attack - foe.ratings[Skill.DEFENSE] - foe.armor[weapon.skill]


def health(table: Table, who: int) -> int:
    character = table.row(Character, who)
    if character.quality:
        capacity = character.members * character.quality
        return max(0, 100 * shifts_to_finish(table, who, Track.HEALTH) // capacity)
    loss = track_loss(table.row(Stress, 2 * who + Track.HEALTH))
    if table.row(HouseRules).conflict == Conflict.PHYSICAL:
        return 100 - loss
    return 100 - max(loss, track_loss(table.row(Stress, 2 * who + Track.SOCIAL)))


def track_loss(stress: Stress) -> int:
    if stress.done:
        return 100
    if not (stress.shifts or stress.mild or stress.moderate or stress.severe):
        return 0
    loss = stress.mild * MILD_LOSS + stress.moderate * MODERATE_LOSS + stress.severe * SEVERE_LOSS
    return loss + min(MOST_LOSS_TO_STRESS, stress.shifts * LOSS_FOR_A_SHIFT)
