"""What greedy thinks of a parry, a dodge or a last resort."""

from events.alternity.actions import PHASES, LastResorts
from events.alternity.injuries import Injuries
from events.alternity.notes import Purpose
from events.alternity.sheets import Camp, Character, HouseRules, Weapon
from events.alternity.terms import Cost, Degree, Skill
from sim.plugin import (
    NOBODY,
    Choice,
    Clock,
    Goal,
    Table,
    goal_of,
    goals,
    is_standing,
    maps,
    side_of,
)
from sim.plugin.worth import POINTLESS, in_attacks
from sim.systems.alternity.ai.estimates import WeaponEstimate, armor_kind, menace_of, usual_harm
from sim.systems.alternity.ai.moving import holds_out, odds_against
from sim.systems.alternity.ai.weights import WEIGHTS
from sim.systems.alternity.rules.actions import FIRST_PHASE, has_action
from sim.systems.alternity.rules.ammunition import can_be_used
from sim.systems.alternity.rules.checks import EASIEST_STEP, clamp_step
from sim.systems.alternity.rules.injuries import health
from sim.systems.alternity.rules.intents import Intent, Outlook, Threat
from sim.systems.alternity.rules.parry import is_committed, parry_step
from sim.systems.alternity.rules.targets import can_reach, is_target, nearest_target
from sim.systems.alternity.rules.tasks import SUCCESSES


def threatened_harm(table: Table, who: int, degree: int) -> int:
    """Of the attack being answered."""
    threat = table.row(Threat, who)
    kind = armor_kind(table, threat.attacker, who, threat.weapon)
    return as_felt(table, who, table.row(WeaponEstimate, threat.weapon).harm[kind][degree])


def as_felt(table: Table, who: int, harm: int) -> int:
    """Harm weighs more as `who` nears the end."""
    return harm * (WEIGHTS.harm_when_nearly_down - health(table, who)) // 100


def defence_worth(table: Table, who: int, choice: Choice) -> int:
    """Harm is weighed by whom it falls on, so a champion parries where a henchman would not."""
    degree, cost = table.row(Threat, who).degree, choice.amount
    harm = threatened_harm(table, who, max(Degree.ORDINARY, degree))
    step = clamp_step(parry_step(table, who, choice))
    odds, chance = table.row(WeaponEstimate, choice.option).odds[step - EASIEST_STEP], 0
    for result in range(max(Degree.ORDINARY, degree), len(odds)):
        chance += odds[result]
    share = 100 if degree >= Degree.ORDINARY else WEIGHTS.parry_before_roll
    worth, action = harm * chance * share // (1000 * 100), usual_harm(table, who)
    worth = worth * menace_of(table, who) // menace_of(table, table.row(Threat, who).attacker)
    if cost in (Cost.FREE, Cost.PREPAID):
        return worth + 1
    if cost in (Cost.HALF_THIS_ACTION, Cost.HALF_NEXT_ACTION):
        return worth - action * WEIGHTS.half_action // 12
    if cost == Cost.THIS_ACTION:
        lost = WEIGHTS.declared_action if is_committed(table, who) else WEIGHTS.idle_action
        return worth - action * lost // 12
    return worth - action * WEIGHTS.later_action // 12


def dodge_worth(table: Table, who: int) -> int:
    if table.row(Outlook, who).nearest == NOBODY:
        return POINTLESS
    if holds_out(table, who):
        return in_attacks(table, who, WEIGHTS.dodging_to_survive)
    character = table.row(Character, who)
    if not has_action(table, who):
        return POINTLESS
    skilled = (
        character.dodges_and_acts and character.checks[Skill.DODGE].score >= WEIGHTS.skilled_dodger
    )
    if skilled and odds_against(table, who) >= WEIGHTS.badly_outnumbered:
        return in_attacks(table, who, WEIGHTS.dodging_with_skill)
    if not goals.may_attack(table, who) or maps.has_map(table):
        return POINTLESS
    return in_attacks(table, who, WEIGHTS.dodging_for_want_of_better)


def price_of_a_point(table: Table, who: int) -> int:
    """It falls with one's health and with the rounds, since a point unspent is wasted."""
    price = WEIGHTS.last_resort * health(table, who) * 2 // (1 + table.row(LastResorts, who).left)
    return price * WEIGHTS.usual_rounds // (WEIGHTS.usual_rounds + table.row(Clock).round) // 100


