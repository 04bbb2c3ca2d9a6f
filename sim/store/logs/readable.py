"""A state as JSON for people and scripts: by name, and only what events change."""

import re
from typing import Any

from events import State
from events.conditions.afflictions import Afflicted, Affliction
from events.conditions.sheets import Condition
from events.core.clock import Clock
from events.core.roster import NOBODY, Combatant, Force
from events.log.naming import BY_NAME
from events.records import KINDS, Kind
from sim.keys.setup import Names


def key_of(record: type) -> str:
    return re.sub(r"(?<=.)(?=[A-Z])", "_", record.__name__).lower()


def readable_state(state: State, names: Names) -> dict[str, Any]:
    """A table's place in the JSON depends on its class alone, never on how many rows it has."""

    def name(kind: str, index: int) -> str | None:
        return None if index == NOBODY else names[kind][index]

    (clock,) = state[Clock]
    places = len(state.get(Affliction, ())) // len(state[Combatant])
    combatants: list[dict[str, Any]] = [
        {"name": name("combatants", who), "side": name("sides", each.side), "conditions": []}
        for who, each in enumerate(state[Combatant])
    ]
    for place, held in enumerate(state.get(Affliction, ())):
        if held.held:
            condition = BY_NAME.unstructure(held) | {"source": name("combatants", held.source)}
            del condition["held"]
            if held.condition == Condition.OWN:
                condition |= {"condition": name("conditions", held.level - 1), "level": 0}
            combatants[place // places]["conditions"].append(condition)
    return {
        "clock": BY_NAME.unstructure(clock)
        | {"actor": name("combatants", clock.actor), "winner": name("sides", clock.winner)},
        "sides": dict(zip(names["sides"], map(BY_NAME.unstructure, state[Force]), strict=True)),
        "combatants": combatants,
        **{
            key_of(record): [BY_NAME.unstructure(row) for row in rows]
            for record, rows in state.items()
            if KINDS[record] is Kind.RECORD and record not in (Clock, Force, Affliction, Afflicted)
        },
    }
