"""Goals, routs, reinforcements and draws, which every system shares."""

import pytest
from attrs import evolve

from events.core.clock import BattleEnded, Clock, Ending
from events.core.roster import NOBODY, Goal, Presence, Side, Status
from events.core.turns import InitiativeSet, TurnStarted
from sim import load, run
from sim.engine.battle import finish
from sim.engine.combatants import set_status, thin
from sim.engine.ending import outcome
from tests.support.duel import duel
from tests.support.scripted import ScriptedTable, of_kind

RED, BLUE = 0, 1
UNHURTABLE, DEADLY = {"armor_class": 99}, {"to_hit": 50, "damage_bonus": 100, "armor_class": 99}


def played(document):
    table = ScriptedTable(document)
    finish(table)
    return table


def end_of(table):
    clock = table.row(Clock)
    return clock.winner, clock.ending, clock.round


def test_a_fight_is_a_draw_after_max_rounds():
    assert end_of(played(duel(UNHURTABLE, UNHURTABLE, max_rounds=4))) == (NOBODY, Ending.TIME, 4)


def test_a_side_wins_by_surviving_its_rounds():
    table = played(duel(UNHURTABLE, UNHURTABLE, sides={"blue": {"goal": "survive 3"}}))
    assert end_of(table) == (table.scenario.sides.index("blue"), Ending.SURVIVAL, 3)


def test_the_dead_do_not_survive():
    sides = {"red": {}, "blue": {"goal": {"survive": 1}}}
    assert end_of(played(duel(DEADLY, sides=sides))) == (RED, Ending.DEFEAT, 1)


def test_two_goals_reached_at_once_are_a_draw():
    sides = {"red": {"goal": "survive 2"}, "blue": {"goal": "survive 2 rounds"}}
    assert end_of(played(duel(UNHURTABLE, UNHURTABLE, sides=sides))) == (NOBODY, Ending.MUTUAL, 2)


@pytest.mark.parametrize(("breaks_at", "dead"), [("50%", 3), (2, 2), (0.2, 1)])
def test_a_side_runs_when_it_has_lost_enough(breaks_at, dead):
    table = played(duel(DEADLY, {"count": 5}, sides={"red": {}, "blue": {"breaks_at": breaks_at}}))
    assert end_of(table) == (RED, Ending.ROUT, dead)
    fates = [presence.status for presence in table.state[Presence][1:]]
    assert sorted(fates) == [Status.DEAD] * dead + [Status.FLED] * (5 - dead)


def test_a_groups_members_count_toward_breaking():
    table = ScriptedTable(
        duel(UNHURTABLE, {"count": 2}, sides={"red": {}, "blue": {"breaks_at": 1}})
    )
    table.steps(1)
    thin(table, 1, 1)
    table.steps(1)
    assert end_of(table)[:2] == (RED, Ending.ROUT)


def test_a_side_escapes_once_all_who_stand_are_away():
    scenario = load(duel(blue={"count": 3}))
    red, blue = scenario.state[Side]
    fleeing = {**scenario.state, Side: (red, evolve(blue, goal=Goal.ESCAPE))}
    table = ScriptedTable(evolve(scenario, state=fleeing))
    set_status(table, 1, Status.ESCAPED)
    set_status(table, 2, Status.DEAD)
    assert outcome(table).ending == Ending.UNDECIDED
    set_status(table, 3, Status.ESCAPED)
    assert outcome(table) == BattleEnded(BLUE, Ending.ESCAPE)


def test_a_surrender_is_reported_as_one():
    table = ScriptedTable(duel())
    set_status(table, 1, Status.SURRENDERED)
    assert outcome(table) == BattleEnded(RED, Ending.SURRENDER)


def test_reinforcements_join_in_their_round_and_keep_their_side_in_the_fight():
    document = duel(DEADLY)
    document["combatants"]["late"] = {"side": "blue", "arrives": 3, "initiative": 9}
    table = played(document)
    assert end_of(table) == (RED, Ending.DEFEAT, 3)
    turns = [(turn.round, turn.who) for turn in of_kind(TurnStarted, table.log)]
    assert turns == [(1, 0), (2, 0), (3, 2), (3, 0)]


def test_a_newcomer_does_not_reshuffle_those_who_tied():
    document = duel({**UNHURTABLE, "count": 4}, {**UNHURTABLE, "count": 4}, max_rounds=2)
    document["combatants"]["late"] = {"side": "blue", "arrives": 2, **UNHURTABLE}
    turns = of_kind(TurnStarted, played(document).log)
    first, second = ([turn.who for turn in turns if turn.round == round] for round in (1, 2))
    assert second == [*first, 8]


def test_a_new_initiative_takes_effect_next_round():
    table = ScriptedTable(duel(UNHURTABLE, UNHURTABLE, max_rounds=2))
    table.steps(3)
    table.emit(InitiativeSet(RED, -5))
    finish(table)
    assert [turn.who for turn in of_kind(TurnStarted, table.log)] == [RED, BLUE, BLUE, RED]


def test_tied_initiative_goes_by_luck_not_by_the_file():
    tied = duel(DEADLY | {"initiative": 0, "armor_class": 0}, DEADLY | {"armor_class": 0})
    assert run(tied, 1_000_000, engine="compiled").sides["red"].rate == pytest.approx(
        0.5, abs=0.002
    )
