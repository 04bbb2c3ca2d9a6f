"""One Defense roll a round, shared by all the attackers that the defender tries to avoid."""

from events.fate.defense import Avoided, DefenseImproved, DefenseRolled, Guard, Ignored, Intent
from events.fate.notes import DefenseHeld, Move, Purpose, Reason, Unrolled
from events.fate.sheets import Character, HouseRules, Limit, Skill, Track
from sim.plugin import Choice, Table, conditions
from sim.systems.fate.rules.blocks import behind_block
from sim.systems.fate.rules.invoking import Stake, contest
from sim.systems.fate.rules.limits import is_denied
from sim.systems.fate.rules.minions import are_minions
from sim.systems.fate.rules.rolls import Roll, gain_spin, roll_effort
from sim.systems.fate.rules.skills import total_with_stunts

FULL_DEFENSE_BONUS = 2


def can_defend(table: Table, who: int) -> bool:
    return conditions.may_evade(table, who) and not is_denied(table, who, Limit.DEFENSE)


def rolls_defense(table: Table, who: int) -> bool:
    return not are_minions(table, who) or table.row(HouseRules).minions_roll_defense


def face(table: Table, who: int, attacker: int, one_of_several: bool) -> None:
    """Avoid an attacker, or with several to face, ignore this one."""
    if one_of_several and rolls_defense(table, who) and can_defend(table, who):
        table.offer(Choice(Move.AVOID, attacker))
        table.offer(Choice(Move.IGNORE, attacker))
        if table.ask(who).move == Move.IGNORE:
            table.emit(Ignored(who, attacker))
            return
    table.emit(Avoided(who, attacker, table.row(Guard, who).avoided + 1))


def engage(table: Table, who: int, target: int) -> None:
    """An attacker who did not declare this target is one more to face from now on."""
    if table.row(Intent, who).target != target:
        face(table, target, who, table.row(Guard, target).avoided > 0)


def newcomer_penalty(table: Table, who: int, target: int) -> int:
    """What `target`'s Defense would lose to `who`, as one more assailant to face."""
    is_new = table.row(Guard, target).avoided > 0 and table.row(Intent, who).target != target
    joins = is_new and rolls_defense(table, target) and can_defend(table, target)
    return table.row(HouseRules).assailant_penalty * joins


def is_open_to(table: Table, who: int, attacker: int) -> bool:
    intent = table.row(Intent, attacker)
    return (intent.ignored and intent.target == who) or not can_defend(table, who)


def defense_total(table: Table, who: int) -> int:
    """All of a Defense but the dice and the armor. It is worked out afresh for each attack."""
    guard = table.row(Guard, who)
    total = total_with_stunts(table, who, Skill.DEFENSE)
    total += conditions.check_modifier(table, who, physical=True, by_sight=True)
    total += table.modifier(who, Reason.FULL_DEFENSE, FULL_DEFENSE_BONUS * guard.full_defense)
    more = max(0, guard.avoided - 1) * rolls_defense(table, who)
    total += table.modifier(who, Reason.ASSAILANTS, -more * table.row(HouseRules).assailant_penalty)
    return total + table.modifier(who, Reason.INVOKED, guard.invoked)


def expected_defense(table: Table, who: int, attacker: int, armor: int) -> tuple[int, bool]:
    """What an attack would meet now, and whether dice are still to be added to that."""
    if is_open_to(table, who, attacker):
        return table.row(HouseRules).ignored_defense + armor, False
    guard = table.row(Guard, who)
    total = defense_total(table, who) + guard.dice + armor
    return total, not guard.rolled and rolls_defense(table, who)


def defend(table: Table, who: int, attacker: int, armor: int) -> Roll:
    table.rolling(who, Purpose.DEFENSE)
    total = table.modifier(who, Reason.ARMOR, armor)
    if is_open_to(table, who, attacker):
        bare = table.row(HouseRules).ignored_defense
        table.note(Unrolled(who, bare, total + bare, True))
        return Roll(Skill.DEFENSE, total + bare, 0, False)
    total += defense_total(table, who)
    rating, guard = table.row(Character, who).ratings[Skill.DEFENSE], table.row(Guard, who)
    if not rolls_defense(table, who):
        table.note(Unrolled(who, rating, total, False))
        return Roll(Skill.DEFENSE, total, 0, False)
    if not guard.rolled:
        roll = roll_effort(table, who, Skill.DEFENSE, total)
        table.emit(DefenseRolled(who, roll.dice))
        return roll
    total += guard.dice
    if table.noting:
        table.note(DefenseHeld(who, rating, guard.dice, total))
    own, scene = guard.own_aspects, guard.scene_aspects
    return Roll(Skill.DEFENSE, total, guard.dice, True, guard.invoked, own, scene)


def meet_defense(
    table: Table, who: int, target: int, attack: Roll, armor: int, stake: Stake, weapon: int
) -> tuple[int, int]:
    """Both efforts, once both sides have invoked. What the defender invokes lasts the round."""
    first = behind_block(table, who, target, Track.HEALTH, defend(table, target, who, armor))
    attack, last = contest(table, who, target, attack, first, stake, weapon)
    used = last.own_aspects != first.own_aspects or last.scene_aspects != first.scene_aspects
    if used or last.invoked != first.invoked or last.dice != first.dice:
        old, own, scene = table.row(Guard, target), last.own_aspects, last.scene_aspects
        guard = Guard(old.full_defense, old.avoided, True, last.dice, last.invoked, own, scene)
        table.emit(DefenseImproved(target, guard))
    gain_spin(table, target, attack, last)
    return attack.total, last.met
