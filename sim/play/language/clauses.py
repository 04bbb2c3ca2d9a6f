"""A line, typed at a prompt or in a transcript, as clauses: choices, their dice, or a ruling."""

import re
from collections.abc import Iterator
from enum import Enum, auto

import attrs
from attrs import frozen

from events.core.roster import NOBODY
from sim.interface.words import (
    IllegalError,
    Words,
    longest_opening,
    split,
    whole_number,
    without_comment,
)
from sim.keys.spelling import quote, suggest
from sim.play.language.lexicon import OUTCOMES, Lexicon
from sim.play.language.phrases import Likeness, meaningful
from sim.play.language.rulings import VERBS, ruling_in

LONGEST_LINE = 2000
ROLLS = ("roll", "rolls", "rolled", "rolling")
#: Rolls that people state by what they came to.
AMOUNTS = ("damage", "armor", "healing")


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
    is_one_figure: bool = False  # a purpose and a number, with no word of rolling: `damage 5`
    attached: bool = False  # dice that follow a choice, and may be anyone's
    line: int = 0
    left_over: bool = False  # what a question has left of a choice

    @property
    def may_be_detail(self) -> bool:
        """Of what a choice left over. A number may be a die, or an amount: `fly -2`."""
        return self.part is Part.CHOICE or self.left_over

    def leaving(self, rest: Words, lexicon: Lexicon) -> "Clause":
        """What is left of a choice, when a question has used all but `rest`."""
        dice = lexicon.as_dice(rest)
        is_detail = any(each in lexicon.known and not lexicon.is_dice_word(each) for each in dice)
        if lexicon.is_roll(dice) and not is_detail:
            return attrs.evolve(self, part=Part.DICE, words=dice, attached=True, left_over=True)
        return attrs.evolve(self, part=Part.CHOICE, words=rest, attached=False, left_over=True)


def read_line(lexicon: Lexicon, line: str, number: int = 0) -> list[Clause]:
    if len(line) > LONGEST_LINE:
        raise IllegalError(f"the line is too long; the limit is {LONGEST_LINE:,} characters")
    text = without_comment(line)
    words = split(text)
    if not words:
        return []
    if ruling := ruling_in(lexicon, text):
        return [Clause(Part.RULING, ruling, split(ruling), line=number)]
    if words[0] == "round" and not is_named_in_full(lexicon, words):
        if len(words) != 2 or (whole_number(words[1]) or 0) < 1:
            raise IllegalError("write a round as: round 2")
        return [Clause(Part.ROUND, text, words, line=number)]
    return [attrs.evolve(each, line=number) for each in LineReader(lexicon).read(text)]


def is_named_in_full(lexicon: Lexicon, words: Words) -> bool:
    found = lexicon.combatants.at(words)
    return found is not None and found.likeness == Likeness.EXACT


