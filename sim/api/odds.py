"""Exact odds of one check, or of what one attack does."""

from typing import Any

from events.core.roster import NOBODY, Combatant
from sim.engine.arrival import bring_in, take_the_field
from sim.errors import BadInputError
from sim.house_rules.files import allowed
from sim.interface.scene import Odds
from sim.interface.system import OddsRequest
from sim.keys.problems import Place
from sim.keys.spelling import match, quote
from sim.scenario.loading import ScenarioLike, load_unvaried
from sim.scenario.settings import Settings
from sim.systems.registry import system_named, system_names


def odds(system: str, roll: str | int, /, **options: Any) -> Odds:
    """One check, such as `odds("alternity", 14, step=-1)`."""
    name = Place().require(system, system_names(), "system", "odds")
    work_out = system_named(name).odds
    if allowed():
        raise BadInputError("odds", "exact odds know no house rules; leave them out, or use `run`")
    if work_out is None:
        raise BadInputError("odds", f"{name} has no exact odds; use `run`")
    return work_out(OddsRequest(roll=str(roll), options=options))


def attack_odds(scenario: ScenarioLike, attack: str, set: Settings | None = None) -> Odds:
    """`attack` is "ATTACKER:TARGET". A name with copies means the first."""
    loaded, place = load_unvaried(scenario, set), Place("--attack")
    if attack.count(":") != 1:
        raise BadInputError("--attack", f"write ATTACKER:TARGET, not {quote(attack)}")
    if loaded.system.attack_odds is None:
        raise BadInputError("--attack", f"{loaded.system.name} has no exact odds; use `run`")
    names = loaded.names["combatants"]
    found = [
        match(f"{name} 1", names) or place.find(name, names, "combatant") or ""
        for name in attack.split(":")
    ]
    if found[0] and found[0] == found[1]:
        place.complain("name two different combatants")
    place.raise_if_wrong(loaded.source)
    pair, table = [names.index(name) for name in found], loaded.table()
    table.start_battle(0, 0)
    table.begin(0)
    for who in pair:
        ship = table.row(Combatant, who).aboard
        bring_in(table, who if ship == NOBODY else ship)
    take_the_field(table)
    return loaded.system.attack_odds(table, loaded.names, *pair)
