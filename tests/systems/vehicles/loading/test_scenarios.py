"""Whole battles, exact odds, and what a file may say."""

from collections import Counter
from functools import cache

import attrs
import pytest

from events.core.notes import Choice, Chose
from events.records import evolve
from events.vehicles.damage import Critical, Fault, Hull, Part, SystemStrain
from events.vehicles.gunnery import Shields
from events.vehicles.notes import Move
from events.vehicles.sheets import Gun, Ship
from sim import load, run
from sim.api.odds import attack_odds, odds
from sim.batch.single import play_battle
from sim.errors import BadInputError
from sim.systems.vehicles.odds.checks import chance, parse_pool
from sim.systems.vehicles.rules.attacks import fire_weapon
from sim.systems.vehicles.rules.dice import roll_pool
from tests.support.cli import battlefold, json_of
from tests.support.scripted import ScriptedTable, of_kind
from tests.systems.vehicles.bridge import ACE, Bridge, gun, net, scenario

OLD = {"damage": {"hull": 6, "strain": 4}, "criticals": ["drive damage", "stress"]}
FLEET = scenario(
    {"ship": "dray", "crew": 6, **OLD, **ACE},
    {"ship": "palisade", "position": 3},
    {"hidden_stats": True},
    others={
        "bomber": {"side": "red", "ship": "mallet", "current_speed": 0, "player": True, **ACE},
        "gunboat": {"side": "red", "ship": "picket", "current_speed": 4, "position": 1},
        "fighter": {"side": "blue", "ship": "plover", "position": 3, "important": True, **ACE},
        "flight": {"side": "blue", "ship": "gnat", "minions": 4, "position": 3},
    },
    max_rounds=6,
)
ROUGH = FLEET | {"terrain": 1, "rules": {"revive_on_repair": False}}
LONG_JUMP = scenario(
    {"speed": 0, "hull": 1000, "ss": 1000, "weapons": []},
    gun(damage=0, crit=0) | ACE | {"ranks": 5, "count": 2},
    {"jump_min_rounds": 20},
    sides={"red": {"goal": "escape"}, "blue": {}},
    max_rounds=10,
)


def moves_in(document, battles, tactics):
    sides = document.get("sides", {"red": {}, "blue": {}})
    loaded = load(
        document | {"sides": {name: keys | {"tactics": tactics} for name, keys in sides.items()}}
    )
    return {
        each.choice.move
        for number in range(battles)
        for each in of_kind(Chose, play_battle(loaded, 0, number).log)
    }


@cache
def greedy_moves():
    hulk = {"ship": "picket", "damage": {"hull": 27}, "side": "red", "brawn": 6, "athletics": 5}
    adrift = {"side": "red", "crew": {"pilot": {"strain": 13}, "engineer": {}}}
    extra = {"combatants": ROUGH["combatants"] | {"hulk": hulk, "adrift": adrift}}
    held = scenario(
        {"ship": "dray"},
        {"weapons": ["beam", "laser"], **ACE},
        sides={"red": {"goal": "escape"}, "blue": {}},
    )
    chased = scenario(
        {"speed": 0, "hull": 99},
        rules={"jump_min_rounds": 2},
        sides={"red": {"goal": "escape"}, "blue": {}},
    )
    documents = (chased, FLEET, ROUGH | extra, held, load("vehicles/blockade-run").document)
    return set().union(*(moves_in(each, 6, "greedy") for each in documents))


def test_greedy_makes_every_maneuver_and_action():
    assert {move for move in Move if move < Move.SUFFER_STRAIN} <= greedy_moves()


def test_every_move_occurs_in_some_automated_battle():
    giants = {"count": 2, "hull": 200, "ss": 60, **ACE, "ranks": 5}
    melee = scenario(giants | {"current_speed": 5}, giants | {"crew": 3}, max_rounds=8)
    published = melee | {"rules": {"rules_profile": "published"}}
    unseen = set(Move) - greedy_moves() - moves_in(ROUGH, 6, "random")
    for document in (melee, published):
        unseen -= moves_in(document, 12, "random")
    assert not unseen - moves_in(LONG_JUMP, 6, "greedy")


