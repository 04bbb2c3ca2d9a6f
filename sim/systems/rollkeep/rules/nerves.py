"""Combat Paralysis, Pacifism and Phobia, and the turn that surprise costs."""

from events.rollkeep.nerves import FearMet, Nerve, Provoked, TurnLostToSurprise, Unfroze
from events.rollkeep.notes import Purpose
from events.rollkeep.sheets import Check, Options, Traits
from sim.plugin import NOBODY, Table, conditions, is_standing, maps
from sim.plugin.conditions import Condition
from sim.plugin.space import Nearest
from sim.systems.rollkeep.rules.checks import passes
from sim.systems.rollkeep.rules.movement import distance


def has_the_nerve(table: Table, who: int) -> bool:
    """Asked as a turn starts. Without it, the turn is lost."""
    nerve = table.row(Nerve, who)
    if nerve.surprised:
        table.emit(TurnLostToSurprise(who))
        return False
    if nerve.frozen and is_standing(table, who):
        threshold = table.row(Options).paralysis_threshold
        if not passes(table, who, Purpose.COMBAT_PARALYSIS, Check.WILLPOWER, threshold):
            return False
        table.emit(Unfroze(who))
    return True


def provoke(table: Table, who: int) -> None:
    """A pacifist who has been attacked, hit or not, will fight."""
    if table.row(Nerve, who).peaceful and is_standing(table, who):
        table.emit(Provoked(who))


def meet_fear(table: Table, who: int) -> None:
    """Once in a fight, as the first round begins in which the trigger is in sight."""
    options, source = table.row(Options), nearest_feared(table, who)
    if source == NOBODY and not table.row(Traits, who).fears_the_place:
        return
    table.emit(FearMet(who, source))
    if not passes(table, who, Purpose.PHOBIA, Check.WILLPOWER, options.phobia_threshold):
        conditions.gain(table, who, Condition.FRIGHTENED, source, rounds=options.phobia_rounds)


def nearest_feared(table: Table, who: int) -> int:
    found = Nearest()
    for other in table.row(Traits, who).feared:
        if is_standing(table, other) and maps.sees(table, who, other):
            found = found.or_nearer(other, distance(table, who, other), table.luck(other) >> 43)
    return found.who
