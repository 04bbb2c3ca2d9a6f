"""Red's freighter has the first slot, and then come so many of blue's flights."""

import pytest

from events.core.notes import Choice
from events.vehicles.flight import JumpSet
from events.vehicles.notes import Move
from sim.systems.vehicles.ai.cues import CUES
from tests.systems.vehicles.ai.test_choices import ESCAPING, FLIGHT, SLOT, Greedy
from tests.systems.vehicles.ai.test_teamwork import member
from tests.systems.vehicles.ai.test_timing import FREIGHTER
from tests.systems.vehicles.bridge import net

#: A flight could fire at the freighter from either. From the first, only if that stays put.
AT_ITS_HEELS, ON_TOP_OF_IT = 6, 5


def noticed(name, foes_next, position=AT_ITS_HEELS, plotted=True, scene=ESCAPING, move=SLOT):
    flights = FLIGHT | {"position": position, "current_speed": 5, "count": 4}
    red, blue = [net(3), net(1), net(1)], [net(2)] * foes_next + [net(0)] * (4 - foes_next)
    table = Greedy(FREIGHTER, flights, initiative=red + blue, **scene)
    if plotted:
        table.emit(JumpSet(0, 3))
    bits = table.rules.cues(table, 0, Choice(move, member(table, name)))
    return [words for bit, words in enumerate(CUES) if bits >> bit & 1]


@pytest.mark.parametrize(
    ("foes_next", "when"),
    [(0, "with no foe next"), (1, "before one foe"), (3, "before several foes")],
)
@pytest.mark.parametrize(
    ("name", "who"),
    [
        ("red pilot", "a pilot would act"),
        ("red gunner", "a gunner could fire"),
        ("red hand", "one with no shot would act"),
    ],
)
def test_a_slot_is_known_by_who_would_fill_it_and_how_many_foes_follow(name, who, foes_next, when):
    assert noticed(name, foes_next, ON_TOP_OF_IT) == [f"{who} {when}"]


def test_a_gunner_out_of_range_has_no_shot():
    assert noticed("red gunner", 1, position=0) == ["one with no shot would act before one foe"]


@pytest.mark.parametrize(("foes_next", "whom"), [(1, "one foe"), (2, "two foes"), (4, "many foes")])
@pytest.mark.parametrize(("plotted", "jump"), [(True, ""), (False, ", with no jump plotted")])
def test_a_runner_notices_that_it_could_escape_the_shots_to_come(foes_next, whom, plotted, jump):
    assert noticed("red pilot", foes_next, plotted=plotted) == [
        f"a pilot could outrun {whom}{jump}"
    ]


def test_a_ship_that_stays_to_fight_outruns_nobody():
    assert noticed("red pilot", 1, scene={}) == ["a pilot would act before one foe"]


def test_an_idle_hand_could_plot_a_jump_until_one_is_set():
    assert "one with no shot could plot the jump" in noticed("red hand", 0, plotted=False)


def test_other_questions_have_no_cues():
    assert noticed("red gunner", 1, move=Move.ASSIST) == []
