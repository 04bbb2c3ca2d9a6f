"""Each ruling has its effect, and can be undone, saved, verified and played on from."""

import pytest

from events.core.marks import Rebuilt
from events.core.notes import Modified, Rolled, SharedReason
from events.core.turns import TurnStarted
from sim import BadInputError, load, replay, what_if
from sim.report.html.battle import battle_page
from tests.play.duels import ALTERNITY, DUELS, FATE, ROLLKEEP, VEHICLES
from tests.support.duel import DUEL_FILE
from tests.support.scripted import of_kind
from tests.support.table import play, read, saved

MANUAL = ("--dice", "manual")
ARMED = "initiative marshal, smuggler\nmarshal: draw pistol; total 30\n"
CHECKS = "ilse: action check 6\ngorrak: action check marginal\n"
ABLE = dict.fromkeys(("str", "dex", "con", "int", "wil", "per"), 10) | {"last_resorts": 0}
ROOM = {
    "system": "alternity",
    "map": {"rows": "#######\n#..+..#\n#..#..#\n#######"},
    "combatants": {
        "ada": ABLE | {"side": "a", "position": "C2"},
        "bo": ABLE | {"side": "b", "position": "F3"},
    },
}


@pytest.fixture
def log(tmp_path):
    return tmp_path / "tonight.bflog"


def told(scenario, lines, lenient=False):
    return " ".join(replay(read(scenario, lines, lenient)).story().split())


def ruled_modifiers(log):
    return [
        each.amount for each in of_kind(Modified, log.events) if each.reason == SharedReason.RULING
    ]


@pytest.mark.parametrize(
    ("scenario", "line", "shown"),
    [
        (ALTERNITY, "move gor to [30, 4.5]", "at [30, 4.5]"),
        (ALTERNITY, "set ilse cover heavy", "heavy cover"),
        (ALTERNITY, "hurt ilse 3", "wound 3/"),
        (ALTERNITY, "check ilse interaction; 9 1", "total 10, against 4/2/1: Failure"),
        (ROLLKEEP, "set marshal position 3, 4", "at (3, 4) m"),
        (ROLLKEEP, "check smuggler agility piloting against 20; total 21", "20: a success"),
        (ROLLKEEP, "check smuggler agility climbing; 13 1 1 1", "rolls [10+3] 1 1 1 = 13"),
        (FATE, "check isolde alertness against 3; + + 0 0", "4 against 3: success"),
        (VEHICLES, "set ace speed 1", "position 2, speed 1"),
        (VEHICLES, "condition ace blinded 2", "ace pilot is blinded"),
        (VEHICLES, "move plover to 5", "position 5"),
        (VEHICLES, "set plover critical blaze", "record: blaze"),
        (VEHICLES, "set terrain 2\ninitiative rebels\nplover: navigate terrain", "terrain 2k"),
        (VEHICLES, "check plover mechanics 3; net 2s", "Net: 2 successes"),
        (DUEL_FILE, "attack; 2\nend second wins, first gives up", "second in round 1: first gives"),
        (DUEL_FILE, "goal second survive 1\nattack; 2\nattack; 2", "Victory for second"),
        (DUEL_FILE, "goal first fails if round 1\nattack; 2\nattack; 2", "Victory for second"),
    ],
)
def test_a_ruling_shows_in_the_story(scenario, line, shown):
    assert shown in told(scenario, line)


@pytest.mark.parametrize("speaker", ["", "GM: "])
def test_a_modifier_goes_to_one_roll_and_is_told_by_its_reason(speaker):
    lines = (
        f"{CHECKS}{speaker}+2 steps, smoke\nilse: charge gorrak; miss\nilse: attack gorrak; miss"
    )
    assert ruled_modifiers(read(ALTERNITY, lines)) == [2] and "smoke +2" in told(ALTERNITY, lines)


def test_a_modifier_inside_a_turn_passes_over_the_rolls_before_it():
    log = read(ROLLKEEP, f"{ARMED}marshal shoots smuggler; -1 die, smoke; miss")
    assert (
        ruled_modifiers(log) == [-1]
        and "smoke -1k0) rolls"
        in told(ROLLKEEP, f"{ARMED}marshal shoots smuggler; -1 die, smoke; miss").partition(
            "attacks"
        )[2]
    )


def test_a_modifier_at_the_dice_prompt_changes_that_roll_and_can_be_undone(log):
    lines = [*["initiative marshal"], "draw pistol", "total 30", "shoots smuggler body"]
    shown = play(ROLLKEEP, *lines, "+2 dice, scope", "state", log=log, flags=MANUAL)
    pools = [line.split()[2] for line in shown.splitlines() if "for attack>" in line]
    assert pools[:2] == ["6d10", "8d10"] and "next check or attack: scope" in shown
    assert "rolls 6d10 for attack" in play(log, "undo").rpartition("Undone")[2]
    assert not ruled_modifiers(replay(log)) and len(of_kind(Rolled, replay(log).events)) > 5


