"""The words that a scenario's priority lists may use."""

import re
from collections.abc import Iterator
from functools import cached_property

from attrs import frozen

from events import State
from events.conditions.sheets import BUILT_IN, ConditionRules
from events.core.goals import Escort, Task
from events.core.maps import BattleMap, Door
from events.core.notes import SharedMove
from events.core.orders import Fact, Preference, Proviso, Whom
from events.core.roster import NOBODY, Combatant, Presence, Status
from events.core.space import Area
from events.core.talents import TalentUses
from events.core.turns import Slot
from events.folding import REDUCERS
from events.records import KINDS, Kind, tag
from sim.engine.fields import field_key, whole_fields
from sim.interface.system import System
from sim.keys.setup import Names
from sim.keys.spelling import plain

PREFERENCES = {each.name.lower(): each for each in Preference if each} | {
    "closest": Preference.NEAREST,
    "furthest": Preference.FARTHEST,
}
KINDS_OF_TARGET = {"self": Whom.SELF, "ally": Whom.ALLY, "enemy": Whom.ENEMY}
#: The facts that are about the whole battle, and so take no `ally.` before them.
OF_THE_BATTLE = (Fact.ROUND, Fact.ALLIES, Fact.ENEMIES)
#: What a reducer calls the combatant whose row it changes.
ROW_NAMES = ("who", "target", "ship")
#: The rows without which a shared move is never offered. The others are remedies.
NEEDED: dict[int, type] = {
    SharedMove.TAKE_SLOT: Slot,
    SharedMove.WORK: Task,
    SharedMove.GO_TO: Area,
    **dict.fromkeys((SharedMove.TALENT, SharedMove.NO_TALENT), TalentUses),
    **dict.fromkeys((SharedMove.FOLLOW, SharedMove.CARRY, SharedMove.PUT_DOWN), Escort),
    **dict.fromkeys((SharedMove.COWER, SharedMove.SHIELD), Escort),
    **dict.fromkeys((SharedMove.GO, SharedMove.OVERWATCH), BattleMap),
    **dict.fromkeys((SharedMove.OPEN_DOOR, SharedMove.CLOSE_DOOR), Door),
}

Group = tuple[Whom, tuple[int, ...]]


def without_copy(name: str) -> str:
    """The name that all copies share: "thug 2" is a thug, and "raider 2 pilot" a raider pilot."""
    return re.sub(r" \d+\b(?!.* \d+\b)", "", name)


@frozen(slots=False)
class Terms:
    system: System
    state: State
    names: Names

    @property
    def has_distance(self) -> bool:
        return hasattr(self.system.module, "distance")

    @cached_property
    def moves(self) -> dict[str, int]:
        shared = [move for move in SharedMove if self.state.get(NEEDED.get(move, ConditionRules))]
        vocabulary = self.system.vocabulary
        own = {vocabulary.move(move): int(move) for move in vocabulary.moves}
        # A system's own word comes first, and stands if a shared move has it too.
        return own | {vocabulary.move(move): int(move) for move in shared} | own

    def openers(self, move: int) -> tuple[int, ...]:
        """The moves that lead to one, directly or through others."""
        found = [move]
        for each in found:
            found += [int(way) for way in self.system.follows.get(each, ()) if way not in found]
        return tuple(found[1:])

    def sequels(self, move: int) -> tuple[int, ...]:
        """The moves that follow one, and those that are offered beside it after its openers."""
        follows = self.system.follows
        leading = {move, *follows.get(move, ())}
        return tuple(int(each) for each in follows if leading & set(follows[each]))

    @cached_property
    def groups(self) -> dict[str, Group]:
        """Whom a word may mean: a kind of target, a combatant, all its copies, or a side."""
        named: dict[str, list[int]] = {}
        for who, name in enumerate(self.names["combatants"]):
            for known in dict.fromkeys((name, without_copy(name))):
                named.setdefault(plain(known), []).append(who)
        for side, name in enumerate(self.names["sides"]):
            members = [who for who, each in enumerate(self.state[Combatant]) if each.side == side]
            named.setdefault(plain(name), members)
        kinds: dict[str, Group] = {word: (whom, ()) for word, whom in KINDS_OF_TARGET.items()}
        names = {name: (Whom.NAMED, tuple(whos)) for name, whos in named.items() if whos}
        return kinds | names | kinds

    @cached_property
    def facts(self) -> dict[str, Proviso]:
        """Each as a proviso that lacks its bounds. Shared words come before a system's own."""
        shared = {
            **{fact.name.lower(): Proviso(fact) for fact in (*OF_THE_BATTLE, Fact.HEALTH)},
            **({"distance": Proviso(Fact.DISTANCE)} if self.has_distance else {}),
            **{
                status.name.lower(): Proviso(Fact.STATUS, which=int(status))
                for status in (Status.STANDING, Status.DOWN, Status.DEAD)
            },
            "dying": Proviso(Fact.FIELD, which=field_key(Presence, "dying")),
        }
        return shared | dict(self.fields()) | dict(self.conditions()) | dict(self.goals()) | shared

    def goals(self) -> Iterator[tuple[str, Proviso]]:
        for place, name in enumerate(self.names.get("places", ())):
            yield plain(f"at {name}"), Proviso(Fact.AT_PLACE, place)
            yield plain(f"distance to {name}"), Proviso(Fact.PLACE_DISTANCE, place)
        for task, name in enumerate(self.names.get("tasks", ())):
            yield plain(f"{name} progress"), Proviso(Fact.TASK_PROGRESS, task)
            yield plain(f"{name} done"), Proviso(Fact.TASK_DONE, task)

    def conditions(self) -> Iterator[tuple[str, Proviso]]:
        for rules in self.state.get(ConditionRules, ()):
            for number, name in enumerate(self.names.get("conditions", ()), 1):
                yield plain(name), Proviso(Fact.OWN_CONDITION, number, rules.places)
            for each in BUILT_IN:
                yield each.name.lower(), Proviso(Fact.CONDITION, int(each), rules.places)

    def fields(self) -> Iterator[tuple[str, Proviso]]:
        """Of the system's records that have a row for each combatant, or for each but crew."""
        by_combatant = {
            each.record for steps in REDUCERS.values() for each in steps if each.at in ROW_NAMES
        }
        everyone = self.state[Combatant]
        sizes = sum(each.aboard == NOBODY for each in everyone), len(everyone)
        # Backwards, so that of two fields with one name the earlier record's stands.
        for record, rows in reversed(list(self.state.items())):
            own = KINDS[record] is Kind.RECORD and tag(record)[0] not in ("core", "conditions")
            if own and record in by_combatant and len(rows) in sizes:
                for name in whole_fields(record):
                    of_ship = len(rows) < len(everyone)
                    proviso = Proviso(Fact.FIELD, field_key(record, name), of_ship=of_ship)
                    yield plain(name), proviso
                    yield plain(f"{in_words(record)} {name}"), proviso


def in_words(record: type) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", record.__name__)
