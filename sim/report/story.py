"""Tell a battle from its events, like a table log that a player can check against the rules."""

import textwrap
from collections.abc import Iterable, Iterator
from enum import IntEnum
from typing import Any, NamedTuple

from events import State
from events.conditions.afflictions import ConditionSet
from events.core.clock import (
    BattleEnded,
    Clock,
    PhaseStarted,
    RoundClosing,
    RoundEnded,
    RoundStarted,
    Stage,
)
from events.core.marks import Drawn, Labelled, Rebuilt
from events.core.notes import Chose, Modified, Rolled, Rolling
from events.core.roster import Combatant, Presence, Status
from events.core.turns import TurnStarted
from events.folding import apply, thaw
from events.records import KINDS, Kind
from sim.interface.scene import Figure, Scene, spoken
from sim.interface.system import System
from sim.keys.setup import Names
from sim.keys.spelling import UNPRINTABLE
from sim.report.goal_lines import GOAL_LINES, escort_remarks, goals_of
from sim.report.map_lines import MAP_LINES
from sim.report.shared_lines import SHARED, condition_worsened, conditions_of, worsens
from sim.report.talent_lines import TALENT_LINES
from sim.space.maps.words import whereabouts

WIDTH = 80
SHIP_STATUS = {Status.DOWN: "disabled", Status.DEAD: "destroyed"}


class Level(IntEnum):
    ROUND = 0
    TURN = 1
    DEED = 2


LEVELS = {
    RoundStarted: Level.ROUND,
    BattleEnded: Level.ROUND,
    PhaseStarted: Level.TURN,
    TurnStarted: Level.TURN,
    RoundClosing: Level.TURN,
}


class Line(NamedTuple):
    level: Level
    text: str


