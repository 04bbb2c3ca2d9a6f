"""Fate's lines of the table log."""

from typing import Any

from events.fate import aspects, attacks, defense, notes, stress, zones
from events.fate.attacks import Shove
from events.fate.notes import Move
from events.fate.sheets import (
    NOTHING,
    Character,
    HouseRules,
    Limit,
    Poison,
    Severity,
    Skill,
    StressMode,
    Track,
)
from sim.plugin import NOBODY, Combatant, Narrator, Presence, Scene, Status, spoken
from sim.plugin.narration import Chose, Thinned
from sim.systems.fate.narration.figures import FACES, aspect_name, weapon_name, whose, zone_name
from sim.systems.fate.rules.skills import rung

NARRATOR = Narrator()
SENTENCES: dict[type, Any] = {
    notes.Rerolled: "The new dice are {new_dice}, for {total} ({rung}).",
    attacks.Pushed: "{effort} against {defense}: {target} {shove}.",
    attacks.SpinChanged: lambda event: None if event.owner == NOBODY else "{owner} gains spin.",
    aspects.AspectGone: '"{aspect}" is gone from {whose}.',
    attacks.ShotSpent: lambda event: None if event.left else "That was the last {weapon} shot.",
    notes.BlockMet: "The block of {effort} by {blocker} is in the way.",
    defense.Ignored: "{who} ignores {attacker}.",
    defense.Surprised: "{who} is surprised, and has no Defense this round.",
    defense.CompelAccepted: (
        '{who} is compelled by "{aspect}": a fate point gained, and no {limit} this round.'
    ),
    aspects.CompelRefused: '{who} pays a fate point to resist "{aspect}".',
    aspects.AspectRevealed: '{by} uncovers "{aspect}" on {holder}, with a free tag.',
    aspects.PointSpent: "{who} spends a fate point: +{bonus}, for {total}.",
    attacks.PoisonServed: "{who} is slipped {poison}.",
    attacks.PoisonNoticed: "{who} notices in time.",
    notes.FellShort: "{who} falls short of {zone}, which takes {needed} shifts.",
}
DEEDS = {
    Move.PUSH: "tries to push {target}",
    Move.INTIMIDATE: "tries to intimidate {target}",
    Move.DECEIVE: "tries to deceive {target}",
    Move.CONVINCE: "tries to convince {target}",
    Move.READ: "tries to read {target}",
    Move.CLIMB_UP: "climbs back up",
    Move.ESCAPE: "runs for the way out",
}
#: Purposes that the line before the roll, or the skill's name, has already made plain.
EVIDENT = ("attack", "defense", "push", "maneuver", "read", "social attack")
SHOVES = {
    Shove.HOLDS: "stands firm",
    Shove.KNEELING: "is forced to their knees",
    Shove.HANGING: "is left hanging over the edge",
    Shove.THROWN_OFF: "is thrown off",
    Shove.PUSHED_AWAY: "is driven back",
}
PURPOSES = {
    "spot ambush": "to spot the ambush",
    "dodge": "to dodge",
    "sprint": "to sprint",
    "task": "to work",
    "block": "to block",
    "resist": "to resist",
    "notice poison": "to notice",
    "resist poison": "against the poison",
}


NARRATOR.says(
    SENTENCES,
    aspect=lambda event, scene: aspect_name(scene, event.aspect),
    whose=lambda event, scene: whose(scene, event.aspect),
    weapon=lambda event, scene: weapon_name(scene, event.weapon),
    zone=lambda event, scene: zone_name(scene, event.zone),
    poison=lambda event, scene: scene.word("poisons", scene.row(Poison, event.poison).name),
    limit=lambda event, scene: spoken(Limit(event.limit)),
    shove=lambda event, scene: SHOVES[event.result],
    new_dice=lambda event, scene: dice_of(scene),
    rung=lambda event, scene: rung(event.total),
)


def shifts(count: int) -> str:
    return f"{count} shift{'s' * (count != 1)}"


def dice_of(scene: Scene) -> str:
    return f"[{' '.join(FACES[die.face] for die in scene.dice)}]"


def summed(scene: Scene, total: int, *parts: str) -> str:
    return f"{', '.join(filter(None, [*parts, scene.show_modifiers()]))} = {total} ({rung(total)})"


def outcome(effort: int, against: int, damage: int) -> str:
    capped = f", capped at {damage}" if 0 < damage < effort - against else ""
    result = shifts(effort - against) + capped if damage else "no effect"
    return f"{effort} against {against}: {result}."