def head_start_worth(table: Table, who: int, degree: int) -> int:
    """Of an action check that is one degree better, in percent of an attack."""
    if degree == Degree.CRITICAL_FAILURE:
        return 0
    goal = goal_of(table, who)
    if table.row(LastResorts, who).left == 1 and goal == Goal.ESCAPE:
        return 0  # a runner has more need of it to stay awake
    errand = goals.errand_of(table, who)
    if errand.task >= 0 or (goal == Goal.SURVIVE and not errand.percent):
        return 0  # so has a worker for the task, and one who only has to last
    if maps.has_map(table) and nearest_target(table, who).who == NOBODY:
        return 0  # the action would only be a walk
    # Each phase has room for one action, so a late start loses some.
    if PHASES - FIRST_PHASE[degree] < table.row(Character, who).actions:
        return WEIGHTS.action_gained
    if table.row(Clock).round > 1 or table.row(HouseRules).grenade_delay_phases:
        return 0
    for foe in table.row(Camp, side_of(table, who)).foes:
        if opens_with_a_blast(table, who, foe) or opens_with_a_blast(table, foe, who):
            return WEIGHTS.racing_a_blast
    return 0


def opens_with_a_blast(table: Table, who: int, target: int) -> bool:
    """It is thrown before the sides mingle, unless its thrower is shot first."""
    for row in table.row(Character, who).weapons:
        weapon = table.row(Weapon, row)
        is_ready = len(weapon.radii) > 0 and can_be_used(table, row) and is_standing(table, who)
        if is_ready and is_target(table, who, target) and can_reach(table, who, target, weapon):
            return True
    return False


def softening_worth(table: Table, who: int, degree: int) -> int:
    """A point that is kept can still mend a failed knockout check, and half the time need not."""
    price = price_of_a_point(table, who)
    saved = threatened_harm(table, who, degree) - threatened_harm(table, who, degree - 1)
    if degree == Degree.AMAZING:
        saved += price // 2 - as_felt(table, who, WEIGHTS.knockout)
    return saved - price * WEIGHTS.point_on_a_hit // 100


def pays_on_a_task(table: Table, who: int, degree: int) -> bool:
    """The last point is kept for the failure that would ruin it, or the success that ends it."""
    if degree == Degree.CRITICAL_FAILURE:
        return True
    task, side = goals.errand_of(table, who).task, side_of(table, who)
    if task < 0:
        return False
    if degree == Degree.FAILURE and goals.failures_left(table, task, side) == 1:
        return True
    short = goals.successes_left(table, task, side) - SUCCESSES[degree]
    return short == 1 or (short > 1 and table.row(LastResorts, who).left > 1)


def last_resort_worth(table: Table, who: int, choice: Choice) -> int:
    """Points go on staying in the fight, on a task, and on a blow that matters."""
    purpose, degree = choice.option, choice.amount
    if purpose == Purpose.INCOMING_HIT:
        return softening_worth(table, who, degree)
    if purpose == Purpose.ATTACK:
        row = table.row(Intent, who).option
        if table.row(Weapon, row).scatters or not health(table, choice.target):
            return POINTLESS
        harm = table.row(WeaponEstimate, row).harm[armor_kind(table, who, choice.target, row)]
        percent = goals.importance(table, who, choice.target)
        if percent >= 100 and goal_of(table, choice.target) == Goal.ESCAPE:
            percent = WEIGHTS.last_shots
        return (harm[degree + 1] - harm[degree]) * percent // 100 - price_of_a_point(table, who)
    if purpose in (Purpose.PARRY, Purpose.BLOCK):
        hit = table.row(Threat, who).degree
        saved = threatened_harm(table, who, hit)
        return saved - price_of_a_point(table, who) if degree + 1 == hit else POINTLESS
    if purpose == Purpose.ACTION_CHECK:
        gain = usual_harm(table, who) * head_start_worth(table, who, degree) // 100
        return gain - price_of_a_point(table, who) if gain else POINTLESS
    if purpose == Purpose.DYING:
        boxes_left = table.row(Character, who).mortal - table.row(Injuries, who).mortal
        return 1 if boxes_left == Degree.ORDINARY - degree else POINTLESS
    if purpose == Purpose.TASK:
        return 1 if pays_on_a_task(table, who, degree) else POINTLESS
    if purpose in (Purpose.RESIST_PAIN, Purpose.CONDITION):
        return 1 if degree == Degree.CRITICAL_FAILURE else POINTLESS
    points = min(table.row(LastResorts, who).left, table.row(Character, who).last_resorts_per_check)
    can_pass = degree < Degree.ORDINARY <= degree + points
    return 1 if purpose == Purpose.KNOCKOUT and can_pass else POINTLESS
