"""Battlefold's Python API. It mirrors the commands, and imports each part when it is first used."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from sim.batch.odds import attack_odds as attack_odds
    from sim.batch.odds import odds as odds
    from sim.batch.results import RunResult as RunResult
    from sim.batch.running import run as run
    from sim.keys.problems import BadInputError as BadInputError
    from sim.keys.problems import UserError as UserError
    from sim.play.replaying import replay as replay
    from sim.report.battle import Battle as Battle
    from sim.report.battle import fight as fight
    from sim.scenario.loading import Scenario as Scenario
    from sim.scenario.loading import load as load

_HOMES = {
    "BadInputError": "keys.problems",
    "Battle": "report.battle",
    "RunResult": "batch.results",
    "Scenario": "scenario.loading",
    "UserError": "keys.problems",
    "attack_odds": "batch.odds",
    "fight": "report.battle",
    "load": "scenario.loading",
    "odds": "batch.odds",
    "replay": "play.replaying",
    "run": "batch.running",
}
__all__ = sorted(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'sim' has no attribute {name!r}")
    return getattr(import_module(f"sim.{_HOMES[name]}"), name)
