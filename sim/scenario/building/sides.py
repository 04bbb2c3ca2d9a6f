"""Enter the combatants on their sides, and check both."""

from collections.abc import Mapping
from typing import Any

from events.core.roster import Goal, Targets
from sim.interface.system import System
from sim.keys.common import CombatantKeys
from sim.keys.problems import Place
from sim.keys.setup import Entrant, Setup
from sim.keys.spelling import UNPRINTABLE, plain
from sim.limits import LONGEST_NAME, MOST_COMBATANTS, MOST_SIDES

#: The keys of copies that vary, by their group and their number in it.
Sheets = Mapping[tuple[str, int], Any]


def enter(setup: Setup[Any, Any], combatants: dict[str, CombatantKeys], sheets: Sheets) -> None:
    sides = list(setup.sides)
    if (total := sum(keys.count for keys in combatants.values())) > MOST_COMBATANTS:
        complain_of_crowd(total, setup.place)
        return
    for group, keys in combatants.items():
        place = setup.place.at("combatants", group)
        side = place.at("side").find(keys.side, sides, "side") or sides[0]
        for copy in range(keys.count):
            name = group if keys.count == 1 else f"{group} {copy + 1}"
            own = sheets.get((group, copy), keys)
            who = len(setup.entrants)
            setup.entrants.append(
                Entrant(who, name, group, copy, sides.index(side), own, place, own.arrives)
            )


def complain_of_crowd(total: int, place: Place) -> None:
    place.at("combatants").complain(f"there are {total:,}; the limit is {MOST_COMBATANTS:,}")


def check_name(name: str, place: Place) -> None:
    if not 0 < len(name) <= LONGEST_NAME or UNPRINTABLE.search(name):
        place.complain(f"a name needs 1 to {LONGEST_NAME} printable characters, on one line")


def check_combatants(setup: Setup[Any, Any], max_rounds: int) -> None:
    if len(setup.everyone) > MOST_COMBATANTS:
        complain_of_crowd(len(setup.everyone), setup.place)
    seen = set()
    for each in setup.everyone:
        check_name(each.name, each.place)
        if plain(each.name) in seen:
            each.place.complain(f'two combatants are called "{each.name}"; rename one')
        seen.add(plain(each.name))
        if each.arrives > max_rounds:
            each.place.at("arrives").complain(f"the fight ends first; max_rounds is {max_rounds}")


def check_sides(setup: Setup[Any, Any], system: System, max_rounds: int, whole: bool) -> None:
    """`whole` is true if no combatant was dropped for a mistake of its own."""
    if whole and not 2 <= len(setup.sides) <= MOST_SIDES:
        count = len(setup.sides)
        setup.place.at("sides").complain(f"a fight needs 2 to {MOST_SIDES} sides, not {count}")
    for side, (name, keys) in enumerate(setup.sides.items()):
        place = setup.place.at("sides", name)
        members = [each for each in setup.entrants if each.side == side]
        heads = sum(each.heads for each in members)
        check_name(name, place)
        if plain(name) == "rounds":
            place.complain('"rounds" is a measure; give the side another name')
        if whole and not members:
            place.complain(f'nobody is on this side; give a combatant side = "{name}"')
        if keys.goal.rounds > max_rounds:
            place.at("goal").complain(f"the fight ends first; max_rounds is {max_rounds}")
        if keys.goal.goal == Goal.ESCAPE and not system.can_escape:
            place.at("goal").complain(f"{system.name} has no way to escape; choose another goal")
        if keys.targets == Targets.NEAREST and not hasattr(system.module, "distance"):
            place.at("targets").complain(f"{system.name} has no distances; use focus or spread")
        if whole and members and keys.breaks_at and keys.breaks_at.heads > heads:
            place.at("breaks_at").complain(f"the side has only {heads}; write that many or fewer")
