"""What talents do to a roll and to a hit. A fight without any pays one test for each call."""

from events import State
from events.core.notes import FIRST_TALENT_REASON, Choice, SharedMove
from events.core.roster import NOBODY
from events.core.talents import UNLIMITED, SecondTry, Soaked, Talent, Talents, TalentUsed
from sim.engine.hints import cold, inlined
from sim.engine.table import Table
from sim.talents.applying import Attempt, applies, uses_left

NONE = -1


@inlined
def has_talents(table: Table) -> bool:
    return table.count(Talents) > 0


@inlined
def modifier(table: Table, attempt: Attempt) -> int:
    """What the roller's own talents add, noted by name. It uses nothing up."""
    return own_modifiers(table, attempt) if has_talents(table) else 0


@cold
def own_modifiers(table: Table, attempt: Attempt) -> int:
    total = 0
    for talent in table.row(Talents, attempt.who).held:
        if talent.modifier and applies(table, talent, attempt, attempt.who):
            total += table.modifier(attempt.who, FIRST_TALENT_REASON - talent.name, talent.modifier)
    return total


@inlined
def hindrance(table: Table, attempt: Attempt) -> int:
    """The same, of the talents of an attack's target."""
    return targets_modifiers(table, attempt) if has_talents(table) else 0


@cold
def targets_modifiers(table: Table, attempt: Attempt) -> int:
    total = 0
    for talent in table.row(Talents, attempt.target).held:
        if talent.hindrance and applies(table, talent, attempt, attempt.target):
            reason = FIRST_TALENT_REASON - talent.name - 1
            total += table.modifier(attempt.who, reason, talent.hindrance)
    return total


@inlined
def count_uses(table: Table, attempt: Attempt) -> None:
    """Call it for each roll that took those modifiers, before anything else changes."""
    if has_talents(table):
        spend_modifiers(table, attempt)


@cold
def spend_modifiers(table: Table, attempt: Attempt) -> None:
    for talent in table.row(Talents, attempt.who).held:
        if talent.modifier and talent.uses and applies(table, talent, attempt, attempt.who):
            spend(table, talent, attempt.who)
    if attempt.target != NOBODY:
        count_hindrance(table, attempt)


@cold
def count_hindrance(table: Table, attempt: Attempt) -> None:
    """The same, for an attack that took only its target's."""
    if has_talents(table):
        for talent in table.row(Talents, attempt.target).held:
            if talent.hindrance and talent.uses and applies(table, talent, attempt, attempt.target):
                spend(table, talent, attempt.target)


def spend(table: Table, talent: Talent, owner: int) -> None:
    if talent.tally != UNLIMITED:
        table.emit(TalentUsed(owner, talent.name, talent.tally, uses_left(table, talent) - 1))


def may_reroll(table: Table, attempt: Attempt) -> bool:
    return has_talents(table) and cheapest_reroll(table, attempt) != NONE


def cheapest_reroll(table: Table, attempt: Attempt) -> int:
    """Its place among the roller's talents. One without a limit comes first."""
    found = NONE
    for index, talent in enumerate(table.row(Talents, attempt.who).held):
        is_better = talent.rerolls and (found == NONE or not talent.uses)
        if is_better and applies(table, talent, attempt, attempt.who):
            found = index
    return found


@inlined
def takes_reroll(table: Table, attempt: Attempt) -> bool:
    """Call it after a failed roll's verdict. If true, roll once more, and keep what comes."""
    return has_talents(table) and offer_reroll(table, attempt)


@cold
def offer_reroll(table: Table, attempt: Attempt) -> bool:
    who, index = attempt.who, cheapest_reroll(table, attempt)
    if index == NONE:
        return False
    talent = table.row(Talents, who).held[index]
    if talent.uses:
        table.offer(Choice(SharedMove.TALENT, option=talent.name))
        table.offer(Choice(SharedMove.NO_TALENT, option=talent.name))
        if table.ask(who).move == SharedMove.NO_TALENT:
            return False
    table.note(SecondTry(who, talent.name))
    spend(table, talent, who)
    return True


@inlined
def is_talent_choice(choice: Choice) -> bool:
    return choice.move in (SharedMove.TALENT, SharedMove.NO_TALENT)


def talent_worth(choice: Choice) -> int:
    """A use that is saved may never be needed, so greedy takes the first."""
    return int(choice.move == SharedMove.TALENT)


@inlined
def soak(table: Table, attempt: Attempt) -> int:
    """The most that the target's talents would take off this attack's hit."""
    return total_soak(table, attempt) if has_talents(table) else 0


@cold
def total_soak(table: Table, attempt: Attempt) -> int:
    total = 0
    for talent in table.row(Talents, attempt.target).held:
        if talent.soak and applies(table, talent, attempt, attempt.target):
            total += talent.soak
    return total


def soak_bounds(sheets: State, who: int) -> tuple[int, int]:
    """For estimates: what its talents take off every hit, and the most that they take off any."""
    held = sheets[Talents][who].held if sheets.get(Talents) else ()
    always = (each for each in held if not (each.when or each.uses))
    sure = sum(each.soak for each in always if each.every_check or (each.melee and each.ranged))
    return sure, sum(each.soak for each in held)


@inlined
def after_soak(table: Table, attempt: Attempt, points: int) -> int:
    """What is left of a hit that has passed armor. It tells of each talent, and counts its use."""
    return soak_up(table, attempt, points) if has_talents(table) else points


@cold
def soak_up(table: Table, attempt: Attempt, points: int) -> int:
    for talent in table.row(Talents, attempt.target).held:
        if points > 0 and talent.soak and applies(table, talent, attempt, attempt.target):
            table.note(Soaked(attempt.target, talent.name, min(points, talent.soak)))
            spend(table, talent, attempt.target)
            points = max(0, points - talent.soak)
    return points
