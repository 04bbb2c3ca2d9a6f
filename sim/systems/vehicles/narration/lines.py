"""What became of ships and their crews, event by event."""

from typing import Any

from events.vehicles import crew, damage, flight, gunnery
from events.vehicles.notes import AssistsLapsed, Move
from events.vehicles.sheets import Crew, Gun, Ship, Space
from events.vehicles.timers import NEVER, Timed, TimerSet, Until
from sim.plugin import NOBODY, Combatant, Presence, Scene, Status, spoken
from sim.plugin.narration import Chose, Seated, StatusChanged, Thinned
from sim.systems.vehicles.narration import figures
from sim.systems.vehicles.narration.rolls import NARRATOR

__all__ = ["NARRATOR"]

SHIP_FATES = {
    Status.DOWN: "is disabled",
    Status.DEAD: "is destroyed",
    Status.FLED: "leaves the fight",
    Status.ESCAPED: "escapes",
}
DEPARTURES = (Status.FLED, Status.ESCAPED)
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
EXERTIONS = {
    damage.Exertion.SECOND_MANEUVER: "for a second Pilot maneuver",
    damage.Exertion.PUNCH_IT: "from punching it",
    damage.Exertion.BOOSTED_SHIELDS: "from boosting its shields",
    damage.Exertion.SLICED: "from being sliced",
    damage.Exertion.PRESSURE: "from disciplined fire",
}
DUE = {
    damage.Fault.HULL_TORN: "its air runs out",
    damage.Fault.BLAZE: "it burns out",
    damage.Fault.COMING_APART: "it is destroyed",
}
EDGES = {
    "boost": "a boost die on the next check",
    "setback": "a setback die on the next check",
    "upgrades": "an upgrade on the next check",
    "dangers": "a difficulty upgrade on the next check",
    "action_boost": "a boost die on the next action",
    "action_setback": "a setback die on the next action",
}
#: The moves that nothing else would put a name to.
DEEDS = {
    Move.ASSIST: "assists {target}",
    Move.GIVE_UP_ACTION: "gives up the action for a second maneuver",
    Move.REPAIR_HULL: "works on the hull",
    Move.REPAIR_STRAIN: "works on the system strain",
    Move.REPAIR_CRITICAL: "works on a critical: {fault}",
}
SENTENCES: dict[type, Any] = {
    Seated: "Slot {slot}: {side}, rolled by {who}.",
    Thinned: "{who} loses {heads} of its ships; {left} left.",
    flight.Accelerate: lambda event: (
        "{ship} " + ("speeds up" if event.change > 0 else "slows") + " to {helm.speed}."
    ),
    flight.BearingSet: "{ship} now shows {other} its {bearing}.",
    flight.GainAdvantage: "{ship} has the advantage over {target} through round {through}.",
    flight.AdvantageLost: "{ship} loses the advantage.",
    flight.VeeringChanged: lambda event: (
        "{ship} veers off course." if event.veering else "{ship} is steady again."
    ),
    flight.TractorChanged: lambda event: (
        "{ship} is held by {holder}." if event.strength else "{ship} is free of the beam."
    ),
    flight.JumpSet: lambda event: (
        "{ship} will jump as round {round} ends." if event.round >= 0 else "{ship} loses its jump."
    ),
    crew.StationChanged: lambda event: (
        "{who} makes for another station." if event.progress else "{who} is now {station}."
    ),
    AssistsLapsed: "{who} loses the unused dice from assists.",
    damage.AirLost: "{ship} has lost its air.",
    damage.PartWrecked: lambda event: (
        "{ship}'s {part}: " + ("out of action." if event.change > 0 else "mended.")
    ),
}


def total(scene: Scene, ship: int, track: int) -> str:
    shown = figures.hull_tracks(scene, ship)[track]
    return f"{shown.marked}/{shown.size}"


