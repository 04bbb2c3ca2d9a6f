"""Which talents a sheet lists, and at what rank."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from events.core.roster import NOBODY
from sim.keys.phrases import items_in
from sim.keys.problems import Place
from sim.keys.reading import INVALID
from sim.keys.setup import Entrant, Setup
from sim.keys.spelling import match, plain, quote, typo_of
from sim.talents.keys import HIGHEST_RANK, Talented, TalentList

SECTIONS = ("talents", "flaws", "powers")
RANKED = re.compile(r"(.+?)[ :(\[]+(?:ranks? |[x+])?(\d{1,2})(?: ranks?)?[)\]]?", re.IGNORECASE)


class Held(NamedTuple):
    name: str
    rank: int
    keys: Any  # its entry of `[talents]`, or None
    place: Place


def talents_of(setup: Setup[Any, Any], each: Entrant[Any]) -> list[Held]:
    """Its ship's and its own. Of a talent that both have, its own rank counts."""
    holders = [each] if each.aboard == NOBODY else [setup.entrants[each.aboard], each]
    held: dict[str, Held] = {}
    for holder in holders:
        held |= listed_by(setup, holder.keys, holder.place)
    return [talent for talent in held.values() if talent.rank]


def listed_by(setup: Setup[Any, Any], keys: Talented, place: Place) -> dict[str, Held]:
    catalog, held = setup.catalogs["talents"], {}
    for section in SECTIONS:
        for written, rank in ranked(getattr(keys, section), catalog):
            at, name = place.at(section), match(written, catalog)
            if name is None and (meant := typo_of(written, catalog)):
                at.complain(
                    f'there is no talent {quote(written)}; did you mean "{meant}"? '
                    "If it is another, give it an entry of [talents], even an empty one"
                )
            if plain(written) in held:
                at.complain(f"{quote(written)} is given twice; give it once, with its rank")
            entry = None if name is None or catalog[name] is INVALID else catalog[name]
            if entry and rank > HIGHEST_RANK:
                at.complain(f"write a rank up to {HIGHEST_RANK} for {quote(written)}, not {rank}")
            held[plain(written)] = Held((name or written).replace("_", " "), rank, entry, at)
    return held


def ranked(written: TalentList, catalog: dict[str, Any]) -> Iterator[tuple[str, int]]:
    if isinstance(written, dict):
        yield from ((name, int(rank)) for name, rank in written.items())
        return
    in_one_line = len(written) == 1 and not match(written[0], catalog)
    for text in items_in(written[0], outside_brackets=True) if in_one_line else written:
        found = None if match(text, catalog) else RANKED.fullmatch(text)
        yield (found[1], int(found[2])) if found else (text, 1)


def in_words(talent: Held) -> str:
    name = talent.name + f" {talent.rank}" * (talent.rank > 1)
    keys = talent.keys
    if keys is None or not (effects := keys.effects(talent.rank)):
        return f"{name} (no effect)"
    limits = [f"when {' and '.join(keys.when)}"] * bool(keys.when)
    if uses := keys.uses_at(talent.rank):
        limits.append("once a fight" if uses == 1 else f"{uses} times a fight")
    return f"{name} ({'; '.join([*effects, *limits])})"
