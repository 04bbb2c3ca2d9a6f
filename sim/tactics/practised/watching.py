"""The fields of a system's own state that practised players watch, such as speed or cover."""

from events import State
from events.core.orders import Proviso
from events.core.practice import Playbook, Watch
from events.core.roster import NOBODY, Combatant, Side
from sim.engine.fields import fields_by_key
from sim.tactics.practised.cues import level_of
from sim.tactics.practised.weights import ROLES, WATCHES, role_number
from sim.tactics.terms import Terms


def blank_playbook(terms: Terms) -> Playbook:
    """They are the facts that a priority list can name."""
    facts = {proviso.which: proviso for _, proviso in terms.fields()}
    watches = [watch_of(each, terms.state) for each in reversed(facts.values())]
    return Playbook(len(terms.state[Side]), tuple(watches[:WATCHES]))


def watch_of(fact: Proviso, state: State) -> Watch:
    record, name = fields_by_key(state)[fact.which]
    starts = [level_of(0)] * ROLES
    for who, each in enumerate(state[Combatant]):
        holder = each.aboard if fact.of_ship and each.aboard != NOBODY else who
        starts[role_number(each.role)] = level_of(int(getattr(state[record][holder], name)))
    return Watch(fact.which, fact.of_ship, tuple(starts))