def cause_of(cause: int, scene: Scene) -> str:
    space = scene.row(Space)
    named = {space.critical_cause: "a critical", space.collision_cause: "a collision"}
    is_gun = any(gun.cause == cause for gun in scene.rows[Gun])
    return "from " + named.get(cause, "the " * is_gun + scene.word("causes", cause))


def part_name(event: damage.PartWrecked | damage.PartOffline, scene: Scene) -> str:
    return figures.component_name(
        scene, event.ship, event.part - scene.row(Ship, event.ship).first_part
    )


NARRATOR.says(
    SENTENCES,
    ship=lambda event, scene: scene.name(event.ship),
    helm=lambda event, scene: scene.row(flight.Helm, event.ship),
    holder=lambda event, scene: scene.name(event.held_by),
    side=lambda event, scene: scene.word("sides", scene.row(Combatant, event.who).side),
    slot=lambda event, scene: event.slot + 1,
    left=lambda event, scene: scene.row(Presence, event.who).heads,
    part=part_name,
)


def ending(until: Until, scene: Scene) -> str:
    when = "through" if until.who == NOBODY else f"until {scene.name(until.who)} acts in"
    return f"{when} round {until.round}"


@NARRATOR.tells
def chose(note: Chose, scene: Scene) -> str | None:
    choice = note.choice
    if choice.move not in DEEDS:
        return None
    mends = choice.move == Move.REPAIR_CRITICAL
    deed = DEEDS[Move(choice.move)].format(
        target=choice.target != NOBODY and scene.name(choice.target),
        fault=mends and spoken(scene.row(damage.Critical, choice.option).fault),
    )
    return f"{scene.name(note.who)} {deed}."


@NARRATOR.tells
def status_changed(event: StatusChanged, scene: Scene) -> str | None:
    ship = scene.row(Crew, event.who).ship
    if ship == NOBODY:
        joining = "is under way again" if event.change.lost else "joins the fight"
        jumps = scene.row(flight.Helm, event.who).jumps_in == event.round
        how = "jumps as the round ends, and " * (jumps and event.status in DEPARTURES)
        return f"{scene.name(event.who)} {how}{SHIP_FATES.get(event.status, joining)}."
    with_ship = scene.row(Presence, ship).status not in (Status.STANDING, Status.DOWN)
    if with_ship or event.status not in CREW_FATES:
        return None
    return f"{scene.name(event.who)} {CREW_FATES[event.status]}."


@NARRATOR.tells
def timer_set(event: TimerSet, scene: Scene) -> str:
    if not event.timer.amount:
        return f"{scene.name(event.who)} is no longer {spoken(event.effect)}."
    return f"{scene.name(event.who)} {TIMED[event.effect].format(event.timer.amount)}."


@NARRATOR.tells
def flew(event: flight.Fly, scene: Scene) -> str:
    position = scene.row(flight.Helm, event.ship).position
    deed = "flies to" if event.steps else "is half a step from" if event.progress else "turns at"
    if scene.row(Presence, event.ship).status != Status.STANDING:
        deed = "is dragged to"
    return f"{scene.name(event.ship)} {deed} position {position}."


@NARRATOR.tells
def course_set(event: flight.CourseSet, scene: Scene) -> str | None:
    course = event.course
    help = f"terrain dice removed {course.plotted}, downgrades {course.downgrades}"
    return f"Next Piloting check: {help}." if course.plotted or course.downgrades else None


@NARRATOR.tells
def scanned(event: flight.ScanMade, scene: Scene) -> str:
    sheet, tracks = scene.row(Ship, event.target), figures.hull_tracks(scene, event.target)
    facts = [f"{track.name} {track.marked}" for track in tracks]
    if event.scanned == flight.Scanned.STATISTICS:
        facts = [f"{track.name} threshold {track.size}" for track in tracks]
        facts += [figures.gun_name(scene, gun) for gun in sheet.guns]
    return f"The scan of {scene.name(event.target)} shows: {', '.join(facts)}."


