import pytest

from events.core.notes import Choice
from events.core.roster import NOBODY, Presence, Status
from events.fate.attacks import Ammunition, Attack, Pushed, Shove, SocialAttack
from events.fate.notes import Move
from events.fate.sheets import Mark, Skill, Track
from events.fate.stress import Mob
from events.fate.zones import Block, Position
from sim.systems.fate.rules.aspects import holds
from sim.systems.fate.rules.attacks import answer_alarm
from sim.systems.fate.rules.blocks import block
from sim.systems.fate.rules.declaring import declare
from sim.systems.fate.rules.movement import escape, sprint
from sim.systems.fate.rules.pushing import push
from sim.systems.fate.rules.social import social_attack
from sim.systems.fate.rules.turn import take_turn
from tests.systems.fate.stage import (
    BLUE,
    LINE,
    RED,
    against,
    attack,
    health,
    modifiers,
    moves,
    offers,
    one,
    play,
    skills,
    stage,
)

CLIFF = {"cliff": {"edge": True}}
WALLED = LINE | {"middle": {"links": {"west": 0, "east": 2}}, "far": {"links": ["east"]}}


def apart(zones, red=None, **more):
    return stage(red, {"zone": list(LINE)[zones]}, zones=LINE, **more)


def first_offers(table, who=RED):
    return offers(table, take_turn, who)[0]


@pytest.mark.parametrize(
    ("weapon", "modifier"),
    [("fists", -1), ("knife", 0), ("sword", 1), ("rifle", 1), ("improvised missile", -2)],
)
def test_a_weapon_modifies_the_attack(weapon, modifier):
    assert one(Attack, attack(stage({"weapons": [weapon]}), 0, 4)).effort == modifier


@pytest.mark.parametrize(
    ("weapon", "reach"), [("sword", 0), ("war dart", 1), ("handgun", 2), ("rifle", 3)]
)
def test_a_weapon_reaches_so_many_zones(weapon, reach):
    rooted = {"weapons": [weapon], "conditions": {"immobilized": True}}
    in_reach = [Move.ATTACK in moves(first_offers(apart(zones, rooted))) for zones in range(4)]
    assert in_reach == [zones <= reach for zones in range(4)]


@pytest.mark.parametrize(
    ("weapon", "zones", "rules", "penalty"),
    [
        ("rifle", 1, {}, 0),
        ("rifle", 3, {}, -2),
        ("rifle", 3, {"range_penalty": 2}, -4),
        ("improvised missile", 1, {}, -1),
    ],
)
def test_range_costs_for_each_zone_past_the_first(weapon, zones, rules, penalty):
    table = apart(zones, {"weapons": [weapon]}, rules=rules)
    assert modifiers(attack(table, 0, 4)).get("range", 0) == penalty


def test_moving_a_zone_or_drawing_costs_one_each():
    table = apart(1, {"drawn": False})
    answers = [against(BLUE), Move.MOVE, Move.ATTACK]
    happened = play(table, take_turn, RED, rolls=[0, 4], answers=answers)
    assert modifiers(happened) == {"moving": -1, "drawing": -1}
    table.begin(1)
    assert modifiers(attack(table, 0)) == {}


def test_a_war_dart_does_one_shift_at_most():
    assert one(Attack, attack(stage({"weapons": ["war dart"]}), 4, -4)).shifts == 1


def test_a_weapon_runs_out():
    table = apart(2, {"weapons": ["bow"], "shots": {"bow": 1}}, weapons={"bow": {"shots": 5}})
    attack(table, 0, 4)
    assert table.row(Ammunition).left == 0
    assert Move.ATTACK not in moves(first_offers(table))


@pytest.mark.parametrize(("weapon", "comes"), [("handgun", True), ("energy pistol", False)])
def test_a_loud_weapon_brings_those_who_hear_shots(weapon, comes):
    late = {"side": "blue", "arrives": 9}
    table = stage({"weapons": [weapon]}, others={"near": late | {"hears_shots": True}, "far": late})
    attack(table, 0, 4)
    answer_alarm(table)
    assert [table.row(Presence, who).status == Status.STANDING for who in (2, 3)] == [comes, False]


@pytest.mark.parametrize(
    ("zones", "roll", "zone"),
    [(LINE, -2, 0), (LINE, 0, 2), (LINE, 4, 3), (WALLED, 1, 1), (WALLED, 2, 2), (WALLED, 3, 3)],
)
def test_a_sprint_goes_a_zone_a_shift_and_a_border_costs_more(zones, roll, zone):
    table = stage(skills(athletics=2), zones=zones)
    play(table, sprint, RED, 3, rolls=[roll])
    assert table.row(Position, RED) == Position(zone)


def test_a_step_cannot_cross_a_border():
    table = stage({"zone": "middle"}, zones=WALLED)
    assert [choice.option for choice in first_offers(table) if choice.move == Move.MOVE] == [0]


def test_sprints_for_the_way_out_add_up():
    table = stage(rules={"escape_shifts": 5}, sides={"red": {"goal": "escape"}})
    play(table, escape, RED, rolls=[4])
    assert table.row(Presence, RED).status == Status.STANDING
    play(table, escape, RED, rolls=[1])
    assert table.row(Presence, RED).status == Status.ESCAPED


def test_greedy_heads_for_the_exit():
    zones, sides = LINE | {"far": {"exit": True}}, {"red": {"goal": "escape"}}
    table = stage(skills(athletics=4, defense=12), zones=zones, sides=sides)
    table.play_through_round(20)
    assert (table.row(Presence, RED).status, table.row(Position, RED).zone) == (Status.ESCAPED, 3)