def test_greedy_destroys_the_drive_of_a_ship_that_is_about_to_jump():
    assert Move.DESTROY_COMPONENT in moves_in(LONG_JUMP, 6, "greedy")


def test_greedy_beats_random_in_the_mirror():
    sides = run(
        load("vehicles/mirror", {"sides.blue.tactics": "random"}), 30, engine="python"
    ).sides
    assert sides["red"].wins >= 0.7 * (sides["red"].wins + sides["blue"].wins) > 0


def test_a_fight_shows_pools_faces_net_symbols_and_purchases():
    told = battlefold("fight", "vehicles/dogfight").stdout
    assert all(
        words in told
        for words in ("rolls Gunnery for attack: ", "Faces: yellow [", "Net: ", " spends ")
    )


def test_odds_agree_with_sampled_rolls():
    exact = json_of("odds", "vehicles", "2y1g1b1r1p1k")
    table, pool, seen = ScriptedTable("vehicles/duel"), parse_pool("YY g b r p k"), Counter()
    for moment in range(4000):
        table.begin(moment)
        result = roll_pool(table, 0, pool)
        seen.update(
            name for name in exact if getattr(result, name.replace("success", "successes")) > 0
        )
    assert list(exact) == ["success", "advantage", "threat", "triumph", "despair"]
    assert {name: seen[name] / 4000 for name in exact} == pytest.approx(exact, abs=0.025)


@pytest.mark.parametrize(
    ("pool", "options"), [("2x", {}), ("", {}), ("101g", {}), ("2g", {"step": 1})]
)
def test_odds_refuse_what_they_cannot_use(pool, options):
    with pytest.raises(BadInputError):
        odds("vehicles", pool, **options)


def test_attack_odds_agree_with_sampled_attacks():
    document = scenario(gun(crit=0, linked=2), {"hull": 7})
    exact, table = attack_odds(document, "red:blue"), ScriptedTable(document)
    table.steps(2)
    table.save()
    damage = []
    for moment in range(1500):
        table.start_battle(moment, 0)
        table.restore()
        table.begin(moment)
        fire_weapon(table, 2, 0, 1)
        damage.append(table.row(Hull, 1).trauma)
    assert sum(map(bool, damage)) / 1500 == pytest.approx(exact.chances["hit"], abs=0.04)
    assert sum(each > 7 for each in damage) / 1500 == pytest.approx(
        exact.chances["over_threshold"], abs=0.03
    )
    assert sum(damage) / 1500 == pytest.approx(exact.figures["mean_damage"], abs=0.25)


def test_an_offered_check_has_its_exact_chance():
    table = Bridge({"agility": 2, "intellect": 2, "ranks": 0}, {"defense": 0})
    for choice in (Choice(Move.ATTACK, 1), Choice(Move.BOOST_SHIELDS)):
        assert chance(table, 2, choice) == pytest.approx(891 / 2048)
    assert chance(table, 2, Choice(Move.AIM)) is None


def test_pursuit_has_a_chance_when_every_foe_is_as_hard_to_catch():
    pilot, slow = {"agility": 2, "ranks": 0, "handling": 0}, {"side": "blue", "current_speed": 1}
    assert chance(Bridge(pilot), 2, Choice(Move.PURSUE)) == pytest.approx(891 / 2048)
    assert chance(Bridge(pilot, others={"x": slow}), 3, Choice(Move.PURSUE)) is None


def test_hidden_stats_hide_which_enemy_is_hurt():
    def prefers_the_hurt(hidden):
        table = Bridge(
            {},
            {"damage": {"hull": 9}},
            {"hidden_stats": hidden},
            others={"x": {"side": "blue", "ship": "plover"}},
        )
        hurt, whole = (table.rules.worth(table, 3, Choice(Move.ATTACK, ship)) for ship in (1, 2))
        return hurt > whole

    assert prefers_the_hurt(False) and not prefers_the_hurt(True)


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
