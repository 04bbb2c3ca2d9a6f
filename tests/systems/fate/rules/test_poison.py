import pytest

from events.conditions.sheets import Condition
from events.core.roster import Presence, Status
from events.fate.attacks import Poisoned, PoisonNoticed
from events.fate.sheets import Poison, Severity
from events.fate.stress import Hit
from sim.conditions.queries import has
from sim.systems.fate.rules.poison import lab_hours, strength_of
from tests.support.scripted import of_kind
from tests.systems.fate.stage import BLUE, attack, dice, one, skills, stage

BREW = {"hours": 8, "victim": "blue", "hard_to_detect": True, "topical": True}


def test_eight_hours_and_three_qualities_make_strength_ten():
    assert lab_hours(5 + 1, lab=7, invocations=1) == 8
    assert strength_of(8, qualities=3) == 10
    assert stage(poisons={"brew": BREW}).row(Poison).strength == 10
    assert stage(poisons={"brew": {"hours": 1, "other_qualities": 2}}).row(Poison).strength == 0


def test_a_roll_above_the_labs_cost_loses_one():
    assert (lab_hours(6, lab=5), lab_hours(6, lab=6)) == (5, 6)


def served(roll, brew=BREW, rules=None):
    victim = {"poisoned": {"poison": "brew", "notice": -2}, **skills(alertness=3, endurance=4)}
    taster = {"taster": {"side": "blue"}}
    table = stage(blue=victim, rules=rules, others=taster, poisons={"brew": brew})
    with table.script(dice(0, 0, 0, roll)) as happened:
        table.steps(1)
    return table, happened


def test_an_unnoticed_poison_of_ten_knocks_out():
    table, happened = served(1)
    assert (one(Hit, happened).points, one(Hit, happened).severity) == (10, Severity.DONE)
    assert has(table, BLUE, Condition.UNCONSCIOUS)


def test_a_killing_poison_that_reaches_done_kills_with_no_dying_checks():
    table, _ = served(1, BREW | {"effect": "kill"})
    assert table.row(Presence, BLUE).status == Status.DEAD


def test_an_option_lets_a_killing_poison_leave_its_victim_dying():
    table, _ = served(1, BREW | {"effect": "kill"}, {"poison_kills_outright": False})
    assert has(table, BLUE, Condition.DYING)


@pytest.mark.parametrize(
    ("roll", "brew", "rules", "noticed"),
    [
        (2, BREW, {}, False),
        (3, BREW, {}, True),
        (1, {"strength": 3}, {}, True),
        (1, {"strength": 3}, {"poison_detect": 3}, False),
    ],
)
def test_a_noticed_poison_is_avoided(roll, brew, rules, noticed):
    _, happened = served(roll, brew, rules)
    assert (len(of_kind(PoisonNoticed, happened)), len(of_kind(Hit, happened))) == (
        noticed,
        not noticed,
    )


def darted(*rolls, rules=None, **poison):
    table = stage(
        {"weapons": ["war dart"], **skills(thrown=1)},
        skills(endurance=2),
        rules,
        weapons={"war dart": {"poison": "brew"}},
        poisons={"brew": {"strength": 5, **poison}},
    )
    return attack(table, *rolls)


def test_a_dart_that_breaks_the_skin_delivers_its_poison_unnoticed():
    assert [blow.severity for blow in of_kind(Hit, darted(3, 0))] == [
        Severity.STRESS,
        Severity.MODERATE,
    ]
    assert not of_kind(Poisoned, darted(0, 0))


def test_a_topical_poison_needs_only_a_touch():
    assert one(Hit, darted(0, 0, topical=True)).points == 5
    assert not of_kind(Hit, darted(-1, 0, topical=True))


def test_a_poison_for_one_victim_spares_others():
    assert one(Poisoned, darted(1, 0, victim="red")).shifts == 0


@pytest.mark.parametrize(("roll", "shifts"), [(1, 2), (-4, 5), (4, 0)])
def test_endurance_can_be_allowed_to_fight_poison(roll, shifts):
    assert one(Poisoned, darted(1, 0, roll, rules={"poison_resist_roll": True})).shifts == shifts
