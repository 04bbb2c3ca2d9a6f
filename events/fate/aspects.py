"""Aspects, their free tags, and fate points."""

from events.core.roster import NOBODY
from events.fate.defense import CompelAccepted
from events.folding import reducer
from events.records import event, evolve, record


@record
class FatePoints:
    left: int = 0


@record
class Aspects:
    """One holder's, a bit for each slot. The scene's row follows the last combatant's."""

    held: int = 0
    hidden: int = 0
    fragile: int = 0
    free: int = 0  # their free tag is unspent


@record
class FreeTag:
    """One row for each Aspect."""

    owner: int = NOBODY


@event
class AspectPlaced:
    holder: int
    aspect: int
    slot: int
    by: int  # who gains the free tag, if anyone
    fragile: bool


@event
class AspectRevealed:
    holder: int
    aspect: int
    slot: int
    by: int


@event
class AspectGone:
    holder: int
    aspect: int
    slot: int


@event
class Invoked:
    """For a bonus, or for a reroll where the bonus is 0."""

    who: int
    holder: int
    aspect: int
    slot: int
    price: int
    bonus: int
    total: int


@event
class PointSpent:
    who: int
    bonus: int
    total: int


@event
class CompelRefused:
    who: int
    aspect: int


@reducer(at="holder")
def place_aspect(aspects: Aspects, event: AspectPlaced) -> Aspects:
    bit = 1 << event.slot
    return Aspects(
        aspects.held | bit,
        aspects.hidden,
        aspects.fragile & ~bit | bit * event.fragile,
        aspects.free | bit * (event.by != NOBODY),
    )


@reducer(at="aspect")
def earn_tag(tag: FreeTag, event: AspectPlaced) -> FreeTag:
    return FreeTag(event.by)


@reducer(at="holder")
def reveal_aspect(aspects: Aspects, event: AspectRevealed) -> Aspects:
    bit = 1 << event.slot
    return evolve(aspects, hidden=aspects.hidden & ~bit, free=aspects.free | bit)


@reducer(at="aspect")
def discover_tag(tag: FreeTag, event: AspectRevealed) -> FreeTag:
    return FreeTag(event.by)


@reducer(at="holder")
def remove_aspect(aspects: Aspects, event: AspectGone) -> Aspects:
    others = ~(1 << event.slot)
    return Aspects(
        aspects.held & others, aspects.hidden, aspects.fragile & others, aspects.free & others
    )


@reducer(at="holder")
def spend_tag(aspects: Aspects, event: Invoked) -> Aspects:
    return evolve(aspects, free=aspects.free & ~((event.price == 0) << event.slot))


@reducer(at="who")
def pay_for_aspect(points: FatePoints, event: Invoked) -> FatePoints:
    return FatePoints(points.left - event.price)


@reducer(at="who")
def spend_point(points: FatePoints, event: PointSpent) -> FatePoints:
    return FatePoints(points.left - 1)


@reducer(at="who")
def buy_off_compel(points: FatePoints, event: CompelRefused) -> FatePoints:
    return FatePoints(points.left - 1)


@reducer(at="who")
def earn_point(points: FatePoints, event: CompelAccepted) -> FatePoints:
    return FatePoints(points.left + 1)
