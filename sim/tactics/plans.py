"""From a scenario's `tactics` and `rollouts` to each combatant's player."""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from events import State
from events.core.orders import Order
from events.core.roster import NOBODY, Combatant, Tactics
from events.folding import thaw
from events.records import evolve
from sim.interface.scene import Scene
from sim.interface.system import System
from sim.keys.common import USUAL_ROLLOUTS
from sim.keys.problems import Place
from sim.keys.setup import Entrant, Names, Setup
from sim.keys.spelling import plain
from sim.tactics.details import DetailWords
from sim.tactics.lines import FALLBACKS, LineError, readings_of, unknown_details, with_details
from sim.tactics.never import bans_of, is_ban
from sim.tactics.terms import Terms


class Source(NamedTuple):
    """A side, a combatant or a crew member whose keys may say how someone plays."""

    name: str
    keys: Any
    place: Place


class Planner:
    """Gives the combatants of a start state their players, and names the lines of their lists."""

    def __init__(self, system: System, setup: Setup[Any, Any], state: State, names: Names) -> None:
        self.setup, self.terms = setup, Terms(system, state, names)
        self.combatants: list[Combatant] = list(state[Combatant])
        self.lines: list[str] = []
        self.owners: list[str] = []
        scene = cache(lambda: Scene(thaw(state), names, system.vocabulary))
        self.known_details = cache(lambda who: DetailWords(system, scene(), who))
        for source, members in self.governed_by("tactics"):
            self.give_tactics(source, members)
        for source, members in self.governed_by("rollouts"):
            self.give_rollouts(source, members)

    def sources_of(self, each: Entrant[Any]) -> list[Source]:
        """Their own keys, then their ship's, then their side's."""
        ship = [] if each.aboard == NOBODY else [self.setup.entrants[each.aboard]]
        return [*(Source(one.group, one.keys, one.place) for one in (each, *ship)), self.side(each)]

    def side(self, each: Entrant[Any]) -> Source:
        name = list(self.setup.sides)[each.side]
        return Source(name, self.setup.sides[name], self.setup.place.at("sides", name))

    def governed_by(self, key: str) -> list[tuple[Source, list[int]]]:
        """Each source that sets `key`, with those for whom it is the nearest to do so."""
        found: dict[tuple[str, str], tuple[Source, list[int]]] = {}
        for each in self.setup.everyone:
            setting = [
                one for one in self.sources_of(each) if getattr(one.keys, key, None) is not None
            ]
            for source in setting:
                members = found.setdefault((source.place.path, source.name), (source, []))[1]
                members += [each.who] * (source is setting[0])
        return list(found.values())

    def change(self, who: int, **fields: Any) -> None:
        self.combatants[who] = evolve(self.combatants[who], **fields)

    def give_tactics(self, source: Source, members: list[int]) -> None:
        given: Tactics | tuple[str, ...] = source.keys.tactics
        tactics, lines = (given, []) if isinstance(given, Tactics) else (Tactics.GREEDY, [*given])
        alone = len(lines) == 1
        if lines and plain(lines[-1]) in FALLBACKS:
            tactics, lines = FALLBACKS[plain(lines[-1])], lines[:-1]
        for who in members:
            self.change(who, tactics=tactics, rollouts=USUAL_ROLLOUTS * (tactics == Tactics.SEARCH))
        for index, line in enumerate(lines):
            try:
                (self.give_ban if is_ban(line) else self.give_line)(line, members)
            except LineError as error:
                place = source.place.at("tactics")
                (place if alone else place.at(index)).complain(str(error))
            self.lines.append(line)
            self.owners.append(source.name)

    def give_line(self, line: str, members: Sequence[int]) -> None:
        """Those who lack its details, such as a weapon, go without the line."""
        readings = readings_of(line, self.terms)
        for reading in readings:
            orders: dict[int, Order | None] = {
                who: with_details(reading, self.known_details(who)) for who in members
            }
            for who, order in orders.items():
                if order:
                    numbered = evolve(order, number=len(self.lines))
                    self.change(who, orders=(*self.combatants[who].orders, numbered))
            if any(orders.values()) or not members:
                return
        raise unknown_details(readings[0], map(self.known_details, members), self.terms)

    def give_ban(self, line: str, members: Sequence[int]) -> None:
        details = {who: self.known_details(who) for who in members}
        for who, bans in bans_of(line, self.terms, details).items():
            numbered = (evolve(each, number=len(self.lines)) for each in bans)
            self.change(who, bans=(*self.combatants[who].bans, *numbered))

    def give_rollouts(self, source: Source, members: list[int]) -> None:
        searchers = [who for who in members if self.combatants[who].tactics == Tactics.SEARCH]
        for who in searchers:
            self.change(who, rollouts=source.keys.rollouts)
        if not searchers and not self.setup.place.problems:
            fix = 'set tactics = "search", or remove it'
            source.place.at("rollouts").complain(f"nobody searches with this budget; {fix}")


def check_targets(setup: Setup[Any, Any], combatants: Sequence[Combatant]) -> None:
    for side, (name, keys) in enumerate(setup.sides.items()):
        choosers = [each for each in combatants if each.side == side and each.takes_turns]
        used = any(each.tactics != Tactics.RANDOM or each.orders for each in choosers)
        if keys.targets is not None and choosers and not used:
            fix = "remove it, or give the side other tactics"
            setup.place.at("sides", name, "targets").complain(f"random players ignore this; {fix}")
