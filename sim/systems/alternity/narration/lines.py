"""Alternity's lines of the table log."""

from typing import Any

from events.alternity import actions, attacks, injuries, notes, positions
from events.alternity.notes import Move
from events.alternity.sheets import Battlefield, Character, Dice, HouseRules, Weapon
from events.alternity.terms import Cost, Degree, Form, Pace, Phase, Severity, Skill
from sim.plugin import NOBODY, Clock, Narrator, Presence, Scene, Status, spoken
from sim.plugin.turns import PhaseStarted
from sim.systems.alternity.narration.figures import counted, metres, spot, titled, weapon_name

NARRATOR = Narrator()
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
    Move.OVERPOWER: "tries to overpower",
}
COSTS = {
    Cost.THIS_ACTION: "with this phase's action",
    Cost.NEXT_ACTION: "as a reaction, with the next action",
    Cost.NEXT_ROUND: "as a reaction, with an action from next round",
    Cost.FREE: "for free",
    Cost.PREPAID: "as guarded",
    Cost.HALF_THIS_ACTION: "sharing this phase's action with an attack",
    Cost.HALF_NEXT_ACTION: "as a reaction, sharing the next action with an attack",
}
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
#: The events that are always told in the same words.
SENTENCES = {
    actions.Aimed: "{who} aims at {target}.",
    actions.Dodged: "{who} dodges: resistance {event.resistance:+} for this round.",
    actions.Halted: "{who} stops, and can do no more this round.",
    actions.Reeled: "{who} can do nothing for {event.phases} phases.",
    actions.WentAllOut: "{who} goes all out.",
    attacks.LoadingBegun: "{who} begins to load the {weapon}.",
    attacks.ModeChanged: "{who}'s armor is in {mode} mode.",
    attacks.Reloaded: "{who} reloads the {weapon}.",
    attacks.Revealed: "{who} is seen.",
    attacks.StayedHidden: "{who} stays unseen.",
    injuries.Fatigued: "{who} takes {event.boxes} fatigue.",
    injuries.PenaltyChanged: "{who}'s damage penalty is now {event.penalty:+}.",
    injuries.Stabilized: "{who} is stable, and will check daily instead of hourly.",
    notes.StunShaken: "{who} shakes off {event.stun} stun.",
}
#: A failure of these is called Marginal.
CANNOT_FAIL = ("action check", "climb", "jump")
COMPASS = ("east", "north-east", "north-west", "west", "south-west", "south-east")
FORMS = {Form.LI: "low impact", Form.HI: "high impact", Form.EN: "energy"}


def sentence(event: Any, scene: Scene) -> str:
    who, target = scene.name(event.who), scene.name(getattr(event, "target", NOBODY))
    weapon = weapon_name(scene, event.weapon) if hasattr(event, "weapon") else ""
    mode = spoken(event.mode) if hasattr(event, "mode") else ""
    line = SENTENCES[type(event)]
    return line.format(event=event, who=who, target=target, weapon=weapon, mode=mode)


NARRATOR.lines |= dict.fromkeys(SENTENCES, sentence)


def written(dice: Dice) -> str:
    count, bonus = dice.count if dice.count > 1 else "", f"{dice.bonus:+}" if dice.bonus else ""
    return f"{count}d{dice.sides}{bonus}" if dice.count else str(dice.bonus)


@tells
def phase_started(event: PhaseStarted, scene: Scene) -> str:
    name = spoken(Phase(event.phase)).title() if scene.row(Clock).round else "Surprise"
    return f"{name} phase"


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
    steps = f", step {event.step:+}".replace("+0", "0") + f" ({scene.show_modifiers()})"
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
    article = "the " + "off-hand " * (event.weapon == scene.row(Character, event.who).off_hand)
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
def hurt(event: injuries.Hurt, scene: Scene) -> str:
    marked, character = scene.row(injuries.Injuries, event.who), scene.row(Character, event.who)
    boxes = [
        f"{getattr(event, track)} {track} ({getattr(marked, track)}/{getattr(character, track)})"
        for track in ("mortal", "wound", "stun")
        if getattr(event, track)
    ]
    listed = " and ".join(filter(None, [", ".join(boxes[:-1]), boxes[-1]]))
    cause = scene.word("causes", event.cause)
    why = "" if cause in scene.names["weapons"] else f" from {cause}"
    return f"{scene.name(event.who)} takes {listed}{why}."


@tells
def worn_out(event: notes.WornOut, scene: Scene) -> str:
    marked, character = scene.row(injuries.Injuries, event.who), scene.row(Character, event.who)
    tracks = ("stun", "wound", "fatigue")
    full = [each for each in tracks if getattr(marked, each) >= getattr(character, each)]
    return f"{scene.name(event.who)} passes out from a full {full[0]} track."


