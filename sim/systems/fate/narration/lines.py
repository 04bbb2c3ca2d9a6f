"""Fate's lines of the table log."""

from events.core.notes import Chose
from events.fate import aspects, attacks, defense, notes, zones
from events.fate.attacks import Shove
from events.fate.notes import Move
from events.fate.sheets import NOTHING, Character, Poison, Track
from sim.plugin import NOBODY, Narrator, Scene, spoken
from sim.systems.fate.narration import aspects as narration_of_aspects
from sim.systems.fate.narration import harm as narration_of_harm
from sim.systems.fate.narration.figures import (
    FACES,
    aspect_name,
    skill_name,
    weapon_name,
    zone_name,
)
from sim.systems.fate.rules.skills import rung

NARRATOR = Narrator()
NARRATOR.lines |= narration_of_aspects.NARRATOR.lines | narration_of_harm.NARRATOR.lines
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
EVIDENT = ("attack", "defense", "push", "maneuver", "read", "sprint", "social attack")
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
    "block": "to block",
    "resist": "to resist",
    "notice poison": "to notice",
    "resist poison": "against the poison",
}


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


@NARRATOR.tells
def effort(note: notes.Effort, scene: Scene) -> str:
    why = PURPOSES.get(scene.purpose, f"for {scene.purpose}")
    why = "" if scene.purpose in EVIDENT else f" {why}"
    roll = summed(scene, note.total, f"{skill_name(note.skill)} {note.rating}", dice_of(scene))
    return f"{scene.name(note.who)} rolls{why}: {roll}."


@NARRATOR.tells
def rerolled(note: notes.Rerolled, scene: Scene) -> str:
    return f"The new dice are {dice_of(scene)}, for {note.total} ({rung(note.total)})."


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
def block_met(note: notes.BlockMet, scene: Scene) -> str:
    return f"{scene.name(note.blocker)}'s block of {note.effort} is in the way."


@NARRATOR.tells
def chose(note: Chose, scene: Scene) -> str | None:
    choice, name = note.choice, scene.name(note.who)
    target = scene.name(choice.target)
    if choice.move == Move.ATTACK and choice.option != NOTHING:
        return f"{name} attacks {target} with {weapon_name(scene, choice.option)}."
    if choice.move == Move.SPRINT:
        return f"{name} sprints for {zone_name(scene, choice.option)}."
    if choice.move == Move.MANEUVER:
        return (
            f"{name} maneuvers {'for an opening' if choice.target == NOBODY else 'on ' + target}."
        )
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
def ignored(event: defense.Ignored, scene: Scene) -> str:
    return f"{scene.name(event.who)} ignores {scene.name(event.attacker)}."


@NARRATOR.tells
def surprised(event: defense.Surprised, scene: Scene) -> str:
    return f"{scene.name(event.who)} is surprised, and has no Defense this round."


@NARRATOR.tells
def compel_accepted(event: defense.CompelAccepted, scene: Scene) -> str:
    compel = f'{scene.name(event.who)} is compelled by "{aspect_name(scene, event.aspect)}"'
    return f"{compel}: a fate point gained, and no {spoken(event.limit)} this round."


@NARRATOR.tells
def compel_refused(event: aspects.CompelRefused, scene: Scene) -> str:
    aspect = aspect_name(scene, event.aspect)
    return f'{scene.name(event.who)} pays a fate point to resist "{aspect}".'


@NARRATOR.tells
def attack(event: attacks.Attack, scene: Scene) -> str:
    return outcome(event.effort, event.defense, event.shifts)


@NARRATOR.tells
def social_attack(event: attacks.SocialAttack, scene: Scene) -> str | None:
    if scene.row(Character, event.target).quality and not event.defense:
        return None
    return outcome(event.effort, event.defense, event.shifts)


@NARRATOR.tells
def pushed(event: attacks.Pushed, scene: Scene) -> str:
    name = scene.name(event.target)
    return f"{event.effort} against {event.defense}: {name} {SHOVES[event.result]}."


@NARRATOR.tells
def poison_served(event: attacks.PoisonServed, scene: Scene) -> str:
    poison = scene.word("poisons", scene.row(Poison, event.poison).name)
    return f"{scene.name(event.who)} is slipped {poison}."


@NARRATOR.tells
def poison_noticed(event: attacks.PoisonNoticed, scene: Scene) -> str:
    return f"{scene.name(event.who)} notices in time."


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
def spin_changed(event: attacks.SpinChanged, scene: Scene) -> str | None:
    return None if event.owner == NOBODY else f"{scene.name(event.owner)} gains spin."


@NARRATOR.tells
def moved(event: zones.Moved, scene: Scene) -> str:
    return f"{scene.name(event.who)} moves to {zone_name(scene, event.zone)}."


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
