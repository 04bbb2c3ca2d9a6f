"""Unless a test says otherwise, a track has five boxes: 2 is mild, and 5 is done."""

import pytest

from events.core.clock import RoundStarted
from events.core.notes import Chose
from events.core.turns import Seated
from events.fate.aspects import Invoked, PointSpent
from events.fate.defense import Avoided
from events.fate.notes import Move
from events.fate.sheets import Mark, Skill
from sim.systems.fate.ai.contests import blow_edge, edge_against
from sim.systems.fate.ai.invoking import bidding_of
from sim.systems.fate.ai.outcomes import shove_harm
from sim.systems.fate.ai.reserves import Reserve, reserve_of, spare_shifts
from sim.systems.fate.rules.aspects import place, the_scene
from sim.systems.fate.rules.invoking import Stake, Stakes
from sim.systems.fate.rules.pushing import push
from sim.systems.fate.rules.rolls import Roll
from sim.systems.fate.rules.social import social_attack
from tests.support.scripted import of_kind
from tests.systems.fate.stage import BLUE, RED, attack, health, play, skills, stage

THIRD = 2


def spent(happened, who):
    return sum(
        each.who == who for kind in (PointSpent, Invoked) for each in of_kind(kind, happened)
    )


def test_a_reserve_has_the_free_tags_then_the_aspects_that_fit_then_plain_points():
    red = {"fate_points": 4, "aspects": {"Fencer": ["melee"], "Scholar": ["history"]}}
    blue = {
        "aspects": {"Limps": {"exposes": ["melee"]}, "Spy": {"exposes": ["melee"], "hidden": True}}
    }
    table = stage(red, blue)
    place(table, BLUE, Mark.OFF_BALANCE, RED, True)
    place(table, the_scene(table), RED, RED, True)
    assert reserve_of(table, RED, BLUE, Roll(Skill.MELEE_COMBAT, 0), False) == Reserve(2, 2, 2)
    assert spare_shifts(table, RED, BLUE, Skill.MELEE_COMBAT, False) == 2 * 2 + 2 * 2 + 2
    assert reserve_of(table, BLUE, RED, Roll(Skill.DEFENSE, 0), False) == Reserve()


def secrets(hidden, helps):
    return {name: {"helps": [helps], "exposes": ["arts"], "hidden": hidden} for name in "ABC"}


@pytest.mark.parametrize(("hidden", "pays"), [(False, False), (True, True)])
def test_greedy_does_not_know_what_a_foes_hidden_aspects_would_answer_with(hidden, pays):
    """Three aspects outbid its two, and three plain points do not."""
    red = {"fate_points": 2, "aspects": ["Strong", "Quick"], **skills(melee=4)}
    blue = {"fate_points": 3, "aspects": secrets(hidden, "defense"), "health_track": 8}
    assert bool(spent(attack(stage(red, blue), 0, 0), RED)) == pays


@pytest.mark.parametrize("helps", ["melee", "defense"])
def test_a_hidden_aspect_counts_before_the_dice_for_its_owner_alone(helps):
    def edges(aspects):
        table = stage(blue={"fate_points": 3, "aspects": aspects})
        return [
            blow_edge(table, who, other, Skill.MELEE_COMBAT)
            - edge_against(table, who, other, Skill.MELEE_COMBAT, True)
            for who, other in ((RED, BLUE), (BLUE, RED))
        ]

    red, blue = edges(secrets(True, helps))
    assert red == edges({})[RED] != edges(secrets(False, helps))[RED]
    assert blue == edges(secrets(False, helps))[BLUE]


@pytest.mark.parametrize(("theirs", "pays"), [(0, True), (3, False)])
def test_greedy_does_not_bid_for_what_the_defender_can_take_back_as_cheaply(theirs, pays):
    """One point turns a plain box into a mild consequence, and one of theirs turns it back."""
    guarded = {"fate_points": theirs, "aspects": ["Quick", "Wary", "Lucky"], "health_track": 9}
    table = stage({"fate_points": 2, **skills(melee=5)}, guarded)
    assert bool(spent(attack(table, 0, 0), RED)) == pays


def test_greedy_outbids_a_defender_who_has_too_little_to_answer_with():
    red = {"fate_points": 3, "aspects": ["Strong", "Quick", "Cruel"], **skills(melee=4)}
    table = stage(red, {"fate_points": 1, "health_track": 9})
    attack(table, 0, 0)
    assert health(table).done


def test_greedy_spends_a_free_tag_before_a_point():
    table = stage({"fate_points": 1, "aspects": ["Strong"], **skills(melee=3)})
    place(table, BLUE, Mark.OFF_BALANCE, RED, True)
    assert [each.price for each in of_kind(Invoked, attack(table, 0, 0))] == [0]


def test_greedy_rerolls_fair_dice_where_two_shifts_would_not_save_it():
    table = stage(skills(melee=7), {"fate_points": 1, "aspects": ["Lucky"]})
    happened = attack(table, 0, 0, 4)
    assert Move.REROLL in {note.choice.move for note in of_kind(Chose, happened)}
    assert not health(table).done


