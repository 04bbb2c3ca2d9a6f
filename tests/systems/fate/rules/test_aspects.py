import pytest

from events.core.notes import Choice, Chose
from events.core.roster import NOBODY
from events.fate.aspects import AspectPlaced, AspectRevealed, FatePoints, Invoked, PointSpent
from events.fate.attacks import Attack
from events.fate.defense import CompelAccepted
from events.fate.notes import Move
from events.fate.sheets import NOTHING, Mark, Skill
from sim.systems.fate.rules import attacks
from sim.systems.fate.rules.aspects import holds, place
from sim.systems.fate.rules.maneuvers import maneuver
from sim.systems.fate.rules.social import read_person
from sim.systems.fate.rules.turn import take_turn
from tests.support.scripted import of_kind
from tests.systems.fate.stage import (
    BLUE,
    LINE,
    RED,
    attack,
    dice,
    moves,
    offers,
    one,
    play,
    skills,
    stage,
)

BOLD = {"fate_points": 3, "aspects": {"Bold": ["melee"]}}
ALLY = {"ally": {"side": "red"}}


def after_the_roll(table, who=RED, target=BLUE):
    """The moves that the attacker is offered."""
    with table.script(dice(-4, 4)):
        row = table.row(attacks.Character, who).weapons[0]
        asked = offers(table, attacks.attack, who, target, row)
    return moves(asked[0]) if asked else set()


def test_an_invocation_costs_a_point_and_adds_two_once_a_roll():
    table = stage(BOLD, rules={"plain_point_bonus": False})
    happened = attack(table, 0, 0, answers=[Move.INVOKE])
    assert one(Attack, happened).effort == 2
    assert table.row(FatePoints, RED).left == 2
    assert [note.choice.move for note in of_kind(Chose, happened) if note.who == RED] == [
        Move.INVOKE
    ]


def test_an_invocation_can_reroll_all_four_dice():
    happened = attack(stage(BOLD | skills(melee=1)), -4, 4, 2, answers=[Move.REROLL, Move.PASS])
    assert one(Attack, happened).effort == 3


def test_a_point_with_no_aspect_buys_one():
    happened = attack(stage({"fate_points": 1}), 0, 0, answers=[Move.SPEND_POINT])
    assert one(Attack, happened).effort == 1
    assert after_the_roll(stage({"fate_points": 1}, rules={"plain_point_bonus": False})) == set()


def test_the_rules_set_everyones_points_but_minions():
    table = stage(blue={"minions": 2}, rules={"fate_points": 10})
    assert [table.row(FatePoints, who).left for who in (RED, BLUE)] == [10, 0]


def test_an_aspect_serves_only_its_skills():
    assert Move.INVOKE in after_the_roll(stage(BOLD))
    assert Move.INVOKE not in after_the_roll(stage(BOLD | {"weapons": ["bow"]}))


def test_attacker_and_defender_take_turns_until_both_pass():
    table = stage({"fate_points": 2}, {"fate_points": 2})
    answers = [Move.PASS, Move.SPEND_POINT, Move.SPEND_POINT, Move.PASS, Move.PASS]
    happened = attack(table, 0, 0, answers=answers)
    assert [note.who for note in of_kind(Chose, happened)] == [RED, BLUE, RED, BLUE, RED]


def test_the_first_tag_is_free_and_the_next_is_not():
    table = stage({"fate_points": 1}, {"health_track": 20})
    place(table, BLUE, Mark.OFF_BALANCE, RED, False)
    assert one(Invoked, attack(table, 0, 0, answers=[Move.TAG, Move.PASS])).price == 0
    assert one(Invoked, attack(table, 0, answers=[Move.TAG])).price == 1


def test_a_fragile_aspect_is_gone_after_one_tag():
    table = stage()
    place(table, BLUE, Mark.OFF_BALANCE, RED, True)
    attack(table, -2, 0, answers=[Move.TAG])
    assert not holds(table, BLUE, Mark.OFF_BALANCE)


@pytest.mark.parametrize("shared", [True, False])
def test_a_free_tag_can_be_given_to_an_ally(shared):
    table = stage(rules={"share_free_tags": shared}, others=ALLY)
    place(table, BLUE, Mark.OFF_BALANCE, 2, False)
    assert (Move.TAG in after_the_roll(table)) == shared


