"""The start of a round: all name a target or Full Defense, then pick whom to avoid."""

from events.fate.defense import Declared
from events.fate.notes import Move
from events.fate.sheets import NOTHING, Character, Limit, Weapon
from sim.plugin import NOBODY, Choice, Combatant, Table, conditions, is_present, is_standing, record
from sim.plugin.conditions import Urge
from sim.plugin.turns import line_up
from sim.systems.fate.rules.attacks import is_in_range, offer_targets
from sim.systems.fate.rules.defense import can_defend, face, rolls_defense
from sim.systems.fate.rules.harm import is_done
from sim.systems.fate.rules.limits import is_denied, may_attack
from sim.systems.fate.rules.minions import group_of, is_attached


@record
class Declaration:
    """Scratch, so that nobody can see it before all have declared."""

    target: int = NOBODY
    full_defense: bool = False


@record
class Assailants:
    """Scratch: how many have declared against someone."""

    count: int = 0


def declare_round(table: Table) -> None:
    everyone = table.count(Combatant)
    table.secret = True
    for who in range(everyone):
        if is_standing(table, who) and not is_attached(table, who):
            declare(table, who)
    table.secret = False
    for who in range(everyone):
        if is_standing(table, who) or (is_present(table, who) and not is_done(table, who)):
            reveal(table, who)
    for who in range(everyone):
        if table.row(Assailants, who).count:
            face_assailants(table, who)


def declare(table: Table, who: int) -> None:
    if is_denied(table, who, Limit.ACTION):
        return
    urge, attacks = conditions.compulsion(table, who), may_attack(table, who)
    if urge.urge == Urge.FREE:
        if attacks:
            offer_targets(table, who, False)
        if rolls_defense(table, who) and can_defend(table, who):
            table.offer(Choice(Move.FULL_DEFENSE))
        table.offer(Choice(Move.OTHER_ACTION))
    elif urge.urge == Urge.ATTACK and attacks and is_in_range(table, who, urge.other):
        table.offer(Choice(Move.ATTACK, urge.other, NOTHING))
    if table.offers:
        choice = table.ask(who)
        table.put(who, Declaration(choice.target, choice.move == Move.FULL_DEFENSE))


def reveal(table: Table, who: int) -> None:
    declared = table.row(Declaration, who)
    full_defense = declared.full_defense and conditions.braves_agony(table, who)
    table.emit(Declared(who, declared.target, full_defense))
    if declared.target != NOBODY:
        table.put(declared.target, Assailants(table.row(Assailants, declared.target).count + 1))


def face_assailants(table: Table, who: int) -> None:
    """The most dangerous is asked about first. Equals go by luck: a set order is exploitable."""
    table.queued = 0
    for attacker in range(table.count(Combatant)):
        if table.row(Declaration, attacker).target == who:
            line_up(table, attacker, menace(table, attacker))
    several = table.queued > 1
    for place in range(table.queued):
        face(table, who, table.queue[place], several)


def menace(table: Table, who: int) -> int:
    """What can be seen of an attacker: skill, first weapon, and whether they come in numbers."""
    character = table.row(Character, who)
    weapon = table.row(Weapon, character.weapons[0])
    return character.ratings[weapon.skill] + weapon.modifier + (group_of(table, who) != NOBODY)
