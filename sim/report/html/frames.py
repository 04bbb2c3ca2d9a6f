"""A battle as frames to be shown: what is told, the dice, and whose figure has changed."""

from collections.abc import Iterable, Mapping
from typing import Any, cast

from attrs import Factory, define

from events import State
from events.core.clock import Clock
from events.core.maps import Door, Footing, Stepped, Walked
from events.core.marks import Rebuilt
from events.core.notes import Chose
from events.core.roster import NOBODY, Combatant, Presence
from events.records import is_note
from sim.engine.table import Table
from sim.interface.scene import spoken
from sim.interface.system import System
from sim.keys.setup import Names
from sim.report.goal_lines import escort_remarks
from sim.report.html.objectives import Aim, aims_of
from sim.report.shared_lines import conditions_of
from sim.report.story import LEVELS, Level, Line, Storyteller
from sim.space.maps.doors import is_locked
from sim.store.logs.log import Log

#: In a larger battle, a bystander's figure is renewed once a round and not after every event.
MOST_WATCHED = 40
PARTIES = ("source", "who", "target")


@define
class Frame:
    events: int  # how many of the log's events and notes have happened
    round: int
    lines: list[Line]
    #: The figures that differ from the frame before, by combatant.
    figures: dict[int, dict[str, Any]]
    actor: int = NOBODY
    target: int = NOBODY
    dice: list[tuple[str, str]] = Factory(list)  # the die, its face
    roller: int = NOBODY
    purpose: str = ""
    #: The goals, failures and tasks, where any differs from the frame before.
    goals: list[Aim] | None = None
    #: On a map: each door's state, if any has changed; and the squares of a walk.
    doors: list[str] | None = None
    trail: list[int] = Factory(list)


