"""A file as people save it reads like a clean one, or gets a message that names the cause."""

import json

import pytest

from events.log.frames import SIGNATURE
from sim import BadInputError, load

CLEAN = """name = "Duel"
system = "d20"
[combatants."Zoë"]
side = "red"
to_hit = -1
[combatants.no]
side = "blue"
"""
YAML = """name: Duel
system: d20
combatants:
  Zoë: {side: red, to_hit: -1}
  no:
    side: blue
"""
JSON = json.dumps(
    {
        "$schema": "battlefold.schema.json",
        "name": "Duel",
        "system": "d20",
        "combatants": {"Zoë": {"side": "red", "to_hit": -1}, "no": {"side": "blue"}},
    },
    ensure_ascii=False,
)


def read(folder, name, content):
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    scenario = load(folder / name)
    return scenario.name, scenario.names, scenario.state


@pytest.mark.parametrize(
    ("name", "text"), [("a.toml", CLEAN), ("a.YML", YAML), ("a.json.txt", JSON)]
)
@pytest.mark.parametrize(
    "save",
    [
        lambda text: text,
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
        lambda text: text.encode("cp1252"),
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: f"```text\n{text}\n```\n",
        lambda text: text.replace("-1", "\u22121"),
        lambda text: text.replace("-1", '" -1 "'),
        lambda text: text.replace('"red"', "\u201cred\u201d"),
        lambda text: (
            text.replace("to_hit", "To-Hit").replace("system", "SYSTEM").replace("d20", "D20")
        ),
    ],
)
def test_a_file_as_people_save_it_reads_like_the_clean_one(tmp_path, name, text, save):
    assert read(tmp_path, name, save(text)) == read(tmp_path, "clean.toml", CLEAN)


def test_json_may_have_comments_trailing_commas_and_nulls(tmp_path):
    loose = "// ours\n" + JSON.replace('"blue"}', '"blue", "count": null, }').replace(
        "Duel", "a//b,}"
    )
    assert read(tmp_path, "a.json", loose) == read(
        tmp_path, "a.toml", CLEAN.replace("Duel", "a//b,}")
    )


def test_names_may_be_in_any_script(tmp_path):
    assert (
        read(tmp_path, "a.toml", CLEAN.replace("Zoë", "侍 Иван"))[1]["combatants"][0] == "侍 Иван"
    )


def test_yaml_may_share_keys_through_anchors(tmp_path):
    shared = YAML.replace("Zoë: {", "Zoë: &z {").replace(
        "side: blue", "<<: *z\n    side: blue\n    to_hit: 5"
    )
    assert read(tmp_path, "a.yaml", shared) == read(tmp_path, "clean.toml", CLEAN)


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.toml", CLEAN + 'side = "red"\n', "line 8, .* given twice"),
        ("a.yaml", YAML + "    side: red\n", 'line 7: the key "side" is given twice'),
        ("a.json", '{"system": "d20", "system": "d20"}', 'the key "system" is given twice'),
        ("a.json", '{"system": "d20",\n oops}', "line 2, .*: this is not valid JSON"),
        ("a.yaml", "system: [d20\nname: x", "line 2: this is not valid YAML"),
        ("a.yaml", BOMB, "over 200,000 values"),
        ("a.yaml", "a: &a [*a]", "nest no more than 16 deep"),
        ("a.yaml", "system: !!python/name:os.getcwd ''", "tags are not read"),
        ("a.json", "[" * 100_000, "nest no more than 16 deep"),
        ("a.toml", "a = " + "[" * 30 + "]" * 30, "nest no more than 16 deep"),
        ("a.toml", "#" * 2_000_001, "the limit is 2,000,000 bytes"),
        ("a.toml", CLEAN.replace("Zoë", "Ѓорѓи").encode("cp1251"), "save it as UTF-8"),
        ("a.toml", 'encoding = "klingon"\n' + CLEAN, 'there is no encoding "klingon"'),
        ("a.toml", "a." * 30_000 + "a = 1", "nest no more than 16 deep"),
        ("a.toml", "[" + "'a' . " * 30_000 + "a]", "nest no more than 16 deep"),
        ("a.json", "// ours\n" + "[" * 30, "line 2, column 31: this is not valid JSON"),
        ("a.json", '{a: 1, "a": 2,}', 'the key "a" is given twice'),
        ("a.json", "// ours\n" + " " * 200_000 + "{}", "past 200,000 characters"),
        ("a.toml", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + b"x" * 200, "not a text file"),
        ("a.yaml", "sides:\n\tred: {}", "line 2: .* not tabs"),
        ("a.toml", " \n", "it is empty"),
        ("a.bflog", SIGNATURE + b"\x01\x00", "this is a log, not a scenario"),
        ("a.db", b"SQLite format 3\0", "this is a database"),
        ("a.json", "[1]", "it must be a table of keys"),
        ("a.csv", "name,side", 'in a scenario, write rosters = "a.csv"'),
    ],
    ids=lambda value: value[:12] if isinstance(value, str) else "bytes",
)
def test_a_file_that_cannot_be_read_says_why(tmp_path, name, content, message):
    with pytest.raises(BadInputError, match=f"{name}: .*{message}"):
        read(tmp_path, name, content)


def test_loose_json_keeps_hash_signs_and_escaped_emoji_in_names(tmp_path):
    text = JSON.replace("Duel", "#1 \\ud83d\\ude80").replace(", ", ", # so\n /* and */", 1)
    assert read(tmp_path, "a.json", "# ours\n" + text)[0] == "#1 🚀"


@pytest.mark.parametrize(("encoding", "name"), [("cp1251", "Ѓорѓи"), ("shift_jis", "森花")])
def test_a_file_may_name_its_own_encoding(tmp_path, encoding, name):
    text = f'encoding = "{encoding}"\n' + CLEAN.replace("Zoë", name)
    for saved_as in (encoding, "utf-8"):
        assert read(tmp_path, "a.toml", text.encode(saved_as))[1]["combatants"][0] == name


@pytest.mark.parametrize("lines", [("red", "red.any_dead"), ("red.any_dead", "red")])
def test_the_advice_for_a_key_below_a_value_keeps_both(tmp_path, lines):
    text = CLEAN + "[expect]\n" + "".join(f'{key} = "..90%"\n' for key in lines)
    with pytest.raises(BadInputError, match=r'to keep both, write "red\.any_dead" in quotes'):
        read(tmp_path, "a.toml", text)
    read(tmp_path, "a.toml", text.replace("red.any_dead", '"red.any_dead"'))
    assert len(load(tmp_path / "a.toml").expectations) == 2
