"""What became of ships and their crews, event by event."""

from events.vehicles import crew, damage, flight, gunnery
from events.vehicles.sheets import Crew, Ship, Space
from events.vehicles.timers import NEVER, Timed, TimerSet
from sim.plugin import NOBODY, Combatant, Presence, Scene, Status, spoken
from sim.plugin.narration import Seated, StatusChanged, Thinned
from sim.systems.vehicles.narration.figures import (
    component_name,
    defense_text,
    gun_name,
    hull_tracks,
)
from sim.systems.vehicles.narration.rolls import NARRATOR

__all__ = ["NARRATOR"]

SHIP_FATES = {
    Status.DOWN: "is disabled",
    Status.DEAD: "is destroyed",
    Status.FLED: "leaves the fight",
    Status.ESCAPED: "escapes",
}
CREW_FATES = {Status.DOWN: "is down", Status.DEAD: "is dead"}
TIMED = {
    Timed.EVASIVE: "flies evasively: attacks on and by it take difficulty upgrades ({})",
    Timed.ON_TARGET: "stays on target: attacks by and on it are upgraded",
    Timed.SHAKEN: "is shaken: its crew's checks take a setback die",
    Timed.SPIN: "spins: no maneuvers, and {} setback dice on its attacks",
    Timed.JAMMED: "is jammed: to communicate takes Computers at {}p",
    Timed.CLEAR_PATH: "has a clear path through the terrain",
    Timed.PRESSURE: "keeps up the pressure: each hit adds 1 system strain",
    Timed.SPOOF: "spoofs missiles: guided attacks take difficulty upgrades ({})",
}
EDGES = {
    "boost": "a boost die on the next check",
    "setback": "a setback die on the next check",
    "upgrades": "an upgrade on the next check",
    "dangers": "a difficulty upgrade on the next check",
    "action_boost": "an assist: a boost die on the next action",
    "action_setback": "a setback die on the next action",
}


def total(scene: Scene, ship: int, track: int) -> str:
    shown = hull_tracks(scene, ship)[track]
    return f"{shown.marked}/{shown.size}"


def part_name(scene: Scene, ship: int, part: int) -> str:
    component = part - scene.row(Ship, ship).first_part
    return f"{scene.name(ship)}'s {component_name(scene, ship, component)}"


@NARRATOR.tells
def seated(event: Seated, scene: Scene) -> str:
    side = scene.word("sides", scene.row(Combatant, event.who).side)
    return f"Slot {event.slot + 1}: {side}, rolled by {scene.name(event.who)}."


@NARRATOR.tells
def status_changed(event: StatusChanged, scene: Scene) -> str | None:
    ship = scene.row(Crew, event.who).ship
    if ship == NOBODY:
        joining = "is under way again" if event.change.lost else "joins the fight"
        return f"{scene.name(event.who)} {SHIP_FATES.get(event.status, joining)}."
    with_ship = scene.row(Presence, ship).status not in (Status.STANDING, Status.DOWN)
    if with_ship or event.status not in CREW_FATES:
        return None
    return f"{scene.name(event.who)} {CREW_FATES[event.status]}."


@NARRATOR.tells
def thinned(event: Thinned, scene: Scene) -> str:
    left = scene.row(Presence, event.who).heads
    return f"{scene.name(event.who)} loses {event.heads} of its ships; {left} left."


@NARRATOR.tells
def timer_set(event: TimerSet, scene: Scene) -> str:
    if not event.timer.amount:
        return f"{scene.name(event.who)} is no longer {spoken(event.effect)}."
    return f"{scene.name(event.who)} {TIMED[event.effect].format(event.timer.amount)}."


@NARRATOR.tells
def accelerated(event: flight.Accelerate, scene: Scene) -> str:
    speed = scene.row(flight.Helm, event.ship).speed
    return f"{scene.name(event.ship)} {'speeds up' if event.change > 0 else 'slows'} to {speed}."


@NARRATOR.tells
def flew(event: flight.Fly, scene: Scene) -> str:
    position = scene.row(flight.Helm, event.ship).position
    deed = "flies to" if event.steps else "is half a step from" if event.progress else "turns at"
    return f"{scene.name(event.ship)} {deed} position {position}."


@NARRATOR.tells
def bearing_set(event: flight.BearingSet, scene: Scene) -> str:
    side = spoken(event.bearing)
    return f"{scene.name(event.ship)} now shows {scene.name(event.other)} its {side}."


@NARRATOR.tells
def course_set(event: flight.CourseSet, scene: Scene) -> str | None:
    course = event.course
    help = f"terrain dice removed {course.plotted}, downgrades {course.downgrades}"
    return f"Next Piloting check: {help}." if course.plotted or course.downgrades else None


@NARRATOR.tells
def gained_advantage(event: flight.GainAdvantage, scene: Scene) -> str:
    ship, target = scene.name(event.ship), scene.name(event.target)
    return f"{ship} has the advantage over {target} through round {event.through}."


@NARRATOR.tells
def lost_advantage(event: flight.AdvantageLost, scene: Scene) -> str:
    return f"{scene.name(event.ship)} loses the advantage."