class Camera:
    def __init__(self, system: System, start: State, names: Names) -> None:
        self.teller = Storyteller(system, start, names)
        self.scene = self.teller.scene
        self.everyone = range(len(start[Combatant]))
        self.shown: dict[int, dict[str, Any]] = {}
        self.touched: set[int] = set()
        self.unheaded = 1  # the first frame of the turn or phase in progress
        self.frames = [Frame(0, self.round, [Line(Level.ROUND, "At the start")], {})]
        self.frames[0].figures = self.changes(self.everyone)
        #: For each frame: a ruling that adds a combatant may give the others new numbers.
        self.rosters = [names["combatants"]]
        self.goals: list[Aim] = []
        self.frames[0].goals = self.changed_goals()
        self.doors: list[str] = []
        self.trail: list[int] = []
        self.frames[0].doors = self.changed_doors()

    @property
    def round(self) -> int:
        return self.scene.row(Clock).round

    def watch(self, count: int, event: Any, aside: str | None) -> None:
        scene = self.scene
        dice, purpose = scene.dice, scene.purpose
        if type(event) is Stepped:
            self.trail = [*(self.trail or [scene.row(Footing, event.who).square]), event.square]
        lines = self.teller.hear(event)
        if LEVELS.get(type(event)) == Level.TURN:
            self.unheaded = len(self.frames)
        if lines and lines[0].level == Level.TURN and self.unheaded < len(self.frames):
            self.frames[self.unheaded].lines.insert(0, lines.pop(0))  # an aside came first
        if aside and not lines:
            lines = [Line(Level.DEED, aside)]
        if type(event) is Rebuilt:
            self.everyone, self.shown = range(scene.count(Combatant)), {}
            self.touched.add(NOBODY)
        fields = vars(event) | (vars(event.choice) if type(event) is Chose else {})
        parties = [who for name in PARTIES if (who := fields.get(name, NOBODY)) in self.everyone]
        if not is_note(event):
            self.touched |= {NOBODY, *parties}
        if not lines:
            return
        frame = Frame(count, self.round, lines, self.changes(self.due(lines)))
        frame.goals, frame.doors = self.changed_goals(), self.changed_doors()
        if type(event) is Walked:
            frame.trail, self.trail = self.trail, []
        if parties:
            frame.actor = parties[0]
            frame.target = parties[-1] if parties[-1] != parties[0] else NOBODY
        before = self.frames[-1]
        goes_on = frame.actor == before.actor and lines[0].level == Level.DEED and not frame.trail
        if frame.target == NOBODY and goes_on:
            frame.target = before.target  # the roll of an attack that was just announced
        if dice and scene.dice is not dice:  # these lines have told the roll
            frame.dice = list(self.teller.system.faces(dice, event))
            frame.roller, frame.purpose = dice[0].who, purpose
        self.frames.append(frame)
        self.rosters.append(scene.names["combatants"])

    def due(self, lines: list[Line]) -> Iterable[int]:
        touched, self.touched = self.touched, set()
        if lines[-1].level == Level.ROUND or (touched and len(self.everyone) <= MOST_WATCHED):
            return self.everyone
        return sorted(touched - {NOBODY})

    def changes(self, whom: Iterable[int]) -> dict[int, dict[str, Any]]:
        changed = {who: now for who in whom if (now := self.figure(who)) != self.shown.get(who)}
        self.shown |= changed
        return changed

    def changed_goals(self) -> list[Aim] | None:
        before, self.goals = self.goals, aims_of(self.scene)
        return None if self.goals == before else self.goals

    def changed_doors(self) -> list[str] | None:
        before, rows = self.doors, cast(Table, self.scene)  # `is_locked` only reads rows
        self.doors = [
            "open" if door.open else "locked" if is_locked(rows, number) else "closed"
            for number, door in enumerate(self.scene.rows.get(Door, ()))
        ]
        return None if self.doors == before else self.doors

    def figure(self, who: int) -> dict[str, Any]:
        figure = self.teller.system.figure(self.scene, who)
        footing = self.scene.row(Footing, who) if self.scene.has_map else None
        watching = ["holding a shot"] * bool(footing and footing.watching)
        return {
            "status": spoken(self.scene.row(Presence, who).status),
            "status_word": self.teller.status_of(who),
            **({"square": footing.square} if footing else {}),
            "x": figure.x,
            "y": figure.y,
            "place": self.teller.place_of(who, figure),
            "tracks": [(track.name, track.marked, track.size) for track in figure.tracks],
            "remarks": [*figure.remarks, *escort_remarks(self.scene, who), *watching],
            "conditions": conditions_of(self.scene, who),
        }


def frames_of(log: Log, asides: Mapping[int, str]) -> list[Frame]:
    """`asides` are lines for events that the narration may pass over, by their index."""
    camera = Camera(log.system, log.start, log.names)
    for count, event in enumerate(log.events, 1):
        camera.watch(count, event, asides.get(count - 1))
    if not log.over or len(camera.frames) == 1:
        lines = [*camera.teller.flush(), Line(Level.ROUND, "The log ends here.")]
        changes = camera.changes(camera.everyone)
        camera.frames.append(Frame(len(log.events), camera.round, lines, changes))
    if len(set(camera.rosters)) > 1:
        renumber(camera)
    return camera.frames


def renumber(camera: Camera) -> None:
    """Go by the last roster throughout. Whoever joins later is waiting until then."""
    last = camera.rosters[-1]
    for frame, roster in zip(camera.frames, camera.rosters, strict=False):
        number = {NOBODY: NOBODY} | {who: last.index(name) for who, name in enumerate(roster)}
        frame.figures = {number[who]: figure for who, figure in frame.figures.items()}
        frame.actor, frame.target = number[frame.actor], number[frame.target]
        frame.roller = number[frame.roller]
    for who in range(len(last)):
        first = next((each.figures[who] for each in camera.frames if who in each.figures), None)
        waiting = (first or camera.figure(who)) | {"status": "waiting", "status_word": "waiting"}
        camera.frames[0].figures.setdefault(who, waiting)
