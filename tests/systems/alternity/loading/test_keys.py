"""Mistakes in a scenario, and what a combatant keeps for the next."""

import pytest

from events.alternity.sheets import Character
from sim import load
from sim.errors import BadInputError
from tests.support.cli import battlefold
from tests.systems.alternity.arena import KNIFE, PISTOL, scenario

RIFLE = {"weapons": ["11mm charge rifle"]}
SHOT = {"skill": "pistol", "damage": "d4w/d4w/d4m", "range": "1/2/3"}


@pytest.mark.parametrize(
    ("ann", "top", "complaint"),
    [
        ({"skills": {"pistl": 2}}, {}, 'skills.pistl: there is no skill .* did you mean "pistol"'),
        ({"skills": {"pistol": 13}}, {}, "from 0 to 12"),
        ({"skills": {"athletics": 3}}, {}, "a broad skill has no ranks"),
        ({"skills": {"hide": 1, "conceal": 2}}, {}, "given twice"),
        ({"scores": {"pistol": "14/8/3"}}, {}, "write a score"),
        ({"modifiers": {"luck": 1}}, {}, "modifiers.luck"),
        ({"combat_specialty": "rifle"}, {}, 'needs profession = "combat spec"'),
        ({"profession": "combat spec", "combat_specialty": "repair"}, {}, "a combat specialty"),
        ({"resistance_bonus": "dex"}, {}, "free agent"),
        ({"weapons": ["lazer pistol"]}, {}, 'did you mean "laser pistol"'),
        ({"weapons": ["fists", "fists"]}, {}, "listed twice"),
        ({"weapons": ["power martial arts"]}, {}, "cannot be used untrained"),
        ({**RIFLE, "shield": "medium shield"}, {}, "takes two hands"),
        ({**RIFLE, "off_hand": "combat knife"}, {}, "takes both hands"),
        ({"off_hand": "crossbow"}, {}, "one-handed"),
        ({"off_hand": "combat knife", "shield": "medium shield"}, {}, "the shield takes that hand"),
        ({"shield": "body tank"}, {}, "is no shield"),
        ({**KNIFE, "hands_bound": True}, {}, "bound hands hold nothing"),
        ({**KNIFE, "ammo": 3}, {}, "none of its weapons uses ammunition"),
        ({**PISTOL, "ammo": 16}, {}, "holds 15"),
        ({"weapons": ["plasma grenade"], "clips": 2}, {}, "has no clips"),
        ({"damage": {"mortal": 6}}, {}, "the track has 5 boxes"),
        ({"durability": "10/10"}, {}, "write stun, wound, mortal and fatigue"),
        ({"armor_mode": "air"}, {}, "lacks that mode"),
        ({"position": [1, 2, 3]}, {}, "write metres east and north"),
        ({"position": [11, 2]}, {"size": [10, 10]}, "off the field"),
        ({"exit": [1, 2]}, {}, 'needs goal = "escape"'),
        ({}, {"size": [10, 0]}, "length and width"),
        ({}, {"hours_to_surgery": 1, "rules": {"dying_rules": "layer"}}, "dying_rules"),
        ({}, {"weapons": {"gun": {**SHOT, "damage": "d4+1"}}}, "write Ordinary, Good and Amazing"),
        ({}, {"weapons": {"gun": {**SHOT, "damage": "99d4w/d4w/d4w"}}}, "at most 10 dice"),
        ({}, {"weapons": {"gun": {**SHOT, "range": "9/3/1"}}}, "three rising distances"),
        ({}, {"weapons": {"gun": {**SHOT, "skill": "blade"}}}, "gun.range: .* no use for it"),
        ({}, {"weapons": {"gun": {**SHOT, "skill": "repair"}}}, "name a weapon specialty"),
        ({}, {"weapons": {"gun": {**SHOT, "modes": "auto", "shots": 8}}}, "at least 9"),
        ({}, {"weapons": {"gun": {"skill": "rifle"}}}, "(?s)gun.damage: add.*gun.range: add"),
        ({}, {"weapons": {"grenade launcher": {"fires": "fists"}}}, "has no blast"),
        ({"skills": {"Sabacc": 2}}, {}, "declare it under \\[skills"),
        ({"move": "4/12/20"}, {}, "each pace once"),
        ({}, {"weapons": {"gun": {**SHOT, "includes_strength": True}}}, "no use for it"),
        ({}, {"weapons": {"gun": {**SHOT, "range": "0/2/4"}}}, "three rising distances"),
        ({}, {"weapons": {"gun": {**SHOT, "range": "personal"}}}, "only a close weapon"),
        ({}, {"weapons": {"gun": {**SHOT, "type": "HI/X"}}}, "write LI, HI or En"),
        ({}, {"weapons": {"gun": {**SHOT, "type": "HI/O", "firepower": "g"}}}, "says otherwise"),
        ({}, {"weapons": {"gun": {**SHOT, "mode": "F/X"}}}, "fire, burst and auto"),
        ({"shield": "lid"}, {"armor": {"lid": {"shield": True, "toughness": "g"}}}, "no toughness"),
        ({"shield": "lid"}, {"armor": {"lid": {"shield": True, "li": "d4"}}}, "plain numbers"),
    ],
)
def test_a_mistake_names_its_key_and_its_fix(ann, top, complaint):
    with pytest.raises(BadInputError, match=complaint):
        load(scenario(ann, **top))


