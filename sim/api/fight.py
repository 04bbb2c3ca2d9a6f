"""Play one battle, keeping every event."""

from collections.abc import Mapping

from sim.report.battle import Battle
from sim.scenario.loading import ScenarioLike, load, with_players
from sim.scenario.settings import Settings
from sim.tactics.callables import Player


def fight(
    scenario: ScenarioLike,
    battle: int = 0,
    seed: int = 0,
    set: Settings | None = None,
    *,
    players: Mapping[str, Player] | None = None,
) -> Battle:
    """Play battle number `battle` of the run with this seed."""
    return Battle.played(with_players(load(scenario, set), players), seed, battle)
