"""Combatants and choices as a player sees them, and what is carried from fight to fight."""

from collections.abc import Sequence

from events.fate import sheets
from events.fate.aspects import Aspects, FatePoints
from events.fate.attacks import Ammunition
from events.fate.notes import Move
from events.fate.sheets import NOTHING, Aspect, Character, Conflict, Mark, Weapon, Zone
from events.fate.stress import Mob, Stress
from events.fate.zones import Position
from sim.plugin import NOBODY, Cell, Choice, Combatant, Figure, Names, Scene, State, Track, spoken
from sim.plugin.play import Rolled
from sim.systems.fate.rules.stress import running_total

FACES = {1: "-", 2: "0", 3: "+"}
ZONE_MOVES = (Move.MOVE, Move.SPRINT, Move.PUSH_INTO)
ASPECT_MOVES = (Move.INVOKE, Move.TAG, Move.REROLL)
#: Plain boxes clear with the scene, and a mild consequence with the short rest after it.
LASTING = ("moderate", "severe")


def faces(dice: Sequence[Rolled], told: object) -> list[tuple[str, str]]:
    """Only a condition's chance is rolled on any other die."""
    return [
        ("dF", FACES[die.face]) if die.sides == len(FACES) else (f"d{die.sides}", str(die.face))
        for die in dice
    ]


def weapon_name(scene: Scene, row: int) -> str:
    return scene.word("weapons", scene.row(Weapon, row).name)


def zone_name(scene: Scene, zone: int) -> str:
    return scene.word("zones", scene.row(Zone, zone).name)


def aspect_name(scene: Scene, row: int) -> str:
    return scene.word("aspects", scene.row(Aspect, row).name)


def whose(scene: Scene, row: int) -> str:
    aspect = scene.row(Aspect, row)
    if aspect.holder < scene.count(Combatant):
        return scene.name(aspect.holder)
    return "the scene" if aspect.zone == NOTHING else zone_name(scene, aspect.zone) or "the zone"


def figure(scene: Scene, who: int) -> Figure:
    character, zone = scene.row(Character, who), scene.row(Position, who).zone
    distances = scene.row(Zone).distances
    return Figure(
        tracks=tracks_of(scene, who),
        x=distances[zone],
        y=distances[:zone].count(distances[zone]),
        whereabouts=zone_name(scene, zone),
        remarks=(
            *([f"quality {character.quality}"] if character.quality else []),
            *([f"with {scene.name(character.leader)}"] if character.leader != NOBODY else []),
            *marks_of(scene, who),
            *supplies_of(scene, who),
        ),
    )


def tracks_of(scene: Scene, who: int) -> tuple[Track, ...]:
    character, rules = scene.row(Character, who), scene.row(sheets.HouseRules)
    if character.quality:
        return (Track("minions lost", scene.row(Mob, who).lost, character.members),)
    tracks = []
    unused = {Conflict.SOCIAL: sheets.Track.HEALTH, Conflict.PHYSICAL: sheets.Track.SOCIAL}
    for track in sheets.Track:
        stress, size = scene.row(Stress, 2 * who + track), character.tracks[track]
        marked = stress.boxes.bit_count()
        if rules.stress_mode == sheets.StressMode.GRADED:
            marked += stress.mild + stress.moderate + stress.severe
        elif rules.stress_mode == sheets.StressMode.CUMULATIVE:
            marked = running_total(stress, size)
        if marked or stress.done or track != unused.get(rules.conflict):
            tracks.append(Track(spoken(track), size if stress.done else min(marked, size), size))
    return tuple(tracks)


def marks_of(scene: Scene, who: int) -> list[str]:
    """Consequences come from the tracks, since they are aspects only once the fight has begun."""
    held, first = scene.row(Aspects, who).held, scene.row(sheets.AspectHolder, who).first
    for track in sheets.Track:
        stress = scene.row(Stress, 2 * who + track)
        held |= (stress.mild | stress.moderate << 1 | stress.severe << 2) << 3 * track
    return [aspect_name(scene, first + mark) for mark in Mark if held >> mark & 1]


def supplies_of(scene: Scene, who: int) -> list[str]:
    points = scene.row(FatePoints, who).left
    return [f"{points} fate point{'s' * (points != 1)}"] * (points > 0) + [
        f"{weapon_name(scene, row)}: {scene.row(Ammunition, row).left} left"
        for row in scene.row(Character, who).weapons
        if scene.row(Weapon, row).shots
    ]


def details(scene: Scene, who: int, choice: Choice) -> str:
    move, option = choice.move, choice.option
    if option == NOTHING:
        return "the scene" if move == Move.MANEUVER else ""
    if move == Move.ATTACK:
        return weapon_name(scene, option)
    if move in ZONE_MOVES:
        return zone_name(scene, option)
    if move in ASPECT_MOVES:
        aspect = scene.row(Aspect, option)
        owner = "" if aspect.holder == who else f" on {whose(scene, option)}"
        return aspect_name(scene, option) + owner + " free" * (choice.amount == 0)
    if move == Move.MANEUVER:
        return spoken(Mark(option))
    if move == Move.USE_SKILL:
        return spoken(sheets.Skill(option))
    if move == Move.PROTECT:
        return "from words" if option == sheets.Track.SOCIAL else "from blows"
    if move in (Move.CONCEDE, Move.TAKE_HIT):
        return spoken(sheets.Severity(option))
    if move in (Move.ACCEPT_COMPEL, Move.REFUSE_COMPEL):
        compel = scene.row(sheets.Compel, option)
        return f"{aspect_name(scene, compel.aspect)}, no {spoken(compel.limit)}"
    return ""


def carried(state: State, names: Names, who: int) -> dict[str, Cell]:
    cells = {"fate points": Cell(FatePoints, who, "left")}
    if state[Character][who].quality:
        cells["minions lost"] = Cell(Mob, who, "lost")
    else:
        cells["done"] = Cell(Stress, 2 * who + sheets.Track.HEALTH, "done")
        for track in sheets.Track:
            for field in LASTING:
                cells[f"{field} {spoken(track)}"] = Cell(Stress, 2 * who + track, field)
    for row in state[Character][who].weapons:
        if (weapon := state[Weapon][row]).shots:
            cells[f"{names['weapons'][weapon.name]} shots"] = Cell(Ammunition, row, "left")
    return cells
