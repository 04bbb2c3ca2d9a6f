"""The keys that mean the same in every rule system."""

import math
import re
from fractions import Fraction
from typing import Annotated, Any, Literal, Self

from attrs import frozen

from events.core.roster import Tactics, Targets
from sim.keys.declaring import REQUIRED, Between, Notation, key
from sim.keys.goals import Aim, Failures
from sim.keys.spelling import as_text, quote
from sim.limits import MOST_COMBATANTS, MOST_ROUNDS

Round = Annotated[int, Between(1, MOST_ROUNDS)]
Rollouts = Annotated[int, Between(1, 100_000)]
USUAL_ROLLOUTS = 1024
PriorityList = Annotated[tuple[str, ...], Between(1, 100)]


@frozen
class Share(Notation):
    """A percentage such as "50%", or the same as a fraction, 0.5."""

    WRITTEN_AS = ("string", "number")
    fraction: Fraction

    @classmethod
    def parse(cls, value: Any) -> Self:
        if found := re.fullmatch(r"(\d{1,3}(?:\.\d{1,9})?) ?(%?)", as_text(value)):
            fraction = Fraction(found[1]) / (100 if found[2] else 1)
            if fraction <= 1:
                return cls(fraction)
        raise ValueError(f'write a share from "0%" to "100%", not {quote(value)}')


@frozen
class BreakingPoint(Notation):
    WRITTEN_AS = ("string", "integer")
    heads: int = 0
    share: Fraction = Fraction(0)

    @classmethod
    def parse(cls, value: Any) -> Self:
        if re.fullmatch(r"[1-9]\d{0,5}", as_text(value)):
            return cls(heads=int(as_text(value)))
        try:
            if share := Share.parse(value).fraction:
                return cls(share=share)
        except ValueError:
            pass
        raise ValueError(f'write a share such as "50%", or a number down, not {quote(value)}')

    def of(self, heads: int) -> int:
        return self.heads or math.ceil(self.share * heads)


@frozen(kw_only=True)
class PlayerKeys:
    """Who makes the choices of a combatant or a crew member."""

    tactics: Tactics | PriorityList | None = key(None, "Its own tactics, in place of its side's.")
    rollouts: Rollouts | None = key(None, "Its own budget for search.", also=("budget",))


@frozen(kw_only=True)
class SideKeys:
    tactics: Tactics | PriorityList = key(
        Tactics.GREEDY, "Who chooses for the side: greedy, practised, search, random or a list."
    )
    rollouts: Rollouts | None = key(
        None,
        f"What search may spend on one question; by default, {USUAL_ROLLOUTS}.",
        also=("budget",),
    )
    targets: Targets | None = key(None, "Whom greedy prefers to attack; by default, focus.")
    goal: Aim = key(Aim(), 'How the side wins, such as "defeat" or "finish lock"; a list is all.')
    fails_if: Failures = key(Failures(), 'How it loses, such as "hostage down"; a list is any.')
    breaks_at: BreakingPoint | None = key(None, "The side runs once so many of it are down.")


@frozen(kw_only=True)
class CombatantKeys(PlayerKeys):
    """A system's own class of combatant adds the keys of its character sheet to these."""

    side: str = key(REQUIRED, "The name of the side that it fights on.")
    count: Annotated[int, Between(0, MOST_COMBATANTS)] = key(1, "How many copies there are.")
    arrives: Round = key(1, "The round in which it joins the fight.")
    noncombatant: bool | Literal["cower", "follow", "flee"] = key(
        False, "It does not fight: true, or whether it is to cower, follow or flee."
    )


@frozen(kw_only=True)
class NoKeys:
    """The `[rules]` of a system that has no options."""
