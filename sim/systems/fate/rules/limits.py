"""Compels and ambushes: what takes a choice away for a round."""

from events.fate.aspects import CompelRefused, FatePoints
from events.fate.defense import CompelAccepted, Limits, Surprised
from events.fate.notes import Move, Purpose
from events.fate.sheets import Ambush, Compel, Limit, Skill
from sim.plugin import NOBODY, Choice, Clock, Combatant, Table, goals, is_standing, side_of
from sim.systems.fate.rules.invoking import Stake, improve, shifts_over
from sim.systems.fate.rules.minions import is_attached
from sim.systems.fate.rules.rolls import roll_check
from sim.systems.fate.rules.skills import sub_skill


def is_denied(table: Table, who: int, limit: Limit) -> bool:
    limits = table.row(Limits, who)
    return limits.bits >> limit & 1 != 0 and limits.round == table.row(Clock).round


def may_attack(table: Table, who: int) -> bool:
    return not is_denied(table, who, Limit.ATTACK) and goals.may_attack(table, who)


def with_limit(table: Table, who: int, limit: Limit) -> Limits:
    limits, round = table.row(Limits, who), table.row(Clock).round
    return Limits(round, (limits.bits if limits.round == round else 0) | 1 << limit)


def offer_compels(table: Table) -> None:
    """Accept and gain a fate point, or pay one. Whoever has none must accept."""
    for row in range(table.count(Compel)):
        compel = table.row(Compel, row)
        who = compel.who
        if compel.round != table.row(Clock).round or not is_standing(table, who):
            continue
        table.offer(Choice(Move.ACCEPT_COMPEL, NOBODY, row))
        if table.row(FatePoints, who).left:
            table.offer(Choice(Move.REFUSE_COMPEL, NOBODY, row))
        if table.ask(who).move == Move.REFUSE_COMPEL:
            table.emit(CompelRefused(who, compel.aspect))
        else:
            limits = with_limit(table, who, compel.limit)
            table.emit(CompelAccepted(who, compel.aspect, compel.limit, limits))


def spring_ambush(table: Table) -> None:
    """Whoever fails Alertness against the Stealth effort has no Defense in the first round."""
    if not table.count(Ambush) or table.row(Clock).round != 1:
        return
    ambush = table.row(Ambush)
    effort = ambush.effort
    if ambush.sneak != NOBODY:
        skill = sub_skill(table, ambush.sneak, Skill.MOVING_SILENTLY, Skill.STEALTH)
        stealth = roll_check(table, ambush.sneak, Purpose.AMBUSH, skill)
        effort = improve(table, ambush.sneak, stealth, 0, Stake.TASK)
    for who in range(table.count(Combatant)):
        is_victim = is_standing(table, who) and side_of(table, who) != ambush.side
        if is_victim and not is_attached(table, who):
            alertness = roll_check(table, who, Purpose.SPOT_AMBUSH, Skill.ALERTNESS)
            if shifts_over(table, who, alertness, effort, Stake.AMBUSH) < 0:
                table.emit(Surprised(who, with_limit(table, who, Limit.DEFENSE)))
