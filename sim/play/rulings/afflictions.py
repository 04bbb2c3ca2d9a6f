"""`condition` and `clear`."""

import re

from events.conditions.sheets import BUILT_IN, Condition, ConditionRules
from events.core.roster import NOBODY, Combatant
from sim.conditions.changes import WORST_BLEEDING, drop, gain, is_immune, lose
from sim.conditions.dying import become_dying
from sim.conditions.own import own_place
from sim.conditions.queries import NOWHERE, has
from sim.interface.scene import spoken
from sim.interface.words import IllegalError, Words, split
from sim.limits import MOST_ROUNDS
from sim.play.language.names import Directory, no_use_for
from sim.play.rulings.ruling import Ruling


def afflicted(ruling: Ruling, words: Words) -> tuple[int, Condition, int, Words]:
    """Whom, with what, which of the table's own if it is one, and the rest of the words."""
    ruling.need_conditions()
    who, rest = ruling.present(words)
    known = Directory(
        [*map(spoken, BUILT_IN), *ruling.log.names.get("conditions", ())], "condition"
    )
    number, rest = known.one(tuple(word.replace("ised", "ized") for word in rest[:1]) + rest[1:])
    own = max(0, number + 1 - len(BUILT_IN))
    return who, Condition.OWN if own else BUILT_IN[number], own, rest


def bearers(ruling: Ruling, who: int, condition: Condition) -> list[int]:
    """As with a weapon's effect, EMP is a ship's, and everything else its crew's."""
    combatant = ruling.table.row(Combatant, who)
    if condition == Condition.EMP:
        return [who if combatant.aboard == NOBODY else combatant.aboard]
    return [who] if combatant.takes_turns else ruling.crew(who)


def condition(ruling: Ruling, words: Words) -> None:
    who, condition, own, rest = afflicted(ruling, words)
    pattern = r"(?:(?:level )?([0-9]{1,4}) )?(?:for ([0-9]{1,4}) (?:rounds? )?)?(?:by (.+))?"
    found = re.fullmatch(pattern, "".join(f"{word} " for word in rest))
    if not found or int(found[2] or 0) > MOST_ROUNDS:
        raise IllegalError("write: condition NAME CONDITION [NUMBER] [for N rounds] [by NAME]")
    victims = bearers(ruling, who, condition)
    if all(is_immune(ruling.table, each, condition) for each in victims):
        raise IllegalError(f"{ruling.name(who)} is immune to that")
    source = ruling.lexicon.combatants.one(split(found[3]))[0] if found[3] else NOBODY
    # As in a scenario, a bare number is a level where there are levels, and else rounds.
    number, rounds, level = int(found[1] or 0), int(found[2] or 0), 0
    if own:
        level, number = own, number or ruling.table.row(ConditionRules).own[own - 1].rounds
    if condition == Condition.EMP:
        level = ruling.table.row(ConditionRules).emp_restart_actions
    if condition in (Condition.BLEEDING, Condition.AGONY):
        level = number or 1
    if condition == Condition.BLEEDING and level > WORST_BLEEDING:
        raise IllegalError(f"bleeding goes up to {WORST_BLEEDING}")
    levelled = condition in (Condition.BLEEDING, Condition.AGONY)
    for each in victims:
        if condition == Condition.DYING:
            become_dying(ruling.table, each, source)
        else:
            gain(ruling.table, each, condition, source, level, rounds or number * (not levelled))


def clear(ruling: Ruling, words: Words) -> None:
    who, condition, own, rest = afflicted(ruling, words)
    if rest:
        raise no_use_for(rest)
    table = ruling.table
    holders = [
        each
        for each in bearers(ruling, who, condition)
        if (own_place(table, each, own) != NOWHERE if own else has(table, each, condition))
    ]
    if not holders:
        raise IllegalError(f"{ruling.name(who)} is not {words[-1]}")
    for each in holders:
        if own:
            drop(table, each, own_place(table, each, own))
        else:
            lose(table, each, condition)
