"""Read a `never` line: a move as in any other line, or details alone, as in `never grenade`."""

import re
from collections.abc import Mapping

from events.core.orders import Order
from events.records import evolve
from sim.keys.spelling import as_text, quote, suggest
from sim.tactics.details import NO_OPTION, DetailWords
from sim.tactics.lines import (
    LineError,
    Reading,
    detail_words,
    readings_of,
    spelt,
    split_at,
    unknown_details,
)
from sim.tactics.terms import Terms

NEVER = re.compile(r"never(?:[\s_-]+(?:use\s+)?|$)")


def is_ban(line: str) -> bool:
    return bool(NEVER.match(as_text(line)))


def bans_of(line: str, terms: Terms, members: Mapping[int, DetailWords]) -> dict[int, list[Order]]:
    """Each is of one move. Those who lack the line's details, such as a weapon, have none."""
    text = NEVER.sub("", as_text(line), count=1)
    action = split_at(text.split(), ("if", "when"))[0]
    if not action:
        raise LineError('say what is forbidden, as in "never aim" or "never grenade"')
    if not any(spelt(action[: end + 1]) in terms.moves for end in range(len(action))):
        return bans_by_details(text, action, terms, members)
    readings = readings_of(text, terms)
    for reading in readings:
        if reading.order.preference:
            raise LineError("`never` takes a name or a condition, not weakest, nearest or the like")
        found = {who: with_details(reading, known) for who, known in members.items()}
        if any(found.values()) or not members:
            return found
    raise unknown_details(readings[0], members.values(), terms)


def bans_by_details(
    text: str, action: list[str], terms: Terms, members: Mapping[int, DetailWords]
) -> dict[int, list[Order]]:
    """Of every move that has them."""
    conditions = text.split()[len(action) :]
    plain_move = terms.system.vocabulary.move(min(terms.system.vocabulary.moves))
    provisos = readings_of(" ".join([plain_move, *conditions]), terms)[-1].order.provisos
    orders = [Order(0, move, provisos=provisos) for move in sorted(set(terms.moves.values()))]
    words = detail_words(action)
    found = {
        who: [ban for order in orders if words and (ban := detailed(order, words, known))]
        for who, known in members.items()
    }
    if any(found.values()) or not members:
        return found
    typed = " ".join(action)
    phrases = [each for known in members.values() for one in orders for each in known.phrases(one)]
    fix = suggest(typed, [*terms.moves, *dict.fromkeys(phrases)])
    raise LineError(f"nobody who follows this line has a move or detail {quote(typed)}; {fix}")


def with_details(reading: Reading, known: DetailWords) -> list[Order]:
    """Details that are settled in a later question, such as a ship's gun, are forbidden there."""
    order = reading.order
    if not reading.details:
        return [order]
    if own := detailed(order, reading.details, known):
        return [own]
    later = (detailed(evolve(order, move=move), reading.details, known) for move in order.sequels)
    return [each for each in later if each]


def detailed(order: Order, words: tuple[str, ...], known: DetailWords) -> Order | None:
    """None unless the order's own move has all the words."""
    details = []
    for word in words:
        if (meaning := known.meaning(word, order.move)) is None:
            return None
        named = tuple(each for each in meaning.options if each != NO_OPTION)
        details.append(evolve(meaning, options=named or meaning.options))
    return evolve(order, details=tuple(details))
