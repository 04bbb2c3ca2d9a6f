"""Blue's track has five boxes, so two shifts are a consequence and five take them out."""

import pytest

from events.core.notes import Choice
from events.fate.notes import Move
from events.fate.sheets import Character, Skill
from sim.systems.fate.ai.cues import CUES, cues
from sim.systems.fate.rules.invoking import Stake, Stakes
from sim.systems.fate.rules.rolls import Roll
from tests.systems.fate.stage import BLUE, RED, stage

IFFY, SURE = "unless answered", "whatever the answer"


def noticed(who, margin, move=Move.INVOKE, points=(0, 0), first_on_offer=Move.INVOKE):
    """With no aspects, each point is one shift."""
    table = stage({"weapons": ["sword"], "fate_points": points[0]}, {"fate_points": points[1]})
    table.offer(Choice(first_on_offer))
    return noticed_at(table, who, margin, move)


def noticed_at(table, who, margin, move=Move.INVOKE, **defense):
    sword = table.row(Character, RED).weapons[0]
    table.put(who, Stakes(Stake.BLOW, BLUE, sword, attacker=RED, attack=Roll(0, margin), **defense))
    bits = cues(table, who, Choice(move))
    return [words for bit, words in enumerate(CUES) if bits >> bit & 1]


@pytest.mark.parametrize(
    ("who", "margin", "expected"),
    [
        (RED, -5, ["it changes nothing by itself"]),
        (RED, -1, ["it changes a little"]),
        (RED, 0, ["it is worth a consequence"]),
        (BLUE, 1, ["it changes a little", "defending"]),
    ],
)
def test_an_invocation_is_known_by_what_two_more_shifts_would_do(who, margin, expected):
    assert noticed(who, margin) == expected


def test_it_decides_only_the_two_margins_short_of_taking_someone_out():
    assert [m for m in range(20) if "it is decisive" in noticed(RED, m)] == [3, 4]


@pytest.mark.parametrize(
    ("who", "margin", "points", "expected"),
    [
        (RED, 0, (1, 0), []),
        (RED, 0, (2, 1), [f"cause a consequence, {IFFY}"]),
        (RED, 0, (3, 1), [f"cause a consequence, {SURE}"]),
        (RED, 0, (5, 4), [f"cause a consequence, {IFFY}", f"take the foe out, {IFFY}"]),
        (RED, 0, (6, 1), [f"cause a consequence, {SURE}", f"take the foe out, {SURE}"]),
        (BLUE, 2, (1, 1), [f"avoid a consequence, {IFFY}"]),
        (
            BLUE,
            5,
            (1, 2),
            [f"avoid a consequence, {SURE}", f"avoid being taken out, {SURE}"],
        ),
        (
            BLUE,
            5,
            (1, 1),
            [f"avoid a consequence, {IFFY}", f"avoid being taken out, {IFFY}"],
        ),
    ],
)
@pytest.mark.parametrize("move", [Move.SPEND_POINT, Move.PASS])
def test_it_knows_what_all_its_points_could_do(who, margin, points, expected, move):
    words = noticed(who, margin, move, points)
    assert [each for each in words if "invoking" in each] == [f"invoking can {w}" for w in expected]


@pytest.mark.parametrize("move", [Move.ATTACK, Move.PASS])
def test_the_moves_of_a_turn_have_no_cues(move):
    assert noticed(RED, 0, move, points=(6, 0), first_on_offer=Move.ATTACK) == []


def test_finishing_a_task_is_decisive_and_takes_nobody_out():
    table = stage({"fate_points": 6})
    table.put(RED, Stakes(Stake.WORK, shifts=2, attacker=RED, attack=Roll(0, 0)))
    assert cues(table, RED, Choice(Move.INVOKE)) == 1 << CUES.index("it is decisive")


def test_it_looks_afresh_at_each_question():
    table = stage({"weapons": ["sword"], "fate_points": 2})
    assert f"invoking can cause a consequence, {SURE}" in noticed_at(table, RED, 0)
    table.asked[RED] += 1
    assert noticed_at(table, RED, -5) == ["it changes nothing by itself"]


@pytest.mark.parametrize(("hidden", "words"), [(False, IFFY), (True, SURE)])
def test_it_does_not_count_on_an_answer_from_a_hidden_aspect(hidden, words):
    """Blue's one point is two shifts with the aspect, and one without."""
    secret = {"helps": ["defense"], "exposes": ["arts"], "hidden": hidden}
    blue = {"fate_points": 1, "aspects": {"Slippery": secret}}
    table = stage({"weapons": ["sword"], "fate_points": 3}, blue)
    noticed = noticed_at(table, RED, 0, defense=Roll(Skill.DEFENSE, 0))
    assert f"invoking can cause a consequence, {words}" in noticed
