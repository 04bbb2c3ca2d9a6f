"""The bundled fights reach every rule."""

import pytest

from events.conditions.struggles import RulingHeld
from events.core.marks import Overruled, Rebuilt
from events.core.notes import SharedMove
from events.core.space import Moved
from events.records import KINDS, Kind, tag
from sim.systems.registry import system_named
from tests.systems.bundled import SIGNATURE_EVENTS, SYSTEMS, battles_of

#: Only a game master makes rulings, and only a plug-in keeps a bare position.
NOT_OF_BUNDLED_RULES = {Overruled, RulingHeld, Rebuilt, Moved}


def never_offered(moves, systems):
    offered = {move for name in systems for battle in battles_of(name) for move in battle.offered}
    return [move.name for move in moves if move not in offered]


def never_folded(families, systems):
    battles = [battle for name in systems for battle in battles_of(name)]
    seen = {type(event) for battle in battles for event in battle.events} | NOT_OF_BUNDLED_RULES
    events = [cls for cls, kind in KINDS.items() if kind in (Kind.EVENT, Kind.HARM)]
    own = [cls for cls in events if tag(cls)[0] in families]
    assert own
    return [cls.__name__ for cls in own if cls not in seen]


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_move_is_offered(system):
    assert not (missing := never_offered(system_named(system).vocabulary.moves, [system])), missing


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_event_is_folded(system):
    assert not (missing := never_folded([system], [system])), missing


def test_every_shared_move_is_offered():
    assert not (missing := never_offered(SharedMove, SYSTEMS)), missing


def test_every_shared_event_is_folded():
    assert not (missing := never_folded(["core", "conditions"], SYSTEMS)), missing


def test_the_signature_events_occur_in_ordinary_battles():
    battles = [*battles_of("alternity"), *battles_of("vehicles")]
    ordinary = [each for each in battles if "at random" not in each.label]
    assert {type(event).__name__ for each in ordinary for event in each.events} >= SIGNATURE_EVENTS
