"""What conditions forbid and force. A host offers only what is left, so every player obeys them."""

from enum import IntEnum

from events.conditions.sheets import Condition, ConditionRules
from events.conditions.struggles import AgonyBraved, Struggle, TurnLostToAgony
from events.core.clock import Clock
from events.core.notes import SharedPurpose
from events.core.roster import NOBODY, Combatant
from events.core.space import Point
from events.records import record
from sim.conditions.changes import is_out
from sim.conditions.checks import chosen_check
from sim.conditions.host import Result, Skill
from sim.conditions.queries import has, has_any, has_from, level_of, source_of
from sim.conditions.ruled import has_spent_action, is_ruled
from sim.engine.hints import inlined
from sim.engine.table import Table
from sim.space.nearest import nearest

AGONY_DC = 6


class Urge(IntEnum):
    FREE = 0
    HELPLESS = 1  # no actions and no movement
    RESTART = 2  # a machine that is off can only restart itself
    FLEE = 3  # every action moves away from `other`; if it cannot, the action is lost
    ONLY_MOVE = 4
    ATTACK = 5  # attack `other` as often as possible, closing in if out of reach


@record
class Compulsion:
    urge: Urge = Urge.FREE
    other: int = NOBODY


@inlined
def compulsion(table: Table, who: int) -> Compulsion:
    """Ask before each action or move."""
    return strongest_compulsion(table, who) if has_any(table, who) else Compulsion()


def strongest_compulsion(table: Table, who: int) -> Compulsion:
    """The tests stand in their order of precedence."""
    round, struggle = table.row(Clock).round, table.row(Struggle, who)
    if is_out(table, who) or has(table, who, Condition.STUNNED) or struggle.lost_turn_in == round:
        return Compulsion(Urge.HELPLESS)
    if has(table, who, Condition.EMP):
        return Compulsion(Urge.RESTART, who)
    if has(table, who, Condition.TERRIFIED):
        feared = source_of(table, who, Condition.TERRIFIED)
        cornered = feared == NOBODY or not may_move(table, who)
        return Compulsion(Urge.HELPLESS) if cornered else Compulsion(Urge.FLEE, feared)
    if struggle.faltered_in == round or (is_ruled(table, who) and has_spent_action(table, who)):
        return Compulsion(Urge.ONLY_MOVE)
    if has(table, who, Condition.BERSERK):
        victim = nearest(table, who, enemies_only=False)
        return Compulsion(Urge.HELPLESS) if victim == NOBODY else Compulsion(Urge.ATTACK, victim)
    return Compulsion()


@inlined
def braves_agony(table: Table, who: int) -> bool:
    """Ask before each action or move that `compulsion` allows; if false, that one is lost."""
    return not has(table, who, Condition.AGONY) or checks_against_agony(table, who)


def checks_against_agony(table: Table, who: int) -> bool:
    round = table.row(Clock).round
    if table.row(Struggle, who).braved_agony_in == round:
        return True
    dc = AGONY_DC + level_of(table, who, Condition.AGONY)
    if chosen_check(table, who, SharedPurpose.AGONY, Skill.BEST_OF_BOTH, dc) >= Result.SUCCESS:
        table.emit(AgonyBraved(who, round))
        return True
    if table.row(ConditionRules).agony_takes_turn:
        table.emit(TurnLostToAgony(who, round))
    return False


@inlined
def may_move(table: Table, who: int) -> bool:
    return not has_any(table, who) or not (
        has(table, who, Condition.GRAPPLED)
        or has(table, who, Condition.IMMOBILIZED)
        or has(table, who, Condition.STUNNED)
        or has(table, who, Condition.EMP)
        or is_out(table, who)
    )


def may_evade(table: Table, who: int) -> bool:
    return not has_any(table, who) or (
        may_move(table, who) and not has(table, who, Condition.DYING)
    )


@inlined
def may_approach(table: Table, who: int, other: int) -> bool:
    return not (
        has_from(table, who, Condition.FRIGHTENED, other)
        or has_from(table, who, Condition.TERRIFIED, other)
    )


@inlined
def may_move_to(table: Table, who: int, to: Point) -> bool:
    """Nobody willingly goes nearer to what they fear."""
    if not has(table, who, Condition.FRIGHTENED) and not has(table, who, Condition.TERRIFIED):
        return True
    for other in range(table.count(Combatant)):
        if not may_approach(table, who, other) and table.rules.host.nears(table, who, other, to):
            return False
    return True


def may_wield(table: Table, who: int, light_or_melee: bool) -> bool:
    return light_or_melee or not has(table, who, Condition.GRAPPLED)


def may_wake(table: Table, who: int) -> bool:
    too_hurt = table.rules.host.is_too_hurt_to_wake(table, who)
    return not too_hurt and not has(table, who, Condition.ASPHYXIATING)


def movement_cost(table: Table, who: int) -> int:
    """How many times the usual a move costs."""
    return table.row(ConditionRules).floating_cost if has(table, who, Condition.FLOATING) else 1


def finds_purchase(table: Table, who: int) -> bool:
    """Part of every move: the Floating must pass a check, or waste it."""
    if not has(table, who, Condition.FLOATING):
        return True
    dc = table.row(ConditionRules).floating_dc
    return chosen_check(table, who, SharedPurpose.FLOATING, Skill.BALANCE, dc) >= Result.SUCCESS
