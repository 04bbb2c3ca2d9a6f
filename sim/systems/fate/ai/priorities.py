"""How much harm to one foe counts for, beside the same harm to another."""

from events.fate.aspects import FatePoints
from sim.plugin import NOBODY, Combatant, Side, Table, Targets, appeal, goals, is_foe, side_of
from sim.plugin.space import Nearest
from sim.plugin.turns import Initiative
from sim.systems.fate.ai.dangers import Danger
from sim.systems.fate.ai.estimates import hurt_penalty
from sim.systems.fate.ai.memos import Prospect, Quarries
from sim.systems.fate.ai.reserves import aspects_at_hand
from sim.systems.fate.ai.weights import WEIGHTS
from sim.systems.fate.rules.movement import distance
from sim.systems.fate.rules.rounds import TIE_BREAK

#: The most aspects of an attack that add to its danger.
MOST_ASPECTS = 2


def priority(table: Table, who: int, target: int) -> int:
    """Of 10,000. The foe to stop is the next to act, as later allies can see to later foes."""
    side, kept = side_of(table, who), table.row(Prospect, target)
    is_shared = table.row(Side, side).targets == Targets.FOCUS
    judge = side if is_shared else table.count(Side) + who
    if kept.events != table.events or kept.judge != judge:
        kept = Prospect(table.events, judge, threat_of(table, who, target))
        table.put(target, kept)
    lead = table.row(Initiative, who).score - table.row(Initiative, target).score
    # Not in declaring, where it would split a side that does better to agree on one foe.
    later = 0 if table.secret else WEIGHTS.acts_later * lead // (TIE_BREAK * TIE_BREAK)
    soon = WEIGHTS.acts_first if lead < 0 else max(WEIGHTS.acts_first, 100 - later)
    return kept.priority * soon // 100


def threat_of(table: Table, who: int, target: int) -> int:
    danger, points = table.row(Danger, target), table.row(FatePoints, target).left
    percent = danger.percent - WEIGHTS.hurt_danger * hurt_penalty(table, target)
    aspects = min(MOST_ASPECTS, aspects_at_hand(table, target, danger.skill, True)) if points else 0
    percent += WEIGHTS.points_danger * points + WEIGHTS.aspect_danger * min(points, aspects)
    percent = max(WEIGHTS.least_danger, percent)
    if goals.has_objectives(table) and is_sideshow(table, who, target):
        percent = percent * WEIGHTS.sideshow // 100
    return appeal(table, who, target) * percent


def weighed(worth: int, its_priority: int) -> int:
    return 1 + worth * its_priority // 10_000


def is_sideshow(table: Table, who: int, target: int) -> bool:
    """No goal is about `target`, while another foe decides the fight."""
    quarry = quarry_of(table, who)
    return quarry not in (NOBODY, target) and goals.importance(table, who, target) == 100


def quarry_of(table: Table, who: int) -> int:
    """The nearest foe who decides the fight, or NOBODY."""
    side = side_of(table, who)
    if table.row(Quarries, side).events != table.events:
        first, count = NOBODY, 0
        for foe in range(table.count(Combatant)):
            if is_quarry(table, who, foe):
                first, count = first if count else foe, count + 1
        table.put(side, Quarries(table.events, first, count))
    quarries = table.row(Quarries, side)
    return nearest_quarry(table, who) if quarries.count > 1 else quarries.first


def is_quarry(table: Table, who: int, foe: int) -> bool:
    return is_foe(table, who, foe) and is_singled_out(table, who, foe)


def is_singled_out(table: Table, attacker: int, target: int) -> bool:
    """By the goals: as one whom they name, or as their side's worker or runner."""
    return goals.importance(table, attacker, target) >= WEIGHTS.deciding


def nearest_quarry(table: Table, who: int) -> int:
    found = Nearest()
    for foe in range(table.count(Combatant)):
        if is_quarry(table, who, foe):
            found = found.or_nearer(foe, distance(table, who, foe), table.row(Combatant, foe).key)
    return found.who
