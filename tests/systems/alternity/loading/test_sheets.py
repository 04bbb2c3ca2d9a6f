"""The core check, and what a character sheet comes to."""

import pytest

from events.alternity.actions import LastResorts
from events.alternity.attacks import Magazine
from events.alternity.positions import Position
from events.alternity.sheets import Character
from events.alternity.terms import Pace, Skill
from sim import load
from sim.systems.alternity.rules.checks import clamp_step, degree_of, situation_dice
from tests.systems.alternity.arena import CF, KNIFE, PISTOL, A, Arena, F, G, O, ranked


def sheet(keys, **more):
    return Arena(keys, acts=None, **more).row(Character, 0)


@pytest.mark.parametrize(
    ("control", "total", "score", "step", "degree"),
    [
        *[(roll, roll, 14, 0, each) for roll, each in ((3, A), (7, G), (14, O), (15, F), (20, CF))],
        (20, 0, 22, -5, CF),
        (13, 10, 12, -1, O),
        (20, 14, 14, -2, CF),
        (1, 9, 5, 3, O),
        (1, 13, 5, 4, O),
        (1, 13, 5, 5, F),
    ],
)
def test_the_first_match_decides_the_degree(control, total, score, step, degree):
    assert degree_of(control, total, score, step) == degree


def test_steps_are_clamped_and_then_pick_the_situation_die():
    dice = [situation_dice(clamp_step(step)) for step in (-6, -4, -1, 0, 2, 3, 5, 6, 9)]
    assert dice == [
        *((1, 20, -1), (1, 12, -1), (1, 4, -1), (0, 0, 0), (1, 6, 1)),
        *((1, 8, 1), (1, 20, 1), (2, 20, 1), (3, 20, 1)),
    ]


@pytest.mark.parametrize(
    ("keys", "skill", "score", "step"),
    [
        ({"dex": 9}, Skill.PISTOL, 4, 1),
        ({"skills": {"Modern Ranged Weapons": True}}, Skill.PISTOL, 10, 1),
        ({"skills": {"Modern Ranged-pistol": 3}}, Skill.PISTOL, 13, 0),
        ({"skills": {"bow": 3}}, Skill.CROSSBOW, 10, 1),
        ({"con": 12}, Skill.ENDURANCE, 12, 1),
        ({"con": 12, "species": "fraal"}, Skill.ENDURANCE, 6, 1),
        ({"species": "sesheyan"}, Skill.DODGE, 10, 1),
        ({}, Skill.FALL, 10, 1),
        ({"scores": {"rifle": "15/7/3"}}, Skill.RIFLE, 15, 0),
        ({"scores": {"melee combat": 13}}, Skill.BLADE, 13, 1),
        ({**PISTOL, "modifiers": {"pistol": -1, "modern ranged": 3}}, Skill.PISTOL, 14, 2),
        (
            {**PISTOL, "profession": "combat spec", "combat_specialty": "pistol"},
            Skill.PISTOL,
            14,
            -1,
        ),
    ],
)
def test_training_gives_the_score_and_the_base_step(keys, skill, score, step):
    check = sheet(keys).checks[skill]
    assert (check.score, check.step) == (score, step)


@pytest.mark.parametrize(
    ("species", "rank", "zero", "light"),
    [
        *(("human", 0, 3, 1), ("human", 1, 2, 0), ("human", 4, 1, -1), ("human", 7, 0, -1)),
        *(("human", 10, -1, -1), ("sesheyan", 0, 2, 0), ("sesheyan", 4, 0, -2)),
    ],
)
def test_low_gravity_hinders_str_and_dex_skills(species, rank, zero, light):
    keys = {"species": species, "skills": {"blade": 1, "endurance": 1, "zero-g": rank}}
    sheets = [sheet(keys, gravity=gravity).checks for gravity in ("zero", "light")]
    assert [each[Skill.BLADE].step for each in sheets] == [zero, light]
    assert sheets[0][Skill.ENDURANCE].step == 0


