import pytest

from events.core.notes import Choice, Chose, Rolled
from events.fate.attacks import Attack
from events.fate.defense import Declared, Guard, Ignored
from events.fate.notes import Move
from sim.systems.fate.rules.declaring import declare_round
from sim.systems.fate.rules.turn import take_turn
from tests.support.scripted import of_kind
from tests.systems.fate.stage import (
    BLUE,
    LINE,
    RED,
    against,
    attack,
    moves,
    offers,
    one,
    play,
    skills,
    stage,
)

SECOND, THIRD = 2, 3
AVOID_ALL = [Move.AVOID] * 3


def three_on_one(rules=None, blue=None):
    def swordsman(melee):
        return {"side": "red", "weapon": "knife", **skills(melee=melee)}

    defender = {"armor": 1, "health_track": 20, **skills(defense=3), **(blue or {})}
    return stage(skills(melee=5), defender, rules, {"second": swordsman(3), "third": swordsman(2)})


def declare(table, own, *facing):
    answers = [against(BLUE), own, against(BLUE), against(BLUE), *facing]
    return play(table, declare_round, answers=answers)


@pytest.mark.parametrize(
    ("own", "facing", "rules", "defenses", "shifts"),
    [
        (Move.OTHER_ACTION, AVOID_ALL, {}, [2, 2, 2], [3, 1, 0]),
        (Move.OTHER_ACTION, [Move.AVOID, Move.IGNORE, Move.IGNORE], {}, [4, 1, 1], [1, 2, 1]),
        (Move.FULL_DEFENSE, AVOID_ALL, {}, [4, 4, 4], [1, 0, 0]),
        (Move.OTHER_ACTION, AVOID_ALL, {"assailant_penalty": 0}, [4, 4, 4], [1, 0, 0]),
        (
            Move.OTHER_ACTION,
            [Move.AVOID, Move.IGNORE, Move.IGNORE],
            {"ignored_defense": -1},
            [4, 0, 0],
            [1, 3, 2],
        ),
    ],
)
def test_one_defense_roll_meets_three_attackers(own, facing, rules, defenses, shifts):
    table = three_on_one(rules)
    declare(table, own, *facing)
    happened = attack(table, 0, 0) + attack(table, 0, who=SECOND) + attack(table, 0, who=THIRD)
    assert [blow.defense for blow in of_kind(Attack, happened)] == defenses
    assert [blow.shifts for blow in of_kind(Attack, happened)] == shifts


def test_the_dice_last_the_round_and_no_longer():
    table = three_on_one()
    declare(table, Move.OTHER_ACTION, *AVOID_ALL)
    attack(table, -4, 3)
    assert one(Attack, attack(table, 0, who=SECOND)).defense == 5
    declare(table, Move.OTHER_ACTION, *AVOID_ALL)
    assert one(Attack, attack(table, 0, -1, who=SECOND)).defense == 1


def test_a_new_consequence_lowers_the_same_roll():
    table = three_on_one(blue={"health_track": 5})
    declare(table, Move.OTHER_ACTION, *AVOID_ALL)
    attack(table, 0, 0)
    assert one(Attack, attack(table, -2, who=SECOND, answers=[Move.PASS])).defense == 1


def test_an_invocation_lasts_the_round_but_alters_no_earlier_attack():
    table = three_on_one(blue={"fate_points": 2, "aspects": ["Quick"]})
    declare(table, Move.OTHER_ACTION, *AVOID_ALL)
    first = attack(table, 0, 0, answers=[Move.PASS])
    second = attack(table, 0, who=SECOND, answers=[Move.INVOKE, Move.PASS])
    with pytest.raises(AssertionError, match="answers left over"):
        attack(table, 0, who=THIRD, answers=[Move.INVOKE])
    assert [blow.defense for blow in of_kind(Attack, table.log)] == [2, 4, 4]
    assert (one(Attack, first).shifts, one(Attack, second).shifts) == (3, 0)


def test_an_attacker_who_retargets_raises_the_count_from_then_on():
    table = three_on_one()
    play(table, declare_round, answers=[against(BLUE), *[Move.OTHER_ACTION] * 3])
    assert one(Attack, attack(table, -4, 0)).defense == 4
    answers = [against(BLUE), Move.ATTACK, Move.AVOID]
    assert one(Attack, play(table, take_turn, SECOND, rolls=[0], answers=answers)).defense == 3


def test_a_declared_attacker_can_turn_on_someone_else():
    table = three_on_one()
    declare(table, against(RED), *AVOID_ALL)
    answers = [Move.RETARGET, against(THIRD), Move.ATTACK]
    assert one(Attack, play(table, take_turn, BLUE, rolls=[0, 0], answers=answers)).target == THIRD


def test_full_defense_takes_the_action():
    table = three_on_one()
    declare(table, Move.FULL_DEFENSE)
    assert not of_kind(Chose, play(table, take_turn, BLUE))


def test_declarations_are_secret_until_all_are_in():
    happened = declare(three_on_one(), Move.FULL_DEFENSE)
    assert all(isinstance(note, Chose) and note.secret for note in happened[:4])
    assert all(isinstance(event, Declared) for event in happened[4:8])


def test_greedy_faces_the_most_dangerous_and_ignores_the_rest():
    table = three_on_one(blue=skills(defense=2))
    happened = declare(table, Move.OTHER_ACTION)
    assert Chose(BLUE, Choice(Move.AVOID, RED), 2, False) in happened
    assert THIRD in [event.attacker for event in of_kind(Ignored, happened)]


def test_a_minion_group_is_one_assailant():
    table = stage({"minions": 9}, skills(defense=3))
    play(table, declare_round, answers=[against(BLUE)])
    assert table.row(Guard, BLUE).avoided == 1


def test_armor_can_go_by_weapon_type():
    def met(weapon, armor):
        table = stage({"weapons": [weapon]}, {"armor": armor}, armor={"cloak": cloak})
        return one(Attack, attack(table, -4, 0)).defense

    cloak = {"bonus": 0, "against": {"ranged": 2, "bows": 1}}
    assert [met(each, "ballistic vest") for each in ("knife", "rifle", "energy rifle")] == [1, 2, 0]
    assert [met(each, "cloak") for each in ("knife", "rifle", "bow")] == [0, 2, 1]


def test_whoever_cannot_evade_rolls_no_defense():
    table = stage(blue={"conditions": {"immobilized": True}, **skills(defense=4)})
    happened = attack(table, 1)
    assert one(Attack, happened).defense == 0
    assert {die.who for die in of_kind(Rolled, happened)} == {RED}


def offered_after_a_threat(**rules):
    table = stage(skills(intimidation=2), rules=rules, zones=LINE)
    table.emit(Declared(RED, BLUE, False))
    with table.script():
        table.dice = None
        return moves(offers(table, take_turn, RED)[0])


def test_a_declared_attack_has_to_be_made():
    attacks = {Move.ATTACK, Move.PUSH, Move.MANEUVER, Move.RETARGET, Move.MOVE, Move.PASS}
    assert offered_after_a_threat() == attacks
    free = offered_after_a_threat(declarations_bind=False)
    assert free - attacks == {Move.INTIMIDATE, Move.BLOCK, Move.SPRINT}


def test_a_target_who_has_got_away_frees_the_attacker():
    table = stage({}, {"zone": "far"}, zones=LINE)
    table.emit(Declared(RED, BLUE, False))
    with table.script():
        table.dice = None
        assert Move.SPRINT in moves(offers(table, take_turn, RED)[0])