@NARRATOR.tells
def strained(event: crew.Strained, scene: Scene) -> str:
    now, most = scene.row(crew.Post, event.who).strain, scene.row(Crew, event.who).strain_threshold
    chosen = event.cause == scene.row(Space).strain_cause
    why = "for a second maneuver" if chosen else cause_of(event.cause, scene)
    return f"{scene.name(event.who)} suffers {event.points} strain {why} ({now}/{most})."


@NARRATOR.tells
def system_strain(event: damage.SystemStrain, scene: Scene) -> str:
    why = EXERTIONS.get(event.exertion) or cause_of(event.cause, scene)
    now = total(scene, event.who, 1)
    return f"{scene.name(event.who)} takes {event.points} system strain {why} ({now})."


@NARRATOR.tells
def aimed(event: crew.Aimed, scene: Scene) -> str | None:
    deed = "aims" + " again" * (event.maneuvers > 1) + " at a component" * event.called
    return f"{scene.name(event.who)} {deed}." if event.maneuvers else None


@NARRATOR.tells
def edge_gained(event: crew.EdgeGained, scene: Scene) -> str:
    gains = [words for field, words in EDGES.items() if getattr(event.gain, field)]
    which = " of Piloting or Gunnery" * (event.who < scene.count(Ship))
    return f"{scene.name(event.who)} gets {' and '.join(gains)}{which}."


@NARRATOR.tells
def volley_set(event: gunnery.VolleySet, scene: Scene) -> str | None:
    volley = event.volley
    bank = f", {volley.advantage} advantage and {volley.triumph} triumph banked"
    left = f"attacks left {volley.attacks}{bank * bool(volley.advantage or volley.triumph)}"
    return f"{scene.name(event.ship)}'s fire discipline: {left}." if volley.attacks else None


@NARRATOR.tells
def defense_changed(event: gunnery.DefenseChanged, scene: Scene) -> str:
    angled = event.change.total == 0
    deed = " angles its shields to" if angled else "'s defense is now"
    return f"{scene.name(event.ship)}{deed} {figures.defense_text(scene, event.ship)}."


@NARRATOR.tells
def shield_shifted(event: gunnery.ShieldShifted, scene: Scene) -> str:
    shift = event.shift
    change = f"{'gains' if shift.amount > 0 else 'loses'} {abs(shift.amount)} {spoken(shift.zone)}"
    return f"{scene.name(event.ship)} {change} defense {ending(shift.until, scene)}."


@NARRATOR.tells
def hull_trauma(event: damage.HullTrauma, scene: Scene) -> str:
    why, now = cause_of(event.cause, scene), total(scene, event.who, 0)
    return f"{scene.name(event.who)} takes {event.points} hull trauma {why} ({now})."


@NARRATOR.tells
def repaired(event: damage.Repaired, scene: Scene) -> str:
    what = f"{event.strain} system strain" if event.strain else f"{event.trauma} hull trauma"
    now = total(scene, event.ship, event.strain > 0)
    return f"{scene.name(event.ship)} recovers {what} ({now})."


@NARRATOR.tells
def critical_set(event: damage.CriticalSet, scene: Scene) -> str:
    critical, ship = event.critical, scene.name(event.ship)
    if not critical.fault:
        return f"{ship}'s critical is repaired."
    due = f"; {DUE[critical.fault]} as round {critical.due} ends" if critical.due != NEVER else ""
    armor = f"; with no shields to lose, it loses {critical.armor} armor" * (critical.armor > 0)
    return f"On {ship}'s record: {spoken(critical.fault)}{due}{armor}."


@NARRATOR.tells
def crippled(event: damage.CrippledChanged, scene: Scene) -> str | None:
    state = "over its hull threshold" if event.crippled else "jury-rigged: slow, and unarmed"
    return f"{scene.name(event.ship)} is {state}." if event.crippled or event.jury_rigged else None


@NARRATOR.tells
def part_offline(event: damage.PartOffline, scene: Scene) -> str:
    part = f"{scene.name(event.ship)}'s {part_name(event, scene)}"
    return f"{part}: offline {ending(event.until, scene)}."
