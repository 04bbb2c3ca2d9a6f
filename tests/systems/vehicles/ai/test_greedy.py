"""What the automated players do in whole battles."""

from functools import cache

from events.core.notes import Choice, Chose
from events.vehicles.notes import Move
from sim import load, run
from sim.batch.single import play_battle
from sim.systems.vehicles.rules.moves import ACTIONS, MOVES, Kind
from tests.support.scripted import of_kind
from tests.systems.vehicles.bridge import ACE, OLD, Bridge, scenario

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
    reckless = scenario(
        {"current_speed": 5, "agility": 1}, {"position": 4}, terrain=3, max_rounds=2
    )
    hacker = {"station": "engineer", "computers": 5, "mechanics": 0}
    shelled = scenario(
        {"weapons": [], "crew": {"pilot": {}, "hacker": hacker}}, {"count": 3}, max_rounds=1
    )
    documents = (
        shelled,
        chased,
        reckless,
        FLEET,
        ROUGH | extra,
        held,
        load("vehicles/blockade-run").document,
    )
    return set().union(*(moves_in(each, 6, "greedy") for each in documents))


def test_greedy_makes_every_maneuver_and_action_but_jamming_which_changes_no_roll():
    kinds = (Kind.END_TURN, Kind.PILOT_MANEUVER, Kind.CREW_MANEUVER, *ACTIONS)
    assert {move for kind in kinds for move in MOVES[kind]} - greedy_moves() == {Move.JAM}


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
