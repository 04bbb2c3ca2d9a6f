"""Roll-and-keep at the table: every die, every modifier, and what was needed."""

from collections.abc import Sequence
from typing import Any

from events.rollkeep import notes
from events.rollkeep.movement import Moved, Placed, Position
from events.rollkeep.nerves import FearMet, Provoked, Surprised, TurnLostToSurprise, Unfroze
from events.rollkeep.notes import THRESHOLD_REASONS, Dice, Move, Purpose, Reason, Spot
from events.rollkeep.sheets import (
    ENDLESS,
    NO_SKILL,
    Ability,
    Check,
    Fighter,
    Knack,
    Options,
    Weapon,
)
from events.rollkeep.stances import Aimed, Dodged
from events.rollkeep.weapons import Attack, Drew, Magazine, Reloaded
from events.rollkeep.wounds import Band, BandChanged, Body, Tired, Treated, Wounded
from sim.plugin import NOBODY, Narrator, Presence, Scene, Status, spoken
from sim.plugin.play import Rolled
from sim.plugin.space import Area, grid_distance, grid_gap
from sim.systems.rollkeep.loading.notation import show_pool, show_shift
from sim.systems.rollkeep.narration.figures import describe_band, weapon_name
from sim.systems.rollkeep.rules.dice import D10

NARRATOR = Narrator()
OF_THE_THRESHOLD = {spoken(reason) for reason in THRESHOLD_REASONS}
SPOTS = {Spot.BODY: "", Spot.LIMB: " in a limb", Spot.HEAD: " in the head"}
ATTEMPTS = {
    Move.GRAPPLE: "tries to grapple {}",
    Move.THROW: "tries to throw {}",
    Move.TREAT: "sees to the wounds of {}",
}
#: Events that are told in the same words every time.
DEEDS = {
    Aimed: "takes aim",
    Dodged: "dodges until their next turn",
    notes.Thrown: "is thrown, for unarmed damage",
    notes.BledFreely: "has hemophilia",
    notes.Exhausted: "has more fatigue than Endurance",
    Surprised: "is surprised",
    Unfroze: "shakes off the paralysis",
    Provoked: "has been attacked, and will now fight back",
    Tired: "tires as the fight goes on: fatigue {body.fatigue}",
    Treated: "recovers {wounds}, and has {body.wounds} left",
}
RESISTANCES = {
    Purpose.GRAPPLE: "slips the hold",
    Purpose.THROW: "is not thrown",
    Purpose.STEALTH: "is not surprised",
}


def chains_of(thrown: Sequence[Rolled], dice: Dice) -> list[str]:
    """`[10+3]`, `[9]`, `6`, `2`: highest first, with the kept dice in brackets."""
    chains: list[list[int]] = []
    for die in thrown:
        if chains and chains[-1][-1] == D10 and dice.explodes:
            chains[-1].append(die.face)
        else:
            chains.append([die.face])
    shown = ["+".join(map(str, chain)) for chain in sorted(chains, key=sum, reverse=True)]
    return [f"[{chain}]" for chain in shown[: dice.kept]] + shown[dice.kept :]


def faces(thrown: Sequence[Rolled], told: object) -> Sequence[tuple[str, str]]:
    """A chain is shown as the one die that it is."""
    if isinstance(told, notes.Tested | notes.Scored | notes.AttackRolled | notes.AmountRolled):
        return [("d10", chain) for chain in chains_of(thrown, told.dice)]
    return [(f"d{die.sides}", str(die.face)) for die in thrown]


def dice_modifiers(scene: Scene) -> list[str]:
    shifts: list[tuple[str, int, int]] = []
    for reason, amount in scene.modifiers:
        if reason == spoken(Reason.KEPT):
            shifts[-1] = (*shifts[-1][:2], amount)
        elif reason not in OF_THE_THRESHOLD:
            shifts.append((reason, amount, 0))
    return [f"{reason} {show_shift(rolled, kept)}" for reason, rolled, kept in shifts]


def show_roll(scene: Scene, basis: str, dice: Dice, total: int) -> str:
    reasons = [basis, *dice_modifiers(scene), *["tens do not explode"] * (not dice.explodes)]
    why = "" if reasons == [show_pool(dice)] else f" ({', '.join(reasons)})"
    chains = " ".join(chains_of(scene.dice, dice)) + (f" +{dice.bonus}" if dice.bonus else "")
    return f"{show_pool(dice)}{why} rolls {chains} = {total}"


def show_test(scene: Scene, knack: int, dice: Dice, total: int) -> str:
    row = scene.row(Knack, knack)
    skill = "resistance" if row.skill == NO_SKILL else scene.word("skills", row.skill)
    basis = f"{Ability(row.ability).name.title()} {row.score} + {skill} {row.rank}"
    return show_roll(scene, basis, dice, total)


def needing(scene: Scene, threshold: int) -> str:
    raises = [(reason, by) for reason, by in scene.modifiers if reason in OF_THE_THRESHOLD]
    parts = [str(threshold - sum(by for _, by in raises)), *(f"{why} {by:+}" for why, by in raises)]
    return f"{threshold} ({', '.join(parts)})" if raises else str(threshold)


def wounds(number: int) -> str:
    return f"{number} wound{'s' * (number != 1)}"


