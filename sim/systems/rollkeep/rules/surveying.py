"""A look around the field, kept in scratch, from which choices are offered and weighed."""

from events.rollkeep.wounds import Band, Body
from sim.plugin import (
    NOBODY,
    Combatant,
    Side,
    State,
    Table,
    conditions,
    evolve,
    goals,
    is_present,
    is_standing,
    maps,
    record,
    sheet,
)
from sim.plugin.conditions import Condition, has, has_any, has_from
from sim.plugin.space import Nearest
from sim.plugin.turns import Initiative
from sim.systems.rollkeep.rules.movement import distance, is_in_reach
from sim.systems.rollkeep.rules.weapons import main_weapon
from sim.systems.rollkeep.rules.wounds import can_be_treated

#: Added to the metres of anyone who is out of sight, which puts them beyond every weapon.
UNSEEN = 10**8
#: More than two scores of initiative differ by.
WHOLE_ROUND = 1 << 20


@sheet
class Roster:
    """One for each side. It is worked out with the estimates, and so is never logged."""

    members: tuple[int, ...]
    enemies: tuple[int, ...]


@record
class Sighting:
    """One for each standing foe."""

    foe: int = NOBODY
    metres: int = 0


@record
class Patient:
    """One for each of the chooser's own side who is within reach, with wounds or a condition."""

    ally: int = NOBODY


@record
class Casualty:
    """One for each who is out of reach, and needs a medic."""

    ally: int = NOBODY


@record
class Survey:
    foes: int = 0
    patients: int = 0
    casualties: int = 0
    nearest: int = NOBODY
    nearest_metres: int = 0
    farthest_metres: int = 0
    weapon: int = 0  # the chooser's main one
    held_ally: int = NOBODY  # one of the chooser's side who stands grappled
    next_ally: int = WHOLE_ROUND  # the least `wait_for` one who stands
    holds_a_foe: bool = False  # a standing one, whom any move would let go
    any_grappled: bool = False


def rosters(sheets: State) -> tuple[Roster, ...]:
    sides = [each.side for each in sheets[Combatant]]
    return tuple(
        Roster(
            tuple(who for who, side in enumerate(sides) if side == own),
            tuple(who for who, side in enumerate(sides) if side != own),
        )
        for own in range(len(sheets[Side]))
    )


def metres_in_sight(table: Table, who: int, other: int) -> int:
    return distance(table, who, other) + (0 if maps.sees(table, who, other) else UNSEEN)


def wait_for(table: Table, who: int, other: int) -> int:
    """How far down the order of initiative `other` is from `who`, going round past its end."""
    return (table.row(Initiative, who).score - table.row(Initiative, other).score - 1) % WHOLE_ROUND


def survey(table: Table, who: int) -> Survey:
    roster = table.row(Roster, table.row(Combatant, who).side)
    return survey_allies(table, who, roster, survey_foes(table, who, roster))


def survey_foes(table: Table, who: int, roster: Roster) -> Survey:
    foes, nearest, farthest, holds, grappled = 0, Nearest(), 0, False, False
    for foe in roster.enemies:
        if is_standing(table, foe) and not goals.is_spared(table, who, foe):
            metres = metres_in_sight(table, who, foe)
            table.put(foes, Sighting(foe, metres))
            tie_break = (table.row(Combatant, foe).key ^ table.key) >> 43
            nearest = nearest.or_nearer(foe, metres, tie_break)
            foes, farthest = foes + 1, max(farthest, metres)
            if has(table, foe, Condition.GRAPPLED):
                holds, grappled = holds or has_from(table, foe, Condition.GRAPPLED, who), True
    return Survey(
        foes=foes,
        nearest=nearest.who,
        nearest_metres=nearest.distance,
        farthest_metres=farthest,
        weapon=main_weapon(table, who),
        holds_a_foe=holds,
        any_grappled=grappled,
    )


def survey_allies(table: Table, who: int, roster: Roster, seen: Survey) -> Survey:
    for ally in roster.members:
        wait = wait_for(table, who, ally) if is_standing(table, ally) else WHOLE_ROUND
        seen = evolve(seen, next_ally=min(seen.next_ally, wait))
        if not (table.row(Body, ally).wounds or has_any(table, ally)):
            continue
        if has(table, ally, Condition.GRAPPLED):
            held = ally if is_standing(table, ally) else seen.held_ally
            seen = evolve(seen, held_ally=held, any_grappled=True)
        if not is_present(table, ally):
            continue
        if is_in_reach(table, who, ally):
            table.put(seen.patients, Patient(ally))
            seen = evolve(seen, patients=seen.patients + 1)
        elif needs_a_medic(table, ally):
            table.put(seen.casualties, Casualty(ally))
            seen = evolve(seen, casualties=seen.casualties + 1)
    return seen


def needs_a_medic(table: Table, who: int) -> bool:
    down = table.row(Body, who).band == Band.DOWN
    return (down and can_be_treated(table, who)) or conditions.needs_help(table, who)