@NARRATOR.tells
def scanned(event: flight.ScanMade, scene: Scene) -> str:
    sheet, tracks = scene.row(Ship, event.target), hull_tracks(scene, event.target)
    facts = [f"{track.name} {track.marked}" for track in tracks]
    if event.scanned == flight.Scanned.STATISTICS:
        facts = [f"{track.name} threshold {track.size}" for track in tracks]
        facts += [gun_name(scene, gun) for gun in sheet.guns]
    return f"The scan of {scene.name(event.target)} shows: {', '.join(facts)}."


@NARRATOR.tells
def veered(event: flight.VeeringChanged, scene: Scene) -> str:
    return f"{scene.name(event.ship)} {'veers off course' if event.veering else 'is steady again'}."


@NARRATOR.tells
def tractor_changed(event: flight.TractorChanged, scene: Scene) -> str:
    held = f"is held by {scene.name(event.held_by)}" if event.strength else "is free of the beam"
    return f"{scene.name(event.ship)} {held}."


@NARRATOR.tells
def jump_set(event: flight.JumpSet, scene: Scene) -> str:
    plan = "loses its jump" if event.round == NEVER else f"will jump as round {event.round} ends"
    return f"{scene.name(event.ship)} {plan}."


@NARRATOR.tells
def station_changed(event: crew.StationChanged, scene: Scene) -> str:
    deed = "makes for another station" if event.progress else f"is now {spoken(event.station)}"
    return f"{scene.name(event.who)} {deed}."


@NARRATOR.tells
def strained(event: crew.Strained, scene: Scene) -> str:
    now, most = scene.row(crew.Post, event.who).strain, scene.row(Crew, event.who).strain_threshold
    why = " for a second maneuver" * (event.cause == scene.row(Space).strain_cause)
    return f"{scene.name(event.who)} suffers {event.points} strain{why} ({now}/{most})."


@NARRATOR.tells
def aimed(event: crew.Aimed, scene: Scene) -> str | None:
    deed = "aims" + " again" * (event.maneuvers > 1) + " at a component" * event.called
    return f"{scene.name(event.who)} {deed}." if event.maneuvers else None


@NARRATOR.tells
def edge_gained(event: crew.EdgeGained, scene: Scene) -> str:
    gains = [words for field, words in EDGES.items() if getattr(event.gain, field)]
    return f"{scene.name(event.who)} gets {' and '.join(gains)}."


@NARRATOR.tells
def volley_set(event: gunnery.VolleySet, scene: Scene) -> str | None:
    volley = event.volley
    bank = f"{volley.advantage} advantage and {volley.triumph} triumph banked"
    return f"Fire discipline: attacks left {volley.attacks}, {bank}." if volley.attacks else None


@NARRATOR.tells
def defense_changed(event: gunnery.DefenseChanged, scene: Scene) -> str:
    angled = sum(map(event.change.of, range(4))) == 0
    deed = " angles its shields to" if angled else "'s defense is now"
    return f"{scene.name(event.ship)}{deed} {defense_text(scene, event.ship)}."


@NARRATOR.tells
def shield_shifted(event: gunnery.ShieldShifted, scene: Scene) -> str:
    shift = event.shift
    zone = f"{scene.name(event.ship)}'s {spoken(shift.zone)} defense"
    return f"{zone} is at {shift.amount:+} until round {shift.until.round}."


@NARRATOR.tells
def hull_trauma(event: damage.HullTrauma, scene: Scene) -> str:
    space, now = scene.row(Space), total(scene, event.who, 0)
    why = " from a critical" * (event.cause in (space.critical_cause, space.collision_cause))
    return f"{scene.name(event.who)} takes {event.points} hull trauma{why} ({now})."


@NARRATOR.tells
def system_strain(event: damage.SystemStrain, scene: Scene) -> str:
    now = total(scene, event.who, 1)
    return f"{scene.name(event.who)} takes {event.points} system strain ({now})."


@NARRATOR.tells
def repaired(event: damage.Repaired, scene: Scene) -> str:
    what = f"{event.strain} system strain" if event.strain else f"{event.trauma} hull trauma"
    return (
        f"{scene.name(event.ship)} recovers {what} ({total(scene, event.ship, event.strain > 0)})."
    )


@NARRATOR.tells
def crippled(event: damage.CrippledChanged, scene: Scene) -> str | None:
    if event.crippled:
        return f"{scene.name(event.ship)} is over its hull threshold."
    return (
        f"{scene.name(event.ship)} is jury-rigged: slow, and unarmed."
        if event.jury_rigged
        else None
    )


@NARRATOR.tells
def air_lost(event: damage.AirLost, scene: Scene) -> str:
    return f"{scene.name(event.ship)} has lost its air."


@NARRATOR.tells
def critical_set(event: damage.CriticalSet, scene: Scene) -> str:
    critical, ship = event.critical, scene.name(event.ship)
    if not critical.fault:
        return f"One of {ship}'s criticals is repaired."
    due = f", to the end of round {critical.due}" * (critical.due != NEVER)
    return f"On {ship}'s record: {spoken(critical.fault)}{due}."


@NARRATOR.tells
def part_wrecked(event: damage.PartWrecked, scene: Scene) -> str:
    state = "out of action" if event.change > 0 else "mended"
    return f"{part_name(scene, event.ship, event.part)}: {state}."


@NARRATOR.tells
def part_offline(event: damage.PartOffline, scene: Scene) -> str:
    when = (
        "through" if event.until.who == NOBODY else f"until {scene.name(event.until.who)} acts in"
    )
    return f"{part_name(scene, event.ship, event.part)}: offline {when} round {event.until.round}."