@pytest.mark.parametrize(
    ("gravity", "rank", "step"),
    [("light", 4, -1), ("light", 0, 0), ("light", 3, 0), ("zero", 4, 0)],
)
def test_zero_g_rank_4_eases_any_action_in_light_gravity(gravity, rank, step):
    keys = {"skills": {"first aid": 1, "endurance": 1, "zero-g": rank}}
    checks = sheet(keys, gravity=gravity).checks
    assert (checks[Skill.FIRST_AID].step, checks[Skill.ENDURANCE].step) == (step, 0)


@pytest.mark.parametrize(
    ("skills", "rules", "flies"),
    [
        ({"air maneuverability": 1, "operation": 5}, {}, False),
        ({"Armor Operation-air": 2}, {}, True),
        ({"water": 2}, {}, False),
        ({"operation": 2}, {"armor_mode_skill": "operation"}, True),
    ],
)
def test_a_suit_flies_only_with_the_rank_in_air_maneuverability_that_it_lists(skills, rules, flies):
    suit = {"suit": {"air": {"rank": 2}}}
    armor = sheet({"armor": "suit", "skills": skills}, armor=suit, rules=rules).armor
    assert armor.modes == (True, flies, False)


def test_a_sheet_that_flew_by_operation_is_told_that_it_starts_on_the_ground():
    keys = {"armor": "suit", "skills": {"operation": 2}, "armor_mode": "air"}
    arena = Arena(keys, armor={"suit": {"air": {"rank": 2}}}, acts=None)
    assert "lacks the rank in air maneuverability" in arena.scenario.remarks[0]


def test_abilities_give_the_derived_values():
    keys = {"str": 13, "dex": 11, "con": 11, "int": 12, "wil": 13, "per": 13}
    arena = Arena({**keys, "profession": "free agent", "resistance_bonus": "wil"}, acts=None)
    hero = arena.row(Character, 0)
    assert (hero.stun, hero.wound, hero.mortal, hero.fatigue) == (11, 11, 6, 6)
    assert (hero.action_check.score, hero.actions, arena.row(LastResorts, 0).left) == (13, 3, 4)
    assert (hero.armor.dex_resistance[0], hero.wil_resistance) == (1, 3)
    assert (arena.weapon().str_resistance, arena.weapon().strength_bonus) == (2, 2)
    assert hero.rates[: Pace.JUMP - 1] == (600, 1600, 2400, 300, 600, 2400, 4800, 300)


def test_a_stat_block_gives_them_directly():
    block = {
        "action_check": "16+/15/7/3",
        "actions": 4,
        "durability": "9/8/4/3",
        "resistance": {"str": 3, "dex": -1, "wil": 2},
        "damage_adjustment": 4,
        "move": {"walk": 3, "fly": 50},
        "last_resorts": 5,
    }
    arena = Arena(block, acts=None)
    hero = arena.row(Character, 0)
    assert (hero.stun, hero.wound, hero.mortal, hero.fatigue) == (9, 8, 4, 3)
    assert (hero.action_check.score, hero.actions, arena.row(LastResorts, 0).left) == (15, 4, 5)
    assert (hero.armor.dex_resistance[0], hero.wil_resistance) == (-1, 2)
    assert (arena.weapon().str_resistance, arena.weapon().strength_bonus) == (3, 4)
    assert (hero.rates[Pace.WALK], hero.rates[Pace.FLY]) == (300, 5000)


