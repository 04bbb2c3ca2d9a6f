from hypothesis import strategies as st

from events.alternity.terms import Skill
from sim.systems.alternity.loading.skill_list import ABILITY_OF
from tests.conformance.conditions import AFFLICTABLE_KEYS, CONDITION_OPTIONS, HAZARDS, ON_HIT
from tests.conformance.strategies import fights, with_map, with_objectives

MIRROR = "alternity/mirror"
one_of, flag = st.sampled_from, st.booleans()
ABILITY = st.integers(4, 16)
SPOT = st.tuples(st.integers(0, 14), st.integers(0, 8)).map(list)
SPECIALTIES = [skill.name.lower() for skill in Skill if skill.name.lower() not in ABILITY_OF]
ONE_HANDED = ["combat knife", "stun baton", "chainsword", "9mm charge pistol", "laser pistol"]
ONE_HANDED += ["9mm SMG", "concussion grenade", "plasma grenade", "claws", "dart", "lash"]
TWO_HANDED = ["11mm charge rifle", "heavy machine gun", "grenade launcher", "crossbow", "bow"]
TWO_HANDED += ["musket", "shotgun"]
ARMOR = ["carbonate-fiber softsuit", "battle jacket", "attack armor", "body tank", "jump suit"]
SHOT = {"damage": "d4w/d6w/d4m", "range": "6/12/30"}


def weapons(on_hit):
    return {
        "claws": {"skill": "natural", "damage": "d4w/d4+2w/d4m", "actions": 1},
        "dart": {"skill": "throw", "damage": "d4w/d4+1w/d4+2w", "shots": 3, "on_hit": on_hit},
        "lash": {"skill": "bludgeon", "damage": "d4s/d6s/d4w", "on_hit": on_hit},
        "bow": {"skill": "bow", **SHOT, "clips": 3},
        "musket": {"skill": "flintlock", **SHOT, "firepower": "g"},
        "shotgun": {"skill": "shotgun", **SHOT, "shots": 2, "on_hit": on_hit},
        "concussion grenade": {"on_hit": on_hit},
    }


JUMP_SUIT = {"li": "d4", "penalty": 1, "air": {"penalty": 2}, "water": {"rank": 1}}


def arsenal(names):
    return st.lists(one_of(names), max_size=3, unique=True)


