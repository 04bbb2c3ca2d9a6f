from hypothesis import strategies as st

from events.vehicles.damage import Fault
from tests.conformance.conditions import AFFLICTABLE_KEYS, CONDITION_OPTIONS, HAZARDS, ON_HIT
from tests.conformance.strategies import fights, with_objectives

MIRROR = "vehicles/mirror"
SMALL, YES_NO = st.integers(0, 3), st.booleans()
BANDS = st.sampled_from(["close", "short", "medium", "long", "extreme"])
FAULTS = [fault.name.lower() for fault in Fault][1:-1]


def some(required=None, **optional):
    return st.fixed_dictionaries(required or {}, optional=optional)


QUALITIES = "accurate inaccurate linked breach guided limited_ammo slow_firing tractor vicious"
MOUNT = some(
    {"damage": st.integers(0, 10), "crit": SMALL},
    range=BANDS,
    arcs=st.lists(st.sampled_from(["fore", "aft", "port", "all"]), min_size=1, max_size=2),
    count=st.integers(1, 2),
    auto_fire=YES_NO,
    ion=YES_NO,
    blast=st.integers(0, 6),
    on_hit=ON_HIT,
    **dict.fromkeys(QUALITIES.split(), SMALL),
)
HAND = some(gunnery=st.integers(0, 5), strain=st.integers(0, 14), **AFFLICTABLE_KEYS)
HULL = {
    "silhouette": st.integers(0, 10),
    "speed": st.integers(0, 6),
    "handling": st.integers(-6, 3),
    "defense": st.sampled_from([0, "2/1", 4]),
    "armor": st.integers(0, 5),
    "hull_trauma": st.integers(1, 30),
    "system_strain": st.integers(1, 20),
    "massive": SMALL,
    "sensors": st.one_of(BANDS, st.just("none")),
    "hyperdrive": YES_NO,
    "repair_kit": YES_NO,
    "weapons": st.lists(st.one_of(st.sampled_from(["torpedo", "beam"]), MOUNT), max_size=2),
    "position": st.integers(0, 3),
    "current_speed": st.just(0),
    "damage": some(hull=st.integers(0, 8), strain=st.integers(0, 8)),
    "agility": st.integers(1, 6),
    "modifiers": some(gunnery=st.integers(-2, 3)),
    "strain_threshold": st.integers(1, 12),
    "player": YES_NO,
    "surprised": YES_NO,
    **AFFLICTABLE_KEYS,
}
STARTER = {"ship": st.sampled_from(["gnat", "plover", "mallet", "dray", "picket", "palisade"])}
SHIP = some(
    STARTER,
    crew=st.one_of(st.integers(1, 3), st.fixed_dictionaries({"a": HAND, "b": HAND})),
    ranks=st.integers(0, 5),
    important=YES_NO,
    criticals=st.lists(st.sampled_from(FAULTS), max_size=3),
    **HULL,
).filter(lambda keys: keys["ship"] != "palisade" or "silhouette" not in keys)
GROUP = some(
    {"ship": st.just("gnat"), "minions": st.integers(1, 5)},
    group_skills=st.just(["gunnery", "cool"]),
    **HULL,
)
RULES = some(
    rules_profile=st.just("published"),
    success_pairs=st.sampled_from(["total", "additional"]),
    hull_repair_limit=st.just("one_attempt_per_ship"),
    strain_repair=st.just("one"),
    sensor_range=BANDS,
    toughness_skill=st.just("athletics"),
    **dict.fromkeys(
        [
            "station_change_cost",
            "called_shot_rounds",
            "half_threshold_difficulty",
            "jump_difficulty",
            "jump_min_rounds",
            "jam_rounds",
            "most_assists",
            "escape_distance",
            "dying_threshold",
            "extreme_failure",
        ],
        st.integers(1, 2),
    ),
    **dict.fromkeys(
        [
            "hulk_criticals",
            "revive_on_repair",
            "repeat_jury_rig",
            "assists_lapse",
            "vicious_on_ships",
            "copilot_removes_dice",
            "hidden_stats",
            "stance_needs_speed",
        ],
        YES_NO,
    ),
    **CONDITION_OPTIONS,
)


def scenarios():
    plain = fights(
        "vehicles",
        st.one_of(SHIP, SHIP, GROUP),
        RULES,
        can_escape=True,
        hazards=HAZARDS,
        terrain=st.one_of(st.none(), SMALL),
        atmosphere=YES_NO,
        size=st.one_of(st.none(), st.integers(4, 12)),
    )
    task = {"skill": "computers", "difficulty": 1}
    about_something = with_objectives(plain, [4, [0, 1]], task, can_escape=True)
    return plain | about_something.map(with_a_single_ward)


def with_a_single_ward(fight):
    """A group of minions always fights."""
    ward = fight["combatants"]["ward"]
    ward.pop("minions", None)
    ward.pop("group_skills", None)
    return fight
