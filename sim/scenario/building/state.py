"""The start state: the rows that every system shares, the system's own, and the players'."""

from typing import Any

from events import State
from events.core.clock import Clock, Encounter
from events.core.goals import Group
from events.core.roster import NOBODY, Combatant, Force, Presence, Side, Status, Targets
from events.records import CLASHES, tag
from sim.engine.combatants import recounted
from sim.engine.dice import name_key
from sim.interface.system import System
from sim.keys.problems import Place
from sim.keys.setup import Entrant, Names, Setup
from sim.keys.spelling import plain
from sim.scenario.building.feasibility import check_objectives
from sim.scenario.building.noncombatants import take_heads, with_manners
from sim.scenario.building.objectives import Objectives, is_about_something
from sim.scenario.building.sides import Sheets, check_combatants, check_sides, enter
from sim.scenario.maps.locations import take_locations
from sim.tactics.plans import Planner, check_targets
from sim.tactics.terms import without_copy


def build_state(
    system: System, keys: Any, place: Place, sheets: Sheets | None = None
) -> tuple[Setup[Any, Any], State, Names]:
    catalogs = {section: getattr(keys, section) for section in system.gear}
    setup: Setup[Any, Any] = Setup(place, keys.rules, keys.sides, keys, catalogs)
    setup.tasks = keys.tasks if system.goals.task else {}
    combatants, located = take_locations(system, keys, place)
    enter(setup, combatants, sheets or {})
    field = None
    if system.diagonals is not None and setup.has_map:
        from sim.scenario.building.field import field_of  # only a map pays for SciPy and Shapely

        field = field_of(setup, system.diagonals, located)
    whole = not any(problem.startswith("combatants") for problem in place.problems)
    own_rows = system.build(setup) if setup.entrants else {}
    for clash in CLASHES.keys() & map(tag, own_rows):
        place.at("system").complain(CLASHES[clash])
    take_heads(system, setup)
    check_combatants(setup, keys.max_rounds)
    check_sides(setup, system, keys.max_rounds, whole)
    state, groups = {**shared_rows(setup, keys.max_rounds), **own_rows}, groups_of(setup)
    labels = {"groups": tuple(groups)} if groups else {}
    state |= {Group: tuple(groups.values())} if groups else {}
    state |= field.state() if field else {}
    if whole and is_about_something(setup) and (field or not setup.has_map):
        objectives = Objectives(system, setup)
        state |= objectives.state()
        state[Combatant] = with_manners(setup, state[Combatant], objectives.rows)
        labels["goals"] = tuple(objectives.wordings)
        if field and not place.problems:
            field.check_goals(objectives)
        if not place.problems:
            check_objectives(objectives, state)
    names = {
        "sides": tuple(setup.sides),
        "combatants": tuple(each.name for each in setup.everyone),
        "causes": (),
        **{kind: tuple(words) for kind, words in setup.words.items()},
        **labels,
    }
    return setup, state, names


def groups_of(setup: Setup[Any, Any]) -> dict[str, Group]:
    copies: dict[str, list[int]] = {}
    for each in setup.everyone:
        if each.name != each.group:
            copies.setdefault(each.group, []).append(each.who)
    return {name: Group(tuple(members)) for name, members in copies.items()}


def plan_players(
    system: System, setup: Setup[Any, Any], state: State, names: Names
) -> tuple[State, Names]:
    """Add each combatant's tactics to the state, and the lines of priority lists to the names."""
    # A line may name a combatant or a weapon that was dropped for a mistake of its own.
    sections = ("combatants", "places", "tasks", "map", *system.gear)
    if any(problem.startswith(sections) for problem in setup.place.problems):
        return state, names
    planner = Planner(system, setup, state, names)
    check_targets(setup, planner.combatants)
    orders = {"orders": tuple(planner.lines), "order_owners": tuple(planner.owners)}
    return {**state, Combatant: tuple(planner.combatants)}, {**names, **orders}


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
        side_key, aim = name_key(plain(name)), keys.goal
        sides.append(Side(side_key, aim.plain, aim.rounds, breaks_at, targets, len(members)))
    roles = list(dict.fromkeys(without_copy(each.name) for each in setup.everyone))
    return {
        Encounter: (Encounter(max_rounds, causes=len(setup.words.get("causes", ()))),),
        Clock: (Clock(),),
        Side: tuple(sides),
        Force: tuple(forces),
        Combatant: tuple(combatant_of(each, seats, roles) for each in setup.everyone),
        Presence: presences,
    }


def key_of(each: Entrant[Any]) -> int:
    return name_key(plain(each.group), each.copy)


def combatant_of(each: Entrant[Any], seats: dict[int, int], roles: list[str]) -> Combatant:
    return Combatant(
        each.side,
        key_of(each),
        arrives=each.arrives,
        aboard=each.aboard,
        takes_turns=each.takes_turns,
        seat=seats[each.who if each.aboard == NOBODY else each.aboard],
        role=roles.index(without_copy(each.name)),
    )


def presence_of(each: Entrant[Any]) -> Presence:
    late = each.arrives > 1 and each.status == Status.STANDING
    fallen = each.status in (Status.DOWN, Status.DEAD)
    return Presence(Status.WAITING if late else each.status, each.heads, each.dying, fallen)
