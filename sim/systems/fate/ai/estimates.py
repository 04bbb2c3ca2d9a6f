"""What the automated player expects of a roll or a blow, and the sheets that only it reads."""

from events.fate.sheets import NOTHING, Character, HouseRules, StressMode, Track, Zone
from sim.plugin import State, Table, sheet
from sim.plugin.space import cheapest_routes
from sim.systems.fate.ai.weights import WEIGHTS
from sim.systems.fate.rules.minions import stress_left
from sim.systems.fate.rules.rolls import DICE
from sim.systems.fate.rules.stress import running_total, stress_of

#: A certain success, and the worth of a foe who is done.
SURE = 1000
WIDEST_MARGIN, MOST_NEEDED = 12, 12
MARGINS = 2 * WIDEST_MARGIN + 1


@sheet
class NearestExit:
    """One row for each Zone."""

    zone: int


def estimates(sheets: State) -> State:
    zones = sheets[Zone]
    links = {
        (here, there): 1 + border
        for here, zone in enumerate(zones)
        for there, border in enumerate(zone.borders)
        if border != NOTHING
    }
    exits = [number for number, zone in enumerate(zones) if zone.exit]
    routes = cheapest_routes(len(zones), links)
    return {NearestExit: tuple(NearestExit(min(exits, key=costs.__getitem__)) for costs in routes)}


def ways_to_roll(dice: int) -> dict[int, int]:
    ways = {0: 1}
    for _ in range(dice):
        totals = range(min(ways) - 1, max(ways) + 2)
        ways = {total: sum(ways.get(total - face, 0) for face in (-1, 0, 1)) for total in totals}
    return ways


def hit_worth(shifts: int, needed: int) -> int:
    if shifts >= needed:
        return SURE
    least = WEIGHTS.any_hit
    return least + (WEIGHTS.almost_done - least) * shifts // needed if shifts > 0 else 0


def expectations(dice: int) -> tuple[int, ...]:
    ways = ways_to_roll(dice)
    return tuple(
        sum(count * hit_worth(margin + total, needed) for total, count in ways.items()) // 3**dice
        for needed in range(1, MOST_NEEDED + 1)
        for margin in range(-WIDEST_MARGIN, WIDEST_MARGIN + 1)
    )


#: By whether the other side has yet to roll, then the shifts needed, then the margin before dice.
EXPECTED = (*expectations(DICE), *expectations(2 * DICE))


def expected_worth(margin: int, needed: int, opposed: bool) -> int:
    row = opposed * MOST_NEEDED + max(1, min(needed, MOST_NEEDED)) - 1
    return EXPECTED[row * MARGINS + max(0, min(margin + WIDEST_MARGIN, MARGINS - 1))]


def chance_of(shifts: int, margin: int, opposed: bool) -> int:
    """Of at least so many shifts."""
    return expected_worth(margin - shifts + 1, 1, opposed)


def shifts_to_finish(table: Table, who: int, track: Track) -> int:
    """Roughly the smallest hit that leaves someone done, or a whole group."""
    character = table.row(Character, who)
    if character.quality:
        return stress_left(table, who)
    stress, size = stress_of(table, who, track), character.tracks[track]
    mode = table.row(HouseRules).stress_mode
    if mode == StressMode.GRADED:
        return size - stress.severe * (1 + stress.moderate * (1 + stress.mild))
    return size + 1 if mode == StressMode.SOTC else size - running_total(stress, size)
