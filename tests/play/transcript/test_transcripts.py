import pytest

from events.alternity.terms import Degree
from events.core.marks import Assumed, Drawn, Overruled
from events.core.notes import Chose, Rolled
from events.core.roster import Presence, Status
from events.core.turns import TurnStarted
from events.records import KINDS, Kind
from sim import BadInputError, fight, replay
from sim.play.transcript import reading as transcript
from sim.play.transcript.reading import LARGEST_TRANSCRIPT
from sim.scenario.finding import bundled
from tests.play.duels import ALTERNITY, FATE, ROLLKEEP, VEHICLES
from tests.support.cli import battlefold, json_of
from tests.support.duel import DUEL_FILE
from tests.support.notes import on_paper, unmarked, written
from tests.support.scripted import of_kind
from tests.support.table import read

ARMED = "initiative marshal, smuggler\nmarshal: draw pistol; total 30\n"


def refusal(scenario, lines):
    with pytest.raises(BadInputError) as raised:
        read(scenario, lines)
    return str(raised.value)


def faces(log):
    return [each.face for each in of_kind(Rolled, log.events)]


def is_verdict(event):
    return KINDS[type(event)] is Kind.VERDICT


def verdicts(log):
    return list(filter(is_verdict, log.events))


def taken(log):
    return [row["taken"] for row in log.to_json()["state"]["wounds"]]


@pytest.mark.parametrize("terse", [False, True])
@pytest.mark.parametrize("name", [each for each in bundled() if each.endswith(("duel", "mirror"))])
def test_a_battle_written_down_reads_back_the_same(name, terse):
    battle = fight(name, seed=4)
    log = read(name, "\n".join(["seed 4", *(on_paper if terse else written)(battle)]))
    assert unmarked(log.events) == battle.events
    assert not of_kind(Drawn, log.events)


@pytest.mark.parametrize(
    "line",
    [
        "first: attack second; 15; 6",
        "First attacks second, rolls 15; damage 9   # a good start",
        "attack second 15; d8=6",
        "first: attack second\nfirst rolls 15\nfirst: damage roll 6",
        "first: attack; total 20; 6",
    ],
)
def test_a_choice_and_its_dice_can_be_written_in_several_ways(line):
    log = read(DUEL_FILE, line)
    assert (faces(log), taken(log), log.over) == ([15, 6], [0, 9], False)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_as_windows_saves_it_reads_the_same(encoding, tmp_path):
    (tmp_path / "duel.toml").write_text(DUEL_FILE.read_text())
    text = "# Café night\r\nScenario: duel.toml\r\n\r\nfirst:\xa0attack second; 15; 6\r\n"
    (tmp_path / "notes.txt").write_bytes(text.encode(encoding))
    assert taken(replay(tmp_path / "notes.txt")) == [0, 9]


def test_with_changes_the_scenario():
    assert taken(read(DUEL_FILE, "with combatants.first.damage_bonus=10\nattack; 15; 6")) == [0, 16]


@pytest.mark.parametrize("seed", range(5))
def test_a_forgotten_roll_is_drawn_to_fit_what_follows_and_marked(seed):
    """Only 19 and 20 hit, and a 20 would roll two dice of damage."""
    lines = f"seed {seed}\nwith combatants.second.armor_class=24\nfirst: attack second; ?; 6"
    log = read(DUEL_FILE, lines)
    assert faces(log) == [19, 6] and of_kind(Drawn, log.events) == [Drawn("?")]
    assert replay(log).story().count("[dice drawn: forgotten]") == 1


def test_a_forgotten_roll_spares_someone_who_acts_later():
    lines = "with combatants.second.hit_points=5\nattack second; 15; ?\nsecond: attack first; 2"
    assert faces(read(DUEL_FILE, lines)) == [15, 1, 2]


def test_a_stated_initiative_order_holds():
    log = read(DUEL_FILE, "initiative second, first\nsecond: attack; 2\nfirst: attack; 2")
    assert [each.who for each in of_kind(TurnStarted, log.events)] == [1, 0]


@pytest.mark.parametrize("seed", range(4))
def test_a_stated_order_holds_where_initiative_is_rolled_each_round(seed):
    round = "round {}\ninitiative smuggler, marshal\nsmuggler: wait\nmarshal: wait\n"
    heading = f"seed {seed}\nwith rules.initiative_each_round=true\n"
    log = read(ROLLKEEP, heading + round.format(1) + round.format(2))
    assert [each.who for each in of_kind(TurnStarted, log.events)] == [1, 0, 1, 0]