def skill_name(scene: Scene, skill: int) -> str:
    if skill < len(Skill):
        return spoken(Skill(skill))
    return scene.word("skills", skill - len(Skill)).replace("_", " ")


@NARRATOR.tells
def effort(note: notes.Effort, scene: Scene) -> str:
    why = PURPOSES.get(scene.purpose, f"for {scene.purpose}")
    why = "" if scene.purpose in EVIDENT else f" {why}"
    roll = summed(
        scene, note.total, f"{skill_name(scene, note.skill).title()} {note.rating}", dice_of(scene)
    )
    return f"{scene.name(note.who)} rolls{why}: {roll}."


@NARRATOR.tells
def defense_held(note: notes.DefenseHeld, scene: Scene) -> str:
    roll = summed(scene, note.total, f"Defense {note.rating}", f"this round's dice {note.dice:+}")
    return f"{scene.name(note.who)} defends: {roll}."


@NARRATOR.tells
def unrolled(note: notes.Unrolled, scene: Scene) -> str:
    base = f"{'no defense' if note.defenseless else 'quality'} {note.rating}"
    return f"{scene.name(note.who)} does not roll: {summed(scene, note.total, base)}."


@NARRATOR.tells
def measured(note: notes.Measured, scene: Scene) -> str:
    over = note.effort - note.difficulty
    result = f"success with {shifts(over)}" if over >= 0 else f"failure by {-over}"
    return f"{note.effort} against {note.difficulty}: {result}."


@NARRATOR.tells
def chose(note: Chose, scene: Scene) -> str | None:
    choice, name = note.choice, scene.name(note.who)
    target = scene.name(choice.target)
    if choice.move == Move.ATTACK and choice.option != NOTHING:
        return f"{name} attacks {target} with {weapon_name(scene, choice.option)}."
    if choice.move == Move.SPRINT:
        return f"{name} sprints for {zone_name(scene, choice.option)}."
    if choice.move == Move.MANEUVER:
        aim = "for an opening" if choice.target == NOBODY else f"on {target}"
        return f"{name} maneuvers {aim}."
    if choice.move in DEEDS:
        return f"{name} {DEEDS[Move(choice.move)].format(target=target)}."
    return None


@NARRATOR.tells
def declared(event: defense.Declared, scene: Scene) -> str | None:
    if event.full_defense:
        return f"{scene.name(event.who)} declares Full Defense."
    if event.target == NOBODY:
        return None
    return f"{scene.name(event.who)} declares against {scene.name(event.target)}."


@NARRATOR.tells
def avoided(event: defense.Avoided, scene: Scene) -> str | None:
    if event.count == 1 or scene.row(Character, event.who).quality:
        return None
    name, attacker = scene.name(event.who), scene.name(event.attacker)
    return f"{name} faces {attacker} as well: {event.count} assailants."


@NARRATOR.tells
def attack(event: attacks.Attack, scene: Scene) -> str:
    return outcome(event.effort, event.defense, event.shifts)


@NARRATOR.tells
def social_attack(event: attacks.SocialAttack, scene: Scene) -> str | None:
    """Where nobody rolls to resist, the effort is told against their `resistance` instead."""
    target, rules = scene.row(Character, event.target), scene.row(HouseRules)
    is_minor = target.tracks[Track.SOCIAL] == 1 and rules.intimidation_spreads
    if not event.defense and (target.quality or (is_minor and event.skill == Skill.INTIMIDATION)):
        return None
    return outcome(event.effort, event.defense, event.shifts)


@NARRATOR.tells
def poisoned(event: attacks.Poisoned, scene: Scene) -> str:
    poison = scene.row(Poison, event.poison)
    name = f"{scene.word('poisons', poison.name)} (Strength {poison.strength})"
    effect = f"a blow of {shifts(event.shifts)}" if event.shifts else "no effect"
    return f"{scene.name(event.who)} is dosed with {name}: {effect}."


@NARRATOR.tells
def alarm_raised(event: attacks.AlarmRaised, scene: Scene) -> str | None:
    heard = any(character.hears_shots for character in scene.rows[Character])
    return "The shot is heard far off." if heard else None


@NARRATOR.tells
def moved(event: zones.Moved, scene: Scene) -> str:
    verb = "moves" if scene.row(Presence, event.who).status == Status.STANDING else "is carried"
    return f"{scene.name(event.who)} {verb} to {zone_name(scene, event.zone)}."


