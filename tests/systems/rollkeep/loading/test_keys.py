import pytest

from sim import load
from tests.systems.rollkeep.ring import GUNMAN, fight, refused, remarks

CLAWS = {name: {"skill": "brawling", "damage": "1k1", "hands": 0} for name in "xyz"}


@pytest.mark.parametrize(
    ("keys", "top", "message"),
    [
        ({"agility": 6}, {}, "a.agility: people stop at 5"),
        ({"skills": {"knife": 6}}, {}, "a.skills.knife: people stop at 5"),
        ({"skills": {"beam": 1, "beam weapons": 2}}, {}, "Beam Weapons is given twice"),
        ({"weapon": "pistle"}, {}, 'did you mean "pistol"'),
        ({"weapons": ["knife", "Knife"]}, {}, "listed twice"),
        ({"weapons": list("xyz")}, {"weapons": CLAWS}, "at most 2 weapons that take no hands"),
        ({"armor": "lite"}, {}, "a.armor: there is no"),
        (GUNMAN | {"ammo": {"pistol": 13}}, {}, "it holds only 12"),
        (GUNMAN | {"reloads": {"rifle": 1}}, {}, "no carried weapon with shots"),
        (GUNMAN | {"off_hand": "knife"}, {}, "no one-handed weapon"),
        ({"advantages": "dangersens"}, {}, 'did you mean "danger sense"'),
        ({"advantages": "one eye"}, {}, "belongs under disadvantages"),
        ({"disadvantages": "empathy"}, {}, "belongs under advantages"),
        ({"advantages": "charisma 4"}, {}, "is worth from 1 to 3, not 4"),
        ({"advantages": "fame", "disadvantages": "fame"}, {}, "given twice"),
        (
            {"advantages": "high pain threshold", "disadvantages": "low pain threshold"},
            {},
            "cannot have both",
        ),
        ({"fears": "b"}, {}, 'add "phobia"'),
        ({"fears": "ghosts", "disadvantages": "phobia"}, {}, "a.fears: there is no"),
        ({"fears": "red", "disadvantages": "phobia"}, {}, "cannot fear itself"),
        ({"modifiers": {"attack": "1d6"}}, {}, 'such as "+1k1"'),
        ({}, {"ambush": "reds"}, 'did you mean "red"'),
        ({"arrives": 2}, {"ambush": "red"}, "nobody of that side is there"),
        ({}, {"rules": {"defense_mode": "agility", "attack_threshold": 9}}, "remove one of them"),
        ({}, {"rules": {"unarmed_check": "luck + judo"}}, "write an ability"),
        (GUNMAN, {"weapons": {"pistol": {"damage": "21k2"}}}, "at most 20k20"),
        (GUNMAN, {"weapons": {"pistol": {"damage": "3k0"}}}, "keeps nothing"),
        (GUNMAN, {"weapons": {"pistol": {"skill": "balistic"}}}, "weapons.pistol.skill"),
        (GUNMAN, {"weapons": {"pistol": {"skill": True}}}, "write text in quotes"),
        ({"advantages": "luck"}, {"traits": {"luck": {"points": True}}}, "luck.points: write a"),
        ({"weapon": "knife"}, {"weapons": {"knife": {"reloads": 2}}}, "give it `shots` too"),
        ({}, {"weapons": {"unarmed": {"range": 5}}}, "takes no hands, range or shots"),
    ],
)
def test_a_mistake_names_its_key_and_its_fix(keys, top, message):
    with refused(message):
        load(fight(keys, **top))


def test_all_mistakes_come_at_once():
    with refused("3 mistakes"):
        load(fight({"weapon": "sword", "armor": "plate"}, {"advantages": "luck", "count": 3}))


def test_a_distance_that_nobody_uses_is_refused():
    with refused("distance: everyone has a position"):
        load(fight({"at": 0}, {"at": 5}, distance=9))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ({"armour": "Light Armor"}, {"armor": "light"}),
        ({"modifiers": {"attack": "\u22121K0"}}, {"modifiers": {"attack": -1}}),
        ({"advantage": "Danger Sense"}, {"advantages": ["danger sense"]}),
        ({"disadvantage": "Phobia (Blue)"}, {"disadvantages": "phobia", "fears": "blue"}),
        ({"disadvantages": ["Phobia (dogs)", "Enemies (the Navy) 2"]}, {}),
    ],
)
def test_a_sheet_may_be_typed_as_players_write_it(typed, meant):
    assert load(fight(typed)).state == load(fight(meant)).state


def test_a_range_may_be_melee_and_shots_may_be_ammo():
    typed, meant = (
        load(fight(GUNMAN, weapons={"pistol": keys})).state
        for keys in ({"range": "Melee", "ammo": 3}, {"range": 0, "shots": 3})
    )
    assert typed == meant


def test_check_points_out_what_a_sheet_will_not_get_to_use():
    shooter = {"weapon": "pistol", "skills": {"pistol": 3}}
    assert 'a: "pistol" is used with Ballistic Weapons, not with "Pistol"' in remarks(shooter)
    assert "nothing here sets off its Phobia" in remarks({"disadvantages": "phobia (dogs)"})[-1]
    assert len(remarks({"disadvantages": "phobia (b)"})) == 1


@pytest.mark.parametrize(
    ("key", "switch"),
    [
        ("margin_step", {"margin_damage": False}),
        ("extra_points", {"pricing": False}),
        ("phobia_rounds", {"advantage_effects": False}),
        ("darkness", {}),
        ("light_cover", {}),
        ("raise_step", {}),
    ],
)
def test_an_option_whose_switch_is_off_says_so(key, switch):
    (warning,) = load(fight(rules={key: 3, **switch})).warnings
    assert f"rules.{key}" in warning
