import attrs
import pytest

from events.core.roster import Presence, Status
from events.fate.aspects import FatePoints
from sim import load, run
from sim.engine.battle import advance
from sim.errors import BadInputError
from sim.systems.fate.narration.figures import carried
from tests.systems.fate.stage import BLUE, LINE, RED, hit, scene, stage

GROUP = {"side": "red", "minions": 2, "attached_to": "red"}


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"red": {"skills": {"meele": 2}}}, 'skills.meele: .*did you mean "melee"'),
        ({"red": {"skills": {"melee": 2, "Melee Combat": 3}}}, "given twice"),
        ({"red": {"skills": {"melee": 40}}}, "from -4 to 12"),
        ({"red": {"weapons": ["swrod"]}}, 'did you mean "sword"'),
        ({"red": {"weapons": ["sword", "Sword"]}}, "listed twice"),
        ({"red": {"armor": "plate"}}, r"no \[armor\] entry"),
        ({"red": {"shots": {"knife": 2}}}, "never runs out"),
        ({"red": {"zone": "roof"}}, "no zone"),
        ({"red": {"quality": 2}}, "add `minions`"),
        ({"red": {"minions": 2, "skills": {"melee": 1}}}, "only their `quality`"),
        ({"red": {"hears_shots": True}}, "later `arrives`"),
        ({"red": {"health_marked": [5]}}, "stop at 4"),
        ({"red": {"health_track": 5, "stunts": "tough"}}, "whole track"),
        ({"red": {"concedes": "mild"}, "rules": {"concession": False}}, "remove one"),
        ({"red": {"aspects": {"Odd": {}}}}, "say what it `helps`"),
        ({"red": {"aspects": ["Odd", "odd"]}}, "listed twice"),
        ({"red": {"aspects": {"Odd": {"hidden": True, "helps": "might"}}}}, "`exposes`"),
        ({"red": {"aspects": {"Odd": {"compel": {"round": 101}}}}}, "from 1 to 100"),
        ({"red": {"poisoned": {"poison": "gin"}}}, r"no \[poisons\] entry"),
        ({"poisons": {"gin": {}}}, "`strength` or the `hours`"),
        ({"weapons": {"knife": {"skill": "arts"}}}, "write one of melee"),
        ({"zones": {"a": {"links": "b"}, "b": {}, "c": {}}}, "zones.c: no way leads"),
        ({"zones": {"a": {"links": {"b": 1}}, "b": {"links": {"a": 2}}}}, "make the two agree"),
        ({"zones": {"a": {"links": "a"}}}, "next to itself"),
        ({"ambush": "green"}, "no side"),
        ({"ambush": "red", "conflict": "social"}, "never rolls"),
        ({"others": {"pack": GROUP | {"attached_to": "blue"}}}, "same side"),
        ({"others": {"pack": GROUP, "mob": GROUP}}, "already has a group"),
        ({"others": {"pack": GROUP | {"count": 2}}}, "same `count`"),
        ({"others": {"pack": GROUP | {"arrives": 2}}}, "same `arrives`"),
        ({"others": {"pack": GROUP | {"zone": "far"}}, "zones": LINE}, "go with their leader"),
        ({"zones": ["Bar", "bar"]}, "listed twice"),
        ({"red": {"skills": {"melee": "great (+3)"}}}, "word of the ladder"),
        ({"conflict": "social", "rules": {"range_penalty": 2}}, "range_penalty: nobody strikes"),
        ({"conflict": "social", "zones": {"pier": {"edge": True}}}, "pier.edge: nobody strikes"),
        ({"rules": {"consequence_penalties": [1]}}, "from 3 to 3"),
    ],
)
def test_a_mistake_is_named_with_its_fix(keys, message):
    with pytest.raises(BadInputError, match=message):
        load(scene(**keys))


