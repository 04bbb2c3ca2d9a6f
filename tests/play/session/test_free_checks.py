"""A game master's own calls, with the skills that no fight uses."""

import json

import pytest

from sim import replay
from tests.support.table import read


def told(tmp_path, system, ada, line, **top):
    combatants = {"ada": {"side": "a", **ada}, "bo": {"side": "b"}}
    file = tmp_path / "fight.json"
    file.write_text(json.dumps({"system": system, "combatants": combatants, **top}))
    return " ".join(replay(read(file, line)).story().split())


@pytest.mark.parametrize(
    ("system", "meaning", "called", "shown"),
    [
        ("alternity", "per", "ada sabacc", "against 13/6/3"),
        ("rollkeep", True, "ada perception sabacc", "6k3"),
        ("vehicles", "cunning", "ada pilot sabacc", "3y1b2p"),
        ("fate", True, "ada sabacc", "Sabacc 3"),
    ],
)
def test_a_tables_own_skill_is_rolled_with_its_talent(tmp_path, system, meaning, called, shown):
    ada = {"skills": {"Sabacc": 3}, "talents": ["Card Sharp"]}
    talents = {"Card Sharp": {"bonus": 1, "checks": "Sabacc"}}
    top = {"skills": {"Sabacc": meaning}, "talents": talents}
    story = told(tmp_path, system, ada, f"check {called}", **top).rpartition("Ruling")[2]
    assert shown in story and "Card Sharp" in story


def test_a_copy_that_varies_rolls_with_its_own_draw(tmp_path):
    story = told(tmp_path, "alternity", {"per": "4..20"}, "check ada personality")
    drawn = int(story.partition("personality ")[2].split(".")[0])
    assert drawn > 4 and f"against {drawn}/{drawn // 2}/{drawn // 4}" in story
