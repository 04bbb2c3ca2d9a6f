"""What a shooter gains by standing somewhere else on open ground, in hundredths of a step."""

from events.alternity.attacks import Stance
from events.alternity.injuries import Injuries
from events.alternity.positions import Position
from events.alternity.sheets import Battlefield, Camp, Character, Weapon
from events.alternity.terms import Cover, Pace
from sim.plugin import NOBODY, Table, side_of
from sim.plugin.space import Nearest, Point, point_toward, squared_distance, straight_distance
from sim.systems.alternity.ai.estimates import WeaponEstimate, armor_kind, expected_harm
from sim.systems.alternity.ai.targeting import harm_to_drop
from sim.systems.alternity.ai.weights import WEIGHTS
from sim.systems.alternity.rules.geometry import CLOSING_MARGIN, cover_of, gap_to, inside
from sim.systems.alternity.rules.intents import Outlook
from sim.systems.alternity.rules.movement import cover_at, rate_of
from sim.systems.alternity.rules.situation import COVER_STEPS, band_of
from sim.systems.alternity.rules.targets import is_target, tie_break


def in_hand(table: Table, who: int) -> Weapon:
    return table.row(Weapon, table.row(Stance, who).held)


def steps_at(table: Table, who: int, gap: int, cover: Cover) -> int:
    """What that gap and that cover add to an attack by `who`."""
    weapon = in_hand(table, who)
    if weapon.close:
        lunge = weapon.reach + table.row(Character, who).rates[Pace.RUN]
        return 0 if gap <= lunge * lunge else WEIGHTS.steps_beyond_a_charge
    if gap > weapon.reach * weapon.reach:
        return WEIGHTS.steps_out_of_range
    return weapon.range_steps[band_of(weapon, gap)] + COVER_STEPS[cover]


def gain_at(table: Table, who: int, there: Point, cover: Cover) -> int:
    """The steps that its attacks lose and its foes' gain, as a mean over those foes."""
    here, gain, foes = table.row(Position, who), 0, 0
    for foe in table.row(Camp, side_of(table, who)).foes:
        if is_target(table, who, foe):
            post = table.row(Position, foe).at
            now, then = squared_distance(here.at, post), squared_distance(there, post)
            if cover and then <= WEIGHTS.held_shelter * WEIGHTS.held_shelter:
                return 0
            theirs = steps_at(table, foe, then, cover)
            if in_hand(table, foe).close and not theirs:
                gain -= WEIGHTS.steps_for_a_turned_back
            gain += steps_at(table, who, now, Cover.NONE) - steps_at(table, who, then, Cover.NONE)
            gain += theirs - steps_at(table, foe, now, here.cover)
            foes += 1
    return 100 * gain // max(1, foes)


def point_after(table: Table, who: int, other: int, length: int) -> Point:
    """So far toward `other` on the level, or away for a negative length; even off the field."""
    here, there = table.row(Position, who).at, table.row(Position, other).at
    return point_toward(here, Point(there.x, there.y, here.z), length)


def gain_toward(table: Table, who: int, other: int, length: int) -> int:
    """By going so far toward `other`, or away for a negative length."""
    field = table.row(Battlefield)
    at = inside(field, point_after(table, who, other, length))
    return gain_at(table, who, at, cover_at(field, at))


def has_room_behind(table: Table, who: int, other: int) -> bool:
    """For a walk straight away from `other`."""
    back = point_after(table, who, other, -walking_rate(table, who))
    return not squared_distance(back, inside(table.row(Battlefield), back))


def walking_rate(table: Table, who: int) -> int:
    return rate_of(table, who, table.row(Character, who).paces[table.row(Stance, who).mode][0])


def way_to_better_range(table: Table, who: int, foe: int) -> int:
    """How far it is to the next band in; 0 at short range."""
    weapon = in_hand(table, who)
    band = band_of(weapon, gap_to(table, who, foe))
    if not band:
        return 0
    length = straight_distance(table.row(Position, who).at, table.row(Position, foe).at)
    return length - weapon.ranges[band - 1] + CLOSING_MARGIN


def next_quarry(table: Table, who: int) -> int:
    """The nearest foe beyond short range, or NOBODY."""
    short, outlook, found = in_hand(table, who).ranges[0], table.row(Outlook, who), Nearest()
    if outlook.gap > short * short:
        return outlook.nearest
    for foe in table.row(Camp, side_of(table, who)).foes:
        gap = gap_to(table, who, foe)
        if gap > short * short and is_target(table, who, foe):
            found = found.or_nearer(foe, gap, tie_break(table, foe))
    return found.who


def gains_by_advancing(table: Table, who: int) -> bool:
    """Cover is left only for what one walk gains, so that nobody goes to and fro."""
    foe = next_quarry(table, who)
    if foe == NOBODY:
        return False
    walk, position = walking_rate(table, who), table.row(Position, who)
    if position.cover or position.kneeling:
        weapon, gap = in_hand(table, who), gap_to(table, who, foe)
        edge = weapon.ranges[max(0, band_of(weapon, gap) - 1)] + walk
        return gap <= edge * edge and gain_toward(table, who, foe, walk) > 100 * position.kneeling
    return gain_toward(table, who, foe, max(walk, way_to_better_range(table, who, foe))) > 0


def will_last(table: Table, who: int, foe: int, gap: int) -> bool:
    """Through a long duel with that foe, from where they stand."""
    held = table.row(Stance, foe).held
    step = table.row(Weapon, held).attack.step + table.row(Injuries, foe).penalty
    step += steps_at(table, foe, gap, cover_of(table, foe, who))
    estimate = table.row(WeaponEstimate, held)
    kind = armor_kind(table, foe, who, held)
    harm = expected_harm(estimate, kind, step) * estimate.best_style // 100
    return harm_to_drop(table, who) >= WEIGHTS.long_duel * max(1, harm)
