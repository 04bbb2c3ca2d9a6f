"""Narration is true and complete, in every bundled fight."""

import re
from functools import cache
from typing import Any, NamedTuple

import pytest

from events.conditions.afflictions import ConditionSet
from events.core.clock import PhaseStarted, RoundClosing, RoundEnded, RoundStarted
from events.core.notes import Chose, Rolled
from events.core.roster import NOBODY, Presence, Status
from events.core.turns import TurnStarted
from events.folding import REDUCERS
from events.records import KINDS, Kind
from sim.report.story import Level, Storyteller
from tests.systems import printed_sums
from tests.systems.bundled import SYSTEMS, battles_of

pytestmark = pytest.mark.parametrize("system", SYSTEMS)
HEADINGS = (RoundStarted, PhaseStarted, TurnStarted, RoundClosing, RoundEnded)
#: How a line gives its own reason.
REASON = re.compile(r"\b(from|for an?|for the|by|because|as|after|starts)\b")
#: How a line says that someone did not choose to move.
UNWILLED = re.compile(r"\b(falls|drops|drifts|thrown|dragged|carried|driven)\b")


class Told(NamedTuple):
    """One event, as it was told."""

    battle: str
    event: Any
    text: str
    earlier: tuple["Told", ...]  # what has been told in this turn or phase
    cause: str  # of harm
    tracks: list[str]  # the names of those that it changed
    moved: bool
    out: bool  # whether the one whom it is about was out before it
    stray_dice: bool

    def __str__(self):
        before = self.earlier[-1].text if self.earlier else ""
        return f"{self.battle}: {type(self.event).__name__}: {self.text!r}, after {before!r}"


def tell(battle):
    system, names = battle.scenario.system, battle.scenario.names
    teller, earlier = Storyteller(system, battle.scenario.state, names), ()
    scene = teller.scene
    for event in battle.events:
        kind, who = type(event), getattr(event, "ship", getattr(event, "who", NOBODY))
        watched = kind in REDUCERS and who != NOBODY
        before = watched and system.figure(scene, who)
        out = who != NOBODY and scene.row(Presence, who).status != Status.STANDING
        waiting = len(scene.dice)
        text = "\n".join(line.text for line in teller.hear(event) if line.level == Level.DEED)
        after = watched and system.figure(scene, who)
        stray = len(scene.dice) < waiting and KINDS[kind] is not Kind.VERDICT
        told = Told(
            battle.label,
            event,
            text,
            earlier,
            cause=names["causes"][event.cause] if KINDS[kind] is Kind.HARM else "",
            tracks=[each.name for each in after.tracks if each not in before.tracks]
            if watched
            else [],
            moved=watched and (before.x, before.y) != (after.x, after.y),
            out=out,
            stray_dice=stray or (kind is Rolled and not scene.purpose),
        )
        earlier = () if kind in HEADINGS else (*earlier, told) if text else earlier
        yield told


@cache
def all_told(system):
    return [told for battle in battles_of(system) for told in tell(battle)]


def assert_none(faults):
    """Shows one fault for each class of event."""
    examples = {(type(told.event), told.cause): str(told) for told in faults}
    assert not examples, "\n".join(examples.values())


def is_change(told):
    return bool(told.tracks) or type(told.event) is ConditionSet


def explains(told):
    """A roll, a note, or an event that is told only to give the reason for the next."""
    return type(told.event) not in REDUCERS or bool(told.cause)


def has_cause(told):
    if not told.text:
        return False
    if REASON.search(told.text):
        return True
    if told.cause:  # its name must be told, and not merely as the name of the track
        text = " ".join(each.text for each in (*told.earlier, told)).lower()
        name = told.cause.lower()
        return name[:5] in text and not any(name in track for track in told.tracks)
    about_it = [each for each in told.earlier[-4:] if explains(each)]
    return bool(about_it)


def test_printed_modifiers_sum_to_the_printed_total(system):
    read = getattr(printed_sums, system)
    sums = [
        (told, total == parts)
        for told in all_told(system)
        for line in told.text.splitlines()
        for total, parts in read(line)
    ]
    assert len(sums) > 500
    assert_none(told for told, right in sums if not right)


def test_every_change_to_a_track_or_condition_has_a_told_cause(system):
    changes = list(filter(is_change, all_told(system)))
    assert len(changes) > 50
    assert_none(told for told in changes if not has_cause(told))


def test_every_die_is_told_with_its_purpose_and_what_it_came_to(system):
    assert_none(told for told in all_told(system) if told.stray_dice)


def test_nobody_who_is_out_chooses_anything(system):
    assert_none(told for told in all_told(system) if told.out and type(told.event) is Chose)


def test_nobody_who_is_out_moves_of_their_own_will(system):
    moves = [told for told in all_told(system) if told.out and told.moved]
    assert_none(told for told in moves if not UNWILLED.search(told.text))