@tells
def went_prone(event: notes.WentProne, scene: Scene) -> str:
    if event.source == NOBODY:
        return f"{scene.name(event.who)} lies down."
    return f"{scene.name(event.source)}'s blow knocks {scene.name(event.who)} down."


@tells
def secondary(event: notes.SecondaryDamage, scene: Scene) -> str:
    return f"Secondary damage: {f'{event.wound} wound and ' * bool(event.wound)}{event.stun} stun."


@tells
def overflowed(event: notes.Overflowed, scene: Scene) -> str:
    boxes, worse = event.points // 2, spoken(Severity(event.track + 1))
    result = f"{boxes} {worse}" if boxes else "nothing more"
    return f"{event.points} {spoken(event.track)} beyond the full track: {result}."


@tells
def jumped(event: notes.Jumped, scene: Scene) -> str:
    who, foe, needed = scene.name(event.who), scene.name(event.target), metres(event.needed)
    way = f"up to {foe}'s ledge" if event.upward else f"across to {foe}'s ledge"
    if not event.centimetres:
        return f"{who} stumbles, and makes no jump {way}."
    result = "and makes it" if event.centimetres >= event.needed else "and falls short"
    return f"{who} jumps {metres(event.centimetres)} m, needing {needed} m {way}, {result}."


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
    weapon = weapon_name(scene, event.weapon)
    return f"{scene.name(event.who)} {deed} ({weapon}), {COSTS[event.cost]}."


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
def landed(event: attacks.Landed, scene: Scene) -> str:
    aim = f"{event.metres_off} m off" if event.metres_off else "on target"
    delay = scene.row(HouseRules).grenade_delay_phases
    fuse = f", and will explode in {counted(delay, 'phase')}" if delay else ""
    return f"It lands {aim}, at {spot(scene, event.at)}{fuse}."


@tells
def exploded(event: attacks.Exploded, scene: Scene) -> str:
    round = "" if scene.row(Weapon, event.weapon).thrown else " round"
    return f"{scene.name(event.who)}'s {weapon_name(scene, event.weapon)}{round} explodes."


@tells
def caught(event: notes.CaughtInBlast, scene: Scene) -> str:
    band = titled(event.band) if event.band >= Degree.ORDINARY else "no"
    where = f"{metres(event.centimetres)} m from it" + ", dodging" * event.dodged
    return f"{scene.name(event.who)} is {where}: {band} damage."


@tells
def pain_faced(event: injuries.PainFaced, scene: Scene) -> str | None:
    steps = counted(event.ignored, "step")
    return f"{scene.name(event.who)} ignores {steps} of penalty." if event.ignored else None


@tells
def woke(event: injuries.Woke, scene: Scene) -> str:
    cleared = f", and clears {event.stun_cleared} stun" * bool(event.stun_cleared)
    return f"{scene.name(event.who)} comes round{cleared}."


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
def knelt(event: positions.Knelt, scene: Scene) -> str | None:
    return f"{scene.name(event.who)} kneels." if event.kneeling else None


@tells
def placed(event: positions.Placed, scene: Scene) -> str | None:
    if event.carrier == NOBODY:
        return None
    where = "" if scene.has_map else f" to {spot(scene, event.at)}"
    return f"{scene.name(event.who)} is carried{where} by {scene.name(event.carrier)}."


@tells
def moved(event: positions.Moved, scene: Scene) -> str | None:
    if scene.has_map:
        return None  # the map tells it, by its own squares
    who, length = scene.name(event.who), metres(abs(event.centimetres))
    if event.move == Move.JUMP:
        return f"{who} is at {spot(scene, event.position.at)}."
    if event.pace not in GAITS:
        verb = "climbs" if event.pace == Pace.CLIMB else "drops"
        return f"{who} {verb} {length} m {'up' if event.centimetres > 0 else 'down'}."
    if event.move == Move.TAKE_COVER:
        shelter = scene.row(Battlefield).shelters[event.toward]
        way = f"toward the {scene.word('shelters', shelter.name)}"
    elif event.move == Move.MOVE:
        way = f"toward {scene.word('places', event.toward)}"
    elif event.move == Move.ESCAPE:
        way = "toward the way out"
    else:
        way = ("away from " if event.move == Move.RETREAT else "toward ") + scene.name(event.toward)
    verb = GAITS[event.pace]
    if scene.row(Presence, event.who).status != Status.STANDING:  # only in older logs
        return f"{who} fell on the way, and lies at {spot(scene, event.position.at)}."
    cover = f", in {spoken(event.position.cover)} cover" * bool(event.position.cover)
    return f"{who} {verb} {length} m {way}, to {spot(scene, event.position.at)}{cover}."
