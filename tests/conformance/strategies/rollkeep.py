import re

from hypothesis import strategies as st

from tests.conformance.conditions import AFFLICTABLE_KEYS, CONDITION_OPTIONS, HAZARDS, ON_HIT
from tests.conformance.strategies import fights, with_map, with_objectives

MIRROR = "rollkeep/mirror"
ABILITIES = ("strength", "agility", "endurance", "intelligence", "willpower", "perception")
SKILLS = (
    *("brawling", "wrestling", "thrown", "ballistic", "beam", "heavy", "knife", "battlesuit"),
    *("fast_draw", "speed_load", "tactics", "first_aid", "acrobatics", "stealth", "awareness"),
)
TESTS = ("all", "attack", "damage", "initiative", "first_aid", "grapple", "toughness", "balance")
ADVANTAGES = ("acute senses 2", "danger sense", "ambidexterity", "high pain threshold")
DISADVANTAGES = ("blindness", "combat paralysis", "deafness", "hemophilia", "one eye", "pacifism")
SHIFTS = st.sampled_from(["+1k0", "+2k1", "-1k1", "+0k1", -2, "+10k10"])


def some(names):
    return st.lists(st.sampled_from(names), unique=True, max_size=2)


KITS = st.sampled_from(
    [
        {},
        {"weapons": ["pistol"], "ammo": {"pistol": 1}, "reloads": {"pistol": 1}},
        {"weapons": ["pistol", "knife"], "off_hand": "knife"},
        {"weapons": ["rifle", "pistol", "knife"], "ammo": {"rifle": 0}},
        {"weapons": ["x-ray laser", "gadget"], "drawn": False},
        {"weapons": ["thrown knife", "claws"]},
        {"weapons": ["heavy gun"], "disadvantages": ["phobia"], "fears": "smoke"},
        {"weapons": ["gadget"], "disadvantages": ["one arm"]},
        {"weapons": ["gadget", "claws"], "specializations": {"beam": ["gadget", "smoke"]}},
    ]
)
SHEET = st.fixed_dictionaries(
    {"skills": st.dictionaries(st.sampled_from(SKILLS), st.integers(0, 5), max_size=8)},
    optional={
        **dict.fromkeys(ABILITIES, st.integers(1, 5)),
        **AFFLICTABLE_KEYS,
        "advantages": some(ADVANTAGES),
        "disadvantages": some(DISADVANTAGES),
        "monster": st.booleans(),
        "ruthless": st.booleans(),
        "armor": st.sampled_from(["light", "combat", "battlesuit", 1]),
        "modifiers": st.dictionaries(st.sampled_from(TESTS), SHIFTS, max_size=2),
        "speed": st.integers(0, 12),
        "wounds": st.integers(0, 36),
        "fatigue": st.integers(0, 2),
        "tires_every": st.integers(1, 3),
        "position": st.lists(st.integers(-12, 12), min_size=1, max_size=2),
        "cover": st.sampled_from(["half", "heavy"]),
    },
)
RULES = st.fixed_dictionaries(
    {"pricing": st.just(False)},
    optional={
        **CONDITION_OPTIONS,
        **dict.fromkeys(
            (
                *("ten_dice_rule", "unskilled_explodes", "specializations_stack"),
                *("advantage_effects", "initiative_each_round", "margin_damage", "strength_damage"),
            ),
            st.booleans(),
        ),
        "missing_specialization_keep": st.just(-3),
        "resist_rank": st.integers(0, 3),
        "defense_mode": st.just("agility"),
        "wound_penalty": st.just("rank"),
        "wound_base": st.integers(1, 8),
        "wound_step": st.integers(1, 4),
        "carrying_speed": st.just("25%"),
        "reach": st.integers(0, 4),
        "aim_bonus": SHIFTS,
        "first_aid_threshold": st.just(5),
        "first_aid_heals": st.just("3k2"),
        "toughness_check": st.just("endurance + brawling"),
    },
)
WEAPONS = st.builds(
    lambda zap, bite, damage: {
        "gadget": {"skill": "beam", "damage": damage, "range": 6, "requires": "gadget", **zap},
        "claws": {"skill": "brawling", "damage": "1k2", "hands": 0, "on_hit": bite},
    },
    st.fixed_dictionaries({"on_hit": ON_HIT}, optional={"shots": st.just(2)}),
    ON_HIT,
    st.sampled_from(["0k0", "2k1", "12k11"]),
)


@st.composite
def plain_fights(draw):
    fight = draw(
        fights(
            "rollkeep",
            st.builds(dict.__or__, SHEET, KITS),
            RULES,
            can_escape=True,
            weapons=WEAPONS,
            hazards=HAZARDS,
            circumstances=st.just(["smoke"]),
            light=st.sampled_from(["good", "good", "low", "dark"]),
            escape_distance=st.sampled_from([10, 30]),
        )
    )
    fighters = fight["combatants"]
    if any("position" not in each for each in fighters.values()):
        fight["distance"] = draw(st.sampled_from([0, 2, 10, 45]))
    if fighters["reda"].get("arrives", 1) == 1 and draw(st.booleans()):
        fight["ambush"] = "red"
    if "fears" in fighters["bluea"]:
        fighters["bluea"]["fears"] = "red"
    return fight


@st.composite
def bounded(draw, any_fights):
    fight = draw(any_fights)
    for keys in fight["combatants"].values():
        if "position" in keys:
            keys["position"] = [each + 12 for each in keys["position"]]
    return fight | {"size": [48, 46]}


def about_something(places):
    keys = {
        "threshold": st.sampled_from([5, 20]),
        "raises": st.integers(0, 2),
        "ability": st.sampled_from(ABILITIES),
        "requires": st.just("safes"),
        "social": st.booleans(),
    }
    tasks = st.fixed_dictionaries({"skill": st.sampled_from(SKILLS)}, optional=keys)
    return tasks.flatmap(lambda task: with_objectives(plain_fights(), places, task, True))


def scenarios():
    in_the_open = plain_fights() | about_something([[4, 0, 1], [12, 3, 2]])
    indoors = with_map(
        plain_fights() | about_something(["B7", "J7:J8"]), ["distance", "escape_distance", "cover"]
    )
    with_exits = indoors.map(lambda fight: fight | {"map": fight["map"] | exits_for(fight)})
    return in_the_open | bounded(in_the_open) | with_exits


def exits_for(fight):
    return (
        {"exits": "B8"}
        if re.search("escape|flee", str(fight["sides"]) + str(fight["combatants"]))
        else {}
    )
