"""Those who are in the fight without fighting."""

from typing import Any

from events.core.goals import Clause, Objective
from events.core.roster import NOBODY, Combatant, Manner
from events.records import evolve
from sim.interface.system import System
from sim.keys.setup import Entrant, Setup

MANNERS = {"cower": Manner.COWERS, "follow": Manner.FOLLOWS, "flee": Manner.FLEES}


def take_heads(system: System, setup: Setup[Any, Any]) -> None:
    """With no head, one neither keeps a side in the fight nor counts for its morale."""
    for each in setup.entrants:
        if not each.keys.noncombatant:
            continue
        place = each.place.at("noncombatant")
        if not system.goals.noncombatants:
            place.complain(f"{system.name} has no rules for noncombatants; remove it")
        elif each.heads > 1:
            place.complain("a group of minions always fights; give it a `count` instead")
        elif each.keys.noncombatant == "flee" and not system.can_escape:
            place.complain(f'{system.name} has no way to escape; write "cower" or "follow"')
        else:
            each.heads = 0


def with_manners(
    setup: Setup[Any, Any], combatants: tuple[Combatant, ...], objectives: list[Objective]
) -> tuple[Combatant, ...]:
    """Every side spares a noncombatant, unless its goal is to defeat them."""
    changed = list(combatants)
    for each in setup.everyone:
        body = each if each.aboard == NOBODY else setup.entrants[each.aboard]
        if body.keys.noncombatant:
            aboard = {one.who for one in setup.crew if one.aboard == body.who} | {body.who}
            naming = [row for row in objectives if aboard.intersection(row.named)]
            hunters = {row.side for row in naming if row.clause == Clause.DEFEAT_NAMED}
            spared_by = sum(1 << side for side in range(len(setup.sides)) if side not in hunters)
            manner = manner_of(setup, body, naming)
            changed[each.who] = evolve(changed[each.who], manner=manner, spared_by=spared_by)
    return tuple(changed)


def manner_of(setup: Setup[Any, Any], each: Entrant[Any], naming: list[Objective]) -> Manner:
    """For `true`: one whom a goal wants elsewhere follows, and any other cowers."""
    if each.keys.noncombatant in MANNERS:
        return MANNERS[each.keys.noncombatant]
    wanted = any(row.clause in (Clause.ESCAPE_NAMED, Clause.REACH) for row in naming)
    return Manner.FOLLOWS if wanted else Manner.COWERS
