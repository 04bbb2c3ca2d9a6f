"""Where each side has its first fall, in words, for a fight that has no map to draw it on."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from statistics import median_low
from typing import NamedTuple

from events.core.maps import BattleMap
from events.core.roster import NOBODY, Combatant, Presence, Status, StatusChanged
from sim.batch.figures import percent
from sim.batch.results import RunResult
from sim.engine.table import Table
from sim.interface.scene import Scene
from sim.interface.system import System
from sim.report.story import Storyteller
from sim.store.logs.log import Log
from sim.tactics import players

#: A run does not count falls by spot, so its first battles are played again: so many at most,
#: and no more once they have had so many events.
MOST_REPLAYED, REPLAYED_EVENTS = 100, 40_000
MOST_SPOTS = 3


class Fall(NamedTuple):
    side: int
    spot: str
    #: To the nearest standing foe, if there is one.
    gap: int | None


def where_sides_first_fall(run: RunResult) -> dict[int, str]:
    """By side. A fight on a map has none, and nor has one whose system names no spots."""
    if run.scenario.state.get(BattleMap):
        return {}
    by_side: dict[int, list[Fall]] = defaultdict(list)
    battles = events = 0
    while battles < min(run.battles, MOST_REPLAYED) and events < REPLAYED_EVENTS:
        log = Log.played(run.scenario, run.seed, battles)
        for fall in first_falls_in(log):
            if fall.spot:
                by_side[fall.side].append(fall)
        battles, events = battles + 1, events + len(log.events)
    unit = "" if run.scenario.names.get("zones") else run.scenario.system.referee.unit
    return {side: in_words(falls, unit) for side, falls in by_side.items()}


def in_words(falls: list[Fall], unit: str) -> str:
    """With a `unit`, the range is told too: on open ground, that says more than the spot."""
    commonest = Counter(fall.spot for fall in falls).most_common(MOST_SPOTS)
    words = ", ".join(f"{spot} ({percent(times / len(falls), 0)})" for spot, times in commonest)
    if unit and (gaps := [fall.gap for fall in falls if fall.gap is not None]):
        gap = median_low(gaps)
        apart = f"{gap} {unit.removesuffix('s') if gap == 1 else unit} from" if gap else "beside"
        words = f"typically {apart} the nearest foe; {words}"
    return f"{words}; of {len(falls)} seen"


def first_falls_in(log: Log) -> Iterator[Fall]:
    teller, fallen = Storyteller(log.system, log.start, log.names), set()
    for event in log.events:
        if type(event) is StatusChanged and event.fell and event.side not in fallen:
            fallen.add(event.side)
            yield fall_of(log.system, teller.scene, event.who)
        teller.hear(event)


def fall_of(system: System, scene: Scene, who: int) -> Fall:
    faller = scene.row(Combatant, who)
    table = Table(system.rules, players, {kind: tuple(rows) for kind, rows in scene.rows.items()})
    table.start_battle(0, 0)
    gaps = (
        system.rules.distance(table, who, other)
        for other, each in enumerate(scene.rows[Combatant])
        if each.side != faller.side and scene.row(Presence, other).status == Status.STANDING
    )
    figure = system.figure(scene, who if faller.aboard == NOBODY else faller.aboard)
    return Fall(faller.side, figure.whereabouts.removeprefix("at "), min(gaps, default=None))
