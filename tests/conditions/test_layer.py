"""The layer's own rules and worked examples, on a host that adds nothing."""

from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from events.conditions.afflictions import Affliction, BleedTick
from events.conditions.sheets import Condition, Effect, Hit
from events.conditions.struggles import Struggle
from events.core.notes import Choice, SharedMove
from events.core.roster import Presence, Status
from sim import BadInputError, load
from sim.batch.workers import Chunk
from sim.conditions import penalties, remedies, restrictions, timing
from sim.conditions.changes import gain, lose
from sim.conditions.dying import become_dying, take_hurt
from sim.conditions.inflicting import inflict, land_effects
from sim.conditions.morale import check_nerve
from sim.conditions.queries import has, has_from, level_of, place_of
from sim.conditions.restrictions import Compulsion, Urge
from sim.engine.combatants import set_status
from tests.conditions import toy_host
from tests.conditions.toy_host import Acted, Checked, Hurt, Injured, Wrestled
from tests.conformance import conditions
from tests.conformance.strategies import fights
from tests.conformance.test_conformance import assert_engines_agree
from tests.support.scripted import ScriptedTable, of_kind

A, B, C, D = range(4)
AWFUL, FAIL, PASS, SUPERB = 1, 2, 3, 4


def loaded(document):
    with patch("sim.scenario.loading.find_system", return_value=toy_host.SYSTEM):
        return load(document)


def scene(a=None, b=None, c=None, **top):
    """They act in the order a, b, c, d. A and c are allies."""
    keys = zip("abcd", ("red", "blue", "red", "blue"), (a, b, c, {"at": 9}), strict=True)
    combatants = {
        name: {"side": side, "initiative": -place, **(own or {})}
        for place, (name, side, own) in enumerate(keys)
    }
    table = ScriptedTable(loaded({"system": "toy", "combatants": combatants, **top}))
    table.steps(2)
    return table


def starting(rules=None, **held):
    return scene({"conditions": held}, rules=rules or {})


def rounds_acted(table, who, last):
    acted = []
    for round in range(1, last + 1):
        with table.script() as happened:
            table.play_through_round(round)
        acted += [round] * (Acted(who) in happened)
    return acted


def trials(happened):
    return [event.trial for event in of_kind(Checked, happened)]


def aid(table, condition, face):
    with table.script([face]) as happened:
        remedies.perform_remedy(table, C, Choice(SharedMove.FIRST_AID, A, condition))
    return trials(happened)[0].dc


def offered(table, who):
    remedies.offer_remedies(table, who)
    remedies.offer_standing(table, who)
    options, table.offers = table.offers, 0
    return [table.row(Choice, index) for index in range(options)]


def test_bleeding_adds_up():
    table = starting(bleeding=1)
    gain(table, A, Condition.BLEEDING, level=2)
    assert level_of(table, A, Condition.BLEEDING) == 3


@pytest.mark.parametrize(("level", "ticks"), [(1, [1]), (2, [2]), (3, [3]), (4, [2, 4])])
def test_bleeding_ticks_by_its_level(level, ticks):
    table = starting(bleeding=level)
    with table.script() as happened:
        table.play_through_round(1)
    assert [tick.damage for tick in of_kind(BleedTick, happened)] == ticks
    assert table.row(Hurt, A).points == sum(ticks)


@pytest.mark.parametrize(("face", "left"), [(FAIL, 4), (PASS, 3), (SUPERB, 2)])
def test_bleeding_is_capped_at_four_and_aid_lowers_it(face, left):
    table = starting(bleeding=4)
    gain(table, A, Condition.BLEEDING, level=3)
    assert aid(table, Condition.BLEEDING, face) == 8
    assert level_of(table, A, Condition.BLEEDING) == left


def test_new_bleeding_waits_for_the_end_of_the_victims_turn():
    table = scene()
    table.steps(1)
    gain(table, B, Condition.BLEEDING, A, level=2)
    with table.script() as happened:
        table.steps(1)
    assert happened.index(Acted(B)) < happened.index(BleedTick(B, A, 2, 2))