def test_a_check_with_an_action_leaves_only_a_move(log):
    shown = play(ROLLKEEP, "initiative marshal", "check marshal stealth with an action", log=log)
    menu = shown.rpartition("can:")[2]
    assert "approach" in menu and "draw" not in menu


def test_state_lists_a_ruling_that_waits(log):
    shown = play(DUEL_FILE, "15", "hurt first 2", "state", log=log, flags=MANUAL)
    assert "when this turn or phase is over: hurt first 2" in shown


def test_a_ruling_may_rest_on_one_that_waits(log):
    lines = "15", "condition first bleeding 1", "clear first bleeding", "3"
    assert "Ruling: clear first bleeding" in play(DUEL_FILE, *lines, log=log, flags=MANUAL)


def test_a_delay_holds_for_one_round_and_a_held_action_comes_when_called():
    three = "with combatants.second.count=2\ninitiative first, second 1, second 2\n"
    miss = "first: attack second 1; 2\n", "second 1: attack; 2\n", "second 2: attack; 2\n"
    delayed = read(
        DUEL_FILE, f"{three}first delays until second 2\n{miss[1]}{miss[2]}{miss[0] * 2}"
    )
    assert [each.who for each in of_kind(TurnStarted, delayed.events)] == [1, 2, 0, 0]
    held = read(DUEL_FILE, f"{three}first holds for the door\n{miss[1]}first acts now\n{miss[0]}")
    assert [each.who for each in of_kind(TurnStarted, held.events)] == [1, 0]


@pytest.mark.parametrize("name", DUELS, ids=lambda path: path.stem)
def test_a_newcomer_fights_and_is_saved_forked_and_undone(name, log):
    first = load(name).names["combatants"][0]
    play(name, *["auto"] * 2, f"add Stray like {first}", *["auto"] * 40, log=log)
    battle = replay(log)
    names = [each["name"] for each in battle.to_json()["state"]["combatants"]]
    assert "Stray" in names and "Stray joins" in battle.story() and "Stray" in battle_page(battle)
    assert "Stray" in what_if(battle, battle.rounds).names["combatants"] or battle.rounds == 1
    play(log, "undo all")
    assert not of_kind(Rebuilt, replay(log).events)


def test_a_newcomer_comes_from_a_roster_or_from_keys_and_the_others_keep_their_wounds(tmp_path):
    (tmp_path / "allies.toml").write_text("[combatants.medic]\nhit_points = 7")
    lines = f"attack; 15; 6\nadd medic from {tmp_path / 'allies.toml'} on first\n"
    story = told(DUEL_FILE, lines + "add dog on second hit_points=4\nsecond attacks medic; 15; 1")
    assert all(each in story for each in ("medic: damage 4/7", "dog: damage 0/4", "damage 9/20"))


def test_on_a_map_people_go_to_squares_and_doors_open_and_lock(tmp_path, log):
    room = saved(ROOM, tmp_path)
    shown = play(room, "amazing", "marginal", log=log, flags=MANUAL)
    assert "open_door" in shown.rpartition("can:")[2]
    assert "open_door" not in play(log, "door lock D2").rpartition("can:")[2]
    assert "close_door" in play(log, "GM: open the door at D2").rpartition("can:")[2]
    assert "= ada: go B3" in play(log, "move bo to E2", "walks to B3")
    assert "E2" in replay(log).story()
    with pytest.raises(BadInputError, match="wall"):
        read(room, "move bo to D3")


def test_lenient_applies_an_attack_out_of_range_and_invents_no_round():
    lines = f"with distance=200\n{ARMED}marshal shoots smuggler; hit; damage 12\n"
    log = read(ROLLKEEP, lines + "marshal shoots smuggler; hit; damage 8", lenient=True)
    assert (log.to_json()["state"]["body"][1]["wounds"], log.rounds) == (9 + 5, 1)


@pytest.mark.parametrize(
    "line", ["first attacks second; 15; damage 17", "first kicks a crate at second for 17 damage"]
)
def test_lenient_applies_damage_that_the_rules_cannot_give(line):
    log = read(DUEL_FILE, line, lenient=True)
    assert [row["taken"] for row in log.to_json()["state"]["wounds"]] == [0, 17] and log.warnings


def test_odds_and_hints_are_those_of_the_present_state(log):
    """One more hit fells either, and each hits 60% of the time: the first to swing wins 5 in 7."""
    shown = play(DUEL_FILE, "hurt first 19", "hurt second 19", "odds", log=log, flags=MANUAL)
    assert float(shown.split("To win: first ")[1].split("%")[0]) == pytest.approx(500 / 7, abs=4)
    flags = ["--force", "--set", "combatants.second.count=2"]
    hints = play(DUEL_FILE, "hurt second 2 19", "hint", log=log, flags=flags).split("after:\n")[1]
    assert hints.splitlines()[0].endswith("attack second 2")
