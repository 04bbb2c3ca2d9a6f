"""A system joins the conformance suite by adding a module here, named for it.

The module has `scenarios()`, a Hypothesis strategy of valid scenario documents that between them
use every key and option, and `MIRROR`, a scenario of two equal sides.
"""

from hypothesis import strategies as st


@st.composite
def fights(draw, system, combatant, rules=None, can_escape=False, **top):
    """A scenario with the keys that all systems share, around one system's own strategies."""
    names = ["red", "blue", "green"][: draw(st.sampled_from([2, 2, 2, 3]))]
    goals = ["defeat", "defeat", "survive 3", *["escape"] * can_escape]
    side = st.fixed_dictionaries(
        {"tactics": st.sampled_from(["greedy", "random"])},
        optional={
            "targets": st.sampled_from(["focus", "spread", "nearest"]),
            "goal": st.sampled_from(goals),
            "breaks_at": st.sampled_from(["50%", 1]),
        },
    )
    shared = st.fixed_dictionaries(
        {}, optional={"count": st.integers(1, 2), "arrives": st.integers(1, 3)}
    )
    combatants = {
        f"{name}{kind}": {**draw(combatant), **draw(shared), "side": name}
        for name in names
        for kind in "ab"[: draw(st.integers(1, 2))]
    }
    sides = {name: draw(side) for name in names}
    for keys in sides.values():
        if keys["tactics"] == "random":
            keys.pop("targets", None)
    return {
        "system": system,
        "max_rounds": draw(st.integers(3, 6)),
        "rules": {} if rules is None else draw(rules),
        "sides": sides,
        "combatants": combatants,
        **{key: draw(strategy) for key, strategy in top.items()},
    }
