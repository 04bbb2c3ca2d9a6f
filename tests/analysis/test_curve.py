from functools import cache
from itertools import pairwise, product

import pytest
from attrs import evolve

from events import fold_all
from events.core.marks import Change, Overruled, StepBegan
from events.core.notes import Chose, Rolled, Rolling
from events.records import evolve as changed
from sim import BadInputError, fight, load
from sim.analysis.curve import weigh
from sim.analysis.moments import moments_of
from sim.engine.battle import advance
from sim.engine.dice import battle_key
from sim.report.analysis import analyse
from sim.scenario.finding import bundled
from tests.support.cli import battlefold, json_of
from tests.support.duel import FIRST_WINS, duel

#: 4 standard errors of 2,000 rollouts.
NEAR = 0.045
#: The hero fells the wasp with one blow, and dies if the wasp gets one. The ox cannot hit.
WASP_AND_OX = {
    "system": "d20",
    "combatants": {
        "hero": {"side": "hero", "initiative": 9, "to_hit": 20, "tactics": "random"},
        "ox": {"side": "beasts", "hit_points": 50, "to_hit": -20},
        "wasp": {"side": "beasts", "hit_points": 1, "to_hit": 20, "damage_bonus": 50},
    },
}


@cache
def mover_wins(own, other):
    """Exactly, for whoever is about to swing, with so many hit points left on each side."""
    if own <= 0:
        return 0.0
    d8 = range(1, 9)
    blows = [(11 / 20 / 8, 3 + a) for a in d8]
    blows += [(1 / 20 / 64, 3 + a + b) for a, b in product(d8, d8)]
    by_hitting = sum(chance * (1 - mover_wins(other - points, own)) for chance, points in blows)
    by_being_hit = sum(chance * mover_wins(own - points, other) for chance, points in blows)
    return (by_hitting + 0.4 * by_being_hit) / (1 - 0.4 * 0.4)


def first_target(battle):
    chose = next(each for each in battle.events if type(each) is Chose)
    return battle.names["combatants"][chose.choice.target]


def hero_going_for(target):
    battles = (fight(WASP_AND_OX, number) for number in range(50))
    return next(each for each in battles if first_target(each) == target)


def test_the_curve_begins_at_the_exact_chance_and_ends_at_the_result():
    assert mover_wins(20, 20) == pytest.approx(FIRST_WINS)
    battle = fight(duel(), 3)
    curve = weigh(battle)
    assert curve.rollouts >= 2000
    assert curve.points[0].chances == pytest.approx((FIRST_WINS, 1 - FIRST_WINS), abs=NEAR)
    assert curve.points[-1].chances == ((1, 0) if battle.winner == "red" else (0, 1))


@pytest.mark.parametrize("number", range(4))
def test_the_chance_after_each_blow_is_the_exact_one(number):
    battle, checked = fight(duel(), number), 0
    for point in weigh(battle).points:
        die = battle.events[point.end - 1]
        if type(die) is Rolled and die.sides == 8:
            assert battle.events[point.first] == Rolling(die.who, purpose=1)
            blows = [each for each in battle.events[: point.end + 1] if hasattr(each, "points")]
            left = [20 - sum(each.points for each in blows if each.who == who) for who in (0, 1)]
            exact = 1 - mover_wins(left[1 - die.who], left[die.who])
            assert point.chances[die.who] == pytest.approx(exact, abs=NEAR)
            checked += 1
    assert checked >= 2


def test_a_point_inside_a_step_keeps_its_dice_and_rolls_the_rest_afresh():
    # Red's hit fells blue on a 5 or more. Blue's reply cannot miss, and is the end.
    sudden = duel({"hit_points": 1}, {"hit_points": 8, "to_hit": 20})
    battles = (fight(sudden, number) for number in range(50))
    battle = next(
        b for b in battles if 9 <= next(e for e in b.events if type(e) is Rolled).face < 20
    )
    hit = next(point for point in weigh(battle).points if point.cause == "roll")
    assert hit.chances[0] == pytest.approx(0.5, abs=NEAR)


def test_every_decision_has_its_point():
    battle = fight(duel({"count": 3}, {"count": 3}))
    decisions = [at for at, e in enumerate(battle.events) if type(e) is Chose and e.options > 1]
    points = weigh(battle, 100).points
    assert [point.first for point in points if point.cause == "choice"] == decisions != []


def test_the_curve_is_the_same_on_both_engines_and_any_cores():
    battle = fight(duel({"hit_points": 9}, {"count": 2, "hit_points": 4}), 1)
    assert weigh(battle, 100, "python") == weigh(battle, 100, jobs=1) == weigh(battle, 100, jobs=3)


def test_a_blunder_is_judgement_and_comes_with_the_better_choice():
    found = analyse(hero_going_for("ox")).to_json()["turning_points"]
    assert [(each["kind"], each["side"], each["better"]) for each in found] == [
        ("judgement", "hero", "attack wasp")
    ]
    assert found[0]["text"] == "hero chooses: attack ox."
    assert (found[0]["chance"], found[0]["otherwise"]) == (0, 1)


