"""The tutorial's commands run, in order, and give what the page says."""

import json
import re
from pathlib import Path

from pytest import approx

from tests.support.cli import battlefold
from tests.support.practice import practise_briefly
from tests.test_docs import ROOT, commands_in, run_scenario


def test_the_tutorial_takes_an_unfair_fight_to_a_fair_one(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    practise_briefly(monkeypatch)
    printed = []
    page = (ROOT / "docs" / "tutorial.md").read_text()
    for language, block in re.findall(r"(?ms)^```(\w*)\n(.*?)^```", page):
        if language == "toml":
            run_scenario(block)
        for words in commands_in(block) if language == "sh" else ():
            printed.append(json.loads(battlefold(*words, "--json").stdout.splitlines()[-1]))
    draft, counts, weights, even, brief, evening, fair, armor, day = printed

    # The page's figures are round ones, so a slightly better player must not fail these.
    assert draft["plays"][0]["value"] < 0.03 and draft["range"][1] < 0.05
    assert [each["value"] for each in counts["points"][2:4]] == approx([0.8, 0.3], abs=0.08)
    worth = {each["path"].rpartition(".")[2]: each["value"] for each in weights["weights"]}
    assert [worth["ballistic_weapons"], worth["endurance"]] == approx([-0.33] * 2, abs=0.12)
    assert worth["wounds"] == approx(0.05, abs=0.03)
    assert even["value"] == approx(3, abs=2)
    settings = [brief["values"], *(each["settings"] for each in brief["others"])]
    wounds = dict(each.values() for each in reversed(settings))
    for count, about in {5: 11, 4: 7}.items():
        assert wounds.get(count, about) == approx(about, abs=3)
    assert len(wounds.keys() & {4, 5, 6}) > 1
    party = evening["sides"]["party"]
    assert 0.65 <= party["rate"] <= 0.8 and party["any_dead"] < 0.2
    assert 3 <= evening["rounds"]["mean"] <= 5 and evening["falls"]["scout"]["first"]["by"]
    assert Path("evening.toml").read_text().startswith("# bridge.toml")
    assert fair["expect"][0]["verdict"] == "inside"
    assert "Survival by round" in Path("fair.html").read_text(encoding="utf-8")
    assert armor["difference"]["value"] == approx(0.06, abs=0.04)
    assert day["day"]["through"]["value"] < 0.1
