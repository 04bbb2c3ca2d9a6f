"""Where the automated player wants to be, and the worth of each way of getting there."""

from events.fate.notes import Move
from events.fate.sheets import NOTHING, Character, Conflict, HouseRules, Weapon, Zone
from sim.plugin import NOBODY, Choice, Goal, Table, goal_of, goals
from sim.plugin.space import nearest
from sim.plugin.worth import POINTLESS, in_attacks
from sim.systems.fate.ai.attacking import strike_worth
from sim.systems.fate.ai.estimates import SURE, NearestExit, chance_of
from sim.systems.fate.ai.helping import patient_of, rescuing_worth
from sim.systems.fate.ai.memos import Heading, question_to
from sim.systems.fate.ai.priorities import quarry_of
from sim.systems.fate.ai.running import running_worth, sprint_margin
from sim.systems.fate.ai.weights import WEIGHTS
from sim.systems.fate.rules.attacks import can_get_at, is_in_range, is_usable
from sim.systems.fate.rules.movement import distance, distance_from, shifts_to_enter, zone_of
from sim.systems.fate.rules.places import can_step_toward, next_leg
from sim.systems.fate.rules.rolls import Turn
from sim.systems.fate.rules.scattering import is_in_earshot


def errand_worth(table: Table, who: int) -> int:
    """Of whatever a goal wants of `who` in place of an attack."""
    if goal_of(table, who) == Goal.ESCAPE:
        return running_worth(table, who)
    errand = goals.errand_of(table, who)
    is_idle = errand.task == NOTHING and goals.keeps_post(table, who)
    return 0 if is_idle else in_attacks(table, who, errand.percent)


def chance_to_advance(table: Table, who: int, goal: int) -> int:
    zone = table.row(Zone, zone_of(table, who)).first_steps[goal]
    return chance_of(shifts_to_enter(table, who, zone), sprint_margin(table, who), False)


def journey_worth(table: Table, who: int, journey: Choice) -> int:
    worth, leg = goals.goal_worth(table, who, journey), next_leg(table, who, journey)
    if worth <= 0 or leg.move == Move.MOVE:
        return worth
    return 1 + worth * chance_to_advance(table, who, leg.option) // SURE


def can_reach(table: Table, who: int, foe: int) -> bool:
    if table.row(HouseRules).conflict == Conflict.SOCIAL:
        return is_in_earshot(table, who, foe)
    return is_in_range(table, who, foe)


def is_a_step_away(table: Table, who: int, foe: int) -> bool:
    """So the next turn can reach them with no sprint."""
    is_social = table.row(HouseRules).conflict == Conflict.SOCIAL
    return not is_social and can_get_at(table, who, foe)


def pursuing_worth(table: Table, who: int, foe: int) -> int:
    worth, goal = WEIGHTS.pursuing * goals.importance(table, who, foe) // 100, zone_of(table, foe)
    if table.row(Turn, who).moved and is_a_step_away(table, who, foe):
        return WEIGHTS.last_step
    if can_step_toward(table, who, goal):
        return worth
    return WEIGHTS.closing_in + worth * chance_to_advance(table, who, goal) // SURE


def destination(table: Table, who: int) -> tuple[int, int]:
    """A zone, and how much it matters to get there."""
    if goals.keeps_post(table, who):
        return NOTHING, 0
    goal = goal_of(table, who)
    if goal == Goal.ESCAPE:
        return table.row(NearestExit, zone_of(table, who)).zone, running_worth(table, who)
    patient = patient_of(table, who)
    if patient != NOBODY and (urgency := rescuing_worth(table, who, patient)) > WEIGHTS.closing_in:
        return zone_of(table, patient), urgency
    foe = quarry_of(table, who) if goals.has_objectives(table) and goal == Goal.DEFEAT else NOBODY
    if foe != NOBODY and not can_reach(table, who, foe):
        return zone_of(table, foe), pursuing_worth(table, who, foe)
    foe = table.row(Turn, who).target
    if foe == NOBODY:
        foe = nearest(table, who, True)
    if foe == NOBODY or goal == Goal.SURVIVE:
        return NOTHING, 0
    if table.row(HouseRules).conflict == Conflict.SOCIAL and can_reach(table, who, foe):
        return NOTHING, 0
    return zone_of(table, foe), WEIGHTS.closing_in


def leaving_worth(table: Table, who: int) -> int:
    """Of a sprint to a patient, or after a foe who decides the fight."""
    if table.count(Zone) == 1 or goals.keeps_post(table, who):
        return 0
    patient = patient_of(table, who)
    is_far = patient != NOBODY and distance(table, who, patient) > 1
    worth = rescuing_worth(table, who, patient) if is_far else 0
    hunts = goals.has_objectives(table) and goal_of(table, who) == Goal.DEFEAT
    foe = quarry_of(table, who) if hunts else NOBODY
    if foe == NOBODY or can_get_at(table, who, foe):
        return worth
    return max(worth, pursuing_worth(table, who, foe))


def movement_worth(table: Table, who: int, choice: Choice) -> int:
    if choice.move == Move.ESCAPE:
        return running_worth(table, who)
    if choice.move == Move.CLIMB_UP:
        return WEIGHTS.climbing_up
    if table.row(Heading, who).question != question_to(table, who):
        goal, urgency = destination(table, who)
        table.put(who, Heading(question_to(table, who), goal, urgency))
    goal, urgency = table.row(Heading, who).zone, table.row(Heading, who).urgency
    here, zone = zone_of(table, who), choice.option
    if goal in (NOTHING, here):
        return POINTLESS
    if choice.move == Move.SPRINT:
        return urgency if zone == goal else POINTLESS
    on_the_way = zone == table.row(Zone, here).first_steps[goal]
    return max(urgency + 1 if on_the_way else POINTLESS, stepping_worth(table, who, zone))


def stepping_worth(table: Table, who: int, zone: int) -> int:
    """The attack that a step nearer would open. At equal odds, it shortens a long shot."""
    target, best = table.row(Turn, who).target, POINTLESS
    if target == NOBODY or distance_from(table, zone, target) >= distance(table, who, target):
        return best
    zones = distance_from(table, zone, target)
    tie_break = 1 if zones else -1
    for row in table.row(Character, who).weapons:
        if table.row(Weapon, row).range >= zones and is_usable(table, who, row):
            best = max(best, strike_worth(table, who, target, row, zones, True) + tie_break)
    return best
