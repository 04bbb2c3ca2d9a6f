"""How much harm to one foe counts for, beside the same harm to another."""

from events.fate.aspects import FatePoints
from sim.plugin import NOBODY, Combatant, Table, appeal, goals, is_foe
from sim.plugin.space import Nearest
from sim.plugin.turns import Initiative
from sim.systems.fate.ai.estimates import Danger
from sim.systems.fate.ai.memos import Prospect, Quarry, question_to
from sim.systems.fate.ai.weights import WEIGHTS
from sim.systems.fate.rules.movement import distance
from sim.systems.fate.rules.rounds import TIE_BREAK


def priority(table: Table, who: int, target: int) -> int:
    """Of 10,000. The foe to stop is the next to act, as later allies can see to later foes."""
    percent = table.row(Danger, target).percent
    percent += WEIGHTS.points_danger * table.row(FatePoints, target).left
    lead = table.row(Initiative, who).score - table.row(Initiative, target).score
    # Not in declaring, where it would split a side that does better to agree on one foe.
    later = 0 if table.secret else WEIGHTS.acts_later * lead // (TIE_BREAK * TIE_BREAK)
    percent = percent * (WEIGHTS.acts_first if lead < 0 else max(WEIGHTS.acts_first, 100 - later))
    if goals.has_objectives(table) and is_sideshow(table, who, target):
        percent = percent * WEIGHTS.sideshow // 100
    return appeal(table, who, target) * percent // 100


def kept_priority(table: Table, who: int, target: int) -> int:
    """Each weapon or social skill, and then a maneuver, asks for it in turn."""
    last, question = table.row(Prospect, who), question_to(table, who)
    if last.who != target or last.question != question:
        table.put(who, Prospect(question, target, priority(table, who, target)))
    return table.row(Prospect, who).priority


def weighed(worth: int, its_priority: int) -> int:
    return 1 + worth * its_priority // 10_000


def is_sideshow(table: Table, who: int, target: int) -> bool:
    """No goal is about `target`, while another foe decides the fight."""
    quarry = quarry_of(table, who)
    return quarry not in (NOBODY, target) and goals.importance(table, who, target) == 100


def quarry_of(table: Table, who: int) -> int:
    """The nearest foe who decides the fight, or NOBODY."""
    if table.row(Quarry, who).question != question_to(table, who):
        table.put(who, Quarry(question_to(table, who), nearest_quarry(table, who)))
    return table.row(Quarry, who).who


def nearest_quarry(table: Table, who: int) -> int:
    found = Nearest()
    for foe in range(table.count(Combatant)):
        if is_foe(table, who, foe) and goals.importance(table, who, foe) >= WEIGHTS.deciding:
            found = found.or_nearer(foe, distance(table, who, foe), table.row(Combatant, foe).key)
    return found.who
