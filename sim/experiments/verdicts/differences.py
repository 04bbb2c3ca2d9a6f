"""Group a practised side's departures from greedy into the differences that a person would name."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from events.core.practice import Departure
from sim.experiments.verdicts.watching import Sighting


class Way(Enum):
    MAKES = auto()  # a move, where greedy would make another
    SHUNS = auto()  # one that greedy would make
    RETARGETS = auto()
    VARIES = auto()  # its weapon, amount or the like


class Difference(NamedTuple):
    way: Way
    move: int
    #: The questions at which it showed, and all at which it could have.
    shown: list[Sighting]
    chances: list[Sighting]

    @property
    def departures(self) -> tuple[Departure, ...]:
        return tuple(dict.fromkeys(each.departure for each in self.shown if each.departure))

    @property
    def leads_to(self) -> int:
        """The move that is most often made."""
        return Counter(each.chosen.choice.move for each in self.shown).most_common(1)[0][0]

    @property
    def battles(self) -> int:
        return len({each.at.battle for each in self.shown})


def differences_in(seen: Sequence[Sighting]) -> list[Difference]:
    """Those that show in the most battles first.

    One move for another is named after whichever changes more: giving up a rare first aid for one
    attack among many is "no first aid", and not "attack".
    """
    usual = Counter(each.usual.choice.move for each in seen)
    chosen = Counter(each.chosen.choice.move for each in seen)
    swaps = [d for each in seen if (d := each.departure) and d.usual != d.chosen]
    shunned, made = Counter(each.usual for each in swaps), Counter(each.chosen for each in swaps)

    def name_of(one: Departure) -> tuple[Way, int]:
        if one.usual == one.chosen:
            return Way.RETARGETS if one.retargets else Way.VARIES, one.chosen
        if shunned[one.usual] / usual[one.usual] > made[one.chosen] / chosen[one.chosen]:
            return Way.SHUNS, one.usual
        return Way.MAKES, one.chosen

    groups = defaultdict(list)
    for each in seen:
        if each.departure:
            groups[name_of(each.departure)].append(each)
    found = [
        Difference(way, move, shown, [each for each in seen if is_chance(each, way, move)])
        for (way, move), shown in groups.items()
    ]
    return sorted(found, key=lambda each: (-each.battles, -len(each.shown)))


def as_one(parts: Sequence[Difference], seen: Sequence[Sighting]) -> Difference:
    """Differences that all lead to one move."""
    move, shown = parts[0].leads_to, [each for part in parts for each in part.shown]
    return Difference(Way.MAKES, move, shown, [each for each in seen if move in each.offered])


def is_chance(seen: Sighting, way: Way, move: int) -> bool:
    is_usual = seen.usual.choice.move == move
    return move in seen.offered and not is_usual if way == Way.MAKES else is_usual