def test_a_combatant_of_one_line_fights():
    fight = {"system": "alternity", "combatants": {"a": {"side": "x"}, "b": {"side": "y"}}}
    table = load(fight).table()
    table.start_battle(1, 0)
    table.players.play(table)
    assert sum(table.taken) > 0


def test_wounds_ammunition_and_points_are_carried_but_not_stun():
    fight = load(scenario({**PISTOL, "ammo": 4, "damage": {"stun": 2, "wound": 3}, "per": 11}))
    cells = fight.system.carried(fight.state, fight.names, 0)
    kept = {
        name: getattr(fight.state[each.record][each.row], each.field)
        for name, each in cells.items()
    }
    assert kept == {
        "wound": 3,
        "mortal": 0,
        "fatigue": 0,
        "last resorts": 2,
        "9mm charge pistol shots": 4,
        "9mm charge pistol clips": 2,
    }


def test_a_fight_shows_each_step_and_what_was_needed():
    told = " ".join(battlefold("fight", "alternity/mirror").stdout.split())
    assert "step -2 (rank benefit -1, short range -1): d20=" in told
    assert "against 15/7/3" in told


def test_a_sheet_and_its_gear_may_be_typed_as_they_are_printed():
    blows = "d6+1w/d6+2w/d4m"
    printed = scenario(
        {
            "profession": "Nonprofessional",
            "skills": {"Melee-Blade": 2, "Armor Operation-combat armor": 1},
            "weapons": ["sword", "gun", "Unarmed"],
            **dict.fromkeys(("armor", "shield", "off_hand"), "None"),
        },
        weapons={
            "sword": {"skill": "Blade", "type": "En/G", "range": "Personal", "damage": blows},
            "gun": {**SHOT, "mode": "F/B/A", "type": "high impact"},
        },
        light="Total darkness",
        gravity="zero-g",
    )
    keyed = scenario(
        {"skills": {"blade": 2, "operation": 1}, "weapons": ["sword", "gun"]},
        weapons={
            "sword": {"skill": "blade", "form": "en", "firepower": "good", "damage": blows},
            "gun": {**SHOT, "modes": ["fire", "burst", "auto"], "form": "hi"},
        },
        light="dark",
        gravity="zero",
    )
    assert load(printed).state == load(keyed).state


def test_a_stat_block_with_a_flying_rate_flies():
    winged, grounded = load(scenario({"move": {"fly": 30}})).state[Character]
    assert winged.flies and not grounded.flies


@pytest.mark.parametrize(
    ("ann", "top", "key"),
    [
        ({}, {"weapons": {"gun": {**SHOT, "actions": 2}}}, "gun.actions"),
        (
            {},
            {"weapons": {"gun": {**SHOT, "accuracy": 1}}, "rules": {"weapon_accuracy": False}},
            "gun.accuracy",
        ),
        ({}, {"surface": "icy"}, "surface"),
        ({"spacing": [0, 3]}, {}, "ann.spacing"),
        ({"climbing_gear": "full"}, {}, "ann.climbing_gear"),
    ],
)
def test_a_key_that_does_nothing_says_so(ann, top, key):
    (warning,) = load(scenario(ann, **top)).warnings
    assert key in warning
