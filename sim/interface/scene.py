"""What a system's narration is given, and what it hands back. Narration never decides anything."""

import re
from collections.abc import Callable, Mapping
from enum import IntEnum
from typing import Any, TypeVar, get_type_hints

from attrs import Factory, define, field, frozen

from events.core.maps import BattleMap
from events.core.notes import (
    FIRST_OWN_REASON,
    FIRST_TALENT_REASON,
    Rolled,
    SharedMove,
    SharedPurpose,
    SharedReason,
)
from events.core.roster import NOBODY
from events.folding import Rows
from sim.keys.setup import Names

Row = TypeVar("Row")
Line = TypeVar("Line", bound=Callable[[Any, "Scene"], str | None])
#: A template, or a function that picks one for an event. With None, the event is not told.
Sentence = str | Callable[[Any], str | None]
Word = Callable[[Any, "Scene"], object]
COMBATANT_FIELDS = (
    "who",
    "target",
    "other",
    "source",
    "attacker",
    "by",
    "blocker",
    "holder",
    "owner",
)
#: The answers assumed where notes leave a small question out, best first. A system adds its own.
PLAIN_MOVES = ("decline", "no_talent", "pass", "done", "end_turn", "wait")


@frozen
class Vocabulary:
    """A system's enums behind `Choice.move`, `Rolling.purpose` and `Modified.reason`."""

    moves: type[IntEnum]
    purposes: type[IntEnum]
    reasons: type[IntEnum] | None = None
    #: Moves assumed where a transcript leaves a small question out, best first.
    plain_moves: tuple[str, ...] = ("avoid", "defend")
    #: Moves that take the first weapon on offer until a typed line names one.
    weapon_moves: tuple[str, ...] = ("attack", "charge", "parry")
    #: Moves that a map's own `go` takes the place of.
    open_ground_moves: tuple[str, ...] = ()
    #: What each bit of the rules' `cues` means, to follow "when": "the target is on fire".
    cues: tuple[str, ...] = ()
    #: For a verdict's lessons, the moves whose names are no verbs: "burst" is "fire a burst".
    verbs: Mapping[str, str] = field(factory=dict, hash=False)

    def move(self, number: int) -> str:
        """As it is typed: `first_aid`."""
        return word_for(number, self.moves, SharedMove).replace(" ", "_")

    def purpose(self, number: int) -> str:
        return word_for(number, self.purposes, SharedPurpose)

    def reason(self, number: int) -> str:
        return word_for(number, self.reasons, SharedReason)


def word_for(number: int, own: type[IntEnum] | None, shared: type[IntEnum]) -> str:
    return spoken(shared(number) if own is None or number < 0 else own(number))


def spoken(member: IntEnum) -> str:
    return member.name.lower().replace("_", " ")


@define
class Scene:
    """The state just after an event, its names, and the roll in progress."""

    rows: Rows
    names: Names
    vocabulary: Vocabulary
    #: The roll's purpose, dice and modifiers. Whoever tells a verdict shows them all.
    purpose: str = ""
    dice: list[Rolled] = Factory(list)
    modifiers: list[tuple[str, int]] = Factory(list)
    #: Rulings' own words, by combatant and shared purpose or reason.
    labels: dict[tuple[int, int], str] = Factory(dict)

    def row(self, record: type[Row], index: int = 0) -> Row:
        return self.rows[record][index]  # type: ignore[no-any-return]

    def count(self, record: type) -> int:
        return len(self.rows[record])

    @property
    def has_map(self) -> bool:
        return bool(self.rows.get(BattleMap))

    def name(self, who: int) -> str:
        return "nobody" if who == NOBODY else self.names["combatants"][who]

    def whose(self, who: int) -> str:
        """The possessive: `ruth's`, but `lookouts'`."""
        name = self.name(who)
        return f"{name}'" if name.endswith("s") else f"{name}'s"

    def word(self, kind: str, index: int) -> str:
        return self.names[kind][index]

    def reason(self, who: int, number: int) -> str:
        if number <= FIRST_TALENT_REASON:
            return self.word("talents", FIRST_TALENT_REASON - number)
        if number <= FIRST_OWN_REASON:
            return self.word("conditions", FIRST_OWN_REASON - number)
        return self.labels.get((who, number)) or self.vocabulary.reason(number)

    def show_dice(self) -> str:
        return ", ".join(f"d{die.sides}={die.face}" for die in self.dice)

    def show_modifiers(self) -> str:
        return ", ".join(f"{reason} {amount:+}" for reason, amount in self.modifiers)


class Narrator:
    """A system's lines, one function for each class of event or note that is worth telling."""

    def __init__(self) -> None:
        self.lines: dict[type, Callable[[Any, Scene], str | None]] = {}

    def tells(self, line: Line) -> Line:
        """Register an `(event, scene) -> text` function under the type it is annotated with."""
        self.lines[next(iter(get_type_hints(line).values()))] = line
        return line

    def says(self, sentences: Mapping[type, Sentence], **words: Word) -> None:
        """Register templates. A name in braces is one of `words`, or else a field of the event."""

        def word(name: str, event: Any, scene: Scene) -> Any:
            if name in words:
                return words[name](event, scene)
            value = getattr(event, name)
            if name in COMBATANT_FIELDS:
                return scene.name(value)
            return spoken(value) if isinstance(value, IntEnum) else value

        def line(event: Any, scene: Scene) -> str | None:
            sentence = sentences[type(event)]
            if (template := sentence if isinstance(sentence, str) else sentence(event)) is None:
                return None
            names = re.findall(r"\{(\w+)", template)
            return template.format_map({name: word(name, event, scene) for name in names})

        self.lines |= dict.fromkeys(sentences, line)


@frozen
class Track:
    name: str
    marked: int
    size: int


@frozen
class Figure:
    """One combatant as a player sees it."""

    tracks: tuple[Track, ...] = ()
    x: int = 0  # in the system's own unit
    y: int = 0
    whereabouts: str = ""  # the same in words: "12 m", "the balcony"
    #: Whatever else matters now, but for conditions: "speed 3", "4 shots left".
    remarks: tuple[str, ...] = ()


@frozen
class Odds:
    """Exact odds, for `battlefold odds`."""

    title: str
    chances: Mapping[str, float]  # JSON key -> chance from 0 to 1
    figures: Mapping[str, float] = Factory(dict)  # such as a mean
