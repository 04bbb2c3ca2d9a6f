"""`modifier`, `check` and `allow`: rulings about rolls."""

import re

from events.conditions.sheets import ConditionRules
from events.conditions.struggles import Struggle
from events.core.marks import Labelled, Remarked
from events.core.notes import Chose, SharedPurpose, SharedReason
from events.records import evolve
from sim.conditions.ruled import hold_ruling
from sim.interface.referee import FreeCheck
from sim.interface.words import IllegalError, Words, split, whole_number
from sim.keys.spelling import quote
from sim.play.language.clauses import Clause, Part, read_line
from sim.play.language.phrases import meaningful, stems
from sim.play.rulings.ruling import Ruling

LARGEST_MODIFIER, HARDEST = 20, 200
WITH_ACTION = re.compile(
    r"\b(?:(without|no)|with|as|takes|costs|using) (?:(?:an|the|his|her|their) )?action\b|\b(free)$"
)


def modifier(ruling: Ruling, words: Words) -> None:
    """A signed number is in the system's own unit, as narration shows it."""
    ruling.need_conditions()
    who, rest = ruling.actor(words)
    rules, units = ruling.table.row(ConditionRules), dict(ruling.referee.modifier_units)
    amount = whole_number(rest[0]) if rest else None
    if not amount or abs(amount) > LARGEST_MODIFIER:
        unit = next(iter(units), "penalty")
        raise IllegalError(f"write: modifier NAME +2 {unit}s, REASON; from 1 to {LARGEST_MODIFIER}")
    sign = 1 if rules.penalty > 0 else -1
    plain = next(iter(units.values()), 1)
    units |= {"penalty": sign, "bonus": -sign}
    reason, unit = (
        rest[1:],
        next((each for each in units if rest[1:] and each in stems(rest[1])), ""),
    )
    if unit:
        reason = rest[2:][rest[2:3] in (("die",), ("dice",)) :]
    amount = (abs(amount) if unit in ("penalty", "bonus") else amount) * units.get(unit, plain)
    held = ruling.table.row(Struggle, who).ruled
    occasion = ruling.occasion
    dice = occasion.dice.get(who, 0)
    hold_ruling(
        ruling.table,
        who,
        evolve(held, modifier=held.modifier + amount, step=occasion.step, dice=dice),
    )
    label = " ".join(reason[reason[:1] == ("for",) :]) if not held.modifier else "rulings"
    ruling.table.note(Labelled(who, SharedReason.RULING, label or "ruling"))


def takes_action(words: Words) -> bool:
    found = WITH_ACTION.search(" ".join(words))
    return bool(found and not any(found.groups()))


def check(ruling: Ruling, words: Words) -> None:
    who, rest = ruling.actor(words)
    skill = split(WITH_ACTION.sub("", " ".join(rest)))
    difficulty = whole_number(skill[-1]) if skill else None
    if difficulty is not None:
        skill = tuple(
            word for word in skill[:-1] if word not in ("against", "vs", "difficulty", "at")
        )
    if not skill or abs(difficulty or 0) > HARDEST:
        raise IllegalError("write: check NAME SKILL [against NUMBER] [with an action]")
    request = FreeCheck(who, " ".join(skill), difficulty, ruling.log.scenario().setup())
    ruling.table.note(Labelled(who, SharedPurpose.CHECK, request.skill))
    told: list[str] = []
    ruling.roll(lambda table: told.append(ruling.referee.check(table, request)), dice_of(ruling))
    if told[-1]:
        ruling.table.note(Remarked(told[-1]))
    if takes_action(rest) and not ruling.referee.spend_action(ruling.table, who):
        ruling.need_conditions()
        held, occasion = ruling.table.row(Struggle, who).ruled, ruling.occasion
        hold_ruling(
            ruling.table, who, evolve(held, busy=True, step=occasion.step, entries=occasion.taped)
        )


def dice_of(ruling: Ruling) -> list[Clause]:
    pieces = filter(split, ruling.text.split(";")[1:])
    clauses = [each for piece in pieces for each in read_line(ruling.lexicon, piece)]
    if wrong := [each for each in clauses if each.part is not Part.DICE]:
        raise IllegalError(f"{quote(wrong[0].text)} is no roll")
    return clauses


def allow(ruling: Ruling, words: Words) -> None:
    """An attack that the rules would not offer: out of turn, out of range, or one too many."""
    who, rest = ruling.actor(words)
    lexicon, table = ruling.lexicon, ruling.table
    reading = next((each for each in lexicon.moves.readings(rest) if each.move == "attack"), None)
    named = next(lexicon.combatants.within(reading.rest), None) if reading else None
    if reading is None or named is None or len(named.meant) > 1:
        raise IllegalError("write: allow NAME attack TARGET [WEAPON]; ROLL; ROLL")
    target, weapon = (
        named.meant[0],
        meaningful(reading.rest[: named.start] + reading.rest[named.end :]),
    )
    arms = ruling.referee.arms(table, ruling.scene, who)
    fitting = [
        at
        for at, arm in enumerate(arms)
        if set(weapon) <= set(split(arm.name)) and reading.use in (None, arm.use)
    ]
    if target == who or ((arms or weapon) and not fitting):
        raise IllegalError("name another combatant, and a weapon", [arm.name for arm in arms])
    arm = min(fitting, key=lambda at: bool(arms[at].trouble), default=0)
    attacked: list[bool] = []
    ruling.roll(
        lambda on: attacked.append(ruling.referee.attack(on, who, target, arm)),
        dice_of(ruling),
        target,
    )
    choices = (each.choice for each in ruling.table.log if type(each) is Chose)
    if not attacked[-1] and target not in (choice.target for choice in choices):
        raise IllegalError(f"{ruling.name(who)} has no way to attack {ruling.name(target)}")