@pytest.mark.parametrize(
    ("conflict", "sheet", "key"),
    [
        ("social", {"weapon": "sword"}, "weapons"),
        ("social", {"armor": 1}, "armor"),
        ("physical", {"social_track": 1}, "social_track"),
        ("physical", {"stunts": "unshakable"}, "stunts.unshakable"),
        ("physical", {"minions": 2, "resistance": 2}, "resistance"),
        (
            "physical",
            {"aspects": {"Shy": {"hidden": True, "exposes": "might"}}},
            "aspects.Shy.hidden",
        ),
    ],
)
def test_check_objects_to_a_key_that_the_conflict_leaves_idle(conflict, sheet, key):
    (objection,) = load(scene({"weapons": []}, sheet, conflict=conflict)).objections
    assert objection.startswith(f"combatants.blue.{key}: nobody")
    assert load(scene(blue=sheet)).objections == ()


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ({"red": {"skills": {"Melee": "Great (+4)"}}}, {"red": {"skills": {"melee": 4}}}),
        ({"red": {"skills": {"might": "Poor (\u22121)"}}}, {"red": {"skills": {"might": -1}}}),
        ({"red": {"minions": 2, "quality": "Fair"}}, {"red": {"minions": 2, "quality": 2}}),
        ({"red": {"armour": "Heavy Armour"}}, {"red": {"armor": 2}}),
        ({"red": {"armor": "none"}}, {}),
        ({"red": {"refresh": 5}}, {"red": {"fate_points": 5}}),
        ({"red": {"weapons": "pistol"}}, {"red": {"weapons": "handgun"}}),
        ({"zones": list(LINE), "red": {"zone": "far"}}, {"zones": LINE, "red": {"zone": "far"}}),
    ],
)
def test_a_scene_may_be_typed_as_players_write_it(typed, meant):
    assert load(scene(**typed)).state == load(scene(**meant)).state


def next_fight(table):
    """The same scenario, begun again with what its combatants carry."""
    scenario, state = table.scenario, dict(table.scenario.state)
    for who in (RED, BLUE):
        for record, row, field in carried(table.state, scenario.names, who).values():
            rows = list(state[record])
            rows[row] = attrs.evolve(rows[row], **{field: getattr(table.row(record, row), field)})
            state[record] = tuple(rows)
    later = attrs.evolve(scenario, state=state).table()
    later.start_battle(0, 0)
    advance(later)
    return later


def test_lasting_consequences_and_lost_minions_are_carried():
    table = stage({"minions": 4}, {"fate_points": 2})
    for shifts in (1, 2, 4):
        hit(table, shifts)
    hit(table, 3, RED)
    later = next_fight(table)
    assert later.rules.health(later, BLUE) > table.rules.health(table, BLUE)
    assert later.rules.health(later, BLUE) < 100
    assert (later.row(Presence, RED).heads, later.row(FatePoints, BLUE).left) == (1, 2)


def test_whoever_was_done_starts_the_next_fight_out_of_it():
    table = stage()
    hit(table, 9)
    assert next_fight(table).row(Presence, BLUE).status == Status.DOWN


@pytest.mark.parametrize(
    ("setting", "switch"),
    [
        ({"rules.range_penalty": 2}, "zones"),
        ({"rules.poison_detect": 3}, "poisons"),
        ({"rules.poison_resist_roll": True}, "poisons"),
        ({"rules.poison_kills_outright": False}, "poisons"),
        ({"rules.intimidation_spreads": False, "conflict": "physical"}, "conflict"),
        ({"combatants.blue.drawn": False}, "weapons"),
        ({"weapons.knife.light": True}, "skill"),
    ],
)
def test_a_key_whose_switch_is_off_gets_a_warning(setting, switch):
    (warning,) = load(scene(), setting).warnings
    assert f"{next(iter(setting))}: this does nothing while {switch} is" in warning


@pytest.mark.parametrize("conflict", ["mixed", "social"])
def test_without_persuasion_attacks_only_intimidation_does_social_stress(conflict):
    talker = {"side": "red", "skills": {"diplomacy": 4, "deceit": 4, "intimidation": 1}}
    sheets = {"red": talker, "blue": {"side": "blue"}}
    fight = {"system": "fate", "conflict": conflict, "combatants": sheets}

    def causes(settings):
        return set(run(fight, 10, set=settings, engine="python").sides["blue"].harmed_by)

    assert causes({}) & {"deceit", "diplomacy"}
    assert causes({"rules.persuasion_attacks": False}) - {"fists"} == {"intimidation"}
