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

    assert draft["plays"][0]["value"] < 0.015 and draft["range"][1] < 0.05
    assert [each["value"] for each in counts["points"][2:4]] == approx([0.85, 0.4], abs=0.04)
    worth = {each["path"].rpartition(".")[2]: each["value"] for each in weights["weights"]}
    assert max(worth["ballistic_weapons"], worth["endurance"]) <= -0.25
    assert worth["wounds"] == approx(0.04, abs=0.015)
    assert even["value"] == 3
    assert list(brief["values"].values()) == [6, approx(16, abs=1)]
    assert [4, approx(7, abs=1)] in [list(each["settings"].values()) for each in brief["others"]]
    party = evening["sides"]["party"]
    assert 0.65 <= party["rate"] <= 0.8 and party["any_dead"] < 0.1
    assert 3 <= evening["rounds"]["mean"] <= 5 and evening["falls"]["scout"]["first"]["by"]
    assert Path("evening.toml").read_text().startswith("# bridge.toml")
    assert fair["expect"][0]["verdict"] == "inside"
    assert "Survival by round" in Path("fair.html").read_text(encoding="utf-8")
    assert armor["difference"]["value"] == approx(0.06, abs=0.025)
    assert day["day"]["through"]["value"] < 0.1