class Storyteller:
    """Turns a battle's events into lines, one by one. `scene` is the state after the last."""

    def __init__(self, system: System, start: State, names: Names) -> None:
        self.system = system
        self.scene = Scene(thaw(start), names, system.vocabulary)
        shared = SHARED.lines | MAP_LINES.lines | GOAL_LINES.lines | TALENT_LINES.lines
        self._lines = shared | system.narrator.lines
        self._heading: list[Line] = []  # a phase or turn is announced once something happens in it
        self._drawn = ""  # why the roll in progress was drawn

    def hear(self, event: Any) -> list[Line]:
        scene, kind = self.scene, type(event)
        if kind is Rolled:
            scene.dice.append(event)
            return []
        if kind is Modified:
            scene.modifiers.append((scene.reason(event.who, event.reason), event.amount))
            return []
        if kind is Labelled:
            scene.labels[event.who, event.number] = event.words
        if kind is Rebuilt:
            scene.names = event.new_names()
        if kind is Drawn:
            self._drawn = "forgotten" if event.words == "?" else f"to fit {event.words}"
            return []
        closes_roll = KINDS[kind] is Kind.VERDICT and kind in self._lines
        is_worse = kind is ConditionSet and worsens(event, scene)  # the fold loses the old level
        tell = condition_worsened if is_worse else self._lines.get(kind)
        apply(scene.rows, event)
        text = tell(event, scene) if tell else None
        if kind is Chose and text is None:  # a system tells only its own moves
            text = SHARED.lines[Chose](event, scene)
        if closes_roll:
            text = text and text + self._mark()
            scene.purpose, scene.dice, scene.modifiers = "", [], []
        lines = self._under_heading(self._loose_dice()) if text or kind is Rolling else []
        level = LEVELS.get(kind, Level.DEED)
        if kind is Rolling:
            label = scene.labels.get((event.who, event.purpose))
            scene.purpose = label or scene.vocabulary.purpose(event.purpose)
        elif level != Level.DEED or kind is RoundEnded:
            self._heading = [Line(level, text)] if text and level == Level.TURN else []
        if text and level != Level.TURN:
            lines += self._under_heading([Line(level, each) for each in text.split("\n")])
        return lines

    def heading(self) -> list[Line]:
        """The phase or turn in progress, if it has not been announced."""
        lines, self._heading = self._heading, []
        return lines

    def flush(self) -> list[Line]:
        """Dice that are still untold."""
        return self._under_heading(self._loose_dice())

    def _under_heading(self, lines: list[Line]) -> list[Line]:
        if lines:
            lines, self._heading = self._heading + lines, []
        return lines

    def _loose_dice(self) -> list[Line]:
        """Dice that no verdict has shown."""
        scene = self.scene
        if not scene.dice:
            return []
        purpose = f" for {scene.purpose}" if scene.purpose else ""
        modifiers = f" ({scene.show_modifiers()})" if scene.modifiers else ""
        text = f"{scene.name(scene.dice[0].who)} rolls {scene.show_dice()}{purpose}{modifiers}."
        scene.purpose, scene.dice, scene.modifiers = "", [], []
        return [Line(Level.DEED, text + self._mark())]

    def _mark(self) -> str:
        drawn, self._drawn = self._drawn, ""
        return drawn and f" [dice drawn: {drawn}]"

    def standings(self) -> list[Line]:
        """How everyone is doing, side by side."""
        scene, lines = self.scene, []
        for side, name in enumerate(scene.names["sides"]):
            members = [who for who, each in enumerate(scene.rows[Combatant]) if each.side == side]
            alone = [scene.name(who) for who in members] == [name]
            lines += [] if alone else [Line(Level.TURN, name)]
            level = Level.TURN if alone else Level.DEED
            lines += [Line(level, f"{scene.name(who)}: {self.describe(who)}") for who in members]
            lines += [Line(Level.DEED, each) for each in goals_of(scene, side)]
        return lines

    def status_of(self, who: int) -> str:
        status = self.scene.row(Presence, who).status
        is_ship = not self.scene.row(Combatant, who).takes_turns
        return SHIP_STATUS[status] if is_ship and status in SHIP_STATUS else spoken(status)

    def place_of(self, who: int, figure: Figure) -> str:
        return whereabouts(self.scene.rows, who) or figure.whereabouts

    def describe(self, who: int) -> str:
        figure, status = self.system.figure(self.scene, who), self.scene.row(Presence, who).status
        words = [self.status_of(who)] * (status != Status.STANDING)
        words += [f"{track.name} {track.marked}/{track.size}" for track in figure.tracks]
        if status != Status.DEAD:
            words += [self.place_of(who, figure), *figure.remarks, *conditions_of(self.scene, who)]
            words += escort_remarks(self.scene, who)
        return ", ".join(filter(None, words))


def story(system: System, start: State, names: Names, events: Iterable[Any]) -> Iterator[Line]:
    teller = Storyteller(system, start, names)
    yield Line(Level.ROUND, "At the start")
    yield from teller.standings()
    for event in events:
        yield from teller.hear(event)
    yield from teller.flush()
    clock = teller.scene.row(Clock)
    if clock.stage != Stage.OVER:
        when = "after" if clock.stage == Stage.BETWEEN_ROUNDS else "in"
        yield Line(Level.ROUND, f"The fight is not over. As it stands {when} round {clock.round}")
    yield from teller.standings()


def printable(text: str) -> str:
    """Users' text without control characters."""
    if text.isprintable():
        return text
    return "\n".join(UNPRINTABLE.sub("\ufffd", line) for line in text.split("\n"))


def wrapped(text: str, width: int = WIDTH) -> str:
    """One line within the width, with a hanging indent."""
    if len(text) <= width:
        return text
    indent = " " * (len(text) - len(text.lstrip(" ")) + 4)
    return textwrap.fill(text, width, subsequent_indent=indent, break_on_hyphens=False)


def layout(line: Line, width: int = WIDTH) -> str:
    text = wrapped("  " * line.level + printable(line.text), width)
    return "\n" + text if line.level == Level.ROUND else text