HANDS = st.one_of(
    st.fixed_dictionaries({"weapons": arsenal(ONE_HANDED + TWO_HANDED)}),
    st.fixed_dictionaries({"weapons": arsenal(ONE_HANDED), "shield": st.just("medium shield")}),
    st.fixed_dictionaries({"weapons": arsenal(ONE_HANDED), "off_hand": one_of(ONE_HANDED[:5])}),
    st.fixed_dictionaries(
        {"weapons": st.just(["9mm SMG"]), "ammo": st.integers(0, 13), "clips": st.integers(0, 1)}
    ),
    st.just({"hands_bound": True}),
)
CALLING = one_of(
    [
        {},
        {"profession": "combat spec", "combat_specialty": "pistol"},
        {"profession": "free agent", "resistance_bonus": "dex"},
    ]
)
RANKS = st.one_of(
    st.dictionaries(one_of(SPECIALTIES), st.integers(0, 12), max_size=8),
    st.integers(1, 12).map(lambda rank: dict.fromkeys(SPECIALTIES, rank)),
)
SHEET = st.fixed_dictionaries(
    {"skills": RANKS},
    optional={
        **dict.fromkeys(("str", "dex", "con", "int", "wil", "per"), ABILITY),
        **dict.fromkeys(("holstered", "kneeling", "flies"), flag),
        **dict.fromkeys(("position", "facing"), SPOT),
        **AFFLICTABLE_KEYS,
        "species": one_of(["fraal", "sesheyan", "weren"]),
        "armor": st.lists(one_of(ARMOR), max_size=2),
        "modifiers": st.dictionaries(
            one_of(["attack", "parry", "action check", "stamina"]), st.integers(-3, 3)
        ),
        "scores": st.just({"pistol": 15, "melee combat": 12}),
        "action_check": st.integers(5, 20),
        "actions": st.integers(1, 4),
        "durability": one_of(["4/4/2/2", "15/12/6/3"]),
        "resistance": st.just({"str": 1, "dex": -1, "wil": 2}),
        "damage_adjustment": st.integers(-2, 3),
        "move": st.just({"walk": 0, "run": 7}),
        "last_resorts": st.integers(0, 3),
        "damage": st.dictionaries(
            one_of(["stun", "wound", "mortal", "fatigue"]), st.integers(0, 2)
        ),
        "elevation": one_of([0, 0, 1, 2, 4, 9]),
        "climbing_gear": st.just("partial"),
        "cover": one_of(["light", "heavy", "total"]),
        "surprised": one_of([True, "check"]),
        "stealth": one_of(["sneak", "conceal"]),
    },
)
SWITCHES = (
    *("weapon_accuracy", "weapon_action_cap", "published_ranged_benefits", "autofire_jams"),
    *("autofire_repeat_target", "area_attack_uses_rm", "str_adds_to_blast", "dodge_rank_rm"),
    *("parry_replaces_declared", "parry_borrows_next_round", "unarmed_parries_weapons", "dazed"),
    *("armor_exertion_check", "shield_adds_to_armor", "firepower_upgrade"),
    *(
        "damage_penalty_on_action_check",
        "knockout_needs_damage",
        "parry_takes_phase",
        "last_resorts_when_down",
        "grappling",
    ),
)
COUNTS = (
    *("grenade_delay_phases", "max_action_debt", "shield_free_parries", "wake_restores_stun"),
    *("reaction_parry_rank", "conceal_benefit_rank"),
)
RULES = st.fixed_dictionaries(
    {},
    optional={
        **CONDITION_OPTIONS,
        **dict.fromkeys(SWITCHES, flag),
        **dict.fromkeys(COUNTS, st.integers(0, 4)),
        **dict.fromkeys(("low_dex_rm", "armor_dex_rm_floor"), st.integers(-2, 0)),
        "step_cap": st.integers(5, 9),
        "melee_reach_m": st.integers(1, 4),
        "shotgun_range_class": st.just("rifle"),
        "defence_declared": st.just("before_roll"),
        "armor_mode_skill": st.just("operation"),
        "str_rm_stacking": st.just("sum"),
        "knockdown_on": one_of(["ordinary", "never"]),
        "stun_shake_off": st.just("per_phase"),
        "secondary_from": st.just("post_armor"),
        "toughness_skill": st.just("physical resolve"),
        "extreme_success": st.just("good"),
        "extreme_failure": st.just("failure"),
        "nerve": st.just("10%"),
    },
)
FIELD = st.fixed_dictionaries(
    {},
    optional={
        "light": one_of(["twilight", "dark"]),
        "gravity": one_of(["light", "zero"]),
        "water": flag,
        "surface": st.just(["icy"]),
        "holds": st.just("many"),
        "run_up": flag,
        "size": st.just([15, 9]),
        "cover": st.just({"wall": {"at": [3, 3], "grade": "total"}, "crate": {"at": [9, 2]}}),
        "hours_to_surgery": one_of([1, 30]),
        "hazards": HAZARDS,
    },
)


@st.composite
def plain_fights(draw):
    fighter = st.builds(lambda *parts: parts[0] | parts[1] | parts[2], SHEET, HANDS, CALLING)
    fight = draw(fights("alternity", fighter, RULES, can_escape=True, weapons=ON_HIT.map(weapons)))
    fight |= draw(FIELD) | {"armor": {"jump suit": JUMP_SUIT}}
    if fight["rules"].get("dying_rules") == "layer":
        fight.pop("hours_to_surgery", None)
    return fight


def scenarios():
    task = {"skill": "lockpick", "difficulty": -1}
    about_something = with_objectives(plain_fights(), [[4, 1, 1], [12, 7, 2]], task, True)
    on_a_map = plain_fights() | with_objectives(plain_fights(), ["B7", "J7:J8"], task, True)
    return plain_fights() | about_something | with_map(on_a_map, ["size", "cover", "elevation"])
