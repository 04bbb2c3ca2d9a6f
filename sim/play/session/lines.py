"""The words that `play` and transcripts share: a line is a choice, its dice, or a ruling."""

import re
from enum import Enum, IntEnum, auto

import attrs
from attrs import frozen

from events.core.notes import SharedMove, SharedPurpose
from events.core.roster import NOBODY
from events.records import KINDS, Kind
from sim.interface.words import (
    IllegalError,
    Words,
    longest_opening,
    phrases_of,
    split,
    whole_number,
    without_comment,
)
from sim.keys.spelling import quote, suggest
from sim.store.logs.log import Log

LONGEST_LINE = 2000
RULINGS = ("note", "set", "condition", "clear", "bring", "remove", "initiative")
GAME_MASTER = (("gm",), ("dm",), ("game", "master"))
RESULTS = ("total", "degree")
ROLLS = ("roll", "rolls", "rolled")
#: Small words that people put in a choice, and that tell no two choices apart.
FILLERS = ("a", "an", "the", "with", "at", "to", "on", "his", "her", "their", "its", "and")


class Part(Enum):
    CHOICE = auto()
    DICE = auto()
    RULING = auto()
    ROUND = auto()


@frozen
class Clause:
    part: Part
    text: str
    words: Words
    who: int = NOBODY
    purpose: Words = ()  # of dice, where it is stated
    attached: bool = False  # dice that follow a choice, and may be anyone's
    line: int = 0
    left_over: bool = False

    @property
    def may_be_detail(self) -> bool:
        """Of what a choice left over. One number may be a die, or an amount: `fly -2`."""
        return self.part is Part.CHOICE or (len(self.words) == 1 and self.left_over)


class Lexicon:
    """What the words of one battle can mean."""

    def __init__(self, log: Log) -> None:
        vocabulary = log.system.vocabulary
        self.names = log.names["combatants"]
        self.combatants = {split(name): who for who, name in enumerate(self.names)}
        self.moves = phrases_of(vocabulary.moves, SharedMove)
        self.purposes = phrases_of(vocabulary.purposes, SharedPurpose)
        self.notation, self.results = log.system.dice, set[str]()
        for verdict in (cls for cls, kind in KINDS.items() if kind is Kind.VERDICT):
            for field in attrs.fields(verdict):
                if field.name in RESULTS:
                    self.results.add(field.name)
                if field.name == "degree" and isinstance(field.type, type(IntEnum)):
                    self.results |= {each[0] for each in phrases_of(field.type)}
        named = (split(name) for kind in log.names.values() for name in kind)
        self.known = {word for phrase in (*self.moves, *named) for word in phrase}

    def combatant(self, words: Words) -> tuple[int, Words]:
        """Whom the words begin with, and the rest of them."""
        name = longest_opening(words, self.combatants)
        return self.combatants[name] if name else NOBODY, words[len(name) :]

    def named_combatant(self, words: Words) -> tuple[int, Words]:
        who, rest = self.combatant(words)
        if who == NOBODY:
            name = " ".join(words[:2])
            raise IllegalError(f"there is no combatant {quote(name)}; {suggest(name, self.names)}")
        return who, rest

    def is_roll(self, words: Words) -> bool:
        return any(
            first in self.results or not first[0].isalpha() or self.notation.begins_roll(first)
            for first in words[:1]
        )

    def as_move(self, words: Words) -> Words:
        """`attacks` and `parries` are `attack` and `parry`; nothing, if they are no move."""
        for stem in (words[0], words[0].removesuffix("s"), re.sub("ies$", "y", words[0])):
            if longest_opening(meant := (stem, *words[1:]), self.moves):
                return meant
        return ()

    def read(self, line: str, number: int = 0) -> list[Clause]:
        if len(line) > LONGEST_LINE:
            raise IllegalError(f"the line is too long; the limit is {LONGEST_LINE:,} characters")
        text = without_comment(line)
        words = split(text)
        if not words:
            return []
        if ruling := self.ruling_in(text):
            return [Clause(Part.RULING, ruling, split(ruling), line=number)]
        if words[0] == "round" and self.combatant(words)[0] == NOBODY:
            if len(words) != 2 or (whole_number(words[1]) or 0) < 1:
                raise IllegalError("write a round as: round 2")
            return [Clause(Part.ROUND, text, words, line=number)]
        return self.clauses(text, number)

    def ruling_in(self, line: str) -> str:
        """The line without its comment or a leading `GM:`, if it is a ruling."""
        text = without_comment(line[:LONGEST_LINE])
        words, (speaker, colon, _) = split(text), text.partition(":")
        if split(speaker) in GAME_MASTER and split(speaker) not in self.combatants:
            text = text[len(speaker) + 1 :].strip()
            words, colon = split(text), ""
        if not words or words[0] not in RULINGS or (colon and split(speaker) in self.combatants):
            return ""
        named = self.combatant(words[1:])[0] != NOBODY
        is_dice = words[0] == "initiative" and self.is_roll(words[1:]) and not named
        return "" if is_dice or longest_opening(words, self.moves) else text

    def clauses(self, text: str, number: int) -> list[Clause]:
        found: list[Clause] = []
        owner = NOBODY
        for piece in filter(split, text.split(";")):
            who, words = self.combatant(split(piece))
            if who == NOBODY and ":" in piece and not self.is_known_start(words):
                self.named_combatant(split(piece.partition(":")[0]))
            if not words:
                raise IllegalError(f"say what {self.names[who]} does")
            owner = who if not found else owner
            cut = next((at for at, word in enumerate(words) if at and word in ROLLS), len(words))
            labels = (
                self.purposes if words[cut : cut + 1] == ("roll",) else self.purposes - self.moves
            )
            if cut < len(words) and words[:cut] in labels:
                words, cut = (
                    ("roll", *words[:cut], *words[cut + 1 :]),
                    len(words),
                )  # "damage roll 4"
            for each in filter(None, (words[:cut], words[cut:])):
                clause = self.clause(piece.strip(), each, bool(found))
                attached = who == NOBODY and any(each.part is Part.CHOICE for each in found)
                whose = owner if who == NOBODY else who
                if clause.words[:2] == ("take", "slot"):
                    whose = NOBODY  # a side's choice, whoever is said to make it
                found.append(attrs.evolve(clause, who=whose, attached=attached, line=number))
        return found

    def is_known_start(self, words: Words) -> bool:
        return bool(self.is_roll(words) or longest_opening(words, self.moves | self.purposes))

    def clause(self, text: str, words: Words, follows: bool) -> Clause:
        """A word such as `attack` names a choice at the start of a line, and a roll after it."""
        rolls = words[0] in ROLLS and not longest_opening(words, self.moves)
        rest = words[rolls:]
        purpose = longest_opening(rest, self.purposes)
        dice = tuple(word for word in rest[len(purpose) :] if word not in ROLLS)
        move = self.as_move(words)
        labelled = purpose and self.is_roll(dice) and (follows or not move)
        if rolls or labelled or (not move and (follows or purpose or self.is_roll(words))):
            return Clause(Part.DICE, text, dice or ("?",), purpose=purpose)
        if not move:
            known = ["_".join(each) for each in sorted(self.moves)]
            fix = suggest(words[0], [*known, *self.names, *RULINGS])
            raise IllegalError(f"there is no move or combatant {quote(words[0])}; {fix}")
        return Clause(Part.CHOICE, text, move)
