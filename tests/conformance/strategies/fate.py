from hypothesis import strategies as st

from sim.systems.fate.loading.checks import RULES_FOR_BLOWS
from tests.conformance.conditions import AFFLICTABLE_KEYS, CONDITION_OPTIONS, HAZARDS, ON_HIT
from tests.conformance.strategies import fights, with_objectives

MIRROR = "fate/mirror"
SKILLS = st.sampled_from(
    [
        *("melee", "ranged", "firearms", "defense", "might", "athletics", "acrobatics"),
        *("alertness", "endurance", "resolve", "intimidation", "deceit", "diplomacy"),
        *("empathy", "stealth", "medicine", "electronics"),
    ]
)
SOME_SKILLS = st.lists(SKILLS, min_size=1, max_size=5, unique=True)
ZONES = ["hall", "stairs", "roof"]
WEAPONS = ["sword", "fists", "handgun", "rifle", "war dart", "improvised missile", "gadget"]
MARKS = st.lists(st.sampled_from([1, "mild", "moderate", "severe"]), max_size=2)


def some(required=None, **optional):
    return st.fixed_dictionaries(required or {}, optional=optional)


COMPEL = some({"round": st.just(3)}, forbids=st.sampled_from(["attack", "defense", "movement"]))
ASPECT = some({"exposes": SOME_SKILLS}, helps=SOME_SKILLS, hidden=st.booleans(), compels=COMPEL)
ANYONE = {
    "weapons": st.lists(st.sampled_from(WEAPONS), max_size=3, unique=True),
    "drawn": st.booleans(),
    "armor": st.sampled_from([1, "heavy", "ballistic vest"]),
    "zone": st.sampled_from(ZONES),
    "modifiers": st.dictionaries(SKILLS | st.just("initiative"), st.integers(-2, 2), max_size=2),
    "aspects": st.just(["Lucky"])
    | st.dictionaries(st.sampled_from(["Proud", "Quick"]), ASPECT | SOME_SKILLS),
    "fate_points": st.integers(0, 4),
    "poisoned": some({"poison": st.just("venom"), "round": st.just(3)}, notice=st.integers(-2, 2)),
    **AFFLICTABLE_KEYS,
}
CHARACTER = some(
    {"skills": st.dictionaries(SKILLS, st.integers(-1, 5), max_size=8)},
    stunts=st.just("tough"),
    social_track=st.integers(1, 4),
    health_marked=MARKS,
    social_marked=MARKS,
    concedes=st.sampled_from(["stress", "moderate", "done"]),
    **ANYONE,
)
MINIONS = some(
    {"minions": st.integers(1, 11)}, quality=st.integers(1, 3), resistance=st.just(2), **ANYONE
)
RULES = some(
    fate_points=st.integers(0, 5),
    plain_point_bonus=st.booleans(),
    share_free_tags=st.booleans(),
    concession=st.booleans(),
    initiative_each_round=st.booleans(),
    range_penalty=st.integers(0, 2),
    assailant_penalty=st.integers(0, 2),
    ignored_defense=st.integers(-1, 2),
    declarations_bind=st.booleans(),
    spin=st.booleans(),
    stress_mode=st.sampled_from(["graded", "sotc", "cumulative"]),
    consequence_penalties=st.just([1, 2, 3]),
    minions_roll_defense=st.booleans(),
    poison_detect=st.integers(0, 4),
    poison_kills_outright=st.booleans(),
    intimidation_spreads=st.booleans(),
    persuasion_attacks=st.booleans(),
    poison_resist_roll=st.booleans(),
    escape_shifts=st.integers(1, 6),
    condition_skills=st.just({"toughness": ["might", "endurance"]}),
    extreme_success=st.integers(1, 3),
    extreme_failure=st.integers(1, 4),
    **CONDITION_OPTIONS,
)
GADGET = some(
    skill=st.sampled_from(["melee", "bows", "energy weapons"]),
    modifier=st.integers(-2, 1),
    shots=st.integers(1, 2),
    lethal=st.booleans(),
    single_target=st.booleans(),
    poison=st.just("venom"),
    on_hit=ON_HIT,
)
VENOM = some(
    {"hours": st.integers(0, 6)},
    effect=st.just("kill"),
    victim=st.just("bluea"),
    hard_to_detect=st.booleans(),
    topical=st.booleans(),
)
MAP = st.fixed_dictionaries(
    {
        "hall": some(edge=st.booleans(), aspects=st.just(["Crowded"])),
        "stairs": some({"links": st.sampled_from([["hall", "roof"], {"hall": 0, "roof": 2}])}),
        "roof": some(edge=st.booleans(), exit=st.booleans(), links=st.just("hall")),
    }
)


def fights_in(zones):
    return fights(
        "fate",
        st.one_of(CHARACTER, CHARACTER, MINIONS),
        RULES,
        can_escape=True,
        conflict=st.sampled_from(["mixed", "mixed", "physical", "social"]),
        weapons=some({"gadget": GADGET}),
        poisons=some({"venom": VENOM}),
        zones=zones,
        aspects=st.dictionaries(st.just("Smoke"), SOME_SKILLS),
        hazards=HAZARDS,
    )


@st.composite
def scenarios(draw):
    task = {"skill": draw(SKILLS), "difficulty": draw(st.integers(0, 2))}
    about_something = with_objectives(fights_in(MAP), ["hall", ["stairs", "roof"]], task, True)
    document = draw(fights_in(st.just({}) | MAP) | about_something)
    combatants = document["combatants"]
    if "minions" in combatants.get("ward", {}):
        combatants["ward"] = {"side": "red", "noncombatant": combatants["ward"]["noncombatant"]}
    for keys in combatants.values():
        if not document["zones"]:
            keys.pop("zone", None)
        if not document["rules"].get("concession", True):
            keys.pop("concedes", None)
        if keys.get("social_track") == 1:
            keys.pop("social_marked", None)
        if keys.get("arrives", 1) > 1:
            keys["hears_shots"] = draw(st.booleans())
    leader = combatants["reda"]
    if "minions" not in leader and draw(st.booleans()):
        shared = {key: leader[key] for key in ("count", "arrives", "hears_shots") if key in leader}
        combatants["escort"] = {"side": "red", "minions": 3, "attached_to": "reda", **shared}
    if document["conflict"] == "social":
        for name in RULES_FOR_BLOWS:
            document["rules"].pop(name, None)
        document["zones"] = {
            name: keys | {"edge": False} for name, keys in document["zones"].items()
        }
    elif draw(st.booleans()):
        is_there = combatants["bluea"].get("arrives", 1) == 1
        document["ambush"] = "blue" if is_there else {"by": "blue", "effort": 2}
    return document
