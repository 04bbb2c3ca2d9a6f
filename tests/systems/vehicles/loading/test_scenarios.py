"""What a file may say."""

import attrs
import pytest

from events.records import evolve
from events.vehicles.damage import Critical, Fault, Part, SystemStrain
from events.vehicles.gunnery import Shields
from events.vehicles.notes import Move
from events.vehicles.sheets import Gun, Ship
from sim import load
from sim.errors import BadInputError
from tests.support.scripted import ScriptedTable, of_kind
from tests.systems.vehicles.bridge import OLD, Bridge, gun, net, scenario


def test_settings_reach_bundled_ships_and_weapons():
    state = load("vehicles/duel", {"ships.gnat.armor": 4, "weapons.laser.damage": 7}).state
    assert (state[Ship][1].armor, state[Gun][0].damage, state[Gun][0].linked) == (4, 7, 2)


def test_a_stat_block_needs_no_named_ship():
    mount = {"weapon": "battery", "count": 3, "arcs": ["fore", "port"]}
    block = {"side": "x", "silhouette": 10, "speed": 0, "handling": -6, "weapons": mount}
    state = load(scenario(others={"fort": block | {"defense": {"port": 2, "aft": 1}}})).state
    assert [state[Gun][each].arcs for each in state[Ship][2].guns] == [0b0101] * 3
    assert list(map(state[Shields][2].defense.of, range(4))) == [0, 1, 2, 0]


def test_a_ship_carries_its_damage_criticals_and_ammunition():
    loaded = load(scenario(OLD | {"ammo": {"torpedo": 1}}))
    cells = loaded.system.carried(loaded.state, loaded.names, 0)
    kept = {
        label: getattr(loaded.state[record][row], field)
        for label, (record, row, field) in cells.items()
    }
    assert (kept["hull trauma"], kept["torpedo shots"], kept["critical 1"]) == (
        6,
        3,
        Fault.DRIVE_DAMAGE,
    )


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"ship": "plovr"}, 'did you mean "plover"'),
        ({"defense": "5/1"}, "write 0 to 4"),
        ({"defense": "1/1/1/1"}, "two zones"),
        ({"weapons": [{"crit": 2}]}, "give it a `damage`"),
        ({"weapons": "lazer"}, 'did you mean "laser"'),
        ({"current_speed": 6}, "top speed is 5"),
        ({"ammo": {"laser": 1}}, "no `limited_ammo`"),
        ({"ammo": {"torpedo": 5}}, "holds only 4"),
        ({"minions": 2, "gunnery": 2}, "minions have no ranks"),
        ({"minions": 2, "crew": 2}, "acts as one"),
        ({"minions": 2, "important": True}, "means nothing"),
        ({"group_skills": "cool"}, "only a group"),
        ({"criticals": "obliterated"}, "no ship starts with"),
        ({"crew": {"gunner": {}}}, "exactly one"),
        ({"crew": {"pilot": {"weapons": "laser"}}}, "only a gunner"),
        (gun(qualities="Linkd 1"), 'did you mean "linked"'),
        (gun(qualities="Linked"), "a rating from 1 to 10"),
        (gun(qualities="Ion 2"), "no rating"),
        (gun(qualities="Ion, ion"), "given twice"),
        (gun(qualities="Linked 2", linked=1), "says otherwise"),
        ({"gunnery": 1, "skills": {"gunnery": 2}}, "keep one"),
        ({"minions": 2, "skills": {"gunnery": 2}}, "minions have no ranks"),
        ({"modifiers": {"gunery": 1}}, 'did you mean "gunnery"'),
    ],
)
def test_a_mistake_is_named_with_its_fix(keys, words):
    with pytest.raises(BadInputError, match=r"combatants\.red") as error:
        load(scenario(keys))
    assert words in str(error.value)


def test_a_group_has_ranks_in_its_listed_skills_alone():
    assert Bridge({"minions": 3, "group_skills": "cool"}).pool("red", Move.ATTACK) == "3g2p1k"


def test_a_stat_block_may_be_typed_as_it_is_printed():
    printed = gun(special="Slow-Firing 1; Auto-fire, Limited Ammo 3", fire_arc="Forward") | {
        "strain": 15,
        "position": "Medium",
        "crew": {"Han": {"Piloting (Space)": 3}, "Bo": {"role": "Co-pilot", "skills": {"cool": 4}}},
    }
    keyed = gun(slow_firing=1, auto_fire=True, limited_ammo=3, arcs="fore") | {
        "system_strain": 15,
        "position": 2,
        "crew": {"Han": {"piloting": 3}, "Bo": {"station": "copilot", "cool": 4}},
    }
    assert load(scenario(printed)).state == load(scenario(keyed)).state


def test_a_carried_critical_keeps_its_component_and_zone():
    loaded = load(scenario({"criticals": ["part wrecked", "shield drain"]}))
    cells = loaded.system.carried(loaded.state, loaded.names, 0)
    rows = list(loaded.state[Critical])
    for label, value in {"critical 1 component": 0, "critical 2 zone": 1}.items():
        _, row, field = cells[label]
        rows[row] = evolve(rows[row], **{field: value})
    table = ScriptedTable(attrs.evolve(loaded, state={**loaded.state, Critical: tuple(rows)}))
    table.steps(1)
    assert [table.row(Part, part).wrecks for part in range(5)] == [1, 0, 0, 0, 0]
    assert (table.row(Shields, 0).defense.fore, table.row(Shields, 0).defense.aft) == (1, 0)


def test_strain_from_threat_is_reported_as_its_own_cause():
    table = Bridge()
    happened = table.turn("red", Move.BOOST_SHIELDS, Move.STRAIN_SHIP, rolls=[net(0, -1)])
    causes = load(scenario()).names["causes"]
    assert [causes[each.cause] for each in of_kind(SystemStrain, happened)] == ["strain", "threat"]
