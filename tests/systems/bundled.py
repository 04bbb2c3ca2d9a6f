"""Seeded battles of every bundled fight, played once for all the tests that read them."""

from functools import cache
from typing import NamedTuple
from unittest.mock import patch

import attrs

from events.core.notes import Choice
from events.core.roster import Combatant, Tactics
from sim.batch.single import play_battle
from sim.engine.table import Table
from sim.scenario.finding import bundled
from sim.scenario.loading import Scenario, load

SYSTEMS = sorted({name.partition("/")[0] for name in bundled()})
#: Of each fight as it is written, and as many again with random players.
BATTLES = 10
SIGNATURE_EVENTS = {"Attack", "Parry", "BleedTick", "Accelerate", "GainAdvantage"}


class Played(NamedTuple):
    label: str
    scenario: Scenario
    events: list
    offered: set


def at_random(scenario):
    players = [
        attrs.evolve(each, tactics=Tactics.RANDOM, orders=()) for each in scenario.state[Combatant]
    ]
    return attrs.evolve(scenario, state={**scenario.state, Combatant: tuple(players)})


def play(label, scenario, number):
    offered, ask = set(), Table.ask

    def noting_offers(table, who):
        offered.update(table.row(Choice, index).move for index in range(table.offers))
        return ask(table, who)

    with patch.object(Table, "ask", noting_offers):
        events = play_battle(scenario, 0, number).log
    return Played(f"{label}, battle {number}", scenario, events, offered)


@cache
def battles_of(system):
    fights = {name: load(name) for name in bundled() if name.startswith(f"{system}/")}
    fights |= {f"{name} at random": at_random(each) for name, each in fights.items()}
    return [play(*fight, number) for fight in fights.items() for number in range(BATTLES)]
