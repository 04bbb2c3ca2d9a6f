"""What the automated players do in whole battles."""

from functools import cache

from events.core.notes import Choice, Chose
from events.vehicles.notes import Move
from sim import load, run
from sim.batch.single import play_battle
from sim.systems.vehicles.rules.moves import ACTIONS, MOVES, Kind
from tests.support.scripted import of_kind
from tests.systems.vehicles.bridge import ACE, OLD, Bridge, gun, scenario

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
    kinds = (Kind.END_TURN, Kind.PILOT_MANEUVER, Kind.CREW_MANEUVER, *ACTIONS)
    assert {move for kind in kinds for move in MOVES[kind]} <= greedy_moves()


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