@NARRATOR.tells
def progressed(event: zones.Progressed, scene: Scene) -> str:
    heading = event.position.heading
    goal = "get away" if heading == zones.OUTSIDE else f"reach {zone_name(scene, heading)}"
    made = f"{event.position.progress} of the {shifts(event.needed)}"
    return f"{scene.name(event.who)} has {made} needed to {goal}."


@NARRATOR.tells
def block_set(event: zones.BlockSet, scene: Scene) -> str:
    block = event.block
    what = f"{'words' if block.track == Track.SOCIAL else 'blows'} at {scene.name(block.ward)}"
    what = "the way out of the zone" if block.ward == NOBODY else what
    return f"{scene.name(event.who)} blocks {what}, at {block.effort}."


def takes(event: stress.Hit | stress.MinionsHit, scene: Scene) -> str:
    """A weapon has just been named."""
    cause = scene.word("causes", event.cause)
    why = "" if cause in scene.names.get("weapons", ()) else f" from {cause}"
    return f"{scene.name(event.who)} takes {event.points}{why}"


@NARRATOR.tells
def hit(event: stress.Hit, scene: Scene) -> str:
    size = scene.row(Character, event.who).tracks[event.track]
    box = f"{event.track.name.title()} box {event.box} of {size}"
    if scene.row(HouseRules).stress_mode == StressMode.SOTC and event.severity != Severity.STRESS:
        box = f"past the last {event.track.name.title()} box"
    result = f", a {spoken(event.severity)} consequence"
    result = {Severity.STRESS: "", Severity.DONE: ", done"}.get(event.severity, result)
    rolled_up = (
        scene.row(HouseRules).stress_mode != StressMode.CUMULATIVE and event.box > event.points
    )
    return f"{takes(event, scene)}: {box}{' (the next free)' * rolled_up}{result}."


@NARRATOR.tells
def minions_hit(event: stress.MinionsHit, scene: Scene) -> str:
    damaged = f", and {event.damage} on the next" if event.damage else ""
    return f"{takes(event, scene)}: {event.lost} out{damaged}."


@NARRATOR.tells
def scattered(event: stress.Scattered, scene: Scene) -> str:
    resistance = scene.row(Character, event.who).resistance
    fleeing = f"{event.points or 'none'} of {scene.name(event.who)} run{'s' * (event.points == 1)}"
    cause = scene.word("causes", event.cause)
    return f"{event.effort} against resistance {resistance}: {fleeing} from {cause}."


@NARRATOR.tells
def cowed(note: notes.Cowed, scene: Scene) -> str:
    resistance = scene.row(Character, note.who).resistance
    result = "enough" if note.effort >= resistance else "no effect"
    return f"{note.effort} against {scene.whose(note.who)} resistance {resistance}: {result}."


@NARRATOR.tells
def thinned(event: Thinned, scene: Scene) -> str:
    left = scene.row(Character, event.who).members - scene.row(stress.Mob, event.who).lost
    return f"{scene.name(event.who)} is down to {left}."


@NARRATOR.tells
def conceded(event: stress.Conceded, scene: Scene) -> str:
    spared = {Severity.STRESS: "taking stress", Severity.DONE: "being done"}.get(
        event.spared, f"taking a {spoken(event.spared)} consequence"
    )
    return f"{scene.name(event.who)} concedes, in place of {spared}."


@NARRATOR.tells
def aspect_placed(event: aspects.AspectPlaced, scene: Scene) -> str | None:
    if event.by == NOBODY:
        return None
    holder = whose(scene, event.aspect)
    holder = holder if event.holder < scene.count(Combatant) else holder.capitalize()
    aspect = f'"{aspect_name(scene, event.aspect)}"{" (fragile)" * event.fragile}'
    return f"{holder} now has {aspect}, with a free tag for {scene.name(event.by)}."


@NARRATOR.tells
def invoked(event: aspects.Invoked, scene: Scene) -> str:
    aspect = f'"{aspect_name(scene, event.aspect)}"'
    own = event.holder == event.who
    deed = f"invokes {aspect}" if own else f"tags {aspect} on {whose(scene, event.aspect)}"
    gain = f"+{event.bonus}, for {event.total}" if event.bonus else "a reroll"
    return f"{scene.name(event.who)} {deed} ({'a fate point' if event.price else 'free'}): {gain}."