@NARRATOR.tells
def tested(roll: notes.Tested, scene: Scene) -> str:
    margin = roll.total - roll.threshold
    result = (
        f"made by {margin}" if margin > 0 else f"failed by {-margin}" if margin else "just made"
    )
    purpose, task = scene.purpose, roll.knack - scene.row(Fighter, roll.who).knacks - len(Check)
    if task >= 0:
        options, purpose = scene.row(Options), scene.word("tasks", task)
        raises = min(margin // options.raise_step, options.challenges[task].most_raises)
        result += f", with {raises} raise{'s' * (raises > 1)}" * (raises > 0)
    deed = f"{scene.name(roll.who)} rolls for {purpose}, needing {roll.threshold}: {result}"
    return f"{deed}.\n{show_test(scene, roll.knack, roll.dice, roll.total)}."


@NARRATOR.tells
def scored(roll: notes.Scored, scene: Scene) -> str:
    shown = show_test(scene, roll.knack, roll.dice, roll.total)
    return f"{scene.name(roll.who)}, {scene.purpose}: {shown}."


@NARRATOR.tells
def attack_rolled(roll: notes.AttackRolled, scene: Scene) -> str:
    weapon, margin = scene.row(Weapon, roll.weapon), roll.total - roll.threshold
    how = weapon_name(scene, roll.weapon) + ("" if weapon.melee else f", {roll.distance} m")
    deed = f"{scene.name(roll.who)} attacks {scene.name(roll.target)}{SPOTS[roll.spot]} ({how})"
    result = "a miss" if margin < 0 else f"a hit by {margin}" if margin else "just a hit"
    shown = show_test(scene, weapon.knack, roll.dice, roll.total)
    return f"{deed}, needing {needing(scene, roll.threshold)}: {result}.\n{shown}."


@NARRATOR.tells
def amount_rolled(roll: notes.AmountRolled, scene: Scene) -> str:
    shown = show_roll(scene, show_pool(roll.listed), roll.dice, roll.total)
    return f"{scene.purpose.capitalize()} {shown}."


@NARRATOR.tells
def attempted(note: notes.Attempted, scene: Scene) -> str:
    if note.target == note.who:
        return f"{scene.name(note.who)} sees to their own wounds."
    return f"{scene.name(note.who)} {ATTEMPTS[note.move].format(scene.name(note.target))}."


@NARRATOR.tells
def resisted(note: notes.Resisted, scene: Scene) -> str:
    return f"{scene.name(note.who)} {RESISTANCES[note.purpose]}."


@NARRATOR.tells
def attacked(event: Attack, scene: Scene) -> str | None:
    if event.shots and not scene.row(Magazine, event.weapon).shots:
        return f"{scene.name(event.who)}'s {weapon_name(scene, event.weapon)} is spent."
    return None


@NARRATOR.tells
def wounded(event: Wounded, scene: Scene) -> str:
    who, total = scene.name(event.who), scene.row(Body, event.who).wounds
    if not event.points:
        return f"{who}'s armor stops it all."
    armor = f" after armor {event.stopped}" if event.stopped else ""
    cause = scene.word("causes", event.cause)
    by = "" if cause in scene.names["weapons"] else f" from {cause}"
    in_all = f", {total} in all" if total != event.points else ""
    return f"{who} takes {wounds(event.points)}{by}{armor}{in_all}."


@NARRATOR.tells
def band_changed(event: BandChanged, scene: Scene) -> str:
    who = scene.name(event.who)
    if event.band == Band.UNHURT:
        return f"{who} has no wound penalty."
    limit = scene.row(Fighter, event.who).band_limits[event.band - 1]
    return f"{who} is over {wounds(limit)}: {describe_band(scene, event.who)}."


@NARRATOR.tells
def moved(event: Moved, scene: Scene) -> str | None:
    who, other = scene.name(event.who), scene.name(event.other)
    if event.move == Move.FLEE:
        way_out = scene.row(Options).escape_distance
        if event.to.fled >= way_out:
            return f"{who} runs the last {event.metres} m of the way out." if event.metres else None
        if scene.row(Options).bounds != ENDLESS:
            return f"{who} runs {event.metres} m for the edge, to ({event.to.x}, {event.to.y})."
        return f"{who} runs {event.metres} m: {event.to.fled} of the {way_out} m to get away."
    if event.other == NOBODY:
        gap = grid_gap(scene.row(Area, event.place), event.to.at)
        return f"{who} moves {event.metres} m, " + (
            f"with {gap} m to go." if gap else "and is there."
        )
    apart = grid_distance(event.to.at, scene.row(Position, event.other).at)
    way = "toward" if event.move == Move.APPROACH else "away from"
    return f"{who} moves {event.metres} m {way} {other}, now {apart} m off."


def stands(scene: Scene, who: int) -> bool:
    return scene.row(Presence, who).status == Status.STANDING


@NARRATOR.tells
def placed(event: Placed, scene: Scene) -> str | None:
    """A map or a ruling tells of those who go on their own feet."""
    fallen = scene.row(Presence, event.who).status == Status.DOWN
    return f"{scene.name(event.who)} is carried along." if fallen else None


@NARRATOR.tells
def turn_lost(event: TurnLostToSurprise, scene: Scene) -> str | None:
    name = scene.name(event.who)
    return f"{name} loses the turn to surprise." if stands(scene, event.who) else None


def readied(event: Drew | Reloaded, scene: Scene) -> str:
    verb = "draws" if isinstance(event, Drew) else "reloads"
    cost = "as a free action" if event.free else "which takes the action"
    return f"{scene.name(event.who)} {verb} the {weapon_name(scene, event.weapon)}, {cost}."


def did(event: Any, scene: Scene) -> str:
    body, points = scene.row(Body, event.who), wounds(getattr(event, "points", 0))
    return f"{scene.name(event.who)} {DEEDS[type(event)].format(body=body, wounds=points)}."


NARRATOR.lines |= dict.fromkeys(DEEDS, did) | dict.fromkeys((Drew, Reloaded), readied)


@NARRATOR.tells
def fear_met(event: FearMet, scene: Scene) -> str:
    trigger = "this place" if event.source == NOBODY else scene.name(event.source)
    return f"{scene.name(event.who)} has a phobia of {trigger}."
