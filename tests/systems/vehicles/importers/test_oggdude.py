"""The fixtures only look like the generator's files; their ships and weapons are invented."""

import tomllib

import pytest

from sim import BadInputError, fight
from sim.systems.vehicles.importers.oggdude.importing import import_vehicles
from tests.support.cli import battlefold


def xml(**children):
    return "".join(
        f"<{tag}>{value}</{tag}>" for tag, value in children.items() if value is not None
    )


def qualities(**ranks):
    return "".join(xml(Quality=xml(Key=key, Count=rank)) for key, rank in ranks.items())


def mount(key, *arcs, count=None, **ranks):
    firing = xml(
        **dict.fromkeys(arcs, "true"), **{"Ventral": "false"} if "Ventral" not in arcs else {}
    )
    return xml(
        VehicleWeapon=xml(FiringArcs=firing, Qualities=qualities(**ranks), Key=key, Count=count)
    )


def weapon(key, name, **changes):
    keys = {"Damage": 7, "Crit": 3, "RangeValue": "wrShort", "Type": "Vehicle"} | changes
    return xml(Weapon=xml(Key=key, Name=name, **keys))


WEAPONS = xml(
    Weapons=weapon("SPARK", "Spark Lance", Qualities=qualities(LINKED=1, ION=None, BREACH=2))
    + weapon("GLUE", "Glue Gun", Qualities=qualities(ENSNARE=2))
    + weapon("PEA", "Pea Shooter", Damage=12, Scale="wsPersonal")
    + weapon("SLING", "Deck Sling", Type="Energy Weapon")
)
WREN = {
    "Key": "WREN",
    "Name": "Marsh Wren",
    "HP": 2,
    "Silhouette": 3,
    "Speed": 4,
    "Handling": -2,
    "DefFore": 2,
    "DefAft": 1,
    "Armor": 3,
    "HullTrauma": 11,
    "SystemStrain": 9,
    "SensorRangeValue": "srClose",
    "HyperdrivePrimary": 0.5,
    "Crew": "One pilot",
    "SinglePilot": "true",
    "VehicleWeapons": mount("SPARK", "Fore", LINKED=3),
}


def vehicle(**changes):
    return "<?xml version='1.0' encoding='utf-8'?>\n" + xml(Vehicle=xml(**WREN | changes))


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "Vehicles").mkdir()
    (tmp_path / "Weapons.xml").write_text(WEAPONS)
    return tmp_path / "Vehicles"


def imported(folder, content=None, **changes):
    (folder / "wren.xml").write_bytes(content or vehicle(**changes).encode())
    result = import_vehicles(folder / "wren.xml")
    document = tomllib.loads(result.toml)
    assert fight(document, set={"max_rounds": 1}).rounds == 1
    return document["ships"][result.names[0]], "\n".join(result.remarks)


def test_a_vehicle_is_joined_to_its_weapons_and_the_mounts_quality_wins(folder):
    lance = {"name": "Spark Lance", "damage": 7, "crit": 3, "range": "short", "arcs": ["fore"]}
    assert imported(folder)[0] == {
        "silhouette": 3,
        "speed": 4,
        "handling": -2,
        "defense": "2/1",
        "armor": 3,
        "hull_trauma": 11,
        "system_strain": 9,
        "hyperdrive": True,
        "sensors": "close",
        "crew": 1,
        "weapons": [lance | {"linked": 3, "ion": True, "breach": 2}],
    }


@pytest.mark.parametrize(
    ("changes", "key", "value", "remark"),
    [
        ({"Handling": None}, "handling", 0, "guessed Handling 0: it is missing"),
        ({"HullTrauma": None}, "hull_trauma", 9, "guessed HullTrauma 9"),
        ({"Armor": "thick"}, "armor", 0, 'it is "thick"'),
        ({"DefFore": 6}, "defense", "4/1", "6 is beyond what the rules allow"),
        ({"DefPort": 1}, "defense", "2/1", "dropped port and starboard defense"),
        ({"Silhouette": 6, "DefPort": 3}, "defense", "2/3/0/1", "guessed DefStarboard 0"),
        ({"Silhouette": 5, "SinglePilot": "false", "Crew": "Forty crew"}, "crew", 3, "a crew of 3"),
        ({"Silhouette": 5, "SinglePilot": "false"}, "crew", 1, "guessed a crew of 1"),
        ({"HyperdrivePrimary": None}, "hyperdrive", False, ""),
        ({"Massive": 2}, "massive", 2, ""),
        ({"SensorRangeValue": None, "SensorRange": "Medium"}, "sensors", "medium", ""),
        ({"VehicleWeapons": None}, "weapons", [], "unarmed"),
        (
            {"VehicleWeapons": mount("PEA", "Fore") + mount("SLING")},
            "weapons",
            [],
            "personal scale",
        ),
        ({"VehicleWeapons": mount("LOST", "Fore")}, "weapons", [], "dropped the weapon LOST"),
    ],
)
def test_whatever_is_dropped_or_guessed_is_listed(folder, changes, key, value, remark):
    ship, remarks = imported(folder, **changes)
    assert ship[key] == value and remark in remarks


