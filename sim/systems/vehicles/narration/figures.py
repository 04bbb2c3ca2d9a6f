"""Ships, crew and choices as a player sees them, and what they carry to the next fight."""

from collections.abc import Mapping

from events.vehicles.crew import Post
from events.vehicles.damage import CRITICAL_PLACES, Component, Critical, Hull, Wear
from events.vehicles.flight import Helm
from events.vehicles.gunnery import Magazine, Shields
from events.vehicles.notes import Move
from events.vehicles.sheets import Crew, Gun, Ship, Skill, Station, Zone
from sim.plugin import (
    Cell,
    Choice,
    Clock,
    Figure,
    Names,
    Presence,
    Scene,
    State,
    Track,
    kind_of,
    spoken,
)
from sim.systems.vehicles.rules.moves import KINDS, Kind


def gun_name(scene: Scene, gun: int) -> str:
    return scene.word("guns", scene.row(Gun, gun).name)


def component_name(scene: Scene, ship: int, component: int) -> str:
    if component < len(Component):
        return spoken(Component(component))
    return gun_name(scene, scene.row(Ship, ship).guns[component - len(Component)])


def defense_text(scene: Scene, ship: int) -> str:
    own = scene.row(Shields, ship).defense
    sides = () if scene.row(Ship, ship).small else (own.port, own.starboard)
    return "/".join(map(str, (own.fore, *sides, own.aft)))


def hull_tracks(scene: Scene, ship: int) -> tuple[Track, ...]:
    sheet, hull = scene.row(Ship, ship), scene.row(Hull, ship)
    if sheet.minions:
        return (Track("hull trauma", hull.trauma, sheet.hull_threshold * sheet.minions),)
    share = 2 if scene.row(Wear, ship).weak_frames else 1
    return (
        Track("hull trauma", hull.trauma, -(-sheet.hull_threshold // share)),
        Track("system strain", hull.strain, -(-sheet.strain_threshold // share)),
    )


def figure(scene: Scene, who: int) -> Figure:
    if who >= scene.count(Ship):
        crew, post = scene.row(Crew, who), scene.row(Post, who)
        strain = Track("strain", post.strain, crew.strain_threshold)
        position, aiming = scene.row(Helm, crew.ship).position, ("aiming",) * (post.aim > 0)
        return Figure((strain,), position, crew.ship, spoken(post.station), aiming)
    sheet, helm = scene.row(Ship, who), scene.row(Helm, who)
    remarks = [f"speed {helm.speed}", f"defense {defense_text(scene, who)}"]
    if sheet.minions:
        remarks.append(f"group of {scene.row(Presence, who).heads}")
    for gun in sheet.guns:
        if ammo := scene.row(Gun, gun).ammo:
            remarks.append(f"{gun_name(scene, gun)} {ammo - scene.row(Magazine, gun).shots}/{ammo}")
    criticals = scene.rows[Critical][who * CRITICAL_PLACES : (who + 1) * CRITICAL_PLACES]
    remarks += [spoken(each.fault) for each in criticals if each.fault]
    if helm.held_by >= 0:
        remarks.append(f"held by {scene.name(helm.held_by)}")
    if helm.jumps_in >= scene.row(Clock).round:
        remarks.append(f"jumps in round {helm.jumps_in}")
    whereabouts = f"position {helm.position}"
    return Figure(hull_tracks(scene, who), helm.position, who, whereabouts, tuple(remarks))


def details(scene: Scene, who: int, choice: Choice) -> str:
    move, option, amount = choice.move, choice.option, choice.amount
    if (kind := kind_of(KINDS, move)) in (Kind.ADVANTAGE, Kind.THREAT):
        common, rare = ("threat", "despair") if kind == Kind.THREAT else ("advantage", "triumph")
        return f"{amount} {common}" if amount else "2 " * (move == Move.DESTROY_COMPONENT) + rare
    if move == Move.WEAPON:
        guns = scene.row(Ship, scene.row(Crew, who).ship).guns
        return gun_name(scene, guns[option]) + " auto-fire" * amount
    if move == Move.COMPONENT:
        return component_name(scene, choice.target, option)
    if move == Move.REPAIR_CRITICAL:
        return f"{option % CRITICAL_PLACES + 1} {spoken(scene.row(Critical, option).fault)}"
    if move == Move.BEARING:
        return f"{'their' if amount else 'own'} {spoken(Zone(option))}"
    if move == Move.SHIFT:
        return f"{spoken(Zone(amount))} to {spoken(Zone(option))}"
    if move in (Move.MOVE, Move.UPGRADES):
        return f"{amount:+}" if move == Move.MOVE else str(amount)
    kind = {Move.ZONE: Zone, Move.SKILL: Skill, Move.CHANGE_STATION: Station}.get(move)  # type: ignore[call-overload]
    return spoken(kind(option)) if kind else ""


def carried(state: State, names: Names, who: int) -> Mapping[str, Cell]:
    if who >= len(state[Ship]):
        return {"strain": Cell(Post, who, "strain")}
    cells = {
        "hull trauma": Cell(Hull, who, "trauma"),
        "system strain": Cell(Hull, who, "strain"),
        "jury-rigged": Cell(Hull, who, "jury_rigged"),
        "destroyed": Cell(Hull, who, "destroyed"),
    }
    for gun in state[Ship][who].guns:
        if state[Gun][gun].ammo:
            cells[f"{names['guns'][state[Gun][gun].name]} shots"] = Cell(Magazine, gun, "shots")
    for place in range(CRITICAL_PLACES):
        label, row = f"critical {place + 1}", who * CRITICAL_PLACES + place
        cells[label] = Cell(Critical, row, "fault")
        cells |= {f"{label} {field}": Cell(Critical, row, field) for field in ("component", "zone")}
    return cells
