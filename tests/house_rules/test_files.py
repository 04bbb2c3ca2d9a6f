"""House rules in Python files, on the d20 duel."""

import json

import pytest

from sim import BadInputError, UserError, fight, load, run, using_house_rules
from tests.support.cli import battlefold, json_of
from tests.support.duel import DUEL_FILE, duel

OPENING = "import d20_duel\nfrom sim.plugin import HouseRule\n\ndef initiative(table, who):\n"
CLOSING = '\nRULE = HouseRule("d20", {d20_duel.initiative: initiative})\n'
FLAG = ("--house-rule", "rule.py")
INTERPRETED = ("-n", 40, "--engine", "python")


@pytest.fixture(autouse=True)
def write(tmp_path, monkeypatch):
    def write(*lines):
        body = "".join(f"    {line}\n" for line in lines)
        (tmp_path / "rule.py").write_text(OPENING + body + CLOSING)

    monkeypatch.chdir(tmp_path)
    write("return -d20_duel.initiative(table, who)")
    return write


def refusal(*arguments):
    return battlefold(*arguments, status=2).stderr


@pytest.mark.parametrize(("engine", "jobs"), [("python", 1), ("python", 2), ("compiled", 1)])
def test_the_lowest_acts_first_under_a_rule_that_says_so(engine, jobs):
    ruled = json_of("run", DUEL_FILE, "-n", 40, "--engine", engine, "-j", jobs, *FLAG)
    swapped = json_of("run", DUEL_FILE, *INTERPRETED, "--set", "combatants.second.initiative=3")
    usual = json_of("run", DUEL_FILE, *INTERPRETED, "-j", 1)
    assert ruled["sides"] == swapped["sides"] != usual["sides"]


def test_the_rule_holds_inside_the_block_and_a_setting_takes_it_away():
    with using_house_rules("rule.py"):
        assert load(duel()).house_rules == ("rule.py",)
        assert load(duel(house_rules="rule.py")).house_rules == ("rule.py",)
        assert load(duel(), {"house_rules": []}).house_rules == ()
    assert load(duel()).house_rules == ()


def test_a_file_never_runs_because_a_scenario_names_it(tmp_path):
    (tmp_path / "rule.py").write_text("open('ran', 'w')")
    with pytest.raises(BadInputError, match="add --house-rule"):
        load(duel(house_rules="rule.py"))
    assert not (tmp_path / "ran").exists()


def test_a_log_names_the_file_opens_without_it_and_verifies_only_with_it():
    battlefold("fight", DUEL_FILE, *FLAG, "-o", "a.log")
    assert json.loads(battlefold("export", "a.log").stdout.split("\n")[0])["house_rules"] == [
        "rule.py"
    ]
    battlefold("replay", "a.log")
    assert "add --house-rule" in refusal("replay", "a.log", "--verify")
    battlefold("replay", "a.log", "--verify", *FLAG)


def test_a_log_of_the_usual_rules_refuses_a_file():
    fight(DUEL_FILE).save("a.log")
    assert "it was not played by rule.py" in refusal("replay", "a.log", "--verify", *FLAG)


def test_a_stored_battle_is_played_again_only_with_the_file():
    battlefold("run", DUEL_FILE, *INTERPRETED, "-j", 1, "--db", "a.db", *FLAG)
    asking = "history", "a.db", "--run", 1, "--battle", 3
    assert "add --house-rule" in refusal(*asking)
    assert "Initiative 1: second" in battlefold(*asking, *FLAG).stdout


def test_exact_odds_refuse_a_file():
    assert "exact odds know no house rules" in refusal("odds", "fate", 2, *FLAG)


def test_a_cluster_is_refused_before_any_connection(monkeypatch):
    monkeypatch.setattr("sim.batch.cluster.connect", pytest.fail)
    with using_house_rules("rule.py"), pytest.raises(UserError, match="install the rule"):
        run(duel(), 10, cluster="unused")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\ndef broken(:\n", "rule.py, line 2: invalid syntax"),
        ("\n\n1 // 0\n", "rule.py, line 3: ZeroDivisionError"),
        ("x = 1\n", "end it with RULE"),
        (OPENING + '    pass\nRULE = HouseRule("d20", {"a": 1})', "line 6: TypeError: a house"),
    ],
)
def test_a_broken_file_gets_one_message_with_its_line(tmp_path, text, message):
    (tmp_path / "rule.py").write_text(text)
    assert message in refusal("fight", DUEL_FILE, *FLAG)


@pytest.mark.parametrize(
    "command", [("fight",), ("play", "-o", "a.log"), ("run", *INTERPRETED, "-j", 2)]
)
def test_a_rule_that_fails_in_a_battle_is_named_with_its_line(write, command):
    write("return 1 // 0")
    message = refusal(command[0], DUEL_FILE, *command[1:], *FLAG)
    assert "rule.py, line 5: a rule failed with ZeroDivisionError" in message


def test_check_reports_every_line_outside_the_subset_at_once(write):
    write("a = who / 2", "try:", "    print(a)", "finally:", "    b = [a]", "return mising")
    lines = refusal("check", DUEL_FILE, *FLAG).splitlines()[1:]
    assert [line.split(", ")[1] for line in lines] == [f"line {n}" for n in (5, 6, 7, 9, 10)]
    assert "rule.py" in lines[0] and "use `//`" in lines[0] and "not defined" in lines[-1]


def test_check_reports_a_mistake_of_type(write):
    write("return table.row(d20_duel.Stats, who).luck")
    assert "rule.py, line 5, in initiative" in refusal("check", DUEL_FILE, *FLAG)


def test_a_printed_command_plays_by_the_same_file():
    assert "--house-rule rule.py" in battlefold("run", DUEL_FILE, *INTERPRETED, *FLAG).output
    left = battlefold("play", DUEL_FILE, "-o", "a.log", "--dice", "manual", *FLAG, input="quit")
    assert "play a.log --house-rule rule.py" in left.output
