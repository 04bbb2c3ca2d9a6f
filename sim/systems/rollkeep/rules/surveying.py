"""A look around the field, kept in scratch, from which choices are offered and weighed."""

from events.rollkeep.wounds import Body
from sim.plugin import NOBODY, Combatant, Presence, Status, Table, goals, maps, record
from sim.plugin.conditions import Condition, has, has_any
from sim.plugin.space import Nearest
from sim.systems.rollkeep.rules.movement import distance
from sim.systems.rollkeep.rules.weapons import main_weapon

#: Added to the metres of anyone who is out of sight, which puts them beyond every weapon.
UNSEEN = 10**8


@record
class Sighting:
    """One for each standing foe."""

    foe: int = NOBODY
    metres: int = 0


@record
class Patient:
    """One for each of the chooser's own side who has wounds or a condition."""

    ally: int = NOBODY
    metres: int = 0


@record
class Survey:
    foes: int = 0
    patients: int = 0
    nearest: int = NOBODY
    nearest_metres: int = 0
    farthest_metres: int = 0
    weapon: int = 0  # the chooser's main one
    held_ally: int = NOBODY  # one of the chooser's side who stands grappled
    any_grappled: bool = False
    any_fit_ally: bool = False  # one without a wound penalty


def metres_in_sight(table: Table, who: int, other: int) -> int:
    return distance(table, who, other) + (0 if maps.sees(table, who, other) else UNSEEN)


def survey(table: Table, who: int) -> Survey:
    side = table.row(Combatant, who).side
    foes, patients, nearest, farthest = 0, 0, Nearest(), 0
    held, grappled, fit_ally = NOBODY, False, False
    for other in range(table.count(Combatant)):
        combatant, status = table.row(Combatant, other), table.row(Presence, other).status
        if combatant.side == side:
            body = table.row(Body, other)
            if has(table, other, Condition.GRAPPLED):
                held, grappled = other if status == Status.STANDING else held, True
            fit_ally |= (status == Status.STANDING) & (body.band == 0)
            if (body.wounds or has_any(table, other)) and status in (Status.STANDING, Status.DOWN):
                table.put(patients, Patient(other, metres_in_sight(table, who, other)))
                patients += 1
        elif status == Status.STANDING and not goals.is_spared(table, who, other):
            metres = metres_in_sight(table, who, other)
            table.put(foes, Sighting(other, metres))
            nearest = nearest.or_nearer(other, metres, (combatant.key ^ table.key) >> 43)
            foes, farthest = foes + 1, max(farthest, metres)
            grappled |= has(table, other, Condition.GRAPPLED)
    weapon, metres = main_weapon(table, who), nearest.distance
    return Survey(foes, patients, nearest.who, metres, farthest, weapon, held, grappled, fit_ally)
