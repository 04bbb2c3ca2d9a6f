"""A look around the field, kept in scratch, from which choices are offered and weighed."""

from events.conditions.afflictions import Afflicted
from events.rollkeep.movement import Position
from events.rollkeep.wounds import Body
from sim.plugin import NOBODY, Combatant, Presence, Status, Table, record
from sim.plugin.conditions import Condition
from sim.systems.rollkeep.rules.movement import metres_between
from sim.systems.rollkeep.rules.weapons import main_weapon


@record
class Sighting:
    """One for each standing foe."""

    foe: int = NOBODY
    metres: int = 0


@record
class Patient:
    """One for each of the looker's own side who has wounds or a condition."""

    ally: int = NOBODY
    metres: int = 0


@record
class Survey:
    foes: int = 0
    patients: int = 0
    nearest: int = NOBODY
    nearest_metres: int = 0
    farthest_metres: int = 0
    weapon: int = 0  # the looker's main one
    any_grappled: bool = False
    any_fit_ally: bool = False  # one without a wound penalty


def survey(table: Table, who: int) -> Survey:
    side, here = table.row(Combatant, who).side, table.row(Position, who)
    foes, patients, nearest, nearest_rank, farthest, conditions = 0, 0, NOBODY, 0, 0, 0
    any_fit_ally = False
    for other in range(table.count(Combatant)):
        combatant, status = table.row(Combatant, other), table.row(Presence, other).status
        if combatant.side == side:
            body, afflicted = table.row(Body, other), table.row(Afflicted, other).bits
            conditions |= afflicted
            any_fit_ally |= (status == Status.STANDING) & (body.band == 0)
            if body.wounds | afflicted and status in (Status.STANDING, Status.DOWN):
                table.put(
                    patients, Patient(other, metres_between(here, table.row(Position, other)))
                )
                patients += 1
        elif status == Status.STANDING:
            metres = metres_between(here, table.row(Position, other))
            table.put(foes, Sighting(other, metres))
            rank = metres << 20 | (combatant.key ^ table.key) >> 43  # ties by luck
            if not foes or rank < nearest_rank:
                nearest, nearest_rank = other, rank
            foes, farthest = foes + 1, max(farthest, metres)
            conditions |= table.row(Afflicted, other).bits
    grappled = conditions >> Condition.GRAPPLED & 1 != 0
    metres, weapon = nearest_rank >> 20, main_weapon(table, who)
    return Survey(foes, patients, nearest, metres, farthest, weapon, grappled, any_fit_ally)
