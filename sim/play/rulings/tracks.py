"""`set` and `hurt`: one value of a combatant's, or of the scene's."""

from enum import IntEnum
from typing import Any

import attrs

from events.core.roster import NOBODY
from sim.conditions.host import Injury
from sim.interface.scene import spoken
from sim.interface.tracks import LARGEST_VALUE, Cell, Tracks
from sim.interface.words import IllegalError, Words, longest_opening, split, whole_number
from sim.keys.spelling import quote, suggest
from sim.play.language.names import Directory
from sim.play.rulings import ground, scenario
from sim.play.rulings.ruling import Ruling


def tracks_of(ruling: Ruling) -> Tracks:
    return ruling.log.system.tracks(ruling.log.system.carried, ruling.log.names)


def set_value(ruling: Ruling, words: Words) -> None:
    if words and words[0] in ruling.referee.scene_keys and not ruling.lexicon.combatants.at(words):
        return scenario.set_key(ruling, words[0], words[1:])
    who, rest = ruling.subject(words)
    rest = tuple(word for word in rest if word != "to")
    if rest[:1] == ("position",):
        return ground.put(ruling, who, rest[1:])
    if rest[:1] and rest[0] in ruling.referee.inflictions:
        known = ruling.referee.inflictions[rest[0]]
        which = Directory(known, rest[0]).only(rest[1:])
        return ruling.referee.inflict(ruling.table, who, rest[0], which)
    cells = tracks_of(ruling).cells(ruling.state, who)
    labels = {split(label): cell for label, cell in cells.items()}
    known_labels = [*cells, "position", *ruling.referee.inflictions]
    label = longest_opening(rest, labels)
    if len(rest) < 2 or label == rest:
        raise IllegalError(f"write: set NAME WHAT VALUE, with one of: {', '.join(known_labels)}")
    if not label:
        what = " ".join(rest[:-1])
        raise IllegalError(
            f"{ruling.name(who)} has no {quote(what)}; {suggest(what, known_labels)}"
        )
    return assign(ruling, who, labels[label], value_of(labels[label], rest[len(label) :]))


def value_of(cell: Cell, words: Words) -> int:
    kind: Any = attrs.fields_dict(cell.record)[cell.field].type
    if len(words) == 1 and (number := whole_number(words[0])) is not None:
        return number
    if not issubclass(kind, IntEnum):
        raise IllegalError(f"write a number, not {quote(' '.join(words))}")
    return int(list(kind)[Directory(list(map(spoken, kind)), cell.field).only(words)])


def assign(ruling: Ruling, who: int, cell: Cell, value: int) -> None:
    tracks = tracks_of(ruling)
    ruling.assign(tracks.assignments(ruling.state, who, cell, value))
    tracks.follow_up(ruling.table, who, cell)


def hurt(ruling: Ruling, words: Words) -> None:
    """So many more on the usual track of harm, past any armor."""
    who, rest = ruling.present(words)
    points = whole_number(rest[0]) if len(rest) == 1 else None
    if points is None or not 0 < points <= LARGEST_VALUE:
        raise IllegalError("write: hurt NAME NUMBER")
    if ruling.referee.harm_is_a_hit:
        return ruling.table.rules.host.injure(ruling.table, who, NOBODY, 0, Injury.DAMAGE, points)  # type: ignore[no-any-return]
    cells = tracks_of(ruling).cells(ruling.state, who)
    cell = cells.get(ruling.referee.harm_track) or next(iter(cells.values()), None)
    if cell is None:
        raise IllegalError(f"{ruling.name(who)} has no track of harm")
    now = getattr(ruling.state[cell.record][cell.row], cell.field)
    return assign(ruling, who, cell, min(LARGEST_VALUE, now + points))
