from hypothesis import strategies as st

from tests.conformance.strategies import fights, with_map, with_objectives, with_talents
from tests.support.duel import duel

MIRROR = duel({"count": 4, "initiative": 0}, {"count": 4})
FIGHTER = st.fixed_dictionaries(
    {},
    optional={
        "hit_points": st.integers(1, 30),
        "armor_class": st.integers(5, 30),
        "to_hit": st.integers(-2, 10),
        "damage_bonus": st.integers(0, 6),
        "initiative": st.integers(0, 2),
        "range": st.sampled_from([1, 3, 12]),
        "blast": st.integers(0, 1),
        "x": st.integers(0, 15),
        "on_hit": st.sampled_from(["bleeding", "prone", "terrified", "grappled"]).map(
            lambda condition: {condition: True}
        ),
    },
)


def scenarios():
    plain = fights("d20", FIGHTER)
    skilled = FIGHTER.map(lambda keys: keys | {"skills": {"lore": 3}})
    tasks = {"skill": "lore", "difficulty": 12}
    on_a_map = plain | with_objectives(fights("d20", skilled), ["B7", "J7:J8"], tasks)
    about_something = with_objectives(fights("d20", skilled), [[4, 0, 1], [12, 3, 2]], tasks)
    return plain | with_talents(plain, ["save"]) | about_something | with_map(on_a_map, drop=["x"])
