"""Each mistake names its key and its fix, and a file's mistakes all come at once."""

import copy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sim import BadInputError, load
from sim.scenario.files.documents import read_document
from sim.scenario.finding import bundled
from tests.support.duel import duel


def problems(document, settings=None):
    with pytest.raises(BadInputError) as refusal:
        load(document, settings)
    return refusal.value.problems


def test_all_of_a_files_mistakes_come_at_once():
    document = duel(
        {"hitpoints": 3, "to_hit": "lots"}, {"count": 2.5}, max_round=3, expect={"rde": "5%.."}
    )
    assert problems(document) == (
        'combatants.red.hitpoints: unknown key; did you mean "hit_points"?',
        'combatants.red.to_hit: write a whole number from -1,000,000 to 1,000,000, not "lots"',
        "combatants.blue.count: write a whole number from 0 to 1,000, not 2.5",
        'max_round: unknown key; did you mean "max_rounds"?',
        'expect.rde: there is no measure "rde"; did you mean "red"?',
    )


@pytest.mark.parametrize(
    ("document", "message"),
    [
        ({}, "system: add this key, with one of: alternity"),
        ({"system": "alternty"}, 'did you mean "alternity"?'),
        ({"system": "d20"}, "a fight needs 2 to 16 sides, not 0"),
        (duel({"side": "rad"}, sides={"red": {}, "blue": {}}), 'side: there is no side "rad"'),
        (duel({"count": 0}), 'nobody is on this side; give a combatant side = "red"'),
        (duel({"count": 600}, {"count": 600}), "there are 1,200; the limit is 1,000"),
        (duel({"count": 10**30}), "not a huge number"),
        (duel({"count": True}), "not true"),
        (duel({"arrives": 9}, max_rounds=5), "arrives: the fight ends first"),
        (duel({"Hit Points": 3, "hit_points": 4}), 'this repeats "Hit Points"'),
        (duel(sides={"red": {"goal": "win"}}), 'write "defeat", "escape" or "survive 5"'),
        (duel(sides={"red": {"goal": "escape"}}), "d20 has no way to escape"),
        (duel(sides={"red": {"goal": "survive 200"}}), "goal: the fight ends first"),
        (duel(sides={"red": {"breaks_at": "150%"}}), 'write a share such as "50%"'),
        (duel(sides={"red": {"breaks_at": 50}}), "the side has only 1"),
        (duel(expect={"red": "60..80"}), 'such as "60%..80%"'),
        (duel(rules={"dazed": True}), "rules.dazed: unknown key"),
        (duel({"side": "rounds"}), '"rounds" is a measure'),
        (duel({"side": "a\x1b[2J"}), "printable characters"),
    ],
)
def test_a_mistake_says_what_to_write(document, message):
    assert any(message in problem for problem in problems(document))


def test_a_copy_may_not_take_anothers_name():
    document = duel({"count": 2})
    document["combatants"]["red 2"] = {"side": "red"}
    assert 'two combatants are called "red 2"' in problems(document)[0]


def test_set_reaches_defaults_and_catches_misspelt_names():
    scenario = load(duel(), {"combatants.Blue.hit-points": 7, "sides.red.breaks_at": 1})
    assert scenario.keys.combatants["blue"].hit_points == 7
    assert scenario.keys.sides["red"].breaks_at.heads == 1
    assert 'did you mean "blue"' in problems(duel(), {"combatants.bleu.count": 2})[0]


def paths(value, above=()):
    children = (
        value.items()
        if isinstance(value, dict)
        else enumerate(value)
        if isinstance(value, list)
        else ()
    )
    for key, child in children:
        yield (*above, key)
        yield from paths(child, (*above, key))


RUBBISH = st.sampled_from(
    [
        None,
        True,
        0,
        -1,
        99,
        10**9,
        1.5,
        float("nan"),
        "",
        "x",
        "d0",
        "9d999",
        [],
        [[]],
        [1],
        {},
        {"x": {}},
    ]
)


@pytest.mark.parametrize("name", bundled())
@settings(max_examples=settings().max_examples * 2)
@given(data=st.data())
def test_any_value_anywhere_is_read_or_refused_with_a_message(name, data):
    document = read_document(bundled()[name])
    *above, key = data.draw(st.sampled_from(list(paths(document))))
    holder = document
    for step in above:
        holder = holder[step]
    holder[key] = copy.deepcopy(data.draw(RUBBISH))
    try:
        assert len(load(document).sides) >= 2
    except BadInputError as error:
        assert error.problems


def test_setting_a_sides_key_does_not_make_it_the_first():
    assert load(duel(), {"sides.blue.targets": "spread"}).sides == ("red", "blue")


@pytest.mark.parametrize("skills", ["Blade 3, pistol: 2", ["blade 3", "Pistol = 2"]])
def test_a_table_of_numbers_may_be_written_as_on_a_sheet(skills):
    path = "combatants.red.skills"
    written_out = load("alternity/mirror", {path: {"blade": 3, "pistol": 2}})
    assert load("alternity/mirror", {path: skills}).state == written_out.state


def test_roll_and_keep_goes_by_its_full_name_too():
    assert load("rollkeep/duel", {"system": "Roll-and-keep"}).system.name == "rollkeep"


def test_a_curly_apostrophe_is_a_plain_one():
    curly, straight = (
        load("alternity/mirror", {"combatants.red.species": name}) for name in ("T\u2019sa", "t'sa")
    )
    assert curly.state == straight.state