def test_odd_mounts_are_kept_with_a_remark(folder):
    mounts = mount("GLUE", "Dorsal") + mount("GLUE") + mount("SPARK", "Port", "Aft", count=100)
    ship, remarks = imported(folder, Silhouette=8, VehicleWeapons=mounts)
    assert [(each["name"], each["arcs"], each.get("count")) for each in ship["weapons"]] == [
        ("Glue Gun (1)", ["all"], None),
        ("Glue Gun (2)", ["fore"], None),
        ("Spark Lance", ["aft", "port"], 58),
    ]
    for remark in ("quality ENSNARE", "guessed all arcs", "the fore arc", "dropped 42 of its 102"):
        assert remark in remarks


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_any_encoding_and_a_bare_ampersand_are_read(folder, encoding):
    content = vehicle(Name='Zoë & "Co"\n[x]').encode(encoding)
    ship, remarks = imported(folder, content)
    assert ship == imported(folder)[0] and 'Zoë & "Co" [x]: ' in remarks


def test_a_folder_keeps_duplicates_and_passes_over_a_broken_file(folder, tmp_path):
    for name, content in {
        "a": vehicle(),
        "b": vehicle(Speed=1),
        "c": "<Vehicle>",
        "d": vehicle(Name="Gnat"),
    }.items():
        (folder / f"{name}.xml").write_text(content)
    notices = battlefold("import", folder, "-o", tmp_path / "ships.toml").stderr
    text = (tmp_path / "ships.toml").read_text()
    assert list(tomllib.loads(text)["ships"]) == ["Marsh Wren", "Marsh Wren (2)", "Gnat (2)"]
    assert all(
        "dropped c.xml" in each and "is another vehicle's too" in each for each in (notices, text)
    )
    assert "--force" in battlefold("import", folder, "-o", tmp_path / "ships.toml", status=2).stderr
    fighters = {side: {"side": side, "ship": "marsh wren"} for side in ("one", "two")}
    rosters = {"file": str(tmp_path / "ships.toml"), "take": []}
    battle = fight({"system": "vehicles", "rosters": rosters, "combatants": fighters})
    assert battle.names["sides"] == ("one", "two")


def test_the_weapons_file_is_asked_for_when_none_is_near(tmp_path):
    (far := tmp_path / "a" / "b").mkdir(parents=True)
    (far / "wren.xml").write_text(vehicle())
    (tmp_path / "guns.xml").write_text(WEAPONS)
    assert "--weapons" in battlefold("import", far / "wren.xml", status=2).stderr
    assert "Spark Lance" in battlefold("import", far, "--weapons", tmp_path / "guns.xml").stdout


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b'<!DOCTYPE a [<!ENTITY b "bb">]><Vehicle>&b;</Vehicle>', "entities are not read"),
        (b"<Vehicle>\n<Name></Vehicle>", "not valid XML: mismatched tag: line 2"),
        (b"<Species/>", "there are 0 <Vehicle> elements"),
    ],
)
def test_a_file_that_is_no_vehicle_says_why(folder, content, message):
    with pytest.raises(BadInputError, match=f"wren.xml: .*{message}"):
        imported(folder, content)


def test_a_vehicles_own_weapons_are_mounted_and_all_else_is_reported(folder):
    drill = xml(
        UnarmedName="Rock Drill",
        SkillKey="GUNN",
        Damage=5,
        Crit=3,
        RangeValue="wrClose",
        Qualities=qualities(BREACH=2),
        VehicleWeaponProperties=xml(FiringArcs=xml(Aft="true")),
        VehicleWeaponCount=2,
    )
    ship, remarks = imported(
        folder,
        WeaponModifiers=xml(WeaponModifier=drill) + xml(WeaponModifier=xml(DamageAdd=1)),
        BaseMods=xml(Mod=xml(Count=1, MiscDesc="Can dig in as a maneuver.")),
        BuiltInAttachments=xml(Key="WINCH"),
        Cloak="true",
    )
    assert ship["weapons"][1:] == [
        {"name": "Rock Drill", "count": 2, "damage": 5, "crit": 3, "range": "close"}
        | {"arcs": ["aft"], "breach": 2}
    ]
    for left_out in ("a change to other weapons", "Can dig in", "attachment WINCH", "<cloak>"):
        assert left_out in remarks
    assert remarks.count("dropped") == 4
