"""Who is nearest. Ties go by luck, so that the order of a file favours nobody."""

from events.core.clock import Clock
from events.core.roster import NOBODY, Combatant
from events.records import record
from sim.engine.combatants import is_foe, is_standing
from sim.engine.dice import mix
from sim.engine.hints import inlined
from sim.engine.table import Table


@record
class Nearest:
    """The nearest so far, for a rule that looks through candidates of its own."""

    who: int = NOBODY
    distance: int = 0
    tie_break: int = 0

    @inlined
    def or_nearer(self, other: int, distance: int, tie_break: int) -> "Nearest":
        """Of two at one distance, the lower `tie_break` is the nearer."""
        nearer = distance < self.distance or (
            distance == self.distance and tie_break < self.tie_break
        )
        return Nearest(other, distance, tie_break) if nearer or self.who == NOBODY else self


def nearest(table: Table, who: int, enemies_only: bool) -> int:
    """The nearest one standing, or NOBODY. Crew count as their ships."""
    found, chooser = Nearest(), table.row(Combatant, who)
    luck = mix(table.key, table.row(Clock).round) ^ chooser.key
    for other in range(table.count(Combatant)):
        candidate = table.row(Combatant, other)
        if other in (who, chooser.aboard) or candidate.aboard != NOBODY:
            continue
        if is_foe(table, who, other) if enemies_only else is_standing(table, other):
            distance = table.rules.distance(table, who, other)
            found = found.or_nearer(other, distance, mix(luck, candidate.key) >> 43)
    return found.who