def test_race_swim_and_flight_ranks_add_metres():
    rates = sheet({"skills": {"race": 7, "swim": 8, "flight": 4}}).rates
    paces = (Pace.RUN, Pace.SPRINT, Pace.EASY_SWIM, Pace.SWIM, Pace.GLIDE, Pace.FLY)
    assert [rates[pace] // 100 for pace in paces] == [16, 24, 4, 6, 22, 43]


@pytest.mark.parametrize(
    ("keys", "penalty"),
    [
        ({"armor": "attack armor"}, 2),
        ({"armor": "battle jacket", "skills": {"armor operation": True}}, 0),
        ({"armor": "attack armor", "skills": {"armor operation": True}}, 1),
        ({"armor": "body tank", "skills": {"operation": 2}}, 1),
        ({"armor": "battle jacket", "skills": {"operation": 12}}, 0),
        ({"shield": "medium shield", "skills": {"operation": 5}}, 2),
        ({"shield": "medium shield", "skills": {"armor operation": True}}, 2),
        ({"armor": ["medium shield"], "skills": {"shield": 1}}, 1),
        ({"shield": "medium shield", "skills": {"shield": 2}}, 0),
    ],
)
def test_armor_operation_cuts_the_penalty(keys, penalty):
    armor = sheet({"dex": 15, **keys}).armor
    assert (armor.penalties[0], armor.dex_resistance[0]) == (penalty, 3 - penalty)


@pytest.mark.parametrize(
    ("keys", "rules", "resistance"),
    [
        ({"dex": 4}, {}, -1),
        ({"dex": 4}, {"low_dex_rm": -2}, -2),
        ({"dex": 11, "armor": "body tank"}, {}, 0),
        ({"dex": 5, "armor": "body tank"}, {}, -1),
        ({"dex": 11, "armor": "body tank"}, {"armor_dex_rm_floor": -2}, -2),
        ({"skills": {"dodge": 8}}, {}, 0),
        ({"skills": {"dodge": 8}}, {"dodge_rank_rm": True}, 2),
        ({"profession": "free agent", "resistance_bonus": "dex"}, {}, 1),
    ],
)
def test_dex_resistance(keys, rules, resistance):
    assert sheet(keys, rules=rules).armor.dex_resistance[0] == resistance


SHIELDED = {"weapons": ["combat knife"], "shield": "medium shield"}


@pytest.mark.parametrize(
    ("keys", "stacking", "resistance"),
    [
        (ranked("combat knife", blade=8), "best_only", 2),
        (ranked("stun baton", blade=8), "best_only", 0),
        (ranked("combat knife", blade=8, defensive_martial_arts=4), "best_only", 2),
        (ranked("combat knife", blade=8, defensive_martial_arts=4), "sum", 3),
        ({**SHIELDED, "skills": {"blade": 4, "shield": 9}}, "sum", 3),
        ({**ranked("combat knife", blade=8), "armor": "battle jacket"}, "sum", 0),
    ],
)
def test_ranks_raise_str_resistance(keys, stacking, resistance):
    arena = Arena(keys, rules={"str_rm_stacking": stacking}, acts=None)
    assert arena.weapon().str_resistance == resistance


def test_a_combatant_can_start_short_of_ammunition():
    keys = {
        "weapons": ["laser pistol", "plasma grenade"],
        "ammo": {"plasma grenade": 3},
        "clips": 1,
    }
    arena = Arena(keys, {**PISTOL, "ammo": 4}, acts=None)
    loads = [(each.shots, each.clips) for each in arena.state[Magazine] if each.shots]
    assert loads == [(20, 1), (3, 0), (4, 2)]


def test_a_line_of_copies_turns_at_a_wall():
    arena = Arena({**KNIFE, "count": 5, "spacing": [0, 3]}, size=[10, 7], gap=9, acts=None)
    assert [arena.place(who)[:2] for who in range(5)] == [(0, 0), (0, 3), (0, 6), (2, 0), (2, 3)]


def test_those_without_positions_line_up_by_name_ten_metres_apart():
    sides = {"zed": "a", "amy": "a", "bo": "b"}
    combatants = {name: {"side": side, "count": 2} for name, side in sides.items()}
    state = load({"system": "alternity", "combatants": combatants}).state
    spots = [(each.at.x // 100, each.at.y // 100) for each in state[Position]]
    assert spots == [(-5, 4), (-5, 6), (-5, 0), (-5, 2), (5, 0), (5, 2)]
