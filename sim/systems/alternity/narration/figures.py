"""A combatant and its choices as a player sees them, and what it takes to the next fight."""

from collections.abc import Iterator, Mapping
from typing import Any

from events.alternity.actions import LastResorts
from events.alternity.attacks import Magazine, Stance
from events.alternity.injuries import Grit, Injuries
from events.alternity.notes import Move, Purpose
from events.alternity.positions import Position
from events.alternity.sheets import METRE, NO_WEAPON, Battlefield, Character, Weapon
from events.alternity.terms import Degree, Hiding, Medium, Pace
from sim.plugin import (
    Cell,
    Choice,
    Figure,
    Names,
    Presence,
    Scene,
    State,
    Track,
    kind_of,
    maps,
    spoken,
)
from sim.plugin.conditions import ConditionRules
from sim.plugin.space import Point
from sim.systems.alternity.rules.moves import KINDS, Kind

#: For a move whose option is a member of an enum, that enum.
OPTION_WORDS: dict[int, Any] = {Move.CHANGE_MODE: Medium, Move.LAST_RESORT: Purpose}
OPTION_WORDS |= dict.fromkeys((Move.MOVE, Move.ALL_OUT), Pace)


def counted(number: int, thing: str) -> str:
    return f"{number} {thing}{'s' * (number != 1)}"


def metres(centimetres: int) -> str:
    return f"{round(centimetres / METRE, 1) + 0:g}"


def spot(scene: Scene, point: Point) -> str:
    if scene.has_map:
        return maps.square_name(scene.rows, point)
    return f"[{metres(point.x)}, {metres(point.y)}]" + f", {metres(point.z)} m up" * bool(point.z)


def weapon_name(scene: Scene, row: int) -> str:
    return scene.word("weapons", scene.row(Weapon, row).name)


def titled(degree: int) -> str:
    return spoken(Degree(degree)).title()


def figure(scene: Scene, who: int) -> Figure:
    character, injuries = scene.row(Character, who), scene.row(Injuries, who)
    tracks = [
        Track(name, getattr(injuries, name), getattr(character, name))
        for name in ("stun", "wound", "mortal", "fatigue")
    ]
    at = scene.row(Position, who).at
    x, y = round(at.x / METRE), round(at.y / METRE)
    return Figure(tuple(tracks), x, y, f"at {spot(scene, at)}", tuple(remarks(scene, who)))


def remarks(scene: Scene, who: int) -> Iterator[str]:
    position, stance = scene.row(Position, who), scene.row(Stance, who)
    weapon = scene.row(Weapon, stance.held)
    if not weapon.unarmed:
        magazine = scene.row(Magazine, stance.held)
        state = "jammed" if magazine.jammed else counted(magazine.shots, "shot")
        yield weapon_name(scene, stance.held) + f" ({state})" * (not weapon.close)
    if position.cover:
        yield f"{spoken(position.cover)} cover"
    if position.kneeling:
        yield "kneeling"
    if stance.hiding != Hiding.SEEN:
        yield "unseen"
    if stance.mode != Medium.GROUND:
        yield f"{spoken(stance.mode)} mode"
    if penalty := scene.row(Injuries, who).penalty:
        yield f"penalty {penalty:+}"
    if points := scene.row(LastResorts, who).left:
        yield counted(points, "last resort")
    if scene.row(Presence, who).dying and scene.row(ConditionRules).own_dying_rules:
        yield "dying but stable" if scene.row(Grit, who).stabilized else "dying"


def details(scene: Scene, who: int, choice: Choice) -> str:
    move, option = choice.move, choice.option
    if words := OPTION_WORDS.get(move):
        return spoken(words(option)) if option < len(words) else ""
    if move == Move.TAKE_COVER:
        shelters = scene.row(Battlefield).shelters
        return scene.word("shelters", shelters[option].name) if option < len(shelters) else ""
    wields = kind_of(KINDS, move) in (Kind.ATTACK, Kind.DEFENCE, Kind.UPKEEP)
    if wields and option < scene.count(Weapon):
        off_hand = option == scene.row(Character, who).off_hand
        return "off-hand " * off_hand + weapon_name(scene, option)
    return ""


def carried(state: State, names: Names, who: int) -> Mapping[str, Cell]:
    """Stun clears when a scene ends."""
    character: Character = state[Character][who]
    cells = {name: Cell(Injuries, who, name) for name in ("wound", "mortal", "fatigue")}
    cells["last resorts"] = Cell(LastResorts, who, "left")
    for row in (*character.weapons, character.off_hand):
        if row != NO_WEAPON and not state[Weapon][row].close:
            hand = "off-hand " * (row == character.off_hand)
            name = hand + names["weapons"][state[Weapon][row].name]
            cells[f"{name} shots"] = Cell(Magazine, row, "shots")
            cells[f"{name} clips"] = Cell(Magazine, row, "clips")
    return cells