def test_asphyxiation_gets_harder_and_the_third_failure_knocks_out():
    table = starting(asphyxiating=True)
    with table.script([PASS, FAIL, FAIL]) as happened:
        table.play_through_round(3)
    assert not has(table, A, Condition.UNCONSCIOUS)
    with table.script([FAIL]) as last:
        table.play_through_round(4)
    assert [trial.dc for trial in trials(happened + last)] == [6, 8, 10, 12]
    assert table.row(Hurt, A).points == 30
    assert table.row(Presence, A).status == Status.DOWN
    assert offered(table, C) == []


def test_breathing_resets_the_count():
    table = starting(asphyxiating=2)
    with table.script([FAIL, FAIL]):
        table.play_through_round(3)
    assert table.row(Struggle, A) == Struggle()


def test_the_dying_who_lose_their_air_live_and_each_failed_breath_calls_for_a_dying_check():
    table = starting(dying=True)
    gain(table, A, Condition.ASPHYXIATING)
    with table.script([FAIL, PASS, PASS]) as happened:
        table.steps(1)
    assert [trial.dc for trial in trials(happened)] == [6, 7, 7]
    assert table.row(Presence, A).status == Status.DOWN


@pytest.mark.parametrize(("order", "rules"), [(1, {}), (-1, {"dying_then_asphyxia": "dead"})])
def test_becoming_dying_without_air_is_death_and_by_an_option_the_other_way_round(order, rules):
    table = scene(rules=rules)
    for condition in (Condition.ASPHYXIATING, Condition.DYING)[::order]:
        gain(table, A, condition)
    assert table.row(Presence, A).status == Status.DEAD


def test_the_dying_example():
    table = starting(dying=True)
    with table.script([FAIL]):
        table.steps(1)
    assert table.row(Struggle, A) == Struggle(dying_penalty=1, toughness_lost=1)
    with table.script([SUPERB]) as happened:
        take_hurt(table, A)
    (trial,) = trials(happened)
    assert (trial.dc, trial.modifier, trial.ranks_lost, trial.forced) == (7, 2, 1, True)
    assert table.row(Struggle, A).dying_penalty == 1
    assert aid(table, Condition.DYING, PASS) == 10
    assert has(table, A, Condition.UNCONSCIOUS) and not has(table, A, Condition.DYING)
    assert table.row(Struggle, A) == Struggle(toughness_lost=1)
    assert not table.row(Presence, A).dying


def test_bleeding_cascades_to_a_dying_check_and_death():
    table = starting(dying=True, bleeding=1)
    with table.script([AWFUL]):
        table.steps(1)
    assert table.row(Presence, A).status == Status.DEAD


@pytest.mark.parametrize(("triggers", "checks"), [(True, 3), (False, 1)])
def test_extreme_bleeding_means_three_dying_checks_a_round(triggers, checks):
    table = starting({"bleed_triggers_dying": triggers}, dying=True, bleeding=4)
    with table.script([PASS] * checks) as happened:
        table.play_through_round(1)
    assert len(trials(happened)) == checks


@pytest.mark.parametrize("can_act", [True, False])
def test_the_dying_act_only_by_option(can_act):
    table = starting({"dying_can_act": can_act}, dying=True)
    with table.script([PASS]) as happened:
        table.steps(1)
    assert (Acted(A) in happened) == can_act
    assert not restrictions.may_evade(table, A)


def test_the_hosts_dying_rules_replace_the_layers():
    table = scene(rules={"dying_rules": "host"})
    become_dying(table, A, B)
    assert table.row(Presence, A).status == Status.DEAD


def test_the_dying_check_once_more_when_the_fight_ends():
    table = scene({"conditions": {"dying": True}})
    set_status(table, C, Status.FLED)
    with table.script([PASS, AWFUL]):
        table.steps(1)
    assert table.row(Presence, A).status == Status.DEAD


