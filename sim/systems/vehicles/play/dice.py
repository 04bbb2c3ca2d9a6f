"""Narrative dice as they are typed: by face number, by each die's symbols, or as net symbols."""

import re
from collections.abc import Sequence
from random import Random

from events.vehicles.notes import Gathered
from sim.plugin.keys import MOST_DICE, quote
from sim.plugin.play import IllegalError, Meant, Throw, TypedDice, Wanted, Words, whole_number
from sim.systems.vehicles.narration.rolls import kinds_of
from sim.systems.vehicles.rules.dice import COLOURS, FACES

DIE_NAMES = ("proficiency", "ability", "boost", "challenge", "difficulty", "setback")
SYMBOLS = {
    **dict.fromkeys(("success", "successes"), "s"),
    **dict.fromkeys(("failure", "failures"), "f"),
    **dict.fromkeys(("advantage", "advantages", "adv"), "a"),
    **dict.fromkeys(("threat", "threats"), "t"),
    **dict.fromkeys(("triumph", "triumphs"), "tr"),
    **dict.fromkeys(("despair", "despairs"), "de"),
}
SYMBOL = re.compile(r"([0-9]{0,2})(tr|de|[sfat])")
#: `success` or `failure` with no number says only which way the check went.
OUTCOMES = {"success": range(1, 2 * MOST_DICE), "failure": range(-2 * MOST_DICE, 1)}
SYNONYMS = {"hit": "success", "miss": "failure"}


def symbols_in(word: str) -> list[str] | None:
    if word in ("-", "blank"):
        return []
    if SYMBOL.sub("", word):
        return None
    return [symbol for count, symbol in SYMBOL.findall(word) for _ in range(int(count or 1))]


def net(symbols: Sequence[str], cancelled: bool) -> Wanted:
    """Symbols that are `cancelled` already count a triumph's success among the successes."""
    s, f, a, t, triumph, despair = map(symbols.count, ("s", "f", "a", "t", "tr", "de"))
    return {
        "successes": s - f + (0 if cancelled else triumph - despair),
        "advantage": max(0, a - t),
        "threat": max(0, t - a),
        "triumph": triumph,
        "despair": despair,
    }


def kinds_in(roll: Throw) -> list[int]:
    """Each die's colour; none for a roll of plain dice."""
    pools = [note.pool for note in roll.notes if isinstance(note, Gathered)]
    return kinds_of(pools[-1]) if pools else []


def written(kinds: Sequence[int]) -> str:
    return "".join(f"{kinds.count(kind)}{COLOURS[kind]}" for kind in dict.fromkeys(kinds))


class NarrativeDice(TypedDice):
    def begins_roll(self, word: str) -> bool:
        return word in ("net", "pool", *SYMBOLS, *SYNONYMS) or symbols_in(word) is not None

    def describe(self, roll: Throw) -> str:
        return written(kinds_in(roll)) or super().describe(roll)

    def read(self, words: Words, roll: Throw, random: Random) -> Meant:
        due = kinds = kinds_in(roll)
        if not due:
            return super().read(words, roll, random)
        words = tuple(SYNONYMS.get(word, word) for word in words)
        if words[0] == "pool":
            kinds, words = self.pool(words[1] if len(words) > 1 else ""), words[2:]
            words = ("?",) * len(kinds) if words in ((), ("?",)) else words
        if not self.is_die_by_die(words, kinds):
            return self.result(words[words[0] == "net" :])
        if len(words) != len(kinds):
            raise IllegalError(
                f"the roll is {written(kinds)}; give a face for each die, or net 2s 1t"
            )
        faces = [self.shown(word, kind) for word, kind in zip(words, kinds, strict=True)]
        if sorted(kinds) == due:
            return [faces[die] for die in sorted(range(len(kinds)), key=kinds.__getitem__)]
        # The table built another pool than the rules do; what it came to stands.
        shown = (
            FACES[kind][face - 1] if face else random.choice(FACES[kind])
            for kind, face in zip(kinds, faces, strict=True)
        )
        return net([each for face in shown for each in symbols_in(face.lower()) or ()], False)

    def pool(self, word: str) -> list[int]:
        die = re.compile(f"([0-9]{{0,2}})([{COLOURS}])")
        kinds = [COLOURS.index(c) for count, c in die.findall(word) for _ in range(int(count or 1))]
        if die.sub("", word) or not 0 < len(kinds) <= MOST_DICE:
            raise IllegalError(f"write a pool in its colours, such as 2y1g2p, not {quote(word)}")
        return kinds

    def is_die_by_die(self, words: Words, kinds: Sequence[int]) -> bool:
        if any(word in ("net", *SYMBOLS) or re.fullmatch(r"\d+\D.*", word) for word in words):
            return False
        return len(words) > 1 or len(kinds) == 1 or whole_number(words[0]) is not None

    def shown(self, word: str, kind: int) -> int | None:
        if word == "?":
            return None
        symbols = symbols_in(word)
        for number, face in enumerate(FACES[kind], 1):
            same = symbols is not None and sorted(symbols) == sorted(symbols_in(face.lower()) or ())
            if same or word == str(number):
                return number
        faces = " ".join(dict.fromkeys(FACES[kind]))
        known = f"it has 1 to {len(FACES[kind])}, or {faces}"
        raise IllegalError(f"the {DIE_NAMES[kind]} die cannot show {word[:20]}; {known}")

    def result(self, words: Words) -> Wanted:
        symbols: list[str] = []
        count, outcome = None, None
        for word in words:
            if count is None and re.fullmatch("[0-9]{1,2}", word):
                count = int(word)
                continue
            found = symbols_in(SYMBOLS.get(word, word))
            if found is None:
                raise IllegalError(f"{quote(word)} is no symbol; write net symbols as: net 2s 1t")
            outcome = OUTCOMES.get(word, outcome) if count is None else outcome
            symbols, count = symbols + found * (1 if count is None else count), None
        if count or not words:
            raise IllegalError("write net symbols as: net 2s 1t, or 2 successes 1 threat")
        return net(symbols, cancelled=True) | ({"successes": outcome} if outcome else {})
