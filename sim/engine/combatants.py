"""Who stands with whom, and how combatants enter and leave the fight."""

from events.core.clock import Clock
from events.core.roster import (
    NOBODY,
    Combatant,
    DyingChanged,
    Force,
    Presence,
    Status,
    StatusChanged,
    Thinned,
)
from sim.engine.table import Table


def side_of(table: Table, who: int) -> int:
    return table.row(Combatant, who).side


def body_of(table: Table, who: int) -> int:
    """A crew member's ship; anyone else is their own."""
    ship = table.row(Combatant, who).aboard
    return who if ship == NOBODY else ship


def is_standing(table: Table, who: int) -> bool:
    return table.row(Presence, who).status == Status.STANDING


def is_present(table: Table, who: int) -> bool:
    """On the field and alive, on their feet or not."""
    return table.row(Presence, who).status in (Status.STANDING, Status.DOWN)


def are_enemies(table: Table, who: int, other: int) -> bool:
    return table.row(Combatant, who).side != table.row(Combatant, other).side


def is_foe(table: Table, who: int, other: int) -> bool:
    """An enemy that still stands, and that `who` does not leave alone."""
    return (
        table.row(Combatant, who).side != table.row(Combatant, other).side
        and table.row(Presence, other).status == Status.STANDING
        and not is_spared(table, who, other)
    )


def is_spared(table: Table, who: int, other: int) -> bool:
    """Whether `other` is a noncombatant whom `who`'s side has no goal to defeat."""
    return table.row(Combatant, other).spared_by >> table.row(Combatant, who).side & 1 != 0


def heads_with(table: Table, who: int) -> Force:
    """The head counts of `who`'s side."""
    return table.row(Force, side_of(table, who))


def heads_against(table: Table, who: int) -> Force:
    """The head counts of all the other sides together."""
    standing, waiting, lost, escaped = 0, 0, 0, 0
    for side in range(table.count(Force)):
        if side != side_of(table, who):
            force = table.row(Force, side)
            standing, waiting = standing + force.standing, waiting + force.waiting
            lost, escaped = lost + force.lost, escaped + force.escaped
    return Force(standing, waiting, lost, escaped)


def recounted(force: Force, status: Status, heads: int) -> Force:
    """`force` with `heads` more in the count that `status` belongs to."""
    gone = status not in (Status.STANDING, Status.WAITING, Status.ESCAPED)
    return Force(
        force.standing + heads * (status == Status.STANDING),
        force.waiting + heads * (status == Status.WAITING),
        force.lost + heads * gone,
        force.escaped + heads * (status == Status.ESCAPED),
    )


def set_status(table: Table, who: int, status: Status) -> None:
    presence = table.row(Presence, who)
    if presence.status == status:
        return
    change = recounted(recounted(Force(), presence.status, -presence.heads), status, presence.heads)
    fell = status in (Status.DOWN, Status.DEAD)
    if fell and not presence.has_fallen and not table.imagining:
        table.count_fall(who)
    table.emit(
        StatusChanged(who, side_of(table, who), table.row(Clock).round, status, fell, change)
    )


def set_dying(table: Table, who: int, dying: bool) -> None:
    if table.row(Presence, who).dying != dying:
        table.emit(DyingChanged(who, dying))


def thin(table: Table, who: int, heads: int, dead: bool = True) -> None:
    """Take some members from a standing group. To take its last, set its status."""
    if heads > 0:
        table.emit(Thinned(who, side_of(table, who), heads, dead))
