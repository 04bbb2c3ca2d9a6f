"""The harm that one would deal and take on a square of a map, and how its allies stand."""

from events.alternity.attacks import Stance
from events.alternity.injuries import Injuries
from events.alternity.sheets import Camp, Character, Weapon
from events.alternity.terms import Pace
from sim.plugin import NOBODY, Table, goals, is_foe, is_standing, maps, record, side_of
from sim.plugin.maps import Spot, square_of
from sim.systems.alternity.ai.estimates import WeaponEstimate, armor_kind, expected_harm
from sim.systems.alternity.ai.weights import WEIGHTS
from sim.systems.alternity.rules.intents import Outlook
from sim.systems.alternity.rules.situation import COVER_STEPS, band_of
from sim.systems.alternity.rules.targets import is_in_sight, is_target


@record
class Exchange:
    dealt: int = 0  # by its best attack
    taken: int = 0  # from one attack of each foe


@record
class Bearings:
    """Scratch: how things stand for the chooser."""

    who: int = NOBODY
    events: int = 0
    here: Exchange = Exchange()
    gap: int = 0  # its walk to the nearest foe, for one with no shot
    front: int = 0  # the least walk to that foe of any ally who fights; 0 for none


def bearings_of(table: Table, who: int) -> Bearings:
    if table.row(Bearings).who != who or table.row(Bearings).events != table.events:
        take_bearings(table, who)
    return table.row(Bearings)


def take_bearings(table: Table, who: int) -> None:
    here, gap, front = square_of(table, who), 0, 0
    if not table.row(Outlook, who).has_a_shot:
        gap = gap_at(table, who, here)
        for ally in table.row(Camp, side_of(table, who)).friends:
            if ally != who and is_standing(table, ally) and goals.may_attack(table, ally):
                theirs = gap_at(table, who, square_of(table, ally))
                front = min(front, theirs) if front else theirs
    table.put(0, Bearings(who, table.events, exchange_at(table, who, Spot(here)), gap, front))


def gap_at(table: Table, who: int, square: int) -> int:
    """The centimetres' walk from there to the foe who is nearest to `who`."""
    return maps.walk_between(table, square, square_of(table, maps.nearest_foe(table, who)))


def exchange_at(table: Table, who: int, spot: Spot) -> Exchange:
    """One whom the goals single out draws fire, whoever else is in sight.

    A foe in hiding has not been noticed, and counts for nothing.
    """
    dealt, taken = 0, 0
    for foe in table.row(Camp, side_of(table, who)).foes:
        if not is_standing(table, foe):
            continue
        line = maps.line_of_fire(table, spot, foe)
        if line.is_clear and is_foe(table, who, foe) and is_in_sight(table, foe):
            dealt = max(dealt, harm_at(table, who, foe, line.gap, COVER_STEPS[line.their_cover]))
            harm = harm_at(table, foe, who, line.gap, COVER_STEPS[line.own_cover])
            wanted = goals.importance(table, foe, who)
            if wanted > 100:
                harm = harm * wanted // 100
            elif has_another_target(table, foe, who):
                harm = harm * WEIGHTS.shared_fire // 100
            taken += harm
    return Exchange(dealt, taken)


def has_another_target(table: Table, foe: int, who: int) -> bool:
    """Such a foe would attack somebody anyway."""
    for ally in table.row(Camp, side_of(table, who)).friends:
        if ally != who and is_target(table, foe, ally):
            return True
    return False


def harm_at(table: Table, who: int, target: int, gap: int, steps: int) -> int:
    """Of the weapon in hand. A shot is so many `steps` harder, and a blow may need a charge."""
    held = table.row(Stance, who).held
    weapon, estimate = table.row(Weapon, held), table.row(WeaponEstimate, held)
    reach = weapon.reach + (table.row(Character, who).rates[Pace.RUN] if weapon.close else 0)
    if gap > reach * reach:
        return 0
    step = weapon.attack.step + table.row(Injuries, who).penalty
    if not weapon.close:
        step += weapon.range_steps[band_of(weapon, gap)] + steps
    harm = expected_harm(estimate, armor_kind(table, who, target, held), step)
    return harm * estimate.best_style // 100
