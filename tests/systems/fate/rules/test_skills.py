import pytest

from events.fate.attacks import SocialAttack
from events.fate.notes import Effort, Move, Purpose
from events.fate.sheets import Character, Skill
from sim.systems.fate.rules.invoking import Stake, improve
from sim.systems.fate.rules.rolls import roll_check
from sim.systems.fate.rules.social import read_person, social_attack
from tests.systems.fate.stage import BLUE, RED, moves, offers, one, play, skills, stage

SUB_SKILLS = {
    "Athletics": "speed; acrobatics, climbing and balance; eye-hand coordination",
    "Burglary": "pick locks; disable security systems; sleight of hand",
    "Driving": "cars; motorcycles; heavy trucks; heavy machinery",
    "Piloting": "planes; helicopters; lighter than air; watercraft",
    "Ranged Combat": "thrown; bows; firearms; energy weapons",
    "Stealth": "staying out of sight; moving silently; mixing into a crowd",
    "Empathy": "reading emotions; understanding backgrounds; leadership",
    "Diplomacy": "contacting network; information gathering; convincing others",
    "Deceit": "disguise; forgery; spoken",
    "Computer Software": "hacking; robotics programming; automation",
    "Electronics": "radio and recording; energy weapons; computer hardware",
    "Medicine": "poisons; surgery and field medicine; diagnostic medicine",
    "Mechanical": "engines; firearms; construction; basic mechanics",
    "General Science": "physics and math; chemistry; botany and zoology; everything else",
    "Humanities": "history; law; languages",
    "Arts": "literature; performing; drawing",
    "Outdoorsman": "riding; tracking; snares",
}


def ratings(listed):
    return stage({"skills": listed}).row(Character, RED).ratings


def test_every_sub_skill_has_a_rating_of_its_own_and_else_its_parents():
    names = [f"{parent}/{name}" for parent, each in SUB_SKILLS.items() for name in each.split("; ")]
    own = ratings(dict.fromkeys(names, 2))
    assert own.count(2) == len(names)
    inherited = ratings(dict.fromkeys(SUB_SKILLS, 2))
    assert all(inherited[skill] == 2 for skill in Skill if own[skill])


def test_leadership_is_a_sub_skill_of_empathy():
    assert ratings({"empathy": 3})[Skill.LEADERSHIP] == 3


def test_a_lie_is_opposed_by_reading_emotions():
    table = stage(skills(deceit=1), skills(empathy=1, reading_emotions=4))
    happened = play(table, social_attack, RED, BLUE, Skill.SPOKEN, rolls=[0, 0])
    assert one(SocialAttack, happened).defense == 4


def test_an_aspect_is_uncovered_by_understanding_backgrounds():
    table = stage(skills(empathy=4, understanding_backgrounds=-1))
    happened = play(table, read_person, RED, BLUE, rolls=[0, 0])
    assert [each.total for each in happened if type(each) is Effort] == [-1, 0]


@pytest.mark.parametrize(("skill", "helped"), [(Skill.DRAWING, True), (Skill.TRACKING, False)])
def test_an_aspect_helps_the_sub_skills_of_what_it_lists(skill, helped):
    table = stage({"aspects": {"Gifted": ["arts"]}, "fate_points": 1})
    roll = roll_check(table, RED, Purpose.MANEUVER, skill)
    first, *_ = offers(table, improve, RED, roll, 0, Stake.TASK)
    assert (Move.INVOKE in moves(first)) == helped
