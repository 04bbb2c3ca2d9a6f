"""Battlefold's Python API. It mirrors the commands, and imports each part when it is first used."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from sim.analysis.what_if import what_if as what_if
    from sim.api.fight import fight as fight
    from sim.api.odds import attack_odds as attack_odds
    from sim.api.odds import odds as odds
    from sim.api.replay import replay as replay
    from sim.api.task_odds import task_odds as task_odds
    from sim.batch.results import RunResult as RunResult
    from sim.batch.running import run as run
    from sim.errors import BadInputError as BadInputError
    from sim.errors import UserError as UserError
    from sim.experiments.builds.choosing import builds as builds
    from sim.experiments.comparing import compare as compare
    from sim.experiments.days import run_day as run_day
    from sim.experiments.sweeping import sweep as sweep
    from sim.experiments.tournaments import tournament as tournament
    from sim.experiments.tuning import tune as tune
    from sim.experiments.verdicts.judging import verdict as verdict
    from sim.experiments.weighing import weights as weights
    from sim.house_rules.files import using_house_rules as using_house_rules
    from sim.report.analysis import Analysis as Analysis
    from sim.report.analysis import analyse as analyse
    from sim.report.battle import Battle as Battle
    from sim.report.html.battle import battle_page as battle_page
    from sim.scenario.loading import Scenario as Scenario
    from sim.scenario.loading import load as load
    from sim.store.history import history as history
    from sim.store.history import keep_events as keep_events
    from sim.store.history import stored_battle as stored_battle
    from sim.tactics.callables import Option as Option
    from sim.tactics.callables import Question as Question

_HOMES = {
    "Analysis": "report.analysis",
    "BadInputError": "errors",
    "Battle": "report.battle",
    "Option": "tactics.callables",
    "Question": "tactics.callables",
    "RunResult": "batch.results",
    "Scenario": "scenario.loading",
    "UserError": "errors",
    "analyse": "report.analysis",
    "attack_odds": "api.odds",
    "battle_page": "report.html.battle",
    "builds": "experiments.builds.choosing",
    "compare": "experiments.comparing",
    "fight": "api.fight",
    "history": "store.history",
    "keep_events": "store.history",
    "load": "scenario.loading",
    "odds": "api.odds",
    "replay": "api.replay",
    "run": "batch.running",
    "run_day": "experiments.days",
    "stored_battle": "store.history",
    "sweep": "experiments.sweeping",
    "task_odds": "api.task_odds",
    "tournament": "experiments.tournaments",
    "tune": "experiments.tuning",
    "using_house_rules": "house_rules.files",
    "verdict": "experiments.verdicts.judging",
    "weights": "experiments.weighing",
    "what_if": "analysis.what_if",
}
__all__ = sorted(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'sim' has no attribute {name!r}")
    return getattr(import_module(f"sim.{_HOMES[name]}"), name)