def test_the_scenes_aspects_serve_anyone_and_a_zones_those_in_it():
    rich = {"fate_points": 1}
    assert Move.TAG in after_the_roll(stage(rich, aspects=["Smoke"]))
    assert Move.TAG not in after_the_roll(stage(rich, aspects={"Smoke": "stealth"}))
    assert Move.TAG in after_the_roll(stage(rich, zones=LINE | {"west": {"aspects": ["Mud"]}}))
    assert Move.TAG not in after_the_roll(stage(rich, zones=LINE | {"east": {"aspects": ["Mud"]}}))


def test_empathy_uncovers_a_hidden_aspect_with_a_free_tag():
    secret = {"aspects": {"Bad knee": {"exposes": "melee", "hidden": True}}, **skills(deceit=2)}
    assert Move.TAG not in after_the_roll(stage({"fate_points": 1}, secret))
    table = stage(skills(empathy=2), secret)
    assert not of_kind(AspectRevealed, play(table, read_person, RED, BLUE, rolls=[0, 1]))
    play(table, read_person, RED, BLUE, rolls=[0, 0])
    assert Move.TAG in after_the_roll(table)


@pytest.mark.parametrize(("roll", "pays"), [(0, False), (3, True)])
def test_greedy_pays_only_to_cause_a_consequence(roll, pays):
    happened = attack(stage(BOLD | {"fate_points": 1}, skills(endurance=3)), roll, 0)
    assert bool(of_kind(Invoked, happened) + of_kind(PointSpent, happened)) == pays


@pytest.mark.parametrize(("roll", "pays"), [(1, False), (2, True)])
def test_greedy_pays_only_to_avoid_a_consequence(roll, pays):
    assert bool(of_kind(PointSpent, attack(stage(blue={"fate_points": 1}), roll, 0))) == pays


@pytest.mark.parametrize(("roll", "fragile"), [(-1, None), (0, True), (2, True), (3, False)])
@pytest.mark.parametrize(
    ("target", "mark", "skill", "difficulty"),
    [
        (BLUE, Mark.OFF_BALANCE, Skill.ELECTRONICS, 2),
        (BLUE, Mark.RATTLED, Skill.LEADERSHIP, 3),
        (NOBODY, NOTHING, Skill.ELECTRONICS, 1),
    ],
)
def test_a_maneuver_places_a_fragile_or_lasting_aspect(
    roll, fragile, target, mark, skill, difficulty
):
    sheet = skills(electronics=difficulty, leadership=difficulty)
    table = stage(sheet, {"armor": 2, **skills(defense=2, resolve=3)})
    rolls, answers = [roll] + [0] * (target == BLUE), [Choice(Move.USE_SKILL, NOBODY, skill)]
    happened = play(table, maneuver, RED, target, mark, rolls=rolls, answers=answers)
    assert [event.fragile for event in of_kind(AspectPlaced, happened)] == [fragile] * (roll >= 0)


def test_an_opening_serves_only_the_side_that_made_it():
    table = stage(blue={"fate_points": 1})
    play(table, maneuver, RED, NOBODY, NOTHING, rolls=[4])
    assert Move.TAG not in after_the_roll(table, BLUE, RED)
    assert one(Invoked, attack(table, 0, 0, answers=[Move.TAG])).price == 0


def compelled(forbids, points=1, answers=(Move.ACCEPT_COMPEL,)):
    red = {"fate_points": points, "aspects": {"Proud": {"compel": {"forbids": forbids}}}}
    table = stage(red | skills(defense=5, intimidation=1), zones=LINE)
    with table.script(dice(4, -4), answers):
        table.steps(1)
    return table


def test_a_compel_gains_a_point_or_costs_one():
    assert compelled("action").row(FatePoints, RED).left == 2
    assert compelled("action", answers=[Move.REFUSE_COMPEL]).row(FatePoints, RED).left == 0
    assert of_kind(CompelAccepted, compelled("action", points=0, answers=()).log)


def test_an_accepted_compel_limits_the_round():
    def offered(forbids):
        table = compelled(forbids)
        return set().union(*map(moves, offers(table, take_turn, RED)))

    assert offered("action") == set()
    assert not {Move.ATTACK, Move.INTIMIDATE} & offered("attack")
    assert Move.SPRINT in offered("attack") - offered("movement")
    assert one(Attack, attack(compelled("defense"), -4, who=BLUE, target=RED)).defense == 0
