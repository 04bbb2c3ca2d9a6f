"""What the goals change in greedy's defense, blocks and bids."""

import pytest

from events.core.clock import RoundStarted
from events.core.notes import Chose
from events.fate.aspects import PointSpent
from events.fate.defense import Declared
from events.fate.notes import Move
from events.fate.sheets import Track
from sim.systems.fate.ai.barring import barring_worth
from sim.systems.fate.ai.defending import protecting_worth
from sim.systems.fate.rules.declaring import declare
from tests.support.scripted import of_kind
from tests.systems.fate.stage import (
    BLUE,
    LINE,
    RED,
    after_two_assailants,
    attack,
    avoids_red,
    play,
    skills,
    stage,
)

ALLY = 2


@pytest.mark.parametrize(("goal", "protects"), [("hold west 2", False), ("defeat ally", True)])
def test_an_ally_is_protected_when_hunted_and_not_for_standing_in_a_place(goal, protects):
    others, sides = {"ally": {"side": "red"}}, {"blue": {"goal": goal}}
    table = stage(skills(might=4), skills(melee=3), others=others, zones=LINE, sides=sides)
    assert (protecting_worth(table, RED, ALLY, Track.HEALTH) > 0) == protects


def test_a_ward_who_is_free_to_fight_is_worth_less_protecting_than_a_busy_one():
    def worth(goal, fails_if):
        sides = {"red": {"goal": goal}, "blue": {"goal": "defeat ally", "fails_if": fails_if}}
        others = {"ally": {"side": "red"}}
        table = stage(skills(might=4), skills(melee=3), others=others, zones=LINE, sides=sides)
        return protecting_worth(table, RED, ALLY, Track.HEALTH)

    hiding, running = worth("defeat", ["round 3"]), worth("reach far with ally", [])
    assert min(hiding, running) > 4 * worth("defeat", []) > 0


@pytest.mark.parametrize(("round", "covers_up"), [(1, False), (4, False), (5, True)])
def test_one_who_can_fight_keeps_full_defense_for_the_last_two_rounds(round, covers_up):
    table = stage(skills(melee=4), skills(defense=1), sides={"red": {"goal": "survive 6"}})
    table.emit(RoundStarted(round))
    declared = of_kind(Chose, play(table, declare, RED))[0].choice
    assert (declared.move == Move.FULL_DEFENSE) == covers_up


@pytest.mark.parametrize(
    ("sides", "avoids"),
    [
        ({}, False),
        ({"blue": {"goal": "survive 6"}}, True),
        ({"red": {"goal": "defeat blue"}}, True),
        ({"blue": {"goal": "reach far"}}, True),
    ],
)
def test_one_who_has_to_last_avoids_even_the_last_assailant(sides, avoids):
    others = {"ally": {"side": "red", "count": 2}}
    table = stage(skills(melee=4), skills(defense=2), others=others, zones=LINE, sides=sides)
    after_two_assailants(table, 0)
    for ally in (2, 3):
        table.emit(Declared(ally, BLUE, False))
    assert avoids_red(table) == avoids


def test_it_is_worth_more_to_hold_up_one_who_wins_by_arriving():
    def worth(goal):
        others, sides = {"ally": {"side": "red"}}, {"blue": {"goal": goal}}
        return barring_worth(stage(skills(might=4), others=others, zones=LINE, sides=sides), RED)

    assert worth("reach far") > 5 * worth("hold far 1") > 0


def test_a_point_goes_on_a_hunted_foe_however_harmless_beside_their_guards():
    def spent(guards_skill):
        others = {"guard": {"side": "blue", "count": 2, **skills(melee=guards_skill)}}
        hunter = {"fate_points": 1, **skills(melee=3)}
        table = stage(hunter, others=others, sides={"red": {"goal": "defeat blue"}})
        return len(of_kind(PointSpent, attack(table, 0, 0)))

    assert spent(6) == spent(0) == 1