def test_a_good_choice_is_judgement_with_nothing_better():
    (turn,) = weigh(hero_going_for("wasp")).turning_points
    assert (turn.kind, turn.better, turn.chance) == ("judgement", None, 1)
    assert turn.otherwise == pytest.approx(0.5, abs=NEAR)


def test_equal_choices_are_never_called_mistakes():
    twins = duel(
        {"hit_points": 12, "tactics": "random"}, {"count": 3, "hit_points": 1, "to_hit": -2}
    )
    turns = [turn for number in range(8) for turn in weigh(fight(twins, number)).turning_points]
    assert {turn.kind for turn in turns} == {"luck"}


def test_the_largest_swing_of_the_dice_is_a_turning_point():
    curve = weigh(fight(duel(), 1))
    swings = [abs(b.chances[0] - a.chances[0]) for a, b in pairwise(curve.points)]
    turn = max(curve.turning_points, key=lambda turn: turn.swing)
    assert (turn.kind, turn.point) == ("luck", 1 + swings.index(max(swings)))


def test_a_tie_for_initiative_is_luck_without_dice():
    deadly = {"hit_points": 1, "to_hit": 20, "initiative": 0}
    curve = weigh(fight(duel(deadly, deadly)))
    assert [(t.kind, curve.points[t.point].cause) for t in curve.turning_points] == [
        ("luck", "order")
    ]


def test_a_ruling_is_neither_luck_nor_judgement():
    before = fight(duel({"hit_points": 60}, {"hit_points": 60})).up_to(1)
    events = [
        *before.events,
        Overruled("red is hurt", (Change("d20_duel", "Wounds", 0, "taken", 59),)),
    ]
    curve = weigh(evolve(before, events=events, state=fold_all(before.start, events)))
    assert (curve.turning_points[-1].kind, curve.turning_points[-1].side) == ("ruling", 1)
    assert curve.points[-1].chances[1] > 0.99


def test_a_log_that_stops_inside_a_step_ends_at_its_last_choice():
    whole = hero_going_for("ox")
    events = whole.events[: [type(each) for each in whole.events].index(Chose) + 1]
    curve = weigh(evolve(whole, events=events, state=fold_all(whole.start, events)))
    assert (curve.points[-1].cause, curve.points[-1].chances) == ("choice", (0, 1))


def test_a_step_that_todays_rules_play_otherwise_is_weighed_whole():
    battle = fight(duel(), 1)
    events = list(battle.events)
    at = next(at for at, each in enumerate(events) if hasattr(each, "total"))
    events[at] = changed(events[at], total=99)
    analysis = analyse(evolve(battle, events=events))
    (whole,) = [point for point in analysis.curve.points if point.cause == "step"]
    assert type(events[whole.first - 1]) is StepBegan and whole.first < at < whole.end
    assert "play 1 of its steps otherwise" in analysis.warnings[0]


def test_searchers_are_weighed_as_greedy_players():
    def start(tactics):
        return weigh(fight(duel({"tactics": tactics}, {"count": 2, "hit_points": 5}))).points[0]

    assert start("search") == start("greedy")


def test_too_few_rollouts_are_refused():
    with pytest.raises(BadInputError, match="--rollouts: write a whole number from 100"):
        weigh(fight(duel()), 5)


@pytest.mark.parametrize("name", [name for name in bundled() if name.endswith("/mirror")])
def test_a_rollout_repeats_the_step_so_far_whatever_its_own_luck(name):
    """Ties are settled by luck that is not on the tape, and must fall as they did."""
    battle, scenario = fight(name).up_to(1), load(name)
    choices = [moment for moment in moments_of(battle) if moment.cause == "choice"]
    for key, moment in enumerate(choices[::2], 1):
        table = evolve(scenario, state=moment.after.state).table(noting=True)
        table.opening, table.opening_key = list(moment.after.tape), battle_key(0, 0)
        table.start_battle(key, 0)
        advance(table)
        so_far = battle.events[moment.step.first : moment.end]
        assert table.log[: len(so_far)] == so_far
    assert choices


def test_replay_prints_the_odds_as_text_and_as_json(tmp_path):
    hero_going_for("ox").save(log := tmp_path / "wasp.bflog")
    rows = [
        " ".join(line.split()) for line in battlefold("replay", log, "--odds").stdout.splitlines()
    ]
    assert "1 <1% >99% hero chooses: attack ox." in rows
    assert rows[-2:] == [
        "1. Round 1. Judgement: hero <1%, not >99%.",
        "hero chooses: attack ox. Better was: attack wasp.",
    ]
    printed = json_of("replay", log, "--odds", "--rollouts", 300)
    odds = printed.pop("odds")
    assert printed == json_of("replay", log) and odds["rollouts"] == 300
    assert odds["points"][-1]["chances"] == {"hero": 0, "beasts": 1}
    assert "--odds: add it" in battlefold("replay", log, "--rollouts", 300, status=2).stderr
