import pytest

from events.conditions.sheets import Condition
from events.core.roster import Presence, Status
from events.fate.aspects import AspectPlaced
from events.fate.notes import Move
from events.fate.sheets import Character, Mark, Severity, Skill, Track
from events.fate.stress import Conceded, Hit
from sim.conditions.queries import has
from sim.systems.fate.rules.aspects import holds
from sim.systems.fate.rules.harm import Blow, strike
from sim.systems.fate.rules.skills import skill_total
from tests.support.scripted import of_kind
from tests.systems.fate.stage import BLUE, RED, attack, health, hit, offers, one, skills, stage

STRESS, MILD, MODERATE, SEVERE, DONE = list(Severity)[1:]


def results(mode, *hits, **blue):
    table = stage(blue=skills(endurance=2) | blue, rules={"stress_mode": mode})
    return [one(Hit, hit(table, shifts)).severity for shifts in hits]


def test_graded_hits_roll_up_to_the_next_free_box():
    assert results("graded", 3, 3, 3, 3, 3) == [STRESS, MILD, MODERATE, SEVERE, DONE]


def test_a_graded_hit_marks_its_own_box_only():
    assert results("graded", 6, 5, 4, 1) == [SEVERE, MODERATE, MILD, STRESS]
    assert results("graded", 7) == [DONE]


def test_sotc_needs_nine_hits_of_three():
    assert results("sotc", *[3] * 9) == [STRESS] * 5 + [MILD, MODERATE, SEVERE, DONE]
    assert results("sotc", 10) == [MILD]


def test_cumulative_needs_three_hits_of_three():
    assert results("cumulative", 3, 3, 3) == [STRESS, SEVERE, DONE]


def test_a_character_can_start_hurt():
    assert results("graded", 2, 5, health_marked=[2, 3, 5]) == [MILD, SEVERE]
    assert results("cumulative", 1, health_marked=["moderate"]) == [SEVERE]
    assert results("sotc", 7, health_marked=[7, "mild"]) == [MODERATE]
    assert holds(stage(blue={"social_marked": "severe"}), BLUE, Mark.SEVERE_SHOCK)


@pytest.mark.parametrize(
    ("keys", "tracks"),
    [
        (skills(endurance=2, resolve=-1), (7, 4)),
        ({"stunts": ["tough"]}, (6, 5)),
        ({"stunts": ["unshakable"]}, (5, 6)),
        ({"health_track": 9, "social_track": 1}, (9, 1)),
    ],
)
def test_a_track_is_five_and_a_skill(keys, tracks):
    assert stage(keys).row(Character).tracks == tracks


def test_only_the_worst_consequence_lowers_its_class_of_skills():
    def lowered(rules=None, **marks):
        table = stage(marks, rules=rules)
        return {skill: total for skill in Skill if (total := skill_total(table, RED, skill))}

    assert lowered(health_marked=["mild"]) == {}
    assert lowered({"consequence_penalties": [3, 4, 5]}, health_marked="mild")[Skill.MIGHT] == -3
    hurt = lowered(health_marked=["moderate", "severe"])
    assert {hurt[each] for each in (Skill.BOWS, Skill.DEFENSE, Skill.RIDING, Skill.STEALTH)} == {-2}
    assert not {Skill.RESOLVE, Skill.MEDICINE, Skill.ENDURANCE} & hurt.keys()
    shaken = lowered(social_marked=["moderate"])
    assert shaken[Skill.SPOKEN] == shaken[Skill.RESOLVE] == -1
    assert Skill.DEFENSE not in shaken


def test_a_consequence_is_an_aspect_with_a_free_tag_for_its_causer():
    placed = one(AspectPlaced, hit(stage(), 3))
    assert (placed.holder, placed.slot, placed.by) == (BLUE, Mark.MODERATE_INJURY, RED)


def test_done_is_unconscious_or_if_social_fled():
    table = stage()
    hit(table, 5)
    hit(table, 5, RED, Track.SOCIAL)
    assert has(table, BLUE, Condition.UNCONSCIOUS)
    assert [table.row(Presence, who).status for who in (RED, BLUE)] == [Status.FLED, Status.DOWN]


def test_what_cannot_be_unconscious_is_still_out_when_done():
    table = stage(blue={"immune": ["unconscious"]})
    hit(table, 5)
    assert table.row(Presence, BLUE).status == Status.DOWN


@pytest.mark.parametrize(("rules", "status"), [("layer", Status.DOWN), ("host", Status.DEAD)])
def test_done_by_a_lethal_weapon_is_dying(rules, status):
    table = stage(rules={"dying_rules": rules}, weapons={"knife": {"lethal": True}})
    attack(table, 4, -1)
    assert table.row(Presence, BLUE).status == status
    assert has(table, BLUE, Condition.DYING) == (rules == "layer")


def test_conceding_takes_the_place_of_the_harm():
    table = stage()
    assert one(Conceded, hit(table, 4, answers=[Move.CONCEDE])).spared == SEVERE
    assert table.row(Presence, BLUE).status == Status.SURRENDERED
    assert not health(table).severe


@pytest.mark.parametrize(
    ("habit", "shifts", "concedes"),
    [("never", 9, False), ("severe", 3, False), ("severe", 4, True)],
)
def test_greedy_concedes_as_its_sheet_says(habit, shifts, concedes):
    assert bool(of_kind(Conceded, hit(stage(blue={"concedes": habit}), shifts))) == concedes


def test_even_plain_stress_can_be_conceded():
    assert one(Conceded, hit(stage(blue={"concedes": "stress"}), 1)).spared == Severity.STRESS
    assert not of_kind(Conceded, hit(stage(blue={"concedes": "mild"}), 1))


def test_concession_can_be_turned_off():
    assert offers(stage(rules={"concession": False}), strike, BLUE, Blow(RED, 0, 4)) == []
