"""Alternity's lines of the table log."""

from events.alternity import actions, attacks, injuries, notes
from events.alternity.notes import Move
from events.alternity.sheets import Character, HouseRules, Weapon
from events.alternity.terms import Degree, Form, Phase, Severity, Skill
from events.core.clock import PhaseStarted
from sim.plugin import NOBODY, Clock, Narrator, Scene, spoken
from sim.systems.alternity.loading.notation import written
from sim.systems.alternity.narration.figures import (
    COSTS,
    counted,
    metres,
    spot,
    titled,
    weapon_name,
)
from sim.systems.alternity.narration.moves import MOVES

NARRATOR = Narrator()
NARRATOR.lines |= MOVES.lines
tells = NARRATOR.tells
DEEDS = {
    Move.CALLED_SHOT: "makes a called shot on",
    Move.BURST: "fires a burst at",
    Move.AUTOFIRE: "opens autofire on",
    Move.DOUBLE_SHOT: "fires a double-shot at",
    Move.DOUBLE_STRIKE: "makes a double-strike on",
    Move.MULTISTRIKE: "makes a multistrike, starting on",
    Move.TWO_WEAPONS: "brings both hands to bear on",
    Move.GUARDED_ATTACK: "makes a guarded attack on",
}
#: A failure of these is called Marginal.
CANNOT_FAIL = ("action check", "climb")
COMPASS = ("east", "north-east", "north-west", "west", "south-west", "south-east")
FORMS = {Form.LI: "low impact", Form.HI: "high impact", Form.EN: "energy"}


def bracketed(text: str) -> str:
    return f" ({text})" if text else ""


@tells
def phase_started(event: PhaseStarted, scene: Scene) -> str:
    return (
        f"{spoken(Phase(event.phase)).title()} phase"
        if scene.row(Clock).round
        else "Surprise phase"
    )


@tells
def checked(event: notes.Checked, scene: Scene) -> str:
    dice = [f"d{die.sides}={die.face}" for die in scene.dice]
    if len(dice) == (0 if not event.step else max(1, event.step - 4)):
        dice.insert(0, f"shared d20={event.control}")
    roll = (" - " if event.step < 0 else " + ").join(dice)
    roll += f", total {event.total}," if event.step else ""
    what = scene.purpose if scene.purpose.endswith("check") else f"{scene.purpose} check"
    if event.other != NOBODY:
        what = f"attack on {scene.name(event.other)}"
    steps = f", step {event.step:+}".replace("+0", "0") + bracketed(scene.show_modifiers())
    marginal = event.degree == Degree.FAILURE and scene.purpose in CANNOT_FAIL
    result = "Marginal" if marginal else titled(event.degree)
    if event.total > event.score and event.degree == Degree.ORDINARY:
        result += ", on a control die of 1"
    needed = f"{event.score}/{event.score // 2}/{event.score // 4}"
    steps *= bool(scene.modifiers)
    return f"{scene.name(event.who)}'s {what}{steps}: {roll} against {needed}: {result}."


@tells
def attacking(event: notes.Attacking, scene: Scene) -> str:
    weapon, name = scene.row(Weapon, event.weapon), weapon_name(scene, event.weapon)
    who, target = scene.name(event.who), scene.name(event.target)
    if weapon.thrown:
        return f"{who} throws the {name} at {target}."
    deed = DEEDS.get(event.move, "strikes at" if weapon.close else "fires at")
    deed = "closes in and " * event.closing + deed
    article = (
        "the off-hand " if event.weapon == scene.row(Character, event.who).off_hand else "the "
    )
    return f"{who} {deed} {target} with {article * (not weapon.unarmed)}{name}."


@tells
def damage_rolled(event: notes.DamageRolled, scene: Scene) -> str:
    roll = ", ".join(filter(None, [scene.show_dice(), scene.show_modifiers()]))
    return f"Damage: {roll}: {event.total} {spoken(event.severity)}."


@tells
def regraded(event: notes.Regraded, scene: Scene) -> str:
    result = "no damage" if event.after == Severity.NONE else f"{spoken(event.after)} damage"
    return f"Against {scene.name(event.who)}'s toughness, that firepower does {result}."


@tells
def armor_rolled(event: notes.ArmorRolled, scene: Scene) -> str:
    layers = scene.row(Character, event.who).armor.layers
    codes = " or ".join(written(layer[event.form]) for layer in layers)
    roll = ", ".join(filter(None, [scene.show_dice(), scene.show_modifiers()]))
    armor = f"armor, {codes}" if codes else "armor"
    return (
        f"{scene.name(event.who)}'s {armor} against {FORMS[event.form]}: "
        f"{roll + ': ' if roll else ''}stops {event.total}."
    )


