"""Fate's stress tracks, consequences and minions."""

from collections.abc import Mapping

from events.fate.sheets import Character, HouseRules, Severity, StressMode, Track
from events.fate.stress import Mob, Stress
from sim.plugin import NOBODY, Cell, Presence, State, Status, Table, is_present, is_standing, spoken
from sim.plugin.morale import thin
from sim.plugin.play import IllegalError, Tracks
from sim.systems.fate.rules.aspects import holds, place, remove
from sim.systems.fate.rules.harm import FIRST_MARK, leave, take_out
from sim.systems.fate.rules.minions import members_left
from sim.systems.fate.rules.stress import grade, has_consequence, stress_of

CONSEQUENCES = (Severity.MILD, Severity.MODERATE, Severity.SEVERE)


class FateTracks(Tracks):
    def cells(self, state: State, who: int) -> Mapping[str, Cell]:
        cells = {}
        for track in () if state[Character][who].quality else Track:
            cells[spoken(track)] = Cell(Stress, 2 * who + track, "boxes")
            cells[f"mild {spoken(track)}"] = Cell(Stress, 2 * who + track, "mild")
        return {**cells, **super().cells(state, who)}

    def assignments(self, state: State, who: int, cell: Cell, value: int) -> Mapping[Cell, int]:
        checked, character = super().assignments(state, who, cell, value), state[Character][who]
        if cell.record is Mob:
            if value < (gone := character.members - state[Presence][who].heads):
                raise IllegalError(f"lost minions do not come back; write {gone} or more")
            return {cell: min(value, character.members)}
        if cell.field != "boxes":
            return checked
        stress = filled(value, character.tracks[cell.row % 2], state[HouseRules][0].stress_mode)
        return {cell._replace(field=field): int(now) for field, now in vars(stress).items()}

    def follow_up(self, table: Table, who: int, cell: Cell) -> None:
        if cell.record is Stress and is_present(table, who):
            judge_track(table, who, Track(cell.row % 2))
        elif cell.record is Mob and is_standing(table, who):
            if left := members_left(table, who):
                thin(table, who, table.row(Presence, who).heads - left, dead=False)
            else:
                leave(table, who, Status.DOWN)


def filled(count: int, size: int, mode: StressMode) -> Stress:
    """A track with its first boxes marked. In `sotc` mode, the consequences lie beyond its end."""
    length = size + (Severity.DONE - Severity.STRESS) * (mode == StressMode.SOTC)
    marked = {box: grade(box, length) for box in range(1, min(count, length) + 1)}
    plain = sum(1 << box for box, severity in marked.items() if severity == Severity.STRESS)
    beyond = (severity in marked.values() for severity in (*CONSEQUENCES, Severity.DONE))
    return Stress(plain, len(marked), *beyond)


def judge_track(table: Table, who: int, track: Track) -> None:
    stress = stress_of(table, who, track)
    for slot, severity in enumerate(CONSEQUENCES, FIRST_MARK[track]):
        if has_consequence(stress, severity) and not holds(table, who, slot):
            place(table, who, slot, NOBODY, False)
        elif holds(table, who, slot) and not has_consequence(stress, severity):
            remove(table, who, slot)
    if stress.done and track == Track.SOCIAL:
        leave(table, who, Status.FLED)
    elif stress.done and is_standing(table, who):
        take_out(table, who, NOBODY, lethal=False)