class LineReader:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.found: list[Clause] = []
        self.implied: Clause | None = None  # the `hit` of `hits thug 2`, unless dice follow

    def read(self, text: str) -> list[Clause]:
        owner = NOBODY
        for piece in self.pieces(text):
            who, words = self.speaker(piece)
            owner = owner if self.found else who
            for part in self.parts(words):
                clause = self.clause(piece.strip(), part)
                attached = who == NOBODY and any(each.part is Part.CHOICE for each in self.found)
                whose = owner if who == NOBODY else who
                if clause.words[:2] == ("take", "slot"):
                    whose = NOBODY  # a side's choice, whoever is said to make it
                is_attached = attached or (clause.part is Part.DICE and self.is_outcome(clause))
                self.add(attrs.evolve(clause, who=whose, attached=is_attached), part)
        return [*self.found, self.implied] if self.implied else self.found

    def is_outcome(self, clause: Clause) -> bool:
        """Dice in the same breath as a choice, such as the armor of `shoots ada, armor 2`."""
        last = self.found[-1:]
        return any(
            each.text == clause.text and (each.attached or each.part is Part.CHOICE)
            for each in last
        )

    def add(self, clause: Clause, said: Words) -> None:
        implied, self.implied = self.implied, None
        if implied and (clause.part is not Part.DICE or set(clause.purpose) & set(AMOUNTS)):
            self.found.append(implied)
        self.found.append(clause)
        if self.tells_of_attack(said):
            outcome = (OUTCOMES.get(said[0], said[0]),)
            self.implied = attrs.evolve(clause, part=Part.DICE, words=outcome, attached=True)

    def pieces(self, text: str) -> Iterator[str]:
        """Cut at each semicolon, and at a comma or a full stop before someone else's deed."""
        for piece in filter(split, text.split(";")):
            start = 0
            for stop in re.finditer(r"[,.]\s+", piece):
                words = split(piece[stop.end() :])
                found = self.lexicon.combatants.at(words)
                after = words[found.end :] if found else ()
                acts = after and (after[0] in ROLLS or self.lexicon.moves.begins(after))
                if acts and len(split(piece[start : stop.start()])) > 1:
                    yield piece[start : stop.start()]
                    start = stop.end()
            yield piece[start:]

    def speaker(self, piece: str) -> tuple[int, Words]:
        """A short form of a name counts where it is no other word, or a colon follows it."""
        combatants, words = self.lexicon.combatants, split(piece)
        named = split(piece.partition(":")[0]) if ":" in piece else ()
        found = combatants.opening(words)
        in_full = found and found.likeness == Likeness.EXACT
        before_colon = found and found.end == len(named)
        if not (in_full or before_colon) and (self.is_known_start(words) or not (found or named)):
            return NOBODY, words
        if named and not in_full and not before_colon:
            combatants.only(named)
        who, rest = combatants.one(words)
        if not rest:
            raise IllegalError(f"say what {combatants.names[who]} does")
        return who, rest

    def is_known_start(self, words: Words) -> bool:
        lexicon = self.lexicon
        is_roll = words[0] in ROLLS or lexicon.is_roll(words)
        return bool(
            is_roll or lexicon.moves.begins(words) or longest_opening(words, lexicon.purposes)
        )

    def parts(self, words: Words) -> Iterator[Words]:
        """Cut where a roll or another choice begins."""
        start = 0
        at = max((each.length for each in self.lexicon.moves.readings(words)), default=1)
        names = self.lexicon.combatants.within(words)
        in_names = {place for each in names for place in range(each.start + 1, each.end)}
        while at < len(words):
            word, said, after = words[at], words[start:at], words[at + 1 :]
            if word in ROLLS and self.is_label(said, word):  # "damage roll 4"
                words = (*words[:start], "roll", *said, *after)
            elif word in ROLLS or self.begins_amount(words[at:], said):
                yield said
                start = at
            elif word in AMOUNTS and said[-1:] and said[-1].isdigit() and at - 1 not in in_names:
                yield from filter(meaningful, [said[:-1]])  # "5 damage"
                words, start = (*words[: at - 1], word, said[-1], *after), at - 1
            elif word in ("and", "then") and self.goes_on(said, after):
                yield said
                start = at + 1
                at += max((each.length for each in self.lexicon.moves.readings(after)), default=1)
            at += 1
        yield words[start:]

    def is_label(self, said: Words, word: str) -> bool:
        is_move = word != "roll" and said in self.lexicon.moves.spelled
        return said in self.lexicon.purposes and not is_move

    def begins_amount(self, words: Words, said: Words) -> bool:
        after = words[1:]
        has_dice = self.lexicon.is_roll(after) or any(each in ROLLS for each in after[:1])
        is_purpose = words[0] in AMOUNTS and words[:1] in self.lexicon.purposes
        return is_purpose and has_dice and bool(said) and said[-1] not in ROLLS

    def goes_on(self, said: Words, after: Words) -> bool:
        lexicon = self.lexicon
        if not said or not after or said[-1] in lexicon.joined:
            return False
        return after[0] in (*OUTCOMES, *ROLLS) or lexicon.moves.begins(after)

    def clause(self, text: str, words: Words) -> Clause:
        """A word such as `attack` names a choice at the start of a line, and a roll after it."""
        lexicon, follows = self.lexicon, bool(self.found)
        words = words[: len(words) - (words[-1] in ("and", "then") and len(words) > 1)]
        if self.tells_of_attack(words):
            words = ("attack", *words[1:])
        is_move = lexicon.moves.begins(words)
        rolls = words[0] in ROLLS and not is_move
        rest = words[rolls:]
        if rolls and rest[:1] == ("for",):
            rest = rest[1:]
        purpose = longest_opening(rest, lexicon.purposes)
        dice = lexicon.as_dice(tuple(word for word in rest[len(purpose) :] if word not in ROLLS))
        names_a_move = purpose in lexicon.moves.spelled and not lexicon.is_roll(dice)
        labelled = purpose and lexicon.is_roll(dice) and (follows or not is_move)
        is_roll = not is_move and not names_a_move and (purpose or lexicon.is_roll(dice))
        if rolls or labelled or is_roll or (follows and not lexicon.moves.readings(words)):
            figure = len(dice) == 1 and len(dice[0]) <= 3 and whole_number(dice[0]) is not None
            stated = bool(purpose) and figure and not rolls
            return Clause(Part.DICE, text, dice or ("?",), purpose=purpose, is_one_figure=stated)
        if not lexicon.moves.readings(words):
            fix = suggest(words[0], [*lexicon.moves.names, *lexicon.combatants.names, *VERBS])
            raise IllegalError(f"there is no move or combatant {quote(words[0])}; {fix}")
        lexicon.check_spelling(words)
        return Clause(Part.CHOICE, text, words)

    def tells_of_attack(self, words: Words) -> bool:
        """As `hits thug 2` and `misses thug 2` do."""
        went = OUTCOMES.get(words[0], words[0]) in ("hit", "miss")
        return went and self.lexicon.combatants.opening(words[1:]) is not None
