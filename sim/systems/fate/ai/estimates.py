"""What the automated player expects of a roll or a blow, and the sheets that only it reads."""

from events.fate.sheets import NOTHING, Character, HouseRules, StressMode, Track, Zone
from sim.plugin import Combatant, Goal, Side, State, Table, sheet
from sim.plugin.space import cheapest_routes
from sim.systems.fate.ai.dangers import Danger, dangers
from sim.systems.fate.ai.reserves import Uses, uses
from sim.systems.fate.ai.weights import WEIGHTS
from sim.systems.fate.rules.minions import stress_left
from sim.systems.fate.rules.rolls import DICE, ways_to_roll
from sim.systems.fate.rules.skills import consequence_penalty
from sim.systems.fate.rules.stress import running_total, stress_of

#: A certain success, and the worth of a foe who is done.
SURE = 1000
WIDEST_MARGIN, MOST_NEEDED = 12, 12
MARGINS = 2 * WIDEST_MARGIN + 1


@sheet
class NearestExit:
    """One row for each Zone."""

    zone: int
    shifts: int  # of sprinting, to get there


@sheet
class Persuasion:
    """One row for each combatant: what their words count for against a foe with a Social track."""

    percent: int


@sheet
class Hurry:
    """One row for each combatant: what follows from how soon the fight may end."""

    opening: int  # the worth of a free tag on the scene
    discount: int  # off the price of a fate point
    block: int  # the worth of each shift of one
    is_chase: bool  # a foe wants to escape


def estimates(sheets: State) -> State:
    return {
        NearestExit: nearest_exits(sheets[Zone]),
        Danger: dangers(sheets),
        Hurry: tuple(hurry(sheets, each.side) for each in sheets[Combatant]),
        Uses: uses(sheets),
        Persuasion: tuple(persuasion(sheets, each.side) for each in sheets[Combatant]),
    }


def hurry(sheets: State, side: int) -> Hurry:
    """A foe who wants to escape will not wait for tags to be used, nor a task for points."""
    foes = (each for number, each in enumerate(sheets[Side]) if number != side)
    is_chase = any(each.goal == Goal.ESCAPE for each in foes)
    is_race = is_chase or len(sheets[HouseRules][0].tasks) > 0
    opening = WEIGHTS.hurried_tag if is_chase else WEIGHTS.scene_tag
    block = WEIGHTS.shift_lost if is_chase else WEIGHTS.shift_of_block
    return Hurry(opening, WEIGHTS.hurried_point * is_race, block, is_chase)


def persuasion(sheets: State, side: int) -> Persuasion:
    """Stress on one track adds nothing to the other, so words pay as far as a side shares them."""
    talkers = [
        len(character.social_attacks) > 0
        for character, each in zip(sheets[Character], sheets[Combatant], strict=True)
        if each.side == side and not each.manner
    ]
    silent = talkers.count(False) * (100 - WEIGHTS.lone_words) // max(1, len(talkers) - 1)
    return Persuasion(100 - silent)


def nearest_exits(zones: tuple[Zone, ...]) -> tuple[NearestExit, ...]:
    links = {
        (here, there): 1 + border
        for here, zone in enumerate(zones)
        for there, border in enumerate(zone.borders)
        if border != NOTHING
    }
    exits = [number for number, zone in enumerate(zones) if zone.exit]
    routes = cheapest_routes(len(zones), links)
    nearest = [min(exits, key=costs.__getitem__) for costs in routes]
    return tuple(
        NearestExit(zone, costs[zone]) for zone, costs in zip(nearest, routes, strict=True)
    )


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


def mean_shifts(margin: int) -> int:
    """Of an unopposed roll, in thousandths."""
    total = SURE * max(0, margin - DICE)
    for shifts in range(max(0, margin - DICE) + 1, margin + DICE + 1):
        total += chance_of(shifts, margin, False)
    return total


def shifts_to_finish(table: Table, who: int, track: Track) -> int:
    """Roughly the smallest hit that leaves someone done, or a whole group."""
    character = table.row(Character, who)
    if character.quality:
        return stress_left(table, who)
    stress, size = stress_of(table, who, track), character.tracks[track]
    mode = table.row(HouseRules).stress_mode
    if mode == StressMode.GRADED:
        return size - stress.severe * (1 + stress.moderate * (1 + stress.mild))
    if mode == StressMode.SOTC:  # just past the highest free box
        return max(1, (~stress.boxes & (2 << size) - 1).bit_length())
    return size - running_total(stress, size)


def hurt_penalty(table: Table, who: int) -> int:
    return consequence_penalty(table, who, Track.HEALTH)
