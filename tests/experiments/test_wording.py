"""How departures from greedy are grouped, and put in words."""

import re

import pytest

from events.core.maps import Motive
from events.core.notes import Choice, SharedMove
from events.core.practice import Cue, Departure
from sim import load
from sim.experiments.verdicts import watching
from sim.experiments.verdicts.differences import as_one, differences_in
from sim.experiments.verdicts.watching import Example, Pick, Sighting, watch
from sim.experiments.verdicts.wording import Advice
from sim.tactics.practised.choosing import retargets
from tests.support.duel import DUEL_FILE
from tests.support.practice import with_odd_habits

ATTACK, APPROACH, RETREAT, WAIT = range(4)
SLOT = SharedMove.TAKE_SLOT
KNIGHT, WOLF = 0, 1
FIRST_ROUND, LATER = (Cue.ROUND, 0), (Cue.ROUND, 1)


def pick(move, target=WOLF, details="", amount=0, **facts):
    return Pick(Choice(move, target, 0, amount), details, **facts)


def walk(motive, foe=WOLF):
    return pick(SharedMove.GO, foe, amount=motive)


def seen(usual, chosen=None, cue=LATER, who=KNIGHT):
    old, new = usual.choice, (chosen or usual).choice
    departure = chosen and Departure(0, old.move, new.move, retargets(old, new))
    offered = frozenset([ATTACK, APPROACH, RETREAT, SharedMove.GO])
    at = Example(0, 0, 0, 1)
    return Sighting(who, at, frozenset([cue]), offered, usual, chosen or usual, departure)


STRIKE, AID = pick(ATTACK), pick(SharedMove.FIRST_AID)


@pytest.mark.parametrize(
    ("sightings", "text"),
    [
        (
            [seen(STRIKE, pick(RETREAT), FIRST_ROUND)],
            "Retreat in the first round, rather than attack.",
        ),
        ([seen(STRIKE, pick(RETREAT), who=WOLF)], "wolf: retreat, rather than attack."),
        (
            [seen(STRIKE, pick(SharedMove.GO_TO, details="gate"))],
            "Head for gate, rather than attack.",
        ),
        (
            [seen(pick(SharedMove.WORK, details="lock"), STRIKE)],
            "Do not work at lock; attack instead.",
        ),
        (
            [seen(pick(SharedMove.GO_TO, details="gate"), pick(SharedMove.GO_TO, details="door"))],
            "Head for door, rather than head for gate.",
        ),
        ([seen(STRIKE, pick(SharedMove.FOLLOW))], "Follow wolf, rather than attack."),
        (
            [seen(STRIKE, pick(SharedMove.CARRY, whom)) for whom in (KNIGHT, WOLF)],
            "Carry someone, rather than attack.",
        ),
        (
            [seen(pick(SharedMove.SHIELD), pick(SharedMove.PUT_DOWN, KNIGHT))],
            "Put down knight, rather than shield wolf.",
        ),
        ([seen(pick(SharedMove.FOLLOW), STRIKE)], "Do not follow wolf; attack instead."),
        ([seen(pick(SLOT), pick(SLOT, KNIGHT))], "Let knight act sooner."),
        (
            [seen(pick(SLOT), pick(SLOT, KNIGHT)), seen(pick(SLOT, KNIGHT), pick(SLOT))],
            "Take turns in another order.",
        ),
        ([seen(AID, STRIKE)], "Do not give first aid; attack instead."),
        ([seen(AID, STRIKE), seen(AID)], "Give first aid less often; attack instead."),
        ([seen(STRIKE, pick(ATTACK, KNIGHT))], "Pick knight when you attack."),
        ([seen(STRIKE, pick(ATTACK, 2, health=-9))], "Pick a weaker target when you attack."),
        (
            [seen(pick(ATTACK, details="axe"), pick(ATTACK, details="bow"))],
            "Attack (bow), rather than attack (axe).",
        ),
        (
            [seen(STRIKE, pick(SharedMove.GO, details="C4 (cover)", amount=Motive.COVER))],
            "Move into cover, rather than attack.",
        ),
        (
            [seen(STRIKE, pick(ATTACK, KNIGHT), FIRST_ROUND)],
            "In the first round, pick knight as you attack.",
        ),
        (
            [seen(walk(Motive.CLOSER), walk(Motive.HIDING, KNIGHT))],
            "Get out of sight, rather than close in.",
        ),
        (
            [seen(walk(Motive.HIDING), walk(Motive.HIDING, KNIGHT))],
            "Get out of sight in other ways.",
        ),
        (
            [seen(walk(Motive.CLOSER), walk(Motive.CLOSER, KNIGHT))],
            "Pick knight when you close in.",
        ),
    ],
)
def test_a_difference_is_told_as_advice(sightings, text):
    (difference,) = differences_in(sightings + [seen(STRIKE)] * 9)
    assert Advice(load(DUEL_FILE.with_name("skirmish.toml")), difference).text == text


@pytest.mark.parametrize(
    ("first", "second", "text"),
    [
        ((RETREAT, WAIT), (ATTACK, RETREAT), "At other times, retreat, rather than attack."),
        ((ATTACK, RETREAT), (RETREAT, ATTACK), "At other times, do not retreat; attack instead."),
        ((ATTACK, RETREAT), (WAIT, ATTACK), "Do not wait; attack instead."),
        ((ATTACK, APPROACH), (ATTACK, RETREAT), "Retreat, rather than attack."),
    ],
)
def test_advice_that_goes_against_earlier_advice_is_for_other_times(first, second, text):
    """Each is greedy's move, and the move that is made."""
    scenario, told = load(DUEL_FILE.with_name("skirmish.toml")), []
    for usual, chosen in (first, second):
        (difference,) = differences_in([seen(pick(usual), pick(chosen))] + [seen(STRIKE)] * 9)
        told.append(Advice(scenario, difference, tuple(told)))
    assert told[1].text == text


def test_joined_habits_that_mostly_keep_greedys_move_are_told_by_what_they_change():
    axe, bow = pick(ATTACK, details="axe"), pick(ATTACK, details="bow")
    sightings = [seen(axe, bow), seen(axe, pick(ATTACK, KNIGHT, "axe")), seen(pick(APPROACH), axe)]
    joined = as_one(differences_in(sightings), sightings)
    advice = Advice(load(DUEL_FILE.with_name("skirmish.toml")), joined)
    assert advice.text == "Attack (bow), rather than attack (axe)."


@pytest.mark.parametrize(
    "name", ["alternity/corridors", "fate/rooftops", "rollkeep/heist", "vehicles/dogfight"]
)
def test_whatever_a_side_does_can_be_told(name, monkeypatch):
    monkeypatch.setattr(watching, "MOST_WATCHED", 1)
    scenario = with_odd_habits(name, max_rounds=9)
    texts = [Advice(scenario, each).text for each in differences_in(list(watch(scenario, 0, 0)))]
    assert texts
    assert all(re.fullmatch(r"\w[^_]*[\w)]\.", text) and "  " not in text for text in texts)
