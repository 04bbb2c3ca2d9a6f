"""A fighter as a player sees it, and what it takes to the next fight."""

from collections.abc import Iterator, Mapping

from events.rollkeep.movement import Position
from events.rollkeep.nerves import Nerve
from events.rollkeep.notes import Move
from events.rollkeep.sheets import UNLIMITED, Cover, Fighter, Options, Traits, Weapon
from events.rollkeep.stances import Stance
from events.rollkeep.weapons import Hand, Magazine
from events.rollkeep.wounds import Band, Body
from sim.plugin import Cell, Choice, Figure, Names, Scene, State, Track, spoken
from sim.systems.rollkeep.loading.notation import show_shift
from sim.systems.rollkeep.rules.movement import CENTIMETRES

FALLEN = {Band.DOWN: "too many to stand", Band.OUT: "out cold", Band.DYING: "mortally hurt"}
WITH_A_WEAPON = (Move.ATTACK, Move.DRAW, Move.RELOAD)


def weapon_name(scene: Scene, weapon: int) -> str:
    return scene.word("weapons", scene.row(Weapon, weapon).name)


def describe_band(scene: Scene, who: int) -> str:
    band = scene.row(Body, who).band
    if band in FALLEN:
        return FALLEN[band]
    lost = band + scene.row(Traits, who).pain
    if not lost:
        return "pain ignored"
    return f"penalty {show_shift(-lost, -lost * scene.row(Options).wounds_lower_rank)}"


def figure(scene: Scene, who: int) -> Figure:
    """The wound track is full at the wound that brings the fighter down."""
    fighter, body, at = scene.row(Fighter, who), scene.row(Body, who), scene.row(Position, who)
    tracks = [Track("wounds", body.wounds, fighter.band_limits[Band.CRIPPLED] + 1)]
    if body.fatigue or fighter.tires_every:
        tracks.append(Track("fatigue", body.fatigue, fighter.endurance + 1))
    x, y = (each // (CENTIMETRES if scene.has_map else 1) for each in (at.x, at.y))
    where = f"at {x} m" if not y else f"at ({x}, {y}) m"
    return Figure(tuple(tracks), x, y, where, tuple(remarks(scene, who)))


def remarks(scene: Scene, who: int) -> Iterator[str]:
    band, weapon = scene.row(Body, who).band, scene.row(Hand, who).weapon
    if band >= Band.DOWN:
        return
    if band:
        yield describe_band(scene, who)
    fighter, nerve = scene.row(Fighter, who), scene.row(Nerve, who)
    for each in range(fighter.unarmed + 1, fighter.last_weapon + 1):
        if each in (weapon, fighter.off_hand) or not scene.row(Weapon, each).hands:
            load, shots = scene.row(Weapon, each).shots, scene.row(Magazine, each).shots
            yield weapon_name(scene, each) + (f" {shots}/{load}" if load else "")
    if fighter.armor:
        yield f"armor {fighter.armor}"
    if cover := scene.row(Position, who).cover:
        yield f"{spoken(Cover(cover))} cover"
    states = {
        "dodging": scene.row(Stance, who).dodging,
        "surprised": nerve.surprised,
        "frozen": nerve.frozen,
    }
    yield from (word for word, holds in states.items() if holds)


def details(scene: Scene, who: int, choice: Choice) -> str:
    return weapon_name(scene, choice.option) if choice.move in WITH_A_WEAPON else ""


def carried(state: State, names: Names, who: int) -> Mapping[str, Cell]:
    cells = {"wounds": Cell(Body, who, "wounds"), "fatigue": Cell(Body, who, "fatigue")}
    fighter = state[Fighter][who]
    for row in range(fighter.unarmed, fighter.last_weapon + 1):
        weapon = state[Weapon][row]
        if weapon.shots:
            name = names["weapons"][weapon.name]
            cells[f"{name} shots"] = Cell(Magazine, row, "shots")
            if state[Magazine][row].reloads != UNLIMITED:
                cells[f"{name} reloads"] = Cell(Magazine, row, "reloads")
    return cells
