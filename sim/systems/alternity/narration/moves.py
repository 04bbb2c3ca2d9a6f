"""The table log's lines for moving, hiding and handling weapons."""

from events.alternity import actions, attacks, positions
from events.alternity.notes import Move
from events.alternity.sheets import Battlefield, Weapon
from events.alternity.terms import Pace
from sim.plugin import Narrator, Presence, Scene, Status, spoken
from sim.systems.alternity.narration.figures import metres, spot, weapon_name

MOVES = Narrator()
tells = MOVES.tells
GAITS = {
    Pace.WALK: "walks",
    Pace.RUN: "runs",
    Pace.SPRINT: "sprints",
    Pace.EASY_SWIM: "swims",
    Pace.SWIM: "swims hard",
    Pace.GLIDE: "glides",
    Pace.FLY: "flies",
    Pace.SNEAK: "sneaks",
}


@tells
def dodged(event: actions.Dodged, scene: Scene) -> str:
    return f"{scene.name(event.who)} dodges: resistance {event.resistance:+} for this round."


@tells
def aimed(event: actions.Aimed, scene: Scene) -> str:
    return f"{scene.name(event.who)} aims at {scene.name(event.target)}."


@tells
def went_all_out(event: actions.WentAllOut, scene: Scene) -> str:
    return f"{scene.name(event.who)} goes all out."


@tells
def halted(event: actions.Halted, scene: Scene) -> str:
    return f"{scene.name(event.who)} stops, and can do no more this round."


@tells
def loading_begun(event: attacks.LoadingBegun, scene: Scene) -> str:
    return f"{scene.name(event.who)} begins to load the {weapon_name(scene, event.weapon)}."


@tells
def reloaded(event: attacks.Reloaded, scene: Scene) -> str:
    return f"{scene.name(event.who)} reloads the {weapon_name(scene, event.weapon)}."


@tells
def jam_changed(event: attacks.JamChanged, scene: Scene) -> str:
    state = "jams" if event.jammed else "works again"
    return f"{scene.name(event.who)}'s {weapon_name(scene, event.weapon)} {state}."


@tells
def drew(event: attacks.Drew, scene: Scene) -> str:
    if scene.row(Weapon, event.weapon).unarmed:
        return f"{scene.name(event.who)} puts the weapon away."
    return f"{scene.name(event.who)} draws the {weapon_name(scene, event.weapon)}."


@tells
def mode_changed(event: attacks.ModeChanged, scene: Scene) -> str:
    return f"{scene.name(event.who)}'s armor is in {spoken(event.mode)} mode."


@tells
def stayed_hidden(event: attacks.StayedHidden, scene: Scene) -> str:
    return f"{scene.name(event.who)} stays unseen."


@tells
def revealed(event: attacks.Revealed, scene: Scene) -> str:
    return f"{scene.name(event.who)} is seen."


@tells
def knelt(event: positions.Knelt, scene: Scene) -> str | None:
    return f"{scene.name(event.who)} kneels." if event.kneeling else None


@tells
def moved(event: positions.Moved, scene: Scene) -> str:
    who, length = scene.name(event.who), metres(abs(event.centimetres))
    if event.pace not in GAITS:
        verb = "climbs" if event.pace == Pace.CLIMB else "drops"
        return f"{who} {verb} {length} m {'up' if event.centimetres > 0 else 'down'}."
    if event.move == Move.TAKE_COVER:
        shelter = scene.row(Battlefield).shelters[event.toward]
        way = f"toward the {scene.word('shelters', shelter.name)}"
    elif event.move == Move.ESCAPE:
        way = "toward the way out"
    else:
        way = (
            f"{'away from' if event.move == Move.RETREAT else 'toward'} {scene.name(event.toward)}"
        )
    verb = GAITS[event.pace]
    if scene.row(Presence, event.who).status != Status.STANDING:
        return f"{who} fell on the way, and lies at {spot(event.position.at)}."
    cover = f", in {spoken(event.position.cover)} cover" * bool(event.position.cover)
    return f"{who} {verb} {length} m {way}, to {spot(event.position.at)}{cover}."