@pytest.mark.parametrize("typed", ["10+10+3 9 1 1 1", "23, 9, 1, 1, 1", "10 10 3 9 1 1 1"])
def test_an_exploding_die_is_typed_as_a_sum_or_throw_by_throw(typed):
    assert verdicts(read(ROLLKEEP, f"marshal: initiative {typed}"))[0].total == 32


@pytest.mark.parametrize("total", [2, 17, 64])
def test_a_total_gets_faces_that_come_to_it(total):
    log = read(ROLLKEEP, f"marshal: initiative total {total}")
    assert verdicts(log)[0].total == total and Drawn(f"total {total}") in log.events


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("word", ["hit", "miss"])
def test_hit_and_miss_say_only_which_way_an_attack_went(word, seed):
    def attack(scenario, lines):
        log = read(scenario, f"seed {seed}\n{lines}; {word}")
        return next(
            each for each in log.events[log.events.index(Drawn(word)) :] if is_verdict(each)
        )

    shot = attack(ROLLKEEP, f"{ARMED}marshal: attack smuggler")
    blow = attack(ALTERNITY, "ilse: action check 6\ngorrak: action check 19\nilse: charge gorrak")
    volley = attack(VEHICLES, "initiative patrol, rebels\nace: fly -2\nace: attack plover")
    landed = {shot.total >= 15, blow.degree >= Degree.ORDINARY, volley.successes > 0}
    assert landed == {word == "hit"}


def test_a_ruling_may_be_put_in_the_game_masters_mouth():
    log = read(DUEL_FILE, "GM: set second damage 3\ngame master: note rain")
    assert taken(log) == [0, 3] and "Note: rain" in replay(log).story()


def test_one_line_answers_several_small_questions():
    log = read(ROLLKEEP, f"{ARMED}marshal: attack smuggler head_shot; total 5")
    moves = [log.system.vocabulary.move(each.choice.move) for each in of_kind(Chose, log.events)]
    assert moves[moves.index("attack") + 1] == "head_shot"


@pytest.mark.parametrize("typed", ["-1 0 + +", "-0++", "- 0 +1 +1", "\N{MINUS SIGN} 0 + +"])
def test_fate_dice_are_typed_as_signs(typed):
    assert faces(read(FATE, f"isolde: initiative {typed}"))[:4] == [1, 2, 3, 3]


def test_a_fate_effort_can_be_a_word_of_the_ladder():
    assert verdicts(read(FATE, "isolde: initiative superb"))[0].total == 5


def test_one_fate_line_declares_attacks_and_holds_the_defenders_roll():
    lines = "initiative isolde, brannock\nisolde: attack brannock; total 6; total 3"
    assert [each.total for each in verdicts(read(FATE, lines))] == [6, 3]


CHARGE = """
ilse: action check 6
gorrak: action check good
gorrak: wait
ilse: charge gorrak; amazing; damage 3; 2
"""


def test_a_degree_gets_faces_and_the_targets_armor_follows_the_damage():
    first, second, attack, damage, armor, *_ = verdicts(read(ALTERNITY, CHARGE))
    assert (first.control, second.degree.name, attack.degree.name) == (6, "GOOD", "AMAZING")
    assert (damage.who, armor.who, armor.total) == (0, 1, 2)


@pytest.mark.parametrize(
    ("typed", "net"),
    [
        ("12 1 8", (1, 2, 0, 1)),
        ("TR - aa", (1, 2, 0, 1)),
        ("as ss a", (3, 2, 0, 0)),
        ("net 2s 1a", (2, 1, 0, 0)),
        ("ssa", (2, 1, 0, 0)),
        ("3 successes, 1 triumph", (3, 0, 0, 1)),
        ("net -", (0, 0, 0, 0)),
        ("pool 2g1y 1 8 12", (1, 2, 0, 1)),
        ("pool 1y2g1b1k ss s - aa t", (3, 1, 0, 0)),
    ],
)
def test_narrative_dice_are_typed_by_number_symbols_net_or_with_their_pool(typed, net):
    """The rules' own pool here is 1y2g."""
    result = verdicts(read(VEHICLES, f"plover pilot: initiative {typed}"))[0]
    assert (result.successes, result.advantage, result.threat, result.triumph) == net


def test_a_line_takes_its_sides_slot_and_a_missing_detail_is_assumed_and_marked():
    lines = "initiative patrol, rebels\nace: fly -2\nace: attack plover laser; failure"
    log = read(VEHICLES, lines)
    assert verdicts(log)[0].successes <= 0 and "zone" in of_kind(Assumed, log.events)[0].words
    assert "assumed" in replay(log).story()


def test_a_fight_that_ends_with_the_round_needs_no_further_line():
    log = read(DUEL_FILE, "with max_rounds=1\nattack; 2\nattack; 2")
    assert log.over and log.winner is None


