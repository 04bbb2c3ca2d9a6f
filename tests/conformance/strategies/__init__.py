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


@st.composite
def with_objectives(draw, plain_fights, places=(), task=None, can_escape=False):
    """One of `fights`, made to be about something.

    `places` has two entries for `[places]`, and `task` the keys of a task that anyone may try.
    A system that gives neither gets only the goals that need nothing of it, and no noncombatant.
    """
    fight = draw(plain_fights)
    goals = ["defeat", "defeat bluea", "survive 2", *["escape", "escape reda"] * can_escape]
    failures = ["reda down", "reda dead", "bluea dead", "round 3"]
    if places:
        fight["places"] = dict(zip(("gate", "well"), places, strict=True))
        goals += ["reach gate", "reach well with reda", "hold well 2", "reach gate with ward"]
        failures += ["blue reach gate", "blue hold well 1", "ward down"]
        manner = draw(st.sampled_from([True, "follow", *["flee"] * can_escape]))
        fight["combatants"]["ward"] = {**fight["combatants"]["reda"], "noncombatant": manner}
        goals += ["escape ward"] * can_escape
    if task:
        extras = {"place": st.just("well"), "failures": st.just(2), "retry": st.booleans()}
        keys = draw(st.fixed_dictionaries({"successes": st.integers(1, 4)}, optional=extras))
        fight["tasks"] = {"lock": task | keys}
        goals += ["finish lock"] * 3
        failures += ["blue finish lock"]
    fight["sides"]["red"] |= {
        "goal": draw(st.lists(st.sampled_from(goals), min_size=1, max_size=3)),
        "fails_if": draw(st.lists(st.sampled_from(failures), max_size=2)),
    }
    red, first = fight["sides"]["red"], fight["combatants"]["reda"]
    if "hold well 2" in red["goal"] and "round 3" in red["fails_if"] and first.get("arrives") == 3:
        first["arrives"] = 2  # in time to hold it for two rounds
    return fight


ROOMS = """
###########
#aa..#..bb#
#a.%.+.~.b#
#....=....#
#..#.#.%..#
##/####+###
#g...~...w.
#.c.#..%..#
###########
"""


@st.composite
def with_map(draw, plain_fights, drop=()):
    """One of `fights` or of `with_objectives(..., ["B7", "J7:J8"])`, on a map.

    `drop` are the keys, of the file or of a combatant, that only open ground has.
    """
    fight = draw(plain_fights)
    options = {
        "square": st.sampled_from([1, 1.5, 3]),
        "overwatch": st.booleans(),
        "rough_cost": st.integers(1, 4),
        "door_cost": st.integers(0, 4),
        "windows": st.just("H6"),
        "closed": st.just("C6"),
    }
    if "tasks" in fight:
        options["locked"] = st.just({"F3": "lock"})
    fight["map"] = draw(st.fixed_dictionaries({"rows": st.just(ROOMS)}, optional=options))
    for keys in (fight, *fight["combatants"].values()):
        for key in drop:
            keys.pop(key, None)
    for keys in fight["combatants"].values():
        keys["position"] = {"red": "a", "blue": "b", "green": "c"}[keys["side"]]
    return fight


@st.composite
def with_talents(draw, scenarios, skills):
    """Each combatant has some of four talents, which may name these skills."""
    limits = {
        "checks": st.lists(st.sampled_from(["attack", "melee attack", *skills]), max_size=2),
        "when": st.sampled_from(["hurt", "foe unhurt", "outnumbered", "within 3", "not prone"]),
        "uses": st.integers(1, 3),
    }
    effects = {"sure": {"bonus": 1}, "lucky": {"reroll": True}, "wily": {"against": 1}}
    talents = {
        name: effect | draw(st.fixed_dictionaries({}, optional=limits))
        for name, effect in (effects | {"hardy": {"soak": 1}}).items()
    }
    held = st.dictionaries(st.sampled_from(list(talents)), st.integers(1, 2), min_size=1)
    document = draw(scenarios)
    combatants = {
        name: keys | {"talents": draw(held)} for name, keys in document["combatants"].items()
    }
    return document | {"combatants": combatants, "talents": talents}
