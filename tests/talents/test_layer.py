"""Talents in the tutorial's system: +5 to hit armor class 14, d8+3 damage, and a bonus is +2."""

import json

import d20_duel
import pytest
from d20_duel import Damage, Move, Swing

from events.core.notes import Choice, Chose, SharedMove
from events.core.talents import TALENT_ROWS, TalentUsed
from sim import BadInputError, fight, load
from sim.batch.workers import Chunk
from tests.conformance.test_conformance import assert_engines_agree
from tests.support.cli import battlefold, json_of
from tests.support.duel import duel
from tests.support.scripted import ScriptedTable, of_kind


def gifted(talent, red=None, blue=None, owner="red", rank=1, **top):
    document = duel(red, blue, talents={"knack": talent}, **top)
    document["combatants"][owner]["talents"] = [f"Knack {rank}"]
    table = ScriptedTable(document)
    table.steps()
    return table


def red_attacks(table, *dice, answers=()):
    with table.script(dice, answers) as happened:
        d20_duel.attack(table, 0, 1)
    return happened


def bonus_of(table):
    return of_kind(Swing, red_attacks(table, 1))[0].total - 6


@pytest.mark.parametrize(
    ("checks", "bonus"),
    [([], 2), ("attack", 2), ("Melee attacks", 2), ("ranged attack", 0), ("save", 0)],
)
def test_a_bonus_goes_to_the_checks_that_it_names(checks, bonus):
    assert bonus_of(gifted({"bonus": 1, "checks": checks})) == bonus


def test_a_rank_multiplies_and_a_target_hinders():
    assert bonus_of(gifted({"bonus": -1}, rank=3)) == -6
    assert bonus_of(gifted({"against": 1}, owner="blue", rank=2)) == -4
    assert bonus_of(gifted({"against": 1}, owner="red")) == 0


@pytest.mark.parametrize(
    ("when", "red", "blue", "holds"),
    [
        ("unhurt", {}, {}, True),
        ("hurt", {}, {}, False),
        ("outnumbered", {}, {"count": 2}, True),
        ("outnumbered", {}, {}, False),
        ("foe outnumbered", {}, {"count": 2}, False),
        ("first round", {}, {}, True),
        ("from round 2", {}, {}, False),
        ("within 3", {}, {"x": 3}, True),
        ("beyond 3", {}, {"x": 3}, False),
        ("target is slowed", {}, {"conditions": {"slowed": True}}, True),
        ("slowed", {}, {"conditions": {"slowed": True}}, False),
        ("not slowed", {}, {}, True),
        ("marked", {"conditions": {"own": "marked"}}, {}, True),
        ("marked", {}, {}, False),
        ("foe blue", {}, {}, True),
        ("foe red", {}, {}, False),
        ("In the rain", {}, {}, True),
        ("not in the rain", {}, {}, False),
        (["unhurt", "foe hurt"], {}, {}, False),
    ],
)
def test_a_talent_needs_all_of_its_conditions(when, red, blue, holds):
    scene = {"circumstances": "in the rain", "conditions": {"marked": {"exposed": 1}}}
    assert bonus_of(gifted({"bonus": 1, "when": when}, red, blue, **scene)) == 2 * holds


@pytest.mark.parametrize(("points", "bonus"), [(9, 0), (10, 2)])
def test_badly_hurt_is_half_gone(points, bonus):
    table = gifted({"bonus": 1, "when": "badly hurt"})
    table.emit(Damage(0, 1, points))
    assert bonus_of(table) == bonus


@pytest.mark.parametrize(
    ("effect", "owner", "each"), [("bonus", "red", 2), ("against", "blue", -2)]
)
def test_uses_run_out(effect, owner, each):
    table = gifted({effect: 1, "uses": 2}, owner=owner)
    assert [bonus_of(table) for _ in range(3)] == [each, each, 0]


def test_soak_comes_off_each_hit_while_it_lasts():
    table = gifted({"soak": 5, "uses": 2}, owner="blue")
    hits = [of_kind(Damage, red_attacks(table, 15, die))[0].points for die in (4, 1, 1)]
    assert hits == [2, 0, 4]


def test_only_a_failure_is_rerolled_and_only_once():
    table = gifted({"reroll": True})
    assert of_kind(Damage, red_attacks(table, 9, 1))
    assert of_kind(Damage, red_attacks(table, 8, 9, 1))
    assert not of_kind(Damage, red_attacks(table, 8, 8))
    assert d20_duel.chance(table, 0, Choice(Move.ATTACK, 1)) == pytest.approx(1 - 0.4**2)