@pytest.mark.parametrize(
    ("scenario", "lines", "words"),
    [
        (DUEL_FILE, "attack; 21", ["line 2", "a d20 cannot show 21"]),
        (DUEL_FILE, "attack; total 26", ["line 2", "nearest found is total 25"]),
        (DUEL_FILE, "attack; 2; 6", ["line 2", 'no roll was left for "6"']),
        (
            DUEL_FILE,
            "\nsecond: attack first; 9",
            ["line 3", "first is to choose", "first: attack second"],
        ),
        (DUEL_FILE, "first: attack first; 9", ["line 2", "target", "first: attack second"]),
        (DUEL_FILE, "first: atack\nthird: attack", ['"attack"?', "line 3", "no combatant"]),
        (DUEL_FILE, "attack second with bazooka; 2", ["line 2", "bazooka"]),
        (DUEL_FILE, "attack; 20; 8 8\nattack; 2\nattack; 15; 1\nattack; 3", ["line 5", "over"]),
        (DUEL_FILE, "attack; 2\nround 2\nattack; 2", ["line 3", "second is to choose"]),
        (DUEL_FILE, "set first luck 3", ["line 2", "damage"]),
        (FATE, "isolde: initiative 2 0 0 0", ["a Fate die cannot show 2"]),
        (ROLLKEEP, "marshal rolls 17", ["for a total, write: total"]),
        (ROLLKEEP, "marshal: initiative miss", ['"miss" is no result of this roll']),
        (ROLLKEEP, "marshal: initiative 10 1 1 1 1", ["thrown again"]),
        (ROLLKEEP, f"{ARMED}marshal: reload", ["line 4", "not possible", "marshal: aim"]),
        (VEHICLES, "plover: initiative s f s", ["ability die cannot show f"]),
        (VEHICLES, "plover: initiative 1 9 1", ["cannot show 9"]),
        (VEHICLES, "plover: initiative net 7s", ["cannot come to that"]),
        ("nowhere/duel", "", ["its scenario", "no such file"]),
    ],
)
def test_an_illegal_line_is_reported_with_its_number_and_what_was_legal(
    scenario, lines, words, monkeypatch
):
    monkeypatch.setattr(transcript, "FRUITLESS_REDRAWS", 20)  # no draw can make these legal
    told = refusal(scenario, lines)
    assert all(word in told for word in ["notes.txt", *words]), told


@pytest.mark.parametrize(
    "wrong",
    [
        "first: attack second; 2; 6",
        "first: attack second; 21",
        "first: attack first; 9",
        "first: dance",
        "# first's turn is missing",
        "first: attack second; 2\nset first luck 3",
    ],
)
def test_lenient_records_an_illegal_line_as_a_ruling_and_goes_on(wrong):
    lines = f"with combatants.second.armor_class=40\n{wrong}\nsecond: attack first; 15; 6"
    log = read(DUEL_FILE, lines, lenient=True)
    assert taken(log) == [9, 0] and log.rounds == 1
    assert "line" in of_kind(Overruled, log.events)[0].words and log.warnings


def test_rulings_change_the_state():
    lines = """
        set smuggler wounds 12
        condition marshal frightened for 2 rounds by smuggler
        condition marshal bleeding 3
        clear marshal bleeding
        note the lights go out"""
    log = read(ROLLKEEP, lines)
    (held,) = log.to_json()["state"]["combatants"][0]["conditions"]
    assert (held["condition"], held["rounds"], held["source"]) == ("frightened", 2, "smuggler")
    assert all(words in replay(log).story() for words in ("wounds 12/", "Note: the lights go out"))


def test_rulings_bring_in_and_remove():
    late = "with combatants.second.arrives=9\nwith combatants.first.count=2\n"
    log = read(DUEL_FILE, f"{late}bring second\nremove first 2 surrendered")
    statuses = [each.status for each in log.state[Presence]]
    assert statuses == [Status.STANDING, Status.SURRENDERED, Status.STANDING]
    assert read(DUEL_FILE, "remove second").winner == "first"


def test_a_transcript_is_imported_as_a_log_and_played_on(tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text(f"scenario {DUEL_FILE}\nattack; 15; 6\nattack; 21")
    assert "--lenient" in battlefold("import", notes, status=2).stderr
    assert "line 3" in battlefold("import", notes, "--lenient").stderr
    assert json_of("replay", tmp_path / "notes.bflog") == json_of("replay", notes, "--lenient")
    battlefold("play", notes, "--lenient", "-o", tmp_path / "on.bflog")
    assert replay(tmp_path / "on.bflog").over


def test_a_huge_transcript_is_refused():
    assert "limit" in refusal(DUEL_FILE, "note x\n" * (LARGEST_TRANSCRIPT // 6))
