import shlex
from pathlib import Path

import pytest
from attrs import evolve

from events import fold_all
from events.core.marks import Change, Overruled
from events.rollkeep.wounds import Body
from sim import BadInputError, compare, fight, replay, run
from sim.analysis.what_if import OLDER_RULES, what_if
from tests.analysis.test_curve import mover_wins
from tests.support.cli import battlefold, json_of
from tests.support.duel import DUEL_FILE, duel

#: With sure hits and a bonus of 100, a blow does 101 to 116: each falls to the third.
SLUGGERS = duel(*[{"hit_points": 300, "to_hit": 20, "damage_bonus": 100}] * 2)


def taken(state):
    return [
        row.taken for record, rows in state.items() if record.__name__ == "Wounds" for row in rows
    ]


@pytest.fixture
def log(tmp_path):
    fight(SLUGGERS).save(tmp_path / "evening.bflog")
    return tmp_path / "evening.bflog"


def test_a_run_from_a_round_has_the_exact_chance_of_that_state():
    battle = fight(duel(), 1)
    red, blue = (20 - points for points in taken(battle.up_to(2).state))
    assert (red, blue) != (20, 20)
    rate = run(what_if(battle, 3), 40_000, engine="compiled").sides["red"].rate
    assert rate == pytest.approx(mover_wins(red, blue), abs=0.01)


def test_a_setting_changes_the_sheets_and_the_wounds_stay(log):
    def played(*flags):
        found = json_of("run", log, "-n", 50, *flags)
        return found["sides"]["red"]["rate"], found["rounds"]["mean"]

    misses = ("--set", "combatants.red.to_hit=-20")
    assert played("--from", 3) == (1, 3)
    assert played("--from", 3, *misses) == (0, 3)
    assert played("--from", 2, "--set", "combatants.blue.hit_points=150") == (1, 2)
    assert played("--set", "combatants.blue.count=2") == (0, 2)


def test_the_example_battle_of_a_what_if_is_told_saved_and_stored(log, tmp_path):
    db, again = tmp_path / "runs.db", tmp_path / "again.bflog"
    flags = ("--from", 3, "--set", "combatants.red.to_hit=-20", "-n", 20, "--db", db)
    example = shlex.split(battlefold("run", log, *flags).stdout.strip().splitlines()[-1])
    told = battlefold(*example[1:], "-o", again).stdout
    assert "Round 3" in told and "Round 2" not in told and "Victory for blue" in told
    assert battlefold("replay", again).stdout == told
    assert battlefold("history", db, "--battle", "typical").stdout == told
    assert json_of("run", again, "--from", 3, "-n", 5)["sides"]["blue"]["wins"] == 5


def test_a_ruling_on_a_sheet_holds_beside_a_setting():
    before = fight(SLUGGERS).up_to(2)
    events = [*before.events, Overruled("blind", (Change("d20_duel", "Stats", 0, "to_hit", -20),))]
    ruled = evolve(before, events=events, state=fold_all(before.start, events))
    result = run(what_if(ruled, 3, {"combatants.red.hit_points": 400}), 20)
    assert (result.sides["blue"].rate, result.rounds.value) == (1, 4)


def test_a_setting_whose_time_is_past_is_pointed_out(log):
    said = battlefold("run", log, "--from", 2, "-n", 5, "--set", "combatants.blue.initiative=9")
    assert "warning: --set combatants.blue.initiative changed nothing" in said.stderr
    said = battlefold("run", log, "--from", 1, "-n", 5, "--set", "combatants.blue.initiative=9")
    assert "warning" not in said.stderr
    said = battlefold("run", log, "--from", 2, "-n", 5, "--set", "combatants.blue.to_hit=20")
    assert "changes nothing: the fight began so" in said.stderr


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("--from 4", "write a round from 1 to 3, or 0"),
        ("--from -1", "write a whole number"),
        ("--from 2 --set combatants.red.count=2", "who is in the fight cannot change"),
        ("--from 2 --set combatants.red.arrives=3", "who stands at the outset"),
        ("--from 3 --set max_rounds=2", "the fight would be over"),
        ("--from 2 --set combatants.red.to_hti=2", "to_hit"),
        ("--carry red", "it takes scenarios"),
    ],
)
def test_what_cannot_be_asked_is_refused(log, flags, said):
    assert said in battlefold("run", log, *flags.split(), status=2).stderr


def test_the_files_expectations_are_about_the_whole_fight():
    battle = fight(SLUGGERS | {"expect": {"red": "..10%"}})
    assert run(what_if(battle), 50).failed and not run(what_if(battle, 2), 50).failed
    assert run(what_if(battle, 2, {"expect.red": "..20%"}), 50).failed


def test_from_needs_a_log():
    assert "--from needs a log" in battlefold("run", DUEL_FILE, "--from", 2, status=2).stderr


@pytest.mark.parametrize("play", [run, fight, compare])
def test_later_settings_never_rewind_a_what_if(play):
    with pytest.raises(BadInputError, match="give the settings to what_if"):
        play(what_if(fight(SLUGGERS), 2), set={"max_rounds": 9})


@pytest.fixture(scope="module")
def shootout():
    """Both are too tough to fall, and fire in every round."""
    guard = {"skills": {"ballistic_weapons": 3}, "weapons": ["pistol"], "armor": 100}
    guards = {name: guard | {"side": name} for name in ("red", "blue")}
    guards["red"] |= {"armor": 0, "monster": True, "endurance": 10}
    return fight({"system": "rollkeep", "combatants": guards, "max_rounds": 6})


def test_a_starting_value_that_the_fight_has_not_touched_is_applied(shootout):
    state = what_if(shootout, 3, {"combatants.blue.wounds": 3}).state
    red, blue = state[Body]
    assert (red, blue.wounds) == (shootout.up_to(2).state[Body][0], 3)
    assert red.wounds > 0


@pytest.mark.parametrize(
    ("path", "value", "said"),
    [
        ("combatants.red.wounds", 1, r"the fight has moved on from \(Body.wounds\)"),
        ("combatants.blue.ammo.pistol", 5, r"the fight has moved on from \(Magazine.shots\)"),
        ("combatants.blue.conditions.blinded", True, "it acts at the outset"),
        ("combatants.blue.weapons", ["pistol", "knife"], "it adds or removes things"),
    ],
)
def test_a_starting_value_that_is_past_is_refused_but_for_the_outset(shootout, path, value, said):
    with pytest.raises(BadInputError, match=f"--set {path}: .*{said}.*--from 0"):
        what_if(shootout, 3, {path: value})
    assert what_if(shootout, 0, {path: value}).state != shootout.start


@pytest.mark.parametrize("round", [0, 2])
def test_a_setting_says_so_where_it_brings_newer_defaults_to_an_old_log(round):
    old = replay(Path(__file__).parents[2] / "replays/vehicles-advantage-format1.bflog")
    setting = {"rules.jam_rounds": 2}
    assert OLDER_RULES in what_if(old, round, setting).remarks
    assert OLDER_RULES not in what_if(old, round).remarks
    assert OLDER_RULES not in what_if(fight("vehicles/corvette", seed=1), round, setting).remarks