def test_the_revived_are_still_prone():
    table = starting(unconscious=True)
    assert aid(table, Condition.UNCONSCIOUS, PASS) == 8
    assert table.row(Presence, A).status == Status.STANDING
    assert offered(table, A) == [Choice(SharedMove.STAND)]
    remedies.perform_remedy(table, A, Choice(SharedMove.STAND))
    assert not has(table, A, Condition.PRONE)


def test_the_unconscious_may_wake_after_each_hour():
    table = starting(unconscious=True)
    with table.script([FAIL, PASS]) as happened:
        table.play_through_round(6)
    assert [trial.dc for trial in trials(happened)] == [6, 6]
    assert table.row(Presence, A).status == Status.STANDING


def test_aid_needs_an_ally_in_reach():
    table = scene({"conditions": {"bleeding": 1}}, c={"at": 2})
    assert offered(table, A) == [Choice(SharedMove.FIRST_AID, A, Condition.BLEEDING)]
    assert offered(table, B) == offered(table, C) == []


def test_each_escape_in_a_round_is_harder_and_a_tie_fails():
    table = starting(grappled="b")
    escape = Choice(SharedMove.ESCAPE_GRAPPLE, B)
    assert offered(table, A) == [escape]
    with table.script([2, 2] * 3) as happened:
        for _ in range(3):
            remedies.perform_remedy(table, A, escape)
    assert has(table, A, Condition.GRAPPLED)
    table.play_through_round(1)
    table.steps(1)
    with table.script([3, 2]) as later:
        remedies.perform_remedy(table, A, escape)
    assert [e.modifier for e in of_kind(Wrestled, happened + later) if e.who == A] == [1, 2, 3, 1]
    assert not has(table, A, Condition.GRAPPLED)


def test_a_grapple_ends_when_the_grappler_lets_go_cannot_act_or_is_gone():
    for end in (
        lambda table: remedies.perform_remedy(table, B, *offered(table, B)),
        lambda table: gain(table, B, Condition.STUNNED, rounds=1),
        lambda table: (set_status(table, B, Status.FLED), timing.begin_turn(table, A)),
    ):
        table = starting(grappled=True)
        assert has_from(table, A, Condition.GRAPPLED, B)
        assert not restrictions.may_move(table, A) and not restrictions.may_wield(table, A, False)
        end(table)
        assert restrictions.may_move(table, A)


@pytest.mark.parametrize(("tier", "damage", "off"), [(2, 2, True), (3, 2, False), (0, 0, False)])
def test_emp_hurts_electronics_and_shuts_off_the_lower_tiers(tier, damage, off):
    table = scene({"tier": tier})
    inflict(table, Effect(Condition.EMP, level=2), A, B)
    assert table.row(Hurt, A).points == damage
    assert (restrictions.compulsion(table, A).urge == Urge.RESTART) == off


def test_restarting_takes_its_actions():
    table = scene({"tier": 1, "conditions": {"emp": 1}}, rules={"emp_restart_actions": 2})
    for still_off in (True, False):
        remedies.perform_remedy(table, C, *offered(table, C))
        assert has(table, A, Condition.EMP) == still_off


@pytest.mark.parametrize(
    ("rules", "cost", "dc"), [({}, 25, 6), ({"floating_cost": 2, "floating_dc": 9}, 10, 9)]
)
def test_floating_needs_a_check_and_costs_five_times(rules, cost, dc):
    table = starting(rules, floating=True)
    assert 5 * restrictions.movement_cost(table, A) == cost
    with table.script([FAIL, PASS]) as happened:
        assert [restrictions.finds_purchase(table, A) for _ in range(2)] == [False, True]
    assert trials(happened)[0].dc == dc


def test_failing_against_agony_loses_the_turn_and_passing_frees_it():
    table = starting(agony=2)
    with table.script([FAIL, PASS]) as happened:
        table.play_through_round(2)
        assert restrictions.braves_agony(table, A)
    assert [trial.dc for trial in trials(happened)] == [8, 8]
    assert happened.count(Acted(A)) == 1


