"""Where a side first falls, in fights in which nobody may move."""

import pytest

from sim import run
from sim.report.html.first_falls import Fall, in_words, where_sides_first_fall

ZONES = {"zones": {"attic": {"links": ["cellar"]}, "cellar": {}}}
GUNMAN = {"weapons": ["pistol"], "skills": {"ballistic_weapons": 4}, "agility": 4}


@pytest.mark.parametrize(
    ("system", "ground", "sheets", "words"),
    [
        ("fate", ZONES, 2 * [{"zone": "cellar"}], 2 * ["cellar"]),
        (
            "rollkeep",
            {},
            [GUNMAN | {"position": at} for at in (2, 9)],
            [f"typically 7 m from the nearest foe; {at} m" for at in (2, 9)],
        ),
        (
            "vehicles",
            {},
            2 * [{"ship": "gnat", "position": 3, "current_speed": 0}],
            2 * ["typically beside the nearest foe; position 3"],
        ),
    ],
)
def test_first_falls_are_told_in_the_systems_words(system, ground, sheets, words):
    combatants = {
        side: sheet | {"side": side, "tactics": ["attack"]}
        for side, sheet in zip("ab", sheets, strict=True)
    }
    result = run({"system": system, "combatants": combatants} | ground, 6, engine="python", jobs=1)
    falls = {"ab".index(each.side): each.fell.battles for each in result.falls.values()}
    expected = {side: f"{words[side]} (100%); of {times} seen" for side, times in falls.items()}
    assert where_sides_first_fall(result) == expected != {}


def test_the_range_is_the_median_and_the_commonest_spot_is_first():
    falls = [Fall(0, "x", 9), Fall(0, "y", 1), Fall(0, "y", 0), Fall(0, "y", None)]
    assert in_words(falls, "bands") == (
        "typically 1 band from the nearest foe; y (75%), x (25%); of 4 seen"
    )
