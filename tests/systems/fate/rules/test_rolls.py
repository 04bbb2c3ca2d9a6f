import pytest

from events.core.turns import InitiativeSet, Seated
from events.fate.attacks import Attack, SpinChanged
from events.fate.defense import Surprised
from events.fate.notes import Effort
from events.fate.sheets import Character, Skill
from sim.systems.fate.rules.skills import rung
from tests.support.scripted import of_kind
from tests.systems.fate.stage import BLUE, RED, attack, dice, modifiers, one, skills, stage


@pytest.mark.parametrize(
    ("effort", "word"),
    [(-3, "below Terrible"), (-2, "Terrible"), (0, "Moderate"), (4, "Great"), (8, "Legendary")],
)
def test_the_ladder_names_an_effort(effort, word):
    assert rung(effort) == word


def test_effort_is_skill_and_dice_and_is_never_clamped():
    happened = attack(stage(skills(melee="Superb"), skills(defense="poor")), 4, -4)
    assert one(Attack, happened) == Attack(RED, BLUE, 0, effort=9, defense=-5, shifts=14)


def test_a_tie_does_nothing():
    assert one(Attack, attack(stage(skills(melee=2), skills(defense=1)), 0, 1)).shifts == 0


def test_a_sub_skill_has_its_own_rating_or_its_parents():
    ratings = (
        stage({"skills": {"Ranged Combat": 2, "Ranged Combat / Bows": 4}}).row(Character).ratings
    )
    assert (ratings[Skill.BOWS], ratings[Skill.FIREARMS], ratings[Skill.MIGHT]) == (4, 2, 0)


def test_a_standing_modifier_reaches_sub_skills():
    table = stage({"weapons": ["handgun"], "modifiers": {"ranged": -1, "firearms": 3}})
    assert modifiers(attack(table, 0, 4)) == {"modifier": 2}


def first_to_act(red, blue, *rolls):
    table = stage(red, blue)
    with table.script(dice(*rolls)) as happened:
        table.steps(1)
    return of_kind(Seated, happened)[0].who


def test_initiative_is_an_alertness_roll_with_ties_by_alertness_then_resolve():
    assert first_to_act(skills(alertness=3), skills(alertness=1), 0, 3) == BLUE
    assert first_to_act(skills(alertness=3), skills(alertness=1, resolve=12), 0, 2) == RED
    assert first_to_act(skills(resolve=1), skills(resolve=2), 0, 0) == BLUE
    assert first_to_act(skills(resolve=2), skills(resolve=1), 0, 0) == RED
    assert first_to_act({"modifiers": {"initiative": 2}}, skills(alertness=1), 0, 0) == RED


@pytest.mark.parametrize(("again", "rolls"), [(False, 2), (True, 6)])
def test_initiative_is_rolled_once_or_each_round(again, rolls):
    wall = skills(defense=12)
    table = stage(wall, wall, {"initiative_each_round": again})
    table.play_through_round(3)
    assert len(of_kind(InitiativeSet, table.log)) == rolls


def test_failing_to_spot_an_ambush_leaves_no_defense_in_round_one():
    table = stage(skills(stealth=3), {"skills": {"defense": 12}, "armor": 1}, ambush="red")
    with table.script(dice(0, 0, 0, 2)) as happened:
        table.steps(1)
    assert one(Surprised, happened).who == BLUE
    assert one(Attack, attack(table, 0)).defense == 1
    table.play_through_round(1)
    table.steps(1)
    assert one(Attack, attack(table, 0, 0)).defense == 13


def test_meeting_a_given_stealth_effort_spots_the_ambush():
    table = stage(ambush={"by": "red", "effort": 2})
    with table.script(dice(0, 0, 2)) as happened:
        table.steps(1)
    assert not of_kind(Surprised, happened)


def test_the_least_stealthy_rolls_for_an_ambush():
    table = stage(skills(stealth=4), others={"oaf": {"side": "red"}}, ambush="red")
    table.steps(1)
    assert [
        roll.who for roll in of_kind(Effort, table.log) if roll.skill == Skill.MOVING_SILENTLY
    ] == [2]


def test_defending_by_three_gives_spin_to_the_next_action():
    table = stage(rules={"spin": True})
    assert not of_kind(SpinChanged, attack(table, 0, 2))
    attack(table, -1)
    assert modifiers(attack(table, 1, 0, who=BLUE, target=RED), BLUE)["spin"] == 1
    assert "spin" not in modifiers(attack(table, -1))
    assert modifiers(attack(table, 0))["spin"] == -1


def test_there_is_no_spin_by_default():
    assert not of_kind(SpinChanged, attack(stage(), -4, 4))
