import pytest

from events.core.turns import InitiativeSet
from events.fate.aspects import Invoked
from sim.systems.fate.ai.outcomes import minions_harm
from sim.systems.fate.ai.priorities import is_sideshow, priority, quarry_of
from sim.systems.fate.rules.rounds import TIE_BREAK
from tests.support.scripted import of_kind
from tests.systems.fate.stage import BLUE, LINE, RED, attack, first_choice, skills, stage

TWIN = 2
HUNT = {"red": {"goal": "defeat boss"}}
BOSS = {"boss": {"side": "blue"}}


def preferred(table):
    return max((BLUE, TWIN), key=lambda foe: priority(table, RED, foe))


@pytest.mark.parametrize(("sooner", "later"), [(BLUE, TWIN), (TWIN, BLUE)])
def test_the_foe_who_acts_next_comes_before_one_who_acts_last(sooner, later):
    table = stage(others={"twin": {"side": "blue"}})
    for who, roll in ((RED, 6), (sooner, 5), (later, 0)):
        table.emit(InitiativeSet(who, roll * TIE_BREAK**2))
    assert preferred(table) == sooner


@pytest.mark.parametrize("rich", [BLUE, TWIN])
def test_the_same_harm_counts_for_more_on_a_foe_with_points_to_spend(rich):
    foes = {BLUE: {}, TWIN: {}, rich: {"fate_points": 4}}
    table = stage(blue=foes[BLUE], others={"twin": {"side": "blue", **foes[TWIN]}})
    assert preferred(table) == rich


def test_only_the_side_that_hunts_someone_has_foes_who_do_not_matter():
    table = stage(others=BOSS, sides=HUNT)
    assert is_sideshow(table, RED, BLUE)
    assert not is_sideshow(table, RED, TWIN) and not is_sideshow(table, BLUE, RED)
    assert 2 * priority(table, RED, BLUE) < priority(stage(others=BOSS), RED, BLUE)


@pytest.mark.parametrize(("sides", "pays"), [({}, True), (HUNT, False)])
def test_greedy_keeps_its_last_point_for_the_foe_who_decides_the_fight(sides, pays):
    """The point would turn a mild consequence into a severe one."""
    red = {"fate_points": 1, "aspects": ["Strong"], **skills(melee=2)}
    happened = attack(stage(red, others=BOSS, sides=sides), 0, 0)
    assert bool(of_kind(Invoked, happened)) == pays


def test_a_shift_counts_for_more_against_a_group_that_it_brings_nearer_its_end():
    table = stage(blue={"minions": 3}, others={"horde": {"side": "blue", "minions": 12}})
    assert minions_harm(table, BLUE, 2) > minions_harm(table, TWIN, 2)


def test_a_foe_whom_a_wound_has_weakened_is_less_of_a_threat():
    def threat(penalty):
        rules = {"consequence_penalties": [0, 0, penalty]}
        return priority(stage(blue={"health_marked": ["severe"]}, rules=rules), RED, BLUE)

    assert threat(2) < threat(0)


def test_allies_who_each_prefer_the_nearest_foe_do_not_share_their_priorities():
    others = {"twin": {"side": "blue", "zone": "far"}, "ally": {"side": "red", "zone": "far"}}
    table = stage(others=others, zones=LINE, sides={"red": {"targets": "nearest"}})
    assert preferred(table) == BLUE
    assert priority(table, 3, TWIN) > priority(table, 3, BLUE)


def test_of_several_foes_who_decide_the_fight_each_hunts_the_nearest():
    bosses = {"west boss": {"side": "blue"}, "far boss": {"side": "blue", "zone": "far"}}
    others = {**bosses, "ally": {"side": "red", "zone": "east"}}
    sides = {"red": {"goal": ["defeat west boss", "defeat far boss"]}}
    table = stage(others=others, zones=LINE, sides=sides)
    assert [quarry_of(table, who) for who in (RED, 4)] == [2, 3]


@pytest.mark.parametrize(("edge", "feared"), [(False, BLUE), (True, TWIN)])
def test_a_strong_foe_is_the_one_to_fear_at_an_edge(edge, feared):
    brute = {"twin": {"side": "blue", **skills(might=4)}}
    table = stage(blue=skills(melee=4), others=brute, zones={"roof": {"edge": edge}})
    assert preferred(table) == feared


@pytest.mark.parametrize("fencer", [BLUE, TWIN])
def test_points_are_more_of_a_threat_with_an_aspect_to_attack_with(fencer):
    foes = {
        who: {"fate_points": 2, "aspects": {"Trained": ["melee" if who == fencer else "arts"]}}
        for who in (BLUE, TWIN)
    }
    table = stage(blue=foes[BLUE], others={"twin": {"side": "blue", **foes[TWIN]}})
    assert 10 * priority(table, RED, fencer) > 11 * priority(table, RED, BLUE + TWIN - fencer)


@pytest.mark.parametrize("knight", [BLUE, TWIN])
def test_greedy_keeps_its_poison_for_the_foe_whom_blows_would_not_hurt(knight):
    gear = {"poisons": {"venom": {"strength": 4}}}
    gear["weapons"] = {"pin": {"poison": "venom", "max_shifts": 1}}
    foes = {BLUE: {}, TWIN: {}, knight: {"armor": "heavy"}}
    red, twin = {"weapons": ["pin"], **skills(melee=7)}, {"side": "blue", **foes[TWIN]}
    assert first_choice(stage(red, foes[BLUE], others={"twin": twin}, **gear)).target == knight


def test_a_hidden_aspect_makes_a_foe_no_more_of_a_threat():
    def threat(aspects):
        return priority(stage(blue={"fate_points": 2, "aspects": aspects}), RED, BLUE)

    known = {"helps": ["melee"], "exposes": ["arts"]}
    assert threat({"Assassin": {**known, "hidden": True}}) == threat({})
    assert threat({"Assassin": known}) > threat({})


def test_in_a_social_conflict_the_aspect_to_fear_is_one_that_helps_words():
    def threat(aspects):
        blue = {"fate_points": 2, "aspects": aspects, **skills(deceit=3)}
        return priority(stage({"weapons": []}, blue, conflict="social"), RED, BLUE)

    assert threat({"Liar": ["deceit"]}) > threat({"Boxer": ["melee"]}) == threat({})
