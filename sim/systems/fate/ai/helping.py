"""The worth of first aid and the other remedies."""

from events.fate.sheets import ConditionSkills
from sim.plugin import NOBODY, Choice, Combatant, SharedMove, Table, are_enemies, goals
from sim.plugin.conditions import Condition, anyone_has, first_aid_trial, has, needs_help
from sim.plugin.morale import heads_with
from sim.plugin.space import Nearest, nearest
from sim.plugin.worth import remedy_worth
from sim.systems.fate.ai.estimates import SURE, chance_of
from sim.systems.fate.ai.weights import WEIGHTS
from sim.systems.fate.rules.attacks import reach_of
from sim.systems.fate.rules.harm import is_done
from sim.systems.fate.rules.minions import group_of, members_left
from sim.systems.fate.rules.movement import distance
from sim.systems.fate.rules.skills import best_of, skill_total


def has_ally(table: Table, who: int) -> bool:
    """Someone else who stands and takes turns. A side's count includes each of its minions."""
    group = group_of(table, who)
    own = (group != who) + (0 if group == NOBODY else members_left(table, group))
    return heads_with(table, who).standing > own


def aid_worth(table: Table, who: int, choice: Choice) -> int:
    full = remedy_worth(table, who, choice)
    return (
        full * use_of_aid(table, who, choice) // 100
        if choice.move == SharedMove.FIRST_AID
        else full
    )


def use_of_aid(table: Table, who: int, aid: Choice) -> int:
    """In percent, by its chance and by what the patient can still do for the side."""
    rating = skill_total(table, who, best_of(table, who, table.row(ConditionSkills).first_aid))
    chance = chance_of(0, rating - first_aid_trial(table, aid).difficulty, False)
    return care_for(table, who, aid.target) * min(SURE, WEIGHTS.fair_chance * chance) // SURE


def care_for(table: Table, who: int, patient: int) -> int:
    is_out = is_done(table, patient) or has(table, patient, Condition.DYING)
    foe = nearest(table, who, True) if is_out else NOBODY
    if foe == NOBODY or goals.importance(table, foe, patient) > 100:
        return 100
    if distance(table, who, foe) > 1 + max(reach_of(table, who), reach_of(table, foe)):
        return 100
    return WEIGHTS.lost_cause if has_ally(table, who) else WEIGHTS.left_alone


def patient_of(table: Table, who: int) -> int:
    """The nearest ally in need of first aid."""
    found = Nearest()
    in_peril = anyone_has(table, Condition.DYING) or anyone_has(table, Condition.BLEEDING)
    for other in range(table.count(Combatant) if in_peril else 0):
        if other != who and needs_help(table, other) and not are_enemies(table, who, other):
            found = found.or_nearer(other, distance(table, who, other), 0)
    return found.who


def rescuing_worth(table: Table, who: int, patient: int) -> int:
    need = Condition.DYING if has(table, patient, Condition.DYING) else Condition.BLEEDING
    aid = Choice(SharedMove.FIRST_AID, patient, need)
    return WEIGHTS.rescuing * use_of_aid(table, who, aid) // 100
