"""Rolls told die by die: the pool, why, the faces, the net symbols, and what they bought."""

from collections.abc import Sequence
from typing import Any

from events.vehicles import notes
from events.vehicles.damage import Fault
from events.vehicles.gunnery import Attack
from events.vehicles.notes import Checked, Move, Pool, Reason
from events.vehicles.sheets import Ship, Skill
from sim.plugin import NOBODY, Narrator, Scene, spoken
from sim.plugin.play import Rolled
from sim.systems.vehicles.loading.notation import pool_text
from sim.systems.vehicles.narration.figures import details, gun_name
from sim.systems.vehicles.rules.criticals import fault_for
from sim.systems.vehicles.rules.dice import FACES

NARRATOR = Narrator()
COLOUR_NAMES = ("yellow", "green", "blue", "red", "purple", "black")
OTHER_SYMBOLS = ("advantage", "threat", "triumph", "despair")
REASONS = {spoken(reason): reason for reason in Reason}
#: What a purchase is called, where its move's name would not do.
PURCHASES = {
    Move.EXTRA_HIT: "an extra hit",
    Move.CRITICAL: "a critical",
    Move.GUIDE: "a guided attack as the round ends",
    Move.BOOST_NEXT_ALLY: "a boost die for the side's next check",
    Move.BOOST_ALLY: "a boost die for one of the side",
    Move.HINDER_TARGET: "a setback die for the target",
    Move.UPGRADE_ALLY: "an upgrade for one of the side",
    Move.ENDANGER_TARGET: "a harder check for the target",
    Move.STRAIN_SHIP: "strain on the ship that rolled",
    Move.LOSE_SPEED: "the ship that rolled loses speed",
    Move.LOSE_BENEFIT: "the roller loses a maneuver's benefit",
    Move.FREE_MANEUVER: "a free maneuver",
    Move.FREE_PILOT_MANEUVER: "a free Pilot maneuver",
    Move.OVERLOAD: "strain on the target",
    Move.DISABLE_COMPONENT: "a component disabled, in place of damage",
    Move.DESTROY_COMPONENT: "a component destroyed, in place of damage",
    Move.WEAPON_OFFLINE: "the weapon fails",
    Move.COLLISION: "a collision",
    Move.OPPONENT_MANEUVER: "a free maneuver",
    Move.BOOST_TARGET: "a boost die",
    Move.HINDER_ACTION: "a setback die",
    Move.SLOT_LAST: "the slot moves to last place",
    Move.ENDANGER_CHECK: "a harder next check",
}


def modifier_text(name: str, amount: int) -> str:
    """A Reason's group of ten gives its unit. Any other penalty is a condition's setback die."""
    unit = REASONS[name] // 10 if name in REASONS else None
    if name.startswith("target's ") and unit is None:  # a talent
        unit = 4
    if unit == 0:
        return f"{name} {amount}p"
    if unit in (3, 4):
        kind = "difficulty " * (unit == 4) + ("upgrade" if unit == 3 or amount > 0 else "downgrade")
        return f"{name} {abs(amount)} {kind}{'s' * (abs(amount) > 1)}"
    return f"{name} {abs(amount)}{'b' if (amount > 0) == (unit is not None) else 'k'}"


def kinds_of(pool: Pool) -> list[int]:
    return [kind for kind, count in enumerate(vars(pool).values()) for _ in range(count)]


def faces(dice: Sequence[Rolled], told: Any) -> list[tuple[str, str]]:
    if not isinstance(told, Checked):
        return [(f"d{die.sides}", str(die.face)) for die in dice]
    shown = zip(kinds_of(told.pool), dice, strict=False)
    return [(COLOUR_NAMES[kind], FACES[kind][die.face - 1]) for kind, die in shown]


NARRATOR.says({Attack: lambda event: "A hit." if event.successes > 0 else "A miss."})


def skill_name(scene: Scene, skill: int) -> str:
    return spoken(Skill(skill)) if skill < len(Skill) else scene.word("skills", skill - len(Skill))


@NARRATOR.tells
def gathered(note: notes.Gathered, scene: Scene) -> str:
    reasons = [f"characteristic {note.characteristic}", f"rank {note.rank}"]
    skill = f"{skill_name(scene, note.skill).capitalize()} for {scene.purpose}"
    if scene.purpose == "guided attack":
        reasons, skill = [f"guided {note.characteristic}g"], "for the guided shot"
    if scene.purpose == "second try":
        return f"{scene.name(note.who)} rolls the same dice again, {pool_text(note.pool)}."
    reasons += [modifier_text(*each) for each in scene.modifiers]
    return f"{scene.name(note.who)} rolls {skill}: {pool_text(note.pool)} ({', '.join(reasons)})."


@NARRATOR.tells
def checked(result: Checked, scene: Scene) -> str:
    shown: dict[str, list[str]] = {}
    for colour, face in faces(scene.dice, result):
        shown.setdefault(colour, []).append(face)
    count = abs(result.successes)
    one, many = ("failure", "failures") if result.successes < 0 else ("success", "successes")
    net = [f"{count} {one if count == 1 else many}"]
    net += [f"{number} {name}" for name in OTHER_SYMBOLS if (number := getattr(result, name))]
    dice = ", ".join(f"{colour} [{' '.join(each)}]" for colour, each in shown.items())
    told_later = scene.purpose in ("initiative", "task") or "attack" in scene.purpose
    failed = result.successes <= 0 and not told_later
    whose = f"{scene.name(result.who)}'s {scene.purpose} roll"
    return f"Faces: {dice}. Net: {', '.join(net)} on {whose}.{' It fails.' * failed}"


@NARRATOR.tells
def firing(note: notes.Firing, scene: Scene) -> str:
    who, gun = scene.name(note.who), gun_name(scene, note.gun)
    deed = f"{who}'s {gun} comes round again" if note.guided else f"{who} fires the {gun}"
    return f"{deed} at {scene.name(note.target)}, {spoken(note.zone)} zone."


@NARRATOR.tells
def spent(note: notes.Spent, scene: Scene) -> str:
    move = Move(note.choice.move)
    price = details(scene, note.who, note.choice)
    bought = PURCHASES.get(move, spoken(move))
    if move == Move.STRAIN_SHIP and scene.row(Ship, note.choice.target).minions:
        bought = "a setback die, as minions take no strain"
    return f"{scene.name(note.who)} spends {price}: {bought}."


@NARRATOR.tells
def struck(note: notes.Struck, scene: Scene) -> str:
    armor = max(0, note.armor - note.breach)
    breach = f" ({note.armor} less Breach {note.breach})" * (note.breach > 0)
    through = max(0, note.damage + note.successes - armor)
    times = f", {note.hits} times" * (note.hits > 1)
    kind = "Blast" if note.blast else "Damage"
    return f"{kind} {note.damage} + {note.successes} - armor {armor}{breach} = {through}{times}."


@NARRATOR.tells
def critical_rolled(result: notes.CriticalRolled, scene: Scene) -> str:
    modifiers = f" ({scene.show_modifiers()})" * bool(scene.modifiers)
    fault = Fault(fault_for(result.total))
    name = spoken(fault) if fault else "no effect"
    victim = f" for {scene.name(result.target)}" * (result.target != NOBODY)
    whose = f"rolled by {scene.name(result.who)}{victim}"
    return f"Critical: {scene.show_dice()}{modifiers}, total {result.total}, {whose}: {name}."
