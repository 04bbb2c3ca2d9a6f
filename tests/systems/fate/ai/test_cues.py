import pytest

from events.core.notes import Choice
from events.fate.notes import Move
from events.fate.sheets import Character
from sim.systems.fate.ai.cues import CUES, cues
from sim.systems.fate.rules.invoking import Stake, Stakes
from sim.systems.fate.rules.rolls import Roll
from tests.systems.fate.stage import BLUE, RED, stage


def noticed(who, margin, move=Move.INVOKE):
    table = stage({"weapons": ["sword"]})
    sword = table.row(Character, RED).weapons[0]
    table.put(who, Stakes(Stake.BLOW, BLUE, sword, attacker=RED, attack=Roll(0, margin)))
    bits = cues(table, who, Choice(move))
    return [words for bit, words in enumerate(CUES) if bits >> bit & 1]


@pytest.mark.parametrize(
    ("who", "margin", "expected"),
    [
        (RED, -5, ["it changes nothing by itself"]),
        (RED, -1, ["it changes a little"]),
        (BLUE, 1, ["it changes a little", "defending"]),
    ],
)
def test_an_invocation_is_known_by_what_two_more_shifts_would_do(who, margin, expected):
    assert [each for each in noticed(who, margin) if "one more" not in each] == expected


def test_it_decides_only_the_two_margins_short_of_taking_someone_out():
    deciding = [m for m in range(20) if "it decides who is taken out" in noticed(RED, m)]
    assert deciding == [deciding[0], deciding[0] + 1]


def test_other_moves_have_no_cues():
    assert noticed(RED, 0, Move.PASS) == []