@pytest.mark.parametrize(("others", "pays"), [(0, False), (3, True)])
def test_greedy_raises_its_defense_for_the_attacks_still_to_come(others, pays):
    """To the weaker of a side, a lesser consequence is not by itself worth the last point."""
    allies = {"thug": {"side": "red", "count": 3}, "champion": {"side": "blue", **skills(melee=4)}}
    rules = {"assailant_penalty": 0}
    table = stage(skills(melee=4), {"fate_points": 1}, rules, allies)
    table.emit(RoundStarted(1))
    for count, who in enumerate((RED, *range(THIRD, THIRD + others)), 1):
        table.emit(Avoided(BLUE, who, count))
    assert spent(attack(table, 0, 0), BLUE) == pays


@pytest.mark.parametrize(("melee", "pays"), [(1, False), (5, True)])
def test_greedy_counts_what_spills_past_minions_to_their_leader(melee, pays):
    guards = {"guard": {"side": "blue", "minions": 1, "attached_to": "blue"}}
    table = stage({"fate_points": 1, **skills(melee=melee)}, others=guards)
    assert spent(attack(table, 0, 0), RED) == pays


@pytest.mark.parametrize(("mode", "pays"), [("graded", False), ("cumulative", True)])
def test_a_plain_box_is_worth_a_tag_only_where_shifts_add_up(mode, pays):
    table = stage(skills(melee=1), {"health_track": 7}, {"stress_mode": mode})
    place(table, BLUE, Mark.OFF_BALANCE, RED, True)
    assert spent(attack(table, 0, 0), RED) == pays


@pytest.mark.parametrize(("mode", "pays"), [("graded", False), ("sotc", True)])
def test_any_hit_is_worth_a_tag_where_only_full_boxes_bring_consequences(mode, pays):
    table = stage(blue={"health_track": 7}, rules={"stress_mode": mode})
    place(table, BLUE, Mark.OFF_BALANCE, RED, True)
    assert spent(attack(table, 0, 0), RED) == pays


@pytest.mark.parametrize(("goal", "pays"), [("defeat blue", True), ("finish rite", False)])
def test_a_worker_keeps_its_tag_for_the_task(goal, pays):
    """It would turn a miss into a mild consequence."""
    rite = {"rite": {"skill": "arts", "successes": 20}}
    table = stage(sides={"red": {"goal": goal}}, tasks=rite)
    place(table, the_scene(table), RED, RED, True)
    assert spent(attack(table, 0, 0), RED) == pays


@pytest.mark.parametrize(("marked", "pays"), [([], True), (["mild", "moderate", "severe"], False)])
def test_the_badly_hurt_keep_a_tag_that_would_only_buy_a_little(marked, pays):
    """It would turn a miss into a box, on a track where boxes count."""
    rules = {"stress_mode": "sotc", "consequence_penalties": [0, 0, 0]}
    table = stage({"health_marked": marked}, {"health_track": 9}, rules)
    place(table, BLUE, Mark.OFF_BALANCE, RED, True)
    assert spent(attack(table, 0, 0), RED) == pays


def test_greedy_rerolls_poor_dice_where_only_better_than_even_ones_would_tell():
    """Two shifts more would only tie. New dice hit 31 times in 81, and any hit is the end."""
    table = stage({"fate_points": 1, "aspects": ["Lucky"]}, {"health_track": 1})
    attack(table, -2, 0, 1)
    assert health(table).done


RITE = {"rite": {"skill": "arts", "successes": 20, "by": "ally"}}
ALLY = {"ally": {"side": "red", **skills(arts=3)}}


@pytest.mark.parametrize(("goal", "pays"), [("defeat", True), ("finish rite", False)])
def test_greedy_leaves_an_opening_to_the_ally_who_has_a_task(goal, pays):
    """It would turn a miss into a mild consequence."""
    table = stage(others=ALLY, sides={"red": {"goal": goal}}, tasks=RITE)
    place(table, the_scene(table), RED, RED, True)
    assert spent(attack(table, 0, 0), RED) == pays


@pytest.mark.parametrize(("foes", "pays"), [(1, True), (2, False)])
def test_greedy_keeps_an_opening_for_a_better_use_while_there_are_other_foes(foes, pays):
    """It would turn a miss into a box, on a track where boxes count."""
    blue = {"count": foes, "health_track": 9}
    table = stage(blue=blue, rules={"stress_mode": "sotc"})
    place(table, the_scene(table), RED, RED, True)
    assert spent(attack(table, 0, 0), RED) == pays


@pytest.mark.parametrize(("goal", "pays"), [("defeat", True), ("escape", False)])
def test_a_runner_keeps_its_point_for_the_way_out(goal, pays):
    """It would turn a miss into a mild consequence."""
    table = stage({"fate_points": 1, "aspects": ["Strong"]}, sides={"red": {"goal": goal}})
    assert spent(attack(table, 0, 0), RED) == pays


