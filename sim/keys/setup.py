"""A scenario that has been read, on its way to being a start state."""

from collections.abc import Mapping
from typing import Any, Generic, TypeVar

from attrs import Factory, define

from events.core.roster import NOBODY, Status
from events.core.space import Area, Point
from sim.keys.common import SideKeys
from sim.keys.problems import Place
from sim.keys.reading import INVALID

Keys = TypeVar("Keys")
Options = TypeVar("Options")
#: The words behind a state's indexes, by kind: "sides", "combatants", "causes", and a system's own.
Names = Mapping[str, tuple[str, ...]]


@define
class Entrant(Generic[Keys]):
    """One copy of a combatant, or a crew member. A system's builder may change the last four."""

    who: int
    name: str  # "thug 2"
    group: str  # "thug"
    copy: int  # from 0
    side: int
    keys: Keys  # copies share one object, unless a range gives them different values
    place: Place
    arrives: int
    aboard: int = NOBODY
    start: Point | None = None  # on a map: the centre of its square, in centimetres
    takes_turns: bool = True
    heads: int = 1
    status: Status = Status.STANDING
    dying: bool = False


@define
class Setup(Generic[Keys, Options]):
    """What a system builds its rows from. It complains at a `Place`, and carries on."""

    place: Place
    options: Options
    sides: dict[str, SideKeys]
    #: The system's own top-level keys, as its `scene` class.
    scene: Any
    catalogs: dict[str, dict[str, Any]]
    #: The file's combatants; a row's number is its `who`.
    entrants: list[Entrant[Keys]] = Factory(list)
    #: Their numbers follow the entrants'.
    crew: list[Entrant[Any]] = Factory(list)
    #: The entries of `[tasks]`, in the order of their rows, each as the system's class of task.
    tasks: dict[str, Any] = Factory(dict)
    #: Places by name. A builder adds those that need no `[places]` entry, such as zones.
    areas: dict[str, Area] = Factory(dict)
    words: dict[str, dict[str, int]] = Factory(dict)
    #: The tasks that unlock doors of the map.
    locks: list[str] = Factory(list)
    #: What `check` says besides "ok", such as the price of a sheet.
    remarks: list[str] = Factory(list)
    #: What `check` counts as mistakes though the fight can be played, such as an overspent sheet.
    objections: list[str] = Factory(list)

    @property
    def everyone(self) -> list[Entrant[Any]]:
        return [*self.entrants, *self.crew]

    @property
    def has_map(self) -> bool:
        return getattr(self.scene, "map", None) is not None

    def gear(self, section: str, name: str, place: Place) -> tuple[str, Any] | None:
        """An item's proper name and its keys, bundled or the scenario's own."""
        catalog = self.catalogs[section]
        found = place.find(name, catalog, f"[{section}] entry")
        return None if found is None or catalog[found] is INVALID else (found, catalog[found])

    def word(self, kind: str, name: str) -> int:
        """The index that stands for a name in the state; narration turns it back."""
        known = self.words.setdefault(kind, {})
        return known.setdefault(name, len(known))

    def cause(self, name: str) -> int:
        return self.word("causes", name)

    def add_crew(self, ship: Entrant[Any], name: str, keys: Any, place: Place) -> Entrant[Any]:
        """Someone who takes turns aboard `ship`, and does not count toward the side's standing."""
        member = Entrant(
            who=len(self.entrants) + len(self.crew),
            name=f"{ship.name} {name}",
            group=f"{ship.group} {name}",
            copy=ship.copy,
            side=ship.side,
            keys=keys,
            place=place,
            arrives=ship.arrives,
            aboard=ship.who,
            heads=0,
        )
        self.crew.append(member)
        return member

    def combatants_named(self, name: str, place: Place, *, or_side: bool = False) -> list[int]:
        """Those whom a name means: one combatant, all of its copies, or a side."""
        meanings: dict[str, list[int]] = {}
        for each in self.everyone:
            for known in {each.name, each.group}:
                meanings.setdefault(known, []).append(each.who)
        for side, known in enumerate(self.sides if or_side else ()):
            meanings[known] = [each.who for each in self.entrants if each.side == side]
        found = place.find(name, meanings, "side or combatant" if or_side else "combatant")
        return [] if found is None else meanings[found]
