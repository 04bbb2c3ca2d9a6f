"""The action check, and the actions that it yields: one in a phase, up to the sheet's number."""

from events.alternity.actions import PHASES, ActionsGranted, ActionSpent, Poise, Tempo
from events.alternity.attacks import Stance
from events.alternity.notes import Purpose, Reason
from events.alternity.sheets import Character, HouseRules
from events.alternity.terms import Degree, Phase
from sim.plugin import Clock, Table
from sim.plugin.conditions import Condition, has
from sim.systems.alternity.rules.rolling import roll_check, sheet_step, skill_step

#: By Degree.
FIRST_PHASE = (Phase.MARGINAL, Phase.MARGINAL, Phase.ORDINARY, Phase.GOOD, Phase.AMAZING)


def roll_action_check(table: Table, who: int) -> None:
    character, round = table.row(Character, who), table.row(Clock).round
    check = character.action_check
    table.rolling(who, Purpose.ACTION_CHECK)
    if table.row(HouseRules).damage_penalty_on_action_check:
        step = skill_step(table, who, check)
    else:
        step = sheet_step(table, who, check)
    penalty = character.armor.penalties[table.row(Stance, who).mode]
    step += table.modifier(who, Reason.ARMOR, penalty)
    degree = roll_check(table, who, Purpose.ACTION_CHECK, check.score, step, check.skill)
    last = table.row(Tempo, who)
    debt = last.debt if last.round == round - 1 else 0
    fumbled = degree == Degree.CRITICAL_FAILURE
    table.emit(ActionsGranted(who, round, FIRST_PHASE[degree], fumbled, debt))


def moment(table: Table) -> int:
    clock = table.row(Clock)
    return clock.round * PHASES + clock.position


def is_barred(table: Table, who: int) -> bool:
    """From every action: by all-out movement, by pain, or for want of an action check."""
    poise, clock = table.row(Poise, who), table.row(Clock)
    return (
        poise.all_out
        or poise.halted_in == clock.round
        or poise.reels_until >= clock.round * PHASES + clock.position
        or table.row(Tempo, who).round != clock.round
    )


def actions_left(table: Table, who: int) -> int:
    """In this round, as far as its phases have room for them."""
    tempo = table.row(Tempo, who)
    allowed = 1 if has(table, who, Condition.SLOWED) else table.row(Character, who).actions
    return min(allowed - tempo.spent, PHASES - max(tempo.next_phase, table.row(Clock).position))


def has_action(table: Table, who: int) -> bool:
    """In this very phase."""
    in_time = table.row(Tempo, who).next_phase <= table.row(Clock).position
    return in_time and actions_left(table, who) > 0


def spend_next_action(table: Table, who: int) -> None:
    """This phase's, or else the first to come."""
    phase = max(table.row(Tempo, who).next_phase, table.row(Clock).position)
    table.emit(ActionSpent(who, phase + 1))


def precedence_of(table: Table, who: int) -> int:
    """By action check score and then DEX, whatever was rolled; a Critical Failure goes last."""
    precedence = table.row(Character, who).precedence
    return precedence if table.row(Tempo, who).fumbled else precedence + (1 << 20)