@pytest.mark.parametrize(
    ("failure", "urge"), [("lose_turn", Urge.HELPLESS), ("lose_action", Urge.FREE)]
)
def test_agony_may_cost_one_action_only(failure, urge):
    table = starting({"agony_failure": failure}, agony=True)
    with table.script([FAIL]):
        assert not restrictions.braves_agony(table, A)
    assert restrictions.compulsion(table, A).urge == urge


def test_agony_can_be_given_a_duration():
    table = starting({"agony_rounds": 1}, agony=0)
    with table.script([PASS]):
        table.play_through_round(1)
    assert not has(table, A, Condition.AGONY)


def test_a_failed_first_roll_leaves_the_demoralized_only_movement():
    table = starting(demoralized=3)
    assert penalties.check_modifier(table, A, False, False) == 0  # not its turn
    table.steps(1)
    assert penalties.attack_modifier(table, A, B, melee=True) == 1
    penalties.count_roll(table, A, succeeded=False)
    assert penalties.attack_modifier(table, A, B, melee=True) == 0
    assert restrictions.compulsion(table, A).urge == Urge.ONLY_MOVE


@pytest.mark.parametrize(("stress", "frightened"), [(3, False), (4, True)])
def test_too_much_stress_turns_demoralized_into_frightened(stress, frightened):
    table = starting(demoralized={"rounds": 3, "source": "d"})
    table.emit(Injured(A, B, 0, stress))
    check_nerve(table, A)
    assert has_from(table, A, Condition.FRIGHTENED, D) == frightened
    assert has(table, A, Condition.DEMORALIZED) != frightened
    if frightened:
        assert table.row(Affliction, place_of(table, A, Condition.FRIGHTENED)).rounds == 3


def test_stunned_for_no_rounds_still_loses_a_turn():
    assert rounds_acted(starting(stunned=0), A, 2) == [2]


def test_stunning_someone_who_has_acted_costs_their_next_turn():
    table = scene()
    table.steps(2)
    gain(table, A, Condition.STUNNED, B, rounds=1)
    assert rounds_acted(table, A, 3) == [3]


def test_stunning_someone_yet_to_act_costs_this_turn():
    table = scene()
    table.steps(1)
    gain(table, B, Condition.STUNNED, A, rounds=1)
    assert rounds_acted(table, B, 2) == [2]


def test_a_duration_gained_in_ones_own_turn_counts_from_the_next():
    table = scene()
    table.steps(1)
    gain(table, A, Condition.STUNNED, rounds=1)
    timing.end_turn(table, A)
    assert rounds_acted(table, A, 3) == [3]


def test_fear_is_of_one_source_and_leaves_no_penalty_behind():
    table = starting(frightened={"rounds": 1, "source": "d"})
    assert [penalties.attack_modifier(table, A, foe, False) for foe in (B, D)] == [0, 1]
    assert [restrictions.may_approach(table, A, foe) for foe in (B, D)] == [True, False]
    table.play_through_round(1)
    assert penalties.attack_modifier(table, A, D, False) == 0


@pytest.mark.parametrize("durations", [(1, 2), (2, 1)])
def test_reapplying_keeps_the_longer_duration(durations):
    table = scene()
    for rounds in durations:
        gain(table, A, Condition.FRIGHTENED, B, rounds=rounds)
    assert table.row(Affliction, place_of(table, A, Condition.FRIGHTENED)).rounds == 2


def test_fears_of_several_end_one_by_one():
    table = scene()
    for source in (B, D):
        gain(table, A, Condition.FRIGHTENED, source, rounds=2)
    lose(table, A, Condition.FRIGHTENED, B)
    assert [has_from(table, A, Condition.FRIGHTENED, each) for each in (B, D)] == [False, True]


@pytest.mark.parametrize(
    ("held", "expected"),
    [
        ({"berserk": 1}, Compulsion(Urge.ATTACK, C)),
        ({"berserk": 1, "terrified": "d"}, Compulsion(Urge.FLEE, D)),
        ({"berserk": 1, "terrified": 1, "stunned": 1}, Compulsion(Urge.HELPLESS)),
        ({"terrified": 1, "immobilized": True}, Compulsion(Urge.HELPLESS)),
        ({"slowed": 1, "blinded": True}, Compulsion()),
    ],
)
def test_compulsions_have_an_order_of_precedence(held, expected):
    table = scene({"conditions": held}, b={"at": 3}, c={"at": 1})
    assert restrictions.compulsion(table, A) == expected


