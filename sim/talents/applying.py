"""Whether a talent bears on a roll."""

from events.conditions.sheets import Condition
from events.core.clock import Clock
from events.core.roster import NOBODY
from events.core.talents import UNLIMITED, Demand, Requirement, Talent, TalentUses
from events.records import record
from sim.conditions.own import own_place
from sim.conditions.queries import NOWHERE, has
from sim.engine.combatants import body_of, heads_against, heads_with
from sim.engine.hints import cold
from sim.engine.table import Table

NO_SKILL = -1
UNHURT, BADLY_HURT = 100, 50  # of `health`


@record
class Attempt:
    """A roll, as talents see it. It is an attack if it has a target."""

    who: int
    skill: int = NO_SKILL  # the system's own number
    target: int = NOBODY
    melee: bool = False
    spoken: bool = False  # an attack with words is neither melee nor ranged


def uses_left(table: Table, talent: Talent) -> int:
    return talent.uses - table.row(TalentUses, talent.tally).spent


@cold
def applies(table: Table, talent: Talent, attempt: Attempt, owner: int) -> bool:
    """`owner` is the one who rolls, or the target."""
    if talent.tally != UNLIMITED and uses_left(table, talent) <= 0:
        return False
    foe = attempt.target if owner == attempt.who else attempt.who
    for requirement in talent.when:
        if not holds(table, requirement, owner, foe):
            return False
    of_its_kind = talent.melee if attempt.melee or attempt.spoken else talent.ranged
    if attempt.target != NOBODY and of_its_kind and (talent.ranged or not attempt.spoken):
        return True
    for skill in talent.skills:
        if skill == attempt.skill:
            return True
    return talent.every_check


def holds(table: Table, requirement: Requirement, owner: int, foe: int) -> bool:
    """Nothing is true of a foe in a roll that has none."""
    subject = foe if requirement.of_foe else owner
    return subject != NOBODY and is_met(table, requirement, subject, owner) != requirement.negated


def is_met(table: Table, requirement: Requirement, subject: int, owner: int) -> bool:
    demand, body = requirement.demand, body_of(table, subject)
    if demand in (Demand.HURT, Demand.BADLY_HURT):
        health = table.rules.health(table, body)
        return health < UNHURT if demand == Demand.HURT else health <= BADLY_HURT
    if demand == Demand.OUTNUMBERED:
        return heads_with(table, subject).standing < heads_against(table, subject).standing
    if demand == Demand.FROM_ROUND:
        return table.row(Clock).round >= requirement.number
    if demand == Demand.WITHIN:
        return table.rules.distance(table, owner, subject) <= requirement.number
    if demand == Demand.CONDITION:
        return has(table, subject, Condition(requirement.number))
    if demand == Demand.OWN_CONDITION:
        return own_place(table, subject, requirement.number) != NOWHERE
    for named in requirement.named:
        if named in (subject, body):
            return True
    return False