def test_a_limited_reroll_can_be_saved_and_greedy_takes_it():
    table = gifted({"reroll": True, "uses": 1}, rank=2)
    assert not of_kind(TalentUsed, red_attacks(table, 1, answers=[SharedMove.NO_TALENT]))
    assert [of_kind(TalentUsed, red_attacks(table, 1, 1))[0].left for _ in range(2)] == [1, 0]
    assert not of_kind(Chose, red_attacks(table, 1))


def test_the_question_of_a_reroll_names_the_talent():
    talents = {"Hardy": {"soak": 1}, "Lucky": {"reroll": True, "uses": 9}}
    sure_to_miss = duel({"talents": ["Hardy", "Lucky"]}, {"armor_class": 30}, talents=talents)
    asked = set()
    fight(sure_to_miss, players={"red": lambda question: asked.update(map(str, question.options))})
    assert {"talent to reroll with Lucky", "no_talent to save Lucky"} <= asked


def test_greedy_prefers_the_target_that_its_talent_helps_against():
    document = duel({"talents": "hunter"}, talents={"hunter": {"bonus": 2, "when": "foe wolf"}})
    document["combatants"]["wolf"] = {"side": "blue"}
    assert {of_kind(Swing, fight(document, seed=n).events)[0].target for n in range(8)} == {2}


def test_a_fight_without_effects_has_no_rows():
    assert not set(TALENT_ROWS) & set(load(duel({"powers": "Telepathy 3"})).state)


ALL_FOUR = duel(
    {"talents": "Lucky, Sure 2", "on_hit": {"agony": 1}},
    {"talents": {"wily": 1, "hardy": True, "lucky": 2}, "powers": ["Mind Blast"]},
    talents={
        "lucky": {"reroll": True, "uses": 1},
        "sure": {"bonus": 1, "checks": "attack", "when": "hurt"},
        "wily": {"against": 1},
        "hardy": {"soak": 2, "uses": 2},
    },
)


def test_both_engines_agree():
    assert_engines_agree(load(ALL_FOUR), Chunk(0, 0, 40))


def test_talents_are_told_and_their_log_verifies(tmp_path):
    fight(ALL_FOUR, seed=1).save(tmp_path / "a.bflog")
    told = battlefold("replay", tmp_path / "a.bflog").stdout
    assert "rolls again, by lucky." in told and "blue's hardy takes 2 off the hit." in told
    assert "blue uses hardy: 1 left." in told
    battlefold("replay", tmp_path / "a.bflog", "--verify")


def test_check_lists_each_talent_with_its_effect_or_without(tmp_path):
    (tmp_path / "a.json").write_text(json.dumps(ALL_FOUR))
    sheets = json_of("check", tmp_path / "a.json")[0]["sheets"]
    assert sheets["red"]["talents"] == (
        "lucky (a reroll of any check; once a fight), sure 2 (2 bonuses on attack; when hurt)"
    )
    assert sheets["blue"]["talents"].endswith("2 times a fight), Mind Blast (no effect)")


@pytest.mark.parametrize(
    ("held", "entry", "message"),
    [
        ("Knakc", {"bonus": 1}, 'did you mean "knack"'),
        (["knack", "Knack 2"], {"bonus": 1}, "given twice"),
        ("knack 11", {"bonus": 1}, "a rank up to 10"),
        ("knack", {"bonus": 1, "when": "outnumbred"}, 'did you mean "outnumbered"'),
        ("knack", {"bonus": 1, "when": "within 3 m"}, "plain number"),
        ("knack", {"bonus": 1, "checks": "atack"}, 'did you mean "attack"'),
        ("knack", {"bonus": 1, "soak": 1, "uses": 1}, "one effect"),
        ("knack", {"uses": 1}, "add a bonus"),
    ],
)
def test_mistakes(held, entry, message):
    with pytest.raises(BadInputError, match=message):
        load(duel({"talents": held}, talents={"knack": entry}))


@pytest.mark.filterwarnings("ignore")
def test_a_circumstance_that_the_fight_lacks_is_warned_of():
    loaded = load(duel({"talents": "owl"}, talents={"owl": {"bonus": 1, "when": "at night"}}))
    assert '"at night" never holds in this fight' in loaded.warnings[0]
