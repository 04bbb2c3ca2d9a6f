"""Read one line of a priority list: `MOVE [TARGET] [with DETAILS] [if CONDITION and …]`."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from events.conditions.sheets import Condition
from events.core.maps import NO_SQUARE, BattleMap
from events.core.notes import SharedMove
from events.core.orders import Fact, Order, Preference, Proviso, Whom
from events.core.roster import Tactics
from events.records import evolve
from sim.keys.spelling import as_text, plain, quote, suggest
from sim.space.maps.addresses import square_named
from sim.tactics.details import AIDED, DetailWords, words_in
from sim.tactics.terms import OF_THE_BATTLE, PREFERENCES, Terms

FALLBACKS = {name.lower(): each for name, each in Tactics.__members__.items()}
FILLERS = ("with", "using", "at", "on", "to", "from", "toward", "towards", "the", "a", "an")
MOST_WORDS = 60
FAR = 10**12
#: For each sign: its bounds, as offsets from the number, and whether it holds outside them.
SIGNS = {
    "<": (-FAR, -1, False),
    "<=": (-FAR, 0, False),
    "=": (0, 0, False),
    "==": (0, 0, False),
    "!=": (0, 0, True),
    ">=": (0, FAR, False),
    ">": (1, FAR, False),
}
#: For each remedy: who must have one of which conditions.
NEEDS: dict[int, tuple[Whom, tuple[Condition, ...]]] = {
    SharedMove.FIRST_AID: (Whom.TARGET, AIDED),
    SharedMove.RESTART: (Whom.TARGET, (Condition.EMP,)),
    SharedMove.STAND: (Whom.SELF, (Condition.PRONE,)),
    SharedMove.ESCAPE_GRAPPLE: (Whom.SELF, (Condition.GRAPPLED,)),
    SharedMove.RELEASE: (Whom.ENEMY, (Condition.GRAPPLED,)),
}
TYPOGRAPHIC = str.maketrans({"≤": "<=", "≥": ">=", "≠": "!=", "“": '"', "”": '"'})
CONDITION = re.compile(r"(not )?([^<>=!]+?) ?(?:([<>=!]+) ?(.*))?")


class LineError(ValueError):
    """What is wrong with a line, and its fix."""


class Reading(NamedTuple):
    """One way to part a line's words. The details are still words: they differ by combatant."""

    order: Order
    details: tuple[str, ...]


def readings_of(line: str, terms: Terms) -> list[Reading]:
    """Those that take the most words for a target come first."""
    words = re.findall(r'(?:"[^"]*"|[^\s"])+', as_text(line).translate(TYPOGRAPHIC))
    if len(words) > MOST_WORDS:
        raise LineError(f"this line is too long; the limit is {MOST_WORDS} words")
    action, *conditions = split_at(words, ("if", "when"))
    if len(conditions) > 1:
        raise LineError('write "if" once, and join its conditions with "and"')
    move, rest = read_move(action, terms)
    clauses = split_at(conditions[0], ("and",)) if conditions else []
    provisos = tuple(read_condition(clause, terms) for clause in clauses)
    move, rest = read_manner(move, rest, terms)
    openers, sequels = terms.openers(move), terms.sequels(move)
    order = Order(0, move, provisos=provisos, openers=openers, sequels=sequels)
    return [
        Reading(only_in_need(each.order), each.details) for each in read_target(order, rest, terms)
    ]


def only_in_need(order: Order) -> Order:
    """A line must not set out for a remedy that will not be on offer when it gets there."""
    if not order.openers or order.move not in NEEDS:
        return order
    about, conditions = NEEDS[order.move]
    need = Proviso(
        Fact.ANY_CONDITION, sum(1 << each for each in conditions), about=about, negated=True
    )
    whom = Whom.FRIEND if (about, order.whom) == (Whom.TARGET, Whom.ANYONE) else order.whom
    return evolve(order, whom=whom, provisos=(*order.provisos, need))


def split_at(words: Sequence[str], joints: Sequence[str]) -> list[list[str]]:
    parts: list[list[str]] = [[]]
    for word in words:
        if word in joints:
            parts.append([])
        else:
            parts[-1].append(word)
    return parts


def spelt(words: Iterable[str]) -> str:
    return plain(" ".join(words).replace('"', "").strip(",;"))


def read_move(words: list[str], terms: Terms) -> tuple[int, list[str]]:
    if not words:
        raise LineError('begin with a move, as in "attack weakest"')
    for length in range(len(words), 0, -1):
        if (name := spelt(words[:length])) in terms.moves:
            check_for_a_map(name, words[length:], terms)
            return terms.moves[name], words[length:]
    if words[0] in FALLBACKS:
        raise LineError(f'"{words[0]}" can only be the last line of a list, with no other word')
    known = [*FALLBACKS, *terms.moves] if len(words) == 1 else terms.moves
    what = "tactics or move" if len(words) == 1 else "move"
    raise LineError(f"there is no {what} {quote(words[0])}; {suggest(words[0], known)}")