def test_a_block_is_the_difficulty_of_leaving_until_the_blockers_next_turn():
    table = stage(blue=skills(might=3), zones=LINE)
    play(table, block, BLUE, rolls=[0], answers=[Move.BAR_THE_WAY])
    play(table, sprint, RED, 3, rolls=[3])
    assert table.row(Position, RED).zone == 0
    with table.script(answers=[Move.PASS]):
        assert Move.MOVE not in moves(first_offers(table))
    play(table, take_turn, BLUE, answers=[Move.PASS])
    assert not table.row(Block, BLUE).held


def test_an_attack_on_a_ward_must_beat_the_higher_of_block_and_defense():
    table = stage(skills(deceit=1), others={"friend": {"side": "blue", **skills(melee=3)}})
    play(table, block, 2, rolls=[0], answers=[Choice(Move.PROTECT, BLUE, Track.HEALTH)])
    assert one(Attack, attack(table, 0, 1)).defense == 3
    words = play(table, social_attack, RED, BLUE, Skill.SPOKEN, rolls=[-4, 0])
    assert one(SocialAttack, words).defense == 0


def test_a_ward_can_invoke_their_defense_over_a_block():
    ward = {"fate_points": 1, "aspects": ["Lucky"], **skills(defense=2)}
    table = stage(skills(melee=8), ward, others={"friend": {"side": "blue", **skills(melee=3)}})
    play(table, block, 2, rolls=[0], answers=[Choice(Move.PROTECT, BLUE, Track.HEALTH)])
    assert one(Attack, attack(table, 0, 0, answers=[Move.INVOKE, Move.TAKE_HIT])).defense == 4


def test_words_can_be_blocked_too():
    table = stage(skills(deceit=1), others={"friend": {"side": "blue", **skills(diplomacy=4)}})
    play(table, block, 2, rolls=[0], answers=[Choice(Move.PROTECT, BLUE, Track.SOCIAL)])
    words = play(table, social_attack, RED, BLUE, Skill.SPOKEN, rolls=[0, 0])
    assert one(SocialAttack, words).defense == 4


def pushed(table, *rolls, answers=(Move.DEFEND,)):
    return one(Pushed, play(table, push, RED, BLUE, rolls=rolls, answers=answers))


@pytest.mark.parametrize(("shifts", "result"), list(enumerate(list(Shove)[:4])))
def test_might_at_an_edge_kneels_hangs_or_throws_off(shifts, result):
    table = stage(skills(might=2), {"armor": 2, **skills(defense=2, endurance=5)}, zones=CLIFF)
    assert pushed(table, shifts, 0).result == result
    assert holds(table, BLUE, Mark.KNEELING) == (shifts == 1)
    assert holds(table, BLUE, Mark.HANGING) == (shifts == 2)
    assert health(table).done == (shifts == 3)
    assert health(table).boxes == 0


def test_someone_hanging_is_at_the_pushers_mercy_until_they_climb_up():
    table = stage(zones=CLIFF)
    pushed(table, 2, 0)
    assert pushed(table, 1, answers=[Move.DEFEND, Move.PASS]).result == Shove.THROWN_OFF
    table = stage(zones=CLIFF)
    pushed(table, 2, 0)
    play(table, take_turn, BLUE, answers=[Move.PASS])
    assert holds(table, BLUE, Mark.HANGING)
    play(table, take_turn, BLUE, answers=[Move.CLIMB_UP])
    assert not holds(table, BLUE, Mark.HANGING)


def test_someone_hanging_cannot_leave_the_zone():
    table = stage(zones=CLIFF | {"field": {}})
    pushed(table, 2, 0)
    assert not {Move.MOVE, Move.SPRINT} & moves(first_offers(table, BLUE))


def test_greedy_closes_in_from_afar():
    table = apart(3, max_rounds=6)
    table.play_through_round(6)
    assert any(isinstance(event, Attack) for event in table.log)


def test_elsewhere_three_shifts_push_a_foe_one_zone():
    table = stage({"zone": "middle"}, {"zone": "middle"}, zones=LINE)
    assert pushed(table, 2, 0).result == Shove.KNEELING
    pushed(table, 3, answers=[Move.DEFEND, Choice(Move.PUSH_INTO, BLUE, 2)])
    assert table.row(Position, BLUE).zone == 2


def test_the_defender_may_meet_a_push_with_acrobatics():
    assert pushed(stage(blue=skills(athletics=3)), 0, 1, answers=[Move.DODGE]).defense == 4


def test_a_push_throws_one_minion_off():
    table = stage(skills(might=5), {"minions": 4, "quality": 2}, zones=CLIFF)
    pushed(table, 4, answers=())
    assert table.row(Mob, BLUE) == Mob(lost=1)


def test_words_carry_one_zone():
    heard = [Move.DECEIVE in moves(first_offers(apart(far, skills(deceit=1)))) for far in (1, 2)]
    assert heard == [True, False]


@pytest.mark.parametrize(
    ("conflict", "blows", "words"),
    [("mixed", True, True), ("physical", True, False), ("social", False, True)],
)
def test_a_conflict_allows_blows_or_words(conflict, blows, words):
    offered = first_offers(stage(skills(intimidation=2), conflict=conflict))
    assert (Move.ATTACK in moves(offered), Move.INTIMIDATE in moves(offered)) == (blows, words)
    assert any(choice.move == Move.MANEUVER and choice.target == NOBODY for choice in offered)


@pytest.mark.parametrize(("border", "offered"), [(0, True), (1, False)])
def test_nobody_declares_against_a_foe_whom_no_step_can_reach(border, offered):
    table = stage({}, {"zone": "roof"}, zones={"yard": {"links": {"roof": border}}, "roof": {}})
    assert (against(BLUE) in offers(table, declare, RED)[0]) == offered
