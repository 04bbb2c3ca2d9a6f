"""`targets` does what it says, in every system's mirror."""

from statistics import mean
from typing import NamedTuple

import pytest

from events.core.notes import Choice
from events.core.roster import NOBODY
from sim import load
from sim.engine.battle import finish
from sim.engine.combatants import is_foe, side_of
from sim.engine.dice import battle_key
from sim.engine.table import Table
from sim.systems.registry import BUNDLED
from sim.tactics import players

every_system = pytest.mark.parametrize("system", BUNDLED)


class Attack(NamedTuple):
    who: int
    target: int
    rivals: set[int]  # the standing foes that were on offer
    was_nearest: bool
    was_most_hurt: bool


class Watched(Table):
    """Keeps each of red's attacks in which it had a choice of targets."""

    def answer(self, who, options):
        index = super().answer(who, options)
        choice, offered = self.row(Choice, index), [self.row(Choice, at) for at in range(options)]
        aimed = {each.target for each in offered if each.move == self.attack} - {NOBODY}
        rivals = {each for each in aimed if is_foe(self, who, each)}
        attacks = choice.move == self.attack and choice.target in rivals
        if attacks and len(rivals) > 1 and side_of(self, who) == 0:
            distances = {each: self.rules.distance(self, who, each) for each in rivals}
            healths = {each: self.rules.health(self, each) for each in rivals}
            least = [each[choice.target] == min(each.values()) for each in (distances, healths)]
            self.attacks.append(Attack(who, choice.target, rivals, *least))
        return index


def battles(system, targets, settings=(), count=12):
    scenario = load(
        f"{system}/mirror", {"max_rounds": 3, "sides.red.targets": targets, **dict(settings)}
    )
    for number in range(count):
        table = Watched(scenario.system.rules, players, scenario.state)
        table.attack, table.attacks = scenario.system.vocabulary.moves.ATTACK, []
        table.start_battle(battle_key(0, number), number)
        finish(table)
        if table.attacks:
            yield table.attacks


def changes_of_victim(fought):
    """How often a fighter's first attack passed over the foes whom allies had gone for."""
    passed_over = []
    for attacks in fought:
        victims = {}
        for each in attacks:
            if each.who in victims:
                break
            if each.rivals & set(victims.values()):
                passed_over.append(each.target not in victims.values())
            victims[each.who] = each.target
    return mean(passed_over)


@every_system
def test_focus_gangs_up_on_the_most_hurt(system):
    fought = list(battles(system, "focus", count=48))  # some battles have one such attack, or none
    assert changes_of_victim(fought) < 0.3
    assert mean(attack.was_most_hurt for each in fought for attack in each) > 0.8


@every_system
def test_spread_gives_each_a_foe_of_their_own(system):
    assert changes_of_victim(battles(system, "spread")) > 0.8


#: For each system: settings that leave one more blue, `close`, nearer to red than the rest.
UNEVEN = {
    "alternity": {
        "red": {},
        "blue": {"position": [16, 10]},
        "close": {"position": [13, 13], "dex": 13},
    },
    "fate": {
        "zones": {"west": {"links": ["middle"]}, "middle": {"links": ["east"]}, "east": {}},
        "red": {"zone": "west", "weapon": "rifle", "skills": {"firearms": 3}},
        "blue": {"zone": "east", "weapon": "rifle", "skills": {"firearms": 3}},
        "close": {"zone": "middle", "armor": "light"},
    },
    "vehicles": {
        "weapons.laser.range": "long",
        "red": {},
        "blue": {"position": 6},
        "close": {"position": 4, "armor": 3},
    },
    "rollkeep": {
        "distance": None,
        "red": {"position": 0},
        "blue": {"position": 15},
        "close": {"position": 8},
    },
}


def uneven(system):
    changes = dict(UNEVEN[system])
    combatants = load(f"{system}/mirror").document["combatants"]
    red, blue = (combatants[name] | changes.pop(name) for name in ("red", "blue"))
    close = blue | changes.pop("close") | {"count": 1}
    return changes | {"combatants": {"red": red, "blue": blue, "close": close}}


@every_system
def test_nearest_attacks_the_nearest_where_focus_often_does_not(system):
    nearest, focus = (
        mean(
            attack.was_nearest
            for each in battles(system, targets, uneven(system))
            for attack in each
        )
        for targets in ("nearest", "focus")
    )
    assert nearest > 0.95
    assert focus < 0.8
