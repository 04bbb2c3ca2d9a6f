"""What the words of one battle can mean."""

from collections.abc import Iterator
from enum import IntEnum
from functools import cached_property
from itertools import pairwise

import attrs

from events import State
from events.core.maps import BattleMap
from events.core.notes import SharedPurpose
from events.folding import thaw
from events.records import BY_TAG, KINDS, Kind, tag
from sim.interface.results import WENT_WELL
from sim.interface.scene import Scene
from sim.interface.system import System
from sim.interface.words import IllegalError, Words, phrases_of, split
from sim.keys.setup import Names
from sim.keys.spelling import quote, suggest
from sim.play.language.moves import LEAD_INS, Moves
from sim.play.language.names import Directory
from sim.play.language.phrases import FILLERS, abbreviates, stems
from sim.space.maps.addresses import read_rectangle
from sim.space.maps.words import MOTIVES
from sim.tactics.details import REROLL_ANSWERS, DetailWords

RESULTS = ("total", "degree")
#: How notes say which way a roll went.
OUTCOMES = {
    **dict.fromkeys(("hits",), "hit"),
    **dict.fromkeys(("misses", "missed"), "miss"),
    **dict.fromkeys(("succeeds", "succeeded"), "success"),
    **dict.fromkeys(("fails", "failed"), "failure"),
}


class Lexicon:
    def __init__(self, system: System, names: Names, state: State) -> None:
        self.system, self.names, self.state = system, names, state
        self.combatants = Directory(names["combatants"], "combatant")
        self.moves, self.notation = Moves(system, bool(state.get(BattleMap))), system.dice
        self.purposes = phrases_of(system.vocabulary.purposes, SharedPurpose)
        self.results = {"total", *result_words()}
        phrases = [split(name) for kind, each in names.items() if kind != "orders" for name in each]
        phrases += [each.words for group in self.moves.phrases.values() for each in group]
        phrases += [split(motive) for motive in MOTIVES.values() if state.get(BattleMap)]
        #: The words that `and` follows inside a name or a move, where it ends no choice.
        self.joined = {word for each in phrases for word, after in pairwise(each) if after == "and"}
        self.known = {word for phrase in phrases for word in phrase} | FILLERS | LEAD_INS
        self.known |= {word for phrase in enum_phrases(state) for word in phrase}

    def is_roll(self, words: Words) -> bool:
        """They begin as dice or a result do."""
        return any(map(self.is_dice_word, words[:1]))

    def is_dice_word(self, word: str) -> bool:
        if word in self.results or word in OUTCOMES or self.notation.begins_roll(word):
            return True
        return not word[0].isalpha() and (word.lstrip("+-").isdigit() or word not in self.known)

    def as_dice(self, words: Words) -> Words:
        """`a good hit` is `good hit`. Where `a` is a symbol, it stays one."""
        said = [OUTCOMES.get(word, word) for word in words]
        return tuple(
            word
            for word, after in pairwise([*said, ""])
            if word not in FILLERS or (self.notation.begins_roll(word) and after not in WENT_WELL)
        )

    def check_spelling(self, words: Words) -> None:
        """Refuse a word that no choice could use, whatever the dice have done."""
        for word in words:
            if self.state.get(BattleMap) and read_rectangle(word):
                continue  # a square, which the question will judge
            if self.is_dice_word(word):
                if word not in FILLERS and word not in self.known and not word.isdigit():
                    return  # dice from here on, which the roll will judge
            elif not is_among(word, self.known) and not is_among(word, self.detail_words):
                spellings = {*self.whole_words, *self.detail_words}
                fix = suggest(word, sorted(spellings))
                fix = f"; {fix}" if fix.startswith("did you") else ""
                raise IllegalError(f"{quote(word)} means nothing in this fight{fix}")

    @cached_property
    def whole_words(self) -> set[str]:
        """Of moves and names, for suggestions and completion."""
        names = (name for kind, each in self.names.items() if kind != "orders" for name in each)
        return {word for text in (*self.moves.names, *names) for word in split(text)}

    @cached_property
    def detail_words(self) -> set[str]:
        """Those that only the details of a choice have. Slow to find, and seldom needed."""
        scene = Scene(thaw(self.state), self.names, self.system.vocabulary)
        words: set[str] = set()
        for who in {0, len(self.names["combatants"]) - 1}:
            listed = DetailWords(self.system, scene, who).texts
            for move in (*self.system.vocabulary.moves, *REROLL_ANSWERS):
                for phrase in (split(text) for texts in listed(move) for text in texts.values()):
                    words |= {*phrase, *map("".join, pairwise(phrase))}
        return words


def is_among(word: str, known: set[str]) -> bool:
    return bool(stems(word) & known) or any(abbreviates(word, each) for each in known)


def result_words() -> Iterator[str]:
    for verdict in (cls for cls, kind in KINDS.items() if kind is Kind.VERDICT):
        for field in attrs.fields(verdict):
            if field.name in RESULTS:
                yield field.name
            if field.name == "degree" and isinstance(field.type, type(IntEnum)):
                yield from (each[0] for each in phrases_of(field.type))


def enum_phrases(state: State) -> set[Words]:
    """Such as paces, zones and conditions: all that the battle's records can name."""
    families = {tag(record)[0] for record in state}
    records = (record for (family, _), record in BY_TAG.items() if family in families)
    kinds = {field.type for record in records for field in attrs.fields(record)}
    return phrases_of(*(kind for kind in kinds if isinstance(kind, type(IntEnum))))