@tells
def stun_shaken(event: notes.StunShaken, scene: Scene) -> str:
    return f"{scene.name(event.who)} shakes off {event.stun} stun."


@tells
def hurt(event: injuries.Hurt, scene: Scene) -> str:
    marked, character = scene.row(injuries.Injuries, event.who), scene.row(Character, event.who)
    boxes = [
        f"{getattr(event, track)} {track} ({getattr(marked, track)}/{getattr(character, track)})"
        for track in ("mortal", "wound", "stun")
        if getattr(event, track)
    ]
    listed = " and ".join(filter(None, [", ".join(boxes[:-1]), boxes[-1]]))
    return f"{scene.name(event.who)} takes {listed}."


@tells
def plain_roll(event: notes.Counted, scene: Scene) -> str:
    if scene.purpose == "scatter":
        return f"Scatter: {scene.show_dice()}, to the {COMPASS[event.total - 1]}."
    return f"{scene.name(event.who)} rolls {scene.show_dice()} for {scene.purpose}."


@tells
def parried(event: attacks.Parry, scene: Scene) -> str:
    blocks = scene.row(Weapon, event.weapon).skill == Skill.DEFENSIVE_MARTIAL_ARTS
    verb = "block" if blocks else "parry"
    deed = {"block": "blocks", "parry": "parries"}[verb] if event.stopped else f"fails to {verb}"
    return (
        f"{scene.name(event.who)} {deed} ({weapon_name(scene, event.weapon)}), {COSTS[event.cost]}."
    )


@tells
def last_resort(event: actions.LastResortSpent, scene: Scene) -> str:
    what = "the hit" if event.purpose == notes.Purpose.INCOMING_HIT else "it"
    result = titled(event.degree) if what == "it" or event.degree > Degree.FAILURE else "a miss"
    return f"{scene.name(event.who)} spends a last resort point to make {what} {result}."


@tells
def actions_granted(event: actions.ActionsGranted, scene: Scene) -> str | None:
    owed = counted(event.repaid, "action")
    return f"{scene.name(event.who)} owes {owed} from last round." if event.repaid else None


@tells
def reeled(event: actions.Reeled, scene: Scene) -> str:
    return f"{scene.name(event.who)} can do nothing for {event.phases} phases."


@tells
def landed(event: attacks.Landed, scene: Scene) -> str:
    aim = f"{event.metres_off} m off" if event.metres_off else "on target"
    delay = scene.row(HouseRules).grenade_delay_phases
    fuse = f", and will explode in {counted(delay, 'phase')}" if delay else ""
    return f"It lands {aim}, at {spot(event.at)}{fuse}."


@tells
def exploded(event: attacks.Exploded, scene: Scene) -> str:
    round = "" if scene.row(Weapon, event.weapon).thrown else " round"
    return f"{scene.name(event.who)}'s {weapon_name(scene, event.weapon)}{round} explodes."


@tells
def caught(event: notes.CaughtInBlast, scene: Scene) -> str:
    band = titled(event.band) if event.band >= Degree.ORDINARY else "no"
    dodging = ", dodging" * event.dodged
    return (
        f"{scene.name(event.who)} is {metres(event.centimetres)} m from it{dodging}: {band} damage."
    )


@tells
def fatigued(event: injuries.Fatigued, scene: Scene) -> str:
    return f"{scene.name(event.who)} takes {event.boxes} fatigue."


@tells
def penalty_changed(event: injuries.PenaltyChanged, scene: Scene) -> str:
    return f"{scene.name(event.who)}'s damage penalty is now {event.penalty:+}."


@tells
def pain_faced(event: injuries.PainFaced, scene: Scene) -> str | None:
    steps = counted(event.ignored, "step")
    return f"{scene.name(event.who)} ignores {steps} of penalty." if event.ignored else None


@tells
def woke(event: injuries.Woke, scene: Scene) -> str:
    cleared = f", and clears {event.stun_cleared} stun" * bool(event.stun_cleared)
    return f"{scene.name(event.who)} comes round{cleared}."


@tells
def stabilized(event: injuries.Stabilized, scene: Scene) -> str:
    return f"{scene.name(event.who)} is stable, and will check daily instead of hourly."