@pytest.mark.parametrize(
    ("rules", "total"),
    [
        ({}, 2 + 1 + 1 - 1),
        ({"disadvantage_units": 3}, 4),
        ({"grapple_attack_penalties": 2}, 4),
        ({"penalty_unit": 2}, 7),
        ({"bonus_unit": 3}, 1),
    ],
)
def test_penalties_add_and_a_bonus_cancels_one(rules, total):
    held = {"blinded": True, "grappled": "d", "prone": True}
    table = scene({"conditions": held}, {"conditions": {"unconscious": True}}, rules=rules)
    assert penalties.attack_modifier(table, A, B, melee=True) == total


def test_the_units_and_the_dc_map_are_options():
    rules = {"damage_unit": 20, "wound_unit": 100, "emp_unit": 7, "dc_map": {"6": 17}}
    held = {"bleeding": 1, "asphyxiating": True, "emp": 1}
    table = scene({"conditions": held, "tier": 2}, rules=rules)
    with table.script([FAIL]) as happened:
        table.steps(1)
    assert table.row(Hurt, A).points == 127
    assert trials(happened)[0].difficulty == 17


def test_an_effect_can_need_a_degree_or_a_chance():
    table = scene()
    effects = (Effect(Condition.PRONE, needs=Hit.GOOD), Effect(Condition.BLINDED, chance=30))
    for hit, face, lands in ((Hit.ORDINARY, 31, False), (Hit.GOOD, 30, True)):
        with table.script([(100, face)]):
            land_effects(table, effects, A, B, hit)
        assert has(table, A, Condition.PRONE) == has(table, A, Condition.BLINDED) == lands


def test_a_hazard_strikes_in_its_round_and_spares_the_immune():
    hazard = {"round": 2, "affects": "red", "conditions": {"stunned": True}}
    assert rounds_acted(scene(hazards=[hazard]), A, 3) == [1, 3]
    assert rounds_acted(scene(hazards=[hazard]), B, 3) == [1, 2, 3]
    assert rounds_acted(scene({"immune": "stunned"}, hazards=[hazard]), A, 3) == [1, 2, 3]


def test_a_reinforcement_brings_its_conditions_with_it():
    table = scene({"arrives": 2, "conditions": {"stunned": 1}})
    assert rounds_acted(table, A, 3) == [3]


def test_a_round_opens_with_the_first_who_is_alive():
    table = scene()
    set_status(table, A, Status.DEAD)
    with table.script() as happened:
        table.steps(1)
    assert of_kind(Acted, happened) == [Acted(B)]


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"conditions": {"bleding": 1}}, 'did you mean "bleeding"'),
        ({"conditions": {"bleeding": 5}}, "a level from 1 to 4"),
        ({"conditions": {"stunned": {"level": 2}}}, "write rounds"),
        ({"conditions": {"blinded": {"source": "b"}}}, "only grapples and fears"),
        ({"conditions": {"grappled": "ogre"}}, 'no combatant "ogre"'),
        ({"conditions": {"emp": 1}}, "give it a `tier`"),
        ({"conditions": {"prone": True}, "immune": "prone"}, "it is immune"),
    ],
)
def test_a_condition_that_would_do_nothing_is_refused(keys, message):
    with pytest.raises(BadInputError, match=message):
        scene(keys)


FIGHTER = st.fixed_dictionaries(
    {}, optional=conditions.AFFLICTABLE_KEYS | {"at": st.integers(0, 2)}
)
RULES = st.fixed_dictionaries({}, optional=conditions.CONDITION_OPTIONS)


@given(fights("toy", FIGHTER, RULES, hazards=conditions.HAZARDS))
def test_the_engines_agree_on_the_layer(document):
    assert_engines_agree(loaded(document), Chunk(0, 0, 5))
