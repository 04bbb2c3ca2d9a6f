"""A system's rules of character creation: what a sheet costs, and what it may buy."""

from collections.abc import Callable, Iterable
from typing import Any

from attrs import frozen

from sim.keys.setup import Entrant, Setup


@frozen
class Points:
    """One pool of a sheet, such as "skill points"."""

    name: str
    spent: int
    #: None where the rules give none. `builds` then keeps to what the sheet spends now.
    budget: int | None = None


@frozen
class Price:
    #: The first is the sheet's `cost`, whose budget `--points` sets.
    pools: tuple[Points, ...]
    #: What else makes the sheet illegal, such as a score past its limit.
    faults: tuple[str, ...] = ()
    #: What is on the sheet, and has no price.
    unpriced: tuple[str, ...] = ()


@frozen
class Trait:
    """One thing that a build chooses."""

    #: Below the combatant, and spelt as on its sheet: "agility" or "skills.pistol".
    path: str
    #: The values that it may have, the cheapest first.
    levels: tuple[Any, ...]
    #: The one on the sheet.
    now: Any
    #: The path holds a list, of which this is one entry. The level None leaves it out.
    in_list: bool = False
    #: False for one that has no price. `weights` weighs it, and `builds` leaves it alone.
    for_sale: bool = True


@frozen
class Creation:
    #: None for a sheet that is not bought, such as a monster's.
    price: Callable[[Setup[Any, Any], Entrant[Any]], Price | None]
    traits: Callable[[Setup[Any, Any], Entrant[Any]], Iterable[Trait]]
