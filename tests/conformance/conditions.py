"""Strategies for the keys of the conditions layer, which every host's scenarios draw on."""

from hypothesis import strategies as st

from events.conditions.sheets import Condition

NAMES = [condition.name.lower() for condition in Condition if condition != Condition.OWN]


def conditions(names=NAMES):
    chosen = st.dictionaries(
        st.sampled_from(names), st.sampled_from([True, 1, 2, 3]), min_size=1, max_size=3
    )
    return chosen.map(lambda found: found | ({"dying": True} if "dying" in found else {}))


START_CONDITIONS = conditions([name for name in NAMES if name != "emp"])
ON_HIT = st.builds(
    dict.__or__,
    conditions(),
    st.fixed_dictionaries(
        {}, optional={"degree": st.sampled_from(["good", "amazing"]), "chance": st.just("50%")}
    ),
)
HAZARDS = st.lists(
    st.fixed_dictionaries(
        {"round": st.integers(1, 3), "conditions": conditions()},
        optional={"affects": st.sampled_from(["red", "blue"]), "chance": st.just("40%")},
    ),
    max_size=2,
)
#: To merge into a combatant's, and into `[rules]`' own, `optional` keys.
AFFLICTABLE_KEYS = {"conditions": START_CONDITIONS, "tier": st.integers(0, 3)}
CONDITION_OPTIONS = {
    "penalty_unit": st.integers(0, 2),
    "damage_unit": st.integers(1, 3),
    "emp_restart_actions": st.integers(1, 2),
    "agony_rounds": st.integers(1, 2),
    "agony_failure": st.just("lose_action"),
    "dying_rules": st.sampled_from(["layer", "host"]),
    "dying_can_act": st.booleans(),
    "dying_then_asphyxia": st.sampled_from(["alive", "dead"]),
    "bleed_triggers_dying": st.booleans(),
}
