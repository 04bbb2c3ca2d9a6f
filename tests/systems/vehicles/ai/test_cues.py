"""Red's freighter has the first slot, and then come so many of blue's flights."""

import pytest

from events.core.notes import Choice
from events.vehicles.flight import JumpSet, TractorChanged
from events.vehicles.notes import Move
from sim.systems.vehicles.ai.cues import CUES
from tests.systems.vehicles.ai.test_choices import ESCAPING, FLIGHT, SLOT, Greedy
from tests.systems.vehicles.ai.test_teamwork import member
from tests.systems.vehicles.ai.test_timing import FREIGHTER
from tests.systems.vehicles.bridge import net

#: A flight could fire at the freighter from either. From the first, only if that stays put.
AT_ITS_HEELS, ON_TOP_OF_IT = 6, 5
PLOTTED = JumpSet(0, 3)
ONE = "one enemy slot is next"


def noticed(name, enemy_slots, *events, position=AT_ITS_HEELS, scene=ESCAPING, move=SLOT, **ship):
    flights = FLIGHT | {"position": position, "current_speed": 5, "count": 4}
    red, blue = [net(3), net(1), net(1)], [net(2)] * enemy_slots + [net(0)] * (4 - enemy_slots)
    table = Greedy(FREIGHTER | ship, flights, initiative=red + blue, **scene)
    for event in events:
        table.emit(event)
    bits = table.rules.cues(table, 0, Choice(move, member(table, name)))
    return [words for bit, words in enumerate(CUES) if bits >> bit & 1]


@pytest.mark.parametrize(
    ("enemy_slots", "when"),
    [(0, "no enemy slot is next"), (1, ONE), (3, "several enemy slots are next")],
)
@pytest.mark.parametrize(
    ("name", "what"),
    [("red pilot", "are at the helm"), ("red gunner", "have a shot"), ("red hand", "have no shot")],
)
def test_a_slot_is_known_by_who_would_fill_it_and_what_follows(name, what, enemy_slots, when):
    assert noticed(name, enemy_slots, PLOTTED, position=ON_TOP_OF_IT) == [
        f"they {what}, and {when}"
    ]


def test_a_gunner_out_of_range_has_no_shot():
    assert noticed("red gunner", 1, PLOTTED, position=0) == [f"they have no shot, and {ONE}"]


@pytest.mark.parametrize(
    ("enemy_slots", "when"),
    [(1, ONE), (2, "two enemy slots are next"), (4, "many enemy slots are next")],
)
@pytest.mark.parametrize(("events", "jump"), [([PLOTTED], ""), ([], " no jump is plotted,")])
def test_a_runner_notices_that_it_could_escape_the_shots_to_come(enemy_slots, when, events, jump):
    assert noticed("red pilot", enemy_slots, *events) == [f"they can outrun fire,{jump} and {when}"]


@pytest.mark.parametrize("how", [{"scene": {}}, {"current_speed": 0}])
def test_a_ship_that_will_not_or_cannot_run_outruns_nothing(how):
    assert noticed("red pilot", 1, **how) == [f"they are at the helm, and {ONE}"]


@pytest.mark.parametrize(
    ("events", "ship", "is_free"),
    [
        ([], {}, True),
        ([PLOTTED], {}, False),
        ([TractorChanged(0, 1, 2)], {}, False),
        ([], {"hyperdrive": False}, False),
    ],
)
def test_an_idle_hand_is_free_to_plot_a_jump_if_the_rules_offer_one(events, ship, is_free):
    assert ("they are free to plot the jump" in noticed("red hand", 0, *events, **ship)) == is_free


def test_nothing_is_noticed_aboard_a_ship_without_power():
    assert noticed("red gunner", 1, position=ON_TOP_OF_IT, damage={"strain": 20}) == []


def test_other_questions_have_no_cues():
    assert noticed("red gunner", 1, move=Move.ASSIST) == []
