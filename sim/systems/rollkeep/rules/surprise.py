"""An ambush: Agility + Stealth against each victim's Perception + Awareness."""

from events.rollkeep.nerves import Surprised
from events.rollkeep.notes import Purpose, Resisted
from events.rollkeep.sheets import Check, Fighter, Knack, Light, Options, Traits
from sim.plugin import NOBODY, Combatant, Table, goals, is_foe, is_standing
from sim.plugin.conditions import Condition, has
from sim.plugin.space import Nearest
from sim.systems.rollkeep.rules.checks import knack_for, score
from sim.systems.rollkeep.rules.dice import usual_total


def spring_ambush(table: Table) -> None:
    ambusher = clumsiest_ambusher(table)
    if ambusher == NOBODY:
        return
    stealth = score(table, ambusher, Purpose.STEALTH, Check.STEALTH)
    for victim in range(table.count(Combatant)):
        if not is_foe(table, ambusher, victim):
            continue
        if notices(table, victim, stealth):
            table.note(Resisted(victim, Purpose.STEALTH))
        else:
            table.emit(Surprised(victim))


def clumsiest_ambusher(table: Table) -> int:
    """A side is as quiet as its noisiest fighter, who rolls for all."""
    lowest = Nearest()
    for who in range(table.count(Combatant)):
        lies_in_wait = table.row(Fighter, who).ambusher and not goals.is_noncombatant(table, who)
        if lies_in_wait and is_standing(table, who):
            pool = table.row(Knack, knack_for(table, who, Check.STEALTH)).pool
            lowest = lowest.or_nearer(who, usual_total(pool), table.luck(who) >> 43)
    return lowest.who


def notices(table: Table, who: int, stealth: int) -> bool:
    """For someone who cannot see it is a hearing test, which the deaf fail."""
    traits = table.row(Traits, who)
    if traits.danger_sense:
        return True
    by_ear = table.row(Options).light == Light.DARK or has(table, who, Condition.BLINDED)
    if by_ear and traits.deaf:
        return False
    return score(table, who, Purpose.AWARENESS, Check.AWARENESS) >= stealth
