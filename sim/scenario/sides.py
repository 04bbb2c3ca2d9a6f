"""From a file's sides and combatants to the rows that every system shares."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import Any

from events import State
from events.core.clock import Clock, Encounter
from events.core.roster import NOBODY, Combatant, Force, Goal, Presence, Side, Status, Targets
from sim.engine.combatants import recounted
from sim.engine.dice import name_key
from sim.interface.system import System
from sim.keys.common import CombatantKeys, SideKeys
from sim.keys.problems import Place
from sim.keys.setup import Entrant, Setup
from sim.keys.spelling import match, plain
from sim.limits import LONGEST_NAME, MOST_COMBATANTS, MOST_SIDES

#: Invisible, but part of Persian words and of emoji.
JOINERS = str.maketrans("", "", "\u200c\u200d")


def name_sides(
    sides: dict[str, SideKeys], combatants: dict[str, CombatantKeys]
) -> dict[str, SideKeys]:
    """A file with fewer than two `[sides]` names them, in order, by its combatants."""
    named: dict[str, SideKeys] = {}
    for keys in combatants.values() if len(sides) < 2 else ():
        named.setdefault(match(keys.side, [*sides, *named]) or keys.side, SideKeys())
    return named | sides


def check_inferred_sides(declared: Iterable[str], sides: Iterable[str], place: Place) -> None:
    """A misspelt side would otherwise join the fight as one more."""
    spellings = {plain(name): name for name in sides}
    if not 2 < len(spellings) <= MOST_SIDES:
        return
    for index, (spelling, name) in enumerate(spellings.items()):
        close = get_close_matches(spelling, list(spellings)[:index], n=1, cutoff=0.7)
        if close and name not in declared:
            place.complain(
                f'"{name}" and "{spellings[close[0]]}" look like one side; '
                "fix the spelling, or give each a [sides.NAME] table"
            )


def enter(setup: Setup[Any, Any], combatants: dict[str, CombatantKeys]) -> None:
    sides = list(setup.sides)
    if (total := sum(keys.count for keys in combatants.values())) > MOST_COMBATANTS:
        complain_of_crowd(total, setup.place)
        return
    for group, keys in combatants.items():
        place = setup.place.at("combatants", group)
        side = place.at("side").find(keys.side, sides, "side") or sides[0]
        for copy in range(keys.count):
            name = group if keys.count == 1 else f"{group} {copy + 1}"
            who = len(setup.entrants)
            setup.entrants.append(
                Entrant(who, name, group, copy, sides.index(side), keys, place, keys.arrives)
            )


def complain_of_crowd(total: int, place: Place) -> None:
    place.at("combatants").complain(f"there are {total:,}; the limit is {MOST_COMBATANTS:,}")


def check_name(name: str, place: Place) -> None:
    if not 0 < len(name) <= LONGEST_NAME or not name.translate(JOINERS).isprintable():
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
    """`whole` says that no combatant was dropped for a mistake of its own."""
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


def shared_rows(setup: Setup[Any, Any], max_rounds: int) -> State:
    presences = tuple(map(presence_of, setup.everyone))
    forces, sides = [], []
    seats: dict[int, int] = {}
    for side, (name, keys) in enumerate(setup.sides.items()):
        force = Force()
        for each, presence in zip(setup.everyone, presences, strict=True):
            if each.side == side:
                force = recounted(force, presence.status, presence.heads)
        heads = force.standing + force.waiting + force.lost + force.escaped
        breaks_at = keys.breaks_at.of(heads) if keys.breaks_at else 0
        targets = Targets.FOCUS if keys.targets is None else keys.targets
        # By key, so that the order of the file changes no pairing.
        members = sorted((each for each in setup.entrants if each.side == side), key=key_of)
        seats |= {each.who: seat for seat, each in enumerate(members)}
        forces.append(force)
        sides.append(
            Side(
                name_key(plain(name)),
                keys.goal.goal,
                keys.goal.rounds,
                breaks_at,
                targets,
                len(members),
            )
        )
    return {
        Encounter: (Encounter(max_rounds, causes=len(setup.words.get("causes", ()))),),
        Clock: (Clock(),),
        Side: tuple(sides),
        Force: tuple(forces),
        Combatant: tuple(combatant_of(each, seats) for each in setup.everyone),
        Presence: presences,
    }


def key_of(each: Entrant[Any]) -> int:
    return name_key(plain(each.group), each.copy)


def combatant_of(each: Entrant[Any], seats: dict[int, int]) -> Combatant:
    return Combatant(
        each.side,
        key_of(each),
        arrives=each.arrives,
        aboard=each.aboard,
        takes_turns=each.takes_turns,
        seat=seats[each.who if each.aboard == NOBODY else each.aboard],
    )


def presence_of(each: Entrant[Any]) -> Presence:
    late = each.arrives > 1 and each.status == Status.STANDING
    fallen = each.status in (Status.DOWN, Status.DEAD)
    return Presence(Status.WAITING if late else each.status, each.heads, each.dying, fallen)
