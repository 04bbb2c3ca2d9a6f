"""The tutorial's package, and a house rule, from outside the project."""

import json
import os
import re
import subprocess
import sys
from fractions import Fraction

import d20_duel
import icepool
import pytest

from sim import BadInputError, fight, load, run
from sim.batch.workers import Chunk
from sim.house_rules.binding import variant_of
from sim.interface.system import HouseRule
from tests.conformance.test_conformance import assert_engines_agree
from tests.support.cli import battlefold
from tests.support.duel import DUEL_FILE, FIRST_WINS, duel

PACKAGE = DUEL_FILE.parent


def test_the_first_to_act_wins_as_often_as_icepool_says():
    def damage(natural):
        return 0 if natural + 5 < 14 else (2 if natural == 20 else 1) @ icepool.d8 + 3

    blow, taken, still_up, first_wins = icepool.d20.map(damage), icepool.Die([0]), Fraction(1), 0
    for _ in range(60):
        taken = (taken + blow).clip(max_outcome=20).simplify()
        standing = 1 - taken.probability(20)
        first_wins += (still_up - standing) * still_up
        still_up = standing
    assert float(first_wins) == pytest.approx(FIRST_WINS, abs=1e-12)
    first = run(DUEL_FILE, 2_000_000, engine="compiled").sides["first"]
    assert first.low < FIRST_WINS < first.high


def test_the_tutorial_quotes_its_package():
    page = (PACKAGE.parent / "adding-a-system.md").read_text()
    files = "".join(path.read_text() for path in PACKAGE.iterdir() if path.is_file())
    blocks = re.findall(r"```(?:python|text)\n(.*?)```", page, re.DOTALL)
    assert len(blocks) > 7 and all(block in files for block in blocks)


def test_the_package_installs_and_gets_batches_logs_and_tactics(tmp_path):
    def python(*arguments):
        environment = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
        command = [sys.executable, *map(str, arguments)]
        return subprocess.check_output(command, cwd=tmp_path, env=environment, text=True)

    def installed(*arguments):
        return json.loads(python("-c", "import sim.cli; sim.cli.main()", *arguments, "--json"))

    python(
        "-m",
        "pip",
        "install",
        "-q",
        "--no-deps",
        "--no-build-isolation",
        "--no-index",
        "-t",
        "site",
        PACKAGE,
    )
    assert str(tmp_path) in python("-c", "import d20_duel; print(d20_duel.__file__)")
    first = installed("run", DUEL_FILE, "-n", 500_000, "--engine", "compiled")["sides"]["first"]
    assert first["low"] < FIRST_WINS < first["high"]
    searching = ["--set", "sides.first.tactics=search", "--set", "combatants.second.count=2"]
    assert installed("fight", DUEL_FILE, *searching, "-o", "a.log") == installed("replay", "a.log")


ARMORED = {
    "system": "rollkeep",
    "max_rounds": 5,
    "sides": {"red": {"tactics": ["attack", "head_shot"]}, "blue": {"tactics": "random"}},
    "combatants": {
        side: {"side": side, "weapons": "pistol", "armor": "battlesuit", "skills": {"ballistic": 3}}
        for side in ("red", "blue")
    },
}
BARE_HEADS = {"house_rules": "bare-heads"}


def test_a_house_rule_changes_the_game_alike_on_both_engines():
    assert_engines_agree(load(ARMORED, BARE_HEADS), Chunk(0, 0, 30))
    usual, bare = (
        run(ARMORED, 100, set=each, engine="python", jobs=1) for each in ({}, BARE_HEADS)
    )
    assert usual.digest != bare.digest
    assert bare.rounds.value < usual.rounds.value


def test_a_house_rule_leaves_the_system_itself_alone():
    before = run(ARMORED, 20, engine="python", jobs=1).digest
    run(ARMORED, 1, set=BARE_HEADS, engine="python", jobs=1)
    assert run(ARMORED, 20, engine="python", jobs=1).digest == before


def test_a_log_names_its_house_rules_and_verifies_under_them(tmp_path):
    fight(ARMORED, set=BARE_HEADS).save(tmp_path / "a.log")
    header = json.loads(battlefold("export", tmp_path / "a.log").stdout.splitlines()[0])
    assert header["house_rules"] == ["bare-heads"]
    battlefold("replay", tmp_path / "a.log", "--verify")


@pytest.mark.parametrize(
    ("document", "message"),
    [
        (ARMORED | {"house_rules": "bare-head"}, 'did you mean "bare-heads"'),
        (ARMORED | {"house_rules": ["bare-heads", "Bare heads"]}, "already replaced"),
        (duel(house_rules="bare-heads"), "is a house rule for rollkeep"),
    ],
)
def test_a_house_rule_that_cannot_apply_is_refused(document, message):
    with pytest.raises(BadInputError, match=message):
        load(document)


def test_replacing_a_function_that_no_battle_calls_is_noticed():
    rule = HouseRule("d20", {d20_duel.figure: d20_duel.figure})
    assert variant_of(d20_duel.SYSTEM, (rule,))[1] == [d20_duel.figure]
