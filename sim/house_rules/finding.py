"""From the names in a scenario or a log to the system that plays by those house rules."""

from collections.abc import Sequence
from pathlib import Path

from sim.house_rules.binding import variant_of
from sim.house_rules.files import allowed
from sim.interface.system import HouseRule, System
from sim.keys.problems import Place
from sim.keys.spelling import quote
from sim.systems.registry import installed

ENTRY_POINTS = "battlefold.house_rules"


def with_house_rules(system: System, names: Sequence[str], place: Place) -> System:
    rules: list[HouseRule] = []
    for name in names:
        rule = rule_named(name, place)
        if rule and rule.system != system.name:
            place.complain(f"{quote(name)} is a house rule for {rule.system}; remove it")
        elif rule and any(rule.replaces.keys() & other.replaces.keys() for other in rules):
            place.complain(f"{quote(name)} replaces a function that is already replaced; remove it")
        elif rule:
            rules.append(rule)
    variant, unreached = variant_of(system, tuple(rules)) if rules else (system, [])
    for function in unreached:
        place.complain(f"no battle of {system.name} calls {function.__name__}; replace another")
    return variant


def rule_named(name: str, place: Place) -> HouseRule | None:
    if not name.endswith(".py"):
        known = installed(ENTRY_POINTS)
        found = place.find(name, sorted(known.names), "installed house rule")
        return known[found].load() if found else None
    if Path(name).name not in allowed():
        place.complain(
            f"{quote(name)} is a program, and runs only if you name it; if you trust it, add"
            " --house-rule and its path, or in Python use sim.using_house_rules"
        )
    return allowed().get(Path(name).name)