def check_for_a_map(move: str, rest: list[str], terms: Terms) -> None:
    for ground in terms.state.get(BattleMap, ()):
        if move in terms.system.vocabulary.open_ground_moves:
            ways = ", ".join(
                f'"go {way}"' for way in ("attack", "closer", "cover", "away", "way out")
            )
            raise LineError(f'there is no "{move}" on a map; use one of: {ways}')
        names = [
            word for word in rest if word not in terms.groups and f"at_{word}" not in terms.facts
        ]
        if move in ("go", "go_to") and any(
            square_named(ground, word) != NO_SQUARE for word in names
        ):
            raise LineError('a list cannot name a square; put it in [places], and "go to" that')


def read_manner(move: int, words: list[str], terms: Terms) -> tuple[int, list[str]]:
    """`attack weakest with burst` is `burst weakest`."""
    for span, others in spans_of(words):
        manner = terms.moves.get(spelt(span))
        if manner is not None and move in terms.openers(manner) and spelt(span) not in terms.groups:
            return manner, others
    return move, words


def spans_of(words: list[str]) -> Iterator[tuple[list[str], list[str]]]:
    """Each run of words, longest first, with the words around it."""
    for length in range(len(words), 0, -1):
        for start in range(len(words) - length + 1):
            yield words[start : start + length], words[:start] + words[start + length :]


def read_target(order: Order, words: list[str], terms: Terms) -> Iterator[Reading]:
    for span, others in spans_of(words):
        if aimed := aimed_at(order, span, terms):
            yield Reading(aimed, detail_words(others))
    yield Reading(order, detail_words(words))


def aimed_at(order: Order, words: list[str], terms: Terms) -> Order | None:
    preference = PREFERENCES.get(words[0], Preference.NONE)
    name = spelt(words[bool(preference) :])
    if name not in terms.groups and (name or not preference):
        return None
    if preference in (Preference.NEAREST, Preference.FARTHEST) and not terms.has_distance:
        raise LineError(f"{terms.system.name} has no distances; use weakest or strongest")
    whom, named = terms.groups.get(name, (Whom.ANYONE, ()))
    return evolve(order, whom=whom, named=named, preference=preference)


def detail_words(words: list[str]) -> tuple[str, ...]:
    return tuple(word for word in words_in(" ".join(words)) if word not in FILLERS)


def with_details(reading: Reading, known_details: DetailWords) -> Order | None:
    """The line as one combatant follows it; None if they have no such details."""
    if not reading.details:
        return reading.order
    details = known_details.details(reading.details, reading.order)
    return None if details is None else evolve(reading.order, details=details)


def unknown_details(reading: Reading, members: Iterable[DetailWords], terms: Terms) -> LineError:
    order, typed = reading.order, " ".join(reading.details)
    if move := next((name for name in terms.moves if f"_{name}_" in f"_{plain(typed)}_"), None):
        return LineError(f'a line makes one move; give "{move}" a line of its own')
    known = [phrase for each in members for phrase in each.phrases(order)]
    if order.whom == Whom.ANYONE and not order.preference:
        known = [*PREFERENCES, *terms.groups, *known]
        return LineError(f"there is no target or detail {quote(typed)}; {suggest(typed, known)}")
    fix = suggest(typed, known) if known else "remove it"
    return LineError(f"nobody who follows this line has the detail {quote(typed)}; {fix}")


def read_condition(words: list[str], terms: Terms) -> Proviso:
    if "or" in words:
        raise LineError('there is no "or"; write a line for each case')
    text = " ".join(words)
    found = CONDITION.fullmatch(text)
    if not found:
        raise LineError(f'write a condition such as "health < 50", not {quote(text)}')
    negated, fact, sign, number = found.groups()
    proviso = read_fact(fact, terms)
    if sign is None:
        return evolve(proviso, negated=not negated)
    if sign not in SIGNS:
        raise LineError(f"there is no sign {quote(sign)}; use one of: {' '.join(SIGNS)}")
    number = {"true": "1", "false": "0"}.get(number, number)
    if proviso.fact == Fact.HEALTH:
        number = number.removesuffix("%").strip()
    if not re.fullmatch(r"[-+]?[0-9]{1,9}", number):
        raise LineError(f'write a whole number after "{fact} {sign}", not {quote(number)}')
    below, above, outside = SIGNS[sign]
    low, high = int(number) + below, int(number) + above
    return evolve(proviso, low=low, high=high, negated=outside != bool(negated))


def read_fact(text: str, terms: Terms) -> Proviso:
    subject, _, name = (spelt([part]) for part in text.rpartition("."))
    if f"{subject}_{name}" in terms.facts and subject not in terms.groups:  # lock.done
        subject, name = "", f"{subject}_{name}"
    if name not in terms.facts:
        raise LineError(f"there is no fact {quote(name)}; {suggest(name, terms.facts)}")
    proviso = terms.facts[name]
    if subject and proviso.fact in OF_THE_BATTLE:
        raise LineError(f'"{name}" is about the whole battle; write it without "{subject}."')
    subjects = {"target": (Whom.TARGET, ()), **terms.groups}
    subject = subject or ("target" if proviso.fact == Fact.DISTANCE else "self")
    if subject not in subjects:
        raise LineError(f"there is no combatant {quote(subject)}; {suggest(subject, subjects)}")
    about, named = subjects[subject]
    if (subject, name) in (("ally", "dead"), ("enemy", "dead"), ("enemy", "down")):
        raise LineError(
            f'"{subject}" never means the {name}; name someone, or count those standing'
        )
    return evolve(proviso, about=about, named=named)