@pytest.mark.parametrize(("goal", "pays"), [("defeat", False), ("escape", True)])
def test_greedy_does_not_save_its_last_point_against_a_foe_who_will_soon_be_gone(goal, pays):
    """It would turn a moderate consequence into a severe one."""
    table = stage({"fate_points": 1, **skills(melee=3)}, sides={"blue": {"goal": goal}})
    assert spent(attack(table, 0, 0), RED) == pays


@pytest.mark.parametrize(("helps", "pays"), [("arts", True), ("defense", False)])
def test_greedy_keeps_its_last_point_where_it_will_buy_two_shifts_of_defense(helps, pays):
    """As a plain point, it would turn a box into a mild consequence."""
    table = stage({"fate_points": 1, "aspects": {"Wary": [helps]}, **skills(melee=1)})
    assert spent(attack(table, 0, 0), RED) == pays


@pytest.mark.parametrize(("assailants", "pays"), [(1, False), (4, True)])
def test_a_defender_whom_many_go_for_does_not_save_its_last_point(assailants, pays):
    """It would lessen a consequence, and the others have had their turns."""
    champion = {"champion": {"side": "blue", **skills(melee=2)}}
    table = stage(skills(melee=4), {"fate_points": 1}, {"assailant_penalty": 0}, champion)
    table.emit(Avoided(BLUE, RED, assailants))
    assert spent(attack(table, 0, 0), BLUE) == pays


def test_a_hidden_aspect_makes_a_point_dearer_for_its_owner_alone():
    def price(aspects, judge):
        table = stage(blue={"fate_points": 1, "aspects": aspects})
        rolls = {"attack": Roll(Skill.MIGHT, 2), "defense": Roll(Skill.DEFENSE, 0)}
        table.put(judge, Stakes(Stake.PUSH, BLUE, attacker=RED, **rolls))
        return bidding_of(table, judge, Reserve(plain=1), 0).defender.point

    hidden, known = secrets(True, "defense"), secrets(False, "defense")
    assert price(hidden, RED) == price({}, RED) < price(known, RED)
    assert price(hidden, BLUE) == price(known, BLUE)


EDGE = {"roof": {"edge": True}}


@pytest.mark.parametrize(
    ("order", "pays"),
    [((RED, THIRD, BLUE), True), ((THIRD, BLUE, RED), True), ((THIRD, RED, BLUE), False)],
)
def test_greedy_pays_to_leave_a_foe_hanging_only_if_an_ally_acts_before_them(order, pays):
    """The push is by 1, which leaves them kneeling."""
    red = {"fate_points": 1, **skills(might=1)}
    table = stage(red, others={"ally": {"side": "red"}}, zones=EDGE)
    for slot, who in enumerate(order):
        table.emit(Seated(slot, who))
    assert bool(spent(play(table, push, RED, BLUE, rolls=(0, 0)), RED)) == pays


@pytest.mark.parametrize(("blue", "pays"), [({}, True), ({"minions": 8}, False)])
def test_one_minion_over_the_edge_is_not_worth_two_points_as_a_character_is(blue, pays):
    """The push is by 1. A minion's Defense is 1."""
    red = {"fate_points": 2, **skills(might=2 if blue else 1)}
    table = stage(red, blue, zones=EDGE)
    rolls = (0,) if blue else (0, 0)
    assert bool(spent(play(table, push, RED, BLUE, rolls=rolls), RED)) == pays


@pytest.mark.parametrize(("bystanders_side", "pays"), [("blue", True), ("red", False)])
def test_greedy_pays_a_point_to_chase_off_one_more_minor_foe(bystanders_side, pays):
    """An effort of 3 is enough for one, and 1 short for two."""
    minor = {"social_track": 1, "resistance": 2}
    red = {"fate_points": 1, **skills(intimidation=3)}
    table = stage(red, minor, others={"other": minor | {"side": bystanders_side}})
    happened = play(table, social_attack, RED, BLUE, Skill.INTIMIDATION, rolls=(0,))
    assert bool(spent(happened, RED)) == pays


def test_a_crowd_does_not_keep_greedy_from_paying_to_chase_off_the_first():
    minor = {"social_track": 1, "resistance": 2}
    others = {"crowd": minor | {"side": "blue", "count": 9}}
    table = stage({"fate_points": 1, **skills(intimidation=1)}, minor, others=others)
    assert spent(play(table, social_attack, RED, BLUE, Skill.INTIMIDATION, rolls=(0,)), RED)


@pytest.mark.parametrize("blue", [{}, {"minions": 8}])
def test_a_harder_push_at_an_edge_is_never_worth_less(blue):
    table = stage(blue=blue, others={"ally": {"side": "red"}}, zones=EDGE)
    for slot, who in enumerate((RED, THIRD, BLUE)):
        table.emit(Seated(slot, who))
    worths = [shove_harm(table, RED, BLUE, margin) for margin in range(5)]
    assert worths == sorted(worths) and worths[-1] > 0
