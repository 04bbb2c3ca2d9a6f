"""Rolling a check at the table, and the last resort points that may change it."""

from events.alternity.actions import LastResorts, LastResortSpent, Tempo
from events.alternity.injuries import Injuries
from events.alternity.notes import Checked, Move, Purpose, Reason
from events.alternity.sheets import Character, Check, Dice, HouseRules, Weapon
from events.alternity.terms import Degree, Skill
from sim.plugin import Choice, Table, conditions, is_standing, talents
from sim.plugin.talents import Attempt
from sim.systems.alternity.rules.checks import CONTROL_DIE, clamp_step, degree_of, situation_dice
from sim.systems.alternity.rules.intents import Stride

DECLINE = Choice(Move.DECLINE)
AFTER_DODGING, WHILE_DODGING = 1, 2


def standing_step(table: Table, who: int, check: Check) -> int:
    if table.noting:
        for adjustment in check.adjustments:
            table.modifier(who, adjustment.reason, adjustment.steps)
    return check.step


def injury_step(table: Table, who: int) -> int:
    return table.modifier(who, Reason.INJURIES, table.row(Injuries, who).penalty)


def sheet_step(table: Table, who: int, check: Check) -> int:
    """For any check but an attack, whose talents depend on its target."""
    return standing_step(table, who, check) + talents.modifier(table, Attempt(who, check.skill))


def skill_step(table: Table, who: int, check: Check) -> int:
    return sheet_step(table, who, check) + injury_step(table, who)


def attack_on(who: int, target: int, weapon: Weapon) -> Attempt:
    return Attempt(who, weapon.attack.skill, target, weapon.close)


def dodger_step(table: Table, who: int) -> int:
    """What a dodge adds to the dodger's other actions."""
    if table.row(Stride, who).dodges:
        return table.modifier(who, Reason.HAVING_DODGED, WHILE_DODGING)
    if table.row(Tempo, who).dodged:
        return table.modifier(who, Reason.HAVING_DODGED, AFTER_DODGING)
    return 0


def roll_dice(table: Table, who: int, dice: Dice) -> int:
    total = dice.bonus
    for _ in range(dice.count):
        total += table.roll(who, dice.sides)
    return total


def roll_check(
    table: Table, who: int, purpose: Purpose, score: int, step: int, skill: int = -1
) -> Degree:
    """The caller has opened the roll, and noted its steps."""
    control = table.roll(who, CONTROL_DIE)
    return finish_check(table, Attempt(who, skill), purpose, score, step, control)


def finish_check(
    table: Table, attempt: Attempt, purpose: Purpose, score: int, step: int, control: int
) -> Degree:
    """For a control die that is already on the table. A second try has a new one to itself."""
    who = attempt.who
    step += table.modifier(
        who, Reason.STEP_CAP, clamp_step(step, table.row(HouseRules).step_cap) - step
    )
    degree = roll_situation(table, attempt, score, step, control)
    if talents.has_talents(table):
        talents.count_uses(table, attempt)
        if degree < Degree.ORDINARY and talents.takes_reroll(table, attempt):
            table.rolling(who, purpose)
            degree = roll_situation(table, attempt, score, step, table.roll(who, CONTROL_DIE))
    if table.row(LastResorts, who).left:
        return ask_last_resort(table, who, purpose, attempt.target, degree)
    return degree


def roll_situation(table: Table, attempt: Attempt, score: int, step: int, control: int) -> Degree:
    count, sides, sign = situation_dice(step)
    total = control
    for _ in range(count):
        total += sign * table.roll(attempt.who, sides)
    degree = degree_of(control, total, score, step)
    if table.noting:
        table.note(Checked(attempt.who, attempt.target, score, step, control, total, degree))
    return degree


def ask_last_resort(table: Table, who: int, purpose: Purpose, other: int, degree: Degree) -> Degree:
    """A point moves one's own degree up by one, or that of an incoming hit down."""
    if not is_standing(table, who) and not table.row(HouseRules).last_resorts_when_down:
        return degree
    incoming = purpose == Purpose.INCOMING_HIT
    for _ in range(table.row(Character, who).last_resorts_per_check):
        at_its_best = degree < Degree.ORDINARY if incoming else degree == Degree.AMAZING
        if at_its_best or not table.row(LastResorts, who).left:
            break
        table.offer(DECLINE)
        table.offer(Choice(Move.LAST_RESORT, other, purpose, degree))
        if table.ask(who).move == Move.DECLINE:
            break
        degree = Degree(degree - 1 if incoming else degree + 1)
        table.emit(LastResortSpent(who, purpose, degree))
    return degree


def forced_check(
    table: Table,
    who: int,
    purpose: Purpose,
    skill: Skill,
    reason: Reason = Reason.DIFFICULTY,
    steps: int = 0,
) -> Degree:
    """A check that is not made by choice, so that conditions leave it alone."""
    check = table.row(Character, who).checks[skill]
    table.rolling(who, purpose)
    step = skill_step(table, who, check) + table.modifier(who, reason, steps)
    return roll_check(table, who, purpose, check.score, step, check.skill)


def try_skill(
    table: Table,
    who: int,
    purpose: Purpose,
    skill: Skill,
    by_sight: bool = False,
    reason: Reason = Reason.DIFFICULTY,
    steps: int = 0,
) -> Degree:
    """A check that is made by choice."""
    check = table.row(Character, who).checks[skill]
    table.rolling(who, purpose)
    step = skill_step(table, who, check) + table.modifier(who, reason, steps)
    step += conditions.check_modifier(table, who, is_physical(skill), by_sight)
    if purpose != Purpose.DODGE:
        step += dodger_step(table, who)
    degree = roll_check(table, who, purpose, check.score, step, check.skill)
    conditions.count_roll(table, who, degree >= Degree.ORDINARY)
    return degree


def is_physical(skill: Skill) -> bool:
    """Of STR, DEX or CON."""
    return skill < Skill.KNOWLEDGE or skill >= Skill.JUMP
